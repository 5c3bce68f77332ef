## The horde's home

name-horde = Horda
about-horde = Resista à horda e volte mais forte
home-start = Começar
home-start_about = Entre na arena com a Assinatura e as melhorias que você tem agora.
home-coop_about = Até quatro jogam juntos. Cada um leva as suas melhorias e fica com as suas recompensas.
home-arenas = Arenas
home-arenas_about = Escolha onde será a próxima partida, e com quais regras.
home-arenas_keys = { $map } abre, R alterna a Ruptura, e Delete limpa os modificadores.
home-bots = { $count ->
    [one] + 1 bot
   *[other] + { $count } bots
}
home-hosts_arena = O anfitrião escolhe a arena na sala.
home-signatures = Assinaturas
home-signatures_about = Abates enchem o medidor da Assinatura, que então dispara sozinha. Cada ativação aumenta a maestria.
home-shop = Loja
home-shop_about = Moedas compram melhorias que valem em toda partida. A venda devolve o preço inteiro.
home-talents = Talentos
home-talents_about = A Essência abre escolas, magias finais e os caminhos de cada magia.
home-ascension = Ascensão
home-ascension_about = Núcleos e Essência aumentam todo o seu dano, para sempre.
home-missions = Missões
home-missions_about = As metas do dia e da semana, e os contratos de cada arena.
home-achievements = Conquistas
home-achievements_about = Há conquistas em todos os modos. A maioria libera uma arma, Assinatura ou Carta Mística. Só uma carta fica equipada.
home-history = Histórico
home-history_about = A partida mais longa de cada semana, e a sua posição entre as outras.
home-history_key = Abre com C.
home-bestiary = Bestiário
home-bestiary_about = Cada monstro que você viu cair, com os seus números.
home-collection = Coleção
home-collection_about = Todas as magias, armas, itens e locais que você já usou.
home-archive = Arquivo
home-archive_about = A história de cada arena, os seus recordes nela e os marcos que você achou.
home-guide_about = A partida, o Elementalista, as escolas e o que fica entre as partidas.
home-start_here = Comece por aqui
home-can_buy = Já dá para comprar
home-no_runs = Nenhuma partida
home-longest = Mais longa: { $time }
wealth-coins = { $amount } { $count ->
        [one] moeda
       *[other] moedas
    }
wealth-essence = { $amount } de Essência
wealth-cores = { $amount } { $count ->
        [one] Núcleo
       *[other] Núcleos
    }
denial-lacks = Faltam { $more }.
denial-needs = Antes é preciso ter { $name }.
denial-needed_by = { $name } depende deste nível, e precisa ser vendida antes.
denial-complete = Você já tem todos os níveis.
denial-not_owned = Você ainda não tem nenhum nível.
denial-locked = Ainda está bloqueado.

## Who she plays

hero-title = Seu herói
hero-warden = Guardiã
hero-warden_about = Arma, elementos e cartas.
hero-elementalist_about = Cajado e magias, que também curam, protegem e aceleram construções.
hero-talents = Talentos do Elementalista
hero-signature = Sua Assinatura
hero-upgrades = Melhorias

## Arenas

venture-arena = Arena
venture-terms = Variante
venture-standard = Padrão
venture-infinity = Infinito
venture-rupture = Ruptura
venture-both = Infinito + Ruptura
venture-infinity_about = Sobreviva até { $time }. Paga Núcleos, mas não contratos.
venture-rupture_about = Monstros têm { $more } a mais de vida e de moedas.
venture-about = Bots dividem o seu XP. A densidade multiplica monstros e metas por igual.
venture-health = Vida dos monstros
venture-contract = Contrato { $tier }: { $kills } abates
venture-hard_contract = { $kills } abates no perigo { $level }
venture-retired = Contratos concluídos
venture-farm = A { $nth }ª vitória no Infinito paga
venture-no_farm = Não restam Núcleos aqui
venture-locked = Vença em { $arena } para abrir.

## Signatures

dossier-signature_tier = Assinatura, grau { $tier }
dossier-rank = Grau { $tier }
dossier-mastery = Maestria
dossier-next = { $procs } de { $next } ativações para o grau { $tier }
dossier-top = { $procs } ativações. Maestria completa.
dossier-supreme = Suprema
dossier-supreme_of = { $name }: forma Suprema
dossier-supreme_about = Fica ativa pelo dobro do tempo.
dossier-supreme_doubled = Tem o dobro da força.
dossier-supreme_locked = Abre no grau { $tier }.
dossier-fills = O medidor enche com
dossier-kills = { $kills } abates
dossier-lasts = Fica ativa por
dossier-bonus = Força pela maestria
dossier-ascension = Dano pela Ascensão
dossier-weapon = Arma inicial

## The shop

shop-arsenal = Arsenal
shop-arsenal_about = O cajado e os dardos disparam mais de uma vez só.
shop-projectiles = Projéteis +{ $count }
shop-a_level = { $effect } por nível
shop-buy = Comprar
shop-sell = Vender
shop-top = No máximo
shop-next = Com o próximo nível: { $effect }.
shop-refund = Venda um nível por { $refund }, tudo o que ele custou.
shop-enabled = Vale nas suas partidas. Desligue para jogar sem ela; os níveis continuam seus.
shop-disabled = Está desligada. Ligue para que valha nas suas partidas.

## Talents and Ascension

talent-owned = Já é seu
talent-price = Abra por { $price }
talent-confirm = Aperte de novo para gastar { $price }
talent-ultimate = Magia final: as quatro escolhas nesta escola
talent-rank = Grau { $rank }
talent-path = Depois de aprender a magia, pode vir como carta de nível.
talent-legend = Potência fica à esquerda da magia, e Amplitude à direita. Um ponto marca o que você pode pagar. Não há revenda.
talent-unknown = Combo desconhecido
ascension-level = Ascensão { $level } de { $most }
ascension-damage = { $bonus } de dano
ascension-ascend = Ascender
ascension-complete = Você chegou ao topo
ascension-cores = Núcleos vêm dos contratos mais altos e do Infinito.

## Missions and achievements

goal-kills = Abata { $amount } { $count ->
        [one] monstro
       *[other] monstros
    }
goal-minutes = Sobreviva { $amount } min
goal-wins = { $count ->
        [one] Vença uma partida
       *[other] Vença { $amount } partidas
    }
goal-ultimates = { $count ->
        [one] Lance uma magia final
       *[other] Lance { $amount } magias finais
    }
goal-contracts = Cumpra o contrato { $amount } em uma arena
goal-evolutions = { $count ->
        [one] Evolua uma arma
       *[other] Descubra { $amount } evoluções
    }
goal-combos = { $count ->
        [one] Descubra um combo de duas escolas
       *[other] Descubra { $amount } combos
    }
goal-landmarks = { $count ->
        [one] Encontre um marco
       *[other] Encontre { $amount } marcos
    }
goal-slain = { $count ->
        [one] Derrote: { $name }
       *[other] Derrote { $count } vezes: { $name }
    }
goal-waves = { $name }: resista a { $count } ondas numa partida
goal-reactions = { $name }: provoque { $count } reações numa partida
goal-danger = { $count ->
        [one] { $name }: vença uma partida
       *[other] { $name }: vença no perigo { $count }
    }
mission-daily_cull = Caçada Diária
mission-weekly_vigil = Vigília Semanal
mission-day = { $goal } hoje
mission-week = { $goal } nesta semana
mission-paid = Paga
mission-resets = { $days ->
        [one] Recomeça à meia-noite
       *[other] Recomeça em { $days } dias
    }
mission-contracts = Contratos
mission-kills = Abates numa partida
mission-reward = Recompensa
mission-danger = Perigo { $level }
mission-about = Missões somam partidas e contam abates como em densidade ×1. Cada contrato paga uma vez por arena, mesmo na derrota.
feat-first_win = O Último de Pé
feat-first_ultimate = Sem Amarras
feat-last_contract = Dívida Quitada
feat-five_minutes = Primeiros Passos
feat-first_evolution = Algo Novo
feat-first_combo = Dois em Um
feat-explorer = Explorador
feat-giant_slayer = Mata-gigantes
feat-reaper = Ceifador
feat-great_reaper = Grande Ceifador
feat-long_watch = Longa Vigília
feat-veteran = Veterano
feat-hound_slayer = Brasa Apagada
feat-abbess_slayer = Último Dobre
feat-wyrm_slayer = Degelo
feat-every_evolution = Armeiro
feat-every_combo = Arquimago
feat-every_landmark = Cartógrafo
feat-horde_danger_3 = Pé Firme
feat-horde_danger_5 = Vira-maré
feat-night_watch = Sentinela
feat-first_dawn = Primeira Luz
feat-chemist = Alquimista
feat-past_dawn = Após a Aurora
feat-night_danger_3 = Esquivo
feat-night_danger_5 = Hora Escura
feat-wall_keeper = Guarda-muros
feat-siege_breaker = Quebra-cerco
feat-stair_keeper = Porteiro
feat-stair_master = Último Degrau
feat-card = Carta Mística: { $name }
feat-weapon = Arma: { $name }
feat-signature = Assinatura: { $name }
feat-to_unlock = Para liberar: { $goal }.
feat-gives = Comece cada partida com um { $charm }.
feat-equip = Equipar
feat-equipped = Equipada
feat-locked = Bloqueada
mystic-first_win = O Vencedor
mystic-first_ultimate = O Mago
mystic-last_contract = O Caçador
mystic-explorer = O Andarilho
mystic-great_reaper = A Foice
mystic-wyrm_slayer = A Escama
mystic-chemist = O Crisol
mystic-siege_breaker = A Torre

## What she has seen

bestiary-unseen = Veja um cair para conhecê-lo.
bestiary-about = Estes são os números na primeira onda da primeira arena. A vida cresce a cada onda.
bestiary-health = Vida
bestiary-damage = Dano
bestiary-speed = Velocidade
bestiary-wave = Surge na onda
bestiary-slain = Abatidos
bestiary-husk-about = Curvada e lenta. Uma não é nada, mas nunca vem só uma.
bestiary-skitter-about = Baixo e frágil, e o primeiro a alcançar você.
bestiary-spitter-about = Mantém distância e mostra a linha antes de cuspir. Saia da frente.
bestiary-brute-about = Largo, duro e difícil de congelar. Não se deixe encurralar.
bestiary-colossus-about = Vem a cada clímax e esmaga tudo no seu círculo. Deixa um baú.
bestiary-ink_wraith-about = Voa sobre raízes e chamas, e atira de longe.
bestiary-charger-about = Mostra a faixa e dispara por ela sem poder virar. Saia da frente.
bestiary-bomber-about = Corre até você, incha e explode. Mate-o antes ou saia do círculo.
bestiary-shield_bearer-about = O escudo bloqueia tiros de frente, mas não explosões nem zonas. Vira devagar: dê a volta.
bestiary-summoner-about = Fica para trás e ergue monstros ao seu lado até ser caçado.
bestiary-cinder_hound-about = Salta, sopra três linhas de fogo e faz chover brasas. Ferido, gira um incêndio.
bestiary-drowned_abbess-about = Seus sinos dobram em anéis, e a correnteza se fecha sobre você. Ferida, chama o coro.
bestiary-winter_wyrm-about = Cospe gelo, racha o chão em estrela e lança avalanches. Ferida, traz a nevasca.
shelf-spells = Magias
shelf-build = Arsenal
shelf-runes = Runas, relíquias
shelf-items = Itens
shelf-sites = Locais
shelf-unseen = Pegue ou use numa partida para conhecer.
shelf-found = Você achou { $seen } de { $all }.
archive-runs = Partidas
archive-wins = Vitórias
archive-farms = No Infinito
archive-longest = Mais longa
archive-kills = Mais abates
archive-contract = Contrato
archive-landmarks = Marcos
archive-unplayed = Jogue uma partida aqui para abrir o registro.
archive-unfound = Fica em algum lugar perto da borda da arena.
lore-ashen_heath-about = Os lavradores queimaram os próprios campos para matar a horda de fome, e descobriram que ela não come. O primeiro Elementalista resistiu aqui, onde nada mais podia pegar fogo.
lore-drowned_cloister-about = As irmãs preferiram abrir as comportas a entregar a casa. A água levou o teto e o coro, e deixou os pilares de pé. O que se afogou naquela noite não ficou no fundo.
lore-pale_summit-about = Todo rastro da horda, seguido ao contrário, sobe esta montanha. Quem subiu para saber o porquê ergueu um portão, um relógio e nenhuma estrada de volta.
history-none = Jogue uma partida, e a mais longa da semana ficará aqui.
history-week = Semana de { $day } de { $month ->
        [1] janeiro
        [2] fevereiro
        [3] março
        [4] abril
        [5] maio
        [6] junho
        [7] julho
        [8] agosto
        [9] setembro
        [10] outubro
        [11] novembro
       *[other] dezembro
    } de { $year }
history-facts = { $kills } abates · nível { $level }

## How to play the horde

guide-tab_run = A partida
guide-tab_hero = O herói
guide-tab_schools = Escolas
guide-tab_between = Recompensas
guide-survive = Resista a quinze ondas
guide-survive_about = Cada uma dura um minuto, e a cada cinco vem um chefe. O último é o da arena e precisa morrer.
guide-gems = Recolha gemas
guide-gems_about = Os mortos soltam gemas de XP. Cada nível oferece três cartas. As raras dão mais, e você pode banir uma.
guide-weapons = As armas atiram sozinhas
guide-weapons_about = A Assinatura dá a primeira. No nível máximo, com a passiva certa, uma arma pode evoluir.
guide-sites = Fique num local para usá-lo
guide-sites_about = O mapa mostra uma nascente, uma forja, um mercado e outros. Cada um funciona uma vez, após três segundos.
guide-danger = Magenta quer dizer: saia
guide-danger_about = Todo tiro e todo perigo mostra antes onde vai cair. Congelar ou atordoar cancela o tiro.
guide-party = Em grupo
guide-party_about = O XP é de todos, e um Elo Arcano corta o que passa entre vocês. O jogo segue enquanto você escolhe.
guide-staff = O cajado é de graça
guide-staff_about = Mire e segure para atirar. Os acertos levam o dom de cada escola que você abriu.
guide-mana = Magias custam mana
guide-mana_about = A mana volta sozinha. Uma magia que não está pronta avisa, e não custa nada.
guide-picks = Quatro escolhas por partida
guide-picks_about = Cada uma abre uma escola ou a aprofunda e ensina uma magia. Alguns pares de escolas dão um combo.
guide-ultimate = A magia final pede as quatro
guide-ultimate_about = Ponha todas as escolhas numa escola para ter a maior magia dela. A Fênix já é sua; as outras são talentos.
guide-signature = A sua Assinatura
guide-signature_about = Escolha antes da partida. Abates enchem o medidor, e então ela dispara sozinha.
guide-revive = Renasça, uma vez
guide-revive_about = Ao cair, a Essência compra um renascimento por partida. Um colega levanta você de graça.
guide-contracts = Contratos
guide-contracts_about = Cada arena tem sete metas de abates numa partida. Cada uma paga uma vez, e as três últimas pedem mais perigo.
guide-coins = Moedas
guide-coins_about = Você guarda as que não gastar no mercador. Compram melhorias na loja, que as recompra pelo preço inteiro.
guide-essence = Essência
guide-essence_about = Vem dos contratos e da missão semanal, e compra talentos: escolas, magias finais e caminhos.
guide-cores = Núcleos
guide-cores_about = Vêm dos contratos mais altos e do Infinito, e pagam a Ascensão.
guide-arenas = Uma vitória abre a próxima arena
guide-arenas_about = Os monstros são mais resistentes, e os contratos pagam de novo. Vencer também abre o próximo nível de perigo.
guide-kept = Nada se perde
guide-kept_about = A partida paga quer você vença, perca ou saia.

## A horde run's result

result-won = Você resistiu à horda
result-lost = A horda venceu
result-kills_as_one = { $count } abates contam como 1
result-given_up = Partida encerrada
result-level = Nível
result-combo = Melhor combo
result-xp = XP de carreira
result-damage = Dano por fonte
result-others = Todo o resto
result-rewards = Recompensas
result-unpaid = Um cenário não rende nada, nem uma partida em que as teclas de depuração foram usadas.
result-coins = Moedas guardadas
result-wage = Minutos sobrevividos
result-contracts = Contrato { $tiers } · { $kills } abates
result-retired = Os contratos desta arena acabaram
result-farm = { $nth }ª vitória no Infinito
result-opened = Nova arena: { $arena }
result-complete = cumprida
result-tier = { $name } chega ao grau { $tier }
result-longest = A sua partida mais longa da semana
result-landmarks = { $count ->
        [one] 1 marco achado
       *[other] { $count } marcos achados
    }
result-discoveries = { $count } a mais no Bestiário e na Coleção
result-revive = { $essence } de Essência para renascer
result-more = e mais { $count }
result-home = Gastar e melhorar
