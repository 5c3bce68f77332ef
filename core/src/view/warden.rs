//! The wardens.

use super::points;
use crate::battle::{Battle, Warden};
use crate::modes::night::Counter;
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
    /// Where she stands.
    pub at: [f32; 2],
    /// 0 while she is down.
    pub health: f32,
    /// With all that has raised it.
    pub greatest_health: f32,
    /// What spells will take of the next blows.
    pub shield: f32,
    /// This seat is the Elementalist.
    pub is_caster: bool,
    /// She has picked no element and he no school, so the seat can still be [attuned](crate::Command::Attune).
    pub is_undecided: bool,
    #[doc(hidden)]
    pub carries_apple: bool,
    /// How far she is toward getting up, from 0 to 1.
    #[doc(hidden)]
    pub rising: f32,
    /// She counts as [ready](crate::Command::Ready).
    pub ready: bool,
    /// False while her player is away.
    pub is_present: bool,
    /// The seconds that a latecomer still has to choose in.
    pub shelter: Option<f32>,
    /// Those that she can spend.
    pub coins: u64,
    /// All that ever came into her purse.
    pub earned: u64,
    /// In this run.
    pub kills: u64,
    /// Dealt in this run.
    pub damage: f32,
    #[doc(hidden)]
    pub xp: u64,
    /// Among the rules' [guns](crate::Rules::guns).
    pub gun: usize,
    /// Her gun's, from 0.
    pub tier: usize,
    /// She can fire the [lance](crate::Trigger::Lance).
    pub has_lance: bool,
    /// Her elements, in the order taken.
    pub lines: Vec<LineView>,
    /// Each of the rules' [cards](crate::Rules::cards) that she holds and how many, the most held first.
    pub cards: Vec<(usize, u32)>,
    /// The nearest thing that she is close enough to use.
    #[doc(hidden)]
    pub counter: Option<Counter>,
    /// The monsters, shot and pickup nearest to her, in the world's own units.
    pub senses: &'a Senses,
}

impl Battle {
    fn view<'a>(&self, seat: usize, warden: &'a Warden) -> WardenView<'a> {
        let (book, loadout) = (&*self.book, &warden.loadout);
        let mut cards: Vec<(usize, u32)> =
            (0..book.cards.len()).map(|card| (card, loadout.held(card))).filter(|held| held.1 > 0).collect();
        cards.sort_by_key(|held| std::cmp::Reverse(held.1));
        let lines = loadout.lines.iter().zip(loadout.levels(book));
        WardenView {
            seat,
            at: [warden.position.x, warden.position.y].map(|length| length as f32 / FINE_METRE as f32),
            health: points(warden.health),
            greatest_health: points(warden.greatest_health(book)),
            shield: points(warden.favour.shield_left(self.state.tick)),
            is_caster: warden.caster.is_some(),
            is_undecided: warden.is_undecided(),
            carries_apple: warden.apple > 0,
            rising: warden.revive_progress as f32 / self.mode().progress_to_rise(self, seat) as f32,
            ready: self.mode().is_ready(self, warden),
            is_present: warden.connected,
            shelter: (warden.is_sheltered())
                .then(|| warden.shelter_until.saturating_sub(self.state.tick) as f32 / SECOND as f32),
            coins: warden.purse.coins,
            earned: warden.purse.earned,
            kills: warden.record.kills,
            damage: points(warden.record.total_damage()),
            xp: warden.record.xp(book, self.state.density),
            gun: loadout.gun,
            tier: loadout.tier,
            has_lance: loadout.has_lance(book),
            lines: lines.map(|(line, (element, level, _))| LineView { element, points: line.points, level }).collect(),
            cards,
            counter: self.mode().counter(self, seat),
            senses: &warden.senses,
        }
    }

    /// `None` for a seat that was never taken, and on the stair.
    pub fn warden(&self, seat: usize) -> Option<WardenView<'_>> {
        Some(self.view(seat, self.state.wardens.get(seat)?))
    }

    /// By seat.
    pub fn wardens(&self) -> Vec<WardenView<'_>> {
        self.state.wardens.iter().enumerate().map(|(seat, warden)| self.view(seat, warden)).collect()
    }
}
