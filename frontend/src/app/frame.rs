//! One frame: the world, under the screen that is up.

use super::App;
use super::replay_viewer::ReplayViewer;
use crate::platform::profiler;
use crate::render::{Angles, Camera, Quality};
use crate::ui::UiAction;
use glam::UVec2;
use throng_core::Error;

const MOST_SHAKE: f32 = 0.022;

impl App {
    pub(super) fn camera(&self) -> Camera {
        if let Some(viewer) = &self.viewer {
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
        self.session.game.time_stages(is_shown || profiler::is_watched());
        if let Some(times) = self.session.game.poll_stage_times()? {
            self.stats.note_stages(&times);
            profiler::add_gpu_zones(&times);
        }
        if is_shown && let Some(draw_stats) = self.painter.renderer.draw_stats(&mut self.session.view.gpu_scene)? {
            self.stats.draw_stats = draw_stats;
        }
        self.stats.draw_calls = self.painter.renderer.draw_calls();
        Ok(())
    }

    fn paint_session(
        &mut self,
        camera: Camera,
        quality: Quality,
        screen: (&wgpu::TextureView, UVec2),
    ) -> Result<(), Error> {
        let (game, view) = (&self.session.game, &self.session.view);
        let mut picture = view.scene.picture(game.battle(), camera, quality, self.session.blend());
        self.painter.canvas.overlay.chart(&mut picture);
        let picture = if self.run.is_some() { picture } else { picture.for_onlooker() };
        self.painter.paint((&view.gpu_scene, game.world()), &picture, screen)?;
        self.measure()
    }

    fn paint_replay(&mut self, quality: Quality, screen: (&wgpu::TextureView, UVec2)) -> Result<(), Error> {
        let Some(viewer) = &mut self.viewer else { return Ok(()) };
        let (camera, blend) = (viewer.camera, viewer.blend());
        let Some((game, view)) = viewer.parts().1 else { return Ok(self.painter.canvas.paint_alone(screen.0)?) };
        let mut picture = view.scene.picture(game.battle(), camera, quality, blend).for_onlooker();
        self.painter.canvas.overlay.chart(&mut picture);
        Ok(self.painter.paint((&view.gpu_scene, game.world()), &picture, screen)?)
    }

    /// In a game that is seen from above.
    fn follow_pointer(&mut self) {
        let (overlay, Some(cursor)) = (self.painter.canvas.overlay, &mut self.session.view.scene.cursor) else {
            return;
        };
        let before = std::mem::replace(&mut self.session.pending.pointing.pointer, overlay.pointer);
        if before.is_some() && before != overlay.pointer {
            (self.controls.is_mouse, self.controls.is_pad) = (true, false);
        }
        if self.session.game.battle().stair().is_some() {
            cursor.design = overlay.previewed;
        }
    }

    /// Lays the interface out and lets it take `input`, whose events are in pixels. Nothing is drawn yet.
    pub(super) fn lay_out(&mut self, input: egui::RawInput, size: UVec2) -> (Camera, Option<UiAction>) {
        let watched = self.viewer.as_mut().and_then(ReplayViewer::shown_mut).map(|shown| shown.1);
        watched.unwrap_or(&mut self.session.view).aspect = size.x as f32 / size.y as f32;
        let camera = self.shaken(self.camera());
        let action = self.compose(input, size, camera);
        self.follow_pointer();
        self.is_cursor_free &= !std::mem::take(&mut self.has_clicked) || self.painter.canvas.focus.holds_pointer;
        (camera, action)
    }

    pub fn frame(&mut self, input: egui::RawInput, screen: &wgpu::TextureView, size: UVec2) -> Result<(), Error> {
        let (camera, action) = self.lay_out(input, size);
        let quality = self.options.quality(self.is_software(), self.stats.thinning);
        match self.stress.as_ref().map(|stress| (stress, stress.picture(quality, self.options.motion))) {
            Some((stress, Some(picture))) => self.painter.paint(stress.shown(), &picture, (screen, size))?,
            Some((_, None)) => self.painter.canvas.paint_alone(screen)?,
            None if self.viewer.is_some() => self.paint_replay(quality, (screen, size))?,
            None => self.paint_session(camera, quality, (screen, size))?,
        }
        action.map_or(Ok(()), |action| self.perform(action))
    }
}
