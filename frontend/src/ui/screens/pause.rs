//! The pause screen, with what her gun and cards add up to.

use crate::input::Nav;
use crate::text::{Text, say};
use crate::ui::hud::HudContext;
use crate::ui::theme::{self, AMBER, WELL, bold, heading, muted, plain};
use crate::ui::toolkit::painter::{Cut, Ui};
use crate::ui::{PartyAction, Role, Screen, UiAction};
use egui::{Rect, vec2};
use throng_core::Battle;
use throng_core::modes::Course;
use throng_core::modes::stair::{DefenderView, Stair};
use throng_core::view::{BuildView, WardenView};

const ROW: f32 = 22.0;
const MOST_SOURCES: usize = 5;
const MOST_CARDS: usize = 10;

pub struct PauseState<'a> {
    pub earns: bool,
    pub role: Role,
    pub paused_by: Option<&'a str>,
    /// The host's invite is on the clipboard.
    pub is_copied: bool,
    /// Its last dawn is kept.
    pub is_saved: bool,
}

pub fn title(ui: &mut Ui, column: &mut Rect, words: &str) {
    ui.line(column.cut_top(28.0), &words.to_uppercase(), heading(12.0).tinted(AMBER));
}

pub fn figure(ui: &mut Ui, column: &mut Rect, name: &str, value: &str) {
    ui.figure(column.cut_top(ROW), name, value, 14.0);
}

fn stats(ui: &mut Ui, mut column: Rect, hud: &HudContext, warden: &WardenView, build: &BuildView) {
    let (text, rules) = (ui.text, hud.battle.rules());
    title(ui, &mut column, &hud.gun_name(warden.gun, warden.tier));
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
    figures.iter().for_each(|(key, value)| figure(ui, &mut column, &text.get(key), value));
    column.cut_top(10.0);
    title(ui, &mut column, &text.get("build-dealt"));
    let mut sources: Vec<(&str, f32)> =
        rules.labels().into_iter().zip(build.damage_by.iter().copied()).filter(|source| source.1 > 0.0).collect();
    sources.sort_by(|one, other| other.1.total_cmp(&one.1));
    for &(label, dealt) in sources.iter().take(MOST_SOURCES) {
        figure(ui, &mut column, &text.name(label), &text.count(dealt as u64));
        ui.meter(column.cut_top(6.0).shrink2(vec2(0.0, 1.5)), dealt / sources[0].1, AMBER);
    }
    if sources.is_empty() {
        ui.line(column.cut_top(ROW), &text.get("build-none"), muted(14.0));
    }
}

fn cards(ui: &mut Ui, mut column: Rect, hud: &HudContext, warden: &WardenView) {
    let (text, rules) = (ui.text, hud.battle.rules());
    if !warden.is_caster {
        title(ui, &mut column, &text.get("tab-elements"));
    }
    for line in &warden.lines {
        let (element, mut row) = (rules.elements()[line.element], column.cut_top(ROW + 2.0));
        ui.icon(
            row.cut_left(24.0).left_center() + vec2(8.0, 0.0),
            theme::element_icon(element),
            16.0,
            theme::of_name(element),
        );
        ui.line(row, &hud.level_name(line.element, line.level), bold(14.0).tinted(theme::of_name(element)));
    }
    column.cut_top(10.0);
    title(ui, &mut column, &text.get("build-cards"));
    for &(card, count) in warden.cards.iter().take(MOST_CARDS) {
        let (name, stat) = rules.cards()[card];
        let mut row = column.cut_top(ROW + 2.0);
        ui.icon(row.cut_left(24.0).left_center() + vec2(8.0, 0.0), theme::of_stat(stat).0, 15.0, theme::MUTED);
        ui.line(row.cut_right(34.0), &format!("×{count}"), bold(14.0).right());
        ui.line(row, &text.name(name), plain(14.0));
    }
    if warden.cards.is_empty() {
        ui.line(column.cut_top(ROW), &text.get("build-none"), muted(14.0));
    }
}

fn party(ui: &mut Ui, mut column: Rect, stair: &Stair) {
    let (text, defenders) = (ui.text, stair.defenders());
    for (class, nth) in stair.classes().iter().zip(0..) {
        let own: Vec<_> = defenders.iter().filter(|defender| defender.class == nth).collect();
        let sum = |part: fn(&DefenderView) -> u32| text.count(own.iter().map(|&defender| part(defender)).sum::<u32>());
        title(ui, &mut column, &format!("{} ×{}", text.name(class.name), own.len()));
        let strip = column.cut_top(ROW);
        let counts = [
            ("stair-hits", sum(|each| each.hits)),
            ("stair-misses", sum(|each| each.misses)),
            ("end-pops", sum(|each| each.pops)),
        ];
        for (nth, (key, count)) in counts.iter().enumerate() {
            figure(ui, &mut strip.column(nth, counts.len(), 28.0), &text.get(key), count);
        }
        ui.paragraph(column.cut_top(48.0).shrink2(vec2(0.0, 4.0)), &text.about(class.name), plain(14.0));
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
    ui: &mut Ui,
    hud: &HudContext,
    &PauseState { earns, role, paused_by, is_copied, is_saved }: &PauseState,
) -> Option<UiAction> {
    let (text, battle) = (ui.text, hud.battle);
    let mut area =
        ui.dialog(&paused_by.map_or(text.get("pause-title"), |name| say!(text, "pause-by", name = name)), 760.0, 480.0);
    let mut buttons = area.cut_left(200.0);
    ui.paragraph(buttons.cut_bottom(36.0), &situation(text, battle), muted(13.0));
    let copy = (if is_copied { "lobby-copied" } else { "lobby-copy" }, UiAction::Party(PartyAction::Copy));
    let entries = [
        Some(("pause-resume", UiAction::Close)),
        Some(("options-title", UiAction::Open(Screen::Options))),
        Some(("help-title", UiAction::Open(Screen::Help))),
        (role == Role::Host).then_some(copy),
        is_saved.then_some((
            "pause-leave",
            if role == Role::Host { UiAction::Party(PartyAction::ToLobby) } else { UiAction::ToMenu },
        )),
        Some(if matches!(role, Role::Guest { .. }) {
            ("lobby-leave", UiAction::ToMenu)
        } else {
            ("pause-give_up", UiAction::GiveUp)
        }),
        Some(("pause-quit", UiAction::Quit)),
    ];
    let mut action = ui.focus.takes(Nav::Back).then_some(UiAction::Close);
    for (key, entry) in entries.into_iter().flatten() {
        buttons.cut_top(8.0);
        let (rect, label) = (buttons.cut_top(40.0), text.get(key));
        let ends_run = matches!(
            entry,
            UiAction::GiveUp | UiAction::ToMenu | UiAction::Quit | UiAction::Party(PartyAction::ToLobby)
        );
        let is_pressed =
            if ends_run { ui.confirm_button(rect, &label) } else { ui.button(rect, &label, entry == UiAction::Close) };
        action = is_pressed.then_some(entry).or(action);
    }
    let note = match role {
        _ if is_saved => "pause-campaign_note",
        Role::Alone if battle.horde().is_some() => "run-pause_note",
        _ if battle.horde().is_some() => "run-party_note",
        Role::Alone => "pause-note",
        _ => "pause-party_note",
    };
    if earns {
        ui.paragraph(buttons.shrink2(vec2(0.0, 10.0)), &text.get(note), muted(13.0));
    }
    area.cut_left(20.0);
    ui.painter.vline(area.left(), area.y_range(), (1.0, WELL));
    area.cut_left(20.0);
    if let Some(stair) = battle.stair() {
        party(ui, area, stair);
    }
    if let Some((warden, caster)) = battle.warden(hud.scene.seat).zip(battle.caster(hud.scene.seat)) {
        super::pause_build::paint(ui, area, hud, &caster, |ui, area| cards(ui, area, hud, &warden));
    } else if let Some((warden, build)) = battle.warden(hud.scene.seat).zip(battle.build(hud.scene.seat)) {
        stats(ui, area.column(0, 2, 28.0), hud, &warden, &build);
        cards(ui, area.column(1, 2, 28.0), hud, &warden);
    }
    action
}
