//! What a horde run sounds like, apart from its spells.

use super::Noise;
use crate::draw::in_metres;
use crate::sound::Cue;
use throng_compute::units::SECOND;
use throng_core::{Battle, Horde, Notice, Occasion, Prize, Step};

/// A signature procs by itself, so it is announced this far up its meter.
const READY_FROM: f32 = 0.85;
/// Each gem is a step up this scale, which starts again at its top or after a pause.
const GEM_STEPS: [f32; 8] = [0.0, 2.0, 4.0, 7.0, 9.0, 12.0, 14.0, 16.0];

/// What is heard as it changes, since no notice tells of it.
#[derive(Clone, Copy)]
struct Standing {
    is_climax: bool,
    is_ready: bool,
    dust: u32,
    /// The hazards that show, less than a tick's warning apart, count as one.
    hazard_warning: Option<f32>,
    choice: Option<Occasion>,
}

#[derive(Default)]
pub struct Run {
    before: Option<Standing>,
    gem_step: usize,
    last_gem: u32,
}

fn of_site(name: &str) -> Option<Cue> {
    Some(match name {
        "spring" => Cue::Spring,
        "library" => Cue::Insight,
        "forge" => Cue::Forge,
        "altar" => Cue::Altar,
        "lair" => Cue::Lair,
        "runic_resonance" => Cue::Resonance,
        // These are heard as their choices open.
        "vault" | "market" => return None,
        _ => Cue::Beacon,
    })
}

fn of_consumable(name: &str) -> Cue {
    match name {
        "vigor" => Cue::Vigor,
        "ward" => Cue::Ward,
        "xp" => Cue::Insight,
        _ => Cue::Potion,
    }
}

pub fn of_prize(prize: Prize) -> Option<Cue> {
    Some(match prize {
        Prize::School(_) => Cue::Capstone,
        Prize::Rune(_) => Cue::Rune,
        Prize::Weapon(_) | Prize::Relic(_) => Cue::Upgrade,
        Prize::Revive => return None,
        _ => Cue::CardLands,
    })
}

impl Standing {
    fn of(battle: &Battle, horde: &Horde, seat: usize) -> Option<Self> {
        let (run, hero) = (horde.view(battle), horde.hero(battle, seat)?);
        Some(Self {
            is_climax: run.is_climax,
            is_ready: hero.signature.meter >= READY_FROM,
            dust: hero.dust,
            hazard_warning: run.hazards.iter().map(|hazard| hazard.warning).reduce(f32::min),
            choice: battle.choice(seat).map(|choice| choice.occasion),
        })
    }

    fn cues_since(self, before: Self) -> impl Iterator<Item = Cue> {
        let opens = |occasion| self.choice == Some(occasion) && before.choice != self.choice;
        let is_warned = self.hazard_warning.is_some_and(|now| before.hazard_warning.is_none_or(|was| now < was));
        let changes = [
            (self.is_climax && !before.is_climax, Cue::Climax),
            (self.is_ready && !before.is_ready, Cue::SignatureReady),
            (self.dust < before.dust, Cue::Reroll),
            (is_warned, Cue::GroundWarning),
            (opens(Occasion::Chest), Cue::Chest),
            (opens(Occasion::Merchant), Cue::Merchant),
        ];
        changes.into_iter().filter_map(|(has_changed, cue)| has_changed.then_some(cue))
    }
}

impl Run {
    fn of_notice(&self, battle: &Battle, horde: &Horde, notice: Notice, own_seat: usize) -> Option<Noise> {
        let by = |seat: u8, cue| Noise::new(cue).by(battle, seat.into(), own_seat);
        let (catalogue, choice) = (|| battle.rules().catalogue(), self.before.and_then(|before| before.choice));
        Some(match notice {
            Notice::LevelledUp(_) => Noise::new(Cue::LevelUp),
            Notice::Gained { seat, .. } if usize::from(seat) == own_seat && choice == Some(Occasion::Merchant) => {
                Noise::new(Cue::Buy)
            }
            Notice::Used { seat, consumable } => {
                by(seat, of_consumable(catalogue()?.consumables[usize::from(consumable)]))
            }
            Notice::Procced { seat } => {
                let is_supreme = horde.hero(battle, seat.into())?.signature.is_supreme;
                by(seat, if is_supreme { Cue::Supreme } else { Cue::Signature })
            }
            Notice::SiteUsed { seat, site } => by(seat, of_site(catalogue()?.sites[usize::from(site)])?),
            Notice::InscriptionTouched { at } => Noise::at(Cue::Inscription, in_metres(at)),
            Notice::LandmarkFound(_) => Noise::new(Cue::Landmark),
            Notice::HazardStruck { at } => Noise::at(Cue::GroundBursts, in_metres(at)),
            _ => return None,
        })
    }

    fn of_gems(&mut self, battle: &Battle, step: &Step, seat: usize) -> Option<Noise> {
        let mut taken = step.report.as_ref()?.collected.iter().filter(|taken| usize::from(taken.seat) == seat);
        taken.find(|taken| battle.rules().items()[usize::from(taken.item)] == "gem")?;
        let is_streaming = battle.tick() - std::mem::replace(&mut self.last_gem, battle.tick()) < SECOND;
        self.gem_step = if is_streaming { (self.gem_step + 1) % GEM_STEPS.len() } else { 0 };
        Some(Noise { semitones: GEM_STEPS[self.gem_step], ..Noise::new(Cue::Mote) })
    }

    pub fn observe(&mut self, battle: &Battle, step: &Step, seat: usize, noises: &mut Vec<Noise>) {
        let Some(horde) = battle.horde() else { return };
        noises.extend(step.notices.iter().filter_map(|&notice| self.of_notice(battle, horde, notice, seat)));
        noises.extend(self.of_gems(battle, step, seat));
        let standing = Standing::of(battle, horde, seat);
        if let Some((standing, before)) = standing.zip(std::mem::replace(&mut self.before, standing)) {
            noises.extend(standing.cues_since(before).map(Noise::new));
        }
    }
}
