//! Coins on their way to a purse. The rules have already paid them, so the flight is only drawn.

use super::{NEVER, SoundEvent, eased, fading, progress};
use crate::audio::Cue;
use crate::render::palette::GOLD;
use crate::render::{Form, Items, Mesh, Model, Sprite, in_metres, random};
use glam::{Vec2, Vec3};
use std::f32::consts::TAU;
use throng_compute::EventKind;
use throng_core::view::WardenView;
use throng_core::{Battle, Step};

const POP: f32 = 0.3;
const HANG: f32 = 0.3;
const STREAK: f32 = 0.4;
const BURST: f32 = 0.2;
const MOST_FLYING: usize = 200;
/// A larger share flies as this many, each worth more.
const MOST_AT_ONCE: u64 = 10;
/// Each chime is a step up this scale, until a pause in the coins.
const CHIMES: [f32; 11] = [0.0, 2.0, 4.0, 7.0, 9.0, 12.0, 14.0, 16.0, 19.0, 21.0, 24.0];

struct Coin {
    seat: usize,
    /// 0 once it has landed.
    value: u64,
    from: Vec2,
    hangs_at: Vec3,
    born: f32,
    leaves: f32,
}

#[derive(Default)]
pub struct Coins {
    coins: Vec<Coin>,
    /// By seat.
    earned: Vec<u64>,
    last_death: Vec2,
    /// They lie on the ground until a hero comes by, and so fly from the hero's feet.
    are_picked_up: bool,
    minted: u32,
    chime: usize,
    /// When one last reached the player.
    pub last_landed: f32,
}

impl Coins {
    pub fn new(battle: &Battle, are_picked_up: bool) -> Self {
        let earned = battle.wardens().iter().map(|warden| warden.earned).collect();
        Self { earned, are_picked_up, last_landed: NEVER, ..Self::default() }
    }

    pub fn flying_to(&self, seat: usize) -> u64 {
        self.coins.iter().filter(|coin| coin.seat == seat).map(|coin| coin.value).sum()
    }

    fn mint(&mut self, seat: usize, share: u64, deaths: &[Vec2], now: f32) {
        let count = share.min(MOST_AT_ONCE).min((MOST_FLYING - self.coins.len()) as u64);
        for nth in 0..count {
            self.minted = self.minted.wrapping_add(3);
            let [turn, reach, height] = [0, 1, 2].map(|draw| random(self.minted.wrapping_add(draw)));
            let from = deaths.get(nth as usize % deaths.len().max(1)).copied().unwrap_or(self.last_death);
            self.coins.push(Coin {
                seat,
                value: share * (nth + 1) / count - share * nth / count,
                from,
                hangs_at: (from + Vec2::from_angle(turn * TAU) * (0.3 + reach * 0.8)).extend(1.6 + height * 0.8),
                born: now,
                leaves: now + POP + HANG + nth as f32 * 0.06,
            });
        }
    }

    pub fn observe(
        &mut self,
        wardens: &[WardenView],
        step: &Step,
        own_seat: usize,
        now: f32,
        sounds: &mut Vec<SoundEvent>,
    ) {
        let events = step.report.iter().flat_map(|report| &report.events);
        let deaths: Vec<Vec2> = events
            .filter(|event| matches!(event.kind, EventKind::Death { .. }))
            .map(|event| in_metres(event.at))
            .collect();
        self.last_death = deaths.first().copied().unwrap_or(self.last_death);
        self.earned.resize(wardens.len(), 0);
        for warden in wardens {
            let share = warden.earned - std::mem::replace(&mut self.earned[warden.seat], warden.earned);
            let feet = [warden.at.into()];
            self.mint(warden.seat, share, if self.are_picked_up { &feet } else { &deaths }, now);
        }
        for coin in self.coins.iter_mut().filter(|coin| coin.value > 0 && now >= coin.leaves + STREAK) {
            coin.value = 0;
            if coin.seat == own_seat {
                self.chime = if now - self.last_landed < 1.2 { (self.chime + 1).min(CHIMES.len() - 1) } else { 0 };
                self.last_landed = now;
                sounds.push(SoundEvent::new(Cue::Coin).pitched(CHIMES[self.chime]));
            }
        }
        self.coins.retain(|coin| now < coin.leaves + STREAK + BURST);
    }

    pub fn draw(&self, items: &mut Items, place_of: impl Fn(usize) -> Vec2, now: f32) {
        for coin in &self.coins {
            let purse = place_of(coin.seat).extend(1.1);
            let place = |time: f32| {
                let hanging = coin.from.extend(0.8).lerp(coin.hangs_at, eased(progress(time, coin.born, POP)));
                hanging.lerp(purse, progress(time, coin.leaves, STREAK).powi(2))
            };
            let burst = fading(now, coin.leaves + STREAK, BURST);
            if burst > 0.0 {
                items.effect(Sprite::new(Form::Star, purse, 0.9 - 0.5 * burst, GOLD.linear() * 1.5 * burst));
            } else if coin.value > 0 {
                items.model(Mesh::Coin, Model::new(place(now), Vec2::from_angle(now * 9.0 + coin.hangs_at.x * 7.0)));
                if now > coin.leaves {
                    items.effect(Sprite::new(Form::Beam, place(now - 0.05), 0.1, GOLD.linear()).to(place(now)));
                }
            }
        }
    }
}
