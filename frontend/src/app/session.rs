//! One game in real time: the player's commands and the bots', at sixty ticks a second.

use super::{Painter, Scene};
use crate::draw::{Camera, Look, in_metres};
use crate::input::{Action, Controls, assisted};
use crate::options::Options;
use crate::profiler;
use crate::ui::hud::hints::Hints;
use glam::{Vec2, Vec3};
use std::time::Instant;
use throng_compute::Aim;
use throng_compute::units::{METRE, SECOND, UNIT};
use throng_core::view::Counter;
use throng_core::{Bot, Command, Error, Game, Notice, Play, Trigger};

/// The player's.
pub const SEAT: usize = 0;
/// A machine that falls further behind than this many ticks plays slower instead.
const MOST_BEHIND: f32 = 8.0;
/// A report that is late is waited for only from this many ticks behind.
const WAITS_FROM: f32 = 2.0;
const RADIANS_A_COUNT: f32 = 0.0022;
const RADIANS_A_SECOND: Vec2 = Vec2::new(3.4, 1.9);
const PITCHES: (f32, f32) = (-0.9, 0.6);

pub struct Session {
    pub game: Game,
    pub scene: Scene,
    pub look: Look,
    pub hints: Hints,
    bots: Vec<Bot>,
    /// For the next tick.
    commands: Vec<Command>,
    /// Those of a tick that had to wait for its report.
    unplayed: Option<Vec<Play>>,
    walk: Command,
    /// In ticks.
    behind: f32,
}

fn scaled(vector: Vec3, unit: i32) -> throng_compute::Vec3 {
    let whole = (vector * unit as f32).round().as_ivec3();
    throng_compute::Vec2::new(whole.x, whole.y).at_height(whole.z)
}

pub fn aim_of(camera: &Camera) -> Aim {
    Aim::Camera { origin: scaled(camera.eye, METRE), toward: scaled(camera.look.forward(), UNIT) }
}

impl Session {
    /// Bots take every seat from `first_bot` on.
    pub fn new(painter: &mut Painter, game: Game, first_bot: u8) -> Result<Self, Error> {
        let scene = Scene::new(painter, &game, SEAT)?;
        let to_fire = -scene.show.place_of(SEAT, 1.0);
        Ok(Self {
            look: Look {
                yaw: if to_fire == Vec2::ZERO { 0.0 } else { Look::toward(to_fire.extend(0.0)).yaw },
                ..Look::LEVEL
            },
            hints: Hints::default(),
            bots: (first_bot..game.night().wardens().len() as u8)
                .map(|seat| Bot::new(seat).with_endless(true))
                .collect(),
            commands: Vec::new(),
            unplayed: None,
            walk: Command::Walk { east: 0, north: 0 },
            behind: 0.0,
            game,
            scene,
        })
    }

    pub fn blend(&self) -> f32 {
        self.behind.min(1.0)
    }

    /// What she aims by, which no shake moves.
    pub fn camera(&self, options: &Options) -> Camera {
        self.scene.over_shoulder(self.look, options.field_of_view, self.blend())
    }

    pub fn command(&mut self, command: Command) {
        self.commands.push(command);
    }

    pub fn turn(&mut self, controls: &mut Controls, options: &Options, seconds: f32) {
        let upward = Vec2::new(1.0, if options.invert_look { -1.0 } else { 1.0 });
        let mouse =
            std::mem::take(&mut controls.mouse) * Vec2::new(1.0, -1.0) * RADIANS_A_COUNT * options.mouse_sensitivity;
        let mut rate = controls.turn() * upward * RADIANS_A_SECOND * options.stick_sensitivity;
        let night = self.game.night();
        if let Some(warden) = night.warden(SEAT).filter(|_| options.aim_assist && !controls.is_mouse) {
            let chest = |body: &throng_compute::Sensed| {
                in_metres(body.at).extend(0.6 * night.kinds()[usize::from(body.kind)].height as f32 / METRE as f32)
            };
            rate = assisted(
                rate,
                &self.camera(options),
                warden.senses.nearest.iter().map(chest),
                controls.is_active(Action::Fire),
            );
        }
        let turn = mouse * upward + rate * seconds.min(0.1);
        self.look = Look {
            yaw: (self.look.yaw + turn.x) % std::f32::consts::TAU,
            pitch: (self.look.pitch + turn.y).clamp(PITCHES.0, PITCHES.1),
        };
    }

    /// Adds the commands of what is held down.
    fn obey(&mut self, controls: &mut Controls, options: &Options) {
        let Some(warden) = self.game.night().warden(SEAT) else { return };
        let wished = controls.walk();
        let way = (self.look.right() * wished.x + self.look.ahead() * wished.y) * METRE as f32;
        let walk = Command::Walk { east: way.x.round() as i16, north: way.y.round() as i16 };
        self.commands.extend((std::mem::replace(&mut self.walk, walk) != walk).then_some(walk));
        let aim = aim_of(&self.camera(options));
        for (action, trigger, is_held) in
            [(Action::Fire, Trigger::Gun, true), (Action::Lance, Trigger::Lance, warden.has_lance)]
        {
            self.commands.extend((is_held && controls.is_active(action)).then_some(Command::Fire { trigger, aim }));
        }
        let can_feed = warden.counter == Some(Counter::Fire)
            && warden.health > 0.0
            && warden.coins >= self.game.night().fire().price.into();
        self.commands.extend((can_feed && controls.is_active(Action::Use)).then_some(Command::Feed { held: true }));
        controls.forget_taps();
    }

    /// Gives `None` if its report is late and it may not wait.
    pub fn tick(&mut self, painter: &mut Painter, may_wait: bool) -> Result<Option<Vec<Notice>>, Error> {
        let _zone = profiler::zone!("tick");
        let plays = self.unplayed.take().unwrap_or_else(|| {
            let _zone = profiler::zone!("bots");
            let own = self.commands.drain(..).map(|command| Play { seat: SEAT as u8, command });
            own.chain(self.bots.iter_mut().flat_map(|bot| bot.play(self.game.night()))).collect()
        });
        let Some(step) = (if may_wait { Some(self.game.step_waiting(&plays)?) } else { self.game.step(&plays)? })
        else {
            self.unplayed = Some(plays);
            return Ok(None);
        };
        step.report.iter().for_each(|report| profiler::plot_work(&report.into()));
        let _zone = profiler::zone!("show");
        self.scene.observe(painter, &self.game, &step)?;
        Ok(Some(step.notices))
    }

    /// Ends the run at once, so that it pays.
    pub fn give_up(&mut self, painter: &mut Painter) -> Result<Vec<Notice>, Error> {
        self.unplayed.get_or_insert_default().push(Play { seat: SEAT as u8, command: Command::GiveUp });
        Ok(self.tick(painter, true)?.unwrap_or_default())
    }

    /// Plays the ticks that these seconds bring due, and tells `timed` how many milliseconds each took.
    pub fn advance(
        &mut self,
        painter: &mut Painter,
        seconds: f32,
        mut player: Option<(&mut Controls, &Options)>,
        mut timed: impl FnMut(f32),
    ) -> Result<Vec<Notice>, Error> {
        self.behind = (self.behind + seconds * SECOND as f32).min(MOST_BEHIND);
        let mut notices = Vec::new();
        while self.behind >= 1.0 {
            let start = Instant::now();
            if let (Some((controls, options)), None) = (&mut player, &self.unplayed) {
                self.obey(controls, options);
            }
            let Some(more) = self.tick(painter, self.behind >= WAITS_FROM)? else { break };
            notices.extend(more);
            self.behind -= 1.0;
            timed(start.elapsed().as_secs_f32() * 1000.0);
        }
        if player.is_some() {
            self.scene.show.turn_to(self.look);
        }
        Ok(notices)
    }
}
