//! What lies over a horde run: the hero's vitals and the run's news above, the build below, and signs in the arena.

pub mod build;
pub mod headline;
pub mod map;
pub mod signature;
pub mod story;
mod toasts;
pub mod vitals;
pub mod waypoints;

use super::{HordeMode, catalogue, state};
use crate::modes::prelude::*;
use crate::ui::cards::choice;
use crate::ui::hud::hints::{CHARGE, DASH, REVIVE, SPELLS, SPIT, for_warden, gave};
use crate::ui::hud::{aim, scoreboard, spells};
use throng_core::modes::horde::{Catalogue, HeroView, RunView};
use throng_core::view::OptionView;

/// The spell bar, and its word on a spell that was refused.
const UNDER_THE_STORY: f32 = spells::HEIGHT + 30.0;

/// The run, and the player's part in it.
pub struct RunHud<'a> {
    view: RunView,
    hero: HeroView,
    warden: WardenView<'a>,
    catalogue: Catalogue<'a>,
}

impl<'a> RunHud<'a> {
    /// `None` until the player has a hero.
    pub fn of(hud: &HudContext<'a>) -> Option<Self> {
        let (battle, seat, horde) = (hud.battle, hud.scene.seat, state(hud.battle));
        Some(Self {
            view: horde.view(battle),
            hero: horde.hero(battle, seat)?,
            warden: battle.warden(seat)?,
            catalogue: battle.rules().catalogue()?,
        })
    }

    fn arena(&self) -> &throng_core::modes::horde::GroundView<'a> {
        &self.catalogue.arenas[usize::from(self.view.venture.arena)]
    }
}

fn for_hero(battle: &Battle, seat: usize, holds: impl Fn(&HeroView) -> bool) -> bool {
    state(battle).hero(battle, seat).is_some_and(|hero| holds(&hero))
}

/// What an evolution replaces, what a weapon needs to evolve, or which of the hero's weapons a passive lets evolve.
fn evolution_note(hud: &HudContext, prize: Prize) -> Option<String> {
    let (text, RunHud { hero, catalogue, .. }) = (hud.keys.text, RunHud::of(hud)?);
    let name = |prize: Prize| Named::prize(hud, prize).name;
    let mut ways = catalogue.evolutions.iter().enumerate().filter_map(|(into, way)| Some((into, (*way)?)));
    ways.find_map(|(into, (from, with))| {
        let is_held = hero.weapons.iter().any(|held| held.0 == from);
        let (weapon, passive) = (name(Prize::Weapon(from)), name(Prize::Passive(with)));
        if prize == Prize::Weapon(into) {
            return Some(say!(text, "choice-replaces", name = weapon));
        }
        (prize == Prize::Weapon(from) || (prize == Prize::Passive(with) && is_held))
            .then(|| say!(text, "choice-evolves", weapon = weapon, level = catalogue.weapon_levels, passive = passive))
    })
}

const HINTS: &[Hint] = &[
    Hint::new("hint-staff", |battle, seat| for_warden(battle, seat, |_| true))
        .until(gave!(Command::Walk { .. }, Command::Fire { .. })),
    REVIVE,
    DASH,
    SPELLS,
    CHARGE,
    SPIT,
    Hint::new("hint-gems", |battle, seat| for_warden(battle, seat, |own| own.kills > 0))
        .until(|battle, _, _| state(battle).view(battle).level > 1),
    Hint::new("hint-queue", |battle, seat| for_warden(battle, seat, |_| battle.choice(seat).is_some()))
        .until(|battle, seat, _| battle.choice(seat).is_none()),
    Hint::new("hint-draught", |battle, seat| {
        for_hero(battle, seat, |hero| hero.consumables.iter().any(|held| held.0 > 0))
    })
    .until(gave!(Command::Use { .. })),
    Hint::new("hint-sites", |battle, seat| for_warden(battle, seat, |own| own.kills > 0))
        .until(|battle, _, _| state(battle).view(battle).sites.iter().any(|site| site.is_used)),
    Hint {
        subject: |battle, seat| {
            Some((
                "signature",
                catalogue(battle.rules()).signatures[state(battle).hero(battle, seat)?.signature.signature],
            ))
        },
        ..Hint::new("hint-signature", |battle, seat| {
            for_hero(battle, seat, |hero| hero.signature.meter > 0.5 || hero.signature.active.is_some())
        })
    },
];

impl ModeHud for HordeMode {
    fn paint(&self, ui: &mut Ui, hud: &HudContext, hint: Option<Hint>, top: f32) -> Response {
        let run = &RunHud::of(hud)?;
        if hud.scene.has_map_open {
            return map::full(ui, hud, run);
        }
        let frame = hud.frame(ui.screen);
        vitals::xp(ui, hud, run);
        let below = vitals::paint(ui, hud, run, top);
        let team = (hud.battle.wardens().len() > 1).then(|| scoreboard::paint(ui, hud, true));
        banner::paint(ui, hud);

        let map = map::mini(ui, hud, run, frame);
        let (belt, mut action) = build::consumables(ui, hud, run, map);
        let left = build::paint(ui, run, frame).map_or(frame.left(), |build| build.right() + 8.0);
        spells::paint(ui, hud, Rect::from_x_y_ranges(left..=map.left() - 8.0, frame.y_range()));
        story::paint(ui, hud, &self.story, frame.center_bottom() - egui::vec2(0.0, UNDER_THE_STORY));
        if !hud.is_replay {
            action = choice::queue::paint(ui, hud, belt.top() - 6.0).or(action);
            if hud.options.performance_panel {
                signature::panel(ui, hud, team.map_or(MARGIN, |team| team.bottom() + 8.0));
            }
            hints::paint(ui, hud, hint, below + 8.0);
            aim::paint(ui, hud, &run.warden);
        }
        vitals::under_the_hero(ui, hud, &run.warden);
        waypoints::paint(ui, hud, run);
        labels::paint(ui, hud, &run.warden);
        action
    }

    fn hints(&self) -> &'static [Hint] {
        HINTS
    }

    fn end_titles(&self) -> [&'static str; 2] {
        ["result-won", "result-lost"]
    }

    fn headline(&self, ui: &mut Ui, column: &mut Rect, hud: &HudContext) {
        RunHud::of(hud).into_iter().for_each(|run| headline::headline(ui, column, hud, &run));
    }

    /// The build, where the cards leave room for it.
    fn beside_choice(&self, ui: &mut Ui, hud: &HudContext) {
        RunHud::of(hud).into_iter().for_each(|run| _ = build::paint(ui, &run, hud.frame(ui.screen)));
    }

    fn refusal(&self, _: &Battle, why: Refusal) -> Option<&'static str> {
        Some(match why {
            Refusal::NotHeld => "run-none_left",
            Refusal::NotNow => "run-not_now",
            _ => return None,
        })
    }

    fn toast(&self, hud: &HudContext, toast: Toast) -> Option<Named> {
        toasts::of(hud, toast)
    }

    fn prize_name<'a>(&self, rules: &'a Rules, prize: Prize) -> Option<(&'static str, &'a str)> {
        let all = catalogue(rules);
        Some(match prize {
            Prize::Weapon(nth) => ("weapon", all.weapons[nth]),
            Prize::Passive(nth) => ("passive", all.passives[nth]),
            Prize::LesserCharm(nth) => ("lesser_charm", all.passives[nth]),
            Prize::GreaterCharm(nth) => ("greater_charm", all.passives[nth]),
            Prize::Consumable(nth) => ("consumable", all.consumables[nth]),
            Prize::Relic(nth) => ("relic", all.relics[nth]),
            Prize::Rune(nth) => ("rune", all.runes[nth]),
            _ => return None,
        })
    }

    fn prize_note(&self, hud: &HudContext, option: &OptionView) -> Option<String> {
        let text = hud.keys.text;
        Some(match option.prize {
            Prize::Relic(_) => {
                let (held, _) = RunHud::of(hud)?.hero.relic?;
                say!(text, "choice-replaces", name = Named::prize(hud, Prize::Relic(held)).name)
            }
            Prize::Weapon(_) | Prize::Passive(_) => evolution_note(hud, option.prize)?,
            Prize::Consumable(nth) => {
                say!(text, "choice-drink", key = hud.keys.of(Action::CONSUMABLES[nth]), count = option.level - 1)
            }
            _ => return None,
        })
    }

    fn source_category(&self, rules: &Rules, name: &str) -> Option<&'static str> {
        let all = catalogue(rules);
        all.weapons.contains(&name).then_some("weapon").or(all.signatures.contains(&name).then_some("signature"))
    }

    fn rerolls_left(&self, hud: &HudContext) -> u32 {
        RunHud::of(hud).map_or(0, |run| run.hero.dust)
    }
}
