//! The flags that set a mode up, which `run`, `sweep` and `host` share.

use crate::platform::AppError;
use clap::Args;
use throng_core::modes::ModeKind;
use throng_core::{Difficulty, GameOptions, Rules, Venture};

// A doc comment here would replace each command's own in --help.
#[derive(Args, Default)]
pub struct ModeArgs {
    /// Multiply the monsters by 1, 10 or 100 [default: 1]
    #[arg(long, value_name = "N")]
    pub density: Option<u32>,
    /// easy, normal or hard, for a siege [default: normal]
    #[arg(long, value_name = "NAME", value_parser = difficulty)]
    pub difficulty: Option<Difficulty>,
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
        let wanted = self.arena.as_deref().unwrap_or(names[0]);
        let arena = names.iter().position(|name| name.eq_ignore_ascii_case(&wanted.trim().replace([' ', '-'], "_")));
        let unknown = || AppError::BadInput(format!("unknown arena `{wanted}`; the rules have {}", names.join(", ")));
        Ok(Venture { arena: arena.ok_or_else(unknown)? as u8, infinity: self.infinity, rupture: self.rupture })
    }

    /// Refuses whatever these rules do not offer.
    pub fn options(&self, rules: &Rules, bots: Option<u32>) -> Result<GameOptions, AppError> {
        self.density.map_or(Ok(()), |times| rules.check_density(times))?;
        Ok(GameOptions {
            wardens: bots.unwrap_or(super::of(rules.kind()).usage().usual_bots),
            density: self.density.unwrap_or(1),
            difficulty: self.difficulty_in(rules)?,
            venture: self.venture_in(rules)?,
            ..GameOptions::default()
        })
    }
}
