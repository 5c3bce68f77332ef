//! A horde run: its arena, each hero's build and signature, and the lists that its rules number.

use super::rules::HordeRules;
use super::{Find, HeroProgress, Horde, Telemetry, Venture};
use crate::battle::Battle;
use crate::rules::{Rules, Stat, names};
use crate::view::{in_metres, metres, seconds};

#[derive(Clone, Debug, PartialEq)]
pub struct GroundView<'a> {
    pub name: &'a str,
    /// What the monsters' health is multiplied by.
    pub health: f32,
    pub landmarks: Vec<(&'a str, [f32; 2])>,
}

/// A monster as it is in the first wave.
#[derive(Clone, Debug, PartialEq)]
pub struct MonsterView<'a> {
    pub name: &'a str,
    pub health: f32,
    pub speed: f32,
    pub damage: f32,
    pub from_wave: u32,
}

/// What a run's views, prizes and gifts number.
#[derive(Clone, Debug, PartialEq)]
pub struct Catalogue<'a> {
    pub arenas: Vec<GroundView<'a>>,
    pub monsters: Vec<MonsterView<'a>>,
    pub weapons: Vec<&'a str>,
    pub weapon_levels: u32,
    /// By weapon. An evolution has one level.
    pub top_levels: Vec<u32>,
    /// By weapon: for an evolution, the weapon that it comes from and the passive that it needs.
    pub evolutions: Vec<Option<(usize, usize)>>,
    /// By signature: the weapon that it starts with.
    pub starters: Vec<usize>,
    pub weapon_slots: usize,
    pub passive_slots: usize,
    pub rune_slots: usize,
    pub passives: Vec<&'a str>,
    pub passive_levels: u32,
    pub runes: Vec<&'a str>,
    pub relics: Vec<&'a str>,
    pub consumables: Vec<&'a str>,
    pub sites: Vec<&'a str>,
    pub signatures: Vec<&'a str>,
    /// The lifetime procs that each tier after the first needs.
    pub mastery: &'a [u32],
    pub supreme_from: u32,
    /// The kills that fill the meter at density 1.
    pub meter_kills: u32,
    /// The seconds that complete Infinity.
    pub infinity: f32,
    /// What Rupture adds to health and coins.
    pub rupture: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SiteView {
    pub kind: usize,
    pub at: [f32; 2],
    pub radius: f32,
    /// How much of the stay has been made, from 0 to 1.
    pub progress: f32,
    /// Its inscriptions are not all touched.
    pub is_sealed: bool,
    pub is_used: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct RunView {
    pub venture: Venture,
    /// The seconds survived, and those that win.
    pub time: f32,
    pub goal: f32,
    pub is_climax: bool,
    /// Its time is up, and a boss still lives.
    pub is_overtime: bool,
    /// Those that have begun.
    pub climaxes: u32,
    pub level: u32,
    /// Toward the next level, from 0 to 1.
    pub xp: f32,
    pub kills: u64,
    pub curses: u32,
    /// `None` with one player.
    pub link_tier: Option<u32>,
    pub sites: Vec<SiteView>,
    /// What lies about to be walked into.
    pub finds: Vec<(Find, [f32; 2])>,
    /// How much of a gem's value makes one point of XP.
    pub gem_parts: u32,
    /// By the arena's landmarks.
    pub found: Vec<bool>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SignatureView {
    pub signature: usize,
    /// From 1.
    pub tier: u32,
    pub is_supreme: bool,
    /// From 0 to 1.
    pub meter: f32,
    /// While it is active, how much of that is left.
    pub active: Option<f32>,
    /// For one that swaps, what it gives now: healing at high tide, and damage at low.
    pub tide: Option<Stat>,
    pub telemetry: Telemetry,
}

#[derive(Clone, Debug, PartialEq)]
pub struct HeroView {
    /// Each with its level, in the order gained.
    pub weapons: Vec<(usize, u32)>,
    pub passives: Vec<(usize, u32)>,
    /// By passive, in half-steps.
    pub charms: Vec<u32>,
    /// Oldest first.
    pub runes: Vec<usize>,
    /// With the seconds until it next casts.
    pub relic: Option<(usize, f32)>,
    /// By consumable: how many the hero holds, and the seconds that one still works for.
    pub consumables: Vec<(u32, f32)>,
    pub dust: u32,
    pub transcendence: u32,
    /// 0 once it has lapsed.
    pub combo: u64,
    pub best_combo: u64,
    pub signature: SignatureView,
    /// The site of a merchant who is still waiting, once the hero could pay for any one item.
    pub market: Option<usize>,
}

#[doc(hidden)]
impl Rules {
    /// `None` outside `horde`.
    pub fn catalogue(&self) -> Option<Catalogue<'_>> {
        let rules = self.own::<HordeRules>()?;
        let arenas = rules.arenas.iter().map(|arena| GroundView {
            name: &arena.name,
            health: arena.health.to_f64() as f32,
            landmarks: arena.landmarks.iter().map(|(name, at)| (name.as_str(), in_metres(*at))).collect(),
        });
        let monsters = self.common.monsters.iter().enumerate().map(|(index, monster)| MonsterView {
            name: &monster.name,
            health: monster.health.to_f64() as f32,
            speed: monster.speed.to_f64() as f32,
            damage: monster.damage.to_f64() as f32,
            from_wave: (rules.spawns.iter().find(|spawn| spawn.monster == index))
                .map_or(if index == rules.climax.boss { rules.climax.every } else { rules.run.waves }, |spawn| {
                    spawn.from_wave
                }),
        });
        Some(Catalogue {
            arenas: arenas.collect(),
            monsters: monsters.collect(),
            weapons: names(&rules.weapons),
            weapon_levels: rules.build.weapon_levels,
            top_levels: (0..rules.weapons.len()).map(|weapon| rules.levels_of(weapon)).collect(),
            evolutions: rules.weapons.iter().map(|weapon| weapon.evolves.map(|way| (way.from, way.with))).collect(),
            starters: rules.signatures.iter().map(|signature| signature.weapon).collect(),
            weapon_slots: rules.build.weapon_slots,
            passive_slots: rules.build.passive_slots,
            rune_slots: rules.build.rune_slots,
            passives: names(&rules.passives),
            passive_levels: rules.build.passive_levels,
            runes: names(&rules.runes),
            relics: names(&rules.relics),
            consumables: names(&rules.consumables),
            sites: names(&rules.sites.kinds),
            signatures: names(&rules.signatures),
            mastery: &rules.meter.mastery,
            supreme_from: rules.meter.supreme_from,
            meter_kills: rules.meter.kills,
            infinity: seconds(rules.run.infinity_waves * rules.run.wave_lasts),
            rupture: rules.run.rupture.to_f64() as f32,
        })
    }
}

fn signature_view(rules: &HordeRules, battle: &Battle, progress: &HeroProgress, telemetry: Telemetry) -> SignatureView {
    let meter = &progress.meter;
    let left = meter.active_until.saturating_sub(battle.tick());
    SignatureView {
        signature: meter.signature,
        tier: meter.tier,
        is_supreme: rules.is_supreme(meter.tier),
        meter: meter.kills as f32 / (rules.meter.kills * battle.crowd_scale()) as f32,
        active: (left > 0).then(|| left as f32 / rules.active_for(meter.signature, meter.tier) as f32),
        tide: meter.tide(rules).map(|tide| tide.0),
        telemetry,
    }
}

impl Horde {
    pub fn hazard_radius(&self) -> f32 {
        metres(self.rules.climax.hazard.radius)
    }

    pub fn view(&self, battle: &Battle) -> RunView {
        let (rules, state) = (&*self.rules, &self.state);
        let (level, (gained, needed)) = (self.level(), self.level_progress());
        let sites = state.sites.iter().enumerate().map(|(kind, site)| SiteView {
            kind,
            at: in_metres(site.at),
            radius: metres(rules.sites.radius),
            progress: site.stayed as f32 / rules.sites.stay as f32,
            is_sealed: self.is_sealed(&battle.common.arena, kind),
            is_used: site.is_used,
        });
        RunView {
            venture: state.venture,
            time: seconds(state.time),
            goal: seconds(self.waves() * rules.run.wave_lasts),
            is_climax: self.is_climax(&battle.common),
            is_overtime: self.is_overtime(&battle.common),
            climaxes: battle.wave() / rules.climax.every,
            level,
            xp: gained as f32 / needed as f32,
            kills: state.slain.iter().sum(),
            curses: state.curses,
            link_tier: (battle.common.party.heroes.len() > 1).then(|| self.link_tier()),
            sites: sites.collect(),
            finds: state.finds.iter().map(|&(find, at)| (find, in_metres(at))).collect(),
            gem_parts: self.gem_parts(&battle.common),
            found: (0..self.ground().landmarks.len()).map(|landmark| state.found.contains(&landmark)).collect(),
        }
    }

    pub fn hero(&self, battle: &Battle, seat: usize) -> Option<HeroView> {
        let (rules, progress, tick) = (&*self.rules, self.state.heroes.get(seat)?, battle.tick());
        let build = &progress.build;
        Some(HeroView {
            weapons: build.weapons.iter().map(|held| (held.weapon, held.level)).collect(),
            passives: build.passives.clone(),
            charms: build.charms.clone(),
            runes: build.runes.clone(),
            relic: build.relic.map(|relic| (relic.relic, seconds(relic.ready.saturating_sub(tick)))),
            consumables: (build.consumables.iter())
                .map(|held| (held.count, seconds(held.works_until.saturating_sub(tick))))
                .collect(),
            dust: build.dust,
            transcendence: build.transcendence,
            combo: if tick < progress.combo_until { progress.combo } else { 0 },
            best_combo: progress.best_combo,
            market: self.affordable_market(&battle.common, seat),
            signature: signature_view(rules, battle, progress, self.telemetry(&battle.common, seat)),
        })
    }
}
