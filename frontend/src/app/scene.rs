//! A game's looks: its stage on the GPU and its show on the CPU, kept in step with its ticks.

use super::Painter;
use crate::presentation::{Show, site_of};
use crate::render::{Camera, Look, Quality, Site, Stage, in_metres};
use glam::{UVec2, Vec2, Vec3};
use throng_core::{Battle, Error, Game, Step};

/// North is up.
const FROM_ABOVE: Look = Look { yaw: 0.0, pitch: -0.95 };
const OVER_A_WARDEN: f32 = 36.0;
/// The tilt and the build bar both hide ground to the south.
const SOUTH_OF_HER: f32 = 1.5;
/// At density 1, and how much further off for each tenfold of it.
const OVER_AN_ARENA: (f32, f32) = (31.0, 6.0);

pub struct Scene {
    pub stage: Stage,
    pub show: Show,
    /// Of the screen that it was last shown on.
    pub aspect: f32,
    site: Site,
    density: u32,
}

impl Scene {
    pub fn new(painter: &mut Painter, game: &Game, seat: usize) -> Result<Self, Error> {
        let (battle, renderer) = (game.battle(), &mut painter.renderer);
        let (show, site) = (Show::new(battle, seat), site_of(battle));
        let mut scene = Self {
            stage: renderer.stage(game.world(), battle.rules(), &site)?,
            show,
            aspect: 16.0 / 9.0,
            site,
            density: battle.density(),
        };
        painter.track(&mut scene.stage, game.world())?;
        Ok(scene)
    }

    /// After every tick.
    pub fn observe(&mut self, painter: &mut Painter, game: &Game, step: &Step) -> Result<(), Error> {
        self.show.observe(game.battle(), step);
        Ok(painter.track(&mut self.stage, game.world())?)
    }

    /// For ticks that no frame comes between, whose effects are kept only where this camera sees them.
    pub fn aim(&self, painter: &Painter, battle: &Battle, camera: Camera, size: UVec2) {
        painter.renderer.aim(&self.stage, &self.show.picture(battle, camera, Quality::FULL, 1.0), size);
    }

    pub fn over_shoulder(&self, look: Look, field_of_view: f32, blend: f32) -> Camera {
        Camera::over_shoulder(self.show.place_of(self.show.seat, blend), look, field_of_view, &self.show.arena.covers)
    }

    /// `None` for a game that is seen over the shoulder.
    pub fn overhead(&self, blend: f32) -> Option<Camera> {
        match self.site {
            // The whole floor shows, between the banner and the cards.
            Site::Tower { half, .. } => {
                let across = (half.x + 2.6) / (0.466 * self.aspect) + 0.58 * half.y;
                let distance = across.max(3.2 * half.y);
                Some(Camera::facing(Vec3::new(0.0, -0.085 * distance, 0.0), FROM_ABOVE, distance))
            }
            Site::Waste { .. } => {
                let target = self.show.place_of(self.show.seat, blend) - Vec2::Y * SOUTH_OF_HER;
                Some(Camera::facing(target.extend(0.0), FROM_ABOVE, OVER_A_WARDEN))
            }
            Site::Arena { .. } => {
                let distance = OVER_AN_ARENA.0 + OVER_AN_ARENA.1 * (self.density as f32).log10();
                Some(Camera::facing(self.show.place_of(self.show.seat, blend).extend(0.0), FROM_ABOVE, distance))
            }
            _ => None,
        }
    }

    /// Looks where the warden does, or at the nearest monster until she has fired.
    pub fn look_of_warden(&self, battle: &Battle) -> Look {
        let place = self.show.place_of(self.show.seat, 1.0);
        let nearest = battle
            .warden(self.show.seat)
            .and_then(|warden| warden.senses.nearest.first())
            .map(|body| in_metres(body.at));
        let unarmed =
            nearest.filter(|_| self.show.feedback.last_shot < 0.0).map(|at| Look::toward((at - place).extend(0.0)));
        Look { pitch: Look::LEVEL.pitch, ..unarmed.unwrap_or(self.show.look()) }
    }

    /// From behind her and aloft, higher for a larger crowd.
    pub fn above(&self, battle: &Battle) -> Camera {
        let look = Look { pitch: -0.42, ..self.look_of_warden(battle) };
        let distance = (battle.alive() as f32).sqrt().mul_add(0.2, 13.0).min(150.0);
        let target = self.show.place_of(self.show.seat, 1.0) + look.ahead() * distance * 0.45;
        Camera::facing(target.extend(0.0), look, distance)
    }

    /// Circles the fire, which it keeps to the right of the menu.
    pub fn round_the_fire(&self, blend: f32, motion: f32) -> Camera {
        let look = Look { yaw: 5.6 + self.show.time(blend) * 0.03 * motion, pitch: -0.17 };
        Camera::facing(Vec3::from((Vec2::ZERO - look.right() * 3.2, 1.8)), look, 14.0)
    }
}
