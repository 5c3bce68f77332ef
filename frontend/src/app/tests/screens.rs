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
/// The side of a tile, in a shrunk picture's pixels. A whole picture's mean would hide a missing button.
const TILE: u32 = 5;
const MOST_TILE_DIFFERENCE: f32 = 20.0;
/// A tile may also differ by this share of its brightness, since bright effects that overlap vary most.
const SHARE_OF_BRIGHTNESS: f32 = 0.25;

/// The mean of each colour in each square of this side.
fn means(size: UVec2, rgb: impl Iterator<Item = u8>, side: u32) -> Vec<f32> {
    let across = size.x / side;
    let mut sums = vec![0; (size / side).element_product() as usize * 3];
    for (level, nth) in rgb.zip(0..) {
        let square = UVec2::new(nth / 3 % size.x, nth / 3 / size.x) / side;
        sums[((square.y * across + square.x) * 3 + nth % 3) as usize] += u32::from(level);
    }
    sums.into_iter().map(|sum| sum as f32 / side.pow(2) as f32).collect()
}

fn shrunk(image: &Image) -> Image {
    let rgb = means(image.size, image.rgb.iter().copied(), SHRUNK_BY).into_iter().map(|mean| mean as u8).collect();
    Image { size: image.size / SHRUNK_BY, rgb }
}

fn pinned_folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/screens")
}

fn read_pinned(path: &Path) -> Image {
    let file = std::fs::read(path).unwrap_or_else(|error| panic!("{}: {error}", path.display()));
    let size = SMALL / SHRUNK_BY;
    let mut rgb = vec![0; size.element_product() as usize * 3];
    png::Decoder::new(std::io::Cursor::new(file)).read_info().unwrap().next_frame(&mut rgb).unwrap();
    Image { size, rgb }
}

/// How two shrunk pictures differ, if by more than drivers do.
fn difference(one: &Image, other: &Image) -> Option<String> {
    let by_tile = |compare: fn(u8, u8) -> u8| -> Vec<f32> {
        let levels = one.rgb.iter().zip(&other.rgb).map(|(&one, &other)| compare(one, other));
        means(one.size, levels, TILE).chunks(3).map(|rgb| rgb.iter().sum::<f32>() / 3.0).collect()
    };
    let (gaps, brightness) = (by_tile(u8::abs_diff), by_tile(u8::min));
    let is_off = |&nth: &usize| gaps[nth] > MOST_TILE_DIFFERENCE + SHARE_OF_BRIGHTNESS * brightness[nth];
    if let Some(nth) = (0..gaps.len()).find(is_off) {
        let across = one.size.x / TILE;
        let corner = UVec2::new(nth as u32 % across, nth as u32 / across) * TILE * SHRUNK_BY;
        return Some(format!("by {:.1} levels in the tile at {corner}", gaps[nth]));
    }
    let mean = gaps.iter().sum::<f32>() / gaps.len() as f32;
    (mean > MOST_MEAN_DIFFERENCE).then(|| format!("by {mean:.1} levels overall"))
}

fn differs_from_pinned(name: &str, picture: &Image) -> Option<String> {
    let (small, path) = (shrunk(picture), pinned_folder().join(format!("{name}.png")));
    if std::env::var_os("THRONG_PIN_SCREENS").is_some_and(|value| !value.is_empty()) {
        std::fs::write(&path, small.to_png()).unwrap();
    }
    difference(&small, &read_pinned(&path)).map(|how| format!("{name} differs from its pinned picture {how}"))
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
fn no_screen_would_pass_against_anothers_pinned_picture() {
    let paths = pinned_folder().read_dir().unwrap().map(|entry| entry.unwrap().path());
    let pinned: Vec<_> = paths.map(|path| (read_pinned(&path), path)).collect();
    for (nth, (picture, path)) in pinned.iter().enumerate() {
        for (other, other_path) in &pinned[..nth] {
            assert!(difference(picture, other).is_some(), "{path:?} passes against {other_path:?}");
        }
    }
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
