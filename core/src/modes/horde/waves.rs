//! The tide of monsters, how strong it is, and a climax's boss and hazards.

use super::Horde;
use crate::battle::{Battle, Phase};
use crate::command::Notice;
use crate::content::monsters::{self, Breed, Strength, Variant};
use crate::exact::{Decimal, Exact, draw_weighted};
use crate::rules::{Class, Item};
use std::collections::BTreeMap;
use throng_compute::units::{POINT, SECOND, Ticks};
use throng_compute::{AttackStyle, Blows, Content, Placement, Spawn};

const FOR_MONSTER: u32 = 1730;
const FOR_ELITE: u32 = 1731;
const FOR_VARIANT: u32 = 1732;
const MOST_HEALTH: u32 = 1_000_000 * POINT;

impl Horde {
    pub(crate) fn is_climax(&self, battle: &Battle) -> bool {
        battle.wave().is_multiple_of(self.book.climax.every)
    }

    /// Past this, what is due is not sent.
    pub(super) fn most_standing(&self, battle: &Battle, heroes: u32) -> u32 {
        let most = u64::from(self.book.run.most_standing) * u64::from(battle.density());
        (most * u64::from(battle.book.crowd_factor(heroes)) / 100).min(1_000_000) as u32
    }

    /// In a wave's first ticks, but for its boss.
    fn due_by(&self, battle: &Battle, wave: u32, ticks: Ticks) -> u32 {
        let crowd = battle.book.crowd_factor(battle.state.wardens.len() as u32);
        (self.book.run.a_second.exact() * wave * battle.density() * crowd / 100 * ticks / SECOND).ceiling()
    }

    /// A kind, drawn by this wave's weights. `nth` must differ between the draws of one tick.
    pub(super) fn draw_kind(&self, battle: &Battle, nth: u32, is_elite: bool) -> u8 {
        let (book, dice) = (&*battle.book, battle.dice());
        let weights = self.book.spawns.iter().map(|spawn| {
            let share = if book.monsters[spawn.monster].shoots() { battle.density.shooters } else { Decimal::ONE };
            (share.exact() * spawn.weight * 1000).ceiling() * u32::from(spawn.from_wave <= battle.wave())
        });
        let monster = self.book.spawns[draw_weighted(dice, FOR_MONSTER, nth, weights)].monster;
        let elites = &book.elites;
        let later = battle.wave().checked_sub(elites.from_wave);
        let chance = later
            .map_or(Decimal::ZERO, |later| (elites.chance + elites.chance_a_wave * later).min(elites.greatest_chance));
        let variant = Variant::Elite(dice.below(FOR_VARIANT, nth, elites.kinds.len() as u32) as usize);
        let is_elite = is_elite || chance.exact().chance().admits(dice.draw(FOR_ELITE, nth));
        Breed { monster, variant }.kind(book).filter(|_| is_elite).unwrap_or(monster as u8)
    }

    pub(crate) fn open_wave(&self, battle: &mut Battle) {
        let wave = battle.waves_held() + 1;
        let boss = u32::from(wave.is_multiple_of(self.book.climax.every));
        battle.open_wave(self.due_by(battle, wave, self.book.run.wave_lasts).saturating_add(boss));
    }

    fn move_phase_on(&mut self, battle: &mut Battle) {
        let has_picked =
            |warden: &crate::battle::Warden| warden.caster.iter().all(|caster| caster.known().next().is_some());
        match battle.phase() {
            Phase::Gathering { .. } if battle.all_connected(has_picked) => self.open_wave(battle),
            Phase::Wave if battle.wave_time() >= self.book.run.wave_lasts => {
                battle.hold_wave();
                if battle.waves_held() >= self.waves() { battle.win(Phase::Won) } else { self.open_wave(battle) }
            }
            _ => {}
        }
    }

    pub(super) fn send_monsters(&mut self, battle: &mut Battle) -> Vec<Spawn> {
        self.move_phase_on(battle);
        let Some(ticks) = battle.time_wave() else { return Vec::new() };
        let due = self.due_by(battle, battle.wave(), ticks + 1) - self.due_by(battle, battle.wave(), ticks);
        let most = self.most_standing(battle, battle.state.wardens.len() as u32);
        let mut counts: BTreeMap<u8, u32> = BTreeMap::new();
        for nth in 0..due.min(u64::from(most).saturating_sub(battle.state.standing) as u32) {
            *counts.entry(self.draw_kind(battle, nth, false)).or_default() += 1;
        }
        if ticks == 0 && self.is_climax(battle) {
            let monster = self.book.climax.boss;
            let last =
                Breed { monster, variant: Variant::Last }.kind(&battle.book).filter(|_| battle.wave() == self.waves());
            *counts.entry(last.unwrap_or(monster as u8)).or_default() += 1;
        }
        counts.into_iter().map(|(kind, count)| Spawn::new(kind, count, Placement::Rising)).collect()
    }

    /// The kinds, as strong as this wave makes them. Their health keeps its fractions.
    pub(super) fn monsters(&self, battle: &Battle) -> Content {
        let (book, run, one) = (&*battle.book, &self.book.run, Decimal::ONE);
        let (wardens, has_waves) = (battle.state.wardens.len() as u32, battle.state.has_waves);
        let density = crate::rules::Density { health: one, ..battle.density };
        let mut content = monsters::content(book, &Strength { wave: 1, wardens, has_waves, density });
        let rupture = if self.state.venture.rupture { one + run.rupture } else { one };
        let growth = (one + run.health_a_wave * (battle.wave() - 1)).exact() * self.ground().health * rupture;
        for (kind, breed) in content.kinds.iter_mut().zip(&book.breeds) {
            let thinning = if book.monsters[breed.monster].class == Class::Boss { one } else { battle.density.health };
            kind.health = (growth * (one + self.curse().health) * thinning * kind.health).floor().clamp(1, MOST_HEALTH);
            let shot = kind.attack.as_mut().filter(|attack| matches!(attack.style, AttackStyle::Projectile { .. }));
            if let Some(shot) = shot.filter(|_| self.is_climax(battle)) {
                shot.cooldown = (Exact::from(shot.cooldown) * self.book.climax.cooldowns).round().max(1);
            }
        }
        // A purse divides by the density, which has made coins rarer already.
        for rule in content.drops.iter_mut().filter(|rule| rule.items.contains(&(Item::Coin as u8))) {
            rule.odds.iter_mut().for_each(|odds| odds.value = odds.value.saturating_mul(battle.density()));
        }
        content
    }

    pub(super) fn suffer_hazards(&mut self, battle: &mut Battle) {
        let (rule, tick) = (&self.book.climax.hazard, battle.tick());
        for (at, _) in self.state.hazards.extract_if(.., |hazard| hazard.1 <= tick) {
            battle.notices.push(Notice::HazardStruck { at });
            for seat in 0..battle.state.wardens.len() {
                if (battle.state.wardens[seat].place() - at).is_within(rule.radius) {
                    battle.take_blows(seat, tick, Blows { pulse: rule.damage, ..Blows::default() });
                }
            }
        }
        if battle.phase() == Phase::Wave && self.is_climax(battle) && battle.wave_time().is_multiple_of(rule.every) {
            let exposed = battle.state.wardens.iter().filter(|warden| warden.is_exposed());
            self.state.hazards.extend(exposed.map(|warden| (warden.place(), tick + rule.warning)));
        }
    }
}
