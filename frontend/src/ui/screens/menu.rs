//! The first screen.

use super::setup::run_rows;
use super::{ListedMode, ModeList};
use crate::options::DEFAULT_MODE;
use crate::ui::PlayerView;
use crate::ui::prelude::*;
use egui::Direction;
use throng_compute::limits::MAX_HEROES;
use throng_core::net::Plan;
use throng_core::progress::Career;

const WIDTH: f32 = 340.0;
const HEIGHT: f32 = 572.0;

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

pub fn paint(ui: &mut Ui, options: &mut Options, menu: &Menu) -> Response {
    let &Menu { modes, player, can_continue, is_software } = menu;
    let (text, screen, mode @ ListedMode { rules, screens }) = (ui.text, ui.screen, modes.of(&options.mode));
    let left = (screen.width() * 0.07).min(140.0) - 16.0;
    let shade = screen.with_max_x(left + WIDTH * 1.9);
    ui.painter.add(Shape::gradient_rect(
        shade,
        Direction::LeftToRight,
        [NIGHT.gamma_multiply(0.95), Color32::TRANSPARENT],
    ));
    let mut column = Rect::from_min_size(pos2(left, screen.center().y - HEIGHT / 2.0), vec2(WIDTH, HEIGHT));

    title(ui, column.cut_top(84.0));
    ui.line(column.cut_top(22.0), &text.about(rules.mode()), plain(16.0).tinted(AMBER).centred().shadowed());
    column.cut_top(22.0);
    let play = mode.home().map_or(UiAction::Play, UiAction::Open);
    let starts = [("menu-continue", UiAction::Continue), ("menu-new_run", play)];
    let starts = if can_continue { &starts[..] } else { &[("menu-play", play)] };
    let mut action = buttons(ui, column.cut_top(52.0), starts, true);
    column.cut_top(10.0);
    let density = options.density_among(&rules.densities(), is_software);
    let mut plan = Plan {
        mode: rules.mode().into(),
        density,
        difficulty: options.difficulty,
        map: options.map_among(&rules.maps()),
        bots: options.bots,
        ..Plan::default()
    };
    run_rows(ui, &mut column, &mut plan, &Vec::from_iter(&modes.all), MAX_HEROES - 1);
    let is_same_mode = plan.mode == rules.mode();
    if is_same_mode && plan.map != options.map_among(&rules.maps()) {
        options.map = rules.maps()[usize::from(plan.map)].into();
    }
    (options.mode, options.difficulty) = (plan.mode, plan.difficulty);
    (options.bots, options.density) =
        (plan.bots, Some(plan.density).filter(|&chosen| chosen != density && is_same_mode).or(options.density));
    ui.name_field(row(&mut column), &text.get("menu-name"), &mut options.name);
    column.cut_top(8.0);
    let rows: [&[(&str, UiAction)]; 4] = [
        &[("coop-title", UiAction::Open(Screen::Coop)), ("replays-title", UiAction::Open(Screen::Replays))],
        &[("help-title", UiAction::Open(Screen::Help)), ("options-title", UiAction::Open(Screen::Options))],
        &[("stress-title", UiAction::Open(Screen::Stress)), ("credits-title", UiAction::Open(Screen::Credits))],
        &[("menu-quit", UiAction::Quit)],
    ];
    for entries in rows {
        action = buttons(ui, row(&mut column), entries, false).or(action);
    }
    ui.line(column.cut_top(22.0), crate::platform::VERSION, muted(12.0).centred());
    let mut pile = screen.shrink(MARGIN * 2.0).cut_right(300.0);
    career_card(ui, card(&mut pile, 96.0), &options.player(), player.career, &modes.of(DEFAULT_MODE).rules);
    let campaign = player.campaign.map(|campaign| (card(&mut pile, 110.0), campaign));
    action = screens.menu_card(ui, &mut pile, player, options).or(action);
    campaign.and_then(|(rect, campaign)| modes.with_campaigns().screens.campaign_card(ui, rect, campaign)).or(action)
}
