## Each is one line with no variables, since its length sets how long it shows.

story-ashen_heath-start = Queimaram a charneca para deter a horda. Só abriram caminho. Agora, quem está no caminho é você.
story-ashen_heath-climax_1 = A cinza estremece. Algo pesado notou você.
story-ashen_heath-climax_2 = O velho fogo nunca se apagou. Entrou na terra, e agora segue os seus pés.
story-ashen_heath-climax_3 = Aí vem aquele por quem incendiaram a charneca. Ele atravessou aquele fogo. Mostre um melhor.
story-ashen_heath-climax_4 = Você podia ter partido. A charneca já não tem o que queimar, a não ser você.
story-ashen_heath-win = A cinza assenta. Todos os rastros nela vêm de um só lugar: o claustro.
story-ashen_heath-loss = De manhã, o vento já cobriu as suas pegadas. A charneca sabe esperar.
story-broken_mill = O moleiro moeu farinha para os defensores até o telhado cair. O último saco ainda está amarrado.
story-gallows_oak = Tudo queimou, menos ele. Sob a fuligem, um galho está verde.
story-cairn_of_names = Cada pedra tem um nome riscado. A de cima está lisa, e alguém deixou um cinzel.

story-drowned_cloister-start = As irmãs abriram as comportas sobre a própria casa, para afogar o que tinha entrado. Aquilo não precisava de ar.
story-drowned_cloister-climax_1 = Círculos se abrem na água, e nada caiu nela.
story-drowned_cloister-climax_2 = É a hora das vésperas. Algo na cripta ainda guarda as horas, e vem subindo a escada.
story-drowned_cloister-climax_3 = Os pilares gemem. O que a enchente devia manter no fundo está se levantando.
story-drowned_cloister-climax_4 = A última abóbada cedeu. Até a enchente está tentando sair.
story-drowned_cloister-win = A água clareia e corre fria. Ela vem do cume. Eles também vieram.
story-drowned_cloister-loss = A água se fecha, tão parada quanto antes de você chegar.
story-sunken_bell = A corda está amarrada no badalo. Depois de um toque, alguém preferiu que a aldeia não viesse ajudar.
story-dry_font = A enchente para a um palmo da borda, por todos os lados, e não entra.
story-blind_saint = Ela foi esculpida de mãos postas. Ninguém a viu erguê-las.

story-pale_summit-start = Todos os rastros na neve descem. Você é a primeira coisa a subir em cem anos.
story-pale_summit-climax_1 = Aquele rochedo não estava ali há um minuto.
story-pale_summit-climax_2 = A montanha está se esvaziando. Já não guarda nada para os vales: agora é tudo para você.
story-pale_summit-climax_3 = As estrelas pararam. Resta um gigante entre o mundo e a manhã.
story-pale_summit-climax_4 = Você manteve a noite aberta por tempo demais. Algo mais antigo achou a porta.
story-pale_summit-win = A luz toca o pico, depois o claustro, depois a charneca. É tarde, mas é dia.
story-pale_summit-loss = A neve cobre o cajado por último. Ele fica de pé, marcando até onde alguém chegou.
story-frozen_gate = A tranca fica do outro lado. Quem a baixou ficou lá dentro com eles.
story-star_dial = O ponteiro treme a um passo da aurora, como se algo se apoiasse nele.
story-giant_ribs = Foram quebradas por dentro. A horda não seguiu os gigantes até aqui. Nasceu deles.
