//! What a horde run sounds like, apart from its spells.

use super::{catalogue, state};
use crate::modes::prelude::*;
use throng_compute::units::SECOND;
use throng_core::modes::horde::Horde;
use throng_core::view::Stat;

/// A signature procs by itself, so it is announced this far up its meter.
const READY_FROM: f32 = 0.85;
/// In semitones.
const LOW_TIDE: f32 = -5.0;
/// Each gem is a step up this scale, which starts again at its top or after a pause.
const GEM_STEPS: [f32; 8] = [0.0, 2.0, 4.0, 7.0, 9.0, 12.0, 14.0, 16.0];

/// What is heard as it changes, since no notice tells of it.
#[derive(Clone, Copy)]
struct Signals {
    is_ready: bool,
    can_shop: bool,
    dust: u32,
}

#[derive(Default)]
pub struct Sounds {
    before: Option<Signals>,
    gem_step: usize,
    last_gem: u32,
}

impl Signals {
    fn of(battle: &Battle, horde: &Horde, seat: usize) -> Option<Self> {
        let hero = horde.hero(battle, seat)?;
        Some(Self { is_ready: hero.signature.meter >= READY_FROM, can_shop: hero.market.is_some(), dust: hero.dust })
    }

    fn cues_since(self, before: Self) -> impl Iterator<Item = Cue> {
        let changes = [
            (self.is_ready && !before.is_ready, Cue::SignatureReady),
            (self.can_shop && !before.can_shop, Cue::Merchant),
            (self.dust < before.dust, Cue::Reroll),
        ];
        changes.into_iter().filter_map(|(has_changed, cue)| has_changed.then_some(cue))
    }
}

fn of_proc(battle: &Battle, seat: usize, own_seat: usize) -> Option<impl Iterator<Item = SoundEvent>> {
    let signature = state(battle).hero(battle, seat)?.signature;
    let toast = SoundEvent::new(if signature.is_supreme { Cue::Supreme } else { Cue::Signature });
    let semitones = if signature.tide == Some(Stat::Damage) { LOW_TIDE } else { 0.0 };
    let own = content::row("signature", catalogue(battle.rules()).signatures[signature.signature]).sound;
    let sounds = own.map(|cue| SoundEvent::new(cue).pitched(semitones)).into_iter().chain([toast]);
    Some(sounds.map(move |sound| sound.by(battle, seat, own_seat)))
}

fn of_notice(battle: &Battle, notice: Notice, own_seat: usize) -> Option<SoundEvent> {
    let by = |seat: u8, cue| SoundEvent::new(cue).by(battle, seat.into(), own_seat);

    Some(match notice {
        Notice::LevelledUp(_) => SoundEvent::new(Cue::LevelUp),
        Notice::Used { seat, consumable } => {
            by(seat, content::row("consumable", catalogue(battle.rules()).consumables[usize::from(consumable)]).sound?)
        }
        Notice::SiteUsed { seat, site } => {
            by(seat, content::row("site", catalogue(battle.rules()).sites[usize::from(site)]).sound?)
        }
        Notice::InscriptionTouched { at } => SoundEvent::at(Cue::Inscription, in_metres(at)),
        Notice::LandmarkFound(_) => SoundEvent::new(Cue::Landmark),
        _ => return None,
    })
}

impl Sounds {
    fn of_gems(&mut self, battle: &Battle, step: &Step, seat: usize) -> Option<SoundEvent> {
        let mut taken = step.report.as_ref()?.collected.iter().filter(|taken| usize::from(taken.seat) == seat);
        taken.find(|taken| battle.rules().items()[usize::from(taken.item)] == "gem")?;
        let is_streaming = battle.tick() - std::mem::replace(&mut self.last_gem, battle.tick()) < SECOND;
        self.gem_step = if is_streaming { (self.gem_step + 1) % GEM_STEPS.len() } else { 0 };
        Some(SoundEvent::new(Cue::Mote).pitched(GEM_STEPS[self.gem_step]))
    }

    pub fn observe(&mut self, battle: &Battle, step: &Step, seat: usize, sounds: &mut Vec<SoundEvent>) {
        let horde = state(battle);
        // The next wave opens as one is held, and gems have a scale of their own.
        sounds.retain(|sound| !matches!(sound.cue, Cue::WaveHeld | Cue::Gem));
        for opening in sounds.iter_mut().filter(|sound| sound.cue == Cue::WaveOpens && horde.view(battle).is_climax) {
            opening.cue = Cue::Climax;
        }
        for &notice in &step.notices {
            match notice {
                Notice::Procced { seat: own } => sounds.extend(of_proc(battle, own.into(), seat).into_iter().flatten()),
                _ => sounds.extend(of_notice(battle, notice, seat)),
            }
        }
        sounds.extend(self.of_gems(battle, step, seat));
        let signals = Signals::of(battle, horde, seat);
        if let Some((signals, before)) = signals.zip(std::mem::replace(&mut self.before, signals)) {
            sounds.extend(signals.cues_since(before).map(SoundEvent::new));
        }
    }
}
