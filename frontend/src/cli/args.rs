//! The commands and their flags.

use super::{examples, values};
use crate::modes::{self, ModeArgs};
use crate::options::DEFAULT_MODE;
use crate::platform::VERSION;
use crate::presentation::Features;
use clap::{ArgGroup, Args, Parser, Subcommand, ValueEnum, value_parser};
use glam::UVec2;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use throng_core::modes::ModeKind;

/// For --help. `last` goes before the last of them.
fn mode_names(last: &str, is_listed: fn(Features) -> bool) -> String {
    let kinds = ModeKind::ALL.into_iter().filter(|&kind| is_listed(modes::of(kind).features()));
    let names = Vec::from_iter(kinds.map(|kind| format!("`{}`", kind.name())));
    format!("{}{last}{}", names[..names.len() - 1].join(", "), names[names.len() - 1])
}

/// Horde combat simulated on the GPU. With no command it opens the game, or without a display has bots play a night.
#[derive(Parser)]
#[command(name = "throng", version = VERSION, after_help = examples::OVERVIEW)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<CliCommand>,
    #[command(flatten)]
    pub shared: Shared,
}

#[derive(Args)]
#[command(next_help_heading = "Shared options")]
pub struct Shared {
    /// Print one JSON document, and nothing else, on standard output
    #[arg(long, global = true)]
    pub json: bool,
    /// Use the adapter whose name contains this, or whose backend is this: vulkan, dx12 or metal
    #[arg(long, global = true, value_name = "NAME")]
    pub adapter: Option<String>,
    /// A TOML file with the rules to change
    #[arg(long, global = true, value_name = "FILE")]
    pub rules: Option<PathBuf>,
    /// Where saves, options, replays and the log are kept
    #[arg(long, global = true, value_name = "DIR", env = "THRONG_DATA_DIR")]
    pub data_dir: Option<PathBuf>,
}

#[derive(Subcommand)]
pub enum CliCommand {
    /// Open the game
    #[command(after_help = examples::PLAY)]
    Play(PlayArgs),
    /// Have bots play a mode, or run a scenario file
    #[command(after_help = examples::RUN)]
    Run(RunArgs),
    /// Run a replay and check its hashes, or watch it
    #[command(after_help = examples::REPLAY)]
    Replay(ReplayArgs),
    /// Host a co-op party
    #[command(after_help = examples::HOST)]
    Host(HostArgs),
    /// Join a co-op party
    #[command(after_help = examples::JOIN)]
    Join(JoinArgs),
    /// Time a workload or a model, or find the worst ticks of a scenario or replay
    #[command(after_help = examples::BENCH)]
    Bench(BenchArgs),
    /// Set two benchmark results side by side
    #[command(after_help = examples::COMPARE)]
    Compare(CompareArgs),
    /// Join benchmark results, and make a report of them
    #[command(after_help = examples::REPORT)]
    Report(ReportArgs),
    /// Write a built-in agent model's files into a folder, to start your own from
    #[command(after_help = examples::MODEL)]
    Model(ModelArgs),
    /// Have bots play many games, for balance
    #[command(after_help = examples::SWEEP)]
    Sweep(SweepArgs),
    /// Print the rules in force as TOML, ready to edit
    #[command(after_help = examples::RULES)]
    Rules {
        #[arg(default_value = DEFAULT_MODE, help = mode_names(" or ", |_| true))]
        mode: String,
    },
    /// List the adapters, and check that the chosen one computes a known fight
    #[command(after_help = examples::DOCTOR)]
    Doctor(DoctorArgs),
    /// List the simulation's kernels, or print their WGSL
    #[command(after_help = examples::KERNELS)]
    Kernels(KernelsArgs),
}

#[derive(Args)]
pub struct DoctorArgs {
    /// Check a fight of each mode, time the table of targets, and write a report. It takes up to eight minutes
    #[arg(long)]
    pub full: bool,
    /// Write the report into this folder, with a page and CSV [default: reports/ in the data folder]
    #[arg(long, value_name = "DIR", requires = "full")]
    pub report: Option<PathBuf>,
}

#[derive(Args)]
#[group(multiple = false)]
pub struct KernelsArgs {
    /// Print this kernel's WGSL, with all that it uses
    pub name: Option<String>,
    /// Write every module that Throng compiles, drawing too, into this folder
    #[arg(long, value_name = "DIR")]
    pub out: Option<PathBuf>,
    /// Build the pipelines that one mode needs, or all there are, and say how long that took
    #[arg(long, value_name = "MODE", num_args = 0..=1, default_missing_value = "all")]
    pub build: Option<String>,
}

#[derive(Args, Default)]
#[command(allow_negative_numbers = true)]
pub struct PlayArgs {
    #[arg(value_name = "MODE|FILE", help = format!(
        "Skip the menu, and start {}, or play the first seat of a scenario file", mode_names(" or ", |_| true)
    ))]
    pub what: Option<PathBuf>,
    /// What decides every random event [default: a new one for each run]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Say on standard error what happens
    #[arg(long)]
    pub verbose: bool,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
pub enum ScreenshotView {
    /// As the first player sees it, with her panels
    #[default]
    Shoulder,
    /// From aloft, with no panels
    Above,
}

#[derive(Args, Default)]
#[command(allow_negative_numbers = true)]
pub struct RunArgs {
    #[arg(value_name = "MODE|FILE", help = mode_names(", ", |_| true).replacen(',', " (the default),", 1) + ", or a scenario file")]
    pub what: Option<PathBuf>,
    /// What decides every random event [default: 1, or the scenario's]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// How many seats the bots play [default: 2 in a night, and otherwise 1]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=4))]
    pub bots: Option<u32>,
    #[command(flatten)]
    pub mode_args: ModeArgs,
    /// Stop after this much game time
    #[arg(long, value_name = "S", value_parser = values::seconds)]
    pub seconds: Option<f64>,
    /// Play on past a night's dawn
    #[arg(long)]
    pub endless: bool,
    /// Add the first seat's XP, and a horde run's rewards, to the career saved under this name
    #[arg(long, value_name = "TEXT")]
    pub name: Option<String>,
    /// Save the game as a replay
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
    #[command(flatten)]
    pub picture: PictureArgs,
    #[command(flatten)]
    pub dumping: DumpArgs,
}

#[derive(Args, Default)]
pub struct PictureArgs {
    /// Save a picture of the last tick, or for a whole game of bots, of its last wave
    #[arg(long, value_name = "FILE.png")]
    pub screenshot: Option<PathBuf>,
    /// Where the screenshot is taken from
    #[arg(long, value_enum, default_value_t, requires = "screenshot")]
    pub view: ScreenshotView,
    /// The screenshot's size [default: 1280x720]
    #[arg(long, value_name = "WxH", requires = "screenshot", value_parser = values::size)]
    pub size: Option<UVec2>,
}

#[derive(Args, Default)]
pub struct DumpArgs {
    /// Save every living monster, or every agent of a model, at the last tick, as a .csv or .npy file
    #[arg(long, value_name = "FILE")]
    pub dump: Option<PathBuf>,
    /// Dump tick 0 and every Nth instead
    #[arg(long, value_name = "N", requires = "dump", value_parser = value_parser!(u32).range(1..))]
    pub every: Option<u32>,
}

impl PictureArgs {
    pub const USUAL_SIZE: UVec2 = UVec2::new(1280, 720);
}

#[derive(Args)]
pub struct ReplayArgs {
    /// A file from --record, or from replays/ in the data folder
    pub file: PathBuf,
    /// Show it in the window
    #[arg(long, conflicts_with_all = ["screenshot", "to", "dump"])]
    pub watch: bool,
    /// Stop before this tick, such as for a screenshot of one that `bench` named
    #[arg(long, value_name = "TICK", value_parser = value_parser!(u32).range(1..))]
    pub to: Option<u32>,
    /// Also save every third tick from this one on, as numbered frames beside the screenshot
    #[arg(long, value_name = "TICK", requires = "screenshot")]
    pub frames_from: Option<u32>,
    #[command(flatten)]
    pub picture: PictureArgs,
    #[command(flatten)]
    pub dumping: DumpArgs,
}

// What a host and a guest are both asked.
#[derive(Args)]
pub struct SeatArgs {
    /// The join code [default: a new one for a host, and the invite's for a guest]
    #[arg(long, value_name = "TEXT")]
    pub code: Option<String>,
    /// The player's name. A headless game saves a career only if it is given
    #[arg(long, value_name = "TEXT")]
    pub name: Option<String>,
    /// No window: a bot plays one run in this seat, and the result is printed
    #[arg(long)]
    pub headless: bool,
    /// Leave after this much game time
    #[arg(long, value_name = "S", value_parser = values::seconds, requires = "headless")]
    pub seconds: Option<f64>,
    /// Save a copy of the replay here
    #[arg(long, value_name = "FILE", requires = "headless")]
    pub record: Option<PathBuf>,
    /// Say on standard error what happens
    #[arg(long)]
    pub verbose: bool,
}

#[derive(Args)]
#[command(allow_negative_numbers = true)]
pub struct HostArgs {
    #[arg(default_value = DEFAULT_MODE, help = mode_names(" or ", |features| features.has_heroes))]
    pub mode: String,
    /// The only address to listen on. With the default, only this machine can join
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1:27960")]
    pub bind: String,
    /// What decides every random event [default: a new one for each run, or 1 if headless]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// How many empty seats bots take
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = value_parser!(u32).range(0..=3))]
    pub bots: u32,
    #[command(flatten)]
    pub mode_args: ModeArgs,
    #[command(flatten)]
    pub seat: SeatArgs,
}

#[derive(Args)]
#[command(allow_negative_numbers = true)]
pub struct JoinArgs {
    /// The host's invite, or its address alone with --code
    #[arg(value_name = "ADDRESS[/CODE]")]
    pub invite: String,
    #[command(flatten)]
    pub seat: SeatArgs,
}

/// The values that `--set` gives one parameter.
#[derive(Clone)]
pub struct Setting {
    pub key: String,
    pub values: Vec<f64>,
}

#[derive(Args)]
pub struct ModelArgs {
    /// circles, boids or social_force
    pub name: String,
    /// Where to write model.toml and model.wgsl
    #[arg(value_name = "DIR")]
    pub folder: PathBuf,
}

#[derive(Args)]
pub struct ReportArgs {
    /// What `throng bench --json` printed, in one run or several
    #[arg(value_name = "FILE", required = true)]
    pub files: Vec<PathBuf>,
    /// Write a page with charts, and CSV, into this folder
    #[arg(long, value_name = "DIR")]
    pub report: Option<PathBuf>,
}

#[derive(Args)]
#[command(allow_negative_numbers = true)]
#[command(group = ArgGroup::new("rival").args(["against", "kernel"]).conflicts_with_all(["baseline", "report", "trace", "dump"]))]
pub struct BenchArgs {
    /// battle, maze, armies, combat, crowd, pile, siege, horde, frame, skirmish, supreme, scan, grid, rays, copy or
    /// idle; the model circles, boids or social_force; or the file of a model, scenario or replay
    #[arg(default_value = "battle", value_name = "WORKLOAD|FILE")]
    pub what: PathBuf,
    /// The sizes to time [default: from 280 upward, for about a minute]
    #[arg(long, visible_alias = "agents", value_name = "N,...", value_delimiter = ',', value_parser = value_parser!(u32).range(1..))]
    pub monsters: Vec<u32>,
    /// How many ticks to time [default: 120, or 600 for a given size of up to 10,000, or a model's `steps`]
    #[arg(long, visible_alias = "steps", value_name = "N", value_parser = value_parser!(u32).range(1..=1_000_000))]
    pub ticks: Option<u32>,
    /// How many times to run each size [default: up to 5, as there is time], or how many rounds with --against or --kernel
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=1000))]
    pub repeats: Option<u32>,
    /// What decides every random event [default: 1, or the scenario's]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Time the `crowd` step on the CPU too
    #[arg(long)]
    pub baseline: bool,
    /// Write a page with charts, and CSV, into this folder
    #[arg(long, value_name = "DIR")]
    pub report: Option<PathBuf>,
    /// Write every tick and its stages, for Perfetto
    #[arg(long, value_name = "FILE")]
    pub trace: Option<PathBuf>,
    /// Time a scenario or replay from this tick on [default: 0]
    #[arg(long, value_name = "TICK")]
    pub from: Option<u32>,
    /// Stop a scenario or replay before this tick [default: its end]
    #[arg(long, value_name = "TICK", conflicts_with = "ticks")]
    pub to: Option<u32>,
    /// Compare this program with another `throng`, in alternating short runs
    #[arg(long, value_name = "PROGRAM")]
    pub against: Option<PathBuf>,
    /// Compare the built-in kernels with this file's functions in place of those of the same names
    #[arg(long, value_name = "FILE.wgsl")]
    pub kernel: Option<PathBuf>,
    /// With --against or --kernel: fail if this program or your kernel is slower by more than this, or a count has grown
    #[arg(long, value_name = "PERCENT", value_parser = values::percent, requires = "rival")]
    pub fail_over: Option<f64>,
    /// Set a model's parameter. With several values, each is timed
    #[arg(long = "set", value_name = "KEY=VALUE,...", value_parser = values::setting)]
    pub settings: Vec<Setting>,
    #[command(flatten)]
    pub dumping: DumpArgs,
}

#[derive(Args)]
#[command(allow_negative_numbers = true)]
pub struct CompareArgs {
    /// What `throng bench --json` printed before a change
    #[arg(value_name = "A.json")]
    pub before: PathBuf,
    /// And after it
    #[arg(value_name = "B.json")]
    pub after: PathBuf,
    /// Fail if a median or p99 of B is slower by more than both this and its noise, or a count has grown
    #[arg(long, value_name = "PERCENT", value_parser = values::percent)]
    pub fail_over: Option<f64>,
}

#[derive(Args)]
#[command(allow_negative_numbers = true)]
pub struct SweepArgs {
    #[arg(default_value = DEFAULT_MODE, value_name = "MODE|FILE")]
    #[arg(help = mode_names(", ", |_| true) + ", or a file of the lines that sweeps printed with --json")]
    pub what: PathBuf,
    /// One seed, or a range with both its ends [default: 1..10]
    #[arg(long, value_name = "A..B", value_parser = values::seeds)]
    pub seeds: Option<RangeInclusive<u64>>,
    /// How many seats the bots play [default: 2 in a night, and otherwise 1]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=4))]
    pub bots: Option<u32>,
    #[command(flatten)]
    pub mode_args: ModeArgs,
    /// Write a page with charts, and CSV, into this folder
    #[arg(long, value_name = "DIR")]
    pub report: Option<PathBuf>,
}
