//! The fort, what is built round it, the wrecks and the raids.

use super::rules::{Arm, Difficulty, Hazard, Omen, SCRAP, Stage};
use super::{Building, Chore, Part, Siege, WALLS};
use crate::battle::{Battle, Phase};
use crate::command::Refusal;
use crate::heroes::elementalist::Buffs;
use crate::view::{in_metres, metres, place, points, seconds};

/// Something that can be harmed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PartView {
    /// The middle of it.
    pub at: [f32; 2],
    pub health: f32,
    /// 0 for what cannot be harmed.
    pub greatest_health: f32,
    /// From an Elementalist's spells.
    pub shield: f32,
    pub armour: f32,
    pub is_hastened: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct WallView {
    pub part: PartView,
    /// The centres of its plots.
    pub plots: Vec<[f32; 2]>,
    pub braces: u32,
    /// What they still hold.
    pub buffer: f32,
}

/// A structure at one tier.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct StageView<'a> {
    pub name: &'a str,
    /// At this difficulty.
    pub price: u32,
    pub light: f32,
    /// How far it shoots, bursts or slows from its plot, as things stand.
    pub reach: f32,
    /// It turns to its target.
    pub is_turret: bool,
    pub lobs: bool,
    pub charges: u32,
    pub fuel: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BuildingView<'a> {
    /// In the world's reports.
    pub place: u32,
    pub design: usize,
    pub tier: usize,
    pub stage: StageView<'a>,
    pub part: PartView,
    pub charges: u32,
    /// It got no fuel at dusk.
    pub is_off: bool,
    /// The seconds until it can attack.
    pub idle_for: f32,
    pub refund: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WreckView {
    pub at: [f32; 2],
    pub scrap: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ChoreView {
    /// With how far the hero has got, from 0 to 1.
    Salvage(WreckView, f32),
    /// `at` is the plot that the hero works at.
    Repair(PartView),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CrewView {
    pub carried: f32,
    pub most_carried: f32,
    pub is_working: bool,
    /// What the hero would work at from where it stands.
    pub chore: Option<ChoreView>,
    /// The price of bracing the wall beside the hero, or why it cannot be braced.
    pub brace: Result<u32, Refusal>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct RaidView<'a> {
    /// Within its night, and how many that has.
    pub wave: u32,
    pub waves: u32,
    pub template: &'a str,
    pub raiders: u32,
    pub has_boss: bool,
    pub hazard: Option<Hazard>,
    /// Clockwise from the north.
    pub edges: Vec<usize>,
}

/// What the last night came to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MorningView {
    pub kills: u64,
    pub dropped: f32,
    pub lost: u32,
    pub repairs: f32,
    /// The structures that cost more to repair than to rebuild.
    pub skipped: u32,
    /// Of the next night's raiders, for an early clear.
    pub cut: f32,
}

fn scrap(parts: u64) -> f32 {
    (parts as f64 / SCRAP as f64) as f32
}

impl Siege {
    /// In whole scrap.
    pub fn scrap(&self) -> u64 {
        self.state.scrap / SCRAP
    }

    pub fn difficulty(&self) -> Difficulty {
        self.state.difficulty
    }

    /// The one being fought or that this day leads to, and how many there are.
    pub fn night(&self) -> (u32, u32) {
        (self.state.night, self.rules.raids.nights)
    }

    /// Those that have come to a dawn.
    pub fn nights_held(&self, battle: &Battle) -> u32 {
        self.state.night - u32::from(battle.phase() != Phase::Won)
    }

    /// By anyone or anything.
    pub fn kills(&self) -> u64 {
        self.state.kills
    }

    pub fn hazard(&self) -> Option<Hazard> {
        self.state.hazard
    }

    pub fn omens(&self) -> &[Omen] {
        &self.state.omens
    }

    /// From the centre to the map's edge, and to a wall's outer face.
    pub fn extent(&self) -> (f32, f32) {
        (metres(self.rules.fort.half_side), metres(self.rules.fort.walls_out))
    }

    pub fn dusk_lasts(&self) -> f32 {
        seconds(self.rules.day.dusk)
    }

    /// What all that stands will burn at dusk.
    pub fn fuel_due(&self) -> u32 {
        self.state.buildings.iter().map(|building| self.rules.designs[building.design].fuel).sum()
    }

    fn part(&self, part: Part, at: throng_compute::Vec2) -> PartView {
        let (health, most) = self.health_of(part);
        let Buffs { shield, aura } = self.buffs(part);
        PartView {
            at: in_metres(at),
            health: points(health),
            greatest_health: points(most),
            shield: points(shield.amount),
            armour: aura.armour.to_f64() as f32,
            is_hastened: aura.haste > Default::default(),
        }
    }

    pub fn core(&self) -> PartView {
        self.part(Part::Core, Default::default())
    }

    /// Clockwise from the north.
    pub fn walls(&self) -> [WallView; WALLS] {
        std::array::from_fn(|nth| WallView {
            part: self.part(Part::Wall(nth), self.rules.wall_middle(nth)),
            plots: self
                .rules
                .fort_plots()
                .filter(|plot| plot.0 == Part::Wall(nth))
                .map(|plot| in_metres(plot.1))
                .collect(),
            braces: self.state.walls[nth].braces,
            buffer: points(self.state.walls[nth].buffer),
        })
    }

    /// Where one of the places in the world's reports is, and whether it is the core's.
    pub fn plot_of(&self, place: u32) -> Option<([f32; 2], bool)> {
        self.in_place(place, u32::MAX).map(|(part, at)| (in_metres(at), part == Part::Core))
    }

    /// A light's radius in any fog.
    fn fogged(&self, radius: i32) -> f32 {
        metres(radius) * self.under(Omen::Fog, self.rules.events.fog.light).to_f64() as f32
    }

    /// Of the core, and of each warden.
    pub fn own_lights(&self) -> (f32, f32) {
        (self.fogged(self.rules.fort.core_light), self.fogged(self.rules.fort.warden_light))
    }

    /// As it would be on this plot. `None` past the last tier.
    pub fn stage(&self, design: usize, tier: usize, at: [f32; 2]) -> Option<StageView<'_>> {
        let design = self.rules.designs.get(design)?;
        let stage: &Stage = design.tiers.get(tier)?;
        let reach = match stage.arm() {
            Some(Arm::Shot | Arm::Shell) => self.range_at(stage, place(at)),
            Some(Arm::Burst) => stage.radius,
            None => stage.slow_radius,
        };
        Some(StageView {
            name: &stage.name,
            price: self.price(stage.price),
            light: self.fogged(stage.light),
            reach: metres(reach),
            is_turret: stage.aims(),
            lobs: stage.arm() == Some(Arm::Shell),
            charges: stage.charges,
            fuel: design.fuel,
        })
    }

    /// Oldest first.
    pub fn buildings(&self, battle: &Battle) -> Vec<BuildingView<'_>> {
        let view = |(nth, building): (usize, &Building)| {
            Some(BuildingView {
                place: building.place,
                design: building.design,
                tier: building.tier,
                stage: self.stage(building.design, building.tier, in_metres(building.at))?,
                part: self.part(Part::Building(nth), building.at),
                charges: building.charges,
                is_off: building.is_off,
                idle_for: seconds(building.ready.saturating_sub(battle.tick())),
                refund: self.refund(building),
            })
        };
        self.state.buildings.iter().enumerate().filter_map(view).collect()
    }

    pub fn wrecks(&self) -> Vec<WreckView> {
        self.state.wrecks.iter().map(|wreck| WreckView { at: in_metres(wreck.at), scrap: scrap(wreck.scrap) }).collect()
    }

    /// Why the hero could not build this here now.
    pub fn objection(&self, battle: &Battle, seat: usize, design: usize, at: [f32; 2]) -> Option<Refusal> {
        battle
            .common
            .party
            .heroes
            .get(seat)
            .map_or(Some(Refusal::NoSuchSeat), |_| self.check_build(&battle.common, seat, design, place(at)).err())
    }

    /// The centres of the buildings' plots that the hero can work on, nearest first.
    pub fn beside(&self, battle: &Battle, seat: usize) -> Vec<[f32; 2]> {
        let near = battle.common.party.heroes.get(seat).map(|hero| self.within_use(hero.place())).unwrap_or_default();
        near.into_iter().filter(|near| matches!(near.0, Part::Building(_))).map(|near| in_metres(near.1)).collect()
    }

    pub fn crew(&self, battle: &Battle, seat: usize) -> Option<CrewView> {
        let (hero, crew) = (battle.common.party.heroes.get(seat)?, self.state.crew[seat]);
        let chore = self.chore(&battle.common, hero.place()).map(|chore| match chore {
            Chore::Salvage(nth) => {
                ChoreView::Salvage(self.wrecks()[nth], crew.worked as f32 / self.rules.wrecks.time as f32)
            }
            Chore::Repair(part, plot) => ChoreView::Repair(self.part(part, plot)),
        });
        Some(CrewView {
            carried: scrap(crew.carried),
            most_carried: self.rules.wrecks.carry as f32,
            is_working: crew.is_working,
            brace: self.check_brace(&battle.common, seat).map(|(_, price)| price),
            chore,
        })
    }

    /// The wave being fought, or else the next one of this night.
    pub fn raid_view(&self, battle: &Battle) -> Option<RaidView<'_>> {
        let has_one =
            !(self.is_night_spent(&battle.common) || battle.phase() == Phase::Skirmish || battle.phase().is_final());
        let raid = has_one.then(|| self.raid(&battle.common, battle.waves_held() + 1))?;
        Some(RaidView {
            wave: raid.wave,
            waves: self.rules.raids.templates.len() as u32,
            template: &self.rules.raids.templates[raid.wave as usize - 1].name,
            raiders: raid.raiders,
            has_boss: raid.has_boss,
            hazard: if battle.phase() == Phase::Wave { self.state.hazard } else { raid.hazard },
            edges: raid.edges,
        })
    }

    pub fn morning(&self) -> Option<MorningView> {
        self.state.morning.map(|morning| MorningView {
            kills: morning.kills,
            dropped: scrap(morning.dropped),
            lost: morning.lost,
            repairs: scrap(morning.repairs),
            skipped: morning.skipped,
            cut: self.state.cut.to_f64() as f32,
        })
    }
}
