//! The report of a sweep.

use super::chart::Chart;
use super::{Part, Report, Table, grouped};
use crate::balance::sweep::Sweep;
use crate::balance::{Level, Played};
use crate::results::statistics::Times;
use throng_core::{Difficulty, Outcome};

fn percent(share: f64) -> String {
    format!("{:.0}%", share * 100.0)
}

fn data(sweeps: &[Sweep]) -> Table {
    let row = |game: &&Played| {
        let (setting, outcome) = (&game.setting, format!("{:?}", game.outcome).to_lowercase());
        let numbers =
            [setting.bots.into(), setting.density.into(), game.seed, game.waves_held.into(), game.ticks.into()];
        let sums = [Times::of(game.coins.clone()).mean, game.damage.values().sum()].map(|sum| sum.to_string());
        let texts = [&setting.mode, &setting.rules, &outcome, &game.hash].map(String::clone);
        let difficulty = setting.difficulty.map_or("", Difficulty::name).into();
        texts
            .into_iter()
            .chain(numbers.map(|number| number.to_string()))
            .chain(sums)
            .chain([difficulty, setting.terms.join(" "), Vec::from_iter(game.builds()).join(", ")])
            .collect()
    };
    let headings =
        "mode rules outcome hash bots density seed waves_held ticks coins_a_wave damage difficulty terms schools";
    let headings = Vec::from_iter(headings.split(' '));
    Table::new(&headings, sweeps.iter().flat_map(|sweep| &sweep.games).map(row))
}

impl Report {
    fn add_outcomes(&mut self, sweep: &Sweep) {
        let (setting, games, wins) = (sweep.setting, sweep.games.len(), sweep.count(Outcome::Won));
        let ([low, high], rate) = (sweep.win_interval().map(percent), percent(wins as f64 / games as f64));
        let hardness = setting.difficulty.map(|difficulty| format!(" on {}", difficulty.name())).unwrap_or_default();
        let terms = if setting.terms.is_empty() { String::new() } else { format!(" ({})", setting.terms.join(", ")) };
        self.say(format!(
            "{}{hardness}{terms} for a party of {} at density {}, under rules {}: {wins} of {games} won, {rate} (95% interval {low} to {high}).",
            setting.mode, setting.bots, setting.density, setting.rules
        ));
        if sweep.count(Outcome::Running) > 0 {
            self.say(format!(
                "Still going after three hours of game time, and not counted as won: {}.",
                sweep.count(Outcome::Running)
            ));
        }
    }

    fn add_schools(&mut self, sweep: &Sweep) {
        let (mut rows, mut bars) = (Vec::new(), Vec::new());
        for (build, part) in sweep.by_build() {
            let (games, wins, [low, high]) =
                (part.games.len(), part.count(Outcome::Won), part.win_interval().map(percent));
            let held = Times::of(part.games.iter().map(|game| game.waves_held.into()).collect()).median;
            rows.push(vec![
                build.clone(),
                games.to_string(),
                wins.to_string(),
                format!("{low} to {high}"),
                held.to_string(),
            ]);
            bars.push((build, wins as f64 / games as f64 * 100.0));
        }
        if !rows.is_empty() {
            let headings = ["<Schools", "Games", "Won", "95% interval", "Median waves held"];
            self.parts.push(Part::Table(Table::new(&headings, rows)));
            self.parts.push(Part::Chart(Chart::bars("Wins by school", "%", bars)));
        }
    }

    fn add_waves(&mut self, sweep: &Sweep) {
        let waves: Vec<Times> = sweep.coins_by_wave().into_iter().map(Times::of).collect();
        let held = |coins: &Times| coins.samples.len() as f64 / sweep.games.len() as f64;
        let rows = waves
            .iter()
            .zip(1..)
            .map(|(coins, wave)| vec![format!("{wave}"), percent(held(coins)), format!("{:.1}", coins.mean)]);
        self.parts.push(Part::Table(Table::new(&["Wave", "Held in", "Mean coins"], rows)));
        let line = |name: &str, value: &dyn Fn(&Times) -> f64| {
            vec![(name.into(), (1..).map(f64::from).zip(waves.iter().map(value)).collect())]
        };
        self.parts.extend([
            Part::Chart(Chart::lines(
                "Games that held each wave",
                ["Wave", "%"],
                line("Held", &|coins| held(coins) * 100.0),
            )),
            Part::Chart(Chart::lines(
                "Coins a wave",
                ["Wave", "Coins"],
                line("One player's mean share", &|coins| coins.mean),
            )),
        ]);
    }

    fn add_damage(&mut self, sweep: &Sweep) {
        let (shares, reactions) = (sweep.damage_shares(), sweep.reactions());
        let row = |(source, share): &(String, f64)| {
            vec![
                source.clone(),
                format!("{:.1}%", share * 100.0),
                reactions.get(source).map(|&count| grouped(count)).unwrap_or_default(),
            ]
        };
        let table = Table::new(&["<Source", "Of all damage", "Set off"], shares.iter().map(row));
        self.parts.push(Part::Table(if reactions.is_empty() { table.without_last_column() } else { table }));
        let bars = shares.into_iter().map(|(source, share)| (source, share * 100.0)).collect();
        self.parts.push(Part::Chart(Chart::bars("Damage by source", "%", bars)));
    }

    fn add_levels(&mut self, sweep: &Sweep) {
        if sweep.levels().is_empty() {
            return;
        }
        let (mut rows, mut bars) = (Vec::new(), Vec::new());
        for ((element, level), reached) in sweep.levels() {
            let median = |part: fn(&Level) -> f64| Times::of(reached.iter().map(|level| part(level)).collect()).median;
            let (waves, seconds) = (median(|level| level.waves_held.into()), median(|level| level.seconds));
            rows.push(vec![
                element.into(),
                level.to_string(),
                reached.len().to_string(),
                waves.to_string(),
                grouped(seconds),
            ]);
            bars.push((format!("{element} {level}"), waves));
        }
        self.parts.push(Part::Table(Table::new(
            &["<Element", "Level", "Wardens", "Median waves held", "Median seconds"],
            rows,
        )));
        self.parts.push(Part::Chart(Chart::bars("When each level is reached", "Median waves held", bars)));
    }

    /// Each setting among the games has a section of its own.
    #[doc(hidden)]
    pub fn of_games(games: &[Played]) -> Self {
        let sweeps = Sweep::all_of(games);
        let mut report = Self { title: "Throng: balance".into(), parts: Vec::new(), data: data(&sweeps) };
        for sweep in &sweeps {
            report.add_outcomes(sweep);
            report.add_schools(sweep);
            report.add_waves(sweep);
            report.add_damage(sweep);
            report.add_levels(sweep);
        }
        report
    }
}
