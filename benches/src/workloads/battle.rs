//! What `battle` has beside its crowd and its party: guns, turrets, and spells that fall all over the field.

use super::Fight;
use super::scene::{Arrangement, ELEMENTS, GUNS, LEVEL, Switches, anywhere, evenly};
use throng_compute::limits::{MAX_CASTS, MAX_STRUCTURES};
use throng_compute::math::Dice;
use throng_compute::units::{FULL_CHARGE, Length, METRE, POINT, SECOND, Ticks, WHOLE};
use throng_compute::{
    Aim, Build, Bulk, Cast, Content, Dose, Effect, EffectId, Orders, Ray, Report, Setup, Shape, Shot, Structure, Weapon,
};
use throng_core::content::ContentBuilder;
use throng_core::{Error, Rules};

/// The next level has Shatter, whose chains would keep half of a crowd this dense frozen.
const ELEMENT_LEVEL: usize = 2;
/// So that a million monsters still have all of theirs.
const MONSTERS_A_STRUCTURE: u32 = 250;
const TURRET_REACH: Length = 14 * METRE;
const TURRET_PERIOD: Ticks = 2;
/// One falls in each tick for this many monsters.
const MONSTERS_A_SPELL: u64 = 5000;
/// Of each this many spells, one is a nova of frost and the rest are fireballs.
const SPELLS_A_NOVA: u64 = 5;
const FOR_WAIT: u32 = 3005;
const FOR_SPELL: u32 = 3006;

impl Fight {
    /// What a game runs, at any size: four heroes with guns and spells, turrets of all three elements, and a crowd that
    /// walks, with a missile in flight to every ten monsters.
    pub fn battle(rules: &Rules) -> Self {
        Self::new("battle", rules, Arrangement::Battle, Switches::ALL)
    }
}

pub(super) struct Guns {
    /// By seat, each with the ticks from one shot to the next.
    heroes: Vec<(EffectId, Ticks)>,
    /// A blaster of each element.
    blasters: Vec<EffectId>,
}

impl Guns {
    pub fn add(builder: &mut ContentBuilder) -> Result<Self, Error> {
        let mut add = |gun, element| builder.add_gun(gun, LEVEL, Some((element, ELEMENT_LEVEL)));
        let blasters = ELEMENTS.into_iter().map(|element| Ok(add("blaster", element)?.0));
        let blasters = blasters.collect::<Result<_, Error>>()?;
        // Storm goes to the blaster. On a gun that pierces, one hero's arcs would be a quarter of a small fight's.
        let hero = |seat: usize| {
            let (effect, rate) = add(GUNS[seat % GUNS.len()], ELEMENTS[(seat + 2) % ELEMENTS.len()])?;
            Ok((effect, (FULL_CHARGE / rate.max(1)).max(1) as Ticks))
        };
        Ok(Self { heroes: (0..4).map(hero).collect::<Result<_, Error>>()?, blasters })
    }

    fn blasters<'a>(&self, content: &'a Content) -> impl Iterator<Item = &'a Effect> {
        self.blasters.iter().map(|gun| &content.effects[usize::from(gun.0)])
    }

    /// A turret of each element, a trap, and a barricade that slows. Monsters walk past the turrets, and so bring them
    /// fresh marks to set off.
    fn structures(&self, content: &mut Content) -> Vec<Structure> {
        let barricade = Structure { bulk: Some(Bulk::default()), ..Structure::default() };
        let mut all = Vec::new();
        for mut gun in Vec::from_iter(self.blasters(content).cloned()) {
            if let Shape::Ray(ray) = gun.shape {
                gun.shape = Shape::Ray(Ray { pellets: 1, targets: 1, ..ray });
            }
            all.push(Structure {
                weapon: Some(Weapon::new(content.add_effect(gun), TURRET_REACH, TURRET_PERIOD)),
                ..Structure::default()
            });
        }
        let blast = Effect { reach: METRE * 5 / 2, damage: 60 * POINT, is_grounded: true, ..Effect::default() };
        let mire =
            Effect { shape: Shape::Zone { duration: 1, slow: WHOLE * 3 / 10 }, reach: 3 * METRE, ..Effect::default() };
        all.push(Structure {
            weapon: Some(Weapon::new(content.add_effect(blast), METRE, SECOND)),
            ..Structure::default()
        });
        all.push(Structure { aura: Some(content.add_effect(mire)), ..barricade });
        all
    }

    /// A build for each place in order, spread over a square. None is a goal, so the crowd makes for the heroes.
    pub fn builds(&self, content: &mut Content, monsters: u32, half_side: Length, seed: u64) -> Vec<Build> {
        let sites = evenly(monsters.div_ceil(MONSTERS_A_STRUCTURE).min(MAX_STRUCTURES), half_side);
        let placed = self
            .structures(content)
            .into_iter()
            .cycle()
            .zip(sites)
            .map(|(structure, (at, _))| Structure { at, ..structure });
        let build = |(structure, place): (Structure, u32)| Build {
            place,
            structure: Some(structure),
            wait: structure.weapon.map(|weapon| Dice::new(seed, 0).below(FOR_WAIT, place, weapon.period)),
        };
        placed.zip(0..).map(build).collect()
    }
}

/// What the heroes fire and cast in each tick, beside their party's orders.
pub(super) struct Arsenal {
    guns: Guns,
    fireball: EffectId,
    nova: EffectId,
    monsters: u64,
    half_side: Length,
    seed: u64,
}

impl Arsenal {
    pub fn new(setup: &mut Setup, guns: Guns, half_side: Length) -> Self {
        // Few spitters are in range of anything, and few reactions leave a cloud.
        let monsters = setup.capacity.bodies;
        (setup.capacity.projectiles, setup.capacity.zones) = (64 + monsters / 40, 64 + monsters / 128);
        let content = &mut setup.content;
        // Enough to mark any monster of the mix.
        let full = |dose: Dose| Dose { steps: dose.steps.saturating_mul(100), ..dose };
        let burn = guns.blasters(content).find_map(|gun| gun.burn).map(full);
        let chill = guns.blasters(content).find_map(|gun| gun.chill).map(full);
        let blast = Effect { reach: 2 * METRE, damage: 100 * POINT, ..Effect::default() };
        Self {
            fireball: content.add_effect(Effect { burn, ..blast.clone() }),
            nova: content.add_effect(Effect { chill, ..blast }),
            monsters: monsters.into(),
            seed: setup.seed,
            guns,
            half_side,
        }
    }

    /// Each hero fires at the nearest monster that she senses.
    fn shots(&self, tick: Ticks, report: &Report) -> Vec<Shot> {
        let shot = |seat: u8| {
            let ((effect, period), senses) = (self.guns.heroes[usize::from(seat)], &report.senses[usize::from(seat)]);
            let aim = Aim::Body { slot: senses.nearest.first()?.slot };
            (tick + Ticks::from(seat)).is_multiple_of(period).then(|| Shot::new(seat, effect, aim))
        };
        (0..4).filter_map(shot).collect()
    }

    fn spells(&self, tick: Ticks) -> impl Iterator<Item = Cast> {
        let cast_before = |tick: Ticks| u64::from(tick) * self.monsters / MONSTERS_A_SPELL;
        (cast_before(tick)..cast_before(tick + 1)).map(move |nth| {
            let at = anywhere(Dice::new(self.seed, tick), FOR_SPELL, nth as u32, self.half_side);
            Cast::new(nth as u8 % 4, if nth.is_multiple_of(SPELLS_A_NOVA) { self.nova } else { self.fireball }, at, at)
        })
    }

    pub fn add_to(&self, orders: &mut Orders, tick: Ticks, report: Option<&Report>) {
        orders.shots.extend(report.into_iter().flat_map(|report| self.shots(tick, report)));
        // In the largest fields, the bolts leave room for fewer.
        let room = MAX_CASTS as usize - orders.casts.len();
        orders.casts.extend(self.spells(tick).take(room));
    }
}
