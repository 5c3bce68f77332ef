//! The minimap and the full map. The GPU draws their backing and the monsters, and the rest is painted over them here.

use super::RunHud;
use super::waypoints::named_find;
use crate::modes::prelude::*;
use crate::ui::hud::minimap;
use egui::{StrokeKind, Vec2};

/// In metres, each way from the hero.
const REACH: f32 = 40.0;
const LEGEND: f32 = 250.0;

struct Chart {
    rect: Rect,
    centre: glam::Vec2,
    reach: f32,
    /// Of an icon.
    size: f32,
    taken: Vec<Rect>,
}

impl Chart {
    fn scale(&self) -> f32 {
        self.rect.width() / 2.0 / self.reach
    }

    fn place(&self, [x, y]: [f32; 2]) -> Pos2 {
        self.rect.center() + vec2(x - self.centre.x, self.centre.y - y) * self.scale()
    }

    fn take(&mut self, rect: Rect) -> bool {
        let is_free = self.rect.contains_rect(rect) && !self.taken.iter().any(|taken| taken.intersects(rect));
        self.taken.extend(is_free.then_some(rect));
        is_free
    }

    /// A dot where there is no room for its icon.
    fn mark(&mut self, ui: &Ui, at: [f32; 2], (icon, colour): (Icon, Color32)) {
        let place = self.place(at);
        if self.take(Rect::from_center_size(place, Vec2::splat(self.size))) {
            ui.painter.circle_filled(place, self.size * 0.75, NIGHT.gamma_multiply(0.85));
            ui.icon(place, icon, self.size, colour);
        } else if self.rect.shrink(2.0).contains(place) {
            ui.painter.circle(place, 2.5, colour, (1.0, NIGHT));
        }
    }

    fn caption(&mut self, ui: &Ui, at: [f32; 2], words: &str, colour: Color32) {
        let style = bold(11.0).tinted(colour).centred().shadowed();
        let rect = Rect::from_center_size(self.place(at), vec2(ui.width_of(words, style) + 4.0, 14.0));
        let rect = rect.translate(vec2(
            (self.rect.left() - rect.left()).max(0.0) + (self.rect.right() - rect.right()).min(0.0),
            0.0,
        ));
        let spots = [1.0, -1.0].map(|side| rect.translate(vec2(0.0, side * (self.size / 2.0 + 11.0))));
        spots.into_iter().find(|&spot| self.take(spot)).into_iter().for_each(|spot| _ = ui.line(spot, words, style));
    }

    fn paint(&mut self, ui: &mut Ui, hud: &HudContext, run: &RunHud) {
        ui.overlay.minimap_window = Some((self.centre, self.reach));
        let (painter, reach) = (ui.painter.with_clip_rect(self.rect), hud.scene.arena.reach);
        let walls = Rect::from_two_pos(self.place([-reach; 2]), self.place([reach; 2]));
        painter.rect_stroke(walls, 0.0, (2.0, MUTED), StrokeKind::Middle);
        for cover in &hud.scene.arena.covers {
            painter.circle_filled(self.place(cover.at), (cover.radius * self.scale()).max(1.5), EDGE);
        }
        for site in &run.view.sites {
            let (icon, colour) = content_icon("site", run.catalogue.sites[site.kind]);
            self.mark(ui, site.at, (icon, if site.is_used { EDGE } else { colour }));
        }
        for (nth, &(name, at)) in run.arena().landmarks.iter().enumerate() {
            self.mark(
                ui,
                at,
                if is_known(hud, run, nth) {
                    content_icon("landmark", name)
                } else {
                    (Icon::CircleQuestionMark, MUTED)
                },
            );
        }
        for &(find, at) in &run.view.finds {
            let named = named_find(hud, find);
            self.mark(ui, at, (named.icon, named.colour));
        }
        for warden in hud.battle.wardens().iter().filter(|warden| warden.is_present) {
            let at = self.rect.shrink(4.0).clamp(self.place(hud.scene.place_of(warden.seat, hud.blend).into()));
            let edge = if warden.seat == hud.scene.seat { PAPER } else { NIGHT };
            ui.painter.circle(at, self.size * 0.3, theme::of_seat(warden.seat), (1.5, edge));
        }
    }
}

/// In this run or an earlier one.
pub fn is_known(hud: &HudContext, run: &RunHud, landmark: usize) -> bool {
    let record = hud.progress.and_then(|progress| progress.player.career.profile.record(run.arena().name));
    run.view.found[landmark]
        || record.is_some_and(|record| record.landmarks.contains(run.arena().landmarks[landmark].0))
}

/// Returns its box.
pub fn mini(ui: &mut Ui, hud: &HudContext, run: &RunHud, frame: Rect) -> Rect {
    let (rect, centre) = (minimap::corner(ui, frame), hud.scene.place_of(hud.scene.seat, hud.blend));
    let mut chart = Chart { rect, centre, reach: REACH, size: 12.0, taken: Vec::new() };
    if !hud.is_replay {
        let key = hud.keys.of(Action::Map);
        let cap = Align2::RIGHT_BOTTOM.align_size_within_rect(vec2(ui.keycap_width(&key), 20.0), rect.shrink(3.0));
        chart.take(cap);
        ui.keycap(cap.center(), &key);
    }
    chart.paint(ui, hud, run);
    rect
}

fn legend(ui: &mut Ui, hud: &HudContext, run: &RunHud, panel: Rect) -> Response {
    let (text, mut area) = (ui.text, ui.console(panel, 12.0));
    ui.line(area.cut_top(26.0), &text.title("arena", run.arena().name), heading(16.0).tinted(AMBER));
    let found = (0..run.view.found.len()).filter(|&nth| is_known(hud, run, nth)).count();
    ui.line(area.cut_top(20.0), &say!(text, "run-landmarks", found = found, of = run.view.found.len()), muted(12.0));
    let close = area.cut_bottom(32.0);
    let label = ui.keyed_button(close, &hud.keys.of(Action::Map), false);
    ui.label(label, "run-close_map", bold(14.0));
    let height = (area.height() / run.view.sites.len().max(1) as f32).min(58.0);
    for site in &run.view.sites {
        let (named, mut row) = (Named::on(text, "site", run.catalogue.sites[site.kind]), area.cut_top(height));
        let summary = figures::summary(text, &hud.battle.rules().site_figures(site.kind), 4);
        ui.faded(if site.is_used { 0.4 } else { 1.0 }, |ui| {
            ui.icon(row.cut_left(28.0).left_top() + vec2(10.0, 14.0), named.icon, 18.0, named.colour);
            let mut top = row.cut_top(21.0);
            let distance = glam::Vec2::from(site.at).distance(run.warden.at.into());
            let state = if site.is_used { text.get("run-used") } else { format!("{distance:.0} m") };
            top.max.x = ui.line(top, &state, muted(12.0).right()).left() - 4.0;
            ui.line(top, &named.name, bold(13.0).tinted(named.colour));
            ui.paragraph(row, if summary.is_empty() { &named.about } else { &summary }, muted(12.0));
        });
    }
    ui.focus.clicks(close).then_some(UiAction::Map)
}

pub fn full(ui: &mut Ui, hud: &HudContext, run: &RunHud) -> Response {
    let (screen, area) = (ui.screen, ui.screen.shrink(MARGIN));
    let side = area.height().min(area.width() - LEGEND - 10.0).min(640.0);
    let mut whole = Rect::from_center_size(screen.center(), vec2(side + 10.0 + LEGEND, side));
    let rect = whole.cut_left(side);
    // The map's own backing is under the interface, so the veil goes round it.
    let beside = Rect::from_x_y_ranges(screen.x_range(), rect.y_range());
    let veils = [
        screen.with_max_y(rect.top()),
        screen.with_min_y(rect.bottom()),
        beside.with_max_x(rect.left()),
        beside.with_min_x(rect.right()),
    ];
    veils.into_iter().for_each(|veil| _ = ui.painter.rect_filled(veil, 0.0, NIGHT.gamma_multiply(0.7)));
    minimap::lay(ui, rect);
    let mut chart =
        Chart { rect, centre: glam::Vec2::ZERO, reach: hud.scene.arena.reach, size: 18.0, taken: Vec::new() };
    chart.paint(ui, hud, run);
    for site in run.view.sites.iter().filter(|site| !site.is_used) {
        let named = Named::on(ui.text, "site", run.catalogue.sites[site.kind]);
        chart.caption(ui, site.at, &named.name, named.colour);
    }
    for (nth, &(name, at)) in run.arena().landmarks.iter().enumerate() {
        let name = if is_known(hud, run, nth) { ui.text.title("landmark", name) } else { "???".into() };
        chart.caption(ui, at, &name, MUTED);
    }
    for &(find, at) in run.view.finds.iter().filter(|find| find.0 != throng_core::modes::horde::Find::Inscription) {
        chart.caption(ui, at, &named_find(hud, find).name, PAPER);
    }
    legend(ui, hud, run, whole.cut_right(LEGEND))
}
