//! One game in real time, with a player's hands and eyes on it.

use super::pointing::{Pointing, first_cursor, monsters_near};
use super::{Pace, Painter, Scene};
use crate::draw::{Camera, Look, in_metres};
use crate::input::{Action, Controls, assisted};
use crate::options::Options;
use crate::profiler;
use crate::show::cursor::Cursor;
use crate::ui::hud::hints::Hints;
use glam::{IVec2, Vec2, Vec3};
use std::time::Duration;
use throng_compute::Aim;
use throng_compute::units::{METRE, UNIT};
use throng_core::internal::coop::{Company, Foreseen};
use throng_core::internal::view::{Counter, place};
use throng_core::internal::{Campaign, Live, Player};
use throng_core::{Battle, Command, Error, Game, Notice, Step, Trigger};

const RADIANS_A_COUNT: f32 = 0.0022;
const RADIANS_A_SECOND: Vec2 = Vec2::new(3.4, 1.9);
const PITCHES: (f32, f32) = (-0.9, 0.6);
/// A walk that has veered by less than this is said only every few ticks, which keeps replays and packets small.
const SLIGHT_VEER: i32 = 200;
const VEERS_EVERY: u32 = 5;
const FURTHEST_PING: f32 = 40.0;

pub struct Session {
    pub game: Game,
    pub scene: Scene,
    pub look: Look,
    pub hints: Hints,
    /// How many ticks are played in the time of one.
    pub speed: u32,
    live: Live,
    pub intent: Intent,
}

#[derive(Default)]
pub struct Intent {
    pub pointing: Pointing,
    /// The campaign as the last dawn left it, for whoever keeps it to take.
    pub dawn: Option<Campaign>,
    /// For the next tick.
    commands: Vec<Command>,
    walk: IVec2,
    /// Ticks since it was last said.
    walk_age: u32,
    /// What is held down for a charged spell.
    pub charging: Option<Action>,
}

/// The player, for the length of one call.
struct Hands<'a> {
    painter: &'a mut Painter,
    scene: &'a mut Scene,
    look: Look,
    intent: &'a mut Intent,
    controls: Option<(&'a mut Controls, &'a Options)>,
    pace: &'a mut Pace,
    notices: Vec<Notice>,
}

fn scaled(vector: Vec3, unit: i32) -> throng_compute::Vec3 {
    let whole = (vector * unit as f32).round().as_ivec3();
    throng_compute::Vec2::new(whole.x, whole.y).at_height(whole.z)
}

pub fn aim_of(camera: &Camera) -> Aim {
    Aim::Camera { origin: scaled(camera.eye, METRE), toward: scaled(camera.look.forward(), UNIT) }
}

/// How far the mouse and the stick turn a view in these seconds. `assist` may slow or bend the stick's rate.
pub fn turned(
    look: Look,
    controls: &mut Controls,
    options: &Options,
    seconds: f32,
    assist: impl Fn(Vec2) -> Vec2,
) -> Look {
    let upward = Vec2::new(1.0, if options.invert_look { -1.0 } else { 1.0 });
    let mouse =
        std::mem::take(&mut controls.mouse) * Vec2::new(1.0, -1.0) * RADIANS_A_COUNT * options.mouse_sensitivity;
    let turn = mouse * upward
        + assist(controls.turn() * upward * RADIANS_A_SECOND * options.stick_sensitivity) * seconds.min(0.1);
    Look { yaw: (look.yaw + turn.x) % std::f32::consts::TAU, pitch: (look.pitch + turn.y).clamp(PITCHES.0, PITCHES.1) }
}

impl Intent {
    fn walk(&mut self, way: IVec2) {
        self.walk_age += 1;
        let is_marked = way == IVec2::ZERO || (way - self.walk).length_squared() > SLIGHT_VEER.pow(2);
        if way != self.walk && (is_marked || self.walk_age >= VEERS_EVERY) {
            (self.walk, self.walk_age) = (way, 0);
            self.commands.push(Command::Walk { east: way.x as i16, north: way.y as i16 });
        }
    }
}

impl Player for Hands<'_> {
    fn commands(&mut self, battle: &Battle) -> Vec<Command> {
        if let (Some((controls, options)), Some(warden)) = (&mut self.controls, battle.warden(self.scene.show.seat)) {
            let wished = controls.walk();
            self.intent.walk(
                ((self.look.right() * wished.x + self.look.ahead() * wished.y) * METRE as f32).round().as_ivec2(),
            );
            let (Intent { commands, pointing, charging, .. }, cursor) =
                (&mut *self.intent, &mut self.scene.show.cursor);
            commands.extend(charging.take_if(|held| !controls.is_active(*held)).map(|_| Command::Release));
            if let Some((cursor, siege)) = cursor.as_mut().zip(battle.siege()) {
                commands.extend(pointing.in_siege(cursor, (battle, siege), &warden, controls));
            }
            let (cursor, shoulder) = (*cursor, self.scene.over_shoulder(self.look, options.field_of_view, 1.0));
            let (aim, is_armed) =
                cursor.map_or((aim_of(&shoulder), true), |cursor| (Pointing::aim(&cursor), cursor.design.is_none()));
            for (action, trigger, is_held) in
                [(Action::Fire, Trigger::Gun, true), (Action::Lance, Trigger::Lance, warden.has_lance)]
            {
                commands
                    .extend((is_armed && is_held && controls.is_active(action)).then_some(Command::fire(trigger, aim)));
            }
            let can_feed = warden.counter == Some(Counter::Fire)
                && warden.health > 0.0
                && battle.fire().is_some_and(|fire| warden.coins >= fire.price.into());
            commands.extend((can_feed && controls.is_active(Action::Use)).then_some(Command::Feed { held: true }));
            controls.forget_taps();
        }
        std::mem::take(&mut self.intent.commands)
    }

    fn observe(&mut self, game: &Game, step: &Step, took: Duration) -> Result<(), Error> {
        let _zone = profiler::zone!("show");
        step.report.iter().for_each(|report| profiler::plot_work(&report.into()));
        self.pace.note_tick(took.as_secs_f32() * 1000.0);
        self.notices.extend(&step.notices);
        if step.notices.iter().any(|notice| matches!(notice, Notice::DayBroke(_))) {
            self.intent.dawn = Campaign::of(game.battle());
        }
        self.scene.observe(self.painter, game, step)
    }

    fn foresee(&mut self, battle: &Battle, own: Foreseen) {
        self.scene.show.foresee(battle, own);
    }

    fn takes_time_to_choose(&self) -> bool {
        self.controls.is_some()
    }
}

impl Session {
    pub fn new(painter: &mut Painter, game: Game, seat: u8, bots: std::ops::Range<u8>) -> Result<Self, Error> {
        let mut scene = Scene::new(painter, &game, seat.into())?;
        scene.show.cursor = scene.overhead(1.0).map(|_| first_cursor(game.battle()));
        let to_fire = -scene.show.place_of(seat.into(), 1.0);
        let yaw = if to_fire == Vec2::ZERO || scene.show.cursor.is_some() {
            0.0
        } else {
            Look::toward(to_fire.extend(0.0)).yaw
        };
        // One who continues a run may have been walking when it stopped.
        let halt = game.battle().rules().has_wardens().then_some(Command::Walk { east: 0, north: 0 });
        let intent = Intent { commands: halt.into_iter().collect(), ..Intent::default() };
        Ok(Self {
            look: Look { yaw, ..Look::LEVEL },
            hints: Hints::default(),
            speed: 1,
            live: Live::new(seat, bots),
            intent,
            game,
            scene,
        })
    }

    pub fn seat(&self) -> usize {
        self.live.seat().into()
    }

    pub fn blend(&self) -> f32 {
        self.live.blend()
    }

    /// What she aims by, which no shake moves.
    pub fn camera(&self, options: &Options) -> Camera {
        let shoulder = || self.scene.over_shoulder(self.look, options.field_of_view, self.blend());
        self.scene.overhead(self.blend()).unwrap_or_else(shoulder)
    }

    pub fn command(&mut self, command: Command) {
        self.intent.commands.push(command);
    }

    /// Of the ground under the crosshair.
    pub fn ping(&self, options: &Options) -> Command {
        if let Some(cursor) = self.scene.show.cursor {
            return Command::Ping { at: place(cursor.at.into()) };
        }
        let (eye, forward) = (self.camera(options).eye, self.look.forward());
        let distance = (eye.z / (-forward.z).max(1e-3)).min(FURTHEST_PING);
        Command::Ping { at: scaled(eye + forward * distance, METRE).ground() }
    }

    pub fn turn(&mut self, controls: &mut Controls, options: &Options, seconds: f32) {
        let (battle, camera, is_firing) = (self.game.battle(), self.camera(options), controls.is_active(Action::Fire));
        let helped = battle.warden(self.seat()).filter(|_| options.aim_assist && !controls.is_mouse);
        let is_caster = battle.warden(self.seat()).is_some_and(|warden| warden.is_caster);
        let (from, view) = (self.scene.show.place_of(self.seat(), self.blend()), (camera, self.scene.aspect));
        if let Some(cursor) = &mut self.scene.show.cursor {
            let (pointing, assisted) =
                (&mut self.intent.pointing, helped.as_ref().map(monsters_near).unwrap_or_default());
            return match battle.stair() {
                Some(stair) => pointing.in_tower(cursor, stair, controls, view, seconds),
                None if is_caster && cursor.design.is_none() => {
                    pointing.of_caster(cursor, from, (controls, &assisted), view)
                }
                None => pointing.in_field(cursor, from, (controls, &assisted), view, seconds),
            };
        }
        let chest = |body: &throng_compute::Sensed| {
            in_metres(body.at).extend(0.6 * battle.kinds()[usize::from(body.kind)].height as f32 / METRE as f32)
        };
        self.look = turned(self.look, controls, options, seconds, |rate| {
            helped
                .as_ref()
                .map_or(rate, |warden| assisted(rate, &camera, warden.senses.nearest.iter().map(chest), is_firing))
        });
    }

    /// Ends the run at once, so that it pays.
    pub fn give_up(
        &mut self,
        painter: &mut Painter,
        company: &mut Company,
        pace: &mut Pace,
    ) -> Result<Vec<Notice>, Error> {
        let Self { game, scene, look, live, intent, .. } = self;
        let mut hands = Hands { painter, scene, look: *look, intent, controls: None, pace, notices: Vec::new() };
        live.give_up(game, company, &mut hands).map(|()| hands.notices)
    }

    /// Plays the ticks that these seconds bring due.
    pub fn advance(
        &mut self,
        (painter, pace): (&mut Painter, &mut Pace),
        company: &mut Company,
        seconds: f32,
        controls: Option<(&mut Controls, &Options)>,
    ) -> Result<Vec<Notice>, Error> {
        let _zone = profiler::zone!("ticks");
        let (is_played, Self { game, scene, look, live, intent, speed, .. }) = (controls.is_some(), self);
        let mut hands = Hands { painter, scene, look: *look, intent, controls, pace, notices: Vec::new() };
        live.advance(game, company, seconds * *speed as f32, &mut hands)?;
        if is_played {
            let show = &mut hands.scene.show;
            let toward = |cursor: Cursor| Look::toward((cursor.at - show.place_of(show.seat, 1.0)).extend(0.0));
            show.turn_to(show.cursor.map_or(*look, toward));
        }
        Ok(hands.notices)
    }
}
