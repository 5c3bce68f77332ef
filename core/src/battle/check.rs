//! Whether a state that came from elsewhere is one that these rules could have reached.

use super::CommonState;
use crate::heroes::Hero;
use crate::heroes::warden::deck::Offer;
use crate::heroes::warden::loadout::Face;
use crate::rules::CommonRules;
use throng_compute::limits::{MAX_HALF_SIDE, MAX_HEROES};
use throng_compute::units::{FINE_METRE, FULL_CHARGE, METRE, UNIT};
use throng_compute::{Sensed, Vec2};

/// Endless ends here.
pub(crate) const MOST_WAVES: u32 = 10_000;
/// Counts stay this far from wrapping.
pub(crate) const MOST_COUNTED: u32 = 1 << 30;

fn is_sensible(body: &Sensed, kinds: usize) -> bool {
    usize::from(body.kind) < kinds && body.at.bounded(MAX_HALF_SIDE as i32 * METRE) == body.at
}

impl Hero {
    fn fits(&self, rules: &CommonRules, state: &CommonState, kinds: usize) -> bool {
        let Self { loadout, senses, record, .. } = self;
        let is_face = |face: Face| match face {
            Face::Stat(card) => card < rules.cards.len(),
            Face::Surge(element) => element < rules.elements.len(),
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
        rules.guns.get(loadout.gun).is_some_and(|gun| loadout.tier < gun.tiers.len())
            && loadout.lines.len() <= 2
            && loadout.lines.windows(2).all(|pair| pair[0].element != pair[1].element)
            && (loadout.lines.iter())
                .all(|line| rules.elements.get(line.element).is_some_and(|element| line.points <= element.full_line()))
            && loadout.cards.len() <= MOST_WAVES as usize
            && (loadout.cards.iter())
                .all(|&(card, _)| rules.cards.get(card).is_some_and(|rule| loadout.held(card) <= rule.limit))
            && hand.is_none_or(|hand| {
                hand.rerolls < MOST_COUNTED
                    && hand.cards.len() <= 8
                    && hand.cards.iter().all(|card| is_face(card.0.face))
            })
            && senses.nearest.iter().chain(&senses.marked).all(|body| is_sensible(body, kinds))
            && is_inside(self.position, state.arena.half_side as i32 * FINE_METRE)
            && is_inside(self.walk, 1 << 15)
            && is_inside(self.dash.way, UNIT)
            && self.charges.iter().all(|charge| (0..=2 * FULL_CHARGE).contains(charge))
            && [self.deals_owed, record.waves_held, record.waves_missed].iter().all(|&count| count <= MOST_WAVES)
            && counts.iter().all(|&count| count < MOST_COUNTED)
            && record.kills < 1 << 40
            && self.buffs.fits()
    }
}

impl CommonState {
    /// The world has this many `kinds` of monster.
    pub fn fits(&self, rules: &CommonRules, kinds: usize) -> bool {
        let Self { clock, party, crowd, .. } = self;
        party.heroes.len() <= rules.most_heroes as usize
            && clock.waves.iter().all(|record| record.ticks < MOST_COUNTED)
            && self.arena.half_side <= MAX_HALF_SIDE
            && clock.tick < MOST_COUNTED
            && (1..=MOST_WAVES).contains(&clock.wave)
            && clock.waves_held.max(party.deals) <= MOST_WAVES
            && crowd.standing < 1 << 40
            && self.specials.fits(rules)
            && self.events.fits(rules, clock.tick)
            && crowd.boss.iter().all(|body| is_sensible(body, kinds))
            && (party.reactions.iter()).all(|pair| {
                pair.reaction < rules.reactions.len() && pair.seats.iter().all(|&seat| seat < MAX_HEROES as usize)
            })
            && self.spells_fit(rules.spell_rules.as_ref())
            && party.heroes.iter().all(|hero| hero.fits(rules, self, kinds))
    }
}
