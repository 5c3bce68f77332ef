## Schools

school-fire = Fire
school-fire-about = Area damage and burning. It protects nobody.
school-nature = Nature
school-nature-about = Control and healing. Weak against bosses and flyers.
school-ice = Ice
school-ice-about = Slows, freezes and hastens the team. Hurts little until they freeze.
school-lightning = Lightning
school-lightning-about = Fast damage that leaps, and reaches flyers. Hungry for mana.
school-holy = Holy
school-holy-about = Shields, healing and judgement. Hurts little alone.
school-shadow = Shadow
school-shadow-about = Summons and curses. Nothing about it is quick.

## What a school gives as it opens

gift-fire = Burning Soul
gift-fire-about = Hits may set monsters alight, and area spells hit harder.
gift-ice = Winter's Breath
gift-ice-about = Staff hits build frost. Near you, monsters slow and friends hasten.
gift-lightning = Static
gift-lightning-about = Every fifth staff hit on a monster overloads it.
gift-holy = Judgement
gift-holy-about = Three staff hits judge a monster, and all hurt it more.

## Spells

spell-fireball = Fireball
spell-fireball-about = A ball of flame that bursts where it lands.
spell-flame_wall = Flame Wall
spell-flame_wall-about = A line of fire that burns all that walks through it.
spell-flame_burst = Flame Burst
spell-flame_burst-about = Hold to charge a blast around you. Let go at the white flash.
spell-phoenix = Phoenix
spell-phoenix-about = It flies over a burning trail, then dives. Cast again to dive at once.
spell-healing_tree = Healing Tree
spell-healing_tree-about = It drops apples, which heal heroes and mend buildings.
spell-entangle = Entangle
spell-entangle-about = Roots seize what walks in, then slow it.
spell-carnivorous_plant = Carnivorous Plant
spell-carnivorous_plant-about = It bites what comes near, and eats the small in three bites.
spell-gaia = Gaia
spell-gaia-about = You become the forest: thick bark, and roots, plants and apples for free.
spell-frost_bolt = Frost Bolt
spell-frost_bolt-about = A shard that goes through several monsters and frosts them.
spell-water_wave = Water Wave
spell-water_wave-about = Sweeps a lane back, and stuns what it pins to a wall.
spell-glacial_prison = Glacial Prison
spell-glacial_prison-about = Freezes a whole group where it stands.
spell-arctic_storm = Arctic Storm
spell-arctic_storm-about = A blizzard follows you, and every new freeze in it explodes.
spell-chain_lightning = Chain Lightning
spell-chain_lightning-about = Leaps between monsters, and prefers the most charged.
spell-lightning_spear = Lightning Spear
spell-lightning_spear-about = Goes through everything in a long line.
spell-thunder_strike = Thunder Strike
spell-thunder_strike-about = After a warning, a bolt falls and stuns.
spell-stormcaller = Stormcaller
spell-stormcaller-about = Each second a bolt strikes the toughest near you. You move and fire faster.
spell-sunray = Sunray
spell-sunray-about = A beam that marks all that it passes through.
spell-sanctuary = Sanctuary
spell-sanctuary-about = A circle that heals, mends and armours your side.
spell-divine_aegis = Divine Aegis
spell-divine_aegis-about = Shields all near you. Cast just before a blow, it goes twice as far.
spell-heavens_gate = Heaven's Gate
spell-heavens_gate-about = A column of light that hurts and heals, and ends in Final Judgment.
spell-raise_skeleton = Raise Skeleton
spell-raise_skeleton-about = A warrior who fights for you until he falls.
spell-shadow_bolt = Shadow Bolt
spell-shadow_bolt-about = A slow skull that bursts and weakens.
spell-curse_of_decay = Curse of Decay
spell-curse_of_decay-about = Rots a whole group. The greater they are, the faster.
spell-undead_army = Undead Army
spell-undead_army-about = Warriors, archers and two bone dragons climb out of the ground.
spell-eclipse = Eclipse
spell-eclipse-about = The world dims. At totality the light strikes monsters and heals friends.
spell-geyser = Geyser
spell-geyser-about = Boiling water throws a group apart, and leaves slowing steam.
spell-brushfire = Brushfire
spell-brushfire-about = Burning brambles spring up all round, and root what they catch.
spell-ball_lightning = Ball Lightning
spell-ball_lightning-about = A slow orb that frosts what it passes, and arcs to the frozen.

## A spell's paths

path-might = Might
path-might-about = More damage, healing and shield.
path-breadth = Breadth
path-breadth-about = It is larger, and lasts longer.

## Ailments

ailment-burn = Burn
ailment-burn-about = Hurts each second, and stacks.
ailment-frost = Frost
ailment-frost-about = Builds up until the monster freezes.
ailment-frozen = Frozen
ailment-frozen-about = It cannot act, and takes more damage.
ailment-static = Static
ailment-static-about = Builds up until it overloads in a stunning shock.
ailment-stun = Stunned
ailment-stun-about = It cannot act for a moment.
ailment-mark = Mark
ailment-mark-about = Builds up until the monster is judged.
ailment-judged = Judged
ailment-judged-about = It takes more damage from everyone.
ailment-weak = Weak
ailment-weak-about = It deals less damage.
ailment-decay = Decay
ailment-decay-about = It loses a share of its greatest health each second.
ailment-root = Rooted
ailment-root-about = It cannot walk.

## Weapons

weapon-darts = Darts
weapon-darts-about = They fly at the nearest monster.
weapon-orbital_blades = Orbital Blades
weapon-orbital_blades-about = They circle you, and cut all that they touch.
weapon-patchwork_sigil = Patchwork Sigil
weapon-patchwork_sigil-about = A seal under the nearest monster that hurts and slows.
weapon-crimson_tether = Crimson Tether
weapon-crimson_tether-about = Lashes the monsters near you, and heals you a little.
weapon-kinetic_trail = Kinetic Trail
weapon-kinetic_trail-about = Your footsteps hurt what follows you.
weapon-gust = Gust
weapon-gust-about = A blast of wind that throws monsters back.
weapon-firepot = Firepot
weapon-firepot-about = It bursts on the nearest monster, and sets a group alight.
weapon-hailstones = Hailstones
weapon-hailstones-about = A ring of ice flies out, and frosts all that it hits.
weapon-sunlance = Sunlance
weapon-sunlance-about = It goes through everything in a line.
weapon-storm_rod = Storm Rod
weapon-storm_rod-about = A bolt stuns the toughest monster near you.
weapon-rune_mines = Rune Mines
weapon-rune_mines-about = You drop them as you walk, and they burst behind you.
weapon-snapvine = Snapvine
weapon-snapvine-about = A vine takes root beside you, and spits thorns for a while.
weapon-needle_storm = Needle Storm
weapon-needle_storm-about = Rings of needles pour out on every side.
weapon-maelstrom = Maelstrom
weapon-maelstrom-about = Great blades circle far out, and throw back what they cut.
weapon-blood_tide = Blood Tide
weapon-blood_tide-about = It drains all that comes near you, without a pause.
weapon-fault_line = Fault Line
weapon-fault_line-about = The ground cracks where you walk, and then erupts.
weapon-cyclone = Cyclone
weapon-cyclone-about = A whirlwind ploughs into the crowd, and holds it there.
weapon-starfall = Starfall
weapon-starfall-about = It falls from the sky, and leaves a burning crater.

## Passives

passive-power = Power
passive-power-about = Everything of yours hits harder.
passive-fury = Fury
passive-fury-about = Your staff and weapons fire more often.
passive-vitality = Vitality
passive-vitality-about = You have more health.
passive-swiftness = Swiftness
passive-swiftness-about = You walk faster.
passive-armour = Armour
passive-armour-about = Blows hurt you less.
passive-reach = Reach
passive-reach-about = Your blasts and zones are wider.
passive-focus = Focus
passive-focus-about = You have more mana.
passive-attraction = Attraction
passive-attraction-about = You gather gems from further off.

## Charms, by their passives

lesser_charm-power = Lesser Power Charm
lesser_charm-power-about = Half a level of Power, in no slot.
greater_charm-power = Greater Power Charm
greater_charm-power-about = A whole level of Power, in no slot.
lesser_charm-fury = Lesser Fury Charm
lesser_charm-fury-about = Half a level of Fury, in no slot.
greater_charm-fury = Greater Fury Charm
greater_charm-fury-about = A whole level of Fury, in no slot.
lesser_charm-vitality = Lesser Vitality Charm
lesser_charm-vitality-about = Half a level of Vitality, in no slot.
greater_charm-vitality = Greater Vitality Charm
greater_charm-vitality-about = A whole level of Vitality, in no slot.
lesser_charm-swiftness = Lesser Swiftness Charm
lesser_charm-swiftness-about = Half a level of Swiftness, in no slot.
greater_charm-swiftness = Greater Swiftness Charm
greater_charm-swiftness-about = A whole level of Swiftness, in no slot.
lesser_charm-armour = Lesser Armour Charm
lesser_charm-armour-about = Half a level of Armour, in no slot.
greater_charm-armour = Greater Armour Charm
greater_charm-armour-about = A whole level of Armour, in no slot.
lesser_charm-reach = Lesser Reach Charm
lesser_charm-reach-about = Half a level of Reach, in no slot.
greater_charm-reach = Greater Reach Charm
greater_charm-reach-about = A whole level of Reach, in no slot.
lesser_charm-focus = Lesser Focus Charm
lesser_charm-focus-about = Half a level of Focus, in no slot.
greater_charm-focus = Greater Focus Charm
greater_charm-focus-about = A whole level of Focus, in no slot.
lesser_charm-attraction = Lesser Attraction Charm
lesser_charm-attraction-about = Half a level of Attraction, in no slot.
greater_charm-attraction = Greater Attraction Charm
greater_charm-attraction-about = A whole level of Attraction, in no slot.

## Runes

rune-ember_rune = Ember Rune
rune-ember_rune-about = Your weapons may set monsters alight.
rune-rime_rune = Rime Rune
rune-rime_rune-about = Your weapons may lay frost.
rune-spark_rune = Spark Rune
rune-spark_rune-about = Your weapons may lay Static.
rune-sun_rune = Sun Rune
rune-sun_rune-about = Your weapons may leave a mark.

## Relics

relic-lightning = Bottled Lightning
relic-lightning-about = Casts Chain Lightning by itself.
relic-ice_shard = Ice Shard
relic-ice_shard-about = Casts Frost Bolt by itself.
relic-glade = Glade
relic-glade-about = Casts Entangle by itself.
relic-holy_ring = Holy Ring
relic-holy_ring-about = Casts Sanctuary under you by itself.

## Consumables

consumable-health = Health Draught
consumable-health-about = Heals you at once.
consumable-vigor = Vigor Draught
consumable-vigor-about = You hit harder for a while.
consumable-ward = Ward Draught
consumable-ward-about = Shields you for a while.
consumable-xp = XP Draught
consumable-xp-about = Brings the next level nearer.

## Sites

site-spring = Spring
site-spring-about = Its water heals you.
site-library = Library
site-library-about = Its books give XP.
site-vault = Vault
site-vault-about = It holds a chest.
site-market = Market
site-market-about = The merchant sells for coins.
site-forge = Forge
site-forge-about = It raises a weapon by a level.
site-altar = Altar
site-altar-about = A curse: sturdier monsters, and more XP.
site-lair = Lair
site-lair-about = It wakes a pack of elites.
site-runic_resonance = Runic Resonance
site-runic_resonance-about = Touch its inscriptions first, for XP, coins and Arcane Dust.

## Signatures

signature-tide = Tide
signature-tide-about = Swaps high tide, for more healing, with low tide, for more damage.
signature-pyre = Pyre
signature-pyre-about = A ring of fire follows you.
signature-rime = Rime
signature-rime-about = A ring of frost follows you, and freezes what stays in it.
signature-verdict = Verdict
signature-verdict-about = All near you are judged, and take more damage.
signature-tempest = Tempest
signature-tempest-about = Lightning leaps from you each second.
signature-volley = Volley
signature-volley-about = A ring of bolts flies from you each second.
signature-quake = Quake
signature-quake-about = The ground shakes, and throws monsters back.
signature-legion = Legion
signature-legion-about = Warriors rise to fight beside you.
signature-bulwark = Bulwark
signature-bulwark-about = A shield takes the next blows.
signature-gale = Gale
signature-gale-about = You run much faster.
signature-leech = Leech
signature-leech-about = Each kill heals you.

## Arenas

arena-ashen_heath = Ashen Heath
arena-ashen_heath-about = Open ground, burnt long ago, with little to hide behind.
arena-drowned_cloister = Drowned Cloister
arena-drowned_cloister-about = A forest of pillars in still water.
arena-pale_summit = Pale Summit
arena-pale_summit-about = Snow and thin air, where the sturdiest monsters wait.

## Landmarks

landmark-broken_mill = Broken Mill
landmark-broken_mill-about = Its sails still turn on windless nights.
landmark-gallows_oak = Gallows Oak
landmark-gallows_oak-about = The one tree that the fire would not take.
landmark-cairn_of_names = Cairn of Names
landmark-cairn_of_names-about = A stone for each who stayed to fight.
landmark-sunken_bell = Sunken Bell
landmark-sunken_bell-about = It rang once, on the night of the flood.
landmark-dry_font = Dry Font
landmark-dry_font-about = The only dry thing in the cloister.
landmark-blind_saint = Blind Saint
landmark-blind_saint-about = She covered her eyes when the water came.
landmark-frozen_gate = Frozen Gate
landmark-frozen_gate-about = It was shut from the far side.
landmark-star_dial = Star Dial
landmark-star_dial-about = It counts the hours to a dawn that is late.
landmark-giant_ribs = Giant's Ribs
landmark-giant_ribs-about = Even a colossus had something to fear.

## Everything else that is gained, or that deals damage

other-elementalist = Elementalist
other-elementalist-about = A staff, mana and six schools of spells.
other-staff = Staff
other-staff-about = It costs no mana, and carries every school that you open.
other-ailments = Ailments
other-ailments-about = Burn, decay and overloads.
other-relic = Relic
other-relic-about = It casts a spell by itself. You hold one at a time.
other-party = Link and Bombs
other-party-about = The Arcane Link between you and your teammates, and the party's Bombs.
other-transcendence = Transcendence
other-transcendence-about = With nothing left to learn, each level adds damage.
other-revive = Rise Again
other-revive-about = Get up where you fell. Once a run.
other-dust = Arcane Dust
other-dust-about = It buys a new hand at a level-up.
other-curse = Curse
other-curse-about = Monsters are sturdier, and give more XP.
other-chest = Chest
other-chest-about = It holds an item or a relic.
other-inscription = Inscription
other-inscription-about = Touch them all to wake the Runic Resonance.
other-apple = Apple
other-apple-about = It heals a hero, or mends a building.
