//! One frame: the world, under the screen that is up.

use super::replay_viewer::ReplayViewer;
use super::session::Session;
use super::{App, GameView};
use crate::platform::profiler;
use crate::render::{Angles, Camera};
use crate::ui::UiAction;
use glam::UVec2;
use throng_core::{Error, Game};

const MOST_SHAKE: f32 = 0.022;

impl App {
    pub(super) fn camera(&self) -> Camera {
        if let Some(viewer) = &self.screens.viewer {
            viewer.camera
        } else if self.run.is_some() {
            self.session.camera(&self.options)
        } else {
            self.session.view.round_the_fire(self.session.blend(), self.options.motion)
        }
    }

    fn shaken(&self, camera: Camera) -> Camera {
        let scene = self.scene();
        let time = scene.time(self.session.blend());
        let felt = if scene.cursor.is_some() { 0.3 } else { f32::from(self.run.is_some()) };
        let reach = MOST_SHAKE * scene.feedback.trauma.powi(2) * self.options.shake * felt;
        let Angles { yaw, pitch } = camera.angles;
        Camera {
            angles: Angles {
                yaw: yaw + reach * (time * 53.0).sin(),
                pitch: pitch + reach * (1.0 + (time * 67.0).sin()),
            },
            ..camera
        }
    }

    fn measure(&mut self) -> Result<(), Error> {
        let is_shown = self.options.performance_panel && self.run.is_some();
        self.session.game.world_mut().time_stages(is_shown || profiler::is_watched());
        if let Some(times) = self.session.game.world_mut().poll_stage_times()? {
            self.stats.note_stages(&times);
            profiler::add_gpu_zones(&times);
        }
        if is_shown && let Some(draw_stats) = self.painter.renderer.draw_stats(&mut self.session.view.gpu_scene)? {
            self.stats.draw_stats = draw_stats;
        }
        self.stats.draw_calls = self.painter.renderer.draw_calls();
        Ok(())
    }

    /// Lays the interface out and lets it take `input`, whose events are in pixels. Nothing is drawn yet.
    pub(super) fn lay_out(&mut self, input: egui::RawInput, size: UVec2) -> (Camera, Option<UiAction>) {
        let watched = self.screens.viewer.as_mut().and_then(ReplayViewer::shown_mut).map(|shown| shown.1);
        watched.unwrap_or(&mut self.session.view).aspect = size.x as f32 / size.y as f32;
        let camera = self.shaken(self.camera());
        let action = self.compose(input, size, camera);
        self.session.follow_pointer(&self.painter.canvas, &mut self.controls);
        (camera, action)
    }

    pub fn frame(&mut self, input: egui::RawInput, screen: &wgpu::TextureView, size: UVec2) -> Result<(), Error> {
        let (camera, action) = self.lay_out(input, size);
        let quality = self.options.quality(self.painter.is_software(), self.stats.thinning);
        let is_session = self.screens.stress.is_none() && self.screens.viewer.is_none();
        let (overlay, is_played) = (self.painter.canvas.overlay, is_session && self.run.is_some());
        let of_game = |(game, view): (&Game, &GameView), camera, blend| {
            let mut picture = view.picture(game.battle(), camera, quality, blend);
            overlay.chart(&mut picture);
            if is_played { picture } else { picture.for_onlooker() }
        };
        let shown = match (&self.screens.stress, &mut self.screens.viewer) {
            (Some(stress), _) => stress.picture(quality, self.options.motion).map(|picture| (stress.shown(), picture)),
            (_, Some(viewer)) => {
                let (camera, blend) = (viewer.camera, viewer.blend());
                viewer
                    .parts()
                    .1
                    .map(|(game, view)| ((&view.gpu_scene, game.world()), of_game((game, view), camera, blend)))
            }
            _ => {
                let Session { game, view, .. } = &self.session;
                Some(((&view.gpu_scene, game.world()), of_game((game, view), camera, self.session.blend())))
            }
        };
        match shown {
            Some((world, picture)) => self.painter.paint(world, &picture, (screen, size))?,
            None => self.painter.canvas.paint_alone(screen)?,
        }
        if is_session {
            self.measure()?;
        }
        action.map_or(Ok(()), |action| self.perform(action))
    }
}
