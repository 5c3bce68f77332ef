//! Advice that is given once, when it first matters.

use super::Seen;
use crate::input::Action;
use crate::options::Options;
use crate::text::say;
use crate::ui::pen::{Cut, Pen};
use crate::ui::performance::WIDTH;
use crate::ui::theme::{AMBER, MARGIN, heading, plain};
use egui::{Rect, pos2, vec2};
use lucide_icons::Icon;
use throng_core::view::WardenView;
use throng_core::{Battle, Phase};

const SHOWN_FOR: f32 = 9.0;
const PADDING: f32 = 11.0;

#[derive(Clone, Copy)]
pub struct Hint {
    pub key: &'static str,
    matters: fn(&Battle, &WardenView) -> bool,
}

fn is_breather(battle: &Battle) -> bool {
    matches!(battle.phase(), Phase::Breather { .. })
}

/// The most urgent first.
pub const HINTS: [Hint; 9] = [
    Hint { key: "hint-walk", matters: |battle, _| battle.waves_held() == 0 && !battle.phase().is_fight() },
    Hint {
        key: "hint-revive",
        matters: |battle, own| own.health > 0.0 && battle.wardens().iter().any(|mate| mate.health <= 0.0),
    },
    Hint { key: "hint-boss", matters: |battle, _| battle.boss().is_some() },
    Hint { key: "hint-spit", matters: |_, own| own.senses.threat.is_some() },
    Hint { key: "hint-weak_spot", matters: |_, own| !own.senses.nearest.is_empty() },
    Hint {
        key: "hint-mark",
        matters: |battle, own| battle.wardens().len() + own.lines.len() > 2 && !own.senses.marked.is_empty(),
    },
    Hint { key: "hint-cards", matters: |battle, _| is_breather(battle) },
    Hint {
        key: "hint-rack",
        matters: |battle, own| {
            is_breather(battle)
                && battle
                    .stands(own.seat)
                    .iter()
                    .any(|stand| stand.price.is_some_and(|price| own.coins >= price.into()))
        },
    },
    Hint { key: "hint-fire", matters: |battle, own| is_breather(battle) && own.health < own.greatest_health },
];

/// The hint on the screen, and since when.
#[derive(Default)]
pub struct Hints(Option<(Hint, f32)>);

impl Hints {
    pub fn current(&mut self, battle: &Battle, seat: usize, now: f32, options: &mut Options) -> Option<Hint> {
        if let Some((hint, _)) = self.0.take_if(|shown| now - shown.1 > SHOWN_FOR) {
            options.hints_seen.insert(hint.key.into());
        }
        let warden = battle.warden(seat).filter(|warden| options.hints && !warden.lines.is_empty())?;
        let due =
            || HINTS.into_iter().find(|hint| !options.hints_seen.contains(hint.key) && (hint.matters)(battle, &warden));
        self.0 = self.0.or_else(|| Some((due()?, now)));
        self.0.map(|shown| shown.0)
    }
}

pub fn paint(pen: &mut Pen, seen: &Seen, hint: Hint, top: f32) {
    let keys = seen.keys;
    let [fire, fold, using] = [Action::Fire, Action::Fold, Action::Use].map(|action| keys.of(action));
    let words =
        say!(pen.text, hint.key, walk = keys.walking(), look = keys.looking(), fire = fire, fold = fold, using = using);
    let height = pen.height_of(&words, plain(14.0), WIDTH - 2.0 * PADDING) + 2.0 * PADDING + 22.0;
    let rect = Rect::from_min_size(pos2(MARGIN, top), vec2(WIDTH, height));
    if !pen.claim(rect) {
        return;
    }
    let mut room = pen.panel(rect, PADDING);
    let mut title = room.cut_top(20.0);
    pen.icon(title.cut_left(20.0).left_center() + vec2(7.0, -2.0), Icon::Lightbulb, 14.0, AMBER);
    pen.line(title.translate(vec2(0.0, -2.0)), &pen.text.get("hint-title").to_uppercase(), heading(11.0).tinted(AMBER));
    pen.paragraph(room, &words, plain(14.0));
}
