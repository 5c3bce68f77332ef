//! The four heroes of the `horde` and `battle` workloads: their spells, their army and their missiles.

use super::Fight;
use super::scene::{Arrangement, Switches, anywhere};
use throng_compute::limits::{MAX_CASTS, MAX_MISSILES};
use throng_compute::math::Dice;
use throng_compute::units::{FINE_METRE, Health, Length, METRE, POINT, SECOND, TURN, Ticks, WHOLE};
use throng_compute::{
    Affliction, Ailment, AilmentId, Cast, Chance, Content, Effect, EffectId, Hero, Hold, Minion, Missile, Orders,
    Payload, Potency, Ray, Seek, Setup, Shape, Summoned, Summons, Vec2,
};
use throng_core::Rules;

/// How a party fights. Either way, at least one bolt is in the air for every ten monsters.
#[derive(Clone, Copy)]
pub(super) struct Style {
    /// One is launched in each tick for this many monsters.
    monsters_a_bolt: u32,
    bolt_metres_a_second: i32,
    /// The ring holds this many ticks' launches, which outlasts all but the longest flights.
    ring_ticks: u32,
    /// Without the bird, the storm and the gate, a hero's own work is a small part of even a small fight's.
    has_ultimates: bool,
    takes_pickups: bool,
}

/// A bolt lasts over two ticks in this crowd.
pub(super) const HORDE: Style =
    Style { monsters_a_bolt: 20, bolt_metres_a_second: 25, ring_ticks: 8, has_ultimates: true, takes_pickups: false };
/// A bolt lasts about seven.
pub(super) const BATTLE: Style =
    Style { monsters_a_bolt: 66, bolt_metres_a_second: 7, ring_ticks: 13, has_ultimates: false, takes_pickups: true };
const BOLTS_A_VOLLEY: u32 = 64;
/// The casts of a tick that are left for the ultimates.
const OWN_CASTS: u32 = 32;
const BEAT: Ticks = SECOND / 2;
/// The bird circles its hero at 10 m/s, and lights the ground each 3 m.
const ORBIT: (Length, Ticks) = (12 * METRE, 452);
const TRAIL: (Ticks, Ticks) = (18, 6 * SECOND);
const DIVE_EVERY: Ticks = 150;
/// How many there are of each row of minion.
const ARMY: [u32; 3] = [15, 5, 2];
/// All else is tallied under 0.
const BOLT_LABEL: u8 = 1;
const FOR_VOLLEY: u32 = 3002;

impl Fight {
    /// Four heroes each keep an ultimate going, with a missile in flight to every ten monsters.
    pub fn horde(rules: &Rules) -> Self {
        Self::new("horde", rules, Arrangement::Casters, Switches::ALL)
    }
}

/// An area that slows on every tick, and the same with what it does on a beat.
type Zone = [EffectId; 2];

pub(super) struct Party {
    seed: u64,
    half_side: Length,
    style: Style,
    bolts_a_tick: u32,
    bolt: EffectId,
    bird: EffectId,
    trail: EffectId,
    dive: EffectId,
    storm: Zone,
    thunder: EffectId,
    gate: Zone,
}

fn pulse(reach: Length, damage: Health) -> Effect {
    Effect { reach, damage, ..Effect::default() }
}

fn missile(damage: Health, targets: u32, metres_a_second: i32) -> Effect {
    let speed = metres_a_second * FINE_METRE / SECOND as i32;
    let shape = Shape::Missile(Missile { speed, radius: METRE / 10, targets, ..Missile::default() });
    Effect { shape, ..pulse(25 * METRE, damage) }
}

fn laying(ailment: AilmentId, amount: u32, ticks: Ticks, chance: Chance) -> Payload {
    Payload { afflictions: vec![Affliction { ailment, amount, ticks, chance }], ..Payload::default() }
}

/// Burn, frozen and frost.
fn add_ailments(content: &mut Content) -> [AilmentId; 3] {
    let up_to = |most| Ailment { most: [most; 4], lasts_permille: [1000; 4], ..Ailment::default() };
    let by_seat = [Potency { flat: POINT * 3 / 2, ..Potency::default() }; 4];
    let burn = content.add_ailment(Ailment { by_seat, ..up_to(5) });
    let lasts_permille = [1000, 1000, 600, 250];
    let frozen = content.add_ailment(Ailment { lasts_permille, hold: Hold::Stunned, takes_more: 500, ..up_to(1) });
    let frost = content.add_ailment(Ailment {
        most: [100, 100, 250, 1000],
        resets: true,
        becomes: Some((frozen, 2 * SECOND)),
        barred_by: Some(frozen),
        ..up_to(0)
    });
    [burn, frozen, frost]
}

/// Warriors, archers and dragons.
fn add_army(content: &mut Content) {
    let sword = Effect { shape: Shape::Ray(Ray::default()), is_grounded: true, ..pulse(0, 15 * POINT) };
    let rows = [
        (60, 4, METRE * 3 / 2, SECOND, sword),
        (30, 4, 12 * METRE, SECOND, missile(15 * POINT, 1, 25)),
        (400, 6, 4 * METRE, SECOND * 3 / 2, pulse(3 * METRE, 40 * POINT)),
    ];
    for (row, (health, speed, range, period, weapon)) in rows.into_iter().enumerate() {
        let (health, speed) = (Some(health * POINT), speed * FINE_METRE / SECOND as i32);
        let (weapon, flies, leash) = (content.add_effect(weapon), row == 2, 15 * METRE);
        content.minions.push(Minion { health, speed, flies, leash, range, period, weapon, ..Minion::default() });
    }
}

impl Party {
    /// Adds what it needs to the set-up of a field that runs `half_side` from its centre.
    pub fn join(setup: &mut Setup, half_side: Length, style: Style) -> Self {
        let bolts_a_tick = setup.capacity.bodies.div_ceil(style.monsters_a_bolt);
        setup.ails = true;
        setup.casts = MAX_CASTS;
        setup.capacity.missiles = (bolts_a_tick * style.ring_ticks).min(MAX_MISSILES);
        setup.capacity.minions = ARMY.iter().sum();
        let content = &mut setup.content;
        let [burn, frozen, frost] = add_ailments(content);
        add_army(content);
        let fire = |effect| Effect { payload: laying(burn, 1, 4 * SECOND, Chance::of(3, 10)), ..effect };
        let icy = laying(frost, 20, 3 * SECOND, Chance::ALWAYS);
        let on_onset = Some((frozen, content.add_effect(pulse(METRE * 5 / 2, 20 * POINT))));
        let storm =
            |payload| Effect { payload: Payload { slow: WHOLE / 2, on_onset, ..payload }, ..pulse(15 * METRE, 0) };
        let slow = Payload { slow: WHOLE * 2 / 5, ..Payload::default() };
        let gate = |damage| Effect { payload: slow.clone(), ..pulse(6 * METRE, damage) };
        Self {
            seed: setup.seed,
            half_side,
            style,
            bolts_a_tick,
            // Frost in every bolt would hold the whole crowd still, which is less work.
            bolt: content
                .add_effect(fire(Effect { label: BOLT_LABEL, ..missile(15 * POINT, 3, style.bolt_metres_a_second) })),
            bird: content.add_effect(fire(pulse(3 * METRE, 120 * POINT / SECOND))),
            trail: content.add_effect(fire(Effect { is_grounded: true, ..pulse(2 * METRE, 10 * POINT) })),
            dive: content.add_effect(fire(pulse(8 * METRE, 500 * POINT))),
            storm: [Payload::default(), icy].map(|payload| content.add_effect(storm(payload))),
            thunder: content.add_effect(pulse(3 * METRE, 200 * POINT)),
            gate: [0, 20 * POINT].map(|damage| content.add_effect(gate(damage))),
        }
    }

    /// In the middle of the hero's own quarter.
    fn place(&self, seat: u8) -> Vec2 {
        Vec2::new(i32::from(seat & 1) * 2 - 1, i32::from(seat & 2) - 1) * (self.half_side / 2)
    }

    /// Rings of bolts from anywhere, since those from four points would all end in the same few monsters.
    fn volleys(&self, tick: Ticks) -> impl Iterator<Item = Cast> {
        let volleys = self.bolts_a_tick.div_ceil(BOLTS_A_VOLLEY).min(MAX_CASTS - OWN_CASTS);
        (0..volleys).map(move |nth| {
            let from = anywhere(Dice::new(self.seed, tick), FOR_VOLLEY, nth, self.half_side);
            let count = (self.bolts_a_tick + nth) / volleys;
            Cast { count, fan: TURN / count, ..Cast::new(nth as u8 % 4, self.bolt, from, Vec2::ZERO) }
        })
    }

    fn ultimates(&self, tick: Ticks) -> Vec<Cast> {
        let cast =
            |seat: u8, effect, offset: Vec2| Cast::new(seat, effect, self.place(seat), self.place(seat) + offset);
        let bird = |when: Ticks| Vec2::direction(when % ORBIT.1 * TURN / ORBIT.1).stretched(ORBIT.0);
        let beat = usize::from(tick.is_multiple_of(BEAT));
        let mut casts = vec![
            cast(0, self.bird, bird(tick)),
            cast(1, self.storm[beat], Vec2::ZERO),
            cast(2, self.gate[beat], Vec2::new(8 * METRE, 0)),
        ];
        let lit = (tick.saturating_sub(TRAIL.1)..tick).filter(|when| when.is_multiple_of(TRAIL.0));
        casts.extend(lit.filter(|when| (tick - when).is_multiple_of(BEAT)).map(|when| cast(0, self.trail, bird(when))));
        casts.extend(tick.is_multiple_of(DIVE_EVERY).then(|| cast(0, self.dive, bird(tick))));
        casts.retain(|_| self.style.has_ultimates);
        let thunder = Cast { seek: Seek::Healthiest(15 * METRE), ..cast(2, self.thunder, Vec2::ZERO) };
        casts.extend(tick.is_multiple_of(SECOND).then_some(thunder));
        casts
    }

    /// On every beat, the places of the army that are not among the `living` are filled again.
    pub fn orders(&self, tick: Ticks, living: &[u32]) -> Orders {
        let rows = ARMY.into_iter().zip(0..).flat_map(|(count, row)| (0..count).map(move |_| row));
        let fallen = rows.zip(0..).filter(|(_, place)| tick.is_multiple_of(BEAT) && !living.contains(place));
        let summons = fallen.map(|(minion, place)| {
            let at = self.place(3) + Vec2::direction(place * TURN / ARMY.iter().sum::<u32>()).stretched(6 * METRE);
            Summons { place, summoned: Some(Summoned::new(3, minion, at)) }
        });
        let (pickup_reach, collects) = if self.style.takes_pickups { (3 * METRE, u8::MAX) } else { (0, 0) };
        let hero = Hero { exposed: true, pickup_reach, collects, ..Hero::default() };
        Orders {
            heroes: (0..4).map(|seat| Hero { at: self.place(seat), ..hero }).collect(),
            casts: self.ultimates(tick).into_iter().chain(self.volleys(tick)).collect(),
            summons: summons.collect(),
            ..Orders::default()
        }
    }
}
