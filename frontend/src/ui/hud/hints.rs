//! Advice that is given once, when it first matters.

use super::ModeHud;
use super::performance::WIDTH;
use crate::presentation::Scene;
use crate::render::in_metres;
use crate::ui::prelude::*;
use std::mem::discriminant;
use throng_compute::Sensed;
use throng_core::view::{SlotView, SpellView};

const SHOWN_FOR: f32 = 9.0;
const DASH_HINTED_WITHIN: f32 = 7.0;
const PADDING: f32 = 11.0;

#[derive(Clone, Copy)]
pub struct Hint {
    pub key: &'static str,
    /// For the player in this seat.
    pub matters: fn(&Battle, usize) -> bool,
    /// Whether the player has done what it asks.
    pub is_done: fn(&Battle, usize, &Deeds) -> bool,
    /// The category and name of what it is about. It is given once for each.
    pub subject: fn(&Battle, usize) -> Option<(&'static str, &str)>,
}

/// One command of each sort that the player has given in this run.
#[derive(Default)]
pub struct Deeds(Vec<Command>);

impl Deeds {
    pub fn note(&mut self, commands: &[Command]) {
        let is_deed =
            |command: &&Command| !matches!(command, Command::Walk { east: 0, north: 0 } | Command::Work(false));
        for command in commands.iter().filter(is_deed) {
            if !self.any(|earlier| discriminant(earlier) == discriminant(command)) {
                self.0.push(*command);
            }
        }
    }

    pub fn any(&self, is_it: impl Fn(&Command) -> bool) -> bool {
        self.0.iter().any(is_it)
    }
}

/// For [`Hint::until`]: the player has given a command that fits each pattern.
macro_rules! gave {
    ($($pattern:pat),+) => { |_, _, deeds| $(deeds.any(|command| matches!(command, $pattern)))&&+ };
}
pub(crate) use gave;

/// Once a warden has an element, or an Elementalist a school.
pub fn for_warden(battle: &Battle, seat: usize, holds: impl Fn(&WardenView) -> bool) -> bool {
    battle.warden(seat).is_some_and(|own| !own.is_undecided && holds(&own))
}

fn knows(battle: &Battle, seat: usize, is_it: impl Fn(&SpellView) -> bool) -> bool {
    let slots = battle.caster(seat).map(|caster| caster.slots).into_iter().flatten().flatten();
    slots.map(|slot| slot.spell).any(|spell| is_it(&battle.rules().spells()[spell]))
}

pub const REVIVE: Hint = Hint::new("hint-revive", |battle, seat| {
    for_warden(battle, seat, |own| own.health > 0.0 && battle.wardens().iter().any(|mate| mate.health <= 0.0))
})
.until(|battle, _, _| battle.wardens().iter().all(|mate| mate.health > 0.0));
pub const DASH: Hint = Hint::new("hint-dash", |battle, seat| {
    for_warden(battle, seat, |own| {
        let is_near = |body: &&Sensed| in_metres(body.at).distance(own.at.into()) < DASH_HINTED_WITHIN;
        own.dash.is_some() && own.senses.nearest.iter().filter(is_near).count() > 1
    })
})
.until(gave!(Command::Dash { .. }));
pub const SPIT: Hint =
    Hint::new("hint-spit", |battle, seat| for_warden(battle, seat, |own| own.senses.threat.is_some()));
pub const SPELLS: Hint =
    Hint::new("hint-spells", |battle, seat| knows(battle, seat, |_| true)).until(gave!(Command::Cast { .. }));
pub const CHARGE: Hint = Hint::new("hint-charge", |battle, seat| knows(battle, seat, |spell| spell.is_charged))
    .until(gave!(Command::Release));

impl Hint {
    pub const fn new(key: &'static str, matters: fn(&Battle, usize) -> bool) -> Self {
        Self { key, matters, is_done: |_, _, _| false, subject: |_, _| None }
    }

    pub const fn until(self, is_done: fn(&Battle, usize, &Deeds) -> bool) -> Self {
        Self { is_done, ..self }
    }

    fn seen_as(&self, battle: &Battle, seat: usize) -> String {
        (self.subject)(battle, seat).map_or(self.key.into(), |(_, name)| format!("{}_{name}", self.key))
    }
}

/// The hint on the screen, and since when.
#[derive(Default)]
pub struct Hints(Option<(Hint, f32)>);

impl Hints {
    /// None starts behind a choice that fills the screen, since it may not hold by the time that it is seen.
    pub fn current(
        &mut self,
        mode: &dyn ModeHud,
        battle: &Battle,
        (scene, deeds): (&Scene, &Deeds),
        options: &mut Options,
    ) -> Option<Hint> {
        let (seat, now) = (scene.seat, scene.now);
        let is_done = |hint: &Hint| (hint.is_done)(battle, seat, deeds);
        if let Some((hint, _)) = self.0.take_if(|shown| now - shown.1 > SHOWN_FOR || is_done(&shown.0)) {
            options.hints_seen.insert(hint.seen_as(battle, seat));
        }
        if !options.hints || scene.picker.fills_screen() {
            return None;
        }
        let is_due =
            |hint: &&Hint| !options.hints_seen.contains(&hint.seen_as(battle, seat)) && (hint.matters)(battle, seat);
        self.0 = self.0.or_else(|| Some((*mode.hints().iter().find(is_due)?, now)));
        self.0.map(|shown| shown.0).filter(|hint| !is_done(hint))
    }
}

pub fn paint(ui: &mut Ui, hud: &HudContext, hint: Option<Hint>, top: f32) {
    let (Some(hint), keys) = (hint, hud.keys) else { return };
    let [fire, fold, using, brace] =
        [Action::Fire, Action::Fold, Action::Use, Action::Brace].map(|action| keys.of(action));
    let designs: Vec<String> =
        Action::DESIGNS.iter().take(hud.battle.rules().designs().len()).map(|&action| keys.of(action)).collect();
    let (walk, look, designs) = (keys.walking(), keys.looking(), designs.join("/"));
    let slots = hud.battle.caster(hud.scene.seat).map(|caster| caster.slots).unwrap_or_default();
    let is_charged =
        |slot: &Option<SlotView>| slot.is_some_and(|slot| hud.battle.rules().spells()[slot.spell].is_charged);
    let charged = Action::SPELLS[slots.iter().position(is_charged).unwrap_or(0)];
    let own = (hint.subject)(hud.battle, hud.scene.seat).map(|(category, name)| Named::on(ui.text, category, name));
    let words = say!(
        ui.text,
        hint.key,
        walk = walk,
        look = look,
        fire = fire,
        fold = fold,
        using = using,
        brace = brace,
        designs = designs,
        dash = keys.of(Action::Dash),
        spell = keys.of(Action::FirstSpell),
        charged = keys.of(charged),
        map = keys.of(Action::Map),
        cards = Action::CARDS.map(|action| keys.of(action)).join("/"),
        draughts = Action::CONSUMABLES.map(|action| keys.of(action)).join("/"),
        signature = own.map_or(String::new(), |own| format!("{}: {}", own.name, own.about))
    );
    let height = ui.height_of(&words, plain(14.0), WIDTH - 2.0 * PADDING) + 2.0 * PADDING + 22.0;
    let rect = Rect::from_min_size(pos2(MARGIN, top), vec2(WIDTH, height));
    if !ui.claim(rect) {
        return;
    }
    let mut area = ui.panel(rect, PADDING);
    let mut title = area.cut_top(20.0);
    ui.icon(title.cut_left(20.0).left_center() + vec2(7.0, -2.0), Icon::Lightbulb, 14.0, AMBER);
    ui.label(title.translate(vec2(0.0, -2.0)), "hint-title", heading(11.0).tinted(AMBER));
    ui.paragraph(area, &words, plain(14.0));
}
