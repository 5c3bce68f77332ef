//! The structures' part of a report.

use crate::content::Verdict;
use crate::math::Vec2;
use crate::shaders::constants::*;
use crate::units::Health;
use serde::{Deserialize, Serialize};

/// What one structure did and took in a tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct StructureReport {
    /// Which structure.
    pub place: u32,
    /// All that bodies dealt it. The sum stops at the greatest word.
    pub harm: Health,
    /// Its attack, if it made one.
    pub strike: Option<Strike>,
}

/// A structure's attack. For a pulse, the body is the one that set it off.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Strike {
    /// The body's id.
    pub body: u32,
    /// The body's kind.
    pub kind: u8,
    /// Where the body stood, in 1/1024 m.
    pub at: Vec2,
    /// Which of the reserve's shots it was, counted from 1, or 0 for the weapon's own.
    pub reserve_shot: u8,
    /// 0 if none was rolled.
    pub d20: u8,
    /// A hit, if none was rolled.
    pub verdict: Verdict,
    /// The damage, after resistance.
    pub amount: Health,
    /// It harmed the body, which died in this tick, whoever else struck it too.
    pub is_fatal: bool,
}

impl StructureReport {
    /// From every place's words, those that attacked or were harmed.
    pub(crate) fn decode_all(words: &[u32]) -> Vec<Self> {
        let all = words.chunks(STRUCTURE_WORDS as usize).zip(0..).map(|(words, place)| Self::decode(place, words));
        all.filter(|report| report.harm > 0 || report.strike.is_some()).collect()
    }

    fn decode(place: u32, words: &[u32]) -> Self {
        let word = |index: u32| words[index as usize];
        let outcome = word(STRUCTURE_OUTCOME);
        let [kind, reserve_shot, d20, verdict] = (outcome & !OUTCOME_FLAGS).to_le_bytes();
        let verdict = Verdict::from_code(verdict.into()).filter(|_| outcome & ATTACKED != 0);
        Self {
            place,
            harm: if outcome & HARM_OVERFLOWED == 0 { word(STRUCTURE_HARM) } else { Health::MAX },
            strike: verdict.map(|verdict| Strike {
                body: word(STRUCTURE_BODY),
                kind,
                at: Vec2::new(word(STRUCTURE_X) as i32, word(STRUCTURE_Y) as i32),
                reserve_shot,
                d20,
                verdict,
                amount: word(STRUCTURE_AMOUNT),
                is_fatal: outcome & FATAL != 0,
            }),
        }
    }
}
