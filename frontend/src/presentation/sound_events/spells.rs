//! What the Elementalist sounds like, in any mode.

use super::SoundEvent;
use crate::audio::Cue;
use crate::content;
use crate::render::in_metres;
use throng_compute::{Damage, Report};
use throng_core::{Battle, Notice};

/// In ticks.
const BREATHES_EVERY: u32 = 6;
/// In semitones.
const CHARGE_RISES_BY: f32 = 12.0;
/// Toward its aim: enough to tell the side, and not so far that a long cast is faint.
const HEARD_PART_WAY: f32 = 0.25;

/// For what happens on the GPU, and is known only by the damage under its source.
fn of_blow(source: &str) -> Option<SoundEvent> {
    SoundEvent::of_hit(content::row_among(&["spell", "weapon", "signature", "other"], source))
}

/// Burn and decay hurt by the beat, so the only hit under the Elementalist's ailments is an overload's.
pub fn of_hit(source: &str) -> Option<Cue> {
    (source == "ailments").then_some(Cue::Overload)
}

pub fn of_notice(battle: &Battle, notice: Notice, own_seat: usize) -> Option<SoundEvent> {
    let rules = battle.rules();
    match notice {
        Notice::Cast { seat, spell } => {
            let spell = &rules.spells()[usize::from(spell)];
            let cue = content::row("spell", spell.name).build_up.or(spell.is_ultimate.then_some(Cue::BuildUp))?;
            Some(SoundEvent::new(cue).by(battle, seat.into(), own_seat))
        }
        Notice::Worked { seat, look, from, at, .. } => {
            let cue = content::effect(rules.looks()[usize::from(look)]).sound?;
            let sound = SoundEvent::new(cue).by(battle, seat.into(), own_seat);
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

/// Follows the spell that the Elementalist is charging, and the apple that is being carried.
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
            sounds.push(SoundEvent::new(Cue::FlameCharge).pitched(CHARGE_RISES_BY * charge.fullness));
        }
    }
}
