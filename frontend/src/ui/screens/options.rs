//! The options screen.

use crate::audio::Track;
use crate::options as dials;
use crate::options::{Dial, Effects, RENDER_SCALES};
use crate::text::Language;
use crate::ui::prelude::*;

pub const TABS: [&str; 6] = ["tab-game", "tab-display", "tab-comfort", "tab-sound", "tab-controls", "tab-keys"];

/// The machine that the options are for.
pub struct Devices<'a> {
    pub adapters: &'a [String],
    pub adapter: &'a str,
    pub is_pad: bool,
}

struct Form<'a, 'p> {
    ui: &'a mut Ui<'p>,
    area: Rect,
    options: &'a mut Options,
}

impl Form<'_, '_> {
    fn row(&mut self, name: &str) -> (Rect, String) {
        let row = self.area.cut_top(36.0);
        self.area.cut_top(5.0);
        (row, self.ui.text.get(&format!("option-{name}")))
    }

    fn switch(&mut self, name: &str, value: fn(&mut Options) -> &mut bool) {
        let (row, label) = self.row(name);
        self.ui.switch(row, &label, value(self.options));
    }

    fn dial(&mut self, dial: Dial) {
        let ((row, label), value) = (self.row(dial.name), (dial.value)(self.options));
        let (least, span) = (*dial.range.start(), dial.range.end() - dial.range.start());
        let reading = if least > 1.0 { format!("{value:.0}°") } else { self.ui.text.percent(*value) };
        if let Some(share) = self.ui.slider(row, &label, &reading, (*value - least) / span, (span / dial.step).round())
        {
            *value = least + share * span;
        }
    }

    /// A value that is none of the choices shows as the first.
    fn choice<T: PartialEq>(
        &mut self,
        name: &str,
        choices: impl IntoIterator<Item = (T, String)>,
        value: fn(&mut Options) -> &mut T,
    ) {
        let ((row, label), value) = (self.row(name), value(self.options));
        let (mut values, names): (Vec<T>, Vec<String>) = choices.into_iter().unzip();
        if let Some(chosen) =
            self.ui.choice(row, &label, &names, values.iter().position(|each| each == value).unwrap_or(0))
        {
            *value = values.swap_remove(chosen);
        }
    }

    fn or_automatic<T>(&self, choices: impl IntoIterator<Item = (T, String)>) -> Vec<(Option<T>, String)> {
        let chosen = choices.into_iter().map(|(value, name)| (Some(value), name));
        [(None, self.ui.text.get("common-automatic"))].into_iter().chain(chosen).collect()
    }

    fn game(&mut self) {
        let languages = self.or_automatic(Language::ALL.map(|language| (language, language.own_name().into())));
        self.choice("language", languages, |options| &mut options.language);
        self.switch("subtitles", |options| &mut options.subtitles);
        self.switch("damage_numbers", |options| &mut options.damage_numbers);
        self.switch("hints", |options| &mut options.hints);
        if !self.options.hints {
            self.options.hints_seen.clear();
        }
        self.switch("performance_panel", |options| &mut options.performance_panel);
    }

    fn display(&mut self, devices: &Devices) {
        let text = self.ui.text;
        self.switch("fullscreen", |options| &mut options.fullscreen);
        self.switch("vsync", |options| &mut options.vsync);
        self.choice(
            "render_scale",
            self.or_automatic(RENDER_SCALES.map(|scale| (scale, text.percent(scale)))),
            |options| &mut options.render_scale,
        );
        self.dial(dials::INTERFACE_SCALE);
        let levels =
            [(Effects::Off, "common-off"), (Effects::Reduced, "effects-reduced"), (Effects::Full, "effects-full")]
                .map(|(effects, key)| (effects, text.get(key)));
        self.choice("effects", levels.clone(), |options| &mut options.effects);
        self.choice("signature_effects", levels, |options| &mut options.signature_effects);
        self.dial(dials::INTENSITY);
        // The saved one is listed even if it has gone, and two alike are listed once.
        let mut labels = Vec::from_iter(devices.adapters.iter().chain(&self.options.adapter).cloned());
        labels.sort_unstable();
        labels.dedup();
        let adapters = self.or_automatic(labels.into_iter().map(|label| (label.clone(), label)));
        self.choice("adapter", adapters, |options| &mut options.adapter);
        let words = say!(text, "options-adapter_note", adapter = devices.adapter);
        self.ui.paragraph(self.area.cut_top(40.0).shrink(4.0), &words, muted(13.0));
    }

    fn sound(&mut self) {
        self.dial(dials::VOLUME);
        self.switch("music", |options| &mut options.music);
        self.dial(dials::MUSIC_VOLUME);
        self.switch("adaptive_music", |options| &mut options.adaptive_music);
        let names =
            ["track-embers", "track-prowl", "track-onslaught", "track-colossus"].map(|key| self.ui.text.get(key));
        self.choice("track", Track::ALL.into_iter().zip(names), |options| &mut options.track);
        self.switch("sounds", |options| &mut options.sounds);
        self.dial(dials::SOUNDS_VOLUME);
    }

    fn controls(&mut self) {
        self.dial(dials::MOUSE_SENSITIVITY);
        self.dial(dials::STICK_SENSITIVITY);
        self.switch("invert_look", |options| &mut options.invert_look);
        self.switch("aim_assist", |options| &mut options.aim_assist);
        self.switch("auto_cast", |options| &mut options.auto_cast);
        self.switch("vibration", |options| &mut options.vibration);
    }
}

pub fn paint(ui: &mut Ui, options: &mut Options, devices: &Devices) -> Response {
    let mut area = ui.dialog(&ui.text.get("options-title"), 740.0, 540.0);
    let tab = ui.tabs(area.cut_top(32.0), &TABS.map(|key| ui.text.get(key)));
    area.cut_top(14.0);
    let strip = area.cut_bottom(38.0);
    let mut form = Form { ui, area, options };
    match tab {
        0 => form.game(),
        1 => form.display(devices),
        2 => [dials::FIELD_OF_VIEW, dials::SHAKE, dials::FLASHES, dials::MOTION]
            .into_iter()
            .for_each(|dial| form.dial(dial)),
        3 => form.sound(),
        4 => form.controls(),
        _ => super::rebinding::paint(form.ui, [form.area, strip], form.options, devices.is_pad),
    }
    ui.back_button(strip)
}
