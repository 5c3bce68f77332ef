//! The game's monsters and weapons for a world that is not a game, such as a benchmark's.

use super::monsters::{self, Strength};
use super::weapons;
use crate::command::Trigger;
use crate::config;
use crate::error::Error;
use crate::heroes::warden::loadout::{Line, Loadout};
use crate::rules::{Density, Rules, names};
use throng_compute::{Content, EffectId, Setup};

pub struct ContentBuilder {
    rules: Rules,
    content: Content,
}

fn find(what: &str, name: &str, known: &[&str]) -> Result<usize, Error> {
    let position = known.iter().position(|known| *known == name);
    position.ok_or_else(|| Error::Invalid(format!("unknown {what} `{name}`; {}", config::suggestion(name, known))))
}

impl ContentBuilder {
    /// The monsters have the strength of the first wave.
    pub fn new(rules: &Rules) -> Self {
        let strength = Strength { wave: 1, heroes: 1, has_waves: false, density: Density::PLAIN };
        Self { rules: rules.clone(), content: monsters::content(&rules.common, &strength) }
    }

    pub fn kind(&self, monster: &str) -> Result<u8, Error> {
        let known = Vec::from_iter(self.rules.breeds().iter().map(|breed| breed.monster));
        find("monster", monster, &known).map(|kind| kind as u8)
    }

    fn line(&self, element: &str, level: usize) -> Result<Line, Error> {
        let elements = &self.rules.common.elements;
        let index = find("element", element, &names(elements))?;
        let rules = elements[index].levels.get(level.wrapping_sub(1));
        let rules = rules.ok_or_else(|| Error::Invalid(format!("{element} has no level {level}")))?;
        Ok(Line { element: index, points: rules.points })
    }

    /// Adds a gun at a tier, with any element at a level counted from 1. Returns its ray, and its rate in
    /// thousandths of a shot a second.
    pub fn add_gun(
        &mut self,
        gun: &str,
        tier: usize,
        element: Option<(&str, usize)>,
    ) -> Result<(EffectId, i32), Error> {
        let lines = element.into_iter().map(|(name, level)| self.line(name, level)).collect::<Result<_, _>>()?;
        let rules = &*self.rules.common;
        let gun = find("gun", gun, &names(&rules.guns))?;
        if tier >= rules.guns[gun].tiers.len() {
            return Err(Error::Invalid(format!("{} has no tier {tier}", rules.guns[gun].name)));
        }
        let loadout = Loadout { gun, tier, lines, cards: Vec::new() };
        let armament = weapons::arm(&mut self.content, rules, &loadout, 1, &Density::PLAIN);
        Ok((armament.gun, loadout.rate(rules, &Density::PLAIN, Trigger::Gun)))
    }

    /// An empty world of default size, with this content and the rules' timing.
    pub fn into_setup(mut self) -> Setup {
        monsters::add_soldiers_and_arrows(&mut self.content, &self.rules.common);
        Setup {
            content: self.content,
            clock: self.rules.common.clock,
            hero: self.rules.common.hero.shape,
            ..Setup::default()
        }
    }
}
