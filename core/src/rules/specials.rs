//! Special attacks: patterns of warned circles on the ground.

use super::Read;
use crate::config::{Field, Table, table};
use crate::exact::Decimal;
use throng_compute::units::{Health, Length, METRE, TURN, Ticks};

const MOST_CIRCLES: u32 = 128;

table! {
    #[derive(Debug)]
    pub(crate) struct Special(table, monsters: &[&str], is_boss: bool) {
        /// Its centre is the boss, and not each hero. Only a boss's place is known to the rules.
        pub is_on_boss: bool = match is_boss {
            true => table.get("at")?.one_of(&[("self", true), ("heroes", false)])?,
            false => false,
        },
        /// The rows of circles that run out from the centre, and the angle from the first to the last.
        pub arms: u32 => count(1..=MOST_CIRCLES) or 1,
        pub arc: Option<u32> = table.optional("arc", |arc| Ok(arc.decimal(0.0..=6.25)?.angle() as u32))?,
        /// The circles of each arm. Each is `gap` further out, `twist` further round and `stagger` later.
        pub steps: u32 => count(1..=MOST_CIRCLES / arms) or 1,
        pub first: Length => metres(0.0..=30.0) or 0,
        pub gap: Length => metres(-10.0..=10.0) or 0,
        pub twist: i32 = table.or("twist", 0, |twist| Ok(twist.decimal(-3.0..=3.0)?.angle()))?,
        pub stagger: Ticks => ticks(0.0..=5.0) or 0,
        pub scatter: Length => metres(0.0..=30.0) or 0,
        pub radius: Length => metres(0.1..=30.0),
        pub warning: Ticks => ticks(0.1..=10.0),
        pub damage: Health => points(0.0..=10_000.0) or 0,
        /// A monster that rises in each circle.
        pub raises: Option<usize> = table.optional("raises", |kind| kind.choice(monsters.iter().copied()))?,
        /// Until the monster's next.
        pub rest: Ticks => ticks(0.5..=600.0),
        pub from_wave: u32 => count(1..=1000) or 1,
        /// A boss waits for a hero to be this near.
        pub within: Length = if is_boss { table.or("within", 24 * METRE, |near| near.metres(1.0..=100.0))? } else { 0 },
        pub is_for_second_phase: bool = is_boss && table.flag("second_phase")?,
        /// How often each of the other monsters can use it, so that none pays for ever.
        pub times: u32 = if is_boss { 0 } else { table.get("times")?.count(1..=1000)? },
    }
}

table! {
    #[derive(Clone, Copy, Debug)]
    pub(crate) struct SecondPhase(table) {
        /// The share of its health at which it begins.
        pub below: Decimal => fraction(),
        /// Factors.
        pub speed: Decimal => decimal(0.1..=4.0) or Decimal::ONE,
        pub rest: Decimal => decimal(0.1..=4.0) or Decimal::ONE,
    }
}

impl Special {
    /// A boss takes its own in turn, and any other monster has one at most.
    pub fn read_all(monster: &Table, monsters: &[&str], is_boss: bool) -> Read<Vec<Self>> {
        let read = |all: Field| all.rows(0..=if is_boss { 8 } else { 1 }, |_, row| Self::read(row, monsters, is_boss));
        monster.or("specials", Vec::new(), read)
    }

    /// From the middle of its arms to this one.
    pub fn angle_of(&self, arm: u32) -> u32 {
        match self.arc {
            Some(arc) if self.arms > 1 => (arc * arm / (self.arms - 1)).wrapping_sub(arc / 2),
            _ => TURN * arm / self.arms,
        }
    }
}
