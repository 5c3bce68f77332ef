//! What the player is told as it happens: markers, reaction words, blows, toasts and subtitles.

use super::{ModeScene, NEVER, fading};
use crate::render::in_metres;
use glam::{Vec2, Vec3};
use std::f32::consts::PI;
use throng_compute::limits::MAX_HEROES;
use throng_compute::{AttackStyle, Event, EventKind, Report, Side};
use throng_core::view::Rarity;
use throng_core::{Battle, Notice, Refusal, Step};

pub const WORD_LASTS: f32 = 1.8;
pub const BLOW_LASTS: f32 = 1.6;
pub const TOAST_LASTS: f32 = 3.2;
pub const CEREMONY_LASTS: f32 = 3.6;
pub const PING_LASTS: f32 = 5.0;
pub const SUBTITLE_LASTS: f32 = 1.8;
const MOST_WORDS: usize = 3;
const MOST_BLOWS: usize = 4;
const MOST_TOASTS: usize = 2;
/// These come in streams, or are announced as what they turn out to be.
const UNANNOUNCED: [&str; 3] = ["gem", "coin", "rune"];
/// A spitter this far off is not aiming at the player.
const SPIT_SUBTITLED_WITHIN: f32 = 20.0;
/// No flash of the whole screen starts sooner than this after the last.
const FLASH_GAP: f32 = 0.4;

pub struct Word {
    pub reaction: usize,
    /// Lower first.
    pub seats: [usize; 2],
    pub count: u64,
    pub at: Vec3,
    pub born: f32,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Striker {
    /// By kind.
    Monster(u8),
    Spit,
    Slam,
}

pub struct Blow {
    pub striker: Striker,
    pub from: Vec2,
    pub born: f32,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Toast {
    Level {
        seat: usize,
        element: usize,
        level: usize,
    },
    Fell(usize),
    Rose(usize),
    Joined(usize),
    Left(usize),
    Refused(Refusal),
    Item(usize),
    /// By its message's key.
    Alarm(&'static str),
    /// Of the Elementalist or the run.
    Notice(Notice),
    /// The player has the coins for the merchant at this site.
    Market(usize),
}

pub struct Subtitle {
    pub key: &'static str,
    pub at: Vec2,
    pub born: f32,
}

pub struct Feedback {
    seat: usize,
    /// When the player last hit, hit a weak spot and killed.
    pub markers: [f32; 3],
    pub words: Vec<Word>,
    pub blows: Vec<Blow>,
    pub toasts: Vec<(Toast, f32)>,
    pub subtitles: Vec<Subtitle>,
    /// The player's capstone: its element, and when.
    pub ceremony: (usize, f32),
    /// By seat: when a teammate was last dealt an epic.
    pub epics: [f32; MAX_HEROES as usize],
    /// By seat: the place that was last pointed out, and when.
    pub pings: [(Vec2, f32); MAX_HEROES as usize],
    pub wave_opened: f32,
    pub day_broke: f32,
    /// When a win or a defeat last came.
    pub ended: f32,
    pub last_shot: f32,
    /// The slot of the spell that the player last asked for.
    pub slot_tried: usize,
    /// Why a spell was last refused, and when.
    pub fizzle: (Refusal, f32),
    pub levelled: f32,
    /// From 0 to 1. It shakes the camera and the gamepad.
    pub trauma: f32,
    health: f32,
    last_hurt: f32,
    standing_toast: Option<Toast>,
}

impl Feedback {
    pub fn new(battle: &Battle, seat: usize) -> Self {
        Self {
            seat,
            markers: [NEVER; 3],
            words: Vec::new(),
            blows: Vec::new(),
            toasts: Vec::new(),
            subtitles: Vec::new(),
            ceremony: (0, NEVER),
            epics: [NEVER; MAX_HEROES as usize],
            pings: [(Vec2::ZERO, NEVER); MAX_HEROES as usize],
            wave_opened: NEVER,
            day_broke: NEVER,
            ended: if battle.phase().is_end() { super::time_of(battle) } else { NEVER },
            last_shot: NEVER,
            slot_tried: 0,
            fizzle: (Refusal::NotNow, NEVER),
            levelled: NEVER,
            trauma: 0.0,
            health: battle.warden(seat).map_or(0.0, |warden| warden.health),
            last_hurt: NEVER,
            standing_toast: None,
        }
    }

    pub fn hurt(&self, now: f32) -> f32 {
        fading(now, self.last_hurt, 0.7)
    }

    pub fn is_in_ceremony(&self, now: f32) -> bool {
        fading(now, self.ceremony.1, CEREMONY_LASTS) > 0.0
    }

    /// While something hides the toasts, news of a level waits.
    pub fn hold_levels(&mut self, now: f32) {
        self.toasts.iter_mut().filter(|toast| matches!(toast.0, Toast::Level { .. })).for_each(|toast| toast.1 = now);
    }

    pub fn toast(&mut self, toast: Toast, now: f32) {
        self.toasts.retain(|earlier| earlier.0 != toast);
        self.toasts.push((toast, now));
        self.toasts.drain(..self.toasts.len().saturating_sub(MOST_TOASTS));
    }

    fn subtitle(&mut self, key: &'static str, at: Vec2, now: f32) {
        if !self.subtitles.iter().any(|shown| shown.key == key && now - shown.born < SUBTITLE_LASTS / 2.0) {
            self.subtitles.retain(|shown| shown.key != key);
            self.subtitles.push(Subtitle { key, at, born: now });
        }
    }

    fn word(&mut self, battle: &Battle, sides: [Side; 2], reaction: usize, at: Vec2, now: f32) {
        let [Some(one), Some(other)] = sides.map(Side::seat) else { return };
        let seats = [one.min(other), one.max(other)];
        let made = battle.reactions().iter().find(|pair| (pair.seats, pair.reaction) == (seats, reaction));
        self.words.retain(|word| (word.seats, word.reaction) != (seats, reaction));
        self.words.push(Word {
            reaction,
            seats,
            count: made.map_or(1, |pair| pair.count),
            at: at.extend(3.4),
            born: now,
        });
        self.words.drain(..self.words.len().saturating_sub(MOST_WORDS));
    }

    fn handle_event(&mut self, mode: &dyn ModeScene, battle: &Battle, &Event { kind, at, .. }: &Event, now: f32) {
        let (at, own) = (in_metres(at), Side::Hero(self.seat as u8));
        let range = battle.warden(self.seat).map_or(f32::MAX, |warden| at.distance(warden.at.into()));
        match kind {
            EventKind::Hit { by, weak, .. } if by == own => self.markers[usize::from(weak)] = now,
            EventKind::Reaction { hitter, builder, reaction } => {
                self.word(battle, [hitter, builder], reaction.into(), at, now)
            }
            EventKind::Warning { kind, .. } => {
                match battle.kinds()[usize::from(kind)].attack.map(|attack| attack.style) {
                    Some(AttackStyle::Pulse { .. }) => self.subtitle("subtitle-slam", at, now),
                    _ if mode.features().subtitles_spit && range < SPIT_SUBTITLED_WITHIN => {
                        self.subtitle("subtitle-spit", at, now)
                    }
                    _ => {}
                }
            }
            EventKind::Pickup { seat, item }
                if usize::from(seat) == self.seat
                    && !UNANNOUNCED.contains(&battle.rules().items()[usize::from(item)]) =>
            {
                self.toast(Toast::Item(item.into()), now)
            }
            _ => {}
        }
    }

    /// Of a tick's blows only the heaviest is shown, and only if it cost health.
    fn handle_blow(&mut self, battle: &Battle, report: &Report, now: f32) {
        let blows = report.events.iter().filter_map(|event| match event.kind {
            EventKind::Blow { seat, body, amount } if usize::from(seat) == self.seat => Some((amount, body, event.at)),
            _ => None,
        });
        let Some((amount, body, from)) = blows.max_by_key(|blow| blow.0) else { return };
        // In a crowd the striker may not be among the nearest, and is then known by the weight of its blow.
        let claws = |kind: usize| battle.kinds()[kind].attack.filter(|attack| attack.style == AttackStyle::Strike);
        let sensed = report.senses[self.seat].nearest.iter().find(|near| near.id == body).map(|near| near.kind.into());
        let alike = || (0..battle.kinds().len()).find(|&kind| claws(kind).is_some_and(|claws| claws.damage == amount));
        let beside = sensed.or_else(alike).filter(|&kind| claws(kind).is_some()).map(|kind| kind as u8);
        let striker = if report.blows[self.seat].pulse == amount {
            Striker::Slam
        } else {
            beside.map_or(Striker::Spit, Striker::Monster)
        };
        self.blows.push(Blow { striker, from: in_metres(from), born: now });
        self.blows.drain(..self.blows.len().saturating_sub(MOST_BLOWS));
    }

    fn wince(&mut self, trauma: f32, now: f32) {
        self.trauma = self.trauma.max(trauma.min(1.0));
        if now - self.last_hurt > FLASH_GAP {
            self.last_hurt = now;
        }
    }

    fn handle_notice(&mut self, battle: &Battle, notice: Notice, now: f32) {
        match notice {
            Notice::WaveOpened(_) => self.wave_opened = now,
            Notice::Paid { .. } => self.ended = now,
            Notice::DayBroke(_) => self.day_broke = now,

            Notice::Refused { seat, why: why @ (Refusal::TooLittleMana | Refusal::CoolingDown) }
                if usize::from(seat) == self.seat =>
            {
                self.fizzle = (why, now)
            }
            Notice::Cast { seat, spell } if usize::from(seat) == self.seat => {
                let is_ultimate = battle.rules().spells()[usize::from(spell)].is_ultimate;
                (self.last_shot, self.trauma) = (now, self.trauma.max(if is_ultimate { 0.8 } else { 0.3 }));
            }
            Notice::Gained { seat, .. } | Notice::Used { seat, .. } | Notice::Procced { seat }
                if usize::from(seat) == self.seat =>
            {
                self.toast(Toast::Notice(notice), now)
            }
            Notice::SiteUsed { .. } | Notice::LandmarkFound(_) | Notice::InscriptionTouched { .. } => {
                self.toast(Toast::Notice(notice), now)
            }
            Notice::Announced(_) => {
                self.toast(Toast::Notice(notice), now);
                let sided = battle.event().filter(|event| event.width < PI).zip(battle.warden(self.seat));
                if let Some((event, own)) = sided {
                    let at = Vec2::from(own.at) + Vec2::from_angle(event.bearing) * event.distance;
                    self.subtitle("subtitle-stampede", at, now);
                }
            }
            Notice::BossEnraged => {
                self.toast(Toast::Alarm("call-enraged"), now);
                self.trauma = self.trauma.max(0.7);
            }
            Notice::LevelledUp(_) => self.levelled = now,
            Notice::Refused { seat, why } if usize::from(seat) == self.seat => self.toast(Toast::Refused(why), now),
            Notice::Fell { seat } => self.toast(Toast::Fell(seat.into()), now),
            Notice::Rose { seat } => self.toast(Toast::Rose(seat.into()), now),
            Notice::Joined { seat } if usize::from(seat) != self.seat => self.toast(Toast::Joined(seat.into()), now),
            Notice::Left { seat } => self.toast(Toast::Left(seat.into()), now),
            Notice::Pinged { seat, at } => self.pings[usize::from(seat)] = (in_metres(at), now),
            Notice::LevelReached { seat, element, level } => {
                let [seat, element, level] = [seat, element, level].map(usize::from);
                match (seat == self.seat, level == battle.rules().levels(element).len()) {
                    (true, true) => self.ceremony = (element, now),
                    (false, false) => {}
                    _ => self.toast(Toast::Level { seat, element, level }, now),
                }
            }
            Notice::Dealt { seat, .. }
                if usize::from(seat) != self.seat
                    && battle
                        .offer(seat.into())
                        .is_some_and(|offer| offer.cards.iter().any(|card| card.rarity == Rarity::Epic)) =>
            {
                self.epics[usize::from(seat)] = now;
            }
            _ => {}
        }
    }

    pub fn recoil(&mut self, battle: &Battle, now: f32) {
        let rate = battle.build(self.seat).map_or(1.0, |build| build.shots_a_second);
        (self.last_shot, self.trauma) = (now, self.trauma.max((0.45 / rate).clamp(0.1, 0.35)));
    }

    pub fn observe(&mut self, mode: &dyn ModeScene, battle: &Battle, step: &Step, now: f32) {
        self.words.retain(|word| now - word.born < WORD_LASTS);
        self.blows.retain(|blow| now - blow.born < BLOW_LASTS);
        self.toasts.retain(|toast| now - toast.1 < TOAST_LASTS);
        self.subtitles.retain(|subtitle| now - subtitle.born < SUBTITLE_LASTS);
        self.trauma *= 0.9;
        for &notice in &step.notices {
            self.handle_notice(battle, notice, now);
            if let Some((key, trauma)) = mode.alarm(battle, notice) {
                self.toast(Toast::Alarm(key), now);
                self.trauma = self.trauma.max(trauma);
            }
        }
        let standing = mode.standing_toast(battle, self.seat);
        if let (None, Some(toast)) = (std::mem::replace(&mut self.standing_toast, standing), standing) {
            self.toast(toast, now);
        }
        if step.shots.iter().any(|shot| usize::from(shot.seat) == self.seat) {
            self.recoil(battle, now);
        }
        let Some(report) = &step.report else { return };
        report.events.iter().for_each(|event| self.handle_event(mode, battle, event, now));
        if !report.leaks.is_empty() && !battle.phase().is_final() {
            self.wince(0.5, now);
        }
        if report.kills.iter().any(|kills| kills.by.seat() == Some(self.seat)) {
            self.markers[2] = now;
        }
        let health = battle.warden(self.seat).map_or(0.0, |warden| warden.health);
        let lost = std::mem::replace(&mut self.health, health) - health;
        if lost > 0.0 {
            self.handle_blow(battle, report, now);
            self.wince(0.45 + lost / 50.0, now);
        }
    }
}
