//! A fight made from a seed, out of everything that content can hold.
//!
//! Its numbers come from short lists and its tables are small, so that effects share rows and hits tie.

use super::*;
use crate::math::Dice;
use crate::units::{FINE_METRE, FULL_CHARGE, WHOLE, WHOLE_SHARE};
use std::cell::Cell;

const KINDS: u32 = 4;
const STATUSES: u32 = 3;
const AILMENTS: u32 = 3;
const MINIONS: u32 = 4;
const STRUCTURES: u32 = 6;
/// There are this many effects of each shape, in this order.
const EACH: u32 = 3;
const CHAINS: u32 = 0;
const PULSES: u32 = 1;
const ZONES: u32 = 2;
const RAYS: u32 = 3;
const LANES: u32 = 4;
const MISSILES: u32 = 5;

pub struct RandomFight {
    dice: Dice,
    draws: Cell<u32>,
    /// Without ailments, payloads and minions a world runs other kernels.
    ails: bool,
}

impl RandomFight {
    pub fn new(seed: u64) -> Self {
        Self { dice: Dice::new(seed, 0), draws: Cell::new(0), ails: seed.is_multiple_of(2) }
    }

    fn below(&self, bound: u32) -> u32 {
        self.dice.below(0, self.draws.replace(self.draws.get() + 1), bound)
    }

    fn flip(&self) -> bool {
        self.below(2) == 0
    }

    fn of<T: Copy>(&self, choices: &[T]) -> T {
        choices[self.below(choices.len() as u32) as usize]
    }

    fn maybe<T>(&self, value: T) -> Option<T> {
        self.flip().then_some(value)
    }

    fn several<T>(&self, most: u32, make: impl FnMut(u32) -> T) -> Vec<T> {
        (0..self.below(most + 1)).map(make).collect()
    }

    fn place(&self) -> Vec2 {
        metres(self.below(13) as i32 - 6, self.below(13) as i32 - 6)
    }

    fn chance(&self) -> Chance {
        self.of(&[Chance::ALWAYS, Chance::ALWAYS, Chance::of(1, 2)])
    }

    fn effect_id(&self, shapes: &[u32]) -> EffectId {
        EffectId((self.of(shapes) * EACH + self.below(EACH)) as u16)
    }

    fn status_id(&self) -> StatusId {
        StatusId(self.below(STATUSES) as u16)
    }

    fn ailment_id(&self) -> AilmentId {
        AilmentId(self.below(AILMENTS) as u8)
    }

    fn kind(&self, nth: u32) -> Kind {
        let shot = AttackStyle::Projectile { radius: METRE / 4, height: METRE, speed: FINE_METRE / 3, lasts: 20 };
        let style = self.of(&[AttackStyle::Strike, shot, AttackStyle::Pulse { radius: 2 * METRE }]);
        let (range, warning) = (self.of(&[METRE, 6 * METRE]), self.below(3));
        let attack = Attack { style, damage: POINT, range, warning, cooldown: self.below(5), ..Attack::default() };
        Kind {
            radius: self.of(&[METRE / 4, METRE / 2, METRE]),
            weak_spot: WeakSpot { height: METRE, ahead: METRE / 4, radius: self.of(&[0, METRE / 4]) },
            health: self.of(&[20, 300, 100_000]) * POINT,
            speed: self.of(&[0, 3000, 20_000]),
            gait: self.of(&[Gait::Walks, Gait::Climbs, Gait::Flies]),
            attack: self.maybe(attack),
            guard: Guard { armour: 10, resists: self.below(4) as u8, immune: self.below(2) as u8, ..Guard::default() },
            full_burn: 256,
            full_chill: 256,
            split: self.maybe(Split { children: [0, 0], offset: self.of(&[0, METRE]) }).filter(|_| nth > 0),
            is_boss: self.flip(),
            stature: self.of(&[Stature::Small, Stature::Common, Stature::Boss]),
            ..Kind::default()
        }
    }

    fn ray(&self, nth: u32) -> Ray {
        let echo = Echo { pulse: self.effect_id(&[PULSES]), period: self.below(3), window: 4 };
        let test = self.of(&[Test::Sure, Test::Attack { bonus: 4 }, Test::Save { difficulty: 15 }]);
        let roll = Roll { test, dice: 1, sides: 2, damage_types: 1 + self.below(2) as u8 };
        let follow_up = || FollowUp { chain: self.effect_id(&[CHAINS]), chance: self.chance() };
        // A structure can fire only the first.
        let (targets, pellets) = if nth == 0 { (1, 1) } else { (self.of(&[1, 3, 8]), self.of(&[1, 2, 3])) };
        Ray {
            targets,
            pellets,
            flankers: self.below(2) * u32::from(pellets == 3),
            fan: self.of(&[0, 1000]),
            weak_damage: 2 * POINT,
            follow_ups: (0..self.of(&[1, 2, 2])).map(|_| follow_up()).collect(),
            echo: self.maybe(echo),
            roll: self.maybe(roll).filter(|_| self.flip()),
            ..Ray::default()
        }
    }

    fn shape(&self, shape: u32, nth: u32) -> Shape {
        match shape {
            CHAINS => Shape::Chain(Chain {
                targets: 1 + self.below(3),
                strikes_origin: self.flip(),
                seeks_frozen: self.below(4) == 0,
                halves: self.flip(),
                prefers: self.maybe(self.ailment_id()).filter(|_| self.ails),
                then: self.maybe(EffectId(self.below(nth.max(1)) as u16)).filter(|_| nth > 0),
            }),
            PULSES => Shape::Pulse { then: self.maybe(self.effect_id(&[CHAINS])) },
            ZONES => Shape::Zone { duration: 1 + self.below(6), slow: self.of(&[0, WHOLE / 2]) },
            RAYS => Shape::Ray(self.ray(nth)),
            LANES => Shape::Lane { width: 2 * METRE, stops_at_aim: self.flip() },
            _ => Shape::Missile(Missile {
                radius: self.of(&[0, METRE]),
                targets: 1 + self.below(5),
                stops_at_aim: self.flip(),
                then: self.maybe(self.effect_id(&[PULSES, CHAINS])),
                ..Missile::default()
            }),
        }
    }

    fn payload(&self) -> Payload {
        let affliction =
            |_| Affliction { ailment: self.ailment_id(), amount: 1, ticks: self.of(&[2, 9]), chance: self.chance() };
        Payload {
            afflictions: self.several(2, affliction),
            slow: self.of(&[0, WHOLE / 4]),
            shove: self.of(&[0, METRE]),
            when_pinned: self.maybe(affliction(0)),
            on_onset: self.maybe((self.ailment_id(), self.effect_id(&[PULSES]))),
            is_once: self.flip(),
        }
    }

    fn effect(&self, row: u32) -> Effect {
        let dose = || self.maybe(Dose { status: self.status_id(), steps: self.of(&[128, 256]) });
        let reaction = || (self.below(4) > 0).then(|| self.effect_id(&[CHAINS, PULSES, ZONES]));
        Effect {
            shape: self.shape(row / EACH, row % EACH),
            reach: if row / EACH >= RAYS { 12 * METRE } else { self.of(&[METRE, 3 * METRE]) },
            label: self.below(3) as u8,
            damage: self.of(&[0, POINT, POINT, 2 * POINT]),
            share: self.of(&[0, WHOLE_SHARE / 100_000]),
            origin_share: self.of(&[0, WHOLE_SHARE / 100]),
            is_grounded: self.flip(),
            burn: dose(),
            chill: dose(),
            freeze: self.maybe(self.status_id()).filter(|_| self.flip()),
            on_blazing: reaction(),
            on_frozen: reaction(),
            spends: Marks { blazing: self.flip(), frozen: self.flip() },
            reaction: self.below(2) as u8,
            payload: if self.ails { self.payload() } else { Payload::default() },
            ..Effect::default()
        }
    }

    fn status(&self, _: u32) -> Status {
        let (rank, trigger) = (self.below(2) as u8, self.maybe(self.effect_id(&[PULSES])));
        let on_death = self.maybe(self.effect_id(&[PULSES]));
        Status { rank, flat: 10_000, freeze_ticks: self.of(&[3, 12]), trigger, on_death, ..Status::default() }
    }

    fn ailment(&self, nth: u32) -> Ailment {
        let potency = || Potency { flat: POINT, overload: self.maybe(self.effect_id(&[PULSES])), ..Potency::default() };
        Ailment {
            most: [self.of(&[2, 9]); 4],
            lasts_permille: [1000; 4],
            resets: self.flip(),
            becomes: self.maybe((AilmentId(0), 3)).filter(|_| nth > 0),
            barred_by: self.maybe(self.ailment_id()),
            rest: self.below(3),
            hold: self.of(&[Hold::Free, Hold::Rooted, Hold::Stunned]),
            takes_more: self.of(&[0, 333]),
            deals_less: self.of(&[0, 500]),
            by_seat: [(); 4].map(|()| potency()),
        }
    }

    fn minion(&self, _: u32) -> Minion {
        Minion {
            health: self.maybe(5 * POINT),
            speed: self.of(&[0, 9000]),
            flies: self.flip(),
            leash: 9 * METRE,
            range: 4 * METRE,
            period: 1 + self.below(3),
            weapon: self.effect_id(&[RAYS, PULSES, MISSILES]),
            keeps_prey: self.flip(),
            devours: self.below(3),
            ..Minion::default()
        }
    }

    fn content(&self) -> Content {
        let odds = vec![DropOdds { chance: self.chance(), value: 1 }; KINDS as usize];
        let drop = |pool| DropRule { pool, items: [0, 1], odds: odds.clone(), ..DropRule::default() };
        let if_ailing = |count| 0..if self.ails { count } else { 0 };
        Content {
            kinds: (0..KINDS).map(|nth| self.kind(nth)).collect(),
            effects: (0..(MISSILES + 1) * EACH).map(|row| self.effect(row)).collect(),
            statuses: (0..STATUSES).map(|nth| self.status(nth)).collect(),
            drops: [Pool::Merging, Pool::Merging, Pool::Small].map(drop).into(),
            ailments: if_ailing(AILMENTS).map(|nth| self.ailment(nth)).collect(),
            minions: if_ailing(2).map(|nth| self.minion(nth)).collect(),
            watched_label: self.maybe(0).filter(|_| self.ails),
        }
    }

    /// A fifth of its tiles are walls, water or swamp.
    pub fn terrain(&self) -> Terrain {
        let tile = |_| if self.below(5) == 0 { self.of(&[Tile::Wall, Tile::Water, Tile::Swamp]) } else { Tile::Open };
        let (width, size) = self.of(&[(40, METRE / 2), (20, METRE), (13, 1500), (10, 2 * METRE)]);
        Terrain::new(width, size, (0..width * (width - 1)).map(tile).collect()).unwrap()
    }

    pub fn setup(&self) -> Setup {
        let weapon = || Some(self.effect_id(&[RAYS]));
        let emitter = |_| Emitter { at: self.place(), weapon: weapon(), rate: FULL_CHARGE / 2, ..Emitter::default() };
        let minions = if self.ails { MINIONS } else { 0 };
        let zones = self.of(&[2, 64]);
        Setup {
            half_side: self.of(&[10, 24]),
            history: self.of(&[0, 2]),
            capacity: Capacity { bodies: 600, projectiles: 16, zones, missiles: 24, minions, arrows: 0 },
            content: self.content(),
            covers: self.several(2, |_| Cover { at: self.place(), radius: METRE / 2, height: 2 * METRE }),
            emitters: self.several(4, emitter),
            structures: STRUCTURES,
            casts: self.of(&[0, 3]),
            ails: self.ails,
            clock: StatusClock {
                beat: 2,
                mark_settles: 1,
                mark_settles_for_builder: 1,
                mark_rest: 1,
                ..Default::default()
            },
            ..Setup::default()
        }
    }

    fn spawn(&self, most: u32) -> Spawn {
        let placement =
            Placement::Disc { centre: self.place().to_position(), radius: self.of(&[0, 2, 4]) * FINE_METRE };
        Spawn { still: self.below(4) == 0, ..Spawn::new(self.below(KINDS) as u8, 1 + self.below(most), placement) }
    }

    fn build(&self, place: u32) -> Build {
        let plain_ray = EffectId((RAYS * EACH) as u16);
        let weapon = Weapon {
            reserve: self.maybe(Reserve { effect: plain_ray, shots: 2 }),
            ..Weapon::new(self.of(&[plain_ray, self.effect_id(&[PULSES])]), 5 * METRE, 1 + self.below(3))
        };
        let structure = Structure {
            at: metres(2 * place as i32 - 5, self.below(13) as i32 - 6),
            weapon: self.maybe(weapon),
            aura: self.maybe(self.effect_id(&[ZONES])),
            bulk: self.maybe(Bulk { detour: METRE, is_goal: self.flip(), is_prey: self.flip() }),
        };
        Build { place, structure: Some(structure), ..Build::default() }
    }

    fn cast(&self) -> Cast {
        let effect = self.effect_id(&[CHAINS, PULSES, LANES, MISSILES]);
        Cast {
            seek: self.of(&[Seek::None, Seek::Nearest(5 * METRE), Seek::Healthiest(5 * METRE)]),
            count: self.of(&[1, 20]),
            fan: self.of(&[0, 900]),
            ..Cast::new(self.below(2) as u8, effect, self.place(), self.place())
        }
    }

    pub fn orders(&self, setup: &Setup, tick: u32) -> Orders {
        let hero = |_| Hero {
            at: self.place(),
            exposed: true,
            pickup_reach: METRE,
            collects: 1,
            parts: self.of(&[0, 0, 2 * METRE]),
            heading: self.place(),
            ..Hero::default()
        };
        let shot = |nth: u32| {
            let aim = self.of(&[Aim::Point(self.place().at_height(METRE)), Aim::Body { slot: self.below(40) }]);
            let effect = self.effect_id(&[RAYS, RAYS, PULSES]);
            Shot { weapon: (nth / 2) as u8, back: self.below(3) as u8, ..Shot::new((nth % 2) as u8, effect, aim) }
        };
        let summons = |place| {
            let summoned = Summoned::new(self.below(2) as u8, self.below(2) as u8, self.place());
            Summons { place, summoned: Some(summoned) }
        };
        let (most, renewed) = if tick == 0 { (self.of(&[30, 200]), u32::MAX) } else { (4, 1) };
        Orders {
            groups: Vec::new(),
            heroes: (0..2).map(hero).collect(),
            shots: self.several(6, shot),
            spawns: (0..4).map(|_| self.spawn(most)).collect(),
            builds: self.several(STRUCTURES.min(renewed), |place| self.build(place)),
            casts: self.several(setup.casts, |_| self.cast()),
            summons: self.several(setup.capacity.minions.min(renewed), summons),
        }
    }
}
