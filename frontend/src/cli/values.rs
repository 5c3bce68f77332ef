//! Reads the values of flags. Each refusal follows clap's own words, which name the flag and the value.

use super::args::Setting;
use glam::UVec2;
use std::ops::RangeInclusive;
use throng_core::Scenario;

const SCREENSHOT_SIDES: RangeInclusive<u32> = 64..=4096;

pub fn percent(text: &str) -> Result<f64, String> {
    let percent =
        text.trim_end_matches('%').parse().ok().filter(|percent: &f64| percent.is_finite() && *percent >= 0.0);
    percent.ok_or_else(|| "it must be a number from 0 up".into())
}

pub fn seeds(text: &str) -> Result<RangeInclusive<u64>, String> {
    let (first, last) = text.split_once("..").unwrap_or((text, text));
    let ends = first.trim().parse().ok().zip(last.trim_start_matches('=').trim().parse().ok());
    let seeds = ends.map(|(first, last)| first..=last).filter(|seeds| !seeds.is_empty());
    seeds.ok_or_else(|| "it must be like 7 or 1..100, with the lower seed first".into())
}

pub fn seconds(text: &str) -> Result<f64, String> {
    let seconds = text.parse().ok().filter(|seconds| (0.0..=Scenario::MOST_SECONDS).contains(seconds));
    seconds.ok_or_else(|| format!("it must be a number from 0 to {}", Scenario::MOST_SECONDS))
}

pub fn size(text: &str) -> Result<UVec2, String> {
    let side = |text: &str| text.trim().parse().ok().filter(|side| SCREENSHOT_SIDES.contains(side));
    let size =
        text.split_once(['x', 'X', '×']).and_then(|(width, height)| Some(UVec2::new(side(width)?, side(height)?)));
    size.ok_or_else(|| {
        format!(
            "it must be like 1920x1080, with each side from {} to {}",
            SCREENSHOT_SIDES.start(),
            SCREENSHOT_SIDES.end()
        )
    })
}

pub fn setting(text: &str) -> Result<Setting, String> {
    let value = |text: &str| match text.trim().to_lowercase().as_str() {
        "true" => Some(1.0),
        "false" => Some(0.0),
        number => number.parse().ok().filter(|number: &f64| number.is_finite()),
    };
    let read = |(key, values): (&str, &str)| {
        Some(Setting { key: key.trim().into(), values: values.split(',').map(value).collect::<Option<_>>()? })
    };
    text.split_once('=').and_then(read).ok_or_else(|| "it must be like radius=2.5 or density=1,2,4".into())
}
