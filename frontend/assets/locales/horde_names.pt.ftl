## Schools

school-fire = Fogo
school-fire-about = Dano em área e queimaduras. Não protege ninguém.
school-nature = Natureza
school-nature-about = Controle e cura. Fraca contra chefes e voadores.
school-ice = Gelo
school-ice-about = Retarda, congela e acelera a equipe. Fere pouco até congelar.
school-lightning = Raio
school-lightning-about = Dano rápido que salta e alcança voadores. Gasta muita mana.
school-holy = Sagrado
school-holy-about = Escudos, cura e julgamento. Sozinho, fere pouco.
school-shadow = Sombra
school-shadow-about = Invocações e maldições. Nada nela é rápido.

## What a school gives as it opens

gift-fire = Alma Ardente
gift-fire-about = Os golpes podem incendiar, e as magias de área ferem mais.
gift-ice = Sopro de Inverno
gift-ice-about = O cajado acumula geada. Perto de você, monstros ficam lentos e aliados, rápidos.
gift-lightning = Estática
gift-lightning-about = Cada quinto golpe do cajado sobrecarrega o monstro.
gift-holy = Julgamento
gift-holy-about = Três golpes do cajado julgam o monstro, e todos o ferem mais.

## Spells

spell-fireball = Bola de Fogo
spell-fireball-about = Uma bola de chamas que explode onde cai.
spell-flame_wall = Muralha de Fogo
spell-flame_wall-about = Uma linha de fogo que queima quem a atravessa.
spell-flame_burst = Explosão Ígnea
spell-flame_burst-about = Segure para carregar uma explosão ao seu redor. Solte no clarão branco.
spell-phoenix = Fênix
spell-phoenix-about = Voa deixando um rastro de fogo e mergulha. Lance de novo para mergulhar na hora.
spell-healing_tree = Árvore da Cura
spell-healing_tree-about = Dá maçãs, que curam heróis e consertam obras.
spell-entangle = Enredar
spell-entangle-about = Raízes prendem quem entra e depois o retardam.
spell-carnivorous_plant = Planta Carnívora
spell-carnivorous_plant-about = Morde quem se aproxima e engole os pequenos em três mordidas.
spell-gaia = Gaia
spell-gaia-about = Você vira a floresta: casca grossa, e raízes, plantas e maçãs de graça.
spell-frost_bolt = Seta de Gelo
spell-frost_bolt-about = Um estilhaço que atravessa vários monstros e os cobre de geada.
spell-water_wave = Onda
spell-water_wave-about = Empurra uma faixa inteira e atordoa quem bate na parede.
spell-glacial_prison = Prisão Glacial
spell-glacial_prison-about = Congela um grupo inteiro onde está.
spell-arctic_storm = Tormenta Ártica
spell-arctic_storm-about = Uma nevasca segue você, e cada novo congelamento nela explode.
spell-chain_lightning = Cadeia de Raios
spell-chain_lightning-about = Salta entre os monstros e prefere os mais carregados.
spell-lightning_spear = Lança de Raio
spell-lightning_spear-about = Atravessa tudo em uma longa linha.
spell-thunder_strike = Trovão
spell-thunder_strike-about = Após um aviso, um raio cai e atordoa.
spell-stormcaller = Olho da Tormenta
spell-stormcaller-about = A cada segundo um raio atinge o mais forte por perto. Você anda e atira mais rápido.
spell-sunray = Raio de Sol
spell-sunray-about = Um feixe que marca tudo o que atravessa.
spell-sanctuary = Santuário
spell-sanctuary-about = Um círculo que cura, conserta e protege o seu lado.
spell-divine_aegis = Égide Divina
spell-divine_aegis-about = Dá escudo a todos por perto. Logo antes de um golpe, rende o dobro.
spell-heavens_gate = Portão Celeste
spell-heavens_gate-about = Uma coluna de luz que fere e cura, e termina no Juízo Final.
spell-raise_skeleton = Erguer Esqueleto
spell-raise_skeleton-about = Um guerreiro que luta por você até cair.
spell-shadow_bolt = Seta Sombria
spell-shadow_bolt-about = Uma caveira lenta que explode e enfraquece.
spell-curse_of_decay = Praga da Ruína
spell-curse_of_decay-about = Apodrece um grupo inteiro. Quanto maiores, mais depressa.
spell-undead_army = Exército Morto
spell-undead_army-about = Guerreiros, arqueiros e dois dragões de ossos saem do chão.
spell-eclipse = Eclipse
spell-eclipse-about = O mundo escurece. Na totalidade, a luz fere os monstros e cura os aliados.
spell-geyser = Gêiser
spell-geyser-about = Água fervente espalha um grupo e deixa um vapor que atrasa.
spell-brushfire = Queimada
spell-brushfire-about = Espinheiros em chamas brotam ao redor e prendem o que pegam.
spell-ball_lightning = Raio Globular
spell-ball_lightning-about = Um orbe lento que gela por onde passa e salta nos congelados.

## A spell's paths

path-might = Potência
path-might-about = Mais dano, cura e escudo.
path-breadth = Amplitude
path-breadth-about = Fica maior e dura mais.

## Ailments

ailment-burn = Queimadura
ailment-burn-about = Fere a cada segundo e se acumula.
ailment-frost = Geada
ailment-frost-about = Acumula até o monstro congelar.
ailment-frozen = Congelado
ailment-frozen-about = Não age e sofre mais dano.
ailment-static = Estática
ailment-static-about = Acumula até virar um choque que atordoa.
ailment-stun = Atordoado
ailment-stun-about = Não age por um instante.
ailment-mark = Marca
ailment-mark-about = Acumula até o monstro ser julgado.
ailment-judged = Julgado
ailment-judged-about = Sofre mais dano de todos.
ailment-weak = Fraco
ailment-weak-about = Causa menos dano.
ailment-decay = Ruína
ailment-decay-about = Perde parte da vida máxima a cada segundo.
ailment-root = Enraizado
ailment-root-about = Não anda.

## Weapons

weapon-darts = Dardos
weapon-darts-about = Voam até o monstro mais próximo.
weapon-orbital_blades = Lâminas Orbitais
weapon-orbital_blades-about = Giram ao seu redor e cortam o que tocam.
weapon-patchwork_sigil = Selo de Retalhos
weapon-patchwork_sigil-about = Um selo sob o monstro mais próximo, que fere e retarda.
weapon-crimson_tether = Laço Carmesim
weapon-crimson_tether-about = Açoita os monstros por perto e cura um pouco.
weapon-kinetic_trail = Rastro Cinético
weapon-kinetic_trail-about = Seus passos ferem quem segue você.
weapon-gust = Rajada
weapon-gust-about = Um golpe de vento que afasta os monstros.
weapon-firepot = Pote de Fogo
weapon-firepot-about = Estoura no monstro mais próximo e incendeia o grupo.
weapon-hailstones = Granizo
weapon-hailstones-about = Um anel de gelo se espalha e gela tudo o que atinge.
weapon-sunlance = Lança Solar
weapon-sunlance-about = Atravessa tudo em linha reta.
weapon-storm_rod = Para-raios
weapon-storm_rod-about = Um raio atordoa o monstro mais forte por perto.
weapon-rune_mines = Minas Rúnicas
weapon-rune_mines-about = Caem enquanto você anda e explodem atrás de você.
weapon-snapvine = Vinha Brava
weapon-snapvine-about = Uma vinha brota ao seu lado e cospe espinhos por um tempo.
weapon-needle_storm = Chuva de Agulhas
weapon-needle_storm-about = Anéis de agulhas jorram para todos os lados.
weapon-maelstrom = Voragem
weapon-maelstrom-about = Lâminas enormes giram ao longe e repelem o que cortam.
weapon-blood_tide = Maré de Sangue
weapon-blood_tide-about = Drena sem parar tudo o que se aproxima.
weapon-fault_line = Falha Sísmica
weapon-fault_line-about = O chão racha onde você pisa e depois explode.
weapon-cyclone = Ciclone
weapon-cyclone-about = Um redemoinho rasga a multidão e a segura ali.
weapon-starfall = Estrela Cadente
weapon-starfall-about = Cai do céu e deixa uma cratera em chamas.

## Passives

passive-power = Poder
passive-power-about = Tudo o que é seu fere mais.
passive-fury = Fúria
passive-fury-about = O cajado e as armas disparam mais vezes.
passive-vitality = Vitalidade
passive-vitality-about = Você tem mais vida.
passive-swiftness = Ligeireza
passive-swiftness-about = Você anda mais rápido.
passive-armour = Armadura
passive-armour-about = Os golpes ferem menos.
passive-reach = Alcance
passive-reach-about = Suas explosões e áreas ficam maiores.
passive-focus = Foco
passive-focus-about = Você tem mais mana.
passive-attraction = Atração
passive-attraction-about = Você recolhe gemas de mais longe.

## Charms, by their passives

lesser_charm-power = Amuleto Menor de Poder
lesser_charm-power-about = Meio nível de Poder, sem ocupar espaço.
greater_charm-power = Amuleto Maior de Poder
greater_charm-power-about = Um nível de Poder, sem ocupar espaço.
lesser_charm-fury = Amuleto Menor de Fúria
lesser_charm-fury-about = Meio nível de Fúria, sem ocupar espaço.
greater_charm-fury = Amuleto Maior de Fúria
greater_charm-fury-about = Um nível de Fúria, sem ocupar espaço.
lesser_charm-vitality = Amuleto Menor de Vitalidade
lesser_charm-vitality-about = Meio nível de Vitalidade, sem ocupar espaço.
greater_charm-vitality = Amuleto Maior de Vitalidade
greater_charm-vitality-about = Um nível de Vitalidade, sem ocupar espaço.
lesser_charm-swiftness = Amuleto Menor de Ligeireza
lesser_charm-swiftness-about = Meio nível de Ligeireza, sem ocupar espaço.
greater_charm-swiftness = Amuleto Maior de Ligeireza
greater_charm-swiftness-about = Um nível de Ligeireza, sem ocupar espaço.
lesser_charm-armour = Amuleto Menor de Armadura
lesser_charm-armour-about = Meio nível de Armadura, sem ocupar espaço.
greater_charm-armour = Amuleto Maior de Armadura
greater_charm-armour-about = Um nível de Armadura, sem ocupar espaço.
lesser_charm-reach = Amuleto Menor de Alcance
lesser_charm-reach-about = Meio nível de Alcance, sem ocupar espaço.
greater_charm-reach = Amuleto Maior de Alcance
greater_charm-reach-about = Um nível de Alcance, sem ocupar espaço.
lesser_charm-focus = Amuleto Menor de Foco
lesser_charm-focus-about = Meio nível de Foco, sem ocupar espaço.
greater_charm-focus = Amuleto Maior de Foco
greater_charm-focus-about = Um nível de Foco, sem ocupar espaço.
lesser_charm-attraction = Amuleto Menor de Atração
lesser_charm-attraction-about = Meio nível de Atração, sem ocupar espaço.
greater_charm-attraction = Amuleto Maior de Atração
greater_charm-attraction-about = Um nível de Atração, sem ocupar espaço.

## Runes

rune-ember_rune = Runa de Brasa
rune-ember_rune-about = Suas armas podem incendiar.
rune-rime_rune = Runa de Geada
rune-rime_rune-about = Suas armas podem causar geada.
rune-spark_rune = Runa de Faísca
rune-spark_rune-about = Suas armas podem causar Estática.
rune-sun_rune = Runa Solar
rune-sun_rune-about = Suas armas podem deixar uma marca.

## Relics

relic-lightning = Raio Engarrafado
relic-lightning-about = Lança Cadeia de Raios sozinho.
relic-ice_shard = Lasca de Gelo
relic-ice_shard-about = Lança Seta de Gelo sozinha.
relic-glade = Clareira
relic-glade-about = Lança Enredar sozinha.
relic-holy_ring = Anel Sagrado
relic-holy_ring-about = Lança Santuário sob você sozinho.

## Consumables

consumable-health = Poção de Vida
consumable-health-about = Cura você na hora.
consumable-vigor = Poção de Vigor
consumable-vigor-about = Você fere mais por um tempo.
consumable-ward = Poção de Guarda
consumable-ward-about = Dá um escudo por um tempo.
consumable-xp = Poção de XP
consumable-xp-about = Aproxima o próximo nível.

## Sites

site-spring = Nascente
site-spring-about = Sua água cura você.
site-library = Biblioteca
site-library-about = Seus livros dão XP.
site-vault = Cofre
site-vault-about = Guarda um baú.
site-market = Mercado
site-market-about = O mercador vende por moedas.
site-forge = Forja
site-forge-about = Sobe uma arma de nível.
site-altar = Altar
site-altar-about = Uma maldição: monstros mais fortes e mais XP.
site-lair = Covil
site-lair-about = Desperta um bando de elites.
site-runic_resonance = Ressonância Rúnica
site-runic_resonance-about = Toque antes as inscrições, para ganhar XP, moedas e Pó Arcano.

## Signatures

signature-tide = Maré
signature-tide-about = Alterna a maré alta, que cura mais, e a baixa, que fere mais.
signature-pyre = Pira
signature-pyre-about = Um anel de fogo segue você.
signature-rime = Geada
signature-rime-about = Um anel de geada segue você e congela quem fica nele.
signature-verdict = Veredito
signature-verdict-about = Todos por perto são julgados e sofrem mais dano.
signature-tempest = Tempestade
signature-tempest-about = Um raio salta de você a cada segundo.
signature-volley = Saraivada
signature-volley-about = Um anel de setas parte de você a cada segundo.
signature-quake = Terremoto
signature-quake-about = O chão treme e afasta os monstros.
signature-legion = Legião
signature-legion-about = Guerreiros se erguem para lutar ao seu lado.
signature-bulwark = Baluarte
signature-bulwark-about = Um escudo recebe os próximos golpes.
signature-gale = Vendaval
signature-gale-about = Você corre muito mais.
signature-leech = Sanguessuga
signature-leech-about = Cada abate cura você.

## Arenas

arena-ashen_heath = Charneca de Cinzas
arena-ashen_heath-about = Campo aberto, queimado há muito, com pouco abrigo.
arena-drowned_cloister = Claustro Afogado
arena-drowned_cloister-about = Uma floresta de pilares em água parada.
arena-pale_summit = Cume Pálido
arena-pale_summit-about = Neve e ar rarefeito, onde esperam os monstros mais fortes.

## Landmarks

landmark-broken_mill = Moinho Quebrado
landmark-broken_mill-about = Suas pás ainda giram nas noites sem vento.
landmark-gallows_oak = Carvalho da Forca
landmark-gallows_oak-about = A única árvore que o fogo não quis.
landmark-cairn_of_names = Marco dos Nomes
landmark-cairn_of_names-about = Uma pedra para cada um que ficou para lutar.
landmark-sunken_bell = Sino Submerso
landmark-sunken_bell-about = Tocou uma vez, na noite da enchente.
landmark-dry_font = Pia Seca
landmark-dry_font-about = A única coisa seca do claustro.
landmark-blind_saint = Santa Cega
landmark-blind_saint-about = Ela cobriu os olhos quando a água chegou.
landmark-frozen_gate = Portão Congelado
landmark-frozen_gate-about = Foi fechado pelo outro lado.
landmark-star_dial = Relógio Estelar
landmark-star_dial-about = Conta as horas de uma aurora atrasada.
landmark-giant_ribs = Costelas do Gigante
landmark-giant_ribs-about = Até um colosso teve o que temer.

## Everything else that is gained, or that deals damage

other-elementalist = Elementalista
other-elementalist-about = Um cajado, mana e seis escolas de magia.
other-staff = Cajado
other-staff-about = Não gasta mana e leva cada escola que você abre.
other-ailments = Aflições
other-ailments-about = Queimadura, ruína e sobrecargas.
other-relic = Relíquia
other-relic-about = Lança uma magia sozinha. Você leva uma por vez.
other-party = Elo e Bombas
other-party-about = O Elo Arcano entre você e seus aliados, e as Bombas do grupo.
other-transcendence = Transcendência
other-transcendence-about = Sem mais o que aprender, cada nível aumenta o dano.
other-revive = Renascer
other-revive-about = Levante-se onde caiu. Uma vez por partida.
other-dust = Pó Arcano
other-dust-about = Compra novas cartas ao subir de nível.
other-curse = Maldição
other-curse-about = Os monstros ficam mais fortes e dão mais XP.
other-chest = Baú
other-chest-about = Guarda um item ou uma relíquia.
other-inscription = Inscrição
other-inscription-about = Toque todas para despertar a Ressonância Rúnica.
other-apple = Maçã
other-apple-about = Cura um herói ou conserta uma obra.
