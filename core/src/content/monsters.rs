//! Turns the rules' monsters into the world's kinds, as strong as a wave makes them.

use crate::exact::{Decimal, Exact};
use crate::rules::{Book, Class, Density, Elites, Monster};
use throng_compute::limits::MAX_KINDS;
use throng_compute::units::POINT;
use throng_compute::{Attack, Content, DropOdds, DropRule, Gait, Kind, Split, Stature, WeakSpot};

/// The steps in one dose: 420 units of 600, so that every weapon, level and fade divides it.
pub(crate) const DOSE_STEPS: u32 = 420 * 600;
/// In a tick: 60 m/s, which only a very late Endless wave would pass.
pub(crate) const TOP_SPEED: i32 = 0xffff;
const BOSS_DROPS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Variant {
    Plain,
    Elite(usize),
    /// The boss of the night's last wave.
    Last,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Breed {
    pub monster: usize,
    pub variant: Variant,
}

/// What sets the monsters' strength.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Strength {
    pub wave: u32,
    pub wardens: u32,
    /// Whether bosses grow with the party, as a wave's do.
    pub has_waves: bool,
    pub density: Density,
}

/// Every breed, in the order of the world's kinds. The plain ones come first, so a monster's place
/// in the rules is also its plain kind.
pub(crate) fn breeds(monsters: &[Monster], elites: &Elites, boss: usize) -> Vec<Breed> {
    let plain = (0..monsters.len()).map(|monster| Breed { monster, variant: Variant::Plain });
    let elites = ((0..monsters.len()).filter(|&monster| monsters[monster].class != Class::Boss)).flat_map(|monster| {
        (0..elites.kinds.len()).map(move |elite| Breed { monster, variant: Variant::Elite(elite) })
    });
    plain.chain([Breed { monster: boss, variant: Variant::Last }]).chain(elites).collect()
}

/// A wave's health, in thousandths of the first wave's.
pub(crate) fn health_permille(book: &Book, wave: u32) -> u32 {
    let growth = &book.waves.growth;
    let early = Decimal::ONE + growth.health * (wave.min(growth.health_until) - 1);
    let late_waves = wave.saturating_sub(growth.health_until).min(1000);
    (0..late_waves)
        .fold((early.exact() * 1000).round(), |permille, _| (Exact::from(permille) * growth.late_health).round())
}

impl Breed {
    /// Its kind in the world. A boss has no elites, so asking for one gives `None`.
    pub fn kind(self, book: &Book) -> Option<u8> {
        book.breeds.iter().position(|&breed| breed == self).map(|kind| kind as u8)
    }

    pub fn coins(self, book: &Book) -> u32 {
        book.monsters[self.monster].coins * if let Variant::Elite(_) = self.variant { book.elites.coins } else { 1 }
    }

    /// Its column in a drop's chances and values.
    fn drop_class(self, book: &Book) -> usize {
        match (self.variant, book.monsters[self.monster].class) {
            (_, Class::Boss) => BOSS_DROPS,
            (Variant::Elite(_), _) => 2,
            (_, Class::Strong) => 1,
            (_, Class::Common) => 0,
        }
    }

    fn grown(self, book: &Book, strength: &Strength) -> Kind {
        let (monster, boss, growth) = (&book.monsters[self.monster], &book.waves.boss, &book.waves.growth);
        let one = Decimal::ONE;
        let elite = if let Variant::Elite(elite) = self.variant { Some(&book.elites.kinds[elite]) } else { None };
        let (own_health, size) = match self.variant {
            Variant::Last => (boss.last_health, boss.last_size),
            _ => (elite.map_or(one, |elite| elite.health), one),
        };
        let (party_health, density) = if monster.class == Class::Boss {
            let others = if strength.has_waves { strength.wardens.saturating_sub(1) } else { 0 };
            (one + boss.health_a_warden * others, Density { health: strength.density.boss_health, ..Density::PLAIN })
        } else {
            (one, strength.density)
        };
        let health = monster.health.exact() * health_permille(book, strength.wave) / 1000 * own_health * party_health;
        let speed =
            monster.speed.exact() * (one + growth.speed * (strength.wave - 1)) * elite.map_or(one, |elite| elite.speed);
        let damage = monster.damage.exact() * (one + growth.damage * (strength.wave - 1));
        let look = if elite.is_some() { book.elites.look } else { size };
        let [height, ahead, radius] = monster.weak_spot.map(|length| (length.exact() * look).length());
        Kind {
            path_speed: None,
            gait: monster.gait,
            guard: Default::default(),
            radius: (monster.radius.exact() * size).length(),
            height: (monster.height.exact() * size).length(),
            weak_spot: WeakSpot { height, ahead, radius },
            health: (health * density.health).round().clamp(1, growth.greatest_health) * POINT,
            speed: (speed * density.speed).speed().min(TOP_SPEED),
            hold: monster.hold,
            attack: Some(Attack { damage: (damage * density.damage).round().saturating_mul(POINT), ..monster.attack }),
            full_burn: (monster.full_burn.exact() * DOSE_STEPS).round(),
            full_chill: (monster.full_chill.exact() * DOSE_STEPS).round(),
            freeze_permille: (monster.freeze.exact() * 1000).round(),
            split: elite
                .and_then(|elite| elite.split)
                .map(|(into, offset)| Split { children: [into as u8; 2], offset }),
            is_boss: monster.class == Class::Boss,
            stature: match monster.class {
                Class::Boss => Stature::Boss,
                Class::Strong => Stature::Strong,
                Class::Common if elite.is_some() || monster.gait == Gait::Flies => Stature::Common,
                Class::Common => Stature::Small,
            },
            ..Kind::default()
        }
    }
}

/// The kinds and their drops, with no effects yet.
pub(crate) fn content(book: &Book, strength: &Strength) -> Content {
    let breeds = &book.breeds;
    // A denser night drops no more in all. It has no more bosses, so theirs stay as they are.
    let rarer = |class: usize| if class == BOSS_DROPS { 1 } else { strength.density.times };
    let drops = book.drops.iter().filter(|drop| drop.active && drop.players <= strength.wardens).map(|drop| DropRule {
        pool: drop.pool,
        items: drop.items.map(|item| item as u8),
        delay: drop.delay,
        lifetime: drop.lasts,
        odds: (breeds.iter().map(|breed| breed.drop_class(book)))
            .map(|class| DropOdds {
                chance: (drop.chance[class].exact() / rarer(class)).chance(),
                value: drop.value[class],
            })
            .collect(),
        ..DropRule::default()
    });
    Content {
        kinds: breeds.iter().map(|breed| breed.grown(book, strength)).collect(),
        drops: drops.collect(),
        ..Content::default()
    }
}

/// The faults that no one key shows by itself.
pub(crate) fn check_coherence(book: &Book, sends_its_waves: bool) -> Result<(), String> {
    let kinds = book.breeds.len();
    if kinds > MAX_KINDS as usize {
        return Err(format!("these monsters and their elites make {kinds} kinds, and the limit is {MAX_KINDS}"));
    }
    if sends_its_waves && !book.monsters.iter().any(|monster| monster.from_wave == 1 && monster.weight > Decimal::ZERO)
    {
        return Err("wave 1 has no monster to send: one needs `from_wave = 1` and a `weight` above 0".into());
    }
    let strength = Strength { wave: book.waves.count, wardens: 4, has_waves: true, density: book.densities[0] };
    content(book, &strength).check().map_err(|error| error.to_string())
}
