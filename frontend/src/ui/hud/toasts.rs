//! The toasts of an Elementalist and his run.

use super::{HudContext, numbered};
use crate::input::Action;
use crate::modes::horde::hud::signature;
use crate::text::say;
use crate::ui::figures;
use crate::ui::prizes::Named;
use throng_core::modes::horde::Find;
use throng_core::{Notice, Prize};

fn gained(hud: &HudContext, prize: Prize) -> Option<Named> {
    let (text, battle, rules) = (hud.keys.text, hud.battle, hud.battle.rules());
    let (named, hero) = (Named::prize(text, rules, prize), || battle.horde()?.hero(battle, hud.scene.seat));
    let held = |all: Vec<(usize, u32)>, wanted| all.into_iter().find(|held| held.0 == wanted).map(|held| held.1);
    let level = match prize {
        Prize::School(school) => {
            let (caster, spells) = (battle.caster(hud.scene.seat)?, rules.spells());
            let is_its = |spell: usize| spells[spell].rank.is_some_and(|rank| rank.0 == school);
            let slot = caster.slots.iter().rposition(|slot| slot.is_some_and(|slot| is_its(slot.spell)))?;
            let spell = &spells[caster.slots[slot]?.spell];
            let how = if spell.is_charged { "toast-hold" } else { "toast-cast" };
            let about =
                if hud.is_replay { String::new() } else { say!(text, how, key = hud.keys.of(Action::SPELLS[slot])) };
            return Some(Named { about, ..Named::on(text, "spell", spell.name) });
        }
        Prize::Weapon(weapon) => held(hero()?.weapons, weapon)?,
        Prize::Passive(passive) => held(hero()?.passives, passive)?,
        Prize::Transcendence => hero()?.transcendence,
        _ => 1,
    };
    Some(match level {
        0 | 1 => named,
        _ => Named {
            name: numbered(named.name, level as usize),
            about: figures::summary(text, &rules.figures(prize, level), 2),
            ..named
        },
    })
}

pub fn of(hud: &HudContext, notice: Notice) -> Option<Named> {
    let (text, battle, rules) = (hud.keys.text, hud.battle, hud.battle.rules());
    let run = || battle.horde().map(|horde| horde.view(battle));
    Some(match notice {
        Notice::Gained { prize, .. } => gained(hud, prize)?,
        Notice::Used { consumable, .. } => {
            let prize = Prize::Consumable(consumable.into());
            Named { about: figures::summary(text, &rules.figures(prize, 1), 2), ..Named::prize(text, rules, prize) }
        }
        Notice::Procced { .. } => {
            let own = signature::of(hud)?;
            let named = signature::named(hud, &own);
            let name = signature::tide(text, &own).unwrap_or(named.name);
            let name = if own.is_supreme { say!(text, "toast-supreme", name = name) } else { name };
            Named { name: name.to_uppercase(), about: String::new(), ..named }
        }
        Notice::SiteUsed { seat, site } => {
            let mut named = Named::on(text, "site", rules.catalogue()?.sites[usize::from(site)]);
            if usize::from(seat) != hud.scene.seat {
                named.name = format!("{}: {}", hud.name_of(seat.into()), named.name);
            }
            Named { about: figures::summary(text, &rules.site_figures(site.into()), 4), ..named }
        }
        Notice::LandmarkFound(nth) => {
            let arena = usize::from(run()?.venture.arena);
            Named::on(text, "landmark", rules.catalogue()?.arenas[arena].landmarks[usize::from(nth)].0)
        }
        Notice::InscriptionTouched { .. } => {
            let left = run()?.finds.iter().filter(|find| find.0 == Find::Inscription).count();
            Named { about: say!(text, "toast-inscriptions", count = left), ..Named::on(text, "other", "inscription") }
        }
        _ => return None,
    })
}
