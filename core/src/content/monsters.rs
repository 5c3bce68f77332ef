//! Turns the rules' monsters into the world's kinds, as strong as a wave makes them.

use crate::config::InputError;
use crate::exact::{Decimal, Exact};
use crate::rules::{Breed, Class, CommonRules, Density, Monster, Variant};
use throng_compute::limits::{MAX_HEROES, MAX_KINDS};
use throng_compute::units::POINT;
use throng_compute::{Attack, Content, DropOdds, DropRule, Effect, Gait, Kind, Shape, Split, Stature, WeakSpot};

/// The steps in one dose: 420 units of 600, so that every weapon, level and fade divides it.
pub(crate) const DOSE_STEPS: u32 = 420 * 600;
/// In a tick: 60 m/s, which only a very late Endless wave would pass.
pub(crate) const TOP_SPEED: i32 = 0xffff;
/// The wave at whose strength monsters are checked, where the mode has no better one.
pub(crate) const CHECKED_WAVE: u32 = 15;
const BOSS_DROPS: usize = 3;

/// What sets the monsters' strength.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Strength {
    pub wave: u32,
    pub heroes: u32,
    /// Whether bosses grow with the party, as a wave's do.
    pub has_waves: bool,
    pub density: Density,
}

/// A wave's health, in thousandths of the first wave's.
pub(crate) fn health_permille(rules: &CommonRules, wave: u32) -> u32 {
    let growth = &rules.growth;
    let early = Decimal::ONE + growth.health * (wave.min(growth.health_until) - 1);
    let late_waves = wave.saturating_sub(growth.health_until).min(1000);
    (0..late_waves)
        .fold((early.exact() * 1000).round(), |permille, _| (Exact::from(permille) * growth.late_health).round())
}

impl Breed {
    /// Its kind in the world. Some monsters have no elites, and asking for one gives `None`.
    pub fn kind(self, rules: &CommonRules) -> Option<u8> {
        rules.breeds.iter().position(|&breed| breed == self).map(|kind| kind as u8)
    }

    pub fn coins(self, rules: &CommonRules) -> u32 {
        rules.monsters[self.monster].coins * if let Variant::Elite(_) = self.variant { rules.elites.coins } else { 1 }
    }

    /// Its column in a drop's chances and values.
    fn drop_class(self, rules: &CommonRules) -> usize {
        match (self.variant, rules.monsters[self.monster].class) {
            (_, Class::Boss) => BOSS_DROPS,
            (Variant::Elite(_), _) => 2,
            (_, Class::Strong) => 1,
            (_, Class::Common) => 0,
        }
    }
}

impl Monster {
    fn grown(&self, variant: Variant, rules: &CommonRules, strength: &Strength) -> Kind {
        let (growth, one) = (&rules.growth, Decimal::ONE);
        let elite = if let Variant::Elite(elite) = variant { Some(&rules.elites.kinds[elite]) } else { None };
        let (own_health, size) = match variant {
            Variant::Last => (growth.last_health, growth.last_size),
            _ => (elite.map_or(one, |elite| elite.health), one),
        };
        let (party_health, density) = if self.class == Class::Boss {
            let others = if strength.has_waves { strength.heroes.saturating_sub(1) } else { 0 };
            (
                one + growth.boss_health_a_hero * others,
                Density { health: strength.density.boss_health, ..Density::PLAIN },
            )
        } else {
            (one, strength.density)
        };
        let health = self.health.exact() * health_permille(rules, strength.wave) / 1000 * own_health * party_health;
        let speed =
            self.speed.exact() * (one + growth.speed * (strength.wave - 1)) * elite.map_or(one, |elite| elite.speed);
        let damage = self.damage.exact() * (one + growth.damage * (strength.wave - 1));
        let look = if elite.is_some() { rules.elites.look } else { size };
        let [height, ahead, radius] = self.weak_spot.map(|length| (length.exact() * look).length());
        Kind {
            path_speed: None,
            gait: self.gait,
            guard: Default::default(),
            shield_permille: (self.shield.exact() * 1000).round(),
            radius: (self.radius.exact() * size).length(),
            height: (self.height.exact() * size).length(),
            weak_spot: WeakSpot { height, ahead, radius },
            health: (health * density.health).round().clamp(1, growth.greatest_health) * POINT,
            speed: (speed * density.speed).speed().min(TOP_SPEED),
            hold: self.hold,
            attack: Some(Attack { damage: (damage * density.damage).round().saturating_mul(POINT), ..self.attack }),
            full_burn: (self.full_burn.exact() * DOSE_STEPS).round(),
            full_chill: (self.full_chill.exact() * DOSE_STEPS).round(),
            freeze_permille: (self.freeze.exact() * density.freeze * 1000).round().min(4000),
            split: elite
                .and_then(|elite| elite.split)
                .map(|(into, offset)| Split { children: [into as u8; 2], offset }),
            is_boss: self.class == Class::Boss,
            stature: match self.class {
                Class::Boss => Stature::Boss,
                Class::Strong => Stature::Strong,
                Class::Common if elite.is_some() || self.gait == Gait::Flies => Stature::Common,
                Class::Common => Stature::Small,
            },
        }
    }
}

/// The kinds and their drops, with no effects yet.
pub(crate) fn content(rules: &CommonRules, strength: &Strength) -> Content {
    let breeds = &rules.breeds;
    // A denser night drops no more in all. It has no more bosses, so theirs stay as they are.
    let rarer = |class: usize| if class == BOSS_DROPS { 1 } else { strength.density.monsters };
    let drops = rules.drops.iter().filter(|drop| drop.active && drop.players <= strength.heroes).map(|drop| DropRule {
        pool: drop.pool,
        items: drop.items.map(|item| item as u8),
        delay: drop.delay,
        lifetime: drop.lasts,
        odds: (breeds.iter().map(|breed| breed.drop_class(rules)))
            .map(|class| DropOdds {
                chance: (drop.chance[class].exact() / rarer(class)).chance(),
                value: drop.value[class],
            })
            .collect(),
    });
    Content {
        kinds: breeds.iter().map(|breed| rules.monsters[breed.monster].grown(breed.variant, rules, strength)).collect(),
        drops: drops.collect(),
        ..Content::default()
    }
}

/// Adds the soldiers, who never grow, and an effect for each kind of arrow.
pub(crate) fn add_soldiers_and_arrows(content: &mut Content, rules: &CommonRules) {
    let strength = Strength { wave: 1, heroes: 1, has_waves: false, density: Density::PLAIN };
    content.kinds.extend(rules.soldiers.iter().map(|soldier| soldier.grown(Variant::Plain, rules, &strength)));
    let all = rules.breeds.iter().map(|breed| &rules.monsters[breed.monster]).chain(&rules.soldiers);
    for (kind, arrow) in all.enumerate().filter_map(|(kind, monster)| Some((kind, monster.arrow?))) {
        let effect = content.add_effect(Effect { shape: Shape::Arrow(arrow), ..Effect::default() });
        content.kinds[kind].attack.iter_mut().for_each(|attack| attack.effect = Some(effect));
    }
}

/// The faults that no one key shows by itself.
pub(crate) fn check(rules: &CommonRules, wave: u32) -> Result<(), InputError> {
    let kinds = rules.breeds.len() + rules.soldiers.len() + rules.troops().len() * MAX_HEROES as usize;
    if kinds > MAX_KINDS as usize {
        let message = format!(
            "these monsters, their elites, the soldiers and the summons that grow make {kinds} kinds, and the limit is {MAX_KINDS}"
        );
        return Err(InputError::general(message));
    }
    let strength = Strength { wave, heroes: 4, has_waves: true, density: rules.densities[0] };
    let mut content = content(rules, &strength);
    add_soldiers_and_arrows(&mut content, rules);
    content.check().map_err(|error| InputError::general(error.to_string()))
}
