//! What lies over a siege: the stock and the fort, the things to build, and the news of each wave and dawn.

pub mod map;
pub mod news;
pub mod prompts;

use super::{SiegeMode, state};
use crate::modes::prelude::*;
use crate::render::palette::FROST;
use crate::ui::cards::choice;
use crate::ui::hud::hints::{CHARGE, DASH, SPELLS, for_warden, gave};
use crate::ui::hud::{spells, warden};
use throng_compute::Gait;
use throng_core::modes::siege::{PartView, Siege};

const SLOT: egui::Vec2 = vec2(112.0, 66.0);
/// Clockwise from the north.
const SIDES: [&str; 4] = ["siege-north", "siege-east", "siege-south", "siege-west"];

fn health_colour(part: &PartView) -> Color32 {
    if part.health < part.greatest_health / 3.0 { RED } else { HEALTH }
}

fn health_meter(ui: &Ui, rect: Rect, part: &PartView) {
    ui.meter(rect, part.health / part.greatest_health, health_colour(part));
}

/// The stock, the core and the walls. Returns its lower edge.
fn standing(ui: &mut Ui, hud: &HudContext, siege: &Siege, top: f32) -> f32 {
    let (text, panel) = (ui.text, Rect::from_min_size(pos2(MARGIN, top), vec2(216.0, 104.0)));
    let mut area = ui.panel(panel, 10.0);
    let mut stock = area.cut_top(34.0);
    let mut aside = stock.cut_right(96.0);
    ui.scrap(stock, siege.scrap(), bold(25.0).tinted(GOLD));
    if let Some(crew) = siege.crew(hud.battle, hud.scene.seat).filter(|crew| crew.carried > 0.0) {
        let carried = say!(text, "siege-carried", carried = crew.carried.floor(), most = crew.most_carried);
        ui.line(aside.cut_top(17.0), &carried, bold(12.0).tinted(AMBER).right());
    }
    if matches!(hud.battle.phase(), Phase::Day { .. }) && siege.fuel_due() > 0 {
        let colour = if siege.scrap() < siege.fuel_due().into() { RED } else { MUTED };
        ui.line(aside, &say!(text, "siege-fuel", scrap = siege.fuel_due()), muted(12.0).tinted(colour).right());
    }
    let (mut row, core) = (area.cut_top(24.0), siege.core());
    ui.label(row.cut_left(52.0), "siege-core", bold(13.0));
    ui.line(row.cut_right(42.0), &text.count(core.health.ceil() as u64), bold(13.0).right());
    health_meter(ui, row.shrink2(vec2(0.0, 7.0)), &core);
    for (nth, wall) in siege.walls().iter().enumerate() {
        let mut cell = area.column(nth, SIDES.len(), 6.0);
        let icon = [Icon::ArrowUp, Icon::ArrowRight, Icon::ArrowDown, Icon::ArrowLeft][nth];
        let tint = if wall.buffer > 0.0 {
            theme::colour(FROST)
        } else if wall.part.health > 0.0 {
            MUTED
        } else {
            RED
        };
        ui.icon(cell.cut_left(15.0).center() - vec2(2.0, 0.0), icon, 12.0, tint);
        health_meter(ui, cell.shrink2(vec2(0.0, 10.0)), &wall.part);
    }
    panel.bottom()
}

fn slot(ui: &mut Ui, hud: &HudContext, siege: &Siege, rect: Rect, design: usize) -> Response {
    let (name, stage) = (hud.battle.rules().designs()[design], siege.stage(design, 0, [0.0; 2])?);
    let is_held = hud.scene.cursor.is_some_and(|cursor| cursor.design == Some(design));
    let (is_affordable, edge) =
        (siege.scrap() >= stage.price.into(), if is_held || ui.focus.is_over(rect) { AMBER } else { EDGE });
    ui.plate(rect, if is_held { WELL.lerp_to_gamma(AMBER, 0.25) } else { WELL }, (1.0, edge));
    let mut area = rect.shrink2(vec2(3.0, 5.0));
    let (mut top, ink) = (area.cut_top(26.0), if is_affordable { PAPER } else { MUTED });
    ui.key_before(&mut top, &hud.keys.of_design(design));
    // A key that is pressed twice leaves no room for the usual gap.
    top.min.x -= 6.0;
    ui.scrap(top, stage.price.into(), bold(15.0).tinted(if is_affordable { GOLD } else { RED }).right());
    if area.width() > 90.0 {
        ui.icon(area.cut_left(22.0).left_center() + vec2(10.0, 0.0), content::row("structure", name).icon, 16.0, ink);
    }
    ui.line(area, &ui.text.name(name), bold(14.0).tinted(ink).centred());
    ui.focus.clicks(rect).then_some(UiAction::Design((!is_held).then_some(design)))
}

/// Between the health panel and the minimap, with what the one in hand is for.
fn build_bar(ui: &mut Ui, hud: &HudContext, siege: &Siege, gap: Rect) -> Response {
    let designs = hud.battle.rules().designs();
    let size = vec2((SLOT.x * designs.len() as f32 + 12.0).min(gap.width()), SLOT.y + 8.0);
    let left = (ui.screen.center().x - size.x / 2.0).clamp(gap.left(), gap.right() - size.x);
    let bar = Rect::from_min_size(pos2(left, gap.bottom() - size.y), size);
    let (area, mut action, mut explained) =
        (ui.console(bar, 6.0), None, hud.scene.cursor.and_then(|cursor| cursor.design));
    for design in 0..designs.len() {
        let rect = area.column(design, designs.len(), 5.0);
        action = slot(ui, hud, siege, rect, design).or(action);
        explained = ui.focus.is_over(rect).then_some(design).or(explained);
    }
    if let Some(about) = explained
        .map(|design| ui.text.optional(&format!("design-{}", designs[design])))
        .filter(|about| !about.is_empty())
    {
        let height = ui.height_of(&about, muted(13.0), size.x - 16.0) + 16.0;
        let is_caster = hud.hero().is_some_and(|warden| warden.is_caster);
        let foot = bar.center_top() - vec2(0.0, 5.0 + (spells::HEIGHT + 28.0) * f32::from(is_caster));
        let area = ui.panel(Align2::CENTER_BOTTOM.anchor_size(foot, vec2(size.x, height)), 7.0);
        ui.paragraph(area, &about, muted(13.0).tinted(PAPER).centred());
    }
    action
}

/// `health` is the player's own panel. An open hand takes the whole foot of the screen.
fn controls(ui: &mut Ui, hud: &HudContext, siege: &Siege, health: Rect) -> Response {
    let mut action = None;
    if !hud.scene.hand.is_open() || hud.scene.picker.is_open() {
        let map = map::paint(ui, hud, siege);
        let gap = Rect::from_x_y_ranges(health.right() + 8.0..=map.left() - 8.0, health.y_range());
        // A folded hand's chip has the bar's place.
        let mut gap = gap.translate(vec2(0.0, if hud.scene.hand.offer.is_some() { -60.0 } else { 0.0 }));
        if !siege.is_barred(hud.battle, hud.scene.seat) {
            action = build_bar(ui, hud, siege, gap);
            gap = gap.translate(vec2(0.0, -SLOT.y - 12.0));
        }
        spells::paint(ui, hud, gap);
        action = choice::queue::paint(ui, hud, map.top() - 8.0).or(action);
    }
    if !hud.scene.feedback.is_in_ceremony(hud.now()) {
        news::morning(ui, hud, siege);
    }
    prompts::paint(ui, hud, siege);
    action
}

fn by_day(battle: &Battle, seat: usize) -> bool {
    matches!(battle.phase(), Phase::Day { .. }) && for_warden(battle, seat, |_| true)
}

const HINTS: &[Hint] = &[
    Hint::new("hint-build", by_day).until(gave!(Command::Build { .. })),
    Hint::new("hint-salvage", by_day).until(gave!(Command::Work(_))),
    Hint::new("hint-bank", |battle, seat| state(battle).crew(battle, seat).is_some_and(|crew| crew.carried > 0.0))
        .until(|battle, seat, _| state(battle).crew(battle, seat).is_none_or(|crew| crew.carried == 0.0)),
    Hint::new("hint-defend", |battle, _| battle.phase().is_fight()),
    DASH,
    SPELLS,
    CHARGE,
    Hint::new("hint-apple", |battle, _| !battle.apples().is_empty()).until(gave!(Command::Carry)),
    Hint::new("hint-repair", |battle, _| {
        state(battle).walls().iter().any(|wall| wall.part.health < 0.8 * wall.part.greatest_health)
    })
    .until(|battle, seat, deeds| {
        let is_repairing =
            battle.phase().is_fight() && state(battle).crew(battle, seat).is_some_and(|crew| crew.is_working);
        is_repairing || deeds.any(|command| *command == Command::Brace)
    }),
    Hint::new("hint-sapper", |battle, seat| {
        let climbs = |kind: u8| battle.kinds()[usize::from(kind)].gait == Gait::Climbs;
        for_warden(battle, seat, |own| own.senses.nearest.iter().any(|body| climbs(body.kind)))
    }),
    Hint::new("hint-campaign", |battle, seat| seat == 0 && by_day(battle, seat) && battle.waves_held() > 0),
];

impl ModeHud for SiegeMode {
    fn paint(&self, ui: &mut Ui, hud: &HudContext, hint: Option<Hint>, top: f32) -> Response {
        warden::paint(ui, hud, |ui, _, health| {
            let below = standing(ui, hud, state(hud.battle), top);
            let action = if hud.is_replay { None } else { controls(ui, hud, state(hud.battle), health) };
            hints::paint(ui, hud, hint, below + 8.0);
            action
        })
    }

    fn hints(&self) -> &'static [Hint] {
        HINTS
    }

    fn end_titles(&self) -> [&'static str; 2] {
        ["end-siege_won", "end-siege_lost"]
    }

    fn headline(&self, ui: &mut Ui, column: &mut Rect, hud: &HudContext) {
        banner::headline(ui, column, hud, || Some(news::headline(hud, state(hud.battle), &hud.hero()?)));
    }

    fn banner_tags(&self, ui: &mut Ui, column: &mut Rect, hud: &HudContext) {
        news::tags(ui, column, hud, state(hud.battle));
    }

    fn refusal(&self, battle: &Battle, why: Refusal) -> Option<&'static str> {
        Some(match why {
            Refusal::TooFewCoins => "refusal-scrap",
            Refusal::NotNow if matches!(battle.phase(), Phase::Day { .. }) => "refusal-by_night",
            Refusal::NotNow => "refusal-by_day",
            _ => return None,
        })
    }
}
