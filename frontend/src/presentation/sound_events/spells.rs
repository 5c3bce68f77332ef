//! What the Elementalist sounds like, in any mode.

use super::SoundEvent;
use crate::audio::Cue;
use crate::render::in_metres;
use throng_compute::{Damage, Report};
use throng_core::{Battle, Notice};

/// In ticks.
const BREATHES_EVERY: u32 = 6;
/// In semitones.
const CHARGE_RISES_BY: f32 = 12.0;
/// Toward its aim: enough to tell the side, and not so far that a long cast is faint.
const HEARD_PART_WAY: f32 = 0.25;

/// As it begins to act. `None` for one that only carries others, or that something else speaks for.
pub fn of_effect(name: &str) -> Option<Cue> {
    Some(match name {
        "staff" => Cue::Staff,
        "fireball" => Cue::Fireball,
        "flame_wall" => Cue::FlameWall,
        "flame_burst" => Cue::FlameBurst,
        "phoenix" => Cue::Phoenix,
        "phoenix_trail" => Cue::Crackle,
        "phoenix_dive" => Cue::PhoenixDive,
        "healing_tree" => Cue::HealingTree,
        "apple" => Cue::AppleFalls,
        "entangle" => Cue::Entangle,
        "carnivorous_plant" => Cue::Plant,
        "gaia" => Cue::Gaia,
        "frost_bolt" => Cue::FrostBolt,
        "water_wave" => Cue::WaterWave,
        "glacial_prison" => Cue::GlacialPrison,
        "arctic_storm" => Cue::ArcticStorm,
        "chain_lightning" => Cue::ChainLightning,
        "lightning_spear" => Cue::LightningSpear,
        "thunder_strike" => Cue::ThunderStrike,
        "stormcaller" => Cue::Stormcaller,
        "storm_bolt" => Cue::StormBolt,
        "sunray" => Cue::Sunray,
        "sanctuary" => Cue::Sanctuary,
        "divine_aegis" => Cue::Aegis,
        "heavens_gate" => Cue::HeavensGate,
        "final_judgment" => Cue::FinalJudgment,
        "raise_skeleton" => Cue::RaiseSkeleton,
        "shadow_bolt" => Cue::ShadowBolt,
        "curse_of_decay" => Cue::Decay,
        "undead_army" => Cue::UndeadArmy,
        "eclipse" => Cue::Eclipse,
        "dart" => Cue::Dart,
        "orbital_blade" => Cue::Blade,
        "patchwork_sigil" => Cue::Sigil,
        "crimson_tether" => Cue::Tether,
        "kinetic_trail" => Cue::Trail,
        "gust" => Cue::Gust,
        "arcane_link" => Cue::Link,
        "volley_ring" => Cue::Volley,
        "quake_shock" => Cue::Quake,
        "tempest_arc" => Cue::Tempest,
        "ice_aura" | "gaia_bark" | "gaia_roots" | "gaia_plant" => return None,
        // These are heard as their Signature procs, or as what they send out.
        "pyre" | "rime" | "verdict" | "legion" | "bulwark" | "gale" | "tempest" | "volley" | "quake" => return None,
        _ => Cue::Conjure,
    })
}

/// From the cast until it acts.
pub fn of_build_up(spell: &str, is_ultimate: bool) -> Option<Cue> {
    Some(match spell {
        "phoenix" => Cue::PhoenixForms,
        "gaia" => Cue::GaiaWakes,
        "arctic_storm" => Cue::ArcticGathers,
        "stormcaller" => Cue::CloudsGather,
        "heavens_gate" => Cue::WingsUnfold,
        "undead_army" => Cue::GravesStir,
        "thunder_strike" => Cue::ThunderWarning,
        "eclipse" => Cue::EclipseWarning,
        _ => return is_ultimate.then_some(Cue::BuildUp),
    })
}

/// For what happens on the GPU, and is known only by the damage under its source.
fn of_blow(source: &str) -> Option<SoundEvent> {
    let (cue, gain) = match source {
        "staff" => (Cue::Hit, 0.5),
        "fireball" => (Cue::FireballBurst, 1.0),
        "shadow_bolt" => (Cue::ShadowBurst, 1.0),
        "arctic_storm" => (Cue::Shatter, 0.5),
        "carnivorous_plant" | "gaia" => (Cue::Bite, 1.0),
        "raise_skeleton" | "undead_army" | "legion" => (Cue::BoneBlow, 1.0),
        "orbital_blades" => (Cue::Blade, 1.0),
        _ => return None,
    };
    Some(SoundEvent { gain, ..SoundEvent::new(cue) })
}

/// Burn and decay hurt by the beat, so the only hit under his ailments is an overload's.
pub fn of_hit(source: &str) -> Option<Cue> {
    (source == "ailments").then_some(Cue::Overload)
}

pub fn of_notice(battle: &Battle, notice: Notice, own_seat: usize) -> Option<SoundEvent> {
    let rules = battle.rules();
    match notice {
        Notice::Cast { seat, spell } => {
            let spell = &rules.spells()[usize::from(spell)];
            Some(SoundEvent::new(of_build_up(spell.name, spell.is_ultimate)?).by(battle, seat.into(), own_seat))
        }
        Notice::Worked { seat, look, from, at, .. } => {
            let sound = SoundEvent::new(of_effect(rules.looks()[usize::from(look)])?).by(battle, seat.into(), own_seat);
            Some(SoundEvent { at: Some(in_metres(from).lerp(in_metres(at), HEARD_PART_WAY)), ..sound })
        }
        Notice::AppleEaten { at } => Some(SoundEvent::at(Cue::AppleEaten, in_metres(at))),
        _ => None,
    }
}

pub fn of_blows<'a>(battle: &'a Battle, report: &'a Report, own_seat: usize) -> impl Iterator<Item = SoundEvent> + 'a {
    report.damage.iter().filter_map(move |&Damage { by, label, .. }| {
        let seat = by.seat()?;
        Some(of_blow(battle.source(seat, label)?)?.by(battle, seat, own_seat))
    })
}

/// Follows the spell that he holds, for as long as he holds it, and the apple that he takes up.
#[derive(Default)]
pub struct Hands {
    was_flashing: bool,
    had_apple: bool,
}

impl Hands {
    pub fn hear(&mut self, battle: &Battle, seat: usize, sounds: &mut Vec<SoundEvent>) {
        let charge = battle.caster(seat).and_then(|caster| caster.charge);
        let is_flashing = charge.is_some_and(|charge| charge.is_flashing);
        let has_apple = battle.warden(seat).is_some_and(|warden| warden.carries_apple);
        sounds.extend((is_flashing && !self.was_flashing).then_some(SoundEvent::new(Cue::FlameFlash)));
        sounds.extend((has_apple && !self.had_apple).then_some(SoundEvent::new(Cue::Stow)));
        (self.was_flashing, self.had_apple) = (is_flashing, has_apple);
        if let Some(charge) = charge.filter(|_| battle.tick().is_multiple_of(BREATHES_EVERY)) {
            sounds
                .push(SoundEvent { semitones: CHARGE_RISES_BY * charge.fullness, ..SoundEvent::new(Cue::FlameCharge) });
        }
    }
}
