//! The fort and its buildings, as the world's effects and structures.

use super::rules::{Arm, Hazard, Stage};
use super::{Building, Part, Siege};
use crate::battle::Common;
use crate::exact::{Decimal, Exact};
use crate::rules::Density;
use throng_compute::units::{FineLength, GRAVITY, Health, Length, METRE, POINT, WHOLE};
use throng_compute::{Arrow, Bulk, Chain, Chance, Content, Effect, EffectId, FollowUp, Ray, Shape, Structure, Weapon};

/// What the structures' damage is tallied under, by [`Arm`]. They follow the wardens' labels.
pub(crate) const LABELS: [&str; 3] = ["turret", "trap", "mortar"];
/// Raiders go a metre out of their way for each so much health that they need not break.
const HEALTH_A_METRE: Health = 25 * POINT;
/// In a dense siege a turret's shot leaps on to raiders this near.
const LEAP: Length = 3 * METRE;
/// Under the Earth's own, a shell would be out of the picture for most of its flight.
const SHELL_GRAVITY: FineLength = 3 * GRAVITY;
/// Each tier has what follows its weapon, that weapon and an aura, in that order, whether it uses them or not.
const ROWS_A_TIER: usize = 3;

fn bulk(health: Health) -> Bulk {
    Bulk { detour: (health / HEALTH_A_METRE).min(200) as Length * METRE, ..Bulk::default() }
}

fn rows(stage: &Stage, density: &Density, first_label: u8, then: EffectId) -> [Effect; ROWS_A_TIER] {
    let label = first_label + stage.arm().map_or(0, |arm| arm as u8);
    let blow = Effect { label, damage: stage.damage, ..Effect::default() };
    let leaps = (density.pierce - 1).min(throng_compute::limits::MAX_LEAPS);
    let follow_ups = (leaps > 0).then_some(FollowUp { chain: then, chance: Chance::ALWAYS }).into_iter().collect();
    let chain = Effect {
        shape: Shape::Chain(Chain { targets: leaps.max(1), ..Chain::default() }),
        reach: LEAP,
        ..blow.clone()
    };
    let burst = Effect { reach: stage.radius, is_grounded: true, ..blow.clone() };
    let [follows, weapon] = match stage.arm() {
        Some(Arm::Shot) => [chain, Effect { shape: Shape::Ray(Ray { follow_ups, ..Ray::default() }), ..blow }],
        Some(Arm::Shell) => {
            let speed = stage.shell_speed.exact().speed().max(1);
            let shell = Arrow { speed, gravity: SHELL_GRAVITY, radius: METRE / 4, lobs: true, then: Some(then) };
            [burst.clone(), Effect { shape: Shape::Arrow(shell), damage: 0, reach: 0, ..burst }]
        }
        _ => [chain, burst],
    };
    let slow = Shape::Zone { duration: 1, slow: (stage.slow.exact() * WHOLE).round() };
    [follows, weapon, Effect { shape: slow, reach: stage.slow_radius, label, is_grounded: true, ..Effect::default() }]
}

impl Siege {
    pub(super) fn first_label(common: &Common) -> usize {
        crate::content::weapons::LABELS.len() + common.rules.reactions.len()
    }

    pub(super) fn add_structure_effects(&self, common: &Common, content: &mut Content) {
        for stage in self.rules.designs.iter().flat_map(|design| &design.tiers) {
            let then = EffectId(content.effects.len() as u16);
            content.effects.extend(rows(stage, &common.density, Self::first_label(common) as u8, then));
        }
    }

    /// How far one of this tier would reach from this plot, with the beacons and any interference.
    pub(crate) fn range_at(&self, stage: &Stage, plot: throng_compute::Vec2) -> Length {
        if !stage.aims() {
            return stage.range;
        }
        let lit = self
            .state
            .buildings
            .iter()
            .filter(|beacon| !beacon.is_off)
            .map(|beacon| (beacon.at, beacon.stage(&self.rules)));
        let bonuses =
            lit.filter(|(at, beacon)| beacon.range_bonus > Decimal::ZERO && (*at - plot).is_within(beacon.light));
        let bonus = bonuses.map(|(_, beacon)| beacon.range_bonus).max().unwrap_or_default();
        (Exact::from(stage.range as u32) * (Decimal::ONE + bonus - self.suffering(Hazard::Interference))).round()
            as Length
    }

    fn structure(&self, building: &Building, density: &Density) -> Structure {
        let (design, stage) = (&self.rules.designs[building.design], building.stage(&self.rules));
        let tiers_before: usize = self.rules.designs[..building.design].iter().map(|design| design.tiers.len()).sum();
        let row = |nth: usize| EffectId(((tiers_before + building.tier) * ROWS_A_TIER + nth) as u16);
        // A weapon that counts its charges must leave its reports time to arrive.
        let hastened = (Decimal::ONE + building.buffs.aura.haste).exact() * density.leaps;
        let haste = if stage.charges > 0 { Exact::ONE } else { hastened };
        let weapon = stage.arm().filter(|_| !building.is_off).map(|_| {
            Weapon::new(row(1), self.range_at(stage, building.at), (Exact::from(stage.every) / haste).ceiling())
        });
        Structure {
            at: building.at,
            weapon,
            aura: (stage.slow > Decimal::ZERO && !building.is_off).then(|| row(2)),
            bulk: (stage.health > 0).then(|| Bulk { is_prey: design.is_hunted, ..bulk(stage.health) }),
        }
    }

    pub(super) fn all_structures(&self, density: &Density) -> Vec<Option<Structure>> {
        let fort = self.rules.fort_plots().map(|(part, at)| {
            let bulk =
                if part == Part::Core { Bulk { is_goal: true, ..Bulk::default() } } else { bulk(self.rules.fort.wall) };
            (part == Part::Core || self.health_of(part).0 > 0).then(|| Structure {
                at,
                bulk: Some(bulk),
                ..Structure::default()
            })
        });
        let mut places: Vec<_> = fort.collect();
        places.resize(self.places().end as usize, None);
        for building in &self.state.buildings {
            places[building.place as usize] = Some(self.structure(building, density));
        }
        places
    }
}
