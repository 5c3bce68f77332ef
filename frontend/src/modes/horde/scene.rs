//! A horde run's arena: its sites, what lies about, and what shows of each hero's build.

use super::{HordeMode, catalogue, state};
use crate::modes::prelude::*;
use crate::presentation::music;
use crate::presentation::spells::Spells;
use crate::render::palette::{Colour, WARDENS};
use crate::render::{EffectInstance, EffectLook, Form, Items, Layer, Model, Sprite};
use glam::{Vec2, Vec3};
use throng_core::modes::horde::{Catalogue, Find, HeroView, Horde, RunView, SiteView};
use throng_core::view::Stat;

const SPENT: Colour = Colour::hex(0x24262c);
/// How far toward the eye a hero's ring is drawn: over the crowd, and under the hero.
const RING_NEARER: f32 = 0.25;

fn start_effects(spells: &mut Spells, battle: &Battle, horde: &Horde, step: &Step, now: f32) {
    let hero = |seat: u8| battle.warden(seat.into()).map_or(Vec2::ZERO, |warden| warden.at.into());
    for notice in &step.notices {
        match *notice {
            Notice::Procced { seat } => spells.play_once("procced", hero(seat), 1.0, now),
            Notice::Used { seat, .. } => spells.play_once("consumed", hero(seat), 1.0, now),
            Notice::Gained { seat, prize: Prize::School(_) } => spells.play_once("attuned", hero(seat), 1.0, now),
            Notice::LevelledUp(_) => {
                battle.wardens().iter().for_each(|warden| spells.play_once("grown", warden.at.into(), 1.0, now))
            }
            Notice::SiteUsed { site, .. } => {
                let site = horde.view(battle).sites[usize::from(site)];
                spells.play_once("site_used", site.at.into(), site.radius, now);
            }
            Notice::InscriptionTouched { at } => spells.play_once("inscription_read", in_metres(at), 1.0, now),
            Notice::HazardStruck { at } => spells.play_once("hazard", in_metres(at), horde.hazard_radius(), now),
            _ => {}
        }
    }
}

fn wear(items: &mut Items, name: &str, at: Vec2, radius: f32) {
    items.instance(EffectInstance::new(EffectLook::named(name).stands, at, radius));
}

fn shrine(items: &mut Items, name: &str, site: &SiteView) {
    let (&content::Row { mesh, light: colour, .. }, at) = (content::row("site", name), Vec2::from(site.at));
    let (feet, light) = (at.extend(0.0), colour.linear());
    let model = Model { scale: 1.15, ..Model::new(feet, Vec2::NEG_Y) };
    items.model(mesh, model.clothed(if site.is_used { SPENT } else { colour }));
    items.shadow(at, 1.3, 2.2);
    if site.is_sealed {
        wear(items, "sealed", at, site.radius);
    } else if !site.is_used {
        items.light(feet, site.radius * 1.8, light * (0.4 + 0.6 * site.progress));
        items.effect(Sprite::new(Form::Beam, feet, 1.1, light * 0.35).to(at.extend(10.0)).at_progress(1.0));
        // Over the crowd, since the player must see where to stay.
        items.sprite(Layer::Marks, Sprite::new(Form::Ring, feet, site.radius / 0.96, light * 0.7).hiding(0.1));
        let gauge = Sprite::new(Form::Gauge, feet, site.radius - 0.2, light * 1.8).hiding(0.8);
        items.sprite(Layer::Marks, gauge.at_progress(site.progress));
    }
}

fn finds(items: &mut Items, run: &RunView, catalogue: &Catalogue) {
    for &(find, at) in &run.finds {
        let at = Vec2::from(at);
        match find {
            Find::Weapon(weapon) => {
                let token = EffectLook::named_or(&format!("lying_{}", catalogue.weapons[weapon]), "lying_darts");
                items.instance(EffectInstance::new(token.stands, at, 1.0));
                wear(items, "lying_weapon", at, 1.0);
            }
            Find::Inscription => {
                wear(items, "lying_inscription", at, 1.0);
                let sealed = run.sites.iter().filter(|site| site.is_sealed).map(|site| Vec2::from(site.at));
                if let Some(site) = sealed.min_by(|one, other| one.distance(at).total_cmp(&other.distance(at))) {
                    let thread = EffectInstance::new(EffectLook::named("sealing").stands, site, 0.0);
                    items.instance(EffectInstance { start: at.extend(0.0), ..thread });
                }
            }
            _ => wear(items, "lying_chest", at, 1.0),
        }
    }
}

/// A signature with no effect has nothing else to show for it.
fn signature_look(battle: &Battle, catalogue: &Catalogue, hero: &HeroView) -> Option<EffectLook> {
    let name = match hero.signature.tide {
        Some(Stat::ExtraHealing) => "high_tide",
        Some(_) => "low_tide",
        None => catalogue.signatures[hero.signature.signature],
    };
    let look = || EffectLook::named_or(name, "plain_signature");
    (!battle.rules().looks().contains(&name)).then(look)
}

fn equipment(picture: &mut Picture, battle: &Battle, catalogue: &Catalogue, hero: &HeroView, at: Vec2) {
    if let Some((left, look)) =
        hero.signature.active.and_then(|left| Some((left, signature_look(battle, catalogue, hero)?)))
    {
        let strength = (left.min(1.0 - left) * 15.0).min(1.0) * picture.quality.strength(true);
        picture.items.instance(EffectInstance { strength, ..EffectInstance::new(look.stands, at, 1.0) });
    }
    if let Some((relic, _)) = hero.relic {
        let look = EffectLook::named_or(&format!("relic_{}", catalogue.relics[relic]), "plain_relic");
        picture.items.instance(EffectInstance::new(look.stands, at, 1.7));
    }
    for (name, _) in catalogue.consumables.iter().zip(&hero.consumables).filter(|(_, held)| held.1 > 0.0) {
        wear(&mut picture.items, &format!("using_{name}"), at, 1.0);
    }
}

impl ModeScene for HordeMode {
    fn features(&self) -> Features {
        Features { has_spells: true, drops_coins: true, subtitles_spit: false, ..Features::USUAL }
    }

    fn environment(&self, battle: &Battle) -> Environment {
        let (arenas, plan) = (catalogue(battle.rules()).arenas, battle.arena());
        let ground = &arenas[usize::from(state(battle).view(battle).venture.arena)];
        // A landmark stands only where the world has its cover, which an open field does not.
        let stands = |mark: &(&str, [f32; 2])| plan.covers.iter().any(|cover| cover.at == mark.1);
        let landmarks: Vec<_> = ground.landmarks.iter().copied().filter(stands).collect();
        content::arena(ground.name, plan, &landmarks)
    }

    fn camera(&self, battle: &Battle, _: usize) -> CameraRig {
        // Further off for each tenfold of the density.
        CameraRig::Follow { distance: 31.0 + 6.0 * (battle.density() as f32).log10(), offset: Vec2::ZERO }
    }

    fn draw(&self, picture: &mut Picture, scene: &Scene, battle: &Battle, _: f32) {
        let horde = state(battle);
        let (run, catalogue) = (horde.view(battle), catalogue(battle.rules()));
        picture.gem_parts = run.gem_parts as f32;
        run.sites.iter().for_each(|site| shrine(&mut picture.items, catalogue.sites[site.kind], site));
        finds(&mut picture.items, &run, &catalogue);
        for warden in battle.wardens().iter().filter(|warden| warden.is_present) {
            let at = scene.place_of(warden.seat, picture.blend);
            let (feet, light) = (at.extend(0.0).lerp(picture.camera.eye, RING_NEARER), WARDENS[warden.seat].linear());
            picture.items.effect(Sprite::new(Form::Halo, feet, 1.35 * (1.0 - RING_NEARER), light * 0.9).hiding(0.8));
            picture.items.light(at.extend(0.0), 13.0, Vec3::new(0.2, 0.17, 0.13) * (1.0 - picture.crowding));
            if let Some(hero) = horde.hero(battle, warden.seat).filter(|_| warden.health > 0.0) {
                equipment(picture, battle, &catalogue, &hero, at);
            }
        }
    }

    fn observe(&mut self, scene: &mut Scene, battle: &Battle, step: &Step, sounds: &mut Vec<SoundEvent>) {
        self.sounds.observe(battle, step, scene.seat, sounds);
        self.story.observe(battle, step);
        start_effects(&mut scene.spells, battle, state(battle), step, scene.now);
    }

    fn standing_toast(&self, battle: &Battle, seat: usize) -> Option<Toast> {
        state(battle).hero(battle, seat)?.market.map(Toast::Market)
    }

    fn top_level(&self, rules: &Rules, prize: Prize) -> Option<u32> {
        match prize {
            Prize::Weapon(weapon) => Some(catalogue(rules).top_levels[weapon]),
            Prize::Passive(_) => Some(catalogue(rules).passive_levels),
            _ => None,
        }
    }

    fn danger(&self, battle: &Battle, seat: usize) -> usize {
        let is_climax = battle.warden(seat).is_some() && state(battle).view(battle).is_climax;
        if is_climax { 3 } else { music::danger_to_hero(battle, seat) }
    }
}
