//! How long a tick's queues must be for the worst that a world's content allows.

use crate::content::{Content, Effect, EffectId, Ray, Shape};
use crate::setup::Setup;
use crate::shaders::constants::*;
use crate::shaders::rows::WorldConfig;

/// The most entries that one tick can add to each queue. A queue that could overflow would drop
/// whatever came last, which differs from run to run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Queues {
    pub rays: u64,
    pub chains: u64,
    /// Those of rays and their follow-ups, which may each set off a reaction.
    pub first_hits: u64,
    pub hits: u64,
    pub areas: u64,
}

/// The most that one shot makes.
#[derive(Clone, Copy, Default)]
pub(crate) struct ShotLoad {
    pub rays: u64,
    pub chains: u64,
    pub hits: u64,
}

impl ShotLoad {
    pub fn of(content: &Content, ray: &Ray) -> Self {
        let struck = u64::from(ray.pellets * ray.targets);
        let leaps: u32 = ray.follow_ups.iter().map(|follow_up| content.leaps(Some(follow_up.chain))).sum();
        Self {
            rays: ray.pellets.into(),
            chains: struck * ray.follow_ups.len() as u64,
            hits: struck * u64::from(1 + leaps),
        }
    }

    fn heaviest<'a>(content: &Content, rays: impl Iterator<Item = &'a Ray>) -> Self {
        rays.map(|ray| Self::of(content, ray)).fold(Self::default(), |a, b| Self {
            rays: a.rays.max(b.rays),
            chains: a.chains.max(b.chains),
            hits: a.hits.max(b.hits),
        })
    }
}

impl Queues {
    pub fn of(setup: &Setup, config: &WorldConfig) -> Self {
        let content = &setup.content;
        let effects = || content.effects.iter();
        let emitted = || setup.emitters.iter().filter_map(|emitter| content.effect(emitter.weapon?).ray());
        let hero = ShotLoad::heaviest(content, effects().filter_map(Effect::ray));
        let emitter = ShotLoad::heaviest(content, emitted());
        // Any ray may be built into a structure, where it strikes one body.
        let narrowed: Vec<Ray> =
            effects().filter_map(Effect::ray).map(|ray| Ray { pellets: 1, targets: 1, ..ray.clone() }).collect();
        let (structure, structures) = (ShotLoad::heaviest(content, narrowed.iter()), u64::from(setup.structures));
        let total = |part: fn(ShotLoad) -> u64| {
            part(hero) * u64::from(MAX_HEROES * MAX_WEAPONS)
                + part(emitter) * u64::from(config.emitter_shot_limit)
                + part(structure) * structures
        };

        let echoing_structures = if narrowed.iter().any(|ray| ray.echo.is_some()) { structures } else { 0 };
        let echoes =
            emitted().filter(|ray| ray.echo.is_some()).count() as u64 + u64::from(MAX_HEROES) + echoing_structures;
        let echo_leaps =
            effects().map(|effect| if let Shape::Pulse { then } = effect.shape { content.leaps(then) } else { 0 });
        let first_hits = total(|load| load.hits) + echoes * u64::from(echo_leaps.max().unwrap_or(0));
        let slots = u64::from(config.slot_count);
        let reactions = first_hits.min(slots);
        let reaction_leaps = effects().flat_map(Effect::reactions).map(|id| content.leaps(Some(id))).max().unwrap_or(0);
        let [casts, minions, missiles] = [setup.casts, config.minion_count, config.missile_count].map(u64::from);
        let longest_chain = (0..content.effects.len() as u16).map(|id| content.leaps(Some(EffectId(id)))).max();
        let missile_hits = effects().filter_map(Effect::missile).map(|it| it.targets + content.leaps(it.then)).max();
        let cast_hits =
            casts * u64::from(longest_chain.unwrap_or(0)) + minions + missiles * u64::from(missile_hits.unwrap_or(0));
        let (arrows, blows) = (u64::from(config.arrow_count), if setup.teams { slots } else { 0 });
        let hits = first_hits + reactions * u64::from(reaction_leaps) + cast_hits + arrows + blows;
        let slams = content.kinds.iter().any(|kind| kind.slam_radius().is_some());
        let overloading = content.ailments.iter().filter(|it| it.by_seat.iter().any(|own| own.overload.is_some()));
        let onsets = usize::from(!content.ailments.is_empty());
        let ailment_pulses = slots * (onsets + overloading.count()) as u64;
        let erupts = |effect: &Effect| {
            effect.burn.is_some_and(|dose| content.statuses[usize::from(dose.status.0)].trigger.is_some())
        };
        let only_rays_erupt = effects().all(|effect| !erupts(effect) || effect.ray().is_some());
        let spreads = content.statuses.iter().any(|status| status.on_death.is_some());
        let splashes = if only_rays_erupt && !spreads { reactions + minions } else { slots };
        Self {
            rays: total(|load| load.rays),
            chains: total(|load| load.chains) + echoes + reactions,
            first_hits,
            hits,
            areas: slots
                + splashes
                + reactions
                + echoes
                + 2 * structures
                + u64::from(config.zone_count + MAX_SHOTS)
                + ailment_pulses
                + casts
                + if slams { blows } else { 0 }
                + if effects().filter_map(Effect::arrow).any(|it| it.then.is_some()) { arrows } else { 0 }
                + minions
                + if effects().filter_map(Effect::missile).any(|it| it.then.is_some()) { missiles } else { 0 },
        }
    }
}
