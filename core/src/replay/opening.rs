//! All that a game is before its first command.

use crate::config::{InputError, printable};
use crate::error::Error;
use crate::game::Game;
use crate::modes::GameOptions;
use crate::modes::horde::Venture;
use crate::modes::siege::Campaign;
use crate::modes::siege::rules::Difficulty;
use crate::rules::Rules;
use crate::scenario::Scenario;
use serde::{Deserialize, Serialize};
use std::time::SystemTime;
use throng_compute::Gpu;
use throng_compute::limits::LATEST_REVISION;
use throng_compute::units::Ticks;

const VERSION: &str = env!("CARGO_PKG_VERSION");

/// All that a game is before its first command.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Opening {
    /// Of the Throng that recorded it.
    pub version: String,
    /// The [engine revision](throng_compute::Setup::revision) that it plays under.
    #[serde(default = "first")]
    pub revision: u32,
    /// Tells this run from every other, even one with the same seed.
    pub run: String,
    /// In seconds since 1970.
    pub started: u64,
    /// One of [`Rules::MODES`].
    pub mode: String,
    /// As [`GameOptions::seed`].
    pub seed: u64,
    /// As [`GameOptions::wardens`].
    pub wardens: u32,
    /// As [`GameOptions::density`].
    pub density: u32,
    /// As [`GameOptions::danger`].
    #[serde(default = "first")]
    pub danger: u32,
    /// As [`GameOptions::difficulty`].
    #[serde(default)]
    pub difficulty: Difficulty,
    /// As [`GameOptions::map`].
    #[serde(default)]
    pub map: u8,
    /// As [`GameOptions::venture`].
    #[serde(default)]
    pub venture: Venture,
    /// As [`GameOptions::lag`].
    pub lag: Ticks,
    /// As [`GameOptions::history`].
    pub history: Ticks,
    /// It was a party's, played in co-op.
    pub is_shared: bool,
    rules: String,
    scenario: Option<String>,
    /// The dawn that it takes up.
    campaign: Option<Campaign>,
}

fn first() -> u32 {
    1
}

impl Opening {
    /// Of a new run, which starts now.
    pub fn new(rules: &Rules, options: &GameOptions) -> Self {
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
        let GameOptions { seed, wardens, density, danger, difficulty, map, venture, lag, history } = *options;
        Self {
            version: VERSION.into(),
            revision: LATEST_REVISION,
            run: format!("{}-{}", now.as_micros(), std::process::id()),
            started: now.as_secs(),
            mode: rules.mode().into(),
            seed,
            wardens,
            density,
            danger,
            difficulty,
            map,
            venture,
            lag,
            history,
            is_shared: false,
            rules: rules.to_toml().into(),
            scenario: None,
            campaign: None,
        }
    }

    /// Of a scenario's fight.
    pub fn of_scenario(scenario: &Scenario) -> Self {
        let (seed, wardens, density) = (scenario.seed, scenario.hero_count() as u32, scenario.density);
        let options = GameOptions { seed, wardens, density, ..GameOptions::default() };
        Self { scenario: Some(scenario.text.clone()), ..Self::new(&scenario.rules, &options) }
    }

    /// The same party, at a saved campaign's dawn and under its rules.
    #[doc(hidden)]
    pub fn taking_up(self, campaign: &Campaign) -> Result<Self, Error> {
        let (rules, &Campaign { seed, difficulty, map, density, .. }) = (campaign.rules()?, campaign);
        let (mode, rules) = (rules.mode().into(), rules.to_toml().into());
        Ok(Self {
            mode,
            rules,
            seed,
            difficulty,
            map,
            density,
            danger: 1,
            scenario: None,
            campaign: Some(campaign.clone()),
            ..self
        })
    }

    /// The run that this seat's career knows it as, and the XP that it has paid already.
    #[doc(hidden)]
    pub fn paid(&self, seat: u8) -> (String, u64) {
        let kept = self.campaign.as_ref().filter(|_| seat == 0).and_then(|campaign| campaign.paid.clone());
        kept.unwrap_or((self.run.clone(), 0))
    }

    #[doc(hidden)]
    pub fn is_scenario(&self) -> bool {
        self.scenario.is_some()
    }

    /// The run's name goes into a file's.
    pub(super) fn is_sensible(&self) -> bool {
        (1..=64).contains(&self.run.len())
            && self.run.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '-')
            && self.mode.len().max(self.version.len()) <= 64
    }

    /// What this version cannot read may be what another has added.
    pub(super) fn with_version(&self, fault: impl std::fmt::Display) -> String {
        match printable(&self.version) {
            version if version == VERSION => fault.to_string(),
            version => format!("{fault}\nThrong {version} recorded it, and this is {VERSION}."),
        }
    }

    /// The game at its first tick.
    pub fn start(&self, gpu: &Gpu) -> Result<Game, Error> {
        if self.revision > LATEST_REVISION {
            let fault = format!("it needs engine revision {}, which is from a newer Throng", self.revision);
            return Err(Error::Invalid(self.with_version(fault)));
        }
        let unread = |error: InputError| Error::Invalid(self.with_version(error));
        let recorded = |mode: &str| Rules::stored(mode, "the replay's rules", &self.rules);
        let Self { seed, wardens, density, danger, difficulty, map, venture, lag, history, .. } = *self;
        let Some(text) = &self.scenario else {
            let options = GameOptions { seed, wardens, density, danger, difficulty, map, venture, lag, history };
            return Game::taking_up(
                gpu,
                recorded(&self.mode).map_err(unread)?,
                &options,
                self.campaign.as_ref(),
                self.revision,
            );
        };
        let mut scenario = Scenario::parse_under("the replay's scenario", text, &recorded).map_err(unread)?;
        (scenario.seed, scenario.revision) = (seed, self.revision);
        Ok(scenario.start(gpu)?.into_game())
    }
}
