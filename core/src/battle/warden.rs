//! One player's part of the state.

use super::arena;
use super::deck::Offer;
use super::purse::Purse;
use crate::command::Trigger;
use crate::exact::{Decimal, Exact};
use crate::heroes::elementalist::{Boon, Caster, Favour};
use crate::heroes::warden::loadout::Loadout;
use crate::rules::{Book, Item, Stat};
use serde::{Deserialize, Serialize};
use throng_compute::limits::MAX_LABELS;
use throng_compute::units::{FULL_CHARGE, Health, Ticks};
use throng_compute::{Senses, Vec2};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Warden {
    pub connected: bool,
    /// In 1/65536 m.
    pub position: Vec2,
    pub walk: Vec2,
    /// 0 while she is down.
    pub health: Health,
    /// Sixtieths of a health unit that healing has not yet made whole.
    pub heal_carry: u32,
    /// Until then, claws and spit do nothing.
    pub shield_until: Ticks,
    /// Until then, nothing hurts her.
    pub grace_until: Ticks,
    /// 0 unless she is a latecomer who is still choosing.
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
    /// The deals that she missed, and still has a free card from.
    pub deals_owed: u32,
    pub ready: bool,
    /// Bombs taken that have not gone off, and the items that a magnet pulls in this tick.
    pub bombs: u32,
    pub pulls: u8,
    pub senses: Senses,
    pub record: Record,
    /// For a seat that is the Elementalist's. His staff takes the gun's trigger.
    pub caster: Option<Box<Caster>>,
    pub favour: Favour,
    /// What the apple that she carries would repair, or 0.
    pub apple: Health,
}

/// What she has done in this run.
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
    /// The waves that were held, or being fought, before she came.
    pub waves_missed: u32,
    pub waves_held: u32,
    pub dawn_xp: u32,
    pub xp_paid: u64,
}

impl Record {
    pub fn total_damage(&self) -> u64 {
        self.damage.iter().fold(0, |total, &amount| total.saturating_add(amount))
    }

    pub fn xp(&self, book: &Book, density: u32) -> u64 {
        self.kills * u64::from(book.career.kill) / u64::from(density)
            + u64::from(self.waves_held) * u64::from(book.career.wave)
            + u64::from(self.dawn_xp)
    }
}

impl Warden {
    pub fn new(book: &Book, position: Vec2, loadout: Loadout) -> Self {
        let warden = Self { connected: true, position, loadout, charges: [FULL_CHARGE; 2], ..Self::default() };
        Self { health: warden.greatest_health(book), ..warden }
    }

    /// At her seat's start, with her first element still to pick.
    pub fn choosing(book: &Book, seat: usize) -> Self {
        Self {
            offer: Some(Offer::Element),
            ..Self::new(book, arena::start(book, seat).to_position(), Loadout::default())
        }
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

    /// She has picked no element, and he no school.
    pub fn is_undecided(&self) -> bool {
        match &self.caster {
            Some(caster) => caster.known().next().is_none(),
            None => self.offer == Some(Offer::Element) && self.loadout.lines.is_empty(),
        }
    }

    /// From her cards, and from all that an Elementalist has gathered.
    pub fn boon(&self, book: &Book, boon: Boon) -> Decimal {
        let stat = match boon {
            Boon::Damage => Some(Stat::Damage),
            Boon::Rate => Some(Stat::Rate),
            Boon::Health => Some(Stat::Health),
            Boon::Speed => Some(Stat::Speed),
            _ => None,
        };
        stat.map_or(Decimal::ZERO, |stat| self.loadout.bonus(book, stat))
            + self.caster.as_ref().map_or(Decimal::ZERO, |caster| caster.boon(boon))
    }

    pub fn greatest_health(&self, book: &Book) -> Health {
        (book.hero.health + self.boon(book, Boon::Health)).exact().health()
    }

    /// Returns what she had room for. The downed have none.
    pub fn restore(&mut self, book: &Book, amount: Health) -> Health {
        let before = self.health;
        if !self.is_down() {
            self.health = before.saturating_add(amount).min(self.greatest_health(book));
        }
        self.health.saturating_sub(before)
    }

    /// With any boon to healing.
    pub fn heal(&mut self, book: &Book, amount: Health) {
        self.restore(book, amount);
        if self.caster.is_some() && amount > 0 {
            let extra = self.restore(book, (self.boon(book, Boon::Healing).exact() * amount).floor());
            self.caster.iter_mut().for_each(|caster| caster.extra_healing += u64::from(extra));
        }
    }

    /// In thousandths of a shot a second.
    fn rate(&self, book: &Book, trigger: Trigger) -> i32 {
        match (&book.lore, &self.caster, trigger) {
            (Some(lore), Some(_), _) => {
                let factor = Decimal::ONE + self.boon(book, Boon::Rate) + self.favour.blessing.staff_rate;
                (lore.hero.staff_rate.exact() * factor * 1000).round().min(FULL_CHARGE as u32) as i32
            }
            (.., Trigger::Gun) => self.loadout.rate(book, self.loadout.weapon(book)),
            (.., Trigger::Lance) => self.loadout.rate(book, &book.lance),
        }
    }

    /// Runs one tick of a weapon's charge. Returns whether it fires.
    pub fn pull(&mut self, book: &Book, trigger: Trigger, is_held: bool) -> bool {
        let mut rate = self.rate(book, trigger);
        if self.is_down() {
            rate = (Exact::from(rate as u32) * book.downs.fire_rate).round() as i32;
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
