## The Elementalist's controls

action-first_spell = First spell
action-second_spell = Second spell
action-third_spell = Third spell
action-fourth_spell = Fourth spell
action-combo_spell = Combo spell
action-first_draught = First draught
action-second_draught = Second draught
action-third_draught = Third draught
action-fourth_draught = Fourth draught
action-map = Map
action-tinker_proc = Test: set it off
action-tinker_tier = Test: next rank
action-tinker_signature = Test: next Signature
run-warden = Warden
run-keys_of = Keys of
run-spells = Spells
run-draughts = Draughts
run-spare_keys = The arrows walk too. With no mouse, I J K L aim and Space fires the staff. Left alone, aim assist picks the nearest monster. Esc pauses, and F11 is fullscreen.

## On the screen in a run

run-level = Level { $level }
run-combo = Combo ×{ $count }
run-goal = Win at { $time }
run-overtime = Slay the boss
run-contract = Contract { $tier }
run-waiting = Others are choosing
run-climax = Climax
run-climax_about = A boss is coming, and the ground will burst under you. Keep moving.
run-active = Active
run-supreme = Supreme
run-high_tide = High tide
run-low_tide = Low tide
run-link = Arcane Link
run-runes = Runes { $held }/{ $most }
run-relic_in = Relic { $seconds } s
run-cooling = { $name } is ready in { $seconds } s
run-no_mana = Not enough mana: { $name } takes { $mana }
run-none_left = You have none of that
run-not_now = Not now
run-hold = Hold
run-now = Now!
run-let_go = Let go
run-step_in = Stand in the circle
run-stay = Stay inside…
run-sealed = Sealed
run-used = Used
run-landmarks = Landmarks found: { $found } of { $of }
run-close_map = Close the map
run-take_apple = Take the apple
run-spend_apple = Mend it with the apple
run-carry_apple = Take the apple to what is damaged
toast-cast = { $key } casts it.
toast-hold = Hold { $key }, and let go at the flash.
toast-supreme = Supreme: { $name }
toast-merchant = The merchant is waiting
toast-merchant_about = You can afford any of his wares. Follow the sign: { $site }.
toast-magnet = Every gem flies to you.
toast-inscriptions = { $count ->
    [0] The Runic Resonance is awake.
   *[other] { $count } more to touch.
}

## Hints

hint-staff = Walk: { $walk }. Aim: { $look }. Staff, which costs no mana: hold { $fire }.
hint-spells = { $spell } casts your first spell where you aim. Hold it to keep casting.
hint-charge = Hold { $charged } to charge, and let go as the bar flashes white.
hint-gems = Walk over gems to fill the bar at the top. Each level brings a card. Weapons fire by themselves.
hint-queue = Your cards wait at the right. Take one with { $cards }, or hide them with { $fold }.
hint-draught = You hold a draught. Drink it with its key: { $draughts }.
hint-sites = The signs at the screen's edge lead to a weapon and to sites. { $map } opens the map.
hint-signature = Kills fill your Signature's meter, and it sets itself off. { $signature }
hint-apple = An apple heals whoever is hurt and touches it. Or take it with { $using } to mend a building for free.

## Choices

choice-school = Choose a school
choice-school_first = Each rank teaches a spell. A school's fourth is its ultimate
choice-school_next = Open another, or go deeper
choice-take = Take a card
choice-merchant = Merchant
choice-buy = Buy what you like. He does not come back
choice-fallen = You have fallen
choice-rise = It need not end here
choice-queued = { $count } more to come
choice-reroll = Reroll ({ $dust } Arcane Dust)
choice-no_dust = Arcane Dust, from the Runic Resonance, buys a reroll
choice-leave = Leave
choice-stay_down = Stay down
choice-more = More cards
choice-essence = { $price } Essence
choice-no_ultimate = Its ultimate is a talent that you do not have yet.
choice-combo = It also teaches { $name }.
choice-unknown_combo = It also teaches a combo that you have never seen.
choice-evolves = At level { $level }, { $weapon } can evolve if you hold { $passive }.
choice-evolution = Evolution
choice-rare = Rare: 2 levels
choice-epic = Epic: 3 levels
choice-banish = Banish ({ $count } left)
choice-keep = Keep them all
choice-banishing = Banish
choice-banish_which = Choose a card that this run will never deal again
choice-replaces = It takes the place of { $name }.
choice-drink = { $key } drinks it. You hold { $count }.
choice-ultimate = Ultimate
choice-new_school = New school
choice-rank = Next rank
choice-new_weapon = New weapon
choice-weapon = Weapon
choice-new_passive = New passive
choice-passive = Passive
choice-path = Spell path
choice-charm = Charm
choice-draught = Draught
choice-once = Once

## Figures

gauge-cost = { $mana } mana · every { $seconds } s
gauge-damage = Damage
gauge-in_flash = At the flash
gauge-damage_a_second = Damage/s
gauge-healing = Healing
gauge-healing_a_second = Healing/s
gauge-repair = Repair
gauge-repair_a_second = Repair/s
gauge-shield = Shield
gauge-rate = Attack rate
gauge-health = Health
gauge-speed = Speed
gauge-armour = Armour
gauge-mana = Mana
gauge-pickup_reach = Pickup
gauge-slow = Slow
gauge-haste = Haste
gauge-limit = At most
gauge-count = Number
gauge-targets = Targets
gauge-radius = Radius
gauge-length = Length
gauge-knock_back = Knock-back
gauge-lasts = Lasts
gauge-every = Every
gauge-chance = Chance
gauge-xp = XP
gauge-elites = Elites
gauge-monster_health = Monster health
raised-warrior = Warriors
raised-archer = Archers
raised-bone_dragon = Bone dragons
raised-plant = Plants
raised-snapvine = Vines

## A Signature's telemetry

telemetry-procs = Uses
telemetry-procs_short = Uses
telemetry-charge = Mean time to charge
telemetry-charge_short = To charge
telemetry-uptime = Uptime
telemetry-uptime_short = Uptime
telemetry-damage = Damage dealt
telemetry-damage_short = Damage
telemetry-avoided = Damage avoided
telemetry-avoided_short = Avoided
telemetry-healing = Extra healing
telemetry-healing_short = Healing
telemetry-kills = Kills
telemetry-kills_short = Kills
telemetry-rate = { $procs } · { $rate }/min
telemetry-tinkering = A run in which you use these earns nothing.

## Pause

run-tab_spells = Spells
run-tab_build = Build
run-tab_signature = Signature
run-weapons = Weapons
run-passives = Passives
run-runes_and_relic = Runes and relic
run-charms = Charms, in levels
run-best_combo = Best combo
run-pause_note = An ended run still pays. After quitting, Continue picks it up.
run-party_note = Anyone can resume.
