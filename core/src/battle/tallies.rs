//! Acts on a report: coins, credit, pickups and blows.

use super::{Battle, PairCount};
use crate::exact::Decimal;
use crate::rules::{Item, Stat};
use throng_compute::{Collected, Report};

impl Battle {
    /// `waiting` is how many bodies have been ordered that the report does not show.
    pub(crate) fn apply(&mut self, report: &Report, waiting: u64) {
        self.count_kills(report);
        for damage in &report.damage {
            if let Some(warden) = damage.by.seat().and_then(|seat| self.state.wardens.get_mut(seat)) {
                let total = &mut warden.record.damage[usize::from(damage.label)];
                *total = total.saturating_add(damage.amount);
            }
        }
        self.count_reactions(report);
        self.count_minions(report);
        for collected in &report.collected {
            self.collect(collected);
        }
        for seat in 0..self.state.wardens.len() {
            self.state.wardens[seat].senses = report.senses[seat].clone();
            self.take_blows(seat, report.tick, report.blows[seat]);
        }
        self.state.alive = report.alive;
        self.state.boss = report.boss;
        self.state.standing = u64::from(report.alive) + u64::from(report.pending) + waiting;
        self.with_mode(|mode, battle| mode.apply(battle, report));
    }

    pub(crate) fn share_out(&mut self, coins: u64) {
        self.share_part(coins, Decimal::ONE);
    }

    pub(crate) fn share_part(&mut self, coins: u64, part: Decimal) {
        let (wardens, density) = (self.state.wardens.len() as u32, self.state.density);
        for warden in &mut self.state.wardens {
            let factor = (part.exact() * warden.loadout.factor(&self.book, Stat::Coins)).to_decimal();
            warden.purse.earn(&self.book, coins, wardens, density, factor);
        }
        if let Some(record) = self.state.waves.last_mut() {
            record.purse.earn(&self.book, coins, wardens, density, part);
        }
    }

    fn count_kills(&mut self, report: &Report) {
        for kills in &report.kills {
            if let Some(warden) = kills.by.seat().and_then(|seat| self.state.wardens.get_mut(seat)) {
                warden.record.kills += u64::from(kills.count);
            }
        }
    }

    fn count_reactions(&mut self, report: &Report) {
        for made in &report.reactions {
            let (Some(hitter), Some(builder)) = (made.hitter.seat(), made.builder.seat()) else { continue };
            let new = PairCount {
                seats: [hitter.min(builder), hitter.max(builder)],
                reaction: made.reaction.into(),
                count: 0,
            };
            let pairs = &mut self.state.reactions;
            let index = pairs
                .binary_search_by_key(&(new.seats, new.reaction), |pair| (pair.seats, pair.reaction))
                .unwrap_or_else(|index| {
                    pairs.insert(index, new);
                    index
                });
            pairs[index].count += u64::from(made.count);
            if let Some(record) = self.state.waves.last_mut() {
                record.reactions += u64::from(made.count);
            }
        }
    }

    fn collect(&mut self, collected: &Collected) {
        let players = self.state.wardens.len() as u32;
        let Some(&(_, item)) = Item::NAMED.get(usize::from(collected.item)) else { return };
        let Some(warden) = self.state.wardens.get_mut(usize::from(collected.seat)) else { return };
        if let Some((count, value)) = warden.record.collected.get_mut(item as usize) {
            *count += u64::from(collected.count);
            *value = value.saturating_add(collected.value);
        }
        match item {
            Item::Health => warden.heal(&self.book, (self.book.pickups.heal.exact() * collected.count).health()),
            Item::Magnet => warden.pulls = Item::Health.bit() | Item::Gem.bit(),
            Item::Bomb => warden.bombs += collected.count,
            Item::Beacon => {
                let amount = self.book.pickups.beacon(players).saturating_mul(collected.count);
                self.state.wardens.iter_mut().for_each(|warden| warden.heal(&self.book, amount));
            }
            Item::Coin => self.share_out(collected.value),
            Item::Gem | Item::Rune => {}
        }
    }
}
