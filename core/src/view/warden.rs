//! The wardens, and what they have built.

use super::{Counter, Stat, points};
use crate::battle::{Battle, Warden};
use throng_compute::Senses;
use throng_compute::units::{FINE_METRE, SECOND};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LineView {
    pub element: usize,
    pub points: u32,
    /// Counted from 1.
    pub level: usize,
}

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct WardenView<'a> {
    pub seat: usize,
    pub at: [f32; 2],
    /// 0 while she is down.
    pub health: f32,
    pub greatest_health: f32,
    pub shield: f32,
    pub is_caster: bool,
    /// She has picked no element and he no school, so the seat can still be [attuned](crate::Command::Attune).
    pub is_undecided: bool,
    pub carries_apple: bool,
    /// How far she is toward getting up, from 0 to 1.
    pub rising: f32,
    pub ready: bool,
    /// False while her player is away.
    pub is_present: bool,
    /// The seconds that a latecomer still has to choose in.
    pub shelter: Option<f32>,
    pub coins: u64,
    /// All that ever came into her purse.
    pub earned: u64,
    pub kills: u64,
    pub damage: f32,
    pub xp: u64,
    pub gun: usize,
    pub tier: usize,
    pub has_lance: bool,
    pub lines: Vec<LineView>,
    /// Each of the rules' cards that she holds and how many, the most held first.
    pub cards: Vec<(usize, u32)>,
    /// The nearest thing that she is close enough to use.
    pub counter: Option<Counter>,
    pub senses: &'a Senses,
}

/// What her gun and cards add up to.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct BuildView {
    /// Of one pellet.
    pub damage: f32,
    pub pellets: u32,
    pub shots_a_second: f32,
    pub weak_spot_factor: f32,
    pub element_power: f32,
    pub speed: f32,
    pub healing_a_second: f32,
    pub coin_factor: f32,
    /// Dealt so far, by label.
    pub damage_by: Vec<f32>,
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
            counter: self.night().and_then(|_| crate::night::within_use(self, seat)),
            senses: &warden.senses,
        }
    }

    pub fn warden(&self, seat: usize) -> Option<WardenView<'_>> {
        Some(self.view(seat, self.state.wardens.get(seat)?))
    }

    /// By seat.
    pub fn wardens(&self) -> Vec<WardenView<'_>> {
        self.state.wardens.iter().enumerate().map(|(seat, warden)| self.view(seat, warden)).collect()
    }

    pub fn build(&self, seat: usize) -> Option<BuildView> {
        let warden = self.state.wardens.get(seat)?;
        let (book, loadout) = (&*self.book, &warden.loadout);
        let weapon = loadout.weapon(book);
        let factor = |stat: Stat| loadout.factor(book, stat).to_f64() as f32;
        Some(BuildView {
            damage: (weapon.damage.to_f64() * weapon.damage_factor.to_f64()) as f32 * factor(Stat::Damage),
            pellets: self.density.pellets(weapon.pellets),
            shots_a_second: loadout.rate(book, weapon) as f32 / 1000.0,
            weak_spot_factor: weapon.weak_spot.to_f64() as f32 * factor(Stat::WeakSpot),
            element_power: loadout.power(book).to_f64() as f32,
            speed: (self.top_step(warden) * SECOND as i32) as f32 / FINE_METRE as f32,
            healing_a_second: factor(Stat::Healing) - 1.0,
            coin_factor: factor(Stat::Coins),
            damage_by: warden.record.damage.iter().map(|&amount| points(amount)).collect(),
        })
    }
}
