//! The missions of the day and the week, and every arena's contracts.

use super::Home;
use super::parts::{self, FADED, GAP, caption, say_note, wallet, well};
use super::words::{goal, progress};
use crate::modes::prelude::*;
use throng_core::progress::profile::{MissionView, Period, Wallet};

fn mission(ui: &Ui, rect: Rect, mission: &MissionView) {
    let (text, mut area, is_done) = (ui.text, well(ui, rect, 12.0), mission.progress == mission.goal);
    let (icon, period) =
        if mission.period == Period::Day { (Icon::Sun, "mission-day") } else { (Icon::CalendarDays, "mission-week") };
    let (colour, mut top) = (if is_done { HEALTH } else { AMBER }, area.cut_top(50.0));
    ui.badge(top.cut_left(44.0).center(), 22.0, if is_done { Icon::Check } else { icon }, colour);
    top.cut_left(10.0);
    let title = top.cut_top(26.0);
    let reward = wallet(ui, title, mission.reward, bold(16.0).right());
    ui.line(title.with_max_x(reward.left() - 8.0), &text.title("mission", mission.name), bold(17.0));
    ui.line(top, &say!(text, period, goal = goal(text, mission.measure, mission.goal)), plain(14.0));
    ui.meter(area.cut_top(24.0).shrink2(vec2(0.0, 8.0)), mission.progress as f32 / mission.goal as f32, colour);
    let done = if is_done {
        text.get("mission-paid")
    } else {
        progress(text, mission.measure, mission.progress, mission.goal)
    };
    let written = ui.line(area, &done, bold(14.0).tinted(colour));
    let words = say!(text, "mission-resets", days = mission.days_left);
    ui.line(area.with_min_x(written.right() + 8.0), &words, muted(13.0).right());
}

fn contracts(ui: &Ui, rect: Rect, home: &Home) {
    let (text, standing, mut area) = (ui.text, &home.standing, well(ui, rect, 10.0));
    let (tiers, arenas, mut names) =
        (standing.contracts(home.density), &standing.catalogue().arenas, area.cut_left(150.0));
    let (mut heads, mut labels) = (area.cut_top(116.0), names.cut_top(116.0));
    let [numbers, kills, coins, rest, dangers] = [28.0, 24.0, 22.0, 22.0, 18.0].map(|height| heads.cut_top(height));
    caption(ui, labels.cut_top(28.0), "mission-contracts");
    ui.label(labels.cut_top(24.0), "mission-kills", muted(14.0));
    ui.label(labels.cut_top(22.0), "mission-reward", muted(14.0));
    for (nth, tier) in tiers.iter().enumerate() {
        let of = |strip: Rect| strip.column(nth, tiers.len(), 4.0);
        let danger = if tier.danger > 1 { say!(text, "mission-danger", level = tier.danger) } else { String::new() };
        ui.line(of(numbers), &tier.tier.to_string(), bold(16.0).tinted(AMBER).centred());
        ui.line(of(dangers), &danger, bold(12.0).tinted(DANGER).centred());
        ui.line(of(kills), &text.count(tier.kills), bold(14.0).centred());
        wallet(ui, of(coins), Wallet::coins(tier.reward.coins), bold(13.0).centred());
        wallet(ui, of(rest), Wallet { coins: 0, ..tier.reward }, bold(13.0).centred());
    }
    for (place, arena) in arenas.iter().enumerate() {
        let [name, marks] = [names, area].map(|part| parts::row(part, place, arenas.len(), 0.0));
        ui.painter.hline(name.left()..=marks.right(), marks.top(), (1.0, crate::ui::theme::WELL));
        let (is_open, paid) =
            (standing.is_open(place), standing.profile().record(arena.name).map_or(0, |record| record.contract));
        ui.line(name, &text.title("arena", arena.name), bold(14.0).tinted(if is_open { PAPER } else { FADED }));
        for (nth, tier) in tiers.iter().enumerate() {
            let (icon, colour) = match tier.tier {
                tier if tier <= paid => (Icon::CircleCheckBig, HEALTH),
                tier if tier == paid + 1 && is_open => (Icon::Target, AMBER),
                _ => (Icon::Circle, FADED.gamma_multiply(0.6)),
            };
            ui.icon(marks.column(nth, tiers.len(), 4.0).center(), icon, marks.height().min(26.0) - 6.0, colour);
        }
    }
}

pub fn paint(ui: &mut Ui, mut area: Rect, home: &Home) -> Response {
    let missions = home.standing.missions(home.today);
    for pair in missions.chunks(2) {
        let strip = area.cut_top(120.0);
        pair.iter().enumerate().for_each(|(nth, each)| mission(ui, strip.column(nth, 2, GAP), each));
        area.cut_top(GAP);
    }
    contracts(ui, area, home);
    say_note(ui, home.note, &ui.text.get("mission-about"));
    None
}
