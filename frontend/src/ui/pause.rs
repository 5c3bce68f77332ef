//! The pause screen, with what her gun and cards add up to.

use super::hud::Seen;
use super::pen::{Cut, Pen};
use super::theme::{self, AMBER, WELL, bold, heading, muted, plain};
use super::{PartyWish, Role, Sheet, Wish};
use crate::input::Nav;
use crate::text::{Text, say};
use egui::{Rect, vec2};
use throng_core::Battle;
use throng_core::modes::Course;
use throng_core::modes::stair::{DefenderView, Stair};
use throng_core::view::{BuildView, WardenView};

const ROW: f32 = 22.0;
const MOST_SOURCES: usize = 5;
const MOST_CARDS: usize = 10;

pub struct Standing<'a> {
    pub earns: bool,
    pub role: Role,
    pub paused_by: Option<&'a str>,
    /// The host's invite is on the clipboard.
    pub is_copied: bool,
    /// Its last dawn is kept.
    pub is_saved: bool,
}

pub(super) fn title(pen: &mut Pen, column: &mut Rect, words: &str) {
    pen.line(column.cut_top(28.0), &words.to_uppercase(), heading(12.0).tinted(AMBER));
}

pub(super) fn figure(pen: &mut Pen, column: &mut Rect, name: &str, value: &str) {
    pen.figure(column.cut_top(ROW), name, value, 14.0);
}

fn stats(pen: &mut Pen, mut column: Rect, seen: &Seen, warden: &WardenView, build: &BuildView) {
    let (text, rules) = (pen.text, seen.battle.rules());
    title(pen, &mut column, &seen.gun_name(warden.gun, warden.tier));
    let times = |factor: f32| format!("×{}", text.decimal(factor));
    let pellets = if build.pellets > 1 { format!("{} × ", build.pellets) } else { String::new() };
    let figures = [
        ("build-damage", pellets + &text.decimal(build.damage)),
        ("build-rate", text.decimal(build.shots_a_second)),
        ("build-weak_spot", times(build.weak_spot_factor)),
        ("build-element", times(build.element_power)),
        ("build-health", text.decimal(warden.greatest_health)),
        ("build-healing", text.decimal(build.healing_a_second)),
        ("build-speed", format!("{} m/s", text.decimal(build.speed))),
        ("build-coins", times(build.coin_factor)),
    ];
    let figures = &figures[..figures.len() - usize::from(!rules.sells_cards())];
    figures.iter().for_each(|(key, value)| figure(pen, &mut column, &text.get(key), value));
    column.cut_top(10.0);
    title(pen, &mut column, &text.get("build-dealt"));
    let mut sources: Vec<(&str, f32)> =
        rules.labels().into_iter().zip(build.damage_by.iter().copied()).filter(|source| source.1 > 0.0).collect();
    sources.sort_by(|one, other| other.1.total_cmp(&one.1));
    for &(label, dealt) in sources.iter().take(MOST_SOURCES) {
        figure(pen, &mut column, &text.name(label), &text.count(dealt as u64));
        pen.meter(column.cut_top(6.0).shrink2(vec2(0.0, 1.5)), dealt / sources[0].1, AMBER);
    }
    if sources.is_empty() {
        pen.line(column.cut_top(ROW), &text.get("build-none"), muted(14.0));
    }
}

fn cards(pen: &mut Pen, mut column: Rect, seen: &Seen, warden: &WardenView) {
    let (text, rules) = (pen.text, seen.battle.rules());
    if !warden.is_caster {
        title(pen, &mut column, &text.get("tab-elements"));
    }
    for line in &warden.lines {
        let (element, mut row) = (rules.elements()[line.element], column.cut_top(ROW + 2.0));
        pen.icon(
            row.cut_left(24.0).left_center() + vec2(8.0, 0.0),
            theme::element_icon(element),
            16.0,
            theme::of_name(element),
        );
        pen.line(row, &seen.level_name(line.element, line.level), bold(14.0).tinted(theme::of_name(element)));
    }
    column.cut_top(10.0);
    title(pen, &mut column, &text.get("build-cards"));
    for &(card, count) in warden.cards.iter().take(MOST_CARDS) {
        let (name, stat) = rules.cards()[card];
        let mut row = column.cut_top(ROW + 2.0);
        pen.icon(row.cut_left(24.0).left_center() + vec2(8.0, 0.0), theme::of_stat(stat).0, 15.0, theme::MUTED);
        pen.line(row.cut_right(34.0), &format!("×{count}"), bold(14.0).right());
        pen.line(row, &text.name(name), plain(14.0));
    }
    if warden.cards.is_empty() {
        pen.line(column.cut_top(ROW), &text.get("build-none"), muted(14.0));
    }
}

fn party(pen: &mut Pen, mut column: Rect, stair: &Stair) {
    let (text, defenders) = (pen.text, stair.defenders());
    for (class, nth) in stair.classes().iter().zip(0..) {
        let own: Vec<_> = defenders.iter().filter(|defender| defender.class == nth).collect();
        let sum = |part: fn(&DefenderView) -> u32| text.count(own.iter().map(|&defender| part(defender)).sum::<u32>());
        title(pen, &mut column, &format!("{} ×{}", text.name(class.name), own.len()));
        let strip = column.cut_top(ROW);
        let counts = [
            ("stair-hits", sum(|each| each.hits)),
            ("stair-misses", sum(|each| each.misses)),
            ("end-pops", sum(|each| each.pops)),
        ];
        for (nth, (key, count)) in counts.iter().enumerate() {
            figure(pen, &mut strip.column(nth, counts.len(), 28.0), &text.get(key), count);
        }
        pen.paragraph(column.cut_top(48.0).shrink2(vec2(0.0, 4.0)), &text.about(class.name), plain(14.0));
    }
}

fn situation(text: &Text, battle: &Battle) -> String {
    let (wave, density, seed) = (battle.wave().max(1), battle.density(), battle.seed().to_string());
    match battle.course() {
        Course::Stair(_) => say!(text, "pause-of_stair", wave = wave, seed = seed),
        Course::Siege(siege) => {
            let (night, difficulty) = (siege.night().0, text.name(siege.difficulty().name()));
            say!(text, "pause-of_siege", night = night, difficulty = difficulty, density = density, seed = seed)
        }
        _ => say!(text, "pause-situation", wave = wave, density = density, seed = seed),
    }
}

pub fn paint(
    pen: &mut Pen,
    seen: &Seen,
    &Standing { earns, role, paused_by, is_copied, is_saved }: &Standing,
) -> Option<Wish> {
    let (text, battle) = (pen.text, seen.battle);
    let mut room =
        pen.sheet(&paused_by.map_or(text.get("pause-title"), |name| say!(text, "pause-by", name = name)), 760.0, 480.0);
    let mut buttons = room.cut_left(200.0);
    pen.paragraph(buttons.cut_bottom(36.0), &situation(text, battle), muted(13.0));
    let copy = (if is_copied { "lobby-copied" } else { "lobby-copy" }, Wish::Party(PartyWish::Copy));
    let entries = [
        Some(("pause-resume", Wish::Close)),
        Some(("options-title", Wish::Open(Sheet::Options))),
        Some(("help-title", Wish::Open(Sheet::Help))),
        (role == Role::Host).then_some(copy),
        is_saved.then_some((
            "pause-leave",
            if role == Role::Host { Wish::Party(PartyWish::ToLobby) } else { Wish::ToMenu },
        )),
        Some(if matches!(role, Role::Guest { .. }) {
            ("lobby-leave", Wish::ToMenu)
        } else {
            ("pause-give_up", Wish::GiveUp)
        }),
        Some(("pause-quit", Wish::Quit)),
    ];
    let mut wish = pen.focus.takes(Nav::Back).then_some(Wish::Close);
    for (key, entry) in entries.into_iter().flatten() {
        buttons.cut_top(8.0);
        let (rect, label) = (buttons.cut_top(40.0), text.get(key));
        let ends_run = matches!(entry, Wish::GiveUp | Wish::ToMenu | Wish::Quit | Wish::Party(PartyWish::ToLobby));
        let is_pressed =
            if ends_run { pen.wary_button(rect, &label) } else { pen.button(rect, &label, entry == Wish::Close) };
        wish = is_pressed.then_some(entry).or(wish);
    }
    let note = match role {
        _ if is_saved => "pause-campaign_note",
        Role::Alone if battle.horde().is_some() => "run-pause_note",
        _ if battle.horde().is_some() => "run-party_note",
        Role::Alone => "pause-note",
        _ => "pause-party_note",
    };
    if earns {
        pen.paragraph(buttons.shrink2(vec2(0.0, 10.0)), &text.get(note), muted(13.0));
    }
    room.cut_left(20.0);
    pen.painter.vline(room.left(), room.y_range(), (1.0, WELL));
    room.cut_left(20.0);
    if let Some(stair) = battle.stair() {
        party(pen, room, stair);
    }
    if let Some((warden, caster)) = battle.warden(seen.show.seat).zip(battle.caster(seen.show.seat)) {
        super::pause_build::paint(pen, room, seen, &caster, |pen, room| cards(pen, room, seen, &warden));
    } else if let Some((warden, build)) = battle.warden(seen.show.seat).zip(battle.build(seen.show.seat)) {
        stats(pen, room.column(0, 2, 28.0), seen, &warden, &build);
        cards(pen, room.column(1, 2, 28.0), seen, &warden);
    }
    wish
}
