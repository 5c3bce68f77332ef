//! The first screen.

use super::home::{self, Page};
use super::pen::{Cut, Pen};
use super::set_up::{hero_row, run_rows};
use super::theme::{AMBER, MARGIN, NIGHT, PAPER, bold, heading, muted, plain};
use super::widgets::{ROW, buttons, row};
use super::{Sheet, Wish};
use crate::modes::Modes;
use crate::options::Options;
use crate::text::say;
use egui::{Color32, Direction, Rect, Shape, pos2, vec2};
use throng_compute::limits::MAX_HEROES;
use throng_core::Rules;
use throng_core::modes::siege::Campaign;
use throng_core::net::Plan;
use throng_core::progress::Career;

const WIDTH: f32 = 340.0;
const HEIGHT: f32 = 572.0;

pub struct Menu<'a> {
    pub modes: &'a Modes,
    pub career: &'a Career,
    pub campaign: Option<&'a Campaign>,
    pub can_continue: bool,
    pub is_software: bool,
}

/// The next place in the pile of cards at the bottom right.
fn card(pile: &mut Rect, height: f32) -> Rect {
    let rect = pile.cut_bottom(height);
    pile.cut_bottom(10.0);
    rect
}

fn hero_card(pen: &mut Pen, rect: Rect, options: &mut Options) -> Option<Wish> {
    let mut room = pen.panel(rect, 12.0);
    hero_row(pen, row(&mut room), options);
    let about = if options.elementalist { "hero-elementalist_about" } else { "hero-warden_about" };
    pen.paragraph(room.cut_top(36.0).shrink2(vec2(4.0, 0.0)), &pen.text.get(about), muted(13.0));
    buttons(pen, room.cut_bottom(ROW), &[("hero-talents", Wish::Open(Sheet::Home(Page::Talents)))], false)
}

fn career_card(pen: &mut Pen, rect: Rect, name: &str, career: &Career, rules: &Rules) {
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

fn campaign_card(pen: &mut Pen, rect: Rect, campaign: &Campaign) -> Option<Wish> {
    let mut room = pen.panel(rect, 12.0);
    pen.line(room.cut_top(24.0), &pen.text.get("menu-campaign"), bold(16.0));
    let difficulty = pen.text.name(campaign.difficulty.name());
    let facts =
        say!(pen.text, "menu-campaign_facts", day = campaign.night, difficulty = difficulty, times = campaign.density);
    pen.line(room.cut_top(20.0), &facts, muted(13.0));
    buttons(pen, room.cut_bottom(ROW), &[("menu-resume", Wish::ResumeCampaign)], true)
}

pub(super) fn title(pen: &Pen, rect: Rect) {
    pen.glow(rect.center(), vec2(250.0, 80.0), AMBER.gamma_multiply(0.22));
    pen.runs(rect, &[("THR", PAPER), ("O", AMBER), ("NG", PAPER)], heading(67.0).centred().shadowed());
}

pub fn paint(pen: &mut Pen, options: &mut Options, menu: &Menu) -> Option<Wish> {
    let &Menu { modes, career, campaign, can_continue, is_software } = menu;
    let (text, screen, rules) = (pen.text, pen.screen, modes.of(&options.mode));
    let left = (screen.width() * 0.07).min(140.0) - 16.0;
    let shade = screen.with_max_x(left + WIDTH * 1.9);
    pen.painter.add(Shape::gradient_rect(
        shade,
        Direction::LeftToRight,
        [NIGHT.gamma_multiply(0.95), Color32::TRANSPARENT],
    ));
    let mut column = Rect::from_min_size(pos2(left, screen.center().y - HEIGHT / 2.0), vec2(WIDTH, HEIGHT));

    title(pen, column.cut_top(84.0));
    pen.line(column.cut_top(22.0), &text.about(rules.mode()), plain(16.0).tinted(AMBER).centred().shadowed());
    column.cut_top(22.0);
    let is_horde = rules.catalogue().is_some();
    let play = if is_horde { Wish::Open(Sheet::Home(Page::Hall)) } else { Wish::Play };
    let starts = [("menu-continue", Wish::Continue), ("menu-new_run", play)];
    let starts = if can_continue { &starts[..] } else { &[("menu-play", play)] };
    let mut wish = buttons(pen, column.cut_top(52.0), starts, true);
    column.cut_top(10.0);
    let density = options.density_among(&rules.densities(), is_software);
    let mut plan = Plan {
        mode: rules.mode().into(),
        density,
        difficulty: options.difficulty,
        bots: options.bots,
        ..Plan::default()
    };
    run_rows(pen, &mut column, &mut plan, &modes.all().iter().collect::<Vec<_>>(), MAX_HEROES - 1);
    let is_same_mode = plan.mode == rules.mode();
    (options.mode, options.difficulty) = (plan.mode, plan.difficulty);
    (options.bots, options.density) =
        (plan.bots, Some(plan.density).filter(|&chosen| chosen != density && is_same_mode).or(options.density));
    pen.name_field(row(&mut column), &text.get("menu-name"), &mut options.name);
    column.cut_top(8.0);
    let rows: [&[(&str, Wish)]; 4] = [
        &[("coop-title", Wish::Open(Sheet::Coop)), ("replays-title", Wish::Open(Sheet::Replays))],
        &[("help-title", Wish::Open(Sheet::Help)), ("options-title", Wish::Open(Sheet::Options))],
        &[("stress-title", Wish::Open(Sheet::Stress)), ("credits-title", Wish::Open(Sheet::Credits))],
        &[("menu-quit", Wish::Quit)],
    ];
    for entries in rows {
        wish = buttons(pen, row(&mut column), entries, false).or(wish);
    }
    pen.line(column.cut_top(22.0), crate::cli::VERSION, muted(12.0).centred());
    let mut pile = screen.shrink(MARGIN * 2.0).cut_right(300.0);
    career_card(pen, card(&mut pile, 96.0), &options.player(), career, modes.night());
    let campaign = campaign.map(|campaign| (card(&mut pile, 110.0), campaign));
    if is_horde {
        let room = pen.panel(card(&mut pile, 48.0), 12.0);
        home::balances(pen, room, career.profile.balance(), bold(18.0).centred());
    } else if rules.has_schools() {
        wish = hero_card(pen, card(&mut pile, 138.0), options).or(wish);
    }
    campaign.and_then(|(rect, campaign)| campaign_card(pen, rect, campaign)).or(wish)
}
