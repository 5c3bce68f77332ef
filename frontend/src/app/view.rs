//! A game's looks: its stage on the GPU and its show on the CPU, kept in step with its ticks.

use super::Painter;
use crate::content;
use crate::presentation::{Scene, environment_of};
use crate::render::{Angles, Camera, Environment, GpuScene, Quality, in_metres};
use glam::{UVec2, Vec2, Vec3};
use throng_core::{Battle, Error, Game, Step};

/// North is up.
const FROM_ABOVE: Angles = Angles { yaw: 0.0, pitch: -0.95 };
const OVER_A_WARDEN: f32 = 36.0;
/// The tilt and the build bar both hide ground to the south.
const SOUTH_OF_HER: f32 = 1.5;
/// At density 1, and how much further off for each tenfold of it.
const OVER_AN_ARENA: (f32, f32) = (31.0, 6.0);

pub struct GameView {
    pub gpu_scene: GpuScene,
    pub scene: Scene,
    /// Of the screen that it was last shown on.
    pub aspect: f32,
    environment: Environment,
    density: u32,
}

impl GameView {
    pub fn new(painter: &mut Painter, game: &Game, seat: usize) -> Result<Self, Error> {
        let (battle, renderer) = (game.battle(), &mut painter.renderer);
        let (scene, environment) = (Scene::new(battle, seat), environment_of(battle));
        let mut view = Self {
            gpu_scene: renderer.load(game.world(), content::visuals(battle.rules()), &environment)?,
            scene,
            aspect: 16.0 / 9.0,
            environment,
            density: battle.density(),
        };
        painter.track(&mut view.gpu_scene, game.world())?;
        Ok(view)
    }

    /// After every tick.
    pub fn observe(&mut self, painter: &mut Painter, game: &Game, step: &Step) -> Result<(), Error> {
        self.scene.observe(game.battle(), step);
        Ok(painter.track(&mut self.gpu_scene, game.world())?)
    }

    /// For ticks that no frame comes between, whose effects are kept only where this camera sees them.
    pub fn aim(&self, painter: &Painter, battle: &Battle, camera: Camera, size: UVec2) {
        painter.renderer.aim(&self.gpu_scene, &self.scene.picture(battle, camera, Quality::FULL, 1.0), size);
    }

    pub fn over_shoulder(&self, angles: Angles, field_of_view: f32, blend: f32) -> Camera {
        Camera::over_shoulder(
            self.scene.place_of(self.scene.seat, blend),
            angles,
            field_of_view,
            &self.scene.arena.covers,
        )
    }

    /// `None` for a game that is seen over the shoulder.
    pub fn overhead(&self, blend: f32) -> Option<Camera> {
        match self.environment {
            // The whole floor shows, between the banner and the cards.
            Environment::Tower { half, .. } => {
                let across = (half.x + 2.6) / (0.466 * self.aspect) + 0.58 * half.y;
                let distance = across.max(3.2 * half.y);
                Some(Camera::facing(Vec3::new(0.0, -0.085 * distance, 0.0), FROM_ABOVE, distance))
            }
            Environment::Waste { .. } => {
                let target = self.scene.place_of(self.scene.seat, blend) - Vec2::Y * SOUTH_OF_HER;
                Some(Camera::facing(target.extend(0.0), FROM_ABOVE, OVER_A_WARDEN))
            }
            Environment::Arena { .. } => {
                let distance = OVER_AN_ARENA.0 + OVER_AN_ARENA.1 * (self.density as f32).log10();
                Some(Camera::facing(self.scene.place_of(self.scene.seat, blend).extend(0.0), FROM_ABOVE, distance))
            }
            _ => None,
        }
    }

    /// Looks where the warden does, or at the nearest monster until she has fired.
    pub fn look_of_warden(&self, battle: &Battle) -> Angles {
        let place = self.scene.place_of(self.scene.seat, 1.0);
        let nearest = battle
            .warden(self.scene.seat)
            .and_then(|warden| warden.senses.nearest.first())
            .map(|body| in_metres(body.at));
        let unarmed =
            nearest.filter(|_| self.scene.feedback.last_shot < 0.0).map(|at| Angles::toward((at - place).extend(0.0)));
        Angles { pitch: Angles::LEVEL.pitch, ..unarmed.unwrap_or(self.scene.angles()) }
    }

    /// From behind her and aloft, higher for a larger crowd.
    pub fn above(&self, battle: &Battle) -> Camera {
        let angles = Angles { pitch: -0.42, ..self.look_of_warden(battle) };
        let distance = (battle.alive() as f32).sqrt().mul_add(0.2, 13.0).min(150.0);
        let target = self.scene.place_of(self.scene.seat, 1.0) + angles.ahead() * distance * 0.45;
        Camera::facing(target.extend(0.0), angles, distance)
    }

    /// Circles the fire, which it keeps to the right of the menu.
    pub fn round_the_fire(&self, blend: f32, motion: f32) -> Camera {
        let angles = Angles { yaw: 5.6 + self.scene.time(blend) * 0.03 * motion, pitch: -0.17 };
        Camera::facing(Vec3::from((Vec2::ZERO - angles.right() * 3.2, 1.8)), angles, 14.0)
    }
}
