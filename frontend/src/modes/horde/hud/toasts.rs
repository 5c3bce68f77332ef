//! The toasts that only a horde run has.

use super::signature;
use crate::modes::horde::{catalogue, state};
use crate::modes::prelude::*;
use throng_core::modes::horde::Find;

/// `None` for a prize that has no level above its first.
fn levelled(hud: &HudContext, prize: Prize) -> Option<Named> {
    let hero = state(hud.battle).hero(hud.battle, hud.scene.seat)?;
    let held = |all: Vec<(usize, u32)>, wanted| all.into_iter().find(|held| held.0 == wanted).map(|held| held.1);
    let level = match prize {
        Prize::Weapon(weapon) => held(hero.weapons, weapon)?,
        Prize::Passive(passive) => held(hero.passives, passive)?,
        Prize::Transcendence => hero.transcendence,
        _ => return None,
    };
    let (named, about) =
        (Named::prize(hud, prize), figures::summary(hud.keys.text, &hud.battle.rules().figures(prize, level), 2));
    (level > 1).then(|| Named { name: numbered(named.name, level as usize), about, ..named })
}

fn of_notice(hud: &HudContext, notice: Notice) -> Option<Named> {
    let (text, battle, rules) = (hud.keys.text, hud.battle, hud.battle.rules());
    let run = || state(battle).view(battle);
    Some(match notice {
        Notice::Gained { prize, .. } => levelled(hud, prize)?,
        Notice::Used { consumable, .. } => {
            let prize = Prize::Consumable(consumable.into());
            Named { about: figures::summary(text, &rules.figures(prize, 1), 2), ..Named::prize(hud, prize) }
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
            let arena = usize::from(run().venture.arena);
            Named::on(text, "landmark", rules.catalogue()?.arenas[arena].landmarks[usize::from(nth)].0)
        }
        Notice::InscriptionTouched { .. } => {
            let left = run().finds.iter().filter(|find| find.0 == Find::Inscription).count();
            Named { about: say!(text, "toast-inscriptions", count = left), ..Named::on(text, "other", "inscription") }
        }
        _ => return None,
    })
}

pub fn of(hud: &HudContext, toast: Toast) -> Option<Named> {
    let (text, rules) = (hud.keys.text, hud.battle.rules());
    let (name, about, colour) = match toast {
        Toast::Notice(notice) => return of_notice(hud, notice),
        Toast::Item(item) if rules.items()[item] == "magnet" => (text.name("magnet"), text.get("toast-magnet"), HEALTH),
        Toast::Market(site) => {
            let site = text.title("site", catalogue(rules).sites[site]);
            (text.get("toast-merchant"), say!(text, "toast-merchant_about", site = site), GOLD)
        }
        _ => return None,
    };
    Some(Named { icon: Icon::Store, colour, name, about })
}
