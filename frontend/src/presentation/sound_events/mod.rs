//! Which sound each thing in a tick makes, and where.

pub mod choices;
pub mod profile;
pub mod spells;

pub use profile::{RewardSounds, of_profile_action};

use crate::audio::{Cue, Playback};
use crate::content;
use crate::render::{Camera, in_metres};
use glam::{Vec2, Vec3Swizzles};
use throng_compute::{AttackStyle, Event, EventKind, Kills, Report, Side};
use throng_core::{Battle, Notice, Phase, Refusal, Step};

/// A sound is half as loud from this far.
const HALF_LOUD_AT: f32 = 14.0;
const TEAMMATE_GAIN: f32 = 0.5;
const COUNTED_SECONDS: u32 = 5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SoundEvent {
    pub cue: Cue,
    /// `None` for one that comes from nowhere.
    pub at: Option<Vec2>,
    pub gain: f32,
    pub semitones: f32,
}

#[derive(Clone, Copy)]
pub struct Listener {
    at: Vec2,
    right: Vec2,
}

impl Listener {
    /// The Elementalist's fight is far below the camera, so it is heard from where the hero stands.
    pub fn of(battle: &Battle, seat: usize, camera: &Camera) -> Self {
        let caster = battle.warden(seat).filter(|warden| warden.is_caster);
        Self { at: caster.map_or(camera.eye.xy(), |caster| caster.at.into()), right: camera.angles.right() }
    }
}

impl SoundEvent {
    pub fn new(cue: Cue) -> Self {
        Self { cue, at: None, gain: 1.0, semitones: 0.0 }
    }

    pub fn at(cue: Cue, at: Vec2) -> Self {
        Self { at: Some(at), ..Self::new(cue) }
    }

    pub fn pitched(self, semitones: f32) -> Self {
        Self { semitones, ..self }
    }

    fn of_hit(row: &content::Row) -> Option<Self> {
        Some(Self { gain: row.hit_gain, ..Self::new(row.hit_sound?) })
    }

    /// A teammate's is quieter, and comes from where the teammate stands.
    pub fn by(self, battle: &Battle, seat: usize, own_seat: usize) -> Self {
        let teammate = battle.warden(seat).filter(|_| seat != own_seat);
        teammate.map_or(self, |warden| Self { at: Some(warden.at.into()), gain: self.gain * TEAMMATE_GAIN, ..self })
    }

    pub fn heard_from(&self, Listener { at: listener, right }: Listener) -> Playback {
        let offset = self.at.map_or(Vec2::ZERO, |at| at - listener);
        Playback {
            pan: 0.85 * offset.dot(right) / (offset.length() + 2.0),
            gain: self.gain / (1.0 + offset.length() / HALF_LOUD_AT),
            semitones: self.semitones,
        }
    }
}

/// Hears what no one event tells: a slam, a boss's arrival, a blow and the countdown.
#[derive(Default)]
pub struct SoundObserver {
    boss: Option<(u32, bool)>,
    health: f32,
    second: u32,
    /// How far on the newest hazard was.
    hazard_warning: Option<f32>,
    hands: spells::Hands,
    choices: choices::Choices,
}

/// The Elementalist's labels are not a gun's or an element's.
fn is_caster(battle: &Battle, side: Side) -> bool {
    side.seat().and_then(|seat| battle.warden(seat)).is_some_and(|warden| warden.is_caster)
}

fn of_event(battle: &Battle, &Event { kind, at, .. }: &Event, seat: usize) -> Option<SoundEvent> {
    let (rules, at, own) = (battle.rules(), in_metres(at), Side::Hero(seat as u8));
    let dimmed =
        |cue, by: Side| SoundEvent { gain: if by == own { 1.0 } else { TEAMMATE_GAIN }, ..SoundEvent::at(cue, at) };
    let monster = |kind: u8| &battle.kinds()[usize::from(kind)];
    Some(match kind {
        EventKind::Hit { by, label, .. } if is_caster(battle, by) => {
            dimmed(spells::of_hit(battle.source(by.seat()?, label)?)?, by)
        }
        EventKind::Hit { by, label, .. } if rules.labels()[usize::from(label)] == "arc" => dimmed(Cue::Arc, by),
        EventKind::Hit { by, weak, .. } if by == own => SoundEvent::new(if weak { Cue::WeakHit } else { Cue::Hit }),
        EventKind::Death { kind, .. } => {
            let (usual, semitones) = match monster(kind) {
                body if body.path_speed.is_some() => (Cue::Pop, -3.0 * f32::from(kind.min(4))),
                body => (if body.is_boss { Cue::BossDeath } else { Cue::Death }, 0.0),
            };
            let own =
                rules.breeds().get(usize::from(kind)).and_then(|breed| content::row("monster", breed.monster).sound);
            SoundEvent::at(own.unwrap_or(usual), at).pitched(semitones)
        }
        EventKind::Kindle { by, kind, burn } if by == own => {
            SoundEvent::at(Cue::Crackle, at).pitched(7.0 * burn as f32 / monster(kind).full_burn.max(1) as f32)
        }
        EventKind::Freeze { by } => dimmed(Cue::Freeze, by),
        EventKind::Reaction { reaction, .. } => {
            SoundEvent::at(content::row("reaction", rules.reactions()[usize::from(reaction)]).sound?, at)
        }
        EventKind::Warning { kind, .. } => {
            let is_slam = matches!(monster(kind).attack?.style, AttackStyle::Pulse { .. });
            SoundEvent::at(if is_slam { Cue::SlamWarning } else { Cue::SpitWarning }, at)
        }
        EventKind::Pickup { seat, item } => {
            dimmed(content::row("pickup", rules.items()[usize::from(item)]).sound?, Side::Hero(seat))
        }
        EventKind::Hit { .. }
        | EventKind::Kindle { .. }
        | EventKind::Burn { .. }
        | EventKind::Roll { .. }
        | EventKind::Blow { .. } => return None,
    })
}

pub fn of_shot(battle: &Battle, seat: usize, weapon: u8, own_seat: usize) -> Option<SoundEvent> {
    // The Elementalist's staff is heard as an effect.
    let warden = battle.warden(seat).filter(|warden| !warden.is_caster || weapon == 2)?;
    let gun = content::row("gun", battle.rules().guns()[warden.gun]).sound;
    Some(SoundEvent::new([gun, Some(Cue::Lance), Some(Cue::Bomb)][usize::from(weapon)]?).by(battle, seat, own_seat))
}

fn of_notice(battle: &Battle, notice: Notice, own_seat: usize) -> Option<SoundEvent> {
    let is_own = |seat: u8| usize::from(seat) == own_seat;
    let by = |seat: u8, cue| SoundEvent {
        at: battle.warden(seat.into()).filter(|_| !is_own(seat)).map(|warden| warden.at.into()),
        ..SoundEvent::new(cue)
    };
    Some(match notice {
        Notice::WaveOpened(_) => SoundEvent::new(Cue::WaveOpens),

        Notice::WaveHeld(_) if !battle.phase().is_end() => SoundEvent::new(Cue::WaveHeld),
        Notice::DayBroke(_) => SoundEvent::new(Cue::Dawn),
        Notice::DuskFell(_) => SoundEvent::new(Cue::Dusk),
        Notice::Built { at, .. } => SoundEvent::at(Cue::Place, in_metres(at)),
        Notice::Upgraded { at, .. } => SoundEvent::at(Cue::Upgrade, in_metres(at)),
        Notice::Sold { at, .. } => SoundEvent::at(Cue::Sell, in_metres(at)),
        Notice::Destroyed { at } => SoundEvent::at(Cue::Collapse, in_metres(at)),
        Notice::Braced { seat, .. } => by(seat, Cue::Brace),
        Notice::Salvaged { seat, .. } => by(seat, Cue::Salvage),
        Notice::Banked { seat, .. } => by(seat, Cue::Bank),
        Notice::Paid { seat, .. } if is_own(seat) => {
            SoundEvent::new(if battle.phase() == Phase::Lost { Cue::Defeat } else { Cue::Dawn })
        }
        Notice::Refused { seat, why: Refusal::TooLittleMana } if is_own(seat) => SoundEvent::new(Cue::NoMana),
        Notice::Refused { seat, .. } if is_own(seat) => SoundEvent::new(Cue::Refused),
        Notice::LevelReached { seat, element, level } if is_own(seat) => {
            let is_capstone = usize::from(level) == battle.rules().levels(element.into()).len();
            SoundEvent::new(if is_capstone { Cue::Capstone } else { Cue::LevelUp })
        }
        Notice::Bought { seat, .. } => by(seat, Cue::Buy),
        Notice::Pinged { .. } => SoundEvent::new(Cue::Ready).pitched(7.0),
        Notice::Joined { .. } => SoundEvent::new(Cue::Rise),
        Notice::Dashed { seat } => by(seat, Cue::Dash),
        Notice::Announced(_) if battle.event().is_some_and(|event| event.count > 0) => SoundEvent::new(Cue::Incoming),
        Notice::HazardStruck { at } | Notice::SpecialStruck { at, .. } => {
            SoundEvent::at(Cue::GroundBursts, in_metres(at))
        }
        Notice::BossEnraged => SoundEvent::new(Cue::Climax),
        Notice::Fed { seat } => by(seat, Cue::Feed),
        Notice::Fell { seat } => by(seat, Cue::Down),
        Notice::Rose { seat } => by(seat, Cue::Rise),
        _ => spells::of_notice(battle, notice, own_seat)?,
    })
}

impl SoundObserver {
    fn hear_report(&mut self, battle: &Battle, report: &Report, seat: usize, sounds: &mut Vec<SoundEvent>) {
        sounds.extend(report.events.iter().filter_map(|event| of_event(battle, event, seat)));
        sounds.extend(report.leaks.first().map(|_| SoundEvent::new(Cue::Leak)));
        let labels = battle.rules().labels();
        let by_guns = report.damage.iter().filter(|dealt| !is_caster(battle, dealt.by));
        sounds.extend(
            by_guns.filter_map(|dealt| SoundEvent::of_hit(content::row("attack", labels[usize::from(dealt.label)]))),
        );
        sounds.extend(spells::of_blows(battle, report, seat));
        let has_shot_dead = |kills: &&Kills| kills.by.seat() == Some(seat) && !is_caster(battle, kills.by);
        sounds.extend(report.kills.iter().find(has_shot_dead).map(|_| SoundEvent::new(Cue::Kill)));
        match (std::mem::replace(&mut self.boss, report.boss.map(|boss| (boss.id, boss.winding))), report.boss) {
            (None, Some(_)) => sounds.push(SoundEvent::new(Cue::BossArrives)),
            (Some(was), Some(boss)) if was == (boss.id, true) && !boss.winding && !boss.frozen => {
                sounds.push(SoundEvent::at(Cue::Slam, in_metres(boss.at)));
            }
            _ => {}
        }
    }

    pub fn observe(&mut self, battle: &Battle, step: &Step, seat: usize) -> Vec<SoundEvent> {
        let mut sounds =
            Vec::from_iter(step.shots.iter().filter_map(|shot| of_shot(battle, shot.seat.into(), shot.weapon, seat)));
        sounds.extend(step.notices.iter().filter_map(|&notice| of_notice(battle, notice, seat)));
        if let Some(report) = &step.report {
            self.hear_report(battle, report, seat, &mut sounds);
        }
        self.hands.hear(battle, seat, &mut sounds);
        self.choices.hear(battle, step, seat, &mut sounds);

        let health = battle.warden(seat).map_or(0.0, |warden| warden.health);
        sounds.extend((std::mem::replace(&mut self.health, health) > health).then_some(SoundEvent::new(Cue::Hurt)));

        let newest = battle.hazards().iter().map(|hazard| hazard.warning).reduce(f32::min);
        let before = std::mem::replace(&mut self.hazard_warning, newest);
        if newest.is_some_and(|now| before.is_none_or(|was| now < was)) {
            sounds.push(SoundEvent::new(Cue::GroundWarning));
        }

        let second = battle.countdown().map_or(0, |left| left.ceil() as u32);
        if std::mem::replace(&mut self.second, second) != second && (1..=COUNTED_SECONDS).contains(&second) {
            sounds.push(SoundEvent::new(Cue::Countdown));
        }
        sounds
    }
}
