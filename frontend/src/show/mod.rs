//! What a night looks and sounds like over time. It follows the ticks, and never changes them.
//!
//! Times are seconds of the game's own clock, so all of it stops in a pause.

mod camp;
mod coins;
pub mod feedback;
pub mod hand;
mod noises;
mod wardens;

pub use noises::Noise;

use crate::draw::{Camera, Look, Picture, Quality};
use coins::Coins;
use feedback::Feedback;
use glam::Vec2;
use hand::Hand;
use noises::Listener;
use throng_compute::units::SECOND;
use throng_core::view::ArenaView;
use throng_core::{Night, Phase, Step};
use wardens::Figure;

/// A moment that is long past.
pub const NEVER: f32 = -1000.0;
const DAWN_TAKES: f32 = 6.0;

/// From 0 at `start` to 1 a span later.
pub fn progress(now: f32, start: f32, span: f32) -> f32 {
    ((now - start) / span).clamp(0.0, 1.0)
}

/// From 1 at `start` to 0 a span later, and 0 before it.
pub fn fading(now: f32, start: f32, span: f32) -> f32 {
    if now < start { 0.0 } else { 1.0 - progress(now, start, span) }
}

pub fn eased(progress: f32) -> f32 {
    1.0 - (1.0 - progress).powi(3)
}

pub struct Show {
    /// Whose shoulder it is seen over.
    pub seat: usize,
    /// The time of the last tick.
    pub now: f32,
    pub arena: ArenaView,
    pub feedback: Feedback,
    pub hand: Hand,
    /// For whoever plays them to take.
    pub noises: Vec<Noise>,
    figures: Vec<Figure>,
    coins: Coins,
    listener: Listener,
    dawn: f32,
}

fn time_of(night: &Night) -> f32 {
    night.tick() as f32 / SECOND as f32
}

impl Show {
    pub fn new(night: &Night, seat: usize) -> Self {
        let now = time_of(night);
        Self {
            seat,
            now,
            arena: night.arena(),
            feedback: Feedback::new(night, seat),
            hand: Hand::new(night, seat, now),
            noises: Vec::new(),
            figures: night.wardens().iter().map(Figure::new).collect(),
            coins: Coins::new(night),
            listener: Listener::default(),
            dawn: 0.0,
        }
    }

    pub fn observe(&mut self, night: &Night, step: &Step) {
        let (now, wardens) = (time_of(night), night.wardens());
        self.now = now;
        self.figures.extend(wardens[self.figures.len()..].iter().map(Figure::new));
        for (figure, warden) in self.figures.iter_mut().zip(&wardens) {
            figure.follow(warden, step, now);
        }
        self.coins.observe(&wardens, step, self.seat, now, &mut self.noises);
        self.feedback.observe(night, step, now);
        self.hand.observe(night, step, now, &mut self.noises);
        self.listener.observe(night, step, self.seat, &mut self.noises);
        let toward_day = if night.phase() == Phase::Dawn { 1.0 } else { -1.0 };
        self.dawn = (self.dawn + toward_day / (DAWN_TAKES * SECOND as f32)).clamp(0.0, 1.0);
    }

    pub fn time(&self, blend: f32) -> f32 {
        self.now + blend / SECOND as f32
    }

    pub fn place_of(&self, seat: usize, blend: f32) -> Vec2 {
        self.figures.get(seat).map_or(Vec2::ZERO, |figure| figure.place(blend))
    }

    /// Where her last shot or step went.
    pub fn look(&self) -> Look {
        self.figures.get(self.seat).map_or(Look::default(), |figure| figure.look)
    }

    /// A player's warden turns with the mouse, and not with the ticks.
    pub fn turn_to(&mut self, look: Look) {
        if let Some(figure) = self.figures.get_mut(self.seat) {
            figure.turn_to(look);
        }
    }

    /// Her coins, less those still in the air.
    pub fn purse(&self, night: &Night) -> u64 {
        night.warden(self.seat).map_or(0, |warden| warden.coins.saturating_sub(self.coins.flying_to(self.seat)))
    }

    /// When a coin last reached her.
    pub fn last_coin(&self) -> f32 {
        self.coins.last_landed
    }

    pub fn picture(&self, night: &Night, camera: Camera, quality: Quality, blend: f32) -> Picture {
        let now = self.time(blend);
        let own = night.warden(self.seat);
        let mut picture = Picture {
            blend,
            dawn: self.dawn,
            own_seat: self.seat as u32,
            hurt: self.feedback.hurt(now) * quality.flashes,
            faded: own.as_ref().map_or(0.0, |warden| if warden.health > 0.0 { 0.0 } else { 0.6 }),
            ..Picture::new(camera, quality)
        };
        camp::draw(&mut picture, night, &self.arena, own.as_ref(), now);
        for (figure, warden) in self.figures.iter().zip(night.wardens()) {
            figure.draw(&mut picture, night.rules(), &warden, now);
        }
        self.coins.draw(&mut picture.items, |seat| self.place_of(seat, blend), now);
        picture
    }
}
