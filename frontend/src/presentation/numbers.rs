//! The numbers that float up from what is hit, burnt, sold or salvaged.

use super::ModeScene;
use crate::render::in_metres;
use glam::{Vec2, Vec3};
use throng_compute::units::{METRE, POINT};
use throng_compute::{Event, EventKind, Side, Verdict};
use throng_core::{Battle, Notice, Step};

pub const NUMBER_LASTS: f32 = 0.9;
const MOST_NUMBERS: usize = 14;
const MOST_BURN_NUMBERS: usize = 6;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Harm {
    Body,
    WeakSpot,
    /// By what has this label of the Elementalist's.
    Source(u8),
    Burn,
    /// By a turret or a trap.
    Structure,
    /// By a defender's roll, with the key of its verdict's name. It may have done none.
    Rolled(Verdict, &'static str),
    /// Not harm at all, but gold or scrap that has come in.
    Gain,
}

pub struct Number {
    body: u32,
    pub harm: Harm,
    pub at: Vec3,
    pub points: f32,
    pub born: f32,
}

#[derive(Default)]
pub struct Numbers {
    pub shown: Vec<Number>,
}

fn points(amount: u32) -> f32 {
    amount as f32 / POINT as f32
}

fn of_event(battle: &Battle, &Event { kind, at, .. }: &Event, seat: usize, now: f32) -> Option<Number> {
    let (body, harm, height, points) = match kind {
        EventKind::Hit { by, body, amount, weak, label } if by == Side::Hero(seat as u8) => {
            let plain = battle.source(seat, label).map_or(Harm::Body, |_| Harm::Source(label));
            (body, if weak { Harm::WeakSpot } else { plain }, 1.9, points(amount))
        }
        EventKind::Burn { body, kind, amount, .. } => {
            let height = battle.kinds()[usize::from(kind)].height as f32 / METRE as f32 + 0.3;
            (body, Harm::Burn, height, points(amount) / battle.rules().beat())
        }
        _ => return None,
    };
    Some(Number { body, harm, at: in_metres(at).extend(height), points, born: now })
}

fn of_notice(battle: &Battle, notice: &Notice, now: f32) -> Option<Number> {
    let (at, amount): (Vec2, u32) = match *notice {
        Notice::Sold { at, refund, .. } => (in_metres(at), refund),
        Notice::Salvaged { seat, scrap } | Notice::Banked { seat, scrap } => {
            (battle.warden(seat.into())?.at.into(), scrap)
        }
        _ => return None,
    };
    Some(Number { body: 0, harm: Harm::Gain, at: at.extend(2.2), points: amount as f32, born: now })
}

impl Numbers {
    /// Quick hits on one body add up. A burn shows one number at a time, for a second's worth. Each roll
    /// has its own, above the last.
    fn add(&mut self, number: Number) {
        let is_burn = number.harm == Harm::Burn;
        let alike = self.shown.iter().filter(|shown| (shown.harm == Harm::Burn) == is_burn).count();
        let adds_up = |harm: Harm| !matches!(harm, Harm::Gain | Harm::Rolled(..));
        let rolls =
            self.shown.iter().filter(|shown| shown.body == number.body && matches!(shown.harm, Harm::Rolled(..)));
        let number = Number { at: number.at + Vec3::Z * 1.8 * rolls.count().min(2) as f32, ..number };
        let is_same = |shown: &&mut Number| {
            shown.body == number.body
                && (shown.harm == Harm::Burn) == is_burn
                && adds_up(shown.harm)
                && adds_up(number.harm)
        };
        match self.shown.iter_mut().find(is_same) {
            Some(_) if is_burn => {}
            Some(shown) => *shown = Number { points: shown.points + number.points, ..number },
            None if alike < if is_burn { MOST_BURN_NUMBERS } else { MOST_NUMBERS } => self.shown.push(number),
            None => {}
        }
    }

    pub fn observe(&mut self, mode: &dyn ModeScene, battle: &Battle, step: &Step, seat: usize, now: f32) {
        self.shown.retain(|number| now - number.born < NUMBER_LASTS);
        for gain in step.notices.iter().filter_map(|notice| of_notice(battle, notice, now)) {
            self.shown.truncate(MOST_NUMBERS - 1);
            self.add(gain);
        }
        let Some(report) = &step.report else { return };
        report.events.iter().filter_map(|event| of_event(battle, event, seat, now)).for_each(|number| self.add(number));
        for strike in report.structures.iter().filter_map(|row| row.strike) {
            let (harm, at) = (mode.harm_of(strike.verdict), in_metres(strike.at).extend(1.5));
            // A fort's many shots leave half of the numbers to the player's own.
            if harm != Harm::Structure || self.shown.len() < MOST_NUMBERS / 2 {
                self.add(Number { body: strike.body, harm, at, points: points(strike.amount), born: now });
            }
        }
    }
}
