//! The wardens.

use super::points;
use crate::battle::Battle;
use crate::heroes::Hero;
use throng_compute::Senses;
use throng_compute::units::{FINE_METRE, SECOND};

/// How far a warden has taken one element.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LineView {
    /// Among the rules' [elements](crate::Rules::elements).
    pub element: usize,
    /// From its cards.
    pub points: u32,
    /// Counted from 1.
    pub level: usize,
}

/// One player's figure: a warden, or the Elementalist.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct WardenView<'a> {
    /// From 0.
    pub seat: usize,
    /// Where the hero stands.
    pub at: [f32; 2],
    /// 0 while the hero is down.
    pub health: f32,
    /// With all that has raised it.
    pub greatest_health: f32,
    /// What spells will take of the next blows.
    pub shield: f32,
    /// How far the hero's [dash](crate::Command::Dash) has recharged, from 0 to 1. `None` under rules that have none.
    pub dash: Option<f32>,
    /// The hero is in a dash.
    pub is_dashing: bool,
    /// This seat is the Elementalist.
    pub is_caster: bool,
    /// No element or school has been picked, so the seat can still be [attuned](crate::Command::Attune).
    pub is_undecided: bool,
    #[doc(hidden)]
    pub carries_apple: bool,
    /// How far the hero is toward getting up, from 0 to 1.
    #[doc(hidden)]
    pub rising: f32,
    /// The hero counts as [ready](crate::Command::Ready).
    pub ready: bool,
    /// False while its player is away.
    pub is_present: bool,
    /// The seconds that a latecomer still has to choose in.
    pub shelter: Option<f32>,
    /// Those that the hero can spend.
    pub coins: u64,
    /// All that ever came into the hero's purse.
    pub earned: u64,
    /// In this run.
    pub kills: u64,
    /// Dealt in this run.
    pub damage: f32,
    #[doc(hidden)]
    pub xp: u64,
    /// Among the rules' [guns](crate::Rules::guns).
    pub gun: usize,
    /// The hero's gun's, from 0.
    pub tier: usize,
    /// The hero can fire the [lance](crate::Trigger::Lance).
    pub has_lance: bool,
    /// The hero's elements, in the order taken.
    pub lines: Vec<LineView>,
    /// Each of the rules' [cards](crate::Rules::cards) that the hero holds and how many, the most held first.
    pub cards: Vec<(usize, u32)>,
    /// The monsters, shot and pickup nearest to the hero, in the world's own units.
    pub senses: &'a Senses,
}

impl Battle {
    fn view<'a>(&self, seat: usize, hero: &'a Hero) -> WardenView<'a> {
        let (rules, loadout) = (&*self.common.rules, &hero.loadout);
        let mut cards: Vec<(usize, u32)> =
            (0..rules.cards.len()).map(|card| (card, loadout.held(card))).filter(|held| held.1 > 0).collect();
        cards.sort_by_key(|held| std::cmp::Reverse(held.1));
        let lines = loadout.lines.iter().zip(loadout.levels(rules));
        WardenView {
            seat,
            at: [hero.position.x, hero.position.y].map(|length| length as f32 / FINE_METRE as f32),
            health: points(hero.health),
            greatest_health: points(hero.greatest_health(rules)),
            shield: points(hero.buffs.shield_left(self.common.clock.tick)),
            dash: (rules.hero.dash.as_ref().filter(|dash| dash.lasts > 0))
                .map(|dash| 1.0 - hero.dash.cooldown as f32 / dash.cooldown as f32),
            is_dashing: hero.dash.ticks_left > 0,
            is_caster: hero.caster.is_some(),
            is_undecided: hero.is_undecided(),
            carries_apple: hero.apple > 0,
            rising: hero.revive_progress as f32 / self.mode.progress_to_rise(&self.common, seat) as f32,
            ready: self.mode.is_ready(&self.common, hero),
            is_present: hero.connected,
            shelter: (hero.is_sheltered())
                .then(|| hero.shelter_until.saturating_sub(self.common.clock.tick) as f32 / SECOND as f32),
            coins: hero.purse.coins,
            earned: hero.purse.earned,
            kills: hero.record.kills,
            damage: points(hero.record.total_damage()),
            xp: hero.record.xp(rules, self.common.density.monsters),
            gun: loadout.gun,
            tier: loadout.tier,
            has_lance: loadout.has_lance(rules),
            lines: lines.map(|(line, (element, level, _))| LineView { element, points: line.points, level }).collect(),
            cards,
            senses: &hero.senses,
        }
    }

    /// `None` for a seat that was never taken, and on the stair.
    pub fn warden(&self, seat: usize) -> Option<WardenView<'_>> {
        Some(self.view(seat, self.common.party.heroes.get(seat)?))
    }

    /// By seat.
    pub fn wardens(&self) -> Vec<WardenView<'_>> {
        self.common.party.heroes.iter().enumerate().map(|(seat, hero)| self.view(seat, hero)).collect()
    }
}
