//! The talent tree: each school and its passive at the top, then its spells with their paths, down to its ultimate.

use super::Home;
use super::parts::{self, ESSENCE, FADED, verdict, wallet};
use super::words::{amounts, named};
use crate::modes::prelude::*;
use crate::ui::toolkit::widgets::Touch;
use egui::Vec2;
use throng_core::progress::profile::{ProfileAction, ShopItem};

const MOST_FIGURES: usize = 4;

/// The size of a node, and what the player has done to one in this frame.
struct Tree<'a> {
    home: &'a Home<'a>,
    radius: f32,
    /// With whether it has had its first press.
    focused: Option<(ShopItem, bool)>,
    action: Option<ProfileAction>,
}

impl Tree<'_> {
    fn is_owned(&self, item: ShopItem) -> bool {
        self.home.standing.item(item).level > 0
    }

    fn branch(&self, ui: &Ui, ends: [Pos2; 2], to: ShopItem, colour: Color32) {
        ui.painter.line_segment(ends, (2.0, if self.is_owned(to) { colour.gamma_multiply(0.7) } else { EDGE }));
    }

    /// Essence cannot be had back, so a purchase takes a second press. Returns whether the item can be bought.
    fn offer(&mut self, ui: &mut Ui, touch: Touch, item: ShopItem) -> bool {
        let action = ProfileAction::Buy(item);
        let can_buy = self.home.standing.check(action).is_ok();
        let is_armed = ui.focus.arms(touch.is_pressed && can_buy);
        self.focused = touch.is_focused.then_some((item, is_armed)).or(self.focused);
        self.action = (touch.is_pressed && (is_armed || !can_buy)).then_some(action).or(self.action);
        can_buy
    }

    fn node(&mut self, ui: &mut Ui, centre: Pos2, radius: f32, item: ShopItem, colour: Color32) {
        let touch = ui.spot(Rect::from_center_size(centre, Vec2::splat(radius * 2.0)));
        let (can_buy, icon) = (self.offer(ui, touch, item), named(ui.text, &self.home.standing, item).icon);
        if touch.is_focused {
            ui.glow(centre, Vec2::splat(radius * 2.0), AMBER.gamma_multiply(0.6));
            ui.painter.circle_stroke(centre, radius + 3.5, (2.0, AMBER));
        }
        ui.badge(centre, radius, icon, if self.is_owned(item) { colour } else { FADED });
        if can_buy {
            ui.painter.circle_filled(centre + vec2(0.75, -0.75) * radius, 3.5, ESSENCE);
        }
    }

    fn name(&self, ui: &Ui, cell: Rect, centre: Pos2, spell: usize) {
        let item = ShopItem::Spell(spell);
        let area = cell.with_min_y(centre.y + self.radius + 3.0).cut_top(15.0);
        let ink = if self.is_owned(item) { PAPER } else { FADED };
        let name = named(ui.text, &self.home.standing, item).name;
        ui.line(area, &name, plain(12.0).tinted(ink).centred());
    }

    fn centre_of(&self, cell: Rect) -> Pos2 {
        pos2(cell.center().x, cell.top() + self.radius + 4.0)
    }

    /// From under the name in the cell above.
    fn trunk(&self, ui: &Ui, cell: Rect, to: ShopItem, colour: Color32) {
        let centre = self.centre_of(cell);
        self.branch(ui, [centre - vec2(0.0, cell.height() - self.radius - 19.0), centre], to, colour);
    }

    fn spell(&mut self, ui: &mut Ui, cell: Rect, spell: usize, colour: Color32) {
        let (centre, reach) = (self.centre_of(cell), (cell.width() * 0.31).min(self.radius * 2.4));
        let paths = [(ShopItem::Might(spell), -reach), (ShopItem::Breadth(spell), reach)].into_iter();
        let sold = paths.filter(|path| self.home.standing.item(path.0).most > 0);
        let paths = Vec::from_iter(sold.map(|(path, x)| (path, centre + vec2(x, 0.0))));
        paths.iter().for_each(|&(path, at)| self.branch(ui, [centre, at], path, colour));
        let is_ultimate = self.home.standing.spells()[spell].is_ultimate;
        if is_ultimate && self.is_owned(ShopItem::Spell(spell)) {
            ui.rays(centre, Vec2::splat(self.radius * 2.2), colour.gamma_multiply(0.8), 12, 0.5, 0.0);
        }
        self.node(ui, centre, self.radius + 2.0 * f32::from(is_ultimate), ShopItem::Spell(spell), colour);
        paths.iter().for_each(|&(path, at)| self.node(ui, at, self.radius * 0.68, path, colour));
        self.name(ui, cell, centre, spell);
    }

    /// A combo that the player has yet to find.
    fn unknown(&self, ui: &Ui, cell: Rect) {
        let centre = self.centre_of(cell);
        ui.badge(centre, self.radius, Icon::Lock, FADED);
        let area = cell.with_min_y(centre.y + self.radius + 3.0).cut_top(15.0);
        ui.label(area, "talent-unknown", plain(12.0).tinted(FADED).centred());
    }

    fn school(&mut self, ui: &mut Ui, column: Rect, rows: usize, nth: usize) {
        let (text, school, item) = (ui.text, &self.home.standing.schools()[nth], ShopItem::School(nth));
        let (thing, mut head) = (Named::on(text, "school", school.name), parts::row(column, 0, rows, 0.0));
        let colour = if self.is_owned(item) { thing.colour } else { FADED };
        head.cut_bottom(8.0);
        let (plate, touch) = (head, ui.tile(head, false));
        self.offer(ui, touch, item);
        let mut lines = Rect::from_center_size(plate.center(), vec2(plate.width() - 8.0, 40.0));
        let mut title = lines.cut_top(22.0);
        let width = (ui.width_of(&thing.name, bold(15.0)) + 24.0).min(title.width());
        title.cut_left((title.width() - width) / 2.0);
        ui.icon(title.cut_left(22.0).left_center() + vec2(9.0, 0.0), thing.icon, 17.0, colour);
        ui.line(title, &thing.name, bold(15.0).tinted(colour));
        match self.home.standing.item(item).price {
            Some(price) => wallet(ui, lines, price, bold(13.0).centred()),
            None => ui.line(
                lines,
                &passive_of(text, school.name).map_or("—".into(), |gift| gift.name),
                muted(12.0).centred(),
            ),
        };
        for (rank, &spell) in school.spells.iter().enumerate() {
            let cell = parts::row(column, rank + 1, rows, 0.0);
            match rank {
                0 => {
                    self.branch(ui, [plate.center_bottom(), self.centre_of(cell)], ShopItem::Spell(spell), thing.colour)
                }
                _ => self.trunk(ui, cell, ShopItem::Spell(spell), thing.colour),
            }
            self.spell(ui, cell, spell, thing.colour);
        }
    }
}

fn combined(text: &Text, home: &Home, schools: [usize; 2]) -> String {
    schools.map(|nth| text.title("school", home.standing.schools()[nth].name)).join(" + ")
}

fn passive_of(text: &Text, school: &str) -> Option<Named> {
    Some(Named::on(text, "gift", school)).filter(|gift| !gift.about.is_empty())
}

fn details(text: &Text, home: &Home, item: ShopItem) -> String {
    let (rules, spells, schools) = (home.rules, home.standing.spells(), home.standing.schools());
    let path = |spell: usize, has_might: bool| {
        let [before, after] =
            [rules.spell_figures(spell, false, false), rules.spell_figures(spell, has_might, !has_might)];
        let mut rows = figures::rows(text, &before, &after);
        rows.retain(|row| row.was.is_some());
        format!("{}\n{}", text.get("talent-path"), figures::in_a_line(&rows, MOST_FIGURES))
    };
    match item {
        ShopItem::School(nth) => {
            passive_of(text, schools[nth].name).map_or(String::new(), |gift| format!("{}: {}", gift.name, gift.about))
        }
        ShopItem::Spell(nth) => {
            let spell = &spells[nth];
            let kind = match (spell.rank, spell.combo) {
                (Some(_), _) if spell.is_ultimate => text.get("talent-ultimate"),
                (Some((_, rank)), _) => say!(text, "talent-rank", rank = rank),
                (_, pair) => pair.map_or(String::new(), |pair| combined(text, home, pair)),
            };
            let own = figures::summary(text, &rules.spell_figures(nth, false, false), MOST_FIGURES);
            format!("{kind} · {}\n{own}", figures::cost(text, spell))
        }
        ShopItem::Might(nth) => path(nth, true),
        ShopItem::Breadth(nth) => path(nth, false),
        _ => String::new(),
    }
}

fn explain(ui: &Ui, home: &Home, (item, is_armed): (ShopItem, bool)) {
    let (text, thing, mut note) = (ui.text, named(ui.text, &home.standing, item), home.note);
    let mut title = note.cut_top(24.0);
    let (state, ink) = match home.standing.item(item).price.map(|price| amounts(text, price)) {
        None => (text.get("talent-owned"), HEALTH),
        Some(price) if is_armed => (say!(text, "talent-confirm", price = price), AMBER),
        Some(price) => verdict(ui, &home.standing, ProfileAction::Buy(item), say!(text, "talent-price", price = price)),
    };
    let written = ui.line(title.with_max_x(title.center().x + 20.0), &thing.name, bold(16.0).tinted(thing.colour));
    title.cut_left(written.width() + 14.0);
    ui.line(title, &state, bold(14.0).tinted(if ink == MUTED { ESSENCE } else { ink }));
    ui.line(note.cut_top(20.0), &thing.about, plain(14.0));
    ui.paragraph(note, &details(text, home, item), muted(13.0));
}

pub fn paint(ui: &mut Ui, area: Rect, home: &Home) -> Response {
    let (schools, spells) = (home.standing.schools(), home.standing.spells());
    let rows = schools.iter().map(|school| school.spells.len()).max().unwrap_or(0) + 2;
    let mut tree = Tree { home, radius: (area.height() / rows as f32 * 0.27).min(21.0), focused: None, action: None };
    let column = |nth: usize| area.column(nth, schools.len(), 4.0);
    (0..schools.len()).for_each(|nth| tree.school(ui, column(nth), rows, nth));

    let mut foot = parts::row(area, rows - 1, rows, 0.0);
    let combos =
        Vec::from_iter(spells.iter().enumerate().filter(|(_, spell)| spell.combo.is_some()).take(schools.len()));
    for &(nth, spell) in combos.iter().rev() {
        let cell = foot.cut_right(column(0).width() + 4.0);
        if home.standing.profile().has_seen("spell", spell.name) || tree.is_owned(ShopItem::Might(nth)) {
            tree.spell(ui, cell, nth, Named::on(ui.text, "spell", spell.name).colour);
        } else {
            tree.unknown(ui, cell);
        }
    }
    if foot.width() > 200.0 {
        parts::middle(ui, foot.shrink2(vec2(8.0, 0.0)), &ui.text.get("talent-legend"), muted(12.0));
    }
    tree.focused.into_iter().for_each(|focused| explain(ui, home, focused));
    tree.action.map(UiAction::ProfileAction)
}
