//! The screens that are only read: How to Play, and the credits.

use super::{HelpTab, ModeList};
use crate::input::Layout;
use crate::ui::prelude::*;

/// Its licence asks for these very words.
const SRD_CREDIT: &str = "This work includes material from the System Reference Document 5.2.1 (\"SRD 5.2.1\") by Wizards of \
    the Coast LLC, available at https://www.dndbeyond.com/srd. The SRD 5.2.1 is licensed under the Creative Commons \
    Attribution 4.0 International License, available at https://creativecommons.org/licenses/by/4.0/legalcode.";

fn entry(ui: &mut Ui, area: &mut Rect, (icon, colour): (Icon, Color32), title: &str, about: &str) {
    let mut row = area.cut_top(60.0);
    ui.badge(row.cut_left(58.0).left_top() + vec2(22.0, 26.0), 22.0, icon, colour);
    ui.line(row.cut_top(21.0), title, bold(16.0).tinted(colour));
    ui.paragraph(row, about, plain(14.0));
}

pub fn topics(ui: &mut Ui, mut area: Rect, group: &str, topics: &[(&str, Icon, Color32)]) {
    for &(topic, icon, colour) in topics {
        let [title, about] = ["", "_about"].map(|part| ui.text.get(&format!("{group}-{topic}{part}")));
        entry(ui, &mut area, (icon, colour), &title, &about);
    }
}

/// Of the hero whose keys these are.
pub fn controls(ui: &mut Ui, area: Rect, keys: Keys, without: &[Action]) {
    let cards = Action::CARDS.map(|action| keys.of(action)).join(" ");
    let own = [("help-walk", keys.walking()), ("help-look", keys.looking()), ("help-take", cards)]
        .map(|(key, control)| (ui.text.get(key), control));
    let is_caster = keys.layout == Layout::Caster;
    let grouped =
        [("run-spells", &Action::SPELLS[..]), ("run-draughts", &Action::CONSUMABLES[..])].map(|(key, group)| {
            (ui.text.get(key), group.iter().map(|&action| keys.of(action)).collect::<Vec<_>>().join(" "))
        });
    let actions = [
        Action::Fire,
        Action::Dash,
        Action::Map,
        Action::Lance,
        Action::Use,
        Action::Ready,
        Action::Reroll,
        Action::FourthDesign,
        Action::Upgrade,
        Action::Sell,
        Action::Brace,
        Action::Fold,
        Action::Ping,
        Action::Cursor,
        Action::Pause,
        Action::Performance,
    ];
    let unused = if is_caster { &[Action::Lance, Action::Cursor][..] } else { &[Action::Map] };
    let actions = actions.into_iter().filter(|action| !unused.contains(action) && !without.contains(action));
    let rows: Vec<_> = own
        .into_iter()
        .chain(grouped.into_iter().filter(|_| is_caster))
        .chain(actions.map(|action| (ui.text.get(&format!("action-{}", action.name())), keys.of(action))))
        .collect();
    let (mut list, mut note) = area.split_top_bottom_at_y(area.top() + 318.0);
    list.cut_top(6.0);
    for (nth, rows) in rows.chunks(rows.len().div_ceil(2)).enumerate() {
        let mut column = list.column(nth, 2, 40.0);
        for (what, control) in rows {
            let mut row = column.cut_top(32.0);
            ui.painter.hline(row.x_range(), row.bottom(), (1.0, theme::WELL));
            let cap = row.cut_right(ui.keycap_width(control));
            ui.keycap(cap.center(), control);
            ui.line(row, what, plain(15.0));
        }
    }
    let words = ui.text.get(if is_caster { "run-spare_keys" } else { "help-spare_keys" });
    ui.paragraph(note.cut_bottom(52.0), &words, muted(14.0));
}

fn mode_tabs(modes: &ModeList) -> Vec<HelpTab> {
    modes.all.iter().map(|mode| mode.screens.help()).collect()
}

/// The modes' tabs come first.
pub fn tab_of(modes: &ModeList, mode: &str) -> usize {
    modes.all.iter().position(|listed| listed.rules.mode() == mode).unwrap_or(0)
}

/// For something that has a name in the rules.
pub fn named_entry(ui: &mut Ui, area: &mut Rect, name: &str, look: (Icon, Color32)) {
    entry(ui, area, look, &ui.text.name(name), &ui.text.about(name));
}

pub fn help(ui: &mut Ui, modes: &ModeList, keys: Keys) -> Response {
    let (mut area, own) = (ui.dialog(&ui.text.get("help-title"), 770.0, 548.0), mode_tabs(modes));
    let names = own.iter().map(|tab| tab.0).chain(["tab-controls", "tab-elements", "tab-monsters"]);
    let tab = ui.tabs(area.cut_top(32.0), &Vec::from_iter(names.map(|key| ui.text.get(key))));
    area.cut_top(14.0);
    let strip = area.cut_bottom(38.0);
    match tab.checked_sub(own.len()) {
        None => own[tab].1(ui, area),
        Some(0) => controls(ui, area, keys, &[]),
        Some(1) => {
            for name in ["storm", "ember", "frost", "chain_shock", "blast", "steam_cloud"] {
                named_entry(ui, &mut area, name, (theme::element_icon(name), theme::of_element(name)));
            }
        }
        Some(_) => {
            let halves = [
                ["husk", "skitter", "spitter", "brute", "colossus"],
                ["charger", "bomber", "shield_bearer", "summoner", "elite"],
            ];
            for (nth, names) in halves.into_iter().enumerate() {
                let mut column = area.column(nth, halves.len(), 16.0);
                names
                    .iter()
                    .for_each(|name| named_entry(ui, &mut column, name, (content::row("monster", name).icon, PAPER)));
            }
        }
    }
    let guide = modes.all.get(tab).and_then(|mode| mode.screens.guide());
    let more = guide.and_then(|guide| {
        buttons(ui, strip.with_max_x(strip.left() + 220.0), &[("help-more", UiAction::Open(guide))], false)
    });
    ui.back_button(strip).or(more)
}

pub fn credits(ui: &mut Ui) -> Response {
    let mut area = ui.dialog(&ui.text.get("credits-title"), 680.0, 490.0);
    let strip = area.cut_bottom(38.0);
    ui.paragraph(area.cut_bottom(100.0).shrink2(vec2(0.0, 8.0)), SRD_CREDIT, muted(13.0));
    area.cut_top(8.0);
    let entries = [
        ("throng", Icon::Flame, AMBER),
        ("rules", Icon::BookOpen, PAPER),
        ("type", Icon::Pencil, PAPER),
        ("code", Icon::Settings, PAPER),
    ];
    topics(ui, area, "credits", &entries);
    let words = crate::platform::VERSION;
    ui.line(Rect::from_min_max(strip.min, pos2(strip.center().x, strip.bottom())), words, muted(13.0));
    ui.back_button(strip)
}
