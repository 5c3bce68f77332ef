//! What `--help` shows after the flags.

pub const OVERVIEW: &str = "\
Examples:
  throng play night
  throng run night --bots 4 --density 10 --screenshot night.png
  throng host --bind 192.168.1.20
  throng bench
  throng doctor

Each command's --help has more.

Exit status: 0 done, 1 an expectation, hash or comparison failed, 2 bad input,
3 no usable GPU or another fault of the machine.";

pub const PLAY: &str = "\
Examples:
  throng play                                 # the menu
  throng play horde --seed 7
  throng play siege --rules my-rules.toml
  throng play duel.toml                       # as a scenario's first hero";

pub const RUN: &str = "\
Examples:
  throng run night --bots 2 --seed 7 --screenshot night.png
  throng run night --seconds 60 --record night.replay
  throng run siege --difficulty hard
  throng run horde --arena pale_summit --rupture
  throng run duel.toml --json                 # exit status 1 if an expectation fails";

pub const REPLAY: &str = "\
Examples:
  throng replay night.replay                  # exit status 1 if it runs differently
  throng replay night.replay --to 3500 --screenshot spike.png
  throng replay night.replay --watch";

pub const HOST: &str = "\
Examples:
  throng host night --bind 192.168.1.20       # prints the invite for friends
  throng host siege --bind 0.0.0.0:27960 --code sesame --name Ana
  throng host --headless --bots 1 --seconds 60 --json";

pub const JOIN: &str = "\
Examples:
  throng join 192.168.1.20:27960/K7QM-2XRD-9FWB
  throng join 192.168.1.20 --code sesame --name Bo
  throng join 127.0.0.1/sesame --headless --seconds 60";

pub const BENCH: &str = "\
Examples:
  throng bench                                # how many monsters this machine holds at 60 Hz
  throng bench battle --monsters 280,10000 --json > before.json
  throng bench combat --against old/throng --fail-over 10
  throng bench battle --kernel mine.wgsl      # checks and times your edit of a kernel
  throng bench boids --set radius=1,2,4 --report report
  throng bench flock/model.toml --monsters 1000 --dump agents.csv
  throng bench crowd --monsters 100000 --baseline --report report
  throng bench night.replay --from 3000 --to 3600 --trace trace.json";

pub const COMPARE: &str = "\
Examples:
  throng compare before.json after.json
  throng compare before.json after.json --fail-over 10";

pub const REPORT: &str = "\
Examples:
  throng report before.json --report report
  throng report part-1.json part-2.json --json > joined.json";

pub const MODEL: &str = "\
Examples:
  throng model boids flock                    # then: throng bench flock/model.toml
  throng model social_force corridor";

pub const SWEEP: &str = "\
Examples:
  throng sweep night --seeds 1..100 --report balance
  throng sweep siege --difficulty hard --seeds 1..20 --json > games.jsonl
  throng sweep games.jsonl --report balance   # games already played";

pub const RULES: &str = "\
Examples:
  throng rules > my-rules.toml
  throng rules siege --rules my-rules.toml    # with a file's changes in";

pub const DOCTOR: &str = "\
Examples:
  throng doctor
  throng doctor --adapter nvidia --json
  throng doctor --full                        # checks and times this machine, for a report";

pub const KERNELS: &str = "\
Examples:
  throng kernels
  throng kernels trace_rays > mine.wgsl       # to edit, for `bench --kernel`
  throng kernels --out shaders
  throng kernels --build night";

#[cfg(test)]
mod tests {
    use crate::cli::Cli;
    use clap::{Command, CommandFactory};

    /// The command that each of its examples runs.
    fn shown_by(command: &Command) -> Vec<String> {
        let help = command.get_after_help().map(ToString::to_string).unwrap_or_default();
        let parsed = help.lines().filter(|line| line.starts_with("  ")).map(|line| {
            let words = line.split_whitespace().take_while(|word| !["#", ">"].contains(word));
            let matches = Cli::command().try_get_matches_from(words).unwrap_or_else(|error| panic!("{line}\n{error}"));
            matches.subcommand_name().unwrap().to_owned()
        });
        parsed.collect()
    }

    #[test]
    fn every_command_has_examples_of_itself_and_they_parse() {
        assert!(!shown_by(&Cli::command()).is_empty());
        for command in Cli::command().get_subcommands() {
            let (name, shown) = (command.get_name(), shown_by(command));
            assert!(shown.len() >= 2 && shown.iter().all(|other| other == name), "{name}: {shown:?}");
        }
    }

    #[test]
    fn every_flag_says_what_it_is_for() {
        let program = Cli::command();
        for argument in program.get_subcommands().chain([&program]).flat_map(Command::get_arguments) {
            assert!(argument.get_help().is_some(), "{}", argument.get_id());
        }
    }
}
