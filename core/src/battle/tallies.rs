//! Acts on a report: coins, credit, pickups and blows.

use super::{Common, Crowd, Phase, damage};
use crate::battle::spells::minions;
use crate::exact::Decimal;
use crate::rules::{Item, Rules, Stat};
use std::borrow::Cow;
use throng_compute::{Collected, Kills, Report};

/// `waiting` is how many bodies have been ordered that the report does not show.
pub(super) fn apply(common: &mut Common, report: &Report, waiting: u64) {
    let reactions = common.party.credit(report);
    common.clock.waves.last_mut().into_iter().for_each(|record| record.reactions += reactions);
    minions::count_minions(common, report);
    common.specials.count_kills(&common.rules, report);
    report.collected.iter().for_each(|collected| collect(common, collected));
    for seat in 0..common.party.heroes.len() {
        common.party.heroes[seat].senses = report.senses[seat].clone();
        let total = report.blow_totals.iter().find(|total| usize::from(total.0) == seat).map_or(0, |total| total.1);
        damage::take_blows(common, seat, report.tick, report.blows[seat], total);
    }
    report
        .kills
        .iter()
        .for_each(|kills| *common.counts.kills_by_team.entry(kills.by.team()).or_default() += u64::from(kills.count));
    let alive = report.alive - report.alive_in(0);
    if let Some(wave) = common.clock.waves.len().checked_sub(1).filter(|_| common.clock.phase == Phase::Wave) {
        common.counts.note(wave, alive);
    }
    let standing = u64::from(alive) + u64::from(report.pending) + waiting;
    common.crowd = Crowd { standing, alive, boss: report.boss };
}

/// The report with only the kills that a mode pays for: the heroes' side's, of its own monsters.
pub(super) fn of_waves<'a>(rules: &Rules, report: &'a Report) -> Cow<'a, Report> {
    let is_paid = |kills: &Kills| {
        kills.by.team() == 0 && usize::from(kills.kind) < rules.common.breeds.len() + rules.own.monsters().len()
    };
    let mut paid = Cow::Borrowed(report);
    if !report.kills.iter().all(is_paid) {
        paid.to_mut().kills.retain(is_paid);
    }
    paid
}

/// Gives each hero a share of this part of the coins.
pub(crate) fn share_coins(common: &mut Common, coins: u64, part: Decimal) {
    let (rules, heroes, density) = (&common.rules, common.party.heroes.len() as u32, common.density.monsters);
    for hero in &mut common.party.heroes {
        let factor = (part.exact() * hero.loadout.factor(rules, Stat::Coins)).to_decimal();
        hero.purse.earn(rules, coins, heroes, density, factor);
    }
    if let Some(record) = common.clock.waves.last_mut() {
        record.purse.earn(rules, coins, heroes, density, part);
    }
}

fn collect(common: &mut Common, collected: &Collected) {
    let (rules, players) = (&common.rules, common.party.heroes.len() as u32);
    let Some(&(_, item)) = Item::NAMED.get(usize::from(collected.item)) else { return };
    let Some(hero) = common.party.heroes.get_mut(usize::from(collected.seat)) else { return };
    if let Some((count, value)) = hero.record.collected.get_mut(item as usize) {
        *count += u64::from(collected.count);
        *value = value.saturating_add(collected.value);
    }
    match item {
        Item::Health => hero.heal(rules, (rules.pickups.heal.exact() * collected.count).health()),
        Item::Magnet => hero.pulls = Item::Health.bit() | Item::Gem.bit(),
        Item::Bomb => hero.bombs += collected.count,
        Item::Beacon => {
            let amount = rules.pickups.beacon(players).saturating_mul(collected.count);
            common.party.heroes.iter_mut().for_each(|hero| hero.heal(rules, amount));
        }
        Item::Coin => share_coins(common, collected.value, Decimal::ONE),
        Item::Gem | Item::Rune => {}
    }
}
