//! A game as it is shown: its scenes on the GPU and on the CPU, kept in step with its ticks.

use super::Painter;
use crate::content;
use crate::modes::{self, Mode};
use crate::presentation::{CameraRig, Scene};
use crate::render::{Angles, Camera, GpuScene, Picture, Quality, in_metres};
use crate::ui::{HudContext, Keys};
use glam::{UVec2, Vec2};
use throng_core::{Battle, Error, Game, Step};

/// North is up.
const FROM_ABOVE: Angles = Angles { yaw: 0.0, pitch: -0.95 };

pub struct GameView {
    pub gpu_scene: GpuScene,
    pub scene: Scene,
    /// Of the screen that it was last shown on.
    pub aspect: f32,
    pub mode: Box<dyn Mode>,
}

impl GameView {
    pub fn new(painter: &mut Painter, game: &Game, seat: usize) -> Result<Self, Error> {
        let (battle, mode) = (game.battle(), modes::of(game.battle().rules().kind()));
        let mut gpu_scene =
            painter.renderer.load(game.world(), content::visuals(battle.rules()), &mode.environment(battle))?;
        painter.track(&mut gpu_scene, game.world())?;
        Ok(Self { gpu_scene, scene: Scene::new(&*mode, battle, seat), aspect: 16.0 / 9.0, mode })
    }

    /// Starts afresh, as another seat sees it.
    pub fn follow(&mut self, battle: &Battle, seat: usize) {
        self.mode = modes::of(battle.rules().kind());
        self.scene = Scene::new(&*self.mode, battle, seat);
    }

    pub fn picture(&self, battle: &Battle, camera: Camera, quality: Quality, blend: f32) -> Picture {
        self.scene.picture(&*self.mode, battle, camera, quality, blend)
    }

    /// With nothing of a player's own.
    pub fn hud<'a>(&'a self, battle: &'a Battle, camera: Camera, blend: f32, keys: Keys<'a>) -> HudContext<'a> {
        let (mode, scene, options) = (&*self.mode, &self.scene, keys.options);
        HudContext {
            mode,
            battle,
            scene,
            camera,
            blend,
            speed: 1,
            options,
            keys,
            level: 1,
            members: &[],
            is_replay: false,
            progress: None,
        }
    }

    /// After every tick.
    pub fn observe(&mut self, painter: &mut Painter, game: &Game, step: &Step) -> Result<(), Error> {
        self.scene.observe(&mut *self.mode, game.battle(), step);
        Ok(painter.track(&mut self.gpu_scene, game.world())?)
    }

    /// For ticks that no frame comes between, whose effects are kept only where this camera sees them.
    pub fn aim(&self, painter: &Painter, battle: &Battle, camera: Camera, size: UVec2) {
        painter.renderer.aim(&self.gpu_scene, &self.picture(battle, camera, Quality::FULL, 1.0), size);
    }

    pub fn over_shoulder(&self, angles: Angles, field_of_view: f32, blend: f32) -> Camera {
        let lift = if let CameraRig::Shoulder { lift } = self.scene.camera { lift } else { 0.0 };
        let hero = self.scene.place_of(self.scene.seat, blend);
        Camera::over_shoulder(hero, (angles, lift), field_of_view, &self.scene.arena.covers)
    }

    /// `None` for a game that is seen over the shoulder.
    pub fn overhead(&self, blend: f32) -> Option<Camera> {
        let (target, distance) = match self.scene.camera {
            CameraRig::Shoulder { .. } => return None,
            // The whole floor shows, between the banner and the cards.
            CameraRig::Room { half } => {
                let distance = ((half.x + 2.6) / (0.466 * self.aspect) + 0.58 * half.y).max(3.2 * half.y);
                (Vec2::new(0.0, -0.085 * distance), distance)
            }
            CameraRig::Follow { distance, offset } => (self.scene.place_of(self.scene.seat, blend) + offset, distance),
        };
        Some(Camera::facing(target.extend(0.0), FROM_ABOVE, distance))
    }

    /// Looks where the warden does, or at the nearest monster until the first shot.
    pub fn hero_angles(&self, battle: &Battle) -> Angles {
        let place = self.scene.place_of(self.scene.seat, 1.0);
        let nearest = battle
            .warden(self.scene.seat)
            .and_then(|warden| warden.senses.nearest.first())
            .map(|body| in_metres(body.at));
        let unarmed =
            nearest.filter(|_| self.scene.feedback.last_shot < 0.0).map(|at| Angles::toward((at - place).extend(0.0)));
        Angles { pitch: Angles::LEVEL.pitch, ..unarmed.unwrap_or(self.scene.angles()) }
    }

    /// From behind the hero and aloft, higher for a larger crowd.
    pub fn above(&self, battle: &Battle) -> Camera {
        self.above_facing(battle, self.hero_angles(battle))
    }

    pub fn above_facing(&self, battle: &Battle, angles: Angles) -> Camera {
        let angles = Angles { pitch: -0.42, ..angles };
        let distance = (battle.alive() as f32).sqrt().mul_add(0.2, 13.0).min(150.0);
        let target = self.scene.place_of(self.scene.seat, 1.0) + angles.ahead() * distance * 0.45;
        Camera::facing(target.extend(0.0), angles, distance)
    }

    /// Circles the fire, which it keeps in the open part of the menu.
    pub fn round_the_fire(&self, blend: f32, motion: f32) -> Camera {
        let angles = Angles { yaw: 5.6 + self.scene.time(blend) * 0.03 * motion, pitch: -0.4 };
        Camera::facing((angles.ahead() * 9.0 - angles.right() * 2.0).extend(0.0), angles, 33.0)
    }
}
