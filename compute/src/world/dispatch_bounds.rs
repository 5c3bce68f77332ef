//! What the CPU can be sure of about a tick without asking the GPU. These are upper bounds: they
//! size dispatches and skip idle stages, and never change a result.

use super::layout::LEAST_SECTOR_SHIFT;
use super::placed_structures::PlacedStructures;
use super::snapshot::cast_state::CastState;
use crate::content::{AttackStyle, Content, Effect, Kind, Shape, Status};
use crate::math::bits::coarse_radius;
use crate::orders::Orders;
use crate::setup::Setup;
use crate::units::{Length, Ticks};

/// Room for rounding in a ray's direction.
const OVERHANG_SLACK: Length = 64;

#[derive(Clone, Debug, Default)]
pub(crate) struct DispatchBounds {
    /// A bit for each kind that may be in the world.
    kinds: u64,
    /// The most bodies that one can become, itself included.
    pub family: u32,
    pub largest_radius: u32,
    /// The furthest from its axis that a ray can meet a body.
    pub overhang: Length,
    /// The furthest beyond its own radius that a ray can meet a body.
    pub protrusion: Length,
    pub tallest: Length,
    /// Some kind backs away from a near quarry.
    pub has_retreating_kinds: bool,
    pub has_special_kinds: bool,
    /// No place from this one on has held a minion.
    pub minion_bound: u32,
    /// Of those that can come without an order.
    widest_area: Length,
    widest_slam: Length,
    // Once true, each of these stays so, since what it made may still be in the world.
    pub has_projectiles: bool,
    pub has_arrows: bool,
    pub has_armies: bool,
    pub has_zones: bool,
    pub has_triggers: bool,
    pub has_pickups: bool,
    pub has_fired: bool,
    /// Until then a world that [may ail](Setup::ails) does no more than one that may not.
    pub ails: bool,
    has_echoes: bool,

    /// The first tick on which no hero's or structure's echo can fall.
    echoes_end: Ticks,
    /// The number of cell entries in the last report taken.
    pub entry_count: u32,
}

fn widest_area<'a>(effects: impl Iterator<Item = &'a Effect>) -> Length {
    effects.filter(|effect| effect.is_area()).map(|effect| effect.reach).max().unwrap_or(0)
}

impl DispatchBounds {
    pub fn new(setup: &Setup) -> Self {
        let mut bounds = Self {
            has_fired: setup.emitter_shot_limit() > 0,
            has_pickups: !setup.pickups.is_empty(),
            ..Self::default()
        };
        bounds.include_content(&setup.content);
        bounds
    }

    /// For a restored world, in which almost anything may be under way.
    pub fn for_restored(setup: &Setup, cast_state: &CastState, slot_count: u32) -> Self {
        let mut bounds = Self {
            kinds: u64::MAX,
            has_projectiles: true,
            has_arrows: true,
            has_zones: true,
            has_triggers: true,
            has_pickups: true,
            has_fired: true,
            ails: !(cast_state.ailment_states.is_empty() && cast_state.ailment_stacks.is_empty()),
            minion_bound: cast_state.minion_bound(setup),
            has_echoes: true,
            echoes_end: Ticks::MAX,
            entry_count: slot_count,
            ..Self::default()
        };
        bounds.include_content(&setup.content);
        bounds
    }

    pub fn include_content(&mut self, content: &Content) {
        let known = self.kinds;
        let families =
            (0..content.kinds.len()).filter(|kind| known >> kind & 1 == 1).filter_map(|kind| content.family(kind));
        let mut kinds: Vec<&Kind> = Vec::new();
        for family in families {
            self.family = self.family.max(family.len() as u32);
            kinds.extend(family.iter().map(|&kind| &content.kinds[kind]));
        }
        self.largest_radius = kinds.iter().map(|kind| coarse_radius(kind.radius)).max().unwrap_or(0);
        self.overhang = kinds.iter().map(|kind| kind.overhang()).max().unwrap_or(0) + OVERHANG_SLACK;
        self.protrusion =
            kinds.iter().map(|kind| kind.overhang() - kind.radius).max().unwrap_or(0) + 2 * OVERHANG_SLACK;
        self.has_retreating_kinds = kinds.iter().filter_map(|kind| kind.attack).any(|attack| attack.nearest > 0);
        self.has_special_kinds = kinds.iter().any(|kind| kind.is_special());
        let styles = kinds.iter().filter_map(|kind| kind.attack).map(|attack| attack.style);
        self.has_projectiles |= styles.clone().any(|style| matches!(style, AttackStyle::Projectile { .. }));
        self.has_arrows |= styles.into_iter().any(|style| matches!(style, AttackStyle::Arrow { .. }));
        self.tallest = kinds.iter().map(|kind| kind.height).max().unwrap_or(0);
        self.widest_slam = kinds.iter().filter_map(|kind| kind.slam_radius()).max().unwrap_or(0);

        let effects = || content.effects.iter();
        let echoes = effects().filter_map(|effect| Some(effect.ray()?.echo?.pulse));
        let triggers = || content.statuses.iter().flat_map(Status::pulses).chain(content.ailment_pulses());
        let unordered = effects()
            .flat_map(Effect::reactions)
            .chain(echoes)
            .chain(triggers())
            .chain(content.blasts())
            .map(|id| content.effect(id));
        let zones = effects().filter(|effect| matches!(effect.shape, Shape::Zone { .. }));
        self.widest_area = widest_area(unordered.chain(zones));
        self.has_zones |= effects().any(|effect| matches!(effect.shape, Shape::Zone { .. }));
        self.ails |= content.ails();
        self.has_pickups |= !content.drops.is_empty();
        self.has_triggers |= triggers().next().is_some();
        self.has_echoes |= effects().any(|effect| effect.ray().is_some_and(|ray| ray.echo.is_some()));
    }

    pub fn include_orders(&mut self, content: &Content, tick: Ticks, orders: &Orders) {
        let kinds = orders.spawns.iter().fold(self.kinds, |kinds, spawn| kinds | 1 << spawn.kind);
        if kinds != self.kinds {
            self.kinds = kinds;
            self.include_content(content);
        }
        self.has_fired |= !(orders.shots.is_empty() && orders.casts.is_empty() && orders.summons.is_empty());
        self.minion_bound = orders.summons.iter().map(|summons| summons.place + 1).fold(self.minion_bound, u32::max);
        for structure in orders.builds.iter().filter_map(|build| build.structure) {
            self.has_fired |= structure.weapon.is_some() || structure.aura.is_some();
            if structure.weapon.is_some() {
                self.echoes_end = Ticks::MAX;
            }
        }
        for echo in orders.shots.iter().filter_map(|shot| content.effect(shot.effect).ray()?.echo) {
            self.echoes_end = self.echoes_end.max(tick + echo.window + 1);
        }
    }

    /// `is_drawn` if a hero has an arrow waiting.
    pub fn include_armies(&mut self, has_armies: bool, is_drawn: bool, placed: &PlacedStructures) {
        self.has_armies = has_armies;
        self.has_arrows |= is_drawn || placed.has_arrows || (has_armies && self.has_projectiles);
        self.has_fired |= has_armies || is_drawn;
    }

    /// The smallest sectors for which no area that may come in numbers reaches past two.
    pub fn sector_shift(&self, content: &Content, orders: &Orders, placed: &PlacedStructures) -> u32 {
        let ordered = widest_area(orders.shots.iter().map(|shot| content.effect(shot.effect)));
        let widest = self.widest_area.max(ordered).max(placed.widest_pulse).max(if self.has_armies {
            self.widest_slam
        } else {
            0
        });
        LEAST_SECTOR_SHIFT.max((widest as u32).div_ceil(2).next_power_of_two().ilog2())
    }

    pub fn may_echo(&self, tick: Ticks, emitters_fire: bool) -> bool {
        self.has_echoes && (emitters_fire || tick < self.echoes_end)
    }

    /// The most cell entries that there can be, given how many bodies are still to rise.
    pub fn crowd_bound(&self, waiting: u64, slot_count: u32) -> u32 {
        ((u64::from(self.entry_count) + waiting) * u64::from(self.family)).min(slot_count.into()) as u32
    }
}
