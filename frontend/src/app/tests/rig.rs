//! An app with no window, and a data folder of its own.

use crate::app::{App, Launch, Painter};
use crate::input::Control;
use crate::options::Options;
use crate::render::{Image, Offscreen};
use crate::saves::Saves;
use crate::text::Language;
use egui::epaint::{Shape, TextShape};
use glam::UVec2;
use std::path::Path;
use std::sync::LazyLock;
use throng_compute::Gpu;
use throng_core::replay::Opening;
use throng_core::view::WardenView;
use throng_core::{Battle, Rules, Scenario};

pub static GPU: LazyLock<Gpu> = LazyLock::new(|| Gpu::open(&Default::default()).unwrap());
pub const SMALL: UVec2 = UVec2::new(800, 600);

pub fn with_rig(test: impl FnOnce(&mut Rig)) {
    let folder = tempfile::tempdir().unwrap();
    test(&mut Rig::new(folder.path()));
}

pub struct Rig {
    pub app: App,
    pub screen: Offscreen,
}

impl Rig {
    pub fn new(folder: &Path) -> Self {
        Self::on(&GPU, folder, Rules::night())
    }

    pub fn on(gpu: &Gpu, folder: &Path, rules: Rules) -> Self {
        Self::launch(gpu, folder, rules, None)
    }

    /// As with `--name`.
    pub fn named(folder: &Path, name: &str) -> Self {
        Self::launch(&GPU, folder, Rules::night(), Some(name.into()))
    }

    fn launch(gpu: &Gpu, folder: &Path, rules: Rules, name: Option<String>) -> Self {
        let (saves, options) = Saves::open(folder.into());
        let launch = Launch { rules, name, saves, options, sound: None, seed: Some(1), is_verbose: false };
        let mut app = App::new(Painter::new(gpu, Offscreen::FORMAT, true).unwrap(), launch).unwrap();
        app.system_language = Language::English;
        app.advance(0.0).unwrap();
        Self { app, screen: Offscreen::new(gpu, SMALL) }
    }

    /// Takes from the machine the choices that would differ between a GPU and a software driver.
    pub fn usual_options() -> Options {
        Options { density: Some(1), render_scale: Some(0.5), ..Options::default() }
    }

    pub fn start(&mut self, scenario: &str) {
        let scenario = Scenario::parse("the test's", &format!("seconds = 0\n{scenario}"), None).unwrap();
        self.app.play(&Opening::of_scenario(&scenario)).unwrap();
        self.app.run.as_mut().unwrap().earns = true;
    }

    /// The GPU finishes before each tick, so that none is put off.
    pub fn wait(&mut self, seconds: f32) {
        for _ in 0..(seconds * 60.0).round() as u32 {
            self.app.session.view.aim(&self.app.painter, self.battle(), self.app.camera(), self.screen.size);
            let gpu = &self.app.painter.gpu;
            gpu.poll(Some(&gpu.submit(gpu.encoder("idle")).unwrap())).unwrap();
            self.app.advance(1.000_01 / 60.0).unwrap();
        }
    }

    #[track_caller]
    pub fn until(&mut self, holds: impl Fn(&Self) -> bool) {
        for _ in 0..600 {
            if holds(self) {
                return;
            }
            self.wait(0.1);
        }
        panic!("it did not happen in a minute");
    }

    /// A frame that is not drawn, since a software driver spends most of a test on that.
    pub fn frame_with(&mut self, events: Vec<egui::Event>) {
        if let (_, Some(action)) = self.app.lay_out(egui::RawInput { events, ..Default::default() }, self.screen.size) {
            self.app.perform(action).unwrap();
        }
    }

    pub fn frame(&mut self) {
        self.frame_with(Vec::new());
    }

    pub fn tap(&mut self, controls: &[Control]) {
        for &control in controls {
            self.app.press(control).unwrap();
            self.app.release(control);
            self.frame();
        }
    }

    /// Clicks on the first text with these words, in any letter case.
    pub fn click(&mut self, words: &str) {
        self.frame();
        let text = self.texts().find(|text| text.galley.text().eq_ignore_ascii_case(words)).expect(words);
        self.click_at(text.visual_bounding_rect().center());
    }

    pub fn click_at(&mut self, pos: egui::Pos2) {
        let button = egui::PointerButton::Primary;
        let event = |pressed| egui::Event::PointerButton { pos, button, pressed, modifiers: Default::default() };
        self.frame_with(vec![egui::Event::PointerMoved(pos), event(true), event(false)]);
    }

    /// Shadows aside.
    pub fn texts(&self) -> impl Iterator<Item = &TextShape> {
        self.app.painter.canvas.shapes.iter().filter_map(|clipped| match &clipped.shape {
            Shape::Text(text) if text.override_text_color.is_none() && !text.galley.is_empty() => Some(text),
            _ => None,
        })
    }

    pub fn says(&mut self, words: &str) -> bool {
        self.frame();
        self.texts().any(|text| text.galley.text().to_lowercase().contains(&words.to_lowercase()))
    }

    pub fn draw(&mut self) {
        self.app.frame(Default::default(), &self.screen.view, self.screen.size).unwrap();
    }

    pub fn picture(&mut self) -> Image {
        self.draw();
        self.screen.read().unwrap()
    }

    /// Waits for the thread that reads and writes the saves.
    pub fn settle(&mut self) {
        let fresh = Saves::open(self.app.player.saves.folder.clone()).0;
        self.app.player.saves.close();
        self.app.poll_saves();
        self.app.player.saves = fresh;
    }

    pub fn battle(&self) -> &Battle {
        self.app.session.game.battle()
    }

    pub fn warden(&self) -> WardenView<'_> {
        self.battle().warden(self.app.session.seat()).unwrap()
    }
}
