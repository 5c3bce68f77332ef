//! What the Elementalist sounds like, in any mode.

use super::Noise;
use crate::draw::in_metres;
use crate::sound::Cue;
use throng_compute::{Damage, Report};
use throng_core::view::ShapeView;
use throng_core::{Battle, Notice};

/// In ticks.
const BREATHES_EVERY: u32 = 6;
/// In semitones.
const CHARGE_RISES_BY: f32 = 12.0;

/// As it begins to act. `None` for one that only carries others, or that something else speaks for.
pub(super) fn of_effect(name: &str, shape: ShapeView) -> Option<Cue> {
    Some(match name {
        "staff" => Cue::Staff,
        "fireball" => Cue::Fireball,
        "flame_wall" | "pyre" => Cue::FlameWall,
        "flame_burst" => Cue::FlameBurst,
        "phoenix" => Cue::Phoenix,
        "phoenix_trail" => Cue::Crackle,
        "phoenix_dive" => Cue::PhoenixDive,
        "healing_tree" => Cue::HealingTree,
        "entangle" => Cue::Entangle,
        "carnivorous_plant" => Cue::Plant,
        "gaia" => Cue::Gaia,
        "frost_bolt" => Cue::FrostBolt,
        "water_wave" => Cue::WaterWave,
        "glacial_prison" => Cue::GlacialPrison,
        "arctic_storm" => Cue::ArcticStorm,
        "ice_aura" | "rime" => Cue::Freeze,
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
        "shadow_bolt" => Cue::ShadowBolt,
        "curse_of_decay" => Cue::Decay,
        "undead_army" => Cue::UndeadArmy,
        "eclipse" => Cue::Eclipse,
        "dart" => Cue::Dart,
        "orbital_blade" => Cue::Blade,
        "patchwork_sigil" => Cue::Sigil,
        "crimson_tether" => Cue::Tether,
        "kinetic_trail" => Cue::Trail,
        "gust" | "gale" => Cue::Gust,
        "arcane_link" => Cue::Link,
        "volley_ring" => Cue::Volley,
        "quake_shock" => Cue::Quake,
        "bulwark" => Cue::Ward,
        "gaia_bark" | "tempest" | "volley" | "quake" => return None,
        _ => match shape {
            ShapeView::Projectile => Cue::MagicMissile,
            ShapeView::Ray => Cue::Lance,
            ShapeView::Chain => Cue::ChainShock,
            ShapeView::Pulse => Cue::Blast,
            ShapeView::Zone => Cue::SacredFlame,
            ShapeView::Summon => Cue::RaiseSkeleton,
            ShapeView::Apple => Cue::AppleFalls,
            _ => return None,
        },
    })
}

/// From the cast until it acts.
pub(super) fn of_build_up(spell: &str, is_ultimate: bool) -> Option<Cue> {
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
fn of_blow(source: &str) -> Option<Noise> {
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
    Some(Noise { gain, ..Noise::new(cue) })
}

pub fn of_notice(battle: &Battle, notice: Notice, own_seat: usize) -> Option<Noise> {
    let rules = battle.rules();
    match notice {
        Notice::Cast { seat, spell } => {
            let spell = &rules.spells()[usize::from(spell)];
            Some(Noise::new(of_build_up(spell.name, spell.is_ultimate)?).by(battle, seat.into(), own_seat))
        }
        Notice::Worked { seat, look, at, .. } => {
            let (look, shape) = (usize::from(look), rules.shape_of(look.into()));
            let noise = Noise::new(of_effect(rules.looks()[look], shape)?).by(battle, seat.into(), own_seat);
            let leaves_his_hand = matches!(shape, ShapeView::Projectile | ShapeView::Ray);
            Some(if leaves_his_hand { noise } else { Noise { at: Some(in_metres(at)), ..noise } })
        }
        Notice::AppleEaten { at } => Some(Noise::at(Cue::AppleEaten, in_metres(at))),
        _ => None,
    }
}

pub fn of_blows<'a>(battle: &'a Battle, report: &'a Report, own_seat: usize) -> impl Iterator<Item = Noise> + 'a {
    report.damage.iter().filter_map(move |&Damage { by, label, .. }| {
        let seat = by.seat()?;
        Some(of_blow(battle.source_of(seat, label)?)?.by(battle, seat, own_seat))
    })
}

/// Follows the spell that he holds, for as long as he holds it.
#[derive(Default)]
pub struct Charge {
    was_flashing: bool,
}

impl Charge {
    pub fn hear(&mut self, battle: &Battle, seat: usize) -> Option<Noise> {
        let charge = battle.caster(seat).and_then(|caster| caster.charge);
        let is_flashing = charge.is_some_and(|charge| charge.is_flashing);
        if !std::mem::replace(&mut self.was_flashing, is_flashing) && is_flashing {
            return Some(Noise::new(Cue::FlameFlash));
        }
        let fullness = charge.filter(|_| battle.tick().is_multiple_of(BREATHES_EVERY))?.fullness;
        Some(Noise { semitones: CHARGE_RISES_BY * fullness, ..Noise::new(Cue::FlameCharge) })
    }
}
