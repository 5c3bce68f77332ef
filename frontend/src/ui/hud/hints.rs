//! Advice that is given once, when it first matters.

use super::HudContext;
use super::performance::WIDTH;
use crate::input::Action;
use crate::modes::horde::hud::signature;
use crate::options::Options;
use crate::presentation::Scene;
use crate::text::say;
use crate::ui::theme::{AMBER, MARGIN, heading, plain};
use crate::ui::toolkit::painter::{Cut, Ui};
use egui::{Rect, pos2, vec2};
use lucide_icons::Icon;
use throng_compute::Gait;
use throng_core::modes::Course;
use throng_core::modes::horde::HeroView;
use throng_core::view::{SlotView, SpellView, WardenView};
use throng_core::{Battle, Phase};

const SHOWN_FOR: f32 = 9.0;
const PADDING: f32 = 11.0;

#[derive(Clone, Copy)]
pub struct Hint {
    pub key: &'static str,
    /// For the player in this seat.
    matters: fn(&Battle, usize) -> bool,
}

/// Once she has her element, or he his school.
fn for_warden(battle: &Battle, seat: usize, holds: impl Fn(&WardenView) -> bool) -> bool {
    battle.warden(seat).is_some_and(|own| !own.is_undecided && holds(&own))
}

fn in_breather(battle: &Battle, seat: usize, holds: impl Fn(&WardenView) -> bool) -> bool {
    matches!(battle.phase(), Phase::Breather { .. }) && for_warden(battle, seat, holds)
}

fn by_day(battle: &Battle, seat: usize) -> bool {
    matches!(battle.phase(), Phase::Day { .. }) && for_warden(battle, seat, |_| true)
}

fn knows(battle: &Battle, seat: usize, is_it: impl Fn(&SpellView) -> bool) -> bool {
    let slots = battle.caster(seat).map(|caster| caster.slots).into_iter().flatten().flatten();
    slots.map(|slot| slot.spell).any(|spell| is_it(&battle.rules().spells()[spell]))
}

fn for_hero(battle: &Battle, seat: usize, holds: impl Fn(&HeroView) -> bool) -> bool {
    battle.horde().and_then(|horde| horde.hero(battle, seat)).is_some_and(|hero| holds(&hero))
}

/// It is given once for each signature.
const SIGNATURE: &str = "hint-signature";
const REVIVE: Hint = Hint {
    key: "hint-revive",
    matters: |battle, seat| {
        for_warden(battle, seat, |own| own.health > 0.0 && battle.wardens().iter().any(|mate| mate.health <= 0.0))
    },
};
const SPIT: Hint =
    Hint { key: "hint-spit", matters: |battle, seat| for_warden(battle, seat, |own| own.senses.threat.is_some()) };
const SPELLS: Hint = Hint { key: "hint-spells", matters: |battle, seat| knows(battle, seat, |_| true) };
const CHARGE: Hint = Hint { key: "hint-charge", matters: |battle, seat| knows(battle, seat, |spell| spell.is_charged) };

/// Each list has the most urgent first.
const OF_A_NIGHT: &[Hint] = &[
    Hint {
        key: "hint-walk",
        matters: |battle, seat| for_warden(battle, seat, |_| battle.waves_held() == 0 && !battle.phase().is_fight()),
    },
    REVIVE,
    Hint { key: "hint-boss", matters: |battle, _| battle.boss().is_some() },
    SPIT,
    Hint {
        key: "hint-weak_spot",
        matters: |battle, seat| for_warden(battle, seat, |own| !own.senses.nearest.is_empty()),
    },
    Hint {
        key: "hint-mark",
        matters: |battle, seat| {
            for_warden(battle, seat, |own| {
                battle.wardens().len() + own.lines.len() > 2 && !own.senses.marked.is_empty()
            })
        },
    },
    Hint { key: "hint-cards", matters: |battle, seat| in_breather(battle, seat, |_| true) },
    Hint {
        key: "hint-rack",
        matters: |battle, seat| {
            in_breather(battle, seat, |own| {
                battle.stands(seat).iter().any(|stand| stand.price.is_some_and(|price| own.coins >= price.into()))
            })
        },
    },
    Hint {
        key: "hint-fire",
        matters: |battle, seat| in_breather(battle, seat, |own| own.health < own.greatest_health),
    },
];

const OF_A_HORDE: &[Hint] = &[
    Hint { key: "hint-staff", matters: |battle, seat| for_warden(battle, seat, |_| true) },
    REVIVE,
    SPELLS,
    CHARGE,
    SPIT,
    Hint { key: "hint-gems", matters: |battle, seat| for_warden(battle, seat, |own| own.kills > 0) },
    Hint { key: "hint-queue", matters: |battle, seat| for_warden(battle, seat, |_| battle.choice(seat).is_some()) },
    Hint {
        key: "hint-draught",
        matters: |battle, seat| for_hero(battle, seat, |hero| hero.consumables.iter().any(|held| held.0 > 0)),
    },
    Hint { key: "hint-sites", matters: |battle, seat| for_warden(battle, seat, |own| own.kills > 0) },
    Hint {
        key: SIGNATURE,
        matters: |battle, seat| {
            for_hero(battle, seat, |hero| hero.signature.meter > 0.5 || hero.signature.active.is_some())
        },
    },
];

const OF_A_SIEGE: &[Hint] = &[
    Hint { key: "hint-build", matters: by_day },
    Hint { key: "hint-salvage", matters: by_day },
    Hint {
        key: "hint-bank",
        matters: |battle, seat| {
            battle.siege().and_then(|siege| siege.crew(battle, seat)).is_some_and(|crew| crew.carried > 0.0)
        },
    },
    Hint { key: "hint-defend", matters: |battle, _| battle.phase().is_fight() },
    SPELLS,
    CHARGE,
    Hint { key: "hint-apple", matters: |battle, _| !battle.apples().is_empty() },
    Hint {
        key: "hint-repair",
        matters: |battle, _| {
            battle.siege().is_some_and(|siege| {
                siege.walls().iter().any(|wall| wall.part.health < 0.8 * wall.part.greatest_health)
            })
        },
    },
    Hint {
        key: "hint-sapper",
        matters: |battle, seat| {
            let climbs = |kind: u8| battle.kinds()[usize::from(kind)].gait == Gait::Climbs;
            for_warden(battle, seat, |own| own.senses.nearest.iter().any(|body| climbs(body.kind)))
        },
    },
    Hint { key: "hint-campaign", matters: |battle, seat| seat == 0 && by_day(battle, seat) && battle.waves_held() > 0 },
];

const OF_THE_STAIR: &[Hint] = &[
    Hint { key: "hint-tile", matters: |battle, _| battle.phase() == Phase::Building },
    Hint { key: "hint-defender", matters: |battle, _| battle.stair().is_some_and(|stair| stair.pops() > 0) },
    Hint {
        key: "hint-immune",
        matters: |battle, _| {
            let is_immune = |name: &str| {
                let mut kinds = battle.rules().breeds().into_iter().zip(battle.kinds());
                kinds.any(|(breed, kind)| breed.monster == name && kind.guard.immune != 0)
            };
            battle
                .stair()
                .is_some_and(|stair| stair.wave(battle.waves_held() + 1).iter().any(|sent| is_immune(sent.0.name)))
        },
    },
];

impl Hint {
    fn seen_as(&self, battle: &Battle, seat: usize) -> String {
        let hero = || battle.horde()?.hero(battle, seat).zip(battle.rules().catalogue());
        match (self.key == SIGNATURE).then(hero).flatten() {
            Some((hero, catalogue)) => format!("{SIGNATURE}_{}", catalogue.signatures[hero.signature.signature]),
            None => self.key.into(),
        }
    }
}

/// The hint on the screen, and since when.
#[derive(Default)]
pub struct Hints(Option<(Hint, f32)>);

impl Hints {
    /// None starts behind a choice that fills the screen, since it may not hold by the time that it is seen.
    pub fn current(&mut self, battle: &Battle, scene: &Scene, options: &mut Options) -> Option<Hint> {
        let (seat, now) = (scene.seat, scene.now);
        if let Some((hint, _)) = self.0.take_if(|shown| now - shown.1 > SHOWN_FOR) {
            options.hints_seen.insert(hint.seen_as(battle, seat));
        }
        let hints = match battle.course() {
            _ if !options.hints || scene.picker.fills_screen() => return None,
            Course::Siege(_) => OF_A_SIEGE,
            Course::Horde(_) => OF_A_HORDE,
            Course::Stair(_) => OF_THE_STAIR,
            _ => OF_A_NIGHT,
        };
        let due = || {
            hints
                .iter()
                .copied()
                .find(|hint| !options.hints_seen.contains(&hint.seen_as(battle, seat)) && (hint.matters)(battle, seat))
        };
        self.0 = self.0.or_else(|| Some((due()?, now)));
        self.0.map(|shown| shown.0)
    }
}

pub fn paint(ui: &mut Ui, hud: &HudContext, hint: Hint, top: f32) {
    let keys = hud.keys;
    let [fire, fold, using, brace] =
        [Action::Fire, Action::Fold, Action::Use, Action::Brace].map(|action| keys.of(action));
    let designs: Vec<String> =
        Action::DESIGNS.iter().take(hud.battle.rules().designs().len()).map(|&action| keys.of(action)).collect();
    let (walk, look, designs) = (keys.walking(), keys.looking(), designs.join("/"));
    let slots = hud.battle.caster(hud.scene.seat).map(|caster| caster.slots).unwrap_or_default();
    let is_charged =
        |slot: &Option<SlotView>| slot.is_some_and(|slot| hud.battle.rules().spells()[slot.spell].is_charged);
    let charged = Action::SPELLS[slots.iter().position(is_charged).unwrap_or(0)];
    let own = signature::of(hud).map(|own| signature::named(hud, &own));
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
    ui.line(title.translate(vec2(0.0, -2.0)), &ui.text.get("hint-title").to_uppercase(), heading(11.0).tinted(AMBER));
    ui.paragraph(area, &words, plain(14.0));
}
