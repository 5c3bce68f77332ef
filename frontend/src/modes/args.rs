//! The flags that set a mode up, which `run`, `sweep` and `host` share.

use crate::platform::AppError;
use clap::Args;
use throng_core::config::normalised;
use throng_core::modes::ModeKind;
use throng_core::{Difficulty, GameOptions, Rules, Venture};

// A doc comment here would replace each command's own in --help.
#[derive(Args, Default)]
pub struct ModeArgs {
    /// Multiply the monsters by 1, 10 or 100 [default: 1]
    #[arg(long, value_name = "N")]
    pub density: Option<u32>,
    /// 1 to 5, for a night or a horde. Each level adds a rule, and pays more [default: 1]
    #[arg(long, value_name = "N")]
    pub danger: Option<u32>,
    /// easy, normal or hard, for a siege [default: normal]
    #[arg(long, value_name = "NAME", value_parser = difficulty)]
    pub difficulty: Option<Difficulty>,
    /// wasteland or narrows, for a siege [default: the first]
    #[arg(long, value_name = "NAME")]
    pub map: Option<String>,
    /// ashen_heath, drowned_cloister or pale_summit, for a horde [default: the first]
    #[arg(long, value_name = "NAME")]
    pub arena: Option<String>,
    /// A horde goes on to 20:00
    #[arg(long)]
    pub infinity: bool,
    /// A horde's monsters are sturdier, and drop more coins
    #[arg(long)]
    pub rupture: bool,
}

fn difficulty(text: &str) -> Result<Difficulty, String> {
    let named = Difficulty::NAMED.into_iter().find(|named| named.0.eq_ignore_ascii_case(text.trim()));
    named.map(|named| named.1).ok_or_else(|| "it must be easy, normal or hard".into())
}

/// The first, if none is wanted.
fn place_among(names: &[&str], wanted: Option<&str>, what: &str) -> Result<u8, AppError> {
    let Some(wanted) = wanted else { return Ok(0) };
    let place = names.iter().position(|name| *name == normalised(wanted));
    let unknown = || AppError::BadInput(format!("unknown {what} `{wanted}`; the rules have {}", names.join(", ")));
    Ok(place.ok_or_else(unknown)? as u8)
}

impl ModeArgs {
    fn horde_flags(&self) -> [(&'static str, bool); 3] {
        [("--arena", self.arena.is_some()), ("--infinity", self.infinity), ("--rupture", self.rupture)]
    }

    /// Each, and whether it was given.
    pub fn flags(&self) -> impl Iterator<Item = (&'static str, bool)> {
        let shared = [
            ("--density", self.density.is_some()),
            ("--danger", self.danger.is_some()),
            ("--difficulty", self.difficulty.is_some()),
            ("--map", self.map.is_some()),
        ];
        shared.into_iter().chain(self.horde_flags())
    }

    fn difficulty_in(&self, rules: &Rules) -> Result<Difficulty, AppError> {
        if self.difficulty.is_some() && rules.kind() != ModeKind::Siege {
            return Err(AppError::BadInput(format!(
                "{} has no difficulties, so it takes no --difficulty",
                rules.mode()
            )));
        }
        Ok(self.difficulty.unwrap_or_default())
    }

    fn venture_in(&self, rules: &Rules) -> Result<Venture, AppError> {
        let Some(catalogue) = rules.catalogue() else {
            AppError::refuse_flags(self.horde_flags(), &format!("is for horde, and not for {}", rules.mode()))?;
            return Ok(Venture::default());
        };
        let names: Vec<&str> = catalogue.arenas.iter().map(|arena| arena.name).collect();
        Ok(Venture {
            arena: place_among(&names, self.arena.as_deref(), "arena")?,
            infinity: self.infinity,
            rupture: self.rupture,
        })
    }

    fn map_in(&self, rules: &Rules) -> Result<u8, AppError> {
        if self.map.is_some() && rules.maps().is_empty() {
            return Err(AppError::BadInput(format!("{} has no maps, so it takes no --map", rules.mode())));
        }
        place_among(&rules.maps(), self.map.as_deref(), "map")
    }

    /// Refuses whatever these rules do not offer.
    pub fn options(&self, rules: &Rules, bots: Option<u32>) -> Result<GameOptions, AppError> {
        self.density.map_or(Ok(()), |times| rules.check_density(times))?;
        if self.danger.is_some() && rules.dangers().is_empty() {
            return Err(AppError::BadInput(format!(
                "{} has no levels of danger, so it takes no --danger",
                rules.mode()
            )));
        }
        Ok(GameOptions {
            danger: rules.at_danger(self.danger.unwrap_or(1))?.danger(),
            wardens: bots.unwrap_or(super::of(rules.kind()).usage().usual_bots),
            density: self.density.unwrap_or(1),
            difficulty: self.difficulty_in(rules)?,
            map: self.map_in(rules)?,
            venture: self.venture_in(rules)?,
            ..GameOptions::default()
        })
    }
}
