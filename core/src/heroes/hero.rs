//! One player's part of the state.

use super::Purse;
use crate::command::Trigger;
use crate::exact::{Decimal, Exact, clockwise_from_north};
use crate::heroes::elementalist::{Buffs, Caster};
use crate::heroes::warden::deck::Offer;
use crate::heroes::warden::loadout::Loadout;
use crate::rules::{CommonRules, Density, Item, Stat};
use serde::{Deserialize, Serialize};
use throng_compute::limits::MAX_LABELS;
use throng_compute::units::{FULL_CHARGE, FineLength, Health, TURN, Ticks};
use throng_compute::{Senses, Vec2};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Hero {
    pub connected: bool,
    /// In 1/65536 m.
    pub position: Vec2,
    pub walk: Vec2,
    /// 0 while the hero is down.
    pub health: Health,
    /// Sixtieths of a health unit that healing has not yet made whole.
    pub heal_carry: u32,
    /// Until then, claws and spit do less.
    pub shield_until: Ticks,
    /// Since that shield was raised.
    pub heaviest_blow: Health,
    /// Until then, neither cards nor the fire heal the hero.
    pub heals_from: Ticks,
    pub dash: Dash,
    /// Until then, nothing hurts the hero.
    pub grace_until: Ticks,
    /// 0 unless the hero is a latecomer who is still choosing.
    pub shelter_until: Ticks,
    /// Toward getting up, in 1/10,000 ticks.
    pub revive_progress: u32,
    pub has_risen_alone: bool,
    pub loadout: Loadout,
    /// By trigger.
    pub charges: [i32; 2],
    pub purse: Purse,
    pub next_feed: Ticks,
    pub offer: Option<Offer>,
    /// The deals that the hero missed, and still has a free card from.
    pub deals_owed: u32,
    pub ready: bool,
    /// Bombs taken that have not gone off, and the items that a magnet pulls in this tick.
    pub bombs: u32,
    pub pulls: u8,
    pub senses: Senses,
    pub record: Record,
    /// For a seat that is the Elementalist's. Its staff takes the gun's trigger.
    pub caster: Option<Box<Caster>>,
    #[serde(rename = "favour")]
    pub buffs: Buffs,
    /// What the apple that the hero carries would repair, or 0.
    pub apple: Health,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Dash {
    /// Of length `UNIT`.
    pub way: Vec2,
    pub ticks_left: Ticks,
    pub cooldown: Ticks,
}

/// What the hero has done in this run.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Record {
    pub kills: u64,
    /// By label.
    pub damage: [u64; MAX_LABELS as usize],
    /// By trigger.
    pub shots: [u32; 2],
    pub falls: u32,
    pub revives: u32,
    pub ticks_alone: Ticks,
    /// By item, as a count and a value. Its length is part of every stored hash, so runes are not among them.
    pub collected: [(u64, u64); Item::Rune as usize],
    /// The waves that were held, or being fought, before the hero came.
    pub waves_missed: u32,
    pub waves_held: u32,
    #[serde(rename = "dawn_xp")]
    pub win_xp: u32,
    pub xp_paid: u64,
}

impl Record {
    pub fn total_damage(&self) -> u64 {
        self.damage.iter().fold(0, |total, &amount| total.saturating_add(amount))
    }

    pub fn xp(&self, rules: &CommonRules, density: u32) -> u64 {
        self.kills * u64::from(rules.career.kill) / u64::from(density)
            + u64::from(self.waves_held) * u64::from(rules.career.wave)
            + u64::from(self.win_xp)
    }
}

impl Hero {
    pub fn new(rules: &CommonRules, position: Vec2, loadout: Loadout) -> Self {
        let hero = Self { connected: true, position, loadout, charges: [FULL_CHARGE; 2], ..Self::default() };
        Self { health: hero.greatest_health(rules), ..hero }
    }

    /// On the diagonals, from the north-east round.
    pub fn start(rules: &CommonRules, seat: usize) -> Vec2 {
        clockwise_from_north((TURN / 8 + seat as u32 * TURN / 4) as i32, rules.start)
    }

    /// At the seat's start, with the first element still to pick.
    pub fn choosing(rules: &CommonRules, seat: usize) -> Self {
        Self {
            offer: Some(Offer::Element),
            ..Self::new(rules, Self::start(rules, seat).to_position(), Loadout::default())
        }
    }

    /// Only for the Elementalist.
    pub fn caster(&self) -> &Caster {
        self.caster.as_deref().expect("this hero is the Elementalist")
    }

    /// In a tick.
    pub fn top_step(&self, rules: &CommonRules) -> FineLength {
        let factor = Decimal::ONE + self.bonus(rules, Stat::Speed) + self.buffs.aura.pace;
        (rules.hero.speed.exact() * factor).speed().min(rules.hero.top_speed.exact().speed())
    }

    pub fn elements_lacked(&self, rules: &CommonRules) -> Vec<usize> {
        (0..rules.elements.len()).filter(|&element| !self.loadout.holds_element(element)).collect()
    }

    /// Empty unless the hero is the Elementalist, and is owed a pick.
    pub fn schools_offered(&self, rules: &CommonRules) -> Vec<usize> {
        self.caster.as_ref().map_or(Vec::new(), |caster| caster.schools_offered(rules.spell_rules()))
    }

    pub fn place(&self) -> Vec2 {
        self.position.to_place()
    }

    pub fn is_down(&self) -> bool {
        self.health == 0
    }

    pub fn is_sheltered(&self) -> bool {
        self.shelter_until > 0
    }

    pub fn is_standing(&self) -> bool {
        self.connected && !self.is_down()
    }

    pub fn is_exposed(&self) -> bool {
        self.is_standing() && !self.is_sheltered()
    }

    /// No element or school has been picked.
    pub fn is_undecided(&self) -> bool {
        match &self.caster {
            Some(caster) => caster.known().next().is_none(),
            None => self.offer == Some(Offer::Element) && self.loadout.lines.is_empty(),
        }
    }

    /// From the hero's cards, and from all that an Elementalist has gathered.
    pub fn bonus(&self, rules: &CommonRules, stat: Stat) -> Decimal {
        self.loadout.bonus(rules, stat) + self.caster.as_ref().map_or(Decimal::ZERO, |caster| caster.bonus(stat))
    }

    pub fn greatest_health(&self, rules: &CommonRules) -> Health {
        (rules.hero.health + self.bonus(rules, Stat::Health)).exact().health()
    }

    /// Returns what the hero had room for. The downed have none.
    pub fn restore(&mut self, rules: &CommonRules, amount: Health) -> Health {
        let before = self.health;
        if !self.is_down() {
            self.health = before.saturating_add(amount).min(self.greatest_health(rules));
        }
        self.health.saturating_sub(before)
    }

    /// With any bonus to healing.
    pub fn heal(&mut self, rules: &CommonRules, amount: Health) {
        self.restore(rules, amount);
        if self.caster.is_some() && amount > 0 {
            let extra = self.restore(rules, (self.bonus(rules, Stat::ExtraHealing).exact() * amount).floor());
            self.caster.iter_mut().for_each(|caster| caster.extra_healing += u64::from(extra));
        }
    }

    /// In thousandths of a shot a second.
    fn rate(&self, rules: &CommonRules, density: &Density, trigger: Trigger) -> i32 {
        match (&rules.spell_rules, &self.caster) {
            (Some(spell_rules), Some(_)) => {
                let factor = Decimal::ONE + self.bonus(rules, Stat::Rate) + self.buffs.aura.staff_rate;
                (spell_rules.hero.staff_rate.exact() * factor * 1000).round().min(FULL_CHARGE as u32) as i32
            }
            _ => self.loadout.rate(rules, density, trigger),
        }
    }

    /// Runs one tick of a weapon's charge. Returns whether it fires.
    pub fn pull(&mut self, rules: &CommonRules, density: &Density, trigger: Trigger, is_held: bool) -> bool {
        let mut rate = self.rate(rules, density, trigger);
        if self.is_down() {
            rate = (Exact::from(rate as u32) * rules.downs.fire_rate).round() as i32;
        }
        let charge = &mut self.charges[trigger as usize];
        let fires = is_held && *charge >= FULL_CHARGE;
        // What is over a full charge counts only toward a shot that follows at once.
        *charge = match *charge {
            full if fires => full - FULL_CHARGE + rate,
            FULL_CHARGE.. => FULL_CHARGE,
            part => part + rate,
        };
        self.record.shots[trigger as usize] += u32::from(fires);
        fires
    }
}
