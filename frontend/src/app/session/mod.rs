//! One game in real time, as one player sees and controls it.

mod casting;
mod input;
mod presses;

use super::{GameView, Painter};
use crate::input::{Action, Aiming, Controls, Cursor, Layout, assisted};
use crate::options::Options;
use crate::platform::profiler;
use crate::render::{Angles, Camera, in_metres};
use crate::ui::hud::frame_stats::FrameStats;
use crate::ui::hud::hints::Hints;
use glam::Vec2;
use input::{PendingInput, PlayerInput};
use throng_compute::units::METRE;
use throng_core::net::{Live, NetSession};
use throng_core::view::place;
use throng_core::{Command, Error, Game, Notice, Scenario};

const RADIANS_A_COUNT: f32 = 0.0022;
const RADIANS_A_SECOND: Vec2 = Vec2::new(3.4, 1.9);
const PITCHES: (f32, f32) = (-0.9, 0.6);
const FURTHEST_PING: f32 = 40.0;

pub struct Session {
    pub game: Game,
    pub view: GameView,
    pub angles: Angles,
    pub hints: Hints,
    /// How many ticks are played in the time of one.
    pub speed: u32,
    live: Live,
    pub pending: PendingInput,
    pub is_cursor_free: bool,
    /// With a free cursor, since the last frame. Only a frame knows whether it was on a card.
    has_clicked: bool,
}

/// How far the mouse and the stick turn a view in these seconds. `assist` may slow or bend the stick's rate.
pub fn turned(
    angles: Angles,
    controls: &mut Controls,
    options: &Options,
    seconds: f32,
    assist: impl Fn(Vec2) -> Vec2,
) -> Angles {
    let upward = Vec2::new(1.0, if options.invert_look { -1.0 } else { 1.0 });
    let mouse =
        std::mem::take(&mut controls.mouse) * Vec2::new(1.0, -1.0) * RADIANS_A_COUNT * options.mouse_sensitivity;
    let turn = mouse * upward
        + assist(controls.turn() * upward * RADIANS_A_SECOND * options.stick_sensitivity) * seconds.min(0.1);
    Angles {
        yaw: (angles.yaw + turn.x) % std::f32::consts::TAU,
        pitch: (angles.pitch + turn.y).clamp(PITCHES.0, PITCHES.1),
    }
}

impl Session {
    pub fn new(painter: &mut Painter, game: Game, seat: u8, bots: std::ops::Range<u8>) -> Result<Self, Error> {
        let mut view = GameView::new(painter, &game, seat.into())?;
        let chosen = view.mode.first_cursor(game.battle());
        view.scene.cursor = view.overhead(1.0).map(|_| Cursor { at: chosen, chosen, design: None });
        let to_fire = -view.scene.place_of(seat.into(), 1.0);
        let yaw = if to_fire == Vec2::ZERO || view.scene.cursor.is_some() {
            0.0
        } else {
            Angles::toward(to_fire.extend(0.0)).yaw
        };
        let mut pending = PendingInput::default();
        // One who continues a run may have been walking when it stopped.
        pending.commands.extend(view.mode.features().has_heroes.then_some(Command::Walk { east: 0, north: 0 }));
        Ok(Self {
            angles: Angles { yaw, ..Angles::LEVEL },
            hints: Hints::default(),
            speed: 1,
            is_cursor_free: false,
            has_clicked: false,
            live: Live::new(seat, bots),
            pending,
            game,
            view,
        })
    }

    /// The fight of bots behind the menu.
    pub fn backdrop(painter: &mut Painter) -> Result<Self, Error> {
        let scenario = Scenario::parse("the menu's fight", include_str!("backdrop.toml"), None)?;
        let game = scenario.start(&painter.gpu)?.into_game();
        let wardens = game.battle().wardens().len() as u8;
        Self::new(painter, game, 0, 0..wardens)
    }

    pub fn look(&mut self, angles: Angles) {
        self.angles = Angles { pitch: angles.pitch.clamp(PITCHES.0, PITCHES.1), ..angles };
        self.view.scene.turn_to(self.angles);
    }

    pub fn layout(&self) -> Layout {
        Layout::of(self.game.battle(), self.seat())
    }

    pub fn seat(&self) -> usize {
        self.live.seat().into()
    }

    pub fn blend(&self) -> f32 {
        self.live.blend()
    }

    /// What the player aims by, which no shake moves.
    pub fn camera(&self, options: &Options) -> Camera {
        let shoulder = || self.view.over_shoulder(self.angles, options.field_of_view, self.blend());
        self.view.overhead(self.blend()).unwrap_or_else(shoulder)
    }

    pub fn command(&mut self, command: Command) {
        self.pending.commands.push(command);
    }

    /// Of the ground under the crosshair.
    fn ping(&self, options: &Options) -> Command {
        if let Some(cursor) = self.view.scene.cursor {
            return Command::Ping { at: place(cursor.at.into()) };
        }
        let Camera { eye, angles, .. } = self.camera(options);
        let forward = angles.forward();
        let distance = (eye.z / (-forward.z).max(1e-3)).min(FURTHEST_PING);
        Command::Ping { at: place((eye + forward * distance).truncate().into()) }
    }

    pub fn turn(&mut self, controls: &mut Controls, options: &Options, seconds: f32) {
        let (battle, camera, is_firing) = (self.game.battle(), self.camera(options), controls.is_active(Action::Fire));
        let helped = battle.warden(self.seat()).filter(|_| options.aim_assist && !controls.is_mouse);
        let is_caster = battle.warden(self.seat()).is_some_and(|warden| warden.is_caster);
        let (from, aspect) = (self.view.scene.place_of(self.seat(), self.blend()), self.view.aspect);
        if let Some(cursor) = &mut self.view.scene.cursor {
            let assisted = helped.iter().flat_map(|hero| &hero.senses.nearest).map(|body| in_metres(body.at)).collect();
            let aiming = Aiming { battle, camera, aspect, from, is_caster, assisted, seconds };
            return self.view.mode.move_cursor(cursor, &mut self.pending.pointing, controls, &aiming);
        }
        let chest = |body: &throng_compute::Sensed| {
            in_metres(body.at).extend(0.6 * battle.kinds()[usize::from(body.kind)].height as f32 / METRE as f32)
        };
        self.angles = turned(self.angles, controls, options, seconds, |rate| {
            helped
                .as_ref()
                .map_or(rate, |warden| assisted(rate, &camera, warden.senses.nearest.iter().map(chest), is_firing))
        });
    }

    /// Ends the run at once, so that it pays.
    pub fn give_up(
        &mut self,
        painter: &mut Painter,
        net: &mut NetSession,
        stats: &mut FrameStats,
    ) -> Result<Vec<Notice>, Error> {
        let Self { game, view, angles, live, pending, .. } = self;
        let mut input =
            PlayerInput { painter, view, angles: *angles, pending, controls: None, stats, notices: Vec::new() };
        live.give_up(game, net, &mut input).map(|()| input.notices)
    }

    /// Plays the ticks that these seconds bring due.
    pub fn advance(
        &mut self,
        (painter, stats): (&mut Painter, &mut FrameStats),
        net: &mut NetSession,
        seconds: f32,
        controls: Option<(&mut Controls, &Options)>,
    ) -> Result<Vec<Notice>, Error> {
        let _zone = profiler::zone!("ticks");
        let (is_played, Self { game, view, angles, live, pending, speed, .. }) = (controls.is_some(), self);
        let mut input = PlayerInput { painter, view, angles: *angles, pending, controls, stats, notices: Vec::new() };
        live.advance(game, net, seconds * *speed as f32, &mut input)?;
        if is_played {
            let scene = &mut input.view.scene;
            let toward = |cursor: Cursor| Angles::toward((cursor.at - scene.place_of(scene.seat, 1.0)).extend(0.0));
            scene.turn_to(scene.cursor.map_or(*angles, toward));
        }
        Ok(input.notices)
    }
}
