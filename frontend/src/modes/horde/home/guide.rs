//! How to play the horde.

use super::Home;
use super::parts::{self, CORE, ESSENCE};
use crate::modes::prelude::*;

const TABS: [&str; 5] = ["guide-tab_run", "guide-tab_hero", "guide-tab_schools", "guide-tab_between", "tab-controls"];

const FOR_A_SIEGE: [Action; 6] =
    [Action::Use, Action::Ready, Action::FourthDesign, Action::Upgrade, Action::Sell, Action::Brace];

type Topic = (&'static str, Icon, Color32);

pub const RUN: [Topic; 6] = [
    ("survive", Icon::Timer, AMBER),
    ("gems", Icon::Gem, XP),
    ("weapons", Icon::Swords, PAPER),
    ("sites", Icon::MapPin, GOLD),
    ("danger", Icon::TriangleAlert, DANGER),
    ("party", Icon::Users, HEALTH),
];

const HERO: [Topic; 6] = [
    ("staff", Icon::Wand, PAPER),
    ("mana", Icon::Droplet, MANA),
    ("picks", Icon::WandSparkles, ESSENCE),
    ("ultimate", Icon::Bird, AMBER),
    ("signature", Icon::Sparkles, GOLD),
    ("revive", Icon::HandHeart, HEALTH),
];

const BETWEEN: [Topic; 6] = [
    ("contracts", Icon::Target, RED),
    ("coins", Icon::Coins, GOLD),
    ("essence", Icon::Sparkle, ESSENCE),
    ("cores", Icon::Hexagon, CORE),
    ("arenas", Icon::MountainSnow, AMBER),
    ("kept", Icon::Save, PAPER),
];

pub fn paint(ui: &mut Ui, mut area: Rect, home: &Home) -> Response {
    let (text, tab) = (ui.text, ui.tabs(area.cut_top(30.0), &TABS.map(|key| ui.text.get(key))));
    area.cut_top(14.0);
    let topic = |(key, icon, colour): Topic| Named {
        icon,
        colour,
        name: text.get(&format!("guide-{key}")),
        about: text.get(&format!("guide-{key}_about")),
    };
    let school = |name: &str| {
        let (school, gift) = (Named::on(text, "school", name), text.blurb("gift", name));
        Named { about: format!("{} {gift}", school.about), ..school }
    };
    let entries: Vec<Named> = match tab {
        0 => RUN.map(topic).into(),
        1 => HERO.map(topic).into(),
        2 => home.standing.schools().iter().map(|each| school(each.name)).collect(),
        3 => BETWEEN.map(topic).into(),
        _ => {
            crate::ui::screens::help::controls(ui, area, home.keys, &FOR_A_SIEGE);
            Vec::new()
        }
    };
    (entries.iter().enumerate()).for_each(|(nth, each)| each.describe(ui, parts::row(area, nth, entries.len(), 0.0)));
    None
}
