//! Signs to what is worth walking to. Each waits at the screen's edge, and stands over its thing once that is in view.

use super::RunHud;
use super::map::is_known;
use crate::modes::prelude::*;
use crate::ui::hud::aim::{arrow, way_to};
use glam::{Vec2, Vec3};
use throng_core::modes::horde::{Find, SiteView};

/// In metres from its edge. Further off, a site shows only its name.
const EXPLAINED_WITHIN: f32 = 5.0;
/// Further off, a site's inscriptions get no signs of their own.
const INSCRIPTIONS_WITHIN: f32 = 18.0;
/// Nearer than this, a find's sign would hide the hero.
const COVERS_HERO_WITHIN: f32 = 5.0;
const CARD_WIDTH: f32 = 220.0;
const STEP_INWARD: f32 = 14.0;

pub fn named_find(hud: &HudContext, find: Find) -> Named {
    match find {
        Find::Weapon(weapon) => Named::prize(hud, Prize::Weapon(weapon)),
        Find::Chest => Named::on(hud.keys.text, "other", "chest"),
        _ => Named::on(hud.keys.text, "other", "inscription"),
    }
}

/// It steps inward until it is clear of the panels. One that is `is_urgent` is larger, and says how far.
fn at_the_edge(ui: &mut Ui, hud: &HudContext, run: &RunHud, at: Vec2, named: &Named, is_urgent: bool) {
    let (way, half) = (way_to(hud, &run.warden, at), ui.screen.size() / 2.0 - vec2(26.0, 34.0));
    let (furthest, radius) =
        ((half / way.abs().max(egui::Vec2::splat(1e-3))).min_elem(), if is_urgent { 15.0 } else { 11.0 });
    let size = vec2(2.0 * radius + 16.0, 2.0 * radius + if is_urgent { 34.0 } else { 16.0 });
    let (centre, steps) = (ui.screen.center(), (furthest * 0.6 / STEP_INWARD) as u32);
    let mut spots = (0..steps).map(|step| centre + way * (furthest - STEP_INWARD * step as f32));
    let Some(spot) = spots.find(|&spot| ui.claim(Rect::from_center_size(spot, size))) else { return };
    ui.faded(if is_urgent { 1.0 } else { 0.7 }, |ui| {
        arrow(ui, spot + way * (radius + 8.0), way, 8.0, named.colour);
        ui.painter.circle(spot, radius, NIGHT.gamma_multiply(0.9), (1.2, named.colour));
        ui.icon(spot, named.icon, radius * 1.15, named.colour);
    });
    if is_urgent {
        let area = Rect::from_center_size(spot - vec2(0.0, (radius + 9.0) * way.y.signum()), vec2(size.x, 14.0));
        ui.line(area, &format!("{:.0} m", at.distance(run.warden.at.into())), bold(11.0).centred().shadowed());
    }
}

/// Returns whether there was room for it.
fn over(ui: &mut Ui, hud: &HudContext, at: Vec3, named: &Named) -> bool {
    let size = vec2(ui.width_of(&named.name, bold(12.0)) + 33.0, 21.0);
    let Some(mut rect) = labels::place(ui, hud, at, size) else { return false };
    ui.plate(rect, PANEL, Stroke::NONE);
    ui.icon(rect.cut_left(24.0).center() + vec2(1.0, 0.0), named.icon, 13.0, named.colour);
    ui.line(rect, &named.name, bold(12.0).tinted(named.colour));
    true
}

/// What it gives, and how to have it. It stands beyond the circle, clear of whoever is inside.
fn explained(ui: &mut Ui, hud: &HudContext, site: &SiteView, named: &Named) -> bool {
    let summary = figures::summary(ui.text, &hud.battle.rules().site_figures(site.kind), 4);
    let width = CARD_WIDTH - 16.0;
    let heights = [&named.about, &summary]
        .map(|words| if words.is_empty() { 0.0 } else { ui.height_of(words, muted(12.0), width) + 3.0 });
    let (size, at) = (vec2(CARD_WIDTH, 58.0 + heights[0] + heights[1]), Vec2::from(site.at));
    let beside = [vec2(0.0, site.radius), vec2(site.radius + 5.0, -1.0), vec2(-site.radius - 5.0, -1.0)];
    let mut spots = beside.into_iter().map(|offset| (at + Vec2::new(offset.x, offset.y)).extend(0.5));
    let Some(rect) = spots.find_map(|spot| labels::place(ui, hud, spot, size)) else { return false };
    let mut area = ui.panel(rect, 8.0);
    let mut top = area.cut_top(20.0);
    ui.icon(top.cut_left(22.0).left_center() + vec2(8.0, 0.0), named.icon, 16.0, named.colour);
    ui.line(top, &named.name, bold(14.0).tinted(named.colour));
    ui.paragraph(area.cut_top(heights[0]), &named.about, muted(12.0));
    ui.paragraph(area.cut_top(heights[1]), &summary, muted(12.0).tinted(PAPER));
    ui.meter(area.cut_bottom(4.0), site.progress, named.colour);
    let advice = if site.is_sealed {
        "run-sealed"
    } else if site.progress > 0.0 {
        "run-stay"
    } else {
        "run-step_in"
    };
    ui.label(area, advice, bold(12.0).tinted(AMBER));
    true
}

pub fn paint(ui: &mut Ui, hud: &HudContext, run: &RunHud) {
    let distance = |at: [f32; 2]| Vec2::from(at).distance(run.warden.at.into());
    let mut sites: Vec<&SiteView> = run.view.sites.iter().filter(|site| !site.is_used).collect();
    sites.sort_by(|one, other| distance(one.at).total_cmp(&distance(other.at)));
    let mut unseen = Vec::new();
    for (nth, site) in sites.into_iter().enumerate() {
        let (named, at) = (Named::on(ui.text, "site", run.catalogue.sites[site.kind]), Vec2::from(site.at));
        let is_near = nth == 0 && distance(site.at) < site.radius + EXPLAINED_WITHIN;
        if !(is_near && explained(ui, hud, site, &named) || over(ui, hud, at.extend(3.4), &named)) {
            let is_urgent = run.hero.market == Some(site.kind);
            unseen.insert(if is_urgent { 0 } else { unseen.len() }, (at, named, is_urgent));
        }
    }
    for &(find, at) in &run.view.finds {
        let (named, is_inscription) = (named_find(hud, find), find == Find::Inscription);
        let is_signed = distance(at) > COVERS_HERO_WITHIN && (!is_inscription || distance(at) < INSCRIPTIONS_WITHIN);
        if is_signed && !over(ui, hud, Vec2::from(at).extend(2.2), &named) {
            unseen.insert(0, (at.into(), named, !is_inscription));
        }
    }
    for (nth, &(name, at)) in run.arena().landmarks.iter().enumerate().filter(|(nth, _)| is_known(hud, run, *nth)) {
        let colour = if run.view.found[nth] { PAPER } else { MUTED };
        over(ui, hud, Vec2::from(at).extend(6.0), &Named { colour, ..Named::on(ui.text, "landmark", name) });
    }
    // One that is near has only lost its place to another label.
    for (at, named, is_urgent) in unseen.into_iter().filter(|each| distance(each.0.into()) > 10.0) {
        at_the_edge(ui, hud, run, at, &named, is_urgent);
    }
}
