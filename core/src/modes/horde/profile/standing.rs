//! A profile as one set of rules reads it.

use super::{Profile, ShopItem};
use crate::command::Gifts;
use crate::modes::horde::rules::{HordeRules, ProgressRules};
use crate::modes::horde::{Catalogue, Venture};
use crate::rules::Rules;
use crate::view::{SchoolView, SpellView};
use std::sync::LazyLock;
use throng_compute::units::SECOND;

static BUILT_IN: LazyLock<Rules> = LazyLock::new(Rules::horde);

/// The parts of the rules that a profile goes by.
pub(super) struct ProfileRules<'a> {
    pub horde: &'a HordeRules,
    pub progress: &'a ProgressRules,
    pub catalogue: Catalogue<'a>,
    pub schools: Vec<SchoolView<'a>>,
    pub spells: Vec<SpellView<'a>>,
    pub path_price: u32,
}

impl<'a> ProfileRules<'a> {
    pub fn of(rules: &'a Rules) -> Self {
        let of_horde = |rules: &'a Rules| rules.own::<HordeRules>().zip(rules.catalogue());
        let (horde, catalogue) = of_horde(rules).or_else(|| of_horde(&BUILT_IN)).expect("those are horde's");
        Self {
            horde,
            progress: &horde.progress,
            catalogue,
            schools: rules.schools(),
            spells: rules.spells(),
            path_price: rules.path_price(),
        }
    }
}

/// It reads even an unsanitised profile as the sanitiser would leave it.
pub struct Standing<'a> {
    pub(super) profile: &'a Profile,
    pub(super) tables: ProfileRules<'a>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mastery {
    pub procs: u64,
    /// From 1.
    pub tier: u32,
    /// The procs that the next tier needs.
    pub next: Option<u64>,
    pub is_supreme: bool,
    /// Being Supreme doubles its amounts, and not its time.
    pub is_doubled: bool,
    /// The seconds that a proc lasts at this tier, and the share that the tier adds to its amounts.
    pub lasts: f32,
    pub bonus: f32,
}

impl<'a> Standing<'a> {
    pub fn profile(&self) -> &'a Profile {
        self.profile
    }

    pub fn catalogue(&self) -> &Catalogue<'a> {
        &self.tables.catalogue
    }

    pub fn schools(&self) -> &[SchoolView<'a>] {
        &self.tables.schools
    }

    pub fn spells(&self) -> &[SpellView<'a>] {
        &self.tables.spells
    }

    /// A win opens the next arena. A guest's win also opens the arena that was won.
    pub fn is_open(&self, arena: usize) -> bool {
        let arenas = &self.tables.catalogue.arenas;
        let is_won = |nth: usize| self.profile.record(arenas[nth].name).is_some_and(|record| record.wins > 0);
        arena < arenas.len() && (arena == 0 || is_won(arena - 1) || is_won(arena))
    }

    /// The last that the player chose.
    pub fn venture(&self) -> Venture {
        let choices = &self.profile.choices;
        let arena = self.tables.catalogue.arenas.iter().position(|arena| Some(arena.name) == choices.arena.as_deref());
        let arena = arena.filter(|&arena| self.is_open(arena)).unwrap_or(0) as u8;
        Venture { arena, infinity: choices.infinity, rupture: choices.rupture }
    }

    /// The last that the player chose.
    pub fn signature(&self) -> usize {
        let chosen = self.profile.choices.signature.as_deref();
        self.tables
            .catalogue
            .signatures
            .iter()
            .position(|&name| Some(name) == chosen)
            .filter(|&nth| self.signature_lock(nth).is_none())
            .unwrap_or(0)
    }

    pub fn mastery(&self, signature: usize) -> Mastery {
        let (horde, signatures) = (self.tables.horde, &self.tables.catalogue.signatures);
        let procs = signatures.get(signature).and_then(|&name| self.profile.mastery.get(name)).copied().unwrap_or(0);
        let tier = horde.tier_at(procs);
        Mastery {
            procs,
            tier,
            next: horde.meter.mastery.iter().map(|&needed| needed.into()).filter(|&needed| needed > procs).min(),
            is_supreme: horde.is_supreme(tier),
            is_doubled: horde.is_doubled(signature, tier),
            lasts: horde.active_for(signature, tier) as f32 / SECOND as f32,
            bonus: horde.tier_bonus(tier).to_f64() as f32,
        }
    }

    pub(super) fn gifts(&self, signature: usize) -> Gifts {
        let ProfileRules { horde, schools, spells, .. } = &self.tables;
        let owned = |count: usize, item: fn(usize) -> ShopItem| -> u64 {
            (0..count.min(u64::BITS as usize)).map(|nth| u64::from(self.is_enabled(item(nth))) << nth).sum()
        };
        let in_use = |item: ShopItem| if self.is_enabled(item) { self.level(item) as u8 } else { 0 };
        let achievements = self.achievements();
        Gifts {
            schools: owned(schools.len(), ShopItem::School) as u16,
            spells: owned(spells.len(), ShopItem::Spell),
            might: owned(spells.len(), ShopItem::Might),
            breadth: owned(spells.len(), ShopItem::Breadth),
            signature: signature as u8,
            mastery: self.mastery(signature).procs.try_into().unwrap_or(u16::MAX),
            half_steps: std::array::from_fn(|passive| in_use(ShopItem::Passive(passive))),
            arsenal: in_use(ShopItem::Arsenal),
            ascension: in_use(ShopItem::Ascension),
            mystic_card: achievements
                .iter()
                .find(|earned| earned.is_equipped)
                .and_then(|earned| Some(earned.card? as u8)),
            can_revive: self.profile.balance().essence >= horde.run.revive.price.into(),
        }
    }
}
