//! Content as the rows of the `rules` and `effects` uniforms.

mod ailments;

use super::{
    AttackStyle, Content, DropOdds, DropRule, Effect, EffectId, Gait, Kind, Payload, Pool, Shape, Status, StatusClock,
    StatusId,
};
use crate::shaders::constants::*;
use crate::shaders::rows::{DropRow, EffectRow, KindRow, OddsRow, StatusRow, uniform_array};

pub(super) fn effect_row(id: Option<EffectId>) -> u32 {
    id.map_or(0, EffectId::row)
}

fn status_row(id: Option<StatusId>) -> u32 {
    id.map_or(0, |id| u32::from(id.0) + 1)
}

pub(super) fn flag(is_set: bool, bit: u32) -> u32 {
    u32::from(is_set) * bit
}

impl Kind {
    pub(crate) fn row(&self, clock: &StatusClock) -> KindRow {
        let child = |nth: usize| self.split.map_or(NONE, |split| split.children[nth].into());
        let mut row = KindRow {
            flags: flag(self.is_boss, BOSS) | flag(self.path_speed.is_some(), ON_PATH),
            path_speed: self.path_speed.unwrap_or(0) as u32,
            gait: match self.gait {
                Gait::Walks => GAIT_WALKS,
                Gait::Climbs => GAIT_CLIMBS,
                Gait::Flies => GAIT_FLIES,
            },
            armour: self.guard.armour.into(),
            save: self.guard.save.into(),
            resists: self.guard.resists.into(),
            immune: self.guard.immune.into(),
            stature: self.stature as u32,
            shield: self.shield_permille,
            radius: self.radius,
            height: self.height,
            weak_height: self.weak_spot.height,
            weak_ahead: self.weak_spot.ahead,
            weak_radius: self.weak_spot.radius,
            health: self.health,
            speed: self.speed as u32,
            hold: self.hold,
            full_burn: self.full_burn,
            burn_loss: self.full_burn.div_ceil(clock.burn_fades),
            full_chill: self.full_chill,
            chill_loss: self.full_chill.div_ceil(clock.chill_fades),
            freeze_permille: self.freeze_permille,
            first_child: child(0),
            second_child: child(1),
            child_offset: self.split.map_or(0, |split| split.offset),
            ..KindRow::default()
        };
        let Some(attack) = self.attack else { return row };
        row.damage = attack.damage;
        row.attack_range = attack.range;
        row.attack_nearest = attack.nearest;
        row.first_delay = attack.first_delay;
        row.warning = attack.warning;
        row.cooldown = attack.cooldown;
        row.stagger = attack.stagger;
        row.self_destructs = attack.self_destructs.into();
        row.effect = effect_row(attack.effect);
        match attack.style {
            AttackStyle::Strike => KindRow { attack: ATTACK_STRIKE, ..row },
            AttackStyle::Arrow { height } => KindRow { attack: ATTACK_ARROW, shot_height: height, ..row },
            AttackStyle::Charge { speed, lasts } => {
                KindRow { attack: ATTACK_CHARGE, shot_speed: speed, shot_ticks: lasts, ..row }
            }
            AttackStyle::Pulse { radius } => KindRow { attack: ATTACK_PULSE, attack_radius: radius, ..row },
            AttackStyle::Projectile { radius, height, speed, lasts } => KindRow {
                attack: ATTACK_PROJECTILE,
                attack_radius: radius,
                shot_height: height,
                shot_speed: speed,
                shot_ticks: lasts,
                ..row
            },
        }
    }
}

impl Effect {
    fn row(&self) -> EffectRow {
        let row = EffectRow {
            flags: flag(self.burn.is_some() || self.chill.is_some() || self.freeze.is_some(), LAYS_STATUS)
                | flag(self.is_grounded, GROUNDED)
                | flag(self.payload != Payload::default(), HAS_PAYLOAD)
                | flag(self.payload.is_once, STRIKES_ONCE),
            look: self.look.into(),
            label: self.label.into(),
            reach: self.reach,
            damage: self.damage,
            share: self.share,
            origin_share: self.origin_share,
            burn: status_row(self.burn.map(|dose| dose.status)),
            burn_dose: self.burn.map_or(0, |dose| dose.steps),
            chill: status_row(self.chill.map(|dose| dose.status)),
            chill_dose: self.chill.map_or(0, |dose| dose.steps),
            freeze: status_row(self.freeze),
            on_blazing: effect_row(self.on_blazing),
            on_frozen: effect_row(self.on_frozen),
            spends: flag(self.spends.blazing, MARK_BLAZING) | flag(self.spends.frozen, MARK_FROZEN),
            reaction: self.reaction.into(),
            ..EffectRow::default()
        };
        match &self.shape {
            Shape::Ray(ray) => {
                let follow_up =
                    |nth: usize| ray.follow_ups.get(nth).map_or((0, 0), |next| (next.chain.row(), next.chance.0));
                let (test, test_number) = ray.roll.map_or((0, 0), |roll| roll.test.words());
                EffectRow {
                    shape: SHAPE_RAY,
                    flags: row.flags | ray.flankers << FLANKERS_SHIFT,
                    test,
                    test_number,
                    dice: ray.roll.map_or(0, |roll| roll.dice.into()),
                    sides: ray.roll.map_or(0, |roll| roll.sides.into()),
                    damage_types: ray.roll.map_or(0, |roll| roll.damage_types.into()),
                    targets: ray.targets,
                    weak_damage: ray.weak_damage,
                    pellets: ray.pellets,
                    fan: ray.fan as i32,
                    spacing: ray.spacing,
                    first_follow_up: follow_up(0).0,
                    first_chance: follow_up(0).1,
                    second_follow_up: follow_up(1).0,
                    second_chance: follow_up(1).1,
                    echo: effect_row(ray.echo.map(|echo| echo.pulse)),
                    echo_period: ray.echo.map_or(0, |echo| echo.period),
                    echo_window: ray.echo.map_or(0, |echo| echo.window),
                    ..row
                }
            }
            Shape::Chain(chain) => EffectRow {
                shape: SHAPE_CHAIN,
                flags: row.flags
                    | flag(chain.strikes_origin, STRIKES_ORIGIN)
                    | flag(chain.seeks_frozen, SEEKS_FROZEN)
                    | flag(chain.halves, HALVES),
                targets: chain.targets,
                rank: chain.prefers.map_or(RANK_NEAREST, |ailment| RANK_AILING + u32::from(ailment.0)),
                then: effect_row(chain.then),
                ..row
            },
            &Shape::Pulse { then } => EffectRow { shape: SHAPE_PULSE, then: effect_row(then), ..row },
            &Shape::Lane { width, stops_at_aim } => EffectRow {
                shape: SHAPE_LANE,
                flags: row.flags | flag(stops_at_aim, STOPS_AT_AIM),
                width: width / 2,
                ..row
            },
            Shape::Missile(missile) => EffectRow {
                shape: SHAPE_MISSILE,
                flags: row.flags | flag(missile.stops_at_aim, STOPS_AT_AIM),
                speed: missile.speed,
                width: missile.radius,
                targets: missile.targets,
                then: effect_row(missile.then),
                ..row
            },
            Shape::Arrow(arrow) => EffectRow {
                shape: SHAPE_ARROW,
                flags: row.flags | flag(arrow.lobs, LOBS),
                speed: arrow.speed,
                spacing: arrow.gravity,
                width: arrow.radius,
                then: effect_row(arrow.then),
                ..row
            },
            &Shape::Zone { duration, slow } => EffectRow { shape: SHAPE_ZONE, duration, slow, ..row },
        }
    }
}

impl Status {
    fn row(&self) -> StatusRow {
        StatusRow {
            rank: self.rank.into(),
            label: self.label.into(),
            flat: self.flat,
            share: self.share,
            freeze_ticks: self.freeze_ticks,
            trigger: effect_row(self.trigger),
            on_death: effect_row(self.on_death),
        }
    }
}

impl Content {
    /// The drop rules in two columns for each pool.
    pub(crate) fn drop_columns(&self) -> impl Iterator<Item = Option<&DropRule>> {
        let column = move |pool: Pool, nth: usize| self.drops.iter().filter(|rule| rule.pool == pool).nth(nth);
        Pool::ALL.into_iter().flat_map(move |pool| [column(pool, 0), column(pool, 1)])
    }

    fn odds_of(&self, kind: usize) -> impl Iterator<Item = DropOdds> {
        self.drop_columns().map(move |rule| rule.and_then(|rule| rule.odds.get(kind)).copied().unwrap_or_default())
    }

    pub(crate) fn effects_uniform(&self) -> Vec<u32> {
        let mut words = Vec::new();
        let rows = std::iter::once(EffectRow::default()).chain(self.effects.iter().map(Effect::row));
        uniform_array(rows, MAX_EFFECTS, &mut words);
        words
    }

    /// The start of the `rules` uniform.
    pub(crate) fn encode_tables(&self, clock: &StatusClock, words: &mut Vec<u32>) {
        let kinds = self.kinds.iter().enumerate().map(|(index, kind)| KindRow {
            drop_columns: self.odds_of(index).zip(0..).map(|(odds, column)| flag(odds.chance.0 > 0, 1 << column)).sum(),
            ..kind.row(clock)
        });
        let statuses = std::iter::once(StatusRow::default()).chain(self.statuses.iter().map(Status::row));
        let drops = self.drop_columns().map(|rule| {
            rule.map_or(DropRow::default(), |rule| DropRow {
                item: rule.items[0].into(),
                other_item: rule.items[1].into(),
                delay: rule.delay,
                lifetime: rule.lifetime,
            })
        });
        let odds = Vec::from_iter((0..self.kinds.len()).flat_map(|kind| self.odds_of(kind)));
        let odds = odds.as_chunks().0.iter().map(|[first, second]| OddsRow {
            chance: first.chance.0,
            value: first.value,
            second_chance: second.chance.0,
            second_value: second.value,
        });
        uniform_array(kinds, MAX_KINDS, words);
        self.encode_ailments_and_minions(words);
        uniform_array(statuses, MAX_STATUSES, words);
        uniform_array(drops, DROP_COLUMNS, words);
        uniform_array(odds, MAX_KINDS * POOLS, words);
    }
}
