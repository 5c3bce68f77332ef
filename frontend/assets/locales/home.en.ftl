## The horde's home

name-horde = Horde
about-horde = Outlast the horde, and come back stronger
home-start = Start run
home-start_about = Enter the arena with the Signature and the upgrades that you have now.
home-coop_about = Up to four play together. Each brings their own upgrades, and keeps their own rewards.
home-arenas = Arenas
home-arenas_about = Choose where the next run is played, and on what terms.
home-arenas_keys = { $map } opens this, R switches Rupture, and Delete clears the modifiers.
home-bots = { $count ->
    [one] + 1 bot
   *[other] + { $count } bots
}
home-hosts_arena = The host chooses the arena in the lobby.
home-signatures = Signatures
home-signatures_about = Kills fill your Signature's meter, and it then goes off by itself. Each use adds to its mastery.
home-shop = Shop
home-shop_about = Coins buy upgrades that count in every run. A sale gives the whole price back.
home-talents = Talents
home-talents_about = Essence opens schools, ultimates, and the paths that spells can take.
home-ascension = Ascension
home-ascension_about = Cores and Essence raise all your damage, for good.
home-missions = Missions
home-missions_about = The goals of the day and the week, and each arena's contracts.
home-achievements = Achievements
home-achievements_about = Every mode has some. Most unlock a weapon, a Signature or a Mystic Card. You can have one card equipped.
home-history = History
home-history_about = Each week's longest run, ranked among the others.
home-history_key = C opens this.
home-bestiary = Bestiary
home-bestiary_about = Every monster that you have seen fall, with its figures.
home-collection = Collection
home-collection_about = All the spells, weapons, items and sites that you have used.
home-archive = Archive
home-archive_about = Each arena's story, your record there, and the landmarks that you have found.
home-guide_about = The run, the Elementalist, his schools, and what lasts between runs.
home-start_here = New? Start here
home-can_buy = Ready to buy
home-no_runs = No runs yet
home-longest = Longest: { $time }
wealth-coins = { $amount } { $count ->
        [one] coin
       *[other] coins
    }
wealth-essence = { $amount } Essence
wealth-cores = { $amount } { $count ->
        [one] Core
       *[other] Cores
    }
denial-lacks = You are { $more } short.
denial-needs = It needs { $name } first.
denial-needed_by = { $name } rests on this level. Sell that first.
denial-complete = You have all of it.
denial-not_owned = You have no level of it yet.
denial-locked = It is locked.

## Who she plays

hero-title = Your hero
hero-warden = Warden
hero-warden_about = A gun, elements and cards.
hero-elementalist_about = A staff and spells, which also heal, shield and hasten buildings.
hero-talents = Elementalist's talents
hero-signature = Your Signature
hero-upgrades = Upgrades

## Arenas

venture-arena = Arena
venture-terms = Modifiers
venture-standard = Standard
venture-infinity = Infinity
venture-rupture = Rupture
venture-both = Infinity + Rupture
venture-infinity_about = Survive to { $time }. It pays Cores, and no contracts.
venture-rupture_about = Monsters have { $more } more health, and drop { $more } more coins.
venture-about = Bots share your XP. Density multiplies monsters and contract targets alike.
venture-health = Monster health
venture-contract = Contract { $tier }: { $kills } kills
venture-hard_contract = { $kills } kills at danger { $level }
venture-retired = Every contract is met
venture-farm = Infinity win no. { $nth } pays
venture-no_farm = Every Core here is won
venture-locked = Win in the { $arena } to open it.

## Signatures

dossier-signature_tier = Signature, rank { $tier }
dossier-rank = Rank { $tier }
dossier-mastery = Mastery
dossier-next = { $procs } of { $next } uses to rank { $tier }
dossier-top = { $procs } uses. It is mastered.
dossier-supreme = Supreme
dossier-supreme_of = Supreme { $name }
dossier-supreme_about = It stays active twice as long.
dossier-supreme_doubled = It is twice as strong.
dossier-supreme_locked = It opens at rank { $tier }.
dossier-fills = The meter fills in
dossier-kills = { $kills } kills
dossier-lasts = Active for
dossier-bonus = Strength from its rank
dossier-ascension = Damage from Ascension
dossier-weapon = First weapon

## The shop

shop-arsenal = Arsenal
shop-arsenal_about = Your staff and your darts fire more at once.
shop-projectiles = Projectiles +{ $count }
shop-a_level = { $effect } a level
shop-buy = Buy
shop-sell = Sell
shop-top = Top level
shop-next = With the next level: { $effect }.
shop-refund = Sell one level for { $refund }, all that it cost.
shop-enabled = It counts in your runs. Turn it off to play without it; you keep its levels.
shop-disabled = It is turned off. Turn it on for it to count in your runs.

## Talents and Ascension

talent-owned = Yours
talent-price = Open for { $price }
talent-confirm = Press again to spend { $price }
talent-ultimate = Ultimate: all four picks in this school
talent-rank = Rank { $rank }
talent-path = Once you know the spell, it can come as a level-up card.
talent-legend = Might is left of a spell, and Breadth right. A dot marks what you can afford. Nothing is sold back.
talent-unknown = Unknown combo
ascension-level = Ascension { $level } of { $most }
ascension-damage = { $bonus } damage
ascension-ascend = Ascend
ascension-complete = You have risen as far as there is
ascension-cores = Cores come from the higher contracts, and from Infinity.

## Missions and achievements

goal-kills = Slay { $amount } { $count ->
        [one] monster
       *[other] monsters
    }
goal-minutes = Survive { $amount } min
goal-wins = { $count ->
        [one] Win a run
       *[other] Win { $amount } runs
    }
goal-ultimates = { $count ->
        [one] Cast an ultimate
       *[other] Cast { $amount } ultimates
    }
goal-contracts = Meet contract { $amount } in any arena
goal-evolutions = { $count ->
        [one] Evolve a weapon
       *[other] Find { $amount } evolutions
    }
goal-combos = { $count ->
        [one] Find a combo of two schools
       *[other] Find { $amount } combos
    }
goal-landmarks = { $count ->
        [one] Find a landmark
       *[other] Find { $amount } landmarks
    }
goal-slain = { $count ->
        [one] Slay the { $name }
       *[other] Slay the { $name } { $count } times
    }
goal-waves = { $name }: hold { $count } waves in one run
goal-reactions = { $name }: set off { $count } reactions in one run
goal-danger = { $count ->
        [one] { $name }: win a run
       *[other] { $name }: win at danger { $count }
    }
mission-daily_cull = Daily Cull
mission-weekly_vigil = Weekly Vigil
mission-day = { $goal } today
mission-week = { $goal } this week
mission-paid = Paid
mission-resets = { $days ->
        [one] Starts afresh at midnight
       *[other] Starts afresh in { $days } days
    }
mission-contracts = Contracts
mission-kills = Kills in one run
mission-reward = Reward
mission-danger = Danger { $level }
mission-about = Missions add up over runs, and count kills as at density ×1. Each contract pays once an arena, even in a run that is lost.
feat-first_win = Still Standing
feat-first_ultimate = Unbound
feat-last_contract = Paid in Full
feat-five_minutes = Sea Legs
feat-first_evolution = Something New
feat-first_combo = Two in One
feat-explorer = Explorer
feat-giant_slayer = Giant Slayer
feat-reaper = Reaper
feat-great_reaper = Great Reaper
feat-long_watch = Long Watch
feat-veteran = Veteran
feat-hound_slayer = Embers Out
feat-abbess_slayer = Last Toll
feat-wyrm_slayer = Thaw
feat-every_evolution = Armourer
feat-every_combo = Archmage
feat-every_landmark = Mapmaker
feat-horde_danger_3 = Sure Footed
feat-horde_danger_5 = Tide Turner
feat-night_watch = Night Watch
feat-first_dawn = First Light
feat-chemist = Chemist
feat-past_dawn = Past Dawn
feat-night_danger_3 = Stone Dodger
feat-night_danger_5 = Darkest Hour
feat-wall_keeper = Wall Keeper
feat-siege_breaker = Siege Breaker
feat-stair_keeper = Doorkeeper
feat-stair_master = Top Step
feat-card = Mystic Card: { $name }
feat-weapon = Weapon: { $name }
feat-signature = Signature: { $name }
feat-to_unlock = To unlock it: { $goal }.
feat-gives = Start each run with a { $charm }.
feat-equip = Equip
feat-equipped = Equipped
feat-locked = Locked
mystic-first_win = The Victor
mystic-first_ultimate = The Magus
mystic-last_contract = The Hunter
mystic-explorer = The Wanderer
mystic-great_reaper = The Scythe
mystic-wyrm_slayer = The Scale
mystic-chemist = The Crucible
mystic-siege_breaker = The Tower

## What she has seen

bestiary-unseen = See one fall to learn of it.
bestiary-about = These are their figures in the first wave of the first arena. Health grows with each wave.
bestiary-health = Health
bestiary-damage = Damage
bestiary-speed = Speed
bestiary-wave = First comes in wave
bestiary-slain = Slain
bestiary-husk-about = Stooped and slow. One is nothing, but there is never only one.
bestiary-skitter-about = Low and frail, and the first to reach you.
bestiary-spitter-about = It keeps its distance, and shows its lane before it spits. Step aside.
bestiary-brute-about = Wide, tough and slow to freeze. Do not let it corner you.
bestiary-colossus-about = It comes with each climax, and slams all in its ring. It leaves a chest.
bestiary-ink_wraith-about = It flies over roots and flames, and shoots from afar.
bestiary-charger-about = It shows its lane, then rushes down it and cannot turn. Step aside.
bestiary-bomber-about = It runs up, swells and blows itself apart. Kill it first, or leave its ring.
bestiary-shield_bearer-about = Its shield stops shots from ahead, but not blasts or zones. It turns slowly, so go round.
bestiary-summoner-about = It hangs back, and raises skitters beside you until you hunt it down.
bestiary-cinder_hound-about = It pounces, breathes three lines of fire and rains embers. Wounded, it spins a wildfire.
bestiary-drowned_abbess-about = Her bells toll in widening rings, and her undertow closes on you. Wounded, she calls her choir.
bestiary-winter_wyrm-about = It spits ice, splits the ground in a star and sends avalanches. Wounded, it brings a whiteout.
shelf-spells = Spells
shelf-build = Build
shelf-runes = Runes, relics
shelf-items = Items
shelf-sites = Sites
shelf-unseen = Hold it or use it in a run to learn of it.
shelf-found = { $seen } of { $all } found.
archive-runs = Runs
archive-wins = Wins
archive-farms = Infinity wins
archive-longest = Longest run
archive-kills = Most kills
archive-contract = Contract
archive-landmarks = Landmarks
archive-unplayed = Play a run here to open its record.
archive-unfound = It stands somewhere near the arena's edge.
lore-ashen_heath-about = The farmers burnt their own fields to starve the horde, and learnt that it does not eat. The first Elementalist made his stand here, because there was nothing left to catch fire.
lore-drowned_cloister-about = The sisters opened the sluices sooner than give up their house. The water took the roof and the choir, and left the pillars standing. What drowned that night did not stay down.
lore-pale_summit-about = Every track of the horde, followed backward, leads up this mountain. Those who climbed it to learn why built a gate, a dial and no road home.
history-none = Play a run, and your longest of the week will be here.
history-week = Week of { $day } { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[other] December
    } { $year }
history-facts = { $kills } kills · level { $level }

## How to play the horde

guide-tab_run = The run
guide-tab_hero = The hero
guide-tab_schools = Schools
guide-tab_between = Rewards
guide-survive = Outlast fifteen waves
guide-survive_about = Each lasts a minute, and every fifth has a boss. The last is the arena's own, and must be slain.
guide-gems = Gather gems
guide-gems_about = The slain drop gems of XP. Each level offers three cards. Rare ones give more, and you can banish one.
guide-weapons = Weapons fire by themselves
guide-weapons_about = Your Signature gives the first. At its top level, with the right passive, a weapon can evolve.
guide-sites = Stand in a site to use it
guide-sites_about = The map shows a spring, a forge, a market and more. Each works once, after three seconds inside.
guide-danger = Magenta means move
guide-danger_about = Every shot and hazard shows where it will land before it does. A freeze or a stun cancels a shot.
guide-party = Together
guide-party_about = XP is shared, and an Arcane Link cuts what comes between you. Play goes on while you choose.
guide-staff = The staff is free
guide-staff_about = Aim it and hold to fire. Its hits carry the gift of every school that you have opened.
guide-mana = Spells cost mana
guide-mana_about = Mana comes back by itself. A spell that is not ready says so, and costs nothing.
guide-picks = Four picks a run
guide-picks_about = Each opens a school or ranks one up, and teaches a spell. Some pairs of schools also give a combo.
guide-ultimate = An ultimate takes all four
guide-ultimate_about = Put every pick into one school for its greatest spell. Phoenix is yours already, and the rest are talents.
guide-signature = Your Signature
guide-signature_about = Choose it before the run. Kills fill its meter, and it then goes off by itself.
guide-revive = Rise again, once
guide-revive_about = When you fall, Essence can buy one revive a run. A teammate can help you up for nothing.
guide-contracts = Contracts
guide-contracts_about = Each arena has seven targets for the kills of one run. Each pays once, and the last three need more danger.
guide-coins = Coins
guide-coins_about = You keep those that the merchant does not get. They buy upgrades in the shop, which buys them back in full.
guide-essence = Essence
guide-essence_about = It comes from contracts and the weekly mission, and buys talents: schools, ultimates and paths.
guide-cores = Cores
guide-cores_about = They come from the higher contracts and from Infinity, and pay for Ascension.
guide-arenas = A win opens the next arena
guide-arenas_about = Its monsters are sturdier, and its contracts pay afresh. A win also opens the next level of danger.
guide-kept = Nothing is lost
guide-kept_about = A run pays whether you win it, lose it or leave it.

## A horde run's result

result-won = The horde is outlasted
result-lost = Overrun
result-kills_as_one = { $count } kills count as 1
result-given_up = Run ended
result-level = Level
result-combo = Best combo
result-xp = Career XP
result-damage = Damage by source
result-others = All the rest
result-rewards = Rewards
result-unpaid = A scenario earns nothing, and nor does a run in which the debug keys were used.
result-coins = Coins kept
result-wage = Minutes survived
result-contracts = Contract { $tiers } · { $kills } kills
result-retired = This arena's contracts are retired
result-farm = Infinity win no. { $nth }
result-opened = New arena: { $arena }
result-complete = complete
result-tier = { $name } reaches rank { $tier }
result-longest = Your longest run this week
result-landmarks = { $count ->
        [one] 1 landmark found
       *[other] { $count } landmarks found
    }
result-discoveries = { $count } new in the Bestiary and Collection
result-revive = { $essence } Essence spent on a revive
result-more = and { $count } more
result-home = Spend and upgrade
