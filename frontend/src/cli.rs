//! The command line.

use crate::frame_workload::Frames;
use clap::{Args, Parser, Subcommand, ValueEnum, value_parser};
use glam::UVec2;
use std::path::PathBuf;
use throng_bench::Workload;
use throng_core::Scenario;

pub const VERSION: &str = concat!(env!("CARGO_PKG_VERSION"), " (", env!("THRONG_COMMIT"), ")");

const EXAMPLES: &str = "\
Examples:
  throng play night
  throng run night --bots 2 --seed 7 --screenshot night.png
  throng run duel.toml --json
  throng rules > my-rules.toml
  throng bench combat --monsters 280,10000

Exit status: 0 done, 1 an expectation or hash failed, 2 bad input, 3 no usable GPU or another fault of the machine.";

/// Horde combat simulated on the GPU. With no command it opens the game, or without a display has bots play a night.
#[derive(Parser)]
#[command(name = "throng", version = VERSION, after_help = EXAMPLES)]
pub struct Cli {
    #[command(subcommand)]
    pub job: Option<Job>,
    #[command(flatten)]
    pub shared: Shared,
}

#[derive(Args)]
#[command(next_help_heading = "Shared options")]
pub struct Shared {
    /// Print one JSON document, and nothing else, on standard output
    #[arg(long, global = true)]
    pub json: bool,
    /// Use the adapter whose name contains this
    #[arg(long, global = true, value_name = "NAME")]
    pub adapter: Option<String>,
    /// A TOML file with the rules to change
    #[arg(long, global = true, value_name = "FILE")]
    pub rules: Option<PathBuf>,
    /// Where saves and options are kept
    #[arg(long, global = true, value_name = "DIR", env = "THRONG_DATA_DIR")]
    pub data_dir: Option<PathBuf>,
}

#[derive(Subcommand)]
pub enum Job {
    /// Open the game
    Play(Play),
    /// Have bots play a mode, or run a scenario file
    Run(Run),
    /// Time a workload
    Bench(Bench),
    /// Print the rules in force as TOML, ready to edit
    Rules {
        #[arg(default_value = "night")]
        mode: String,
    },
    /// List the adapters, and check that the chosen one computes a known fight
    Doctor,
}

#[derive(Args, Default)]
#[command(allow_negative_numbers = true)]
pub struct Play {
    /// Skip the menu, and start `night` or play the first hero of a scenario file
    #[arg(value_name = "MODE|FILE")]
    pub what: Option<PathBuf>,
    /// [default: a new one for each run]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Say on standard error what happens
    #[arg(long)]
    pub verbose: bool,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
pub enum Vantage {
    /// As the first warden sees it, with her panels
    #[default]
    Shoulder,
    /// From aloft, with no panels
    Above,
}

#[derive(Args, Default)]
#[command(allow_negative_numbers = true)]
pub struct Run {
    /// `night` (the default), or a scenario file
    #[arg(value_name = "MODE|FILE")]
    pub what: Option<PathBuf>,
    /// [default: 1, or the scenario's]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// How many wardens the bots play [default: 2]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=4))]
    pub bots: Option<u32>,
    /// Multiply the monsters by 1, 10 or 100 [default: 1]
    #[arg(long, value_name = "N")]
    pub density: Option<u32>,
    /// Stop after this much game time
    #[arg(long, value_name = "S", value_parser = seconds)]
    pub seconds: Option<f64>,
    /// Play on past dawn
    #[arg(long)]
    pub endless: bool,
    /// Add the first warden's XP to the career saved under this name
    #[arg(long, value_name = "TEXT")]
    pub name: Option<String>,
    /// Save a picture of the last tick, or for a whole night of its last wave
    #[arg(long, value_name = "FILE.png")]
    pub screenshot: Option<PathBuf>,
    /// Where the screenshot is taken from
    #[arg(long, requires = "screenshot")]
    pub view: Option<Vantage>,
    /// The screenshot's size [default: 1280x720]
    #[arg(long, value_name = "WxH", requires = "screenshot", value_parser = size)]
    pub size: Option<UVec2>,
}

impl Run {
    pub const USUAL_SIZE: UVec2 = UVec2::new(1280, 720);
    const SIDES: std::ops::RangeInclusive<u32> = 64..=4096;
}

#[derive(Args)]
#[command(allow_negative_numbers = true)]
pub struct Bench {
    /// `combat`, `crowd`, `pile` or `frame`
    #[arg(default_value = "combat", value_parser = workload)]
    pub workload: (&'static str, Workload),
    /// The crowd sizes to time
    #[arg(long, value_name = "N,...", value_delimiter = ',', default_value = "280,10000", value_parser = value_parser!(u32).range(1..))]
    pub monsters: Vec<u32>,
    /// How many ticks to time [default: 600, or 120 above 10,000 monsters]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=1_000_000))]
    pub ticks: Option<u32>,
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub seed: u64,
    /// Time the `crowd` step on the CPU too
    #[arg(long)]
    pub baseline: bool,
}

fn seconds(text: &str) -> Result<f64, String> {
    let seconds = text.parse().ok().filter(|seconds| (0.0..=Scenario::MOST_SECONDS).contains(seconds));
    seconds.ok_or_else(|| format!("it must be a number from 0 to {}", Scenario::MOST_SECONDS))
}

fn size(text: &str) -> Result<UVec2, String> {
    let side = |text: &str| text.trim().parse().ok().filter(|side| Run::SIDES.contains(side));
    let size =
        text.split_once(['x', 'X', '×']).and_then(|(width, height)| Some(UVec2::new(side(width)?, side(height)?)));
    size.ok_or_else(|| {
        format!("it must be like 1920x1080, with each side from {} to {}", Run::SIDES.start(), Run::SIDES.end())
    })
}

/// Its name, and the field that it runs.
fn workload(name: &str) -> Result<(&'static str, Workload), String> {
    let all =
        || Workload::ALL.iter().map(|&workload| (workload.name(), workload)).chain([(Frames::NAME, Workload::Combat)]);
    let found = all().find(|workload| workload.0.eq_ignore_ascii_case(name));
    found
        .ok_or_else(|| format!("the workloads are {}", all().map(|workload| workload.0).collect::<Vec<_>>().join(", ")))
}
