//! The talent tree: each school and its passive at the top, then its spells with their paths, down to its ultimate.

use super::parts::{self, ESSENCE, FADED, verdict, wealth};
use super::words::{amounts, named};
use super::{Home, Spread};
use crate::text::{Text, say};
use crate::ui::pen::{Cut, Pen};
use crate::ui::prizes::Named;
use crate::ui::theme::{AMBER, EDGE, HEALTH, MUTED, PAPER, bold, muted, plain};
use crate::ui::{Wish, figures};
use egui::{Color32, Pos2, Rect, Vec2, pos2, vec2};
use throng_core::progress::profile::{ProfileAction, ShopItem};

const MOST_FIGURES: usize = 4;

/// The size of a node, and what the player has done to one in this frame.
struct Tree<'a> {
    home: &'a Home<'a>,
    radius: f32,
    /// With whether it has had its first press.
    focused: Option<(ShopItem, bool)>,
    deed: Option<ProfileAction>,
}

impl Tree<'_> {
    fn is_owned(&self, ware: ShopItem) -> bool {
        self.home.standing.ware(ware).level > 0
    }

    fn branch(&self, pen: &Pen, ends: [Pos2; 2], to: ShopItem, colour: Color32) {
        pen.painter.line_segment(ends, (2.0, if self.is_owned(to) { colour.gamma_multiply(0.7) } else { EDGE }));
    }

    /// Essence cannot be had back, so a purchase takes a second press.
    fn node(&mut self, pen: &mut Pen, centre: Pos2, radius: f32, ware: ShopItem, colour: Color32) {
        let (deed, icon) = (ProfileAction::Buy(ware), named(pen.text, &self.home.standing, ware).icon);
        let (can_buy, touch) = (
            self.home.standing.check(deed).is_ok(),
            pen.spot(Rect::from_center_size(centre, Vec2::splat(radius * 2.0))),
        );
        let is_armed = pen.focus.arms(touch.is_pressed && can_buy);
        if touch.is_focused {
            pen.glow(centre, Vec2::splat(radius * 2.0), AMBER.gamma_multiply(0.6));
            pen.painter.circle_stroke(centre, radius + 3.5, (2.0, AMBER));
            self.focused = Some((ware, is_armed));
        }
        pen.badge(centre, radius, icon, if self.is_owned(ware) { colour } else { FADED });
        if can_buy {
            pen.painter.circle_filled(centre + vec2(0.75, -0.75) * radius, 3.5, ESSENCE);
        }
        if touch.is_pressed && (is_armed || !can_buy) {
            self.deed = Some(deed);
        }
    }

    fn name(&self, pen: &Pen, cell: Rect, centre: Pos2, spell: usize) {
        let ware = ShopItem::Spell(spell);
        let room = cell.with_min_y(centre.y + self.radius + 3.0).cut_top(15.0);
        let ink = if self.is_owned(ware) { PAPER } else { FADED };
        let mut name = named(pen.text, &self.home.standing, ware).name;
        if let Some(pair) = self.home.standing.spells()[spell].combo {
            name += &format!(" ({})", combined(pen.text, self.home, pair));
        }
        pen.line(room, &name, plain(12.0).tinted(ink).centred());
    }

    fn centre_of(&self, cell: Rect) -> Pos2 {
        pos2(cell.center().x, cell.top() + self.radius + 4.0)
    }

    /// From under the name in the cell above.
    fn trunk(&self, pen: &Pen, cell: Rect, to: ShopItem, colour: Color32) {
        let centre = self.centre_of(cell);
        self.branch(pen, [centre - vec2(0.0, cell.height() - self.radius - 19.0), centre], to, colour);
    }

    fn spell(&mut self, pen: &mut Pen, cell: Rect, spell: usize, colour: Color32) {
        let (centre, reach) = (self.centre_of(cell), (cell.width() * 0.31).min(self.radius * 2.4));
        let paths = [(ShopItem::Might(spell), -reach), (ShopItem::Breadth(spell), reach)].into_iter();
        let sold = paths.filter(|path| self.home.standing.ware(path.0).most > 0);
        let paths = Vec::from_iter(sold.map(|(path, x)| (path, centre + vec2(x, 0.0))));
        paths.iter().for_each(|&(path, at)| self.branch(pen, [centre, at], path, colour));
        let is_ultimate = self.home.standing.spells()[spell].is_ultimate;
        if is_ultimate && self.is_owned(ShopItem::Spell(spell)) {
            pen.rays(centre, Vec2::splat(self.radius * 2.2), colour.gamma_multiply(0.8), 12, 0.5, 0.0);
        }
        self.node(pen, centre, self.radius + 2.0 * f32::from(is_ultimate), ShopItem::Spell(spell), colour);
        paths.iter().for_each(|&(path, at)| self.node(pen, at, self.radius * 0.68, path, colour));
        self.name(pen, cell, centre, spell);
    }

    fn school(&mut self, pen: &mut Pen, column: Rect, rows: usize, nth: usize) {
        let (text, school, ware) = (pen.text, &self.home.standing.schools()[nth], ShopItem::School(nth));
        let (thing, mut head) = (Named::on(text, "school", school.name), parts::row(column, 0, rows, 0.0));
        let colour = if self.is_owned(ware) { thing.colour } else { FADED };
        head.cut_bottom(8.0);
        let plate = head;
        let (touch, deed) = (pen.tile(plate, false), ProfileAction::Buy(ware));
        let can_buy = self.home.standing.check(deed).is_ok();
        let is_armed = pen.focus.arms(touch.is_pressed && can_buy);
        self.focused = touch.is_focused.then_some((ware, is_armed)).or(self.focused);
        self.deed = (touch.is_pressed && (is_armed || !can_buy)).then_some(deed).or(self.deed);
        let mut lines = Rect::from_center_size(plate.center(), vec2(plate.width() - 8.0, 40.0));
        let mut title = lines.cut_top(22.0);
        let width = (pen.width_of(&thing.name, bold(15.0)) + 24.0).min(title.width());
        title.cut_left((title.width() - width) / 2.0);
        pen.icon(title.cut_left(22.0).left_center() + vec2(9.0, 0.0), thing.icon, 17.0, colour);
        pen.line(title, &thing.name, bold(15.0).tinted(colour));
        match self.home.standing.ware(ware).price {
            Some(price) => wealth(pen, lines, price, bold(13.0).centred()),
            None => pen.line(
                lines,
                &passive_of(text, school.name).map_or("—".into(), |gift| gift.name),
                muted(12.0).centred(),
            ),
        };
        for (rank, &spell) in school.spells.iter().enumerate() {
            let cell = parts::row(column, rank + 1, rows, 0.0);
            match rank {
                0 => self.branch(
                    pen,
                    [plate.center_bottom(), self.centre_of(cell)],
                    ShopItem::Spell(spell),
                    thing.colour,
                ),
                _ => self.trunk(pen, cell, ShopItem::Spell(spell), thing.colour),
            }
            self.spell(pen, cell, spell, thing.colour);
        }
    }
}

fn combined(text: &Text, home: &Home, schools: [usize; 2]) -> String {
    schools.map(|nth| text.title("school", home.standing.schools()[nth].name)).join(" + ")
}

fn passive_of(text: &Text, school: &str) -> Option<Named> {
    Some(Named::on(text, "gift", school)).filter(|gift| !gift.about.is_empty())
}

fn details(text: &Text, home: &Home, ware: ShopItem) -> String {
    let (rules, spells, schools) = (home.rules, home.standing.spells(), home.standing.schools());
    let path = |spell: usize, has_might: bool| {
        let [before, after] =
            [rules.spell_figures(spell, false, false), rules.spell_figures(spell, has_might, !has_might)];
        let mut rows = figures::rows(text, &before, &after);
        rows.retain(|row| row.was.is_some());
        format!("{}\n{}", text.get("talent-path"), figures::in_a_line(&rows, MOST_FIGURES))
    };
    match ware {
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

fn explain(pen: &Pen, mut note: Rect, home: &Home, (ware, is_armed): (ShopItem, bool)) {
    let (text, thing) = (pen.text, named(pen.text, &home.standing, ware));
    let mut title = note.cut_top(24.0);
    let (state, ink) = match home.standing.ware(ware).price.map(|price| amounts(text, price)) {
        None => (text.get("talent-owned"), HEALTH),
        Some(price) if is_armed => (say!(text, "talent-confirm", price = price), AMBER),
        Some(price) => {
            verdict(pen, &home.standing, ProfileAction::Buy(ware), say!(text, "talent-price", price = price))
        }
    };
    let written = pen.line(title.with_max_x(title.center().x + 20.0), &thing.name, bold(16.0).tinted(thing.colour));
    title.cut_left(written.width() + 14.0);
    pen.line(title, &state, bold(14.0).tinted(if ink == MUTED { ESSENCE } else { ink }));
    pen.line(note.cut_top(20.0), &thing.about, plain(14.0));
    pen.paragraph(note, &details(text, home, ware), muted(13.0));
}

pub(super) fn paint(pen: &mut Pen, Spread { room, note }: Spread, home: &Home) -> Option<Wish> {
    let (schools, spells) = (home.standing.schools(), home.standing.spells());
    let rows = schools.iter().map(|school| school.spells.len()).max().unwrap_or(0) + 2;
    let mut tree = Tree { home, radius: (room.height() / rows as f32 * 0.27).min(21.0), focused: None, deed: None };
    let column = |nth: usize| room.column(nth, schools.len(), 4.0);
    (0..schools.len()).for_each(|nth| tree.school(pen, column(nth), rows, nth));

    let mut foot = parts::row(room, rows - 1, rows, 0.0);
    let combos = spells.iter().enumerate().filter(|(_, spell)| spell.combo.is_some());
    for (spell, _) in combos.take(schools.len() / 2) {
        let (cell, colour) =
            (foot.cut_right(column(0).width() * 2.0 + 4.0), Named::on(pen.text, "spell", spells[spell].name).colour);
        tree.spell(pen, cell, spell, colour);
    }
    if foot.width() > 300.0 {
        parts::middle(pen, foot.shrink2(vec2(8.0, 0.0)), &pen.text.get("talent-legend"), muted(13.0));
    }
    tree.focused.into_iter().for_each(|focused| explain(pen, note, home, focused));
    tree.deed.map(Wish::ProfileAction)
}
