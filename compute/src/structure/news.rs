//! Reads the structures' part of a report.

use super::{Strike, StructureReport};
use crate::constants::*;
use crate::content::Verdict;
use crate::math::Vec2;
use crate::more::More;
use crate::units::Health;

impl StructureReport {
    /// From every place's words, those that have news.
    pub(crate) fn decode_all(words: &[u32]) -> Vec<Self> {
        let all = words.chunks(NEWS_WORDS as usize).zip(0..).map(|(words, place)| Self::decode(place, words));
        all.filter(|news| news.harm > 0 || news.strike.is_some()).collect()
    }

    fn decode(place: u32, words: &[u32]) -> Self {
        let word = |index: u32| words[index as usize];
        let outcome = word(NEWS_OUTCOME);
        let [kind, reserve_shot, d20, verdict] = (outcome & !OUTCOME_FLAGS).to_le_bytes();
        let verdict = Verdict::from_code(verdict.into()).filter(|_| outcome & ATTACKED != 0);
        Self {
            place,
            harm: if outcome & HARM_OVERFLOWED == 0 { word(NEWS_HARM) } else { Health::MAX },
            strike: verdict.map(|verdict| Strike {
                body: word(NEWS_BODY),
                kind,
                at: Vec2::new(word(NEWS_X) as i32, word(NEWS_Y) as i32),
                reserve_shot,
                d20,
                verdict,
                amount: word(NEWS_AMOUNT),
                is_fatal: outcome & FATAL != 0,
                _more: More,
            }),
            _more: More,
        }
    }
}
