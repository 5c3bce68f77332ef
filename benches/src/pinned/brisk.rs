//! A stair, a siege and a horde run that show most of their rules in half a minute.

use throng_compute::units::{SECOND, Ticks};
use throng_core::replay::Opening;
use throng_core::view::place;
use throng_core::{Battle, Bot, Command, GameOptions, Play, Rules};

const STAIR: &str = "
tower = { gold = 330, corners = [[0, 7], [3, 7], [3, 4]] }
bot.party = ['wizard', 'fighter', 'cleric']
waves.1 = [{ beast = 'ember', count = 3, gap = 0.5 }, { beast = 'wisp', count = 3, gap = 0.2 }]
waves.2 = [{ beast = 'glimmer', count = 2, gap = 0.5 }, { beast = 'ember', count = 3, gap = 0.7 }]";

const SIEGE: &str = "
fort = { half_side = 22, wall = 15, core = 5000, scrap = 400, rise_after = 2 }
day = { lasts = 6, dusk = 0.2 }
wrecks = { more_a_warden = 0, nearest = 12, furthest = 14, time = 0.2 }
raids = { first = 2, a_night = 1, a_wave = 1, comes_over = 1, longest = 3, lull = 0.2, two_edges_from = 1 }
raiders = { spitter.from_night = 1, sapper.from_night = 1, ink_wraith.from_night = 1 }
hazards = { from_night = 1, cap = 1, corrosion.chance = 0.3, interference.chance = 0.3, tremor.chance = 0.26 }
structures = { beacon.health = 10, turret = { range = 6, tiers.heavy.range = 8 } }
bots = { think_every = 0.2, aim_time = 0.2 }";

const HORDE: &str = "
run = { half_side = 24, waves = 8, wave_lasts = 4, a_second = 3, distance = 12, xp_a_level = 1 }
hero.health = 2000
monsters.colossus.health = 300
climax = { every = 3, hazard.every = 2 }
elites.chance = 0.2
elementalist = { mana = 400, mana_a_second = 60, picks = [1, 2, 3, 4] }
sites = { stay = 0.2, nearest = 6, furthest = 14 }
meter.kills = 10
link.every = 0.5
arenas.ashen_heath = { pillars = 2, landmarks = { broken_mill = [9, 20], gallows_oak = [-20, 9], cairn_of_names = [8, -20] } }
arenas.drowned_cloister.landmarks = { sunken_bell = [0, 20], dry_font = [-20, 0], blind_saint = [20, 0] }
arenas.pale_summit.landmarks = { frozen_gate = [0, 20], star_dial = [-20, 0], giant_ribs = [20, 0] }";

pub fn horde_rules() -> Rules {
    Rules::horde().with_changes("a brisk horde run", HORDE).expect("they are valid")
}

pub fn siege_rules() -> Rules {
    Rules::siege().with_changes("a brisk siege", SIEGE).expect("they are valid")
}

pub struct Brisk {
    pub opening: Opening,
    /// Long enough to reach its third wave or its second night.
    pub ticks: Ticks,
    /// By tick, what the first seat does that its bot never would.
    pub extra: fn(Ticks) -> Option<Command>,
}

impl Brisk {
    pub fn stair() -> Self {
        let rules = Rules::stair().with_changes("a brisk stair", STAIR).expect("they are valid");
        let extra = |tick| match tick {
            0 => Some(Command::Build { design: 1, at: place([-13.0, -4.0]) }),
            300 => Some(Command::Sell { at: place([-13.0, -4.0]) }),
            _ => None,
        };
        Self { opening: Opening::new(&rules, &GameOptions::default()), ticks: 20 * SECOND, extra }
    }

    pub fn siege() -> Self {
        let extra = |tick| match tick {
            1 => Some(Command::Build { design: 3, at: place([13.0, 13.0]) }),
            2 => Some(Command::Build { design: 0, at: place([5.0, 5.0]) }),
            3 => Some(Command::Sell { at: place([5.0, 5.0]) }),
            4 => Some(Command::Build { design: 0, at: place([5.0, 7.0]) }),
            5 => Some(Command::Upgrade { at: place([5.0, 7.0]) }),
            6 => Some(Command::Build { design: 2, at: place([1.0, 13.0]) }),
            _ => None,
        };
        let options = GameOptions { wardens: 2, ..GameOptions::default() };
        Self { opening: Opening::new(&siege_rules(), &options), ticks: 35 * SECOND, extra }
    }

    /// The seed gives its bots Shadow, Fire, Nature and Ice.
    pub fn horde() -> Self {
        let options = GameOptions { seed: 5, wardens: 4, ..GameOptions::default() };
        Self { opening: Opening::new(&horde_rules(), &options), ticks: 25 * SECOND, extra: |_| None }
    }

    /// The next tick's commands.
    pub fn plays(&self, battle: &Battle, bots: &mut [Bot]) -> Vec<Play> {
        let extra = (self.extra)(battle.tick()).map(|command| Play { seat: 0, command });
        extra.into_iter().chain(bots.iter_mut().flat_map(|bot| bot.play(battle))).collect()
    }
}
