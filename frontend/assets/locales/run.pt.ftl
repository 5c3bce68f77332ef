## The Elementalist's controls

action-first_spell = 1ª magia
action-second_spell = 2ª magia
action-third_spell = 3ª magia
action-fourth_spell = 4ª magia
action-combo_spell = Magia combinada
action-first_draught = 1ª poção
action-second_draught = 2ª poção
action-third_draught = 3ª poção
action-fourth_draught = 4ª poção
action-map = Mapa
action-tinker_proc = Teste: ativar
action-tinker_tier = Teste: outro grau
action-tinker_signature = Teste: outra Assinatura
run-warden = Guardiã
run-keys_of = Teclas de
run-spells = Magias
run-draughts = Poções
run-spare_keys = As setas também andam. Sem mouse, I J K L miram e Espaço dispara o cajado. Sem mirar, a assistência escolhe o monstro mais próximo. Esc pausa, e F11 é tela cheia.

## On the screen in a run

run-level = Nível { $level }
run-combo = Combo ×{ $count }
run-goal = Vitória aos { $time }
run-overtime = Mate o chefe
run-contract = Contrato { $tier }
run-waiting = Outros escolhem
run-climax = Clímax
run-climax_about = Vem aí um chefe, e o chão vai explodir sob você. Não pare.
run-active = Ativa
run-supreme = Suprema
run-high_tide = Maré alta
run-low_tide = Maré baixa
run-link = Elo Arcano
run-runes = Runas { $held }/{ $most }
run-relic_in = Relíquia { $seconds } s
run-cooling = { $name } volta em { $seconds } s
run-no_mana = Mana insuficiente: { $name } custa { $mana }
run-none_left = Você não tem nenhuma
run-not_now = Agora não
run-hold = Segure
run-now = Agora!
run-let_go = Solte
run-step_in = Fique no círculo
run-stay = Continue dentro…
run-sealed = Selada
run-used = Usado
run-landmarks = Marcos achados: { $found } de { $of }
run-close_map = Fechar o mapa
run-take_apple = Pegar a maçã
run-spend_apple = Consertar com a maçã
run-carry_apple = Leve a maçã ao que está danificado
toast-cast = { $key } lança a magia.
toast-hold = Segure { $key } e solte no clarão.
toast-supreme = Suprema: { $name }
toast-merchant = O mercador espera por você
toast-merchant_about = Você já pode pagar qualquer item dele. Siga o sinal: { $site }.
toast-magnet = Todas as gemas voam até você.
toast-inscriptions = { $count ->
    [0] A Ressonância Rúnica despertou.
    [one] Falta { $count }.
   *[other] Faltam { $count }.
}

## Hints

hint-staff = Andar: { $walk }. Mirar: { $look }. Cajado, que não gasta mana: segure { $fire }.
hint-spells = { $spell } lança sua primeira magia onde você mira. Segure para repetir.
hint-charge = Segure { $charged } para carregar e solte quando a barra piscar em branco.
hint-gems = Passe sobre as gemas para encher a barra do topo. Cada nível traz uma carta. As armas atiram sozinhas.
hint-queue = Suas cartas esperam à direita. Pegue uma com { $cards } ou oculte-as com { $fold }.
hint-draught = Você tem uma poção. Beba-a com a tecla dela: { $draughts }.
hint-sites = Os sinais na borda da tela levam a uma arma e a locais. { $map } abre o mapa.
hint-signature = Os abates enchem a sua Assinatura, que dispara sozinha. { $signature }
hint-apple = A maçã cura quem a toca ferido. Ou pegue-a com { $using } para consertar uma obra de graça.

## Choices

choice-school = Escolha a escola
choice-school_first = Cada grau ensina uma magia. O quarto grau de uma escola é a magia final
choice-school_next = Abra outra ou aprofunde-se
choice-take = Pegue uma carta
choice-merchant = Mercador
choice-buy = Compre o que quiser. Ele não volta
choice-fallen = Você caiu
choice-rise = Não precisa acabar aqui
choice-queued = mais { $count } a seguir
choice-reroll = Trocar ({ $dust } Pó Arcano)
choice-no_dust = Pó Arcano, da Ressonância Rúnica, troca as cartas
choice-leave = Ir embora
choice-stay_down = Ficar no chão
choice-more = Mais cartas
choice-essence = { $price } Essência
choice-no_ultimate = A magia final é um talento que você ainda não tem.
choice-combo = Também ensina { $name }.
choice-unknown_combo = Também ensina um combo que você nunca viu.
choice-evolves = No nível { $level }, { $weapon } pode evoluir se você tiver { $passive }.
choice-evolution = Evolução
choice-rare = Rara: 2 níveis
choice-epic = Épica: 3 níveis
choice-banish = Banir (restam { $count })
choice-keep = Manter todas
choice-banishing = Banir
choice-banish_which = Escolha uma carta que não sairá mais nesta partida
choice-replaces = Toma o lugar de { $name }.
choice-drink = { $key } para beber. Você tem { $count }.
choice-ultimate = Magia final
choice-new_school = Nova escola
choice-rank = Próximo grau
choice-new_weapon = Nova arma
choice-weapon = Arma
choice-new_passive = Nova passiva
choice-passive = Passiva
choice-path = Caminho
choice-charm = Amuleto
choice-draught = Poção
choice-once = Uma vez

## Figures

gauge-cost = { $mana } mana · a cada { $seconds } s
gauge-damage = Dano
gauge-in_flash = No clarão
gauge-damage_a_second = Dano/s
gauge-healing = Cura
gauge-healing_a_second = Cura/s
gauge-repair = Reparo
gauge-repair_a_second = Reparo/s
gauge-shield = Escudo
gauge-rate = Cadência
gauge-health = Vida
gauge-speed = Velocidade
gauge-armour = Armadura
gauge-mana = Mana
gauge-pickup_reach = Coleta
gauge-slow = Lentidão
gauge-haste = Pressa
gauge-limit = No máximo
gauge-count = Quantidade
gauge-targets = Alvos
gauge-radius = Raio
gauge-length = Extensão
gauge-knock_back = Empurrão
gauge-lasts = Dura
gauge-every = A cada
gauge-chance = Chance
gauge-xp = XP
gauge-elites = Elites
gauge-monster_health = Vida dos monstros
raised-warrior = Guerreiros
raised-archer = Arqueiros
raised-bone_dragon = Dragões de osso
raised-plant = Plantas
raised-snapvine = Vinhas

## A Signature's telemetry

telemetry-procs = Ativações
telemetry-procs_short = Ativações
telemetry-charge = Tempo médio de carga
telemetry-charge_short = Carga
telemetry-uptime = Tempo ativa
telemetry-uptime_short = Ativa
telemetry-damage = Dano causado
telemetry-damage_short = Dano
telemetry-avoided = Dano evitado
telemetry-avoided_short = Evitado
telemetry-healing = Cura extra
telemetry-healing_short = Cura
telemetry-kills = Abates
telemetry-kills_short = Abates
telemetry-rate = { $procs } · { $rate }/min
telemetry-tinkering = Uma partida em que você os usa não rende nada.

## Pause

run-tab_spells = Magias
run-tab_build = Arsenal
run-tab_signature = Assinatura
run-weapons = Armas
run-passives = Passivas
run-runes_and_relic = Runas e relíquia
run-charms = Amuletos, em níveis
run-best_combo = Melhor combo
run-pause_note = Encerrada, a partida ainda paga. Ao sair, Continuar a retoma.
run-party_note = Qualquer um pode retomar.
