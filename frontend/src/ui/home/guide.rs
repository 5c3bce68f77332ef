//! How to play the horde.

use super::parts::{self, CORE, ESSENCE};
use super::{Home, Spread};
use crate::input::Action;
use crate::ui::Wish;
use crate::ui::icons::{MANA, XP};
use crate::ui::pen::{Cut, Pen};
use crate::ui::prizes::Named;
use crate::ui::theme::{AMBER, DANGER, GOLD, HEALTH, PAPER, RED};
use egui::Color32;
use lucide_icons::Icon;

const TABS: [&str; 5] = ["guide-tab_run", "guide-tab_hero", "guide-tab_schools", "guide-tab_between", "tab-controls"];

const FOR_A_SIEGE: [Action; 6] =
    [Action::Use, Action::Ready, Action::FourthDesign, Action::Upgrade, Action::Sell, Action::Brace];

type Topic = (&'static str, Icon, Color32);

const RUN: [Topic; 6] = [
    ("guide-survive", Icon::Timer, AMBER),
    ("guide-gems", Icon::Gem, XP),
    ("guide-weapons", Icon::Swords, PAPER),
    ("guide-sites", Icon::MapPin, GOLD),
    ("guide-danger", Icon::TriangleAlert, DANGER),
    ("guide-party", Icon::Users, HEALTH),
];

const HERO: [Topic; 6] = [
    ("guide-staff", Icon::Wand, PAPER),
    ("guide-mana", Icon::Droplet, MANA),
    ("guide-picks", Icon::WandSparkles, ESSENCE),
    ("guide-ultimate", Icon::Bird, AMBER),
    ("guide-signature", Icon::Sparkles, GOLD),
    ("guide-revive", Icon::HandHeart, HEALTH),
];

const BETWEEN: [Topic; 6] = [
    ("guide-contracts", Icon::Target, RED),
    ("guide-coins", Icon::Coins, GOLD),
    ("guide-essence", Icon::Sparkle, ESSENCE),
    ("guide-cores", Icon::Hexagon, CORE),
    ("guide-arenas", Icon::MountainSnow, AMBER),
    ("guide-kept", Icon::Save, PAPER),
];

pub(super) fn paint(pen: &mut Pen, Spread { mut room, .. }: Spread, home: &Home) -> Option<Wish> {
    let (text, tab) = (pen.text, pen.tabs(room.cut_top(30.0), &TABS.map(|key| pen.text.get(key))));
    room.cut_top(14.0);
    let topic = |(key, icon, colour): Topic| Named {
        icon,
        colour,
        name: text.get(key),
        about: text.get(&format!("{key}_about")),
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
            crate::ui::pages::controls(pen, room, home.keys, &FOR_A_SIEGE);
            Vec::new()
        }
    };
    (entries.iter().enumerate()).for_each(|(nth, each)| each.describe(pen, parts::row(room, nth, entries.len(), 0.0)));
    None
}
