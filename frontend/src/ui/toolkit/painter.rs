//! Paints panels, text and ornaments into boxes. Text shrinks to fit its box, and never leaves it.

use super::focus::Focus;
use crate::render::Picture;
use crate::ui::prelude::*;
use egui::epaint::Mesh;
use egui::text::{LayoutJob, TextFormat, TextWrapping};
use egui::{Align, Galley, Painter, Vec2};
use std::f32::consts::TAU;
use std::sync::Arc;

/// Text that still does not fit at this share of its size is cut short.
const SMALLEST: f32 = 0.72;

/// Cuts strips off a box, for layout.
pub trait Cut {
    fn cut_top(&mut self, height: f32) -> Rect;
    fn cut_bottom(&mut self, height: f32) -> Rect;
    fn cut_left(&mut self, width: f32) -> Rect;
    fn cut_right(&mut self, width: f32) -> Rect;
    fn column(self, nth: usize, of: usize, gap: f32) -> Rect;
}

impl Cut for Rect {
    fn cut_top(&mut self, height: f32) -> Rect {
        let strip;
        (strip, *self) = self.split_top_bottom_at_y(self.top() + height);
        strip
    }

    fn cut_bottom(&mut self, height: f32) -> Rect {
        let strip;
        (*self, strip) = self.split_top_bottom_at_y(self.bottom() - height);
        strip
    }

    fn cut_left(&mut self, width: f32) -> Rect {
        let strip;
        (strip, *self) = self.split_left_right_at_x(self.left() + width);
        strip
    }

    fn cut_right(&mut self, width: f32) -> Rect {
        let strip;
        (*self, strip) = self.split_left_right_at_x(self.right() - width);
        strip
    }

    fn column(self, nth: usize, of: usize, gap: f32) -> Rect {
        let pitch = (self.width() + gap) / of as f32;
        Rect::from_min_size(self.min + vec2(pitch * nth as f32, 0.0), vec2(pitch - gap, self.height()))
    }
}

pub struct Ui<'a> {
    pub painter: Painter,
    pub text: &'a Text,
    pub screen: Rect,
    /// From 0, for a still interface, to 1.
    pub motion: f32,
    pub focus: &'a mut Focus,
    /// What labels in the world must keep clear of.
    pub claimed: Vec<Rect>,
    pub overlay: Overlay,
}

/// What the interface tells the world under it. Places run from (0, 0) at the top left to (1, 1).
#[derive(Clone, Copy, Default)]
pub struct Overlay {
    pub pointer: Option<glam::Vec2>,
    /// Its left, top, width and height.
    pub minimap: Option<[f32; 4]>,
    /// The centre and half side of the square that it shows, if not the whole site.
    pub minimap_window: Option<(glam::Vec2, f32)>,
    /// The class whose card the pointer is over.
    pub previewed: Option<usize>,
}

impl Overlay {
    /// Has the renderer draw the monsters under the map.
    pub fn chart(&self, picture: &mut Picture) {
        (picture.minimap, picture.minimap_window) = (self.minimap, self.minimap_window);
    }
}

/// A box with two corners cut off, which is the interface's one shape.
pub fn chamfered(rect: Rect) -> Vec<Pos2> {
    let cut = (rect.size().min_elem() * 0.22).min(11.0);
    let Rect { min, max } = rect;
    vec![
        pos2(min.x + cut, min.y),
        pos2(max.x, min.y),
        pos2(max.x, max.y - cut),
        pos2(max.x - cut, max.y),
        pos2(min.x, max.y),
        pos2(min.x, min.y + cut),
    ]
}

impl Ui<'_> {
    pub fn faded<T>(&mut self, opacity: f32, paint: impl FnOnce(&mut Self) -> T) -> T {
        let before = self.painter.opacity();
        self.painter.multiply_opacity(opacity);
        let result = paint(self);
        self.painter.set_opacity(before);
        result
    }

    /// An animation's progress, which is at its end at once for one who wants no motion.
    pub fn moving(&self, progress: f32) -> f32 {
        if self.motion > 0.0 { progress } else { 1.0 }
    }

    pub fn plate(&self, rect: Rect, fill: Color32, edge: impl Into<Stroke>) {
        self.painter.add(Shape::convex_polygon(chamfered(rect), fill, edge.into()));
    }

    /// Returns the room inside.
    pub fn panel(&mut self, rect: Rect, padding: f32) -> Rect {
        self.claimed.push(rect);
        self.plate(rect, PANEL, (1.0, EDGE));
        rect.shrink(padding)
    }

    /// A panel in the middle of a game, whose clicks do not reach the world.
    pub fn console(&mut self, rect: Rect, padding: f32) -> Rect {
        self.focus.holds_pointer |= self.focus.is_over(rect);
        self.panel(rect, padding)
    }

    pub fn dim(&self, opacity: f32) {
        self.painter.rect_filled(self.screen, 0.0, NIGHT.gamma_multiply(opacity));
    }

    pub fn meter(&self, rect: Rect, share: f32, colour: Color32) {
        self.painter.rect_filled(rect, 2.0, EDGE.gamma_multiply(0.75));
        if share > 0.0 {
            self.painter.rect_filled(rect.with_max_x(rect.lerp_inside(vec2(share.min(1.0), 0.0)).x), 2.0, colour);
        }
    }

    /// A meter in whole steps.
    pub fn pips(&self, rect: Rect, lit: u32, of: u32, colour: Color32) {
        for nth in 0..of {
            let pip = rect.column(nth as usize, of as usize, if rect.width() > 8.0 * of as f32 { 2.0 } else { 1.0 });
            self.painter.rect_filled(pip, 0.0, if nth < lit { colour } else { EDGE });
        }
    }

    fn layout(&self, runs: &[(&str, Color32)], style: Type, wrap: TextWrapping) -> Arc<Galley> {
        let mut job = LayoutJob { wrap, halign: style.align, ..LayoutJob::default() };
        for &(run, color) in runs {
            let format = TextFormat {
                font_id: style.face.at(style.size),
                color,
                extra_letter_spacing: style.spacing,
                ..TextFormat::default()
            };
            job.append(&if style.is_in_capitals { run.to_uppercase() } else { run.into() }, 0.0, format);
        }
        self.painter.layout_job(job)
    }

    pub fn width_of(&self, words: &str, style: Type) -> f32 {
        self.layout(&[(words, style.colour)], style, TextWrapping::no_max_width()).size().x
    }

    pub fn height_of(&self, words: &str, style: Type, width: f32) -> f32 {
        self.layout(&[(words, style.colour)], style, TextWrapping::wrap_at_width(width)).size().y
    }

    /// Darkens the world behind text that has no panel.
    pub fn shade(&self, rect: Rect) {
        self.glow(rect.center(), rect.size() * vec2(0.8, 1.3), NIGHT.gamma_multiply(0.85));
    }

    fn write(&self, area: Rect, runs: &[(&str, Color32)], style: Type, wraps: bool, vertical: Align) -> Rect {
        let at_size = |size: f32| {
            let rows = if wraps { (area.height() / (size * 1.22)).max(1.0) as usize } else { 1 };
            let wrap = TextWrapping {
                max_width: area.width(),
                max_rows: rows,
                break_anywhere: !wraps,
                ..TextWrapping::default()
            };
            self.layout(runs, Type { size, ..style }, wrap)
        };
        let mut galley = at_size(style.size);
        for size in ((style.size * SMALLEST).ceil() as u32..style.size.round() as u32).rev() {
            if galley.elided {
                galley = at_size(size as f32);
            }
        }
        let rect = Align2([style.align, vertical]).align_size_within_rect(galley.size(), area);
        let origin = rect.min - galley.rect.min.to_vec2();
        if style.has_shadow {
            self.painter.galley_with_override_text_color(
                origin + vec2(0.7, 1.4),
                galley.clone(),
                Color32::from_black_alpha(215),
            );
        }
        self.painter.galley(origin, galley, style.colour);
        rect
    }

    /// Returns the box that it took.
    pub fn line(&self, area: Rect, words: &str, style: Type) -> Rect {
        self.write(area, &[(words, style.colour)], style, false, Align::Center)
    }

    /// A line, by its message's key.
    pub fn label(&self, area: Rect, key: &str, style: Type) -> Rect {
        self.line(area, &self.text.get(key), style)
    }

    /// A line of several colours.
    pub fn runs(&self, area: Rect, runs: &[(&str, Color32)], style: Type) -> Rect {
        self.write(area, runs, style, false, Align::Center)
    }

    /// A name at the left of a row, and its value at the right.
    pub fn figure(&self, row: Rect, name: &str, value: &str, size: f32) {
        let written = self.line(row, value, theme::bold(size).right());
        self.line(row.with_max_x(written.left() - (size - 8.0).max(3.0)), name, theme::muted(size));
    }

    pub fn paragraph(&self, area: Rect, words: &str, style: Type) -> Rect {
        self.write(area, &[(words, style.colour)], style, true, Align::Min)
    }

    pub fn icon(&self, centre: Pos2, icon: Icon, size: f32, colour: Color32) {
        self.painter.text(centre, Align2::CENTER_CENTER, icon.unicode(), Face::Icons.at(size), colour);
    }

    pub fn coin(&self, centre: Pos2, radius: f32) {
        self.painter.circle_filled(centre, radius, theme::GOLD);
        self.painter.circle_stroke(centre, radius * 0.6, (radius * 0.16, theme::GOLD.lerp_to_gamma(NIGHT, 0.4)));
    }

    /// A coin, and a number after it.
    pub fn price(&self, area: Rect, coins: u64, style: Type) -> Rect {
        self.amount(area, coins, style, |centre| self.coin(centre, style.size * 0.38))
    }

    pub fn scrap(&self, area: Rect, scrap: u64, style: Type) -> Rect {
        self.amount(area, scrap, style, |centre| self.icon(centre, Icon::Cog, style.size * 0.85, style.colour))
    }

    pub fn amount(&self, area: Rect, amount: u64, style: Type, sign: impl FnOnce(Pos2)) -> Rect {
        let number = self.text.count(amount);
        let width = (style.size + self.width_of(&number, style) + 2.0).min(area.width());
        let whole = Align2([style.align, Align::Center]).align_size_within_rect(vec2(width, area.height()), area);
        sign(pos2(whole.left() + style.size * 0.38, whole.center().y));
        self.line(whole.with_min_x(whole.left() + style.size), &number, Type { align: Align::Min, ..style });
        whole
    }

    pub fn keycap_width(&self, key: &str) -> f32 {
        (self.width_of(key, theme::bold(12.0)) + 11.0).max(20.0)
    }

    pub fn keycap(&self, centre: Pos2, key: &str) {
        let rect = Rect::from_center_size(centre, vec2(self.keycap_width(key), 20.0));
        self.painter.rect(rect, 4.0, WELL, (1.0, theme::MUTED), egui::StrokeKind::Inside);
        self.line(rect, key, theme::bold(12.0).centred());
    }

    /// Takes a keycap's room off the left of a box.
    pub fn key_before(&self, area: &mut Rect, key: &str) {
        self.keycap(area.cut_left(self.keycap_width(key)).center(), key);
        area.cut_left(7.0);
    }

    /// Wedges from the centre that fade outward. With `fill` 1 they make a whole glow.
    pub fn rays(&self, centre: Pos2, radii: Vec2, colour: Color32, count: u32, fill: f32, turn: f32) {
        let mut mesh = Mesh::default();
        mesh.colored_vertex(centre, colour);
        for ray in 0..count {
            for side in [0.0, fill] {
                mesh.colored_vertex(
                    centre + Vec2::angled(turn + (ray as f32 + side) * TAU / count as f32) * radii,
                    Color32::TRANSPARENT,
                );
            }
            mesh.add_triangle(0, ray * 2 + 1, ray * 2 + 2);
        }
        self.painter.add(mesh);
    }

    pub fn glow(&self, centre: Pos2, radii: Vec2, colour: Color32) {
        self.rays(centre, radii, colour, 32, 1.0, 0.0);
    }

    /// An icon on a hexagon.
    pub fn badge(&self, centre: Pos2, radius: f32, icon: Icon, colour: Color32) {
        let corners = (0..6).map(|corner| centre + Vec2::angled((corner as f32 + 0.5) * TAU / 6.0) * radius).collect();
        self.painter.add(Shape::convex_polygon(
            corners,
            NIGHT.lerp_to_gamma(colour, 0.16),
            (1.0 + radius / 30.0, colour),
        ));
        self.icon(centre, icon, radius * 1.05, colour);
    }

    /// Takes a box for a label in the world, unless it is off the screen or something else is there.
    pub fn claim(&mut self, rect: Rect) -> bool {
        let is_free = self.screen.contains_rect(rect) && !self.claimed.iter().any(|taken| taken.intersects(rect));
        self.claimed.extend(is_free.then_some(rect));
        is_free
    }
}
