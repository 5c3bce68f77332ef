//! A picture of a game that has no window.

use super::args::{PictureArgs, ScreenshotView};
use super::destination;
use crate::app::{GameView, Painter};
use crate::input::Layout;
use crate::options::Options;
use crate::platform::{AppError, output};
use crate::render::{Angles, Camera, Image, Offscreen, Quality};
use crate::text::{Language, Text};
use crate::ui::{Keys, hud};
use std::path::{Path, PathBuf};
use throng_compute::Gpu;
use throng_core::{Battle, Error, Game, Step};

const TICKS_A_FRAME: u32 = 3;

pub struct Screenshot {
    painter: Painter,
    view: GameView,
    screen: Offscreen,
    viewpoint: ScreenshotView,
    path: PathBuf,
    taken: Option<Image>,
    /// Once it is filming: where it looks, which turns more slowly than a bot does.
    filming: Option<Angles>,
}

pub fn prepare(path: &Path) -> Result<(), AppError> {
    if !path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("png")) {
        return Err(AppError::BadInput(format!("{}: a screenshot's name must end in .png", path.display())));
    }
    destination::PICTURE.prepare(path)
}

/// For a picture that no one asked for: `STEM.png`, or `STEM-2.png` and so on while another's file is there.
pub fn unclaimed(stem: &str) -> PathBuf {
    let mut paths =
        [format!("{stem}.png")].into_iter().chain((2..).map(|nth: u64| format!("{stem}-{nth}.png"))).map(PathBuf::from);
    paths.find(|path| path.symlink_metadata().is_err() || Image::is_at(path)).expect("the names do not run out")
}

impl Screenshot {
    /// Gives `None` if no screenshot was asked for.
    pub fn new(gpu: &Gpu, game: &Game, arguments: &PictureArgs) -> Result<Option<Self>, Error> {
        let Some(path) = arguments.screenshot.clone() else { return Ok(None) };
        let mut painter = Painter::new(gpu, Offscreen::FORMAT, false)?;

        let screen = Offscreen::new(gpu, arguments.size.unwrap_or(PictureArgs::USUAL_SIZE));
        let mut view = GameView::new(&mut painter, game, 0)?;
        view.aspect = screen.size.x as f32 / screen.size.y as f32;
        let lacks_hero = view.mode.features().has_heroes && game.battle().wardens().is_empty();
        let viewpoint = if lacks_hero { ScreenshotView::Above } else { arguments.view };
        Ok(Some(Self { view, painter, screen, viewpoint, path, taken: None, filming: None }))
    }

    fn camera(&self, battle: &Battle) -> Camera {
        if let Some(overhead) = self.view.overhead(1.0) {
            return overhead;
        }
        let angles = self.filming.unwrap_or(self.view.hero_angles(battle));
        match self.viewpoint {
            ScreenshotView::Shoulder => self.view.over_shoulder(angles, Options::default().field_of_view, 1.0),
            ScreenshotView::Above => self.view.above_facing(battle, angles),
        }
    }

    /// After each tick. Frames are `NAME-0001.png` and so on, from the tick `first`.
    pub fn save_frame(&mut self, game: &Game, first: u32) -> Result<(), AppError> {
        let Some(ticks) = game.battle().tick().checked_sub(first) else { return Ok(()) };
        let wanted = self.view.hero_angles(game.battle());
        let angles = self.filming.get_or_insert(wanted);
        angles.yaw += angles.turn_to(wanted) * 0.02;
        if !ticks.is_multiple_of(TICKS_A_FRAME) {
            return Ok(());
        }
        let mut name = self.path.file_stem().unwrap_or_default().to_owned();
        name.push(format!("-{:04}.png", ticks / TICKS_A_FRAME + 1));
        let path = self.path.with_file_name(name);
        prepare(&path)?;
        self.take(game)?;
        self.taken.iter().try_for_each(|image| destination::write(&path, &image.to_png()))
    }

    pub fn observe(&mut self, game: &Game, step: &Step) -> Result<(), Error> {
        self.view.scene.sounds.clear();
        self.view.aim(&self.painter, game.battle(), self.camera(game.battle()), self.screen.size);
        self.view.observe(&mut self.painter, game, step)
    }

    /// Replaces any picture taken before.
    pub fn take(&mut self, game: &Game) -> Result<(), Error> {
        let (battle, scene, camera) = (game.battle(), &self.view.scene, self.camera(game.battle()));
        let (text, options) = (Text::new(Language::English), Options::default());
        let keys = Keys { options: &options, text: &text, is_pad: false, layout: Layout::of(battle, scene.seat) };
        let hud = self.view.hud(battle, camera, 1.0, keys);
        self.painter.canvas.compose(Default::default(), self.screen.size, (&text, &options), false, |ui| {
            if self.viewpoint == ScreenshotView::Shoulder {
                hud::paint(ui, &hud, None, None);
            }
        });
        let mut picture = self.view.picture(battle, camera, Quality::FULL, 1.0);
        self.painter.canvas.overlay.chart(&mut picture);
        self.painter.paint((&self.view.gpu_scene, game.world()), &picture, (&self.screen.view, self.screen.size))?;
        self.taken = Some(self.screen.read()?);
        Ok(())
    }

    pub fn has_picture(&self) -> bool {
        self.taken.is_some()
    }

    pub fn save(self) -> Result<(), AppError> {
        let Some(image) = self.taken else { return Ok(()) };
        destination::write(&self.path, &image.to_png())?;
        output::note(format!("Saved {}.", self.path.display()));
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use glam::UVec2;

    #[test]
    fn a_picture_that_no_one_asked_for_replaces_only_one_of_throngs() {
        let folder = tempfile::tempdir().unwrap();
        let path = |name: &str| folder.path().join(name);
        let chosen = || unclaimed(path("night").to_str().unwrap());
        assert_eq!(chosen(), path("night.png"));
        let mut foreign =
            png::Encoder::new(std::fs::File::create(path("night.png")).unwrap(), 1, 1).write_header().unwrap();
        foreign.write_image_data(&[0]).and_then(|()| foreign.finish()).unwrap();
        std::fs::write(path("night-2.png"), Image { size: UVec2::ONE, rgb: vec![0; 3] }.to_png()).unwrap();
        assert_eq!(chosen(), path("night-2.png"));
    }
}
