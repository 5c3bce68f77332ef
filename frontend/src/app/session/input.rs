//! What the player holds down becomes commands, and each tick is shown to the player.

use super::casting::Recasts;
use crate::app::{GameView, Painter};
use crate::input::{Action, Controls, Pointing};
use crate::options::Options;
use crate::platform::profiler;
use crate::render::{Angles, Camera};
use crate::saves::Campaign;
use crate::ui::hud::frame_stats::FrameStats;
use crate::ui::hud::hints::Deeds;
use glam::{IVec2, Vec3};
use std::time::Duration;
use throng_compute::Aim;
use throng_compute::units::{METRE, UNIT};
use throng_core::net::{Player, Prediction};
use throng_core::{Battle, Command, Error, Game, Notice, Step, Trigger};

/// A walk that has veered by less than this is said only every few ticks, which keeps replays and packets small.
const SLIGHT_VEER: i32 = 200;
const VEERS_EVERY: u32 = 5;

#[derive(Default)]
pub struct PendingInput {
    pub pointing: Pointing,
    /// The campaign as the last dawn left it, for whoever keeps it to take.
    pub dawn: Option<Campaign>,
    /// For the next tick.
    pub commands: Vec<Command>,
    walk: IVec2,
    /// Ticks since it was last said.
    walk_age: u32,
    /// What is held down for a charged spell.
    pub charging: Option<Action>,
    recasts: Recasts,
    pub deeds: Deeds,
}

/// The player, for the length of one call.
pub struct PlayerInput<'a> {
    pub painter: &'a mut Painter,
    pub view: &'a mut GameView,
    pub angles: Angles,
    pub pending: &'a mut PendingInput,
    pub controls: Option<(&'a mut Controls, &'a Options)>,
    pub stats: &'a mut FrameStats,
    pub notices: Vec<Notice>,
}

fn scaled(vector: Vec3, unit: i32) -> throng_compute::Vec3 {
    let whole = (vector * unit as f32).round().as_ivec3();
    throng_compute::Vec2::new(whole.x, whole.y).at_height(whole.z)
}

fn aim_of(camera: &Camera) -> Aim {
    Aim::Camera { origin: scaled(camera.eye, METRE), toward: scaled(camera.angles.forward(), UNIT) }
}

impl PendingInput {
    fn walk(&mut self, way: IVec2) {
        self.walk_age += 1;
        let is_marked = way == IVec2::ZERO || (way - self.walk).length_squared() > SLIGHT_VEER.pow(2);
        if way != self.walk && (is_marked || self.walk_age >= VEERS_EVERY) {
            (self.walk, self.walk_age) = (way, 0);
            self.commands.push(Command::Walk { east: way.x as i16, north: way.y as i16 });
        }
    }
}

impl Player for PlayerInput<'_> {
    fn commands(&mut self, battle: &Battle) -> Vec<Command> {
        if let (Some((controls, options)), Some(warden)) = (&mut self.controls, battle.warden(self.view.scene.seat)) {
            let wanted = self.angles.right() * controls.walk().x + self.angles.ahead() * controls.walk().y;
            self.pending.walk((wanted * METRE as f32).round().as_ivec2());
            let (PendingInput { commands, charging, recasts, .. }, scene) = (&mut *self.pending, &mut self.view.scene);
            if controls.was_tapped(Action::Dash) && warden.dash == Some(1.0) && warden.health > 0.0 {
                // One who stands still dashes the way that she faces.
                let way = (wanted.try_normalize().unwrap_or(scene.angles().ahead()) * METRE as f32).as_i16vec2();
                commands.push(Command::Dash { east: way.x, north: way.y });
            }
            let cursor = &mut scene.cursor;
            commands.extend(charging.take_if(|held| !controls.is_active(*held)).map(|_| Command::Release));
            if let Some(cursor) = cursor {
                commands.extend(self.view.mode.held(cursor, battle, warden.seat, controls));
                if !scene.has_map_open {
                    recasts.add(commands, (battle, warden.seat), (controls, *cursor), options.auto_cast);
                }
            }
            let (cursor, shoulder) = (*cursor, self.view.over_shoulder(self.angles, options.field_of_view, 1.0));
            let (aim, is_armed) =
                cursor.map_or((aim_of(&shoulder), true), |cursor| (Pointing::aim(&cursor), cursor.design.is_none()));
            for (action, trigger, is_held) in
                [(Action::Fire, Trigger::Gun, true), (Action::Lance, Trigger::Lance, warden.has_lance)]
            {
                commands
                    .extend((is_armed && is_held && controls.is_active(action)).then_some(Command::fire(trigger, aim)));
            }
            let is_feeding = controls.is_active(Action::Use) && battle.can_feed(warden.seat);
            commands.extend(is_feeding.then_some(Command::Feed { held: true }));
            controls.forget_taps();
        }
        self.pending.deeds.note(&self.pending.commands);
        std::mem::take(&mut self.pending.commands)
    }

    fn observe(&mut self, game: &Game, step: &Step, took: Duration) -> Result<(), Error> {
        let _zone = profiler::zone!("show");
        step.report.iter().for_each(|report| profiler::plot_work(&report.into()));
        self.stats.note_tick(took.as_secs_f32() * 1000.0);
        self.notices.extend(&step.notices);
        self.pending.dawn = Campaign::at_dawn(game.battle(), &step.notices).or(self.pending.dawn.take());
        self.view.observe(self.painter, game, step)
    }

    fn predict(&mut self, battle: &Battle, own: Prediction) {
        self.view.scene.predict(battle, own);
    }

    fn takes_time_to_choose(&self) -> bool {
        self.controls.is_some()
    }
}
