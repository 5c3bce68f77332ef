//! What a command is asked to play: a mode or a file, by which rules and on what terms.

use crate::cli::{ModeArgs, Shared};
use crate::platform::error::AppError;
use std::path::Path;
use throng_core::{Difficulty, GameOptions, Rules, Venture};

pub enum Target<'a> {
    Mode(String),
    File(&'a Path),
}

pub fn looks_like_file(what: &Path) -> bool {
    what.exists() || what.extension().is_some() || what.components().count() > 1
}

impl<'a> Target<'a> {
    pub fn of(what: &'a Path) -> Self {
        let name = what.to_string_lossy();
        if Rules::of_mode(&name).is_ok() || !looks_like_file(what) { Self::Mode(name.into()) } else { Self::File(what) }
    }
}

/// Refuses the first of these flags that was given, as in "--bots `why`".
pub fn refuse_flags<'a>(flags: impl IntoIterator<Item = (&'a str, bool)>, why: &str) -> Result<(), AppError> {
    let given = flags.into_iter().find(|&(_, is_given)| is_given);
    given.map_or(Ok(()), |(flag, _)| Err(AppError::BadInput(format!("{flag} {why}"))))
}

impl Shared {
    pub fn rules(&self, mode: &str) -> Result<Rules, AppError> {
        let rules = Rules::of_mode(mode)?;
        let Some(path) = self.rules.as_deref() else { return Ok(rules) };
        rules.with_file(path).map_err(|error| {
            // A pipe that is read again is empty, which would fit any mode.
            let fits =
                |mode: &&&str| path.is_file() && Rules::of_mode(mode).is_ok_and(|other| other.with_file(path).is_ok());
            let advice =
                Rules::MODES.iter().find(fits).map(|other| format!("\nThese rules fit `{other}`: name that mode."));
            AppError::BadInput(format!("{error}{}", advice.unwrap_or_default()))
        })
    }

    pub fn refuse_rules(&self, since: &str) -> Result<(), AppError> {
        refuse_flags([("--rules", self.rules.is_some())], &format!("does not apply, since {since}"))
    }
}

impl ModeArgs {
    fn horde_flags(&self) -> [(&'static str, bool); 3] {
        [("--arena", self.arena.is_some()), ("--infinity", self.infinity), ("--rupture", self.rupture)]
    }

    /// Each, and whether it was given.
    pub fn flags(&self) -> impl Iterator<Item = (&'static str, bool)> {
        let shared = [("--density", self.density.is_some()), ("--difficulty", self.difficulty.is_some())];
        shared.into_iter().chain(self.horde_flags())
    }

    fn difficulty_in(&self, rules: &Rules) -> Result<Difficulty, AppError> {
        if self.difficulty.is_some() && !rules.has_difficulties() {
            return Err(AppError::BadInput(format!(
                "{} has no difficulties, so it takes no --difficulty",
                rules.mode()
            )));
        }
        Ok(self.difficulty.unwrap_or_default())
    }

    fn venture_in(&self, rules: &Rules) -> Result<Venture, AppError> {
        let Some(catalogue) = rules.catalogue() else {
            refuse_flags(self.horde_flags(), &format!("is for horde, and not for {}", rules.mode()))?;
            return Ok(Venture::default());
        };
        let names: Vec<&str> = catalogue.arenas.iter().map(|arena| arena.name).collect();
        let wanted = self.arena.as_deref().unwrap_or(names[0]);
        let arena = names.iter().position(|name| name.eq_ignore_ascii_case(&wanted.trim().replace([' ', '-'], "_")));
        let unknown = || AppError::BadInput(format!("unknown arena `{wanted}`; the rules have {}", names.join(", ")));
        Ok(Venture {
            arena: arena.ok_or_else(unknown)? as u8,
            infinity: self.infinity,
            rupture: self.rupture,
            ..Venture::default()
        })
    }

    /// Refuses whatever these rules do not offer. By default a night has two bots, since its reactions take two.
    pub fn options(&self, rules: &Rules, bots: Option<u32>) -> Result<GameOptions, AppError> {
        self.density.map_or(Ok(()), |times| rules.check_density(times))?;
        Ok(GameOptions {
            wardens: bots.unwrap_or(if rules.mode() == "night" { 2 } else { 1 }),
            density: self.density.unwrap_or(1),
            difficulty: self.difficulty_in(rules)?,
            venture: self.venture_in(rules)?,
            ..GameOptions::default()
        })
    }
}
