//! Each screen looks as it is pinned, and its text fits.

use super::building::short_siege;
use super::building_screens::{IN_THE_FORT, IN_THE_TOWER};
use super::home_screens::BETWEEN_RUNS;
use super::horde_screens::{CHOICES, IN_THE_ARENA};
use super::rig::{GPU, Rig, SMALL};
use super::screen_cases::{IN_A_PARTY, IN_A_RUN, OVER_THE_MENU, ScreenCase};
use crate::options::Options;
use crate::render::{Image, Offscreen};
use crate::text::Language;
use crate::ui::UiAction;
use glam::UVec2;
use std::path::{Path, PathBuf};

const SHRUNK_BY: u32 = 8;
/// Drivers round differently, and sparks fly differently in each run.
const MOST_MEAN_DIFFERENCE: f32 = 1.5;

fn shrunk(image: &Image) -> Image {
    let size = image.size / SHRUNK_BY;
    let mut sums = vec![0; size.element_product() as usize * 3];
    for (pixel, nth) in image.rgb.chunks(3).zip(0..) {
        let cell = UVec2::new(nth % image.size.x, nth / image.size.x) / SHRUNK_BY;
        (0..3).for_each(|part| sums[(cell.y * size.x + cell.x) as usize * 3 + part] += u32::from(pixel[part]));
    }
    Image { size, rgb: sums.into_iter().map(|sum| (sum / SHRUNK_BY.pow(2)) as u8).collect() }
}

fn differs_from_pinned(name: &str, picture: &Image) -> Option<String> {
    let (small, path) =
        (shrunk(picture), Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/screens/{name}.png")));
    if std::env::var_os("THRONG_PIN_SCREENS").is_some_and(|value| !value.is_empty()) {
        std::fs::write(&path, small.to_png()).unwrap();
    }
    let mut pinned = vec![0; small.rgb.len()];
    let file = std::io::Cursor::new(std::fs::read(&path).expect(name));
    png::Decoder::new(file).read_info().unwrap().next_frame(&mut pinned).unwrap();
    let sum: u32 = pinned.iter().zip(&small.rgb).map(|(&one, &other)| u32::from(one.abs_diff(other))).sum();
    let mean = sum as f32 / pinned.len() as f32;
    (mean > MOST_MEAN_DIFFERENCE).then(|| format!("{name} is {mean:.1} levels from its pinned picture"))
}

pub fn misfits(rig: &Rig) -> Vec<String> {
    let screen = rig.app.painter.canvas.shapes[0].clip_rect;
    let texts: Vec<_> = rig
        .texts()
        .map(|text| (text.galley.text(), text.visual_bounding_rect(), text))
        .filter(|text| !text.0.is_empty())
        .collect();
    let mut failures = Vec::new();
    for (nth, (words, rect, text)) in texts.iter().enumerate() {
        failures.extend(text.galley.elided.then(|| format!("`{words}` is cut short")));
        failures.extend((!screen.contains_rect(*rect)).then(|| format!("`{words}` is off the screen")));
        let under = texts[..nth].iter().filter(|other| other.1.intersects(rect.shrink(1.0)));
        failures.extend(under.map(|other| format!("`{words}` is over `{}`", other.0)));
    }
    failures
}

fn check(rig: &mut Rig, (name, words, reach): ScreenCase) -> Vec<String> {
    (rig.app.options, rig.screen) = (Rig::usual_options(), Offscreen::new(&GPU, SMALL));
    rig.app.advance(0.0).unwrap();
    reach(rig);
    let mut failures = Vec::from_iter((!rig.says(words)).then(|| format!("{name} does not say `{words}`")));
    failures.extend(differs_from_pinned(name, &rig.picture()));
    let kept = std::env::var_os("THRONG_SCREENS_DIR").filter(|folder| !folder.is_empty()).map(PathBuf::from);
    for (language, size) in Language::ALL.into_iter().flat_map(|each| [(each, SMALL), (each, UVec2::new(1920, 1080))]) {
        rig.app.options = Options { language: Some(language), render_scale: Some(1.0), ..rig.app.options.clone() };
        rig.app.advance(0.0).unwrap();
        rig.screen = Offscreen::new(&GPU, size);
        rig.frame();
        let label = format!("{name}-{language:?}-{}", size.x);
        failures.extend(misfits(rig).into_iter().map(|failure| format!("{label}: {failure}")));
        if let Some(folder) = &kept {
            std::fs::write(folder.join(format!("{label}.png")), rig.picture().to_png()).unwrap();
        }
    }
    failures
}

fn check_all(cases: &[ScreenCase]) {
    let folder = tempfile::tempdir().unwrap();
    let (mut rig, mut failures) = (Rig::on(&GPU, folder.path(), short_siege()), Vec::new());
    rig.wait(4.0);
    for &case in cases {
        failures.extend(check(&mut rig, case));
        rig.app.perform(UiAction::Close).unwrap();
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn the_menu_and_its_dialogs_look_right_and_fit() {
    check_all(&OVER_THE_MENU);
}

#[test]
fn the_screens_between_horde_runs_look_right_and_fit() {
    check_all(&BETWEEN_RUNS);
}

#[test]
fn the_supreme_preset_looks_right_and_fits() {
    check_all(&[super::stressing::SUPREME]);
}

#[test]
fn the_screens_of_a_run_look_right_and_fit() {
    check_all(&IN_A_RUN);
}

#[test]
fn the_screens_of_replays_and_parties_look_right_and_fit() {
    check_all(&IN_A_PARTY);
}

#[test]
fn the_screens_of_a_horde_run_look_right_and_fit() {
    check_all(&IN_THE_ARENA);
}

#[test]
fn the_elementalists_choices_look_right_and_fit() {
    check_all(&CHOICES);
}

#[test]
fn the_screens_of_the_stair_look_right_and_fit() {
    check_all(&IN_THE_TOWER);
}

#[test]
fn the_screens_of_a_siege_look_right_and_fit() {
    check_all(&IN_THE_FORT);
}
