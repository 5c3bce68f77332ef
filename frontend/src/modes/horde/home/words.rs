//! A profile's things, in words.

use super::parts::CORE;
use crate::modes::prelude::*;
use throng_core::progress::profile::{AchievementView, Measure, PurchaseError, ShopItem, Standing, Wallet};

pub fn amounts(text: &Text, wallet: Wallet) -> String {
    let all = [("wealth-coins", wallet.coins), ("wealth-essence", wallet.essence), ("wealth-cores", wallet.cores)];
    let said = |(key, count): (&str, u64)| say!(text, key, count = count, amount = text.count(count));
    all.into_iter().filter(|each| each.1 > 0).map(said).collect::<Vec<_>>().join(" + ")
}

pub fn named(text: &Text, standing: &Standing, item: ShopItem) -> Named {
    let own =
        |icon, colour, name: &str, about: &str| Named { icon, colour, name: text.get(name), about: text.get(about) };
    let path = |path: &str, spell: usize| {
        let thing = Named::on(text, "path", path);
        Named { name: format!("{}: {}", text.title("spell", standing.spells()[spell].name), thing.name), ..thing }
    };
    match item {
        ShopItem::Passive(nth) => Named::on(text, "passive", standing.catalogue().passives[nth]),
        ShopItem::School(nth) => Named::on(text, "school", standing.schools()[nth].name),
        ShopItem::Spell(nth) => Named::on(text, "spell", standing.spells()[nth].name),
        ShopItem::Might(nth) => path("might", nth),
        ShopItem::Breadth(nth) => path("breadth", nth),
        ShopItem::Arsenal => own(Icon::Split, PAPER, "shop-arsenal", "shop-arsenal_about"),
        _ => own(Icon::ChevronsUp, CORE, "home-ascension", "home-ascension_about"),
    }
}

/// The damage that so many Ascensions add.
pub fn ascension_bonus(text: &Text, standing: &Standing, levels: u32) -> String {
    format!("+{}", text.percent(standing.bonus(ShopItem::Ascension, levels).map_or(0.0, |stat| stat.1)))
}

pub fn purchase_error(text: &Text, standing: &Standing, purchase_error: PurchaseError) -> String {
    match purchase_error {
        PurchaseError::Lacks(more) => say!(text, "denial-lacks", more = amounts(text, more)),
        PurchaseError::Needs(item) => say!(text, "denial-needs", name = named(text, standing, item).name),
        PurchaseError::NeededBy(item) => say!(text, "denial-needed_by", name = named(text, standing, item).name),
        PurchaseError::Complete => text.get("denial-complete"),
        PurchaseError::NotOwned => text.get("denial-not_owned"),
        _ => text.get("denial-locked"),
    }
}

/// Its modifiers, or that it has none.
pub fn modifier_names(text: &Text, venture: Venture) -> String {
    text.get(match (venture.infinity, venture.rupture) {
        (false, false) => "venture-standard",
        (true, false) => "venture-infinity",
        (false, true) => "venture-rupture",
        (true, true) => "venture-both",
    })
}

pub fn goal(text: &Text, measure: Measure, goal: u64) -> String {
    let (key, count) = match measure {
        Measure::Seconds => ("goal-minutes", goal.div_ceil(60)),
        Measure::Wins => ("goal-wins", goal),
        Measure::Ultimates => ("goal-ultimates", goal),
        Measure::Contracts => ("goal-contracts", goal),
        Measure::Evolutions => ("goal-evolutions", goal),
        Measure::Combos => ("goal-combos", goal),
        Measure::Landmarks => ("goal-landmarks", goal),
        _ => ("goal-kills", goal),
    };
    say!(text, key, count = count, amount = text.count(count))
}

pub fn achievement_goal(text: &Text, achievement: &AchievementView) -> String {
    let Some(subject) = achievement.subject else { return goal(text, achievement.measure, achievement.goal) };
    let key = match achievement.measure {
        Measure::Slain => "goal-slain",
        Measure::Waves => "goal-waves",
        Measure::Reactions => "goal-reactions",
        _ => "goal-danger",
    };
    say!(text, key, count = achievement.goal, name = text.name(subject))
}

/// The first of what it gives.
pub fn achievement_gift(text: &Text, standing: &Standing, achievement: &AchievementView) -> Named {
    let catalogue = standing.catalogue();
    let unlocked = |key: &str, category: &str, name: &str| {
        let thing = Named::on(text, category, name);
        Named { name: say!(text, key, name = thing.name), ..thing }
    };
    match *achievement {
        AchievementView { weapon: Some(nth), .. } => unlocked("feat-weapon", "weapon", catalogue.weapons[nth]),
        AchievementView { signature: Some(nth), .. } => {
            unlocked("feat-signature", "signature", catalogue.signatures[nth])
        }
        AchievementView { card: Some(nth), name, .. } => {
            let charm = Named::on(text, "greater_charm", catalogue.passives[nth]);
            let name = say!(text, "feat-card", name = text.title("mystic", name));
            Named { name, about: say!(text, "feat-gives", charm = charm.name), ..charm }
        }
        _ => Named { icon: Icon::Trophy, colour: GOLD, name: amounts(text, achievement.reward), about: String::new() },
    }
}

pub fn progress(text: &Text, measure: Measure, progress: u64, goal: u64) -> String {
    let said = |count: u64| if measure == Measure::Seconds { clock(count as f64) } else { text.count(count) };
    format!("{} / {}", said(progress), said(goal))
}
