//! The first screen.

use super::pen::{Cut, Pen};
use super::theme::{AMBER, MARGIN, NIGHT, PAPER, RED, bold, heading, muted, plain};
use super::{Sheet, Wish};
use crate::options::Options;
use crate::text::say;
use egui::{Align2, Color32, Direction, Rect, Shape, pos2, vec2};
use lucide_icons::Icon;
use throng_compute::limits::MAX_HEROES;
use throng_core::{Career, Rules};

const WIDTH: f32 = 340.0;
const HEIGHT: f32 = 540.0;
const ROW: f32 = 34.0;

fn row(column: &mut Rect) -> Rect {
    let row = column.cut_top(ROW);
    column.cut_top(5.0);
    row
}

fn set_up(pen: &mut Pen, column: &mut Rect, options: &mut Options, rules: &Rules, is_software: bool) {
    let text = pen.text;
    pen.choice(row(column), &text.get("menu-mode"), &[text.name("night")], 0);
    let parties: Vec<String> = (0..MAX_HEROES).map(|count| say!(text, "menu-bot_count", count = count)).collect();
    if let Some(bots) = pen.choice(row(column), &text.get("menu-bots"), &parties, options.bots as usize) {
        options.bots = bots as u32;
    }
    let densities = rules.densities();
    let names: Vec<String> = densities.iter().map(|&times| say!(text, "menu-density_times", times = times)).collect();
    let chosen = densities.iter().position(|&times| times == options.density_among(&densities, is_software));
    if let Some(chosen) = pen.choice(row(column), &text.get("menu-density"), &names, chosen.unwrap_or(0)) {
        options.density = Some(densities[chosen]);
    }
    pen.name_field(row(column), &text.get("menu-name"), &mut options.name);
}

fn career_card(pen: &mut Pen, name: &str, career: &Career, rules: &Rules) {
    let rect = Align2::RIGHT_BOTTOM.align_size_within_rect(vec2(300.0, 96.0), pen.screen.shrink(MARGIN * 2.0));
    let (mut room, (level, lacking)) = (pen.panel(rect, 12.0), career.level(rules));
    let mut top = room.cut_top(24.0);
    pen.line(top.cut_right(84.0), &say!(pen.text, "career-level", level = level), bold(16.0).tinted(AMBER).right());
    pen.line(top, name, bold(16.0));
    pen.meter(room.cut_top(12.0).shrink2(vec2(0.0, 3.5)), career.progress(rules), AMBER);
    pen.line(
        room.cut_top(18.0),
        &say!(pen.text, "career-next", xp = pen.text.count(lacking), level = level + 1),
        muted(13.0),
    );
    pen.line(room, &say!(pen.text, "career-record", runs = career.runs_played, wins = career.nights_won), muted(13.0));
}

pub fn paint(pen: &mut Pen, options: &mut Options, career: &Career, rules: &Rules, is_software: bool) -> Option<Wish> {
    let (text, screen) = (pen.text, pen.screen);
    let left = (screen.width() * 0.07).min(140.0) - 16.0;
    let shade = screen.with_max_x(left + WIDTH * 1.9);
    pen.painter.add(Shape::gradient_rect(
        shade,
        Direction::LeftToRight,
        [NIGHT.gamma_multiply(0.95), Color32::TRANSPARENT],
    ));
    let mut column = Rect::from_min_size(pos2(left, screen.center().y - HEIGHT / 2.0), vec2(WIDTH, HEIGHT));

    let title = column.cut_top(84.0);
    pen.glow(title.center(), vec2(250.0, 80.0), AMBER.gamma_multiply(0.22));
    pen.runs(title, &[("THR", PAPER), ("O", AMBER), ("NG", PAPER)], heading(67.0).centred().shadowed());
    pen.line(column.cut_top(22.0), &text.get("menu-tagline"), plain(16.0).tinted(AMBER).centred().shadowed());
    column.cut_top(22.0);
    let mut wish = pen.button(column.cut_top(52.0), &text.get("menu-play"), true).then_some(Wish::Play);
    column.cut_top(10.0);
    set_up(pen, &mut column, options, rules, is_software);
    column.cut_top(8.0);
    let rows: [&[(&str, Wish)]; 4] = [
        &[("help-title", Wish::Open(Sheet::Help))],
        &[("options-title", Wish::Open(Sheet::Options))],
        &[("stress-title", Wish::Open(Sheet::Stress)), ("credits-title", Wish::Open(Sheet::Credits))],
        &[("menu-quit", Wish::Quit)],
    ];
    for entries in rows {
        let strip = row(&mut column);
        for (nth, &(key, entry)) in entries.iter().enumerate() {
            wish = pen.button(strip.column(nth, entries.len(), 5.0), &text.get(key), false).then_some(entry).or(wish);
        }
    }
    pen.line(column.cut_top(22.0), crate::cli::VERSION, muted(12.0).centred());
    career_card(pen, &options.player(), career, rules);
    wish
}

/// What went wrong with a save or a device. Returns whether it was dismissed.
pub fn trouble(pen: &mut Pen, message: &str) -> bool {
    let mut room = pen.sheet(&pen.text.get("trouble-title"), 620.0, 280.0);
    let strip = room.cut_bottom(38.0);
    pen.icon(room.cut_left(50.0).left_top() + vec2(18.0, 22.0), Icon::TriangleAlert, 30.0, RED);
    pen.paragraph(room.shrink2(vec2(0.0, 6.0)), message, plain(16.0));
    pen.back_button(strip)
}
