//! What the Elementalist's choices sound like, in any mode.

use super::SoundEvent;
use crate::audio::Cue;
use throng_core::{Battle, Notice, Occasion, Prize, Step};

/// In semitones, by the rank reached.
const RANKS: [f32; 4] = [0.0, 2.0, 5.0, 7.0];

/// `None` for a level's cards, which its fanfare has announced.
fn of_opening(occasion: Occasion) -> Option<Cue> {
    Some(match occasion {
        Occasion::School => Cue::SchoolOffered,
        Occasion::Chest => Cue::Chest,
        Occasion::Merchant => Cue::Merchant,
        Occasion::Revive => Cue::ReviveOffered,
        _ => return None,
    })
}

/// `None` for a revive, which is heard as the hero rises.
fn of_prize(battle: &Battle, seat: usize, prize: Prize) -> Option<SoundEvent> {
    let (cue, semitones) = match prize {
        Prize::School(school) => {
            let rank = battle.caster(seat)?.picks.iter().filter(|&&pick| pick == school).count();
            (Cue::School, RANKS[rank.clamp(1, RANKS.len()) - 1])
        }
        Prize::Weapon(_) => (Cue::Weapon, 0.0),
        Prize::Passive(_) => (Cue::Passive, 0.0),
        Prize::Might(_) | Prize::Breadth(_) => (Cue::Path, 0.0),
        Prize::Transcendence => (Cue::Transcendence, 0.0),
        Prize::LesserCharm(_) => (Cue::Charm, 4.0),
        Prize::GreaterCharm(_) => (Cue::Charm, 0.0),
        Prize::Consumable(_) => (Cue::Stow, 0.0),
        Prize::Relic(_) => (Cue::Relic, 0.0),
        Prize::Rune(_) => (Cue::Rune, 0.0),
        _ => return None,
    };
    Some(SoundEvent::new(cue).pitched(semitones))
}

#[derive(Default)]
pub struct Choices {
    open: Option<Occasion>,
}

impl Choices {
    pub fn hear(&mut self, battle: &Battle, step: &Step, own_seat: usize, sounds: &mut Vec<SoundEvent>) {
        let before = std::mem::replace(&mut self.open, battle.choice(own_seat).map(|choice| choice.occasion));
        let mut has_gained = false;
        for notice in &step.notices {
            if let Notice::Gained { seat, prize } = *notice
                && usize::from(seat) == own_seat
            {
                has_gained = true;
                sounds.extend(of_prize(battle, own_seat, prize));
            }
        }
        let has_changed = before != self.open;
        let at_the_merchants = match before {
            Some(Occasion::Merchant) if has_gained => Some(Cue::Buy),
            Some(Occasion::Merchant) if has_changed => Some(Cue::Fold),
            _ => None,
        };
        let opening = self.open.filter(|_| has_changed).and_then(of_opening);
        sounds.extend(at_the_merchants.into_iter().chain(opening).map(SoundEvent::new));
    }
}
