//! Moves the cursor of a game that is seen from above, by mouse, stick or keys, and turns it into commands.

use super::cursor::{Cursor, TILE};
use crate::input::{Action, Controls};
use crate::render::{Camera, in_metres};
use glam::Vec2;
use throng_compute::Aim;
use throng_compute::units::{METRE, SECOND, Ticks};
use throng_core::modes::siege::Siege;
use throng_core::modes::stair::Stair;
use throng_core::view::{WardenView, place};
use throng_core::{Battle, Command, Refusal};

/// Low enough for a shot to meet a skitter on its way there.
const AIM_HEIGHT: f32 = 0.5;
const STICK_REACH: f32 = 9.0;
/// How far off the Elementalist aims, from a stick's least tilt to its most.
const SPELL_REACH: (f32, f32) = (3.0, 14.0);
/// In metres a second.
const GHOST_SPEED: f32 = 14.0;
/// In radians.
const ASSIST_CONE: f32 = 0.3;
/// In seconds: before a held direction steps again, and between its steps from then on.
const REPEATS: (f32, f32) = (0.3, 0.11);
/// Over the network, what she last said of her work takes a while to show.
const SAYS_AGAIN_AFTER: Ticks = SECOND / 3;

#[derive(Default)]
pub struct Pointing {
    /// The mouse, from (0, 0) at the top left to (1, 1).
    pub pointer: Option<Vec2>,
    /// From her warden, while a stick or the arrows point.
    offset: Vec2,
    /// The seconds until a held direction steps again.
    next_step: Option<f32>,
    /// The last plot that the held button built on.
    placed: Option<Vec2>,
    /// What she last said of her work, and when.
    said: (bool, Ticks),
}

/// On the free tile that is nearest the middle of the tower.
pub fn first_cursor(battle: &Battle) -> Cursor {
    let steps = || (-3..=3).map(|step| step as f32 * TILE);
    let free = |stair: &Stair| {
        let tiles = steps().flat_map(|y| steps().filter_map(move |x| stair.tile([x - 0.5, y])));
        let free = tiles.filter(|&tile| stair.objection(0, tile) != Some(Refusal::OffLimits)).map(Vec2::from);
        free.min_by(|one, other| one.length().total_cmp(&other.length()))
    };
    let chosen = battle.stair().and_then(free).unwrap_or_default();
    Cursor { at: chosen, chosen, design: None }
}

impl Pointing {
    fn under_mouse(&self, controls: &Controls, (camera, aspect): (Camera, f32), height: f32) -> Option<Vec2> {
        camera.ground_at(self.pointer.filter(|_| controls.is_mouse)?, aspect, height)
    }

    pub fn in_tower(
        &mut self,
        cursor: &mut Cursor,
        stair: &Stair,
        controls: &mut Controls,
        view: (Camera, f32),
        seconds: f32,
    ) {
        let pushed = controls.walk() + controls.turn();
        let way = Vec2::select(pushed.abs().cmpgt(Vec2::splat(0.45)), pushed.signum(), Vec2::ZERO);
        controls.forget_taps();
        let wait = self.next_step.map_or(0.0, |wait| wait - seconds);
        if way != Vec2::ZERO && wait <= 0.0 {
            cursor.chosen = stair.tile((cursor.chosen + way * TILE).into()).map_or(cursor.chosen, Vec2::from);
        }
        let repeat = if self.next_step.is_some() { REPEATS.1 } else { REPEATS.0 };
        self.next_step = (way != Vec2::ZERO).then_some(if wait <= 0.0 { repeat } else { wait });
        cursor.at = self.under_mouse(controls, view, 0.0).unwrap_or(cursor.chosen);
    }

    /// A stick slides a ghost about, and otherwise aims its own way. `assisted` are the monsters that draw the aim.
    pub fn in_field(
        &mut self,
        cursor: &mut Cursor,
        from: Vec2,
        (controls, assisted): (&mut Controls, &[Vec2]),
        view: (Camera, f32),
        seconds: f32,
    ) {
        let pushed = controls.turn();
        controls.is_mouse &= pushed == Vec2::ZERO;
        if cursor.design.is_some() {
            self.offset = (self.offset + pushed * GHOST_SPEED * seconds.min(0.1)).clamp_length_max(STICK_REACH + TILE);
        } else if let Some(way) = pushed.try_normalize().or(self.offset.try_normalize()) {
            self.offset = way * STICK_REACH;
        } else {
            self.offset = Vec2::Y * STICK_REACH;
        }
        let near_aim = |at: &&Vec2| cursor.design.is_none() && self.offset.angle_to(**at - from).abs() < ASSIST_CONE;
        let by_stick = assisted.iter().find(near_aim).copied().unwrap_or(from + self.offset);
        cursor.at = self
            .under_mouse(controls, view, if cursor.design.is_some() { 0.0 } else { AIM_HEIGHT })
            .unwrap_or(by_stick);
    }

    /// His spells land where he aims, so a stick's tilt says how far. Left alone, it aims at the nearest of `assisted`.
    pub fn of_caster(
        &mut self,
        cursor: &mut Cursor,
        from: Vec2,
        (controls, assisted): (&mut Controls, &[Vec2]),
        view: (Camera, f32),
    ) {
        let pushed = controls.turn();
        controls.is_mouse &= pushed == Vec2::ZERO;
        self.offset = match pushed.try_normalize() {
            Some(way) => way * (SPELL_REACH.0 + (SPELL_REACH.1 - SPELL_REACH.0) * pushed.length().min(1.0)),
            None => self.offset.normalize_or(Vec2::Y) * STICK_REACH,
        };
        let pointed = from + self.offset;
        let drawn_to = if pushed == Vec2::ZERO {
            assisted.first().filter(|at| at.distance(from) < 2.0 * SPELL_REACH.1)
        } else {
            let ahead = assisted.iter().filter(|at| self.offset.angle_to(**at - from).abs() < ASSIST_CONE);
            ahead.min_by(|one, other| one.distance(pointed).total_cmp(&other.distance(pointed)))
        };
        cursor.at = self.under_mouse(controls, view, AIM_HEIGHT).or(drawn_to.copied()).unwrap_or(pointed);
    }

    pub fn aim(cursor: &Cursor) -> Aim {
        Aim::Point(place(cursor.at.into()).at_height((AIM_HEIGHT * METRE as f32) as i32))
    }

    /// The first press is always heard, so that a refusal says why. Held, it builds only where it can.
    pub fn in_siege(
        &mut self,
        cursor: &mut Cursor,
        (battle, siege): (&Battle, &Siege),
        warden: &WardenView,
        controls: &Controls,
    ) -> Vec<Command> {
        let (plot, mut commands) = (cursor.plot(), Vec::new());
        cursor.design.take_if(|_| controls.is_active(Action::Lance) || siege.is_barred(battle, warden.seat));
        let placing = cursor.design.filter(|_| controls.is_active(Action::Fire));
        let before = std::mem::replace(&mut self.placed, placing.map(|_| plot));
        let is_wanted = |&design: &usize| {
            before.is_none_or(|before| {
                before != plot && siege.objection(battle, warden.seat, design, plot.into()).is_none()
            })
        };
        commands.extend(
            placing.filter(is_wanted).map(|design| Command::Build { design: design as u8, at: place(plot.into()) }),
        );

        let (wants, structures) =
            (controls.is_active(Action::Use), siege.crew(battle, warden.seat).is_some_and(|crew| crew.is_working));
        if wants != self.said.0 || (wants != structures && battle.tick() >= self.said.1 + SAYS_AGAIN_AFTER) {
            self.said = (wants, battle.tick());
            commands.push(Command::Work(wants));
        }
        commands
    }
}

/// Nearest first.
pub fn monsters_near(warden: &WardenView) -> Vec<Vec2> {
    warden.senses.nearest.iter().map(|body| in_metres(body.at)).collect()
}
