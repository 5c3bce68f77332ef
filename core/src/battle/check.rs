//! Whether a state that came from elsewhere is one that these rules could have reached.

use super::{Offer, State, Warden};
use crate::heroes::warden::loadout::Face;
use crate::rules::{Book, Rules};
use throng_compute::limits::{MAX_HALF_SIDE, MAX_HEROES};
use throng_compute::units::{FINE_METRE, FULL_CHARGE, METRE};
use throng_compute::{Sensed, Vec2};

/// Endless ends here.
pub(crate) const MOST_WAVES: u32 = 10_000;
/// Counts stay this far from wrapping.
pub(crate) const MOST_COUNTED: u32 = 1 << 30;

fn is_sensible(body: &Sensed, kinds: usize) -> bool {
    usize::from(body.kind) < kinds && body.at.bounded(MAX_HALF_SIDE as i32 * METRE) == body.at
}

impl Warden {
    fn fits(&self, book: &Book, state: &State, kinds: usize) -> bool {
        let Self { loadout, senses, record, .. } = self;
        let is_face = |face: Face| match face {
            Face::Stat(card) => card < book.cards.len(),
            Face::Surge(element) => element < book.elements.len(),
        };
        let is_inside = |place: Vec2, limit: i32| place.bounded(limit) == place;
        let hand = if let Some(Offer::Cards(hand)) = &self.offer { Some(hand) } else { None };
        let counts = [
            record.shots[0],
            record.shots[1],
            record.falls,
            record.revives,
            record.ticks_alone,
            self.bombs,
            self.revive_progress,
        ];
        book.guns.get(loadout.gun).is_some_and(|gun| loadout.tier < gun.tiers.len())
            && loadout.lines.len() <= 2
            && loadout.lines.windows(2).all(|pair| pair[0].element != pair[1].element)
            && (loadout.lines.iter())
                .all(|line| book.elements.get(line.element).is_some_and(|element| line.points <= element.full_line()))
            && loadout.cards.len() <= MOST_WAVES as usize
            && (loadout.cards.iter())
                .all(|&(card, _)| book.cards.get(card).is_some_and(|rule| loadout.held(card) <= rule.limit))
            && hand.is_none_or(|hand| {
                hand.rerolls < MOST_COUNTED
                    && hand.cards.len() <= 8
                    && hand.cards.iter().all(|card| is_face(card.0.face))
            })
            && senses.nearest.iter().chain(&senses.marked).all(|body| is_sensible(body, kinds))
            && is_inside(self.position, state.arena.half_side as i32 * FINE_METRE)
            && is_inside(self.walk, 1 << 15)
            && self.charges.iter().all(|charge| (0..=2 * FULL_CHARGE).contains(charge))
            && [self.deals_owed, record.waves_held, record.waves_missed].iter().all(|&count| count <= MOST_WAVES)
            && counts.iter().all(|&count| count < MOST_COUNTED)
            && record.kills < 1 << 40
            && self.favour.fits()
    }
}

impl State {
    pub fn fits(&self, rules: &Rules) -> bool {
        let (book, kinds) = (&*rules.book, rules.breeds().len());
        self.wardens.len() <= if rules.has_wardens() { MAX_HEROES as usize } else { 0 }
            && self.waves.iter().all(|record| record.ticks < MOST_COUNTED)
            && self.arena.half_side <= MAX_HALF_SIDE
            && self.tick < MOST_COUNTED
            && (1..=MOST_WAVES).contains(&self.wave)
            && self.waves_held.max(self.deals) <= MOST_WAVES
            && self.standing < 1 << 40
            && self.boss.iter().all(|body| is_sensible(body, kinds))
            && (self.reactions.iter()).all(|pair| {
                pair.reaction < book.reactions.len() && pair.seats.iter().all(|&seat| seat < MAX_HEROES as usize)
            })
            && self.magic_fits(book.lore.as_ref())
            && self.wardens.iter().all(|warden| warden.fits(book, self, kinds))
    }
}
