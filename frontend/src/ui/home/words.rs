//! A profile's things, in words.

use super::parts::{CORE, Exhibit};
use crate::story::clock;
use crate::text::{Text, say};
use crate::ui::theme::PAPER;
use lucide_icons::Icon;
use throng_core::Venture;
use throng_core::profile::{Denial, Measure, Standing, Ware, Wealth};

pub fn amounts(text: &Text, wealth: Wealth) -> String {
    let named = [("wealth-coins", wealth.coins), ("wealth-essence", wealth.essence), ("wealth-cores", wealth.cores)];
    let said = |(key, count): (&str, u64)| say!(text, key, count = count, amount = text.count(count));
    named.into_iter().filter(|each| each.1 > 0).map(said).collect::<Vec<_>>().join(" + ")
}

pub fn exhibit_of(text: &Text, standing: &Standing, ware: Ware) -> Exhibit {
    let own =
        |icon, colour, name: &str, about: &str| Exhibit { icon, colour, name: text.get(name), about: text.get(about) };
    let path = |path: &str, spell: usize| {
        let exhibit = Exhibit::of(text, "path", path);
        Exhibit { name: format!("{}: {}", text.title("spell", standing.spells()[spell].name), exhibit.name), ..exhibit }
    };
    match ware {
        Ware::Passive(nth) => Exhibit::of(text, "passive", standing.catalogue().passives[nth].0),
        Ware::School(nth) => Exhibit::of(text, "school", standing.schools()[nth].name),
        Ware::Spell(nth) => Exhibit::of(text, "spell", standing.spells()[nth].name),
        Ware::Might(nth) => path("might", nth),
        Ware::Breadth(nth) => path("breadth", nth),
        Ware::Arsenal => own(Icon::Split, PAPER, "shop-arsenal", "shop-arsenal_about"),
        _ => own(Icon::ChevronsUp, CORE, "home-ascension", "home-ascension_about"),
    }
}

pub fn denial(text: &Text, standing: &Standing, denial: Denial) -> String {
    match denial {
        Denial::Lacks(more) => say!(text, "denial-lacks", more = amounts(text, more)),
        Denial::Needs(ware) => say!(text, "denial-needs", name = exhibit_of(text, standing, ware).name),
        Denial::NeededBy(ware) => say!(text, "denial-needed_by", name = exhibit_of(text, standing, ware).name),
        Denial::Complete => text.get("denial-complete"),
        Denial::NotOwned => text.get("denial-not_owned"),
        _ => text.get("denial-locked"),
    }
}

/// Its modifiers, or that it has none.
pub fn terms(text: &Text, venture: Venture) -> String {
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
        _ => ("goal-kills", goal),
    };
    say!(text, key, count = count, amount = text.count(count))
}

pub fn progress(text: &Text, measure: Measure, progress: u64, goal: u64) -> String {
    let said = |count: u64| if measure == Measure::Seconds { clock(count as f64) } else { text.count(count) };
    format!("{} / {}", said(progress), said(goal))
}
