//! The first screen.

use super::setup::{Setup, danger_about};
use super::{ListedMode, ModeList};
use crate::options::DEFAULT_MODE;
use crate::ui::PlayerView;
use crate::ui::prelude::*;
use crate::ui::toolkit::painter::chamfered;
use crate::ui::toolkit::widgets::{ROW, stepped};
use egui::Direction;
use throng_compute::limits::MAX_HEROES;
use throng_core::net::Plan;
use throng_core::progress::Career;

const WIDTH: f32 = 340.0;
const WIDEST: f32 = 1120.0;
const PILE: f32 = 300.0;

pub struct Menu<'a> {
    pub modes: &'a ModeList,
    pub player: PlayerView<'a>,
    pub can_continue: bool,
    pub is_software: bool,
}

/// The next place in the pile of cards at the bottom right.
pub fn card(pile: &mut Rect, height: f32) -> Rect {
    let rect = pile.cut_bottom(height);
    pile.cut_bottom(10.0);
    rect
}

fn career_card(ui: &mut Ui, rect: Rect, name: &str, career: &Career, rules: &Rules) {
    let (mut area, (level, lacking)) = (ui.panel(rect, 12.0), career.level(rules));
    let mut top = area.cut_top(24.0);
    ui.line(top.cut_right(84.0), &say!(ui.text, "career-level", level = level), bold(16.0).tinted(AMBER).right());
    ui.line(top, name, bold(16.0));
    ui.meter(area.cut_top(12.0).shrink2(vec2(0.0, 3.5)), career.progress(rules), AMBER);
    let words = say!(ui.text, "career-next", xp = ui.text.count(lacking), level = level + 1);
    ui.line(area.cut_top(18.0), &words, muted(13.0));
    ui.line(area, &say!(ui.text, "career-record", runs = career.runs_played, wins = career.nights_won), muted(13.0));
}

pub fn title(ui: &Ui, rect: Rect) {
    ui.glow(rect.center(), vec2(250.0, 80.0), AMBER.gamma_multiply(0.22));
    ui.runs(rect, &[("THR", PAPER), ("O", AMBER), ("NG", PAPER)], heading(67.0).centred().shadowed());
}

fn mode_card(ui: &mut Ui, rect: Rect, mode: &str, is_chosen: bool, is_focused: bool) {
    let (icon, colour) = content_icon("mode", mode);
    if is_chosen {
        ui.glow(rect.center(), rect.size() * 0.8, colour.gamma_multiply(0.3));
    }
    let edge = match (is_chosen, is_focused) {
        (true, true) => (2.5, AMBER),
        (true, false) => (1.5, colour),
        _ => (1.0, if ui.focus.is_over(rect) { MUTED } else { EDGE }),
    };
    ui.plate(rect, PANEL.lerp_to_gamma(colour, if is_chosen { 0.16 } else { 0.0 }), edge);
    let mut area = rect.shrink(12.0);
    let mut head = area.cut_top(40.0);
    ui.badge(head.cut_left(48.0).left_center() + vec2(20.0, 0.0), 20.0, icon, colour);
    let (name, style) = (ui.text.name(mode), heading(19.0).tinted(if is_chosen { colour } else { PAPER }));
    if ui.width_of(&name, style) <= head.width() {
        ui.line(head, &name, style);
    } else {
        ui.paragraph(head, &name, heading(15.0).tinted(style.colour));
    }
    area.cut_top(6.0);
    ui.paragraph(area, &ui.text.about(mode), if is_chosen { plain(14.0) } else { muted(14.0) });
}

/// They are one control. Returns whether the card that was already chosen was pressed.
fn mode_cards(ui: &mut Ui, strip: Rect, modes: &ModeList, chosen: &mut String) -> bool {
    let (count, is_focused) = (modes.all.len(), ui.focus.next(strip));
    let before = modes.all.iter().position(|mode| mode.rules.mode() == modes.of(chosen).rules.mode()).unwrap_or(0);
    let stepped = stepped(before, ui.focus.sideways(is_focused), count);
    let pressed =
        (0..count).find(|&nth| ui.focus.presses(strip.column(nth, count, 10.0), is_focused && nth == stepped));
    let after = pressed.unwrap_or(stepped);
    for (nth, mode) in modes.all.iter().enumerate() {
        mode_card(ui, strip.column(nth, count, 10.0), mode.rules.mode(), nth == after, is_focused);
    }
    *chosen = modes.all[after].rules.mode().into();
    pressed == Some(before)
}

/// Side by side, each with the room that its label needs and an equal part of the rest.
fn fitted_buttons(ui: &mut Ui, mut strip: Rect, entries: impl Iterator<Item = (&'static str, UiAction)>) -> Response {
    let labelled = Vec::from_iter(entries.map(|(key, action)| (ui.text.get(key), action)));
    let widths = Vec::from_iter(labelled.iter().map(|(label, _)| ui.width_of(label, heading(13.0))));
    let spare = (strip.width() + 6.0 - widths.iter().sum::<f32>()) / widths.len() as f32;
    let mut pressed = None;
    for ((label, action), width) in labelled.into_iter().zip(widths) {
        pressed = ui.button(strip.cut_left(width + spare - 6.0), &label, false).then_some(action).or(pressed);
        strip.cut_left(6.0);
    }
    pressed
}

fn setup_rows(ui: &mut Ui, column: &mut Rect, options: &mut Options, mode: &ListedMode, menu: &Menu) {
    let (ListedMode { rules, screens }, is_software) = (mode, menu.is_software);
    let open_danger = menu.player.career.profile.open_danger(rules);
    let (density, map) = (options.density_among(&rules.densities(), is_software), options.map_among(&rules.maps()));
    let (difficulty, bots, danger) = (options.difficulty, options.bots, options.danger_up_to(open_danger));
    let mut plan = Plan { mode: rules.mode().into(), density, danger, difficulty, map, bots, ..Plan::default() };
    screens.setup_rows(ui, column, &mut Setup { plan: &mut plan, rules, most_bots: MAX_HEROES - 1, open_danger });
    let advice = screens.setup_advice(&plan).map(|key| ui.text.get(key));
    for note in danger_about(ui.text, rules, plan.danger).into_iter().chain(advice) {
        ui.paragraph(column.cut_top(36.0).shrink2(vec2(12.0, 0.0)), &note, muted(13.0));
    }
    if plan.danger != danger {
        options.danger = plan.danger;
    }
    if plan.map != map {
        options.map = rules.maps()[usize::from(plan.map)].into();
    }
    (options.difficulty, options.bots) = (plan.difficulty, plan.bots);
    options.density = Some(plan.density).filter(|&chosen| chosen != density).or(options.density);
    ui.name_field(row(column), &ui.text.get("menu-name"), &mut options.name);
}

pub fn paint(ui: &mut Ui, options: &mut Options, menu: &Menu) -> Response {
    let &Menu { modes, player, can_continue, .. } = menu;
    let (screen, dark) = (ui.screen, NIGHT.gamma_multiply(0.85));
    let (sky, ground) = (screen.with_max_y(screen.top() + 200.0), screen.with_min_y(screen.bottom() - 130.0));
    ui.painter.add(Shape::gradient_rect(sky, Direction::TopDown, [dark, Color32::TRANSPARENT]));
    ui.painter.add(Shape::gradient_rect(ground, Direction::TopDown, [Color32::TRANSPARENT, dark]));
    let mut area = screen.shrink2(vec2(((screen.width() - WIDEST) / 2.0).max(MARGIN), MARGIN));

    let mut top = area.cut_top(96.0);
    career_card(ui, top.cut_right(PILE), &options.player(), player.career, &modes.of(DEFAULT_MODE).rules);
    title(ui, top.cut_left(WIDTH));
    area.cut_top(10.0);
    let is_picked = mode_cards(ui, area.cut_top(106.0), modes, &mut options.mode);
    area.cut_top(10.0);
    let (mode, strip) = (modes.of(&options.mode), area.cut_bottom(ROW));
    area.cut_bottom(8.0);

    let play = mode.home().map_or(UiAction::Play, UiAction::Open);
    let starts = [("menu-continue", UiAction::Continue), ("menu-new_run", play)];
    let starts = if can_continue { &starts[..] } else { &[("menu-play", play)] };
    // The rows' height is known only once they are drawn, and their backing goes under them.
    let (whole, backing) = (area.cut_left(WIDTH), ui.painter.add(Shape::Noop));
    let mut column = whole.shrink(10.0);
    let mut action = buttons(ui, column.cut_top(48.0), starts, true).or(is_picked.then_some(starts[0].1));
    column.cut_top(8.0);
    setup_rows(ui, &mut column, options, mode, menu);
    let outline = chamfered(whole.with_max_y(column.top() + 5.0));
    ui.painter.set(backing, Shape::convex_polygon(outline, PANEL, Stroke::new(1.0, EDGE)));

    ui.line(area.cut_bottom(16.0), crate::platform::VERSION, muted(12.0).right().shadowed());
    let mut pile = area.cut_right(PILE);
    let campaign = player.campaign.map(|campaign| (card(&mut pile, 110.0), campaign));
    action = mode.screens.menu_card(ui, &mut pile, player, options).or(action);
    let with_campaigns = &modes.with_campaigns().screens;
    action = campaign.and_then(|(rect, campaign)| with_campaigns.campaign_card(ui, rect, campaign)).or(action);
    let screens = [
        ("coop-title", Screen::Coop),
        ("replays-title", Screen::Replays),
        ("help-title", Screen::Help),
        ("options-title", Screen::Options),
        ("stress-title", Screen::Stress),
        ("credits-title", Screen::Credits),
    ];
    let others = screens.into_iter().map(|(key, screen)| (key, UiAction::Open(screen)));
    fitted_buttons(ui, strip, others.chain([("menu-quit", UiAction::Quit)])).or(action)
}
