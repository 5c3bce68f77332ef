//! A replay on the screen: watched, or run forward so that it can be continued.

use super::session::turned;
use super::{GameView, Painter};
use crate::input::Controls;
use crate::modes;
use crate::options::Options;
use crate::render::{Angles, Camera};
use crate::ui::screens::replay_viewer::Timeline;
use std::path::PathBuf;
use std::time::{Duration, Instant};
use throng_compute::Gpu;
use throng_compute::units::{SECOND, Ticks};
use throng_core::net::Member;
use throng_core::replay::{Divergence, Playback, Replay};
use throng_core::{Error, Game};

/// Between frames.
const WORKS_FOR: Duration = Duration::from_millis(60);
const FOLLOWS_FROM: f32 = 8.0;
const FOLLOWING_PITCH: f32 = -0.32;

pub struct ReplayViewer {
    pub timeline: Timeline,
    pub camera: Camera,
    playback: Playback,
    game: Game,
    /// `None` while it seeks.
    view: Option<GameView>,
    /// In ticks.
    behind: f32,
    /// Of a run that is to be continued.
    path: Option<PathBuf>,
    has_told: bool,
}

impl ReplayViewer {
    /// With the `path` of its file, it runs to its end so that it can be continued.
    pub fn new(gpu: &Gpu, replay: Replay, path: Option<PathBuf>) -> Result<Self, Error> {
        let (playback, game) = Playback::start(gpu, replay)?;
        let playback = if path.is_some() { playback } else { playback.with_bookmarks() };
        let (replay, has_heroes) = (playback.replay(), modes::of(game.battle().rules().kind()).features().has_heroes);
        let mut members: Vec<Member> = replay.seats.iter().cloned().map(Member::from).collect();
        members.resize(members.len().max(game.battle().wardens().len()).max((!has_heroes).into()), Member::default());
        let timeline = Timeline {
            is_paused: false,
            speed: Timeline::USUAL_SPEED,
            followed: Some(replay.own_seat.into()).filter(|_| !members.is_empty()),
            sought: Some(if path.is_some() { replay.ticks } else { 0 }),
            tick: 0,
            ticks: replay.ticks,
            is_continuing: path.is_some(),
            members,
        };
        let camera = Camera::facing(glam::Vec3::ZERO, Angles { yaw: 0.0, pitch: FOLLOWING_PITCH }, 3.0 * FOLLOWS_FROM);
        Ok(Self { timeline, camera, playback, game, view: None, behind: 0.0, path, has_told: false })
    }

    pub fn has_caught_up(&self) -> bool {
        self.timeline.is_continuing && self.timeline.sought.is_none()
    }

    pub fn into_run(self) -> Option<(Replay, Game, PathBuf)> {
        Some((self.playback.into_replay(), self.game, self.path?))
    }

    /// That the run differs from its replay, once.
    pub fn news(&mut self) -> Option<Divergence> {
        let is_settled = |found: &&Divergence| found.hashed_at.is_some() || self.timeline.tick == self.timeline.ticks;
        self.playback.divergence().filter(is_settled).filter(|_| !std::mem::replace(&mut self.has_told, true)).cloned()
    }

    /// The timeline, and the game and its view unless it is seeking.
    pub fn parts(&mut self) -> (&mut Timeline, Option<(&Game, &GameView)>) {
        (&mut self.timeline, self.view.as_ref().map(|view| (&self.game, view)))
    }

    pub fn shown_mut(&mut self) -> Option<(&Game, &mut GameView)> {
        Some((&self.game, self.view.as_mut()?))
    }

    pub fn blend(&self) -> f32 {
        self.behind.min(1.0)
    }

    fn seek(&mut self, painter: &mut Painter, tick: Ticks) -> Result<(), Error> {
        self.view = None;
        if let Some(nearer) = self.playback.seek(&painter.gpu, &self.game, tick)? {
            self.game = nearer;
        }
        let began = Instant::now();
        while self.game.battle().tick() < tick && began.elapsed() < WORKS_FOR {
            self.playback.step(&mut self.game)?;
        }
        if self.game.battle().tick() == tick {
            (self.timeline.sought, self.view) = (None, Some(GameView::new(painter, &self.game, 0)?));
        }
        Ok(())
    }

    fn play(&mut self, painter: &mut Painter, seconds: f32) -> Result<(), Error> {
        let Some(view) = self.view.as_mut().filter(|_| !self.timeline.is_paused) else { return Ok(()) };
        let (began, speed) = (Instant::now(), Timeline::SPEEDS[self.timeline.speed]);
        self.behind += seconds * speed * SECOND as f32;
        while self.behind >= 1.0 && began.elapsed() < WORKS_FOR {
            let Some(step) = self.playback.step(&mut self.game)? else { break };
            view.observe(painter, &self.game, &step)?;
            self.behind -= 1.0;
        }
        view.scene.sounds.retain(|_| speed <= 2.0);
        (self.behind, self.timeline.is_paused) =
            (self.behind.min(1.0), self.game.battle().tick() == self.timeline.ticks);
        Ok(())
    }

    fn move_camera(&mut self, (controls, options): (&mut Controls, &Options), seconds: f32) {
        let (blend, battle) = (self.blend(), self.game.battle());
        let Some(view) = &mut self.view else { return };
        let mut angles = turned(self.camera.angles, controls, options, seconds, |rate| rate);
        let wanted = controls.walk();
        controls.forget_taps();
        // Walking off is the quick way to the free camera.
        self.timeline.followed.take_if(|_| wanted != glam::Vec2::ZERO);
        let Some(seat) = self.timeline.followed else {
            self.camera = self.camera.flown(angles, wanted, seconds);
            return;
        };
        // One who joins later is not there to be followed yet.
        let seat = seat.min(battle.wardens().len().saturating_sub(1));
        if view.scene.seat != seat {
            view.follow(battle, seat);
        }
        if let Some(overhead) = view.overhead(blend) {
            return self.camera = overhead;
        }
        if !self.timeline.is_paused && angles.yaw == self.camera.angles.yaw {
            angles.yaw += angles.turn_to(view.scene.angles()) * (1.0 - (-1.2 * seconds).exp());
        }
        angles.pitch = angles.pitch.min(0.05);
        self.camera = Camera::facing(view.scene.place_of(seat, blend).extend(1.7), angles, FOLLOWS_FROM);
    }

    pub fn advance(
        &mut self,
        painter: &mut Painter,
        input: (&mut Controls, &Options),
        seconds: f32,
    ) -> Result<(), Error> {
        match self.timeline.sought {
            Some(tick) => self.seek(painter, tick.min(self.timeline.ticks))?,
            None => self.play(painter, seconds)?,
        }
        self.timeline.tick = self.game.battle().tick();
        self.move_camera(input, seconds);
        Ok(())
    }
}
