//! The rules' figures, in words.

use crate::text::{Text, say};
use throng_core::view::{Figures, Gauge, Stat};

#[derive(Clone, Copy)]
enum Unit {
    Plain,
    More,
    Share,
    MoreShare,
    Metres,
    MoreMetres,
    Seconds,
}

fn of_stat(stat: Stat) -> (&'static str, Unit) {
    match stat {
        Stat::Rate => ("gauge-rate", Unit::MoreShare),
        Stat::Health => ("gauge-health", Unit::More),
        Stat::Speed => ("gauge-speed", Unit::MoreShare),
        Stat::Armour => ("gauge-armour", Unit::More),
        Stat::Radius => ("gauge-radius", Unit::MoreShare),
        Stat::Mana => ("gauge-mana", Unit::More),
        Stat::PickupReach => ("gauge-pickup_reach", Unit::MoreMetres),
        Stat::ExtraHealing => ("gauge-healing", Unit::MoreShare),
        _ => ("gauge-damage", Unit::MoreShare),
    }
}

fn described(text: &Text, gauge: Gauge) -> (String, Unit) {
    let (key, unit) = match gauge {
        Gauge::Summons(kind) => return (text.title("raised", kind), Unit::Plain),
        Gauge::Dose(ailment) => return (text.title("ailment", ailment), Unit::More),
        Gauge::Ailment(ailment) => return (text.title("ailment", ailment), Unit::Seconds),
        Gauge::Dust => return (text.title("other", "dust"), Unit::More),
        Gauge::Stat(stat) => of_stat(stat),
        Gauge::Limit => ("gauge-limit", Unit::Plain),
        Gauge::InFlash => ("gauge-in_flash", Unit::Plain),
        Gauge::DamageASecond => ("gauge-damage_a_second", Unit::Plain),
        Gauge::Healing => ("gauge-healing", Unit::Plain),
        Gauge::HealingASecond => ("gauge-healing_a_second", Unit::Plain),
        Gauge::Shield => ("gauge-shield", Unit::Plain),
        Gauge::Slow => ("gauge-slow", Unit::Share),
        Gauge::Haste => ("gauge-haste", Unit::MoreShare),
        Gauge::Count => ("gauge-count", Unit::Plain),
        Gauge::Targets => ("gauge-targets", Unit::Plain),
        Gauge::Radius => ("gauge-radius", Unit::Metres),
        Gauge::Length => ("gauge-length", Unit::Metres),
        Gauge::KnockBack => ("gauge-knock_back", Unit::Metres),
        Gauge::Repair => ("gauge-repair", Unit::Plain),
        Gauge::RepairASecond => ("gauge-repair_a_second", Unit::Plain),
        Gauge::Lasts => ("gauge-lasts", Unit::Seconds),
        Gauge::Every => ("gauge-every", Unit::Seconds),
        Gauge::Chance => ("gauge-chance", Unit::Share),
        Gauge::Xp => ("gauge-xp", Unit::More),
        Gauge::Coins => ("build-coins", Unit::More),
        Gauge::Elites => ("gauge-elites", Unit::Plain),
        Gauge::MonsterHealth => ("gauge-monster_health", Unit::MoreShare),
        Gauge::MoreXp => ("gauge-xp", Unit::MoreShare),
        Gauge::RisesWith => ("gauge-health", Unit::Share),
        _ => ("gauge-damage", Unit::Plain),
    };
    (text.get(key), unit)
}

fn reading(text: &Text, unit: Unit, amount: f32) -> String {
    match unit {
        Unit::Plain => text.decimal(amount),
        Unit::More => format!("+{}", text.decimal(amount)),
        Unit::Share => text.percent(amount),
        Unit::MoreShare => format!("+{}", text.percent(amount)),
        Unit::Metres => format!("{}\u{a0}m", text.decimal((amount * 10.0).round() / 10.0)),
        Unit::MoreMetres => format!("+{}\u{a0}m", text.decimal(amount)),
        Unit::Seconds => format!("{}\u{a0}s", text.decimal(amount)),
    }
}

pub struct FigureRow {
    pub name: String,
    /// What it is now, if it would change.
    pub was: Option<String>,
    pub value: String,
}

impl FigureRow {
    pub fn reading(&self) -> String {
        self.was.as_ref().map_or(self.value.clone(), |was| format!("{was}\u{a0}→\u{a0}{}", self.value))
    }
}

/// Those that differ from `before` come first.
pub fn rows(text: &Text, before: &Figures, after: &Figures) -> Vec<FigureRow> {
    let row = |&(gauge, amount): &(Gauge, f32)| {
        let (name, unit) = described(text, gauge);
        let earlier = before.iter().find(|figure| figure.0 == gauge).map(|figure| figure.1);
        let earlier = earlier.or((gauge == Gauge::Count && !before.is_empty()).then_some(1.0));
        let was = earlier.filter(|&was| was != amount).map(|was| reading(text, unit, was));
        FigureRow { name, was, value: reading(text, unit, amount) }
    };
    let mut rows: Vec<FigureRow> = after.iter().map(row).collect();
    rows.sort_by_key(|row| row.was.is_none());
    rows
}

pub fn in_a_line(rows: &[FigureRow], most: usize) -> String {
    let said = rows.iter().take(most).map(|row| format!("{}\u{a0}{}", row.name, row.reading()));
    said.collect::<Vec<_>>().join(" · ")
}

pub fn summary(text: &Text, figures: &Figures, most: usize) -> String {
    in_a_line(&rows(text, &Figures::new(), figures), most)
}

pub fn cost(text: &Text, spell: &throng_core::view::SpellView) -> String {
    say!(text, "gauge-cost", mana = spell.mana, seconds = text.decimal(spell.cooldown))
}
