//! Plays a scenario, a tick at a time.

use super::Scenario;
use super::actions::{self, Action};
use super::expect::Failure;
use super::heroes::HeroSetup;
use crate::battle::specials::room_for_broods;
use crate::battle::spells::minions::most_troops;
use crate::battle::{Battle, CommonState, Phase};
use crate::bot::Bot;
use crate::command::{Command, Play};
use crate::error::Error;
use crate::game::{Game, Step};
use crate::heroes::Hero;
use crate::heroes::warden::deck::Offer;
use crate::modes::staging::Start;
use crate::notice::Notice;
use crate::summary::{Refused, Summary};
use std::time::{Duration, Instant};
use throng_compute::{AttackStyle, Gpu, Kind, Orders, Setup, Spawn, World};

const MOST_REFUSALS: usize = 100;

/// A scenario that is being played, a tick at a time.
pub struct ScenarioRun<'a> {
    scenario: &'a Scenario,
    game: Game,
    bots: Vec<Bot>,
    bots_time: Duration,
    actions: Vec<Action>,
    refused: Vec<Refused>,
    failures: Vec<Failure>,
}

fn as_json(summary: &Summary) -> serde_json::Value {
    serde_json::to_value(summary).expect("a summary has only named fields")
}

/// A body, and all that can come of it.
fn layers(kinds: &[Kind], kind: u8) -> u32 {
    1 + kinds[usize::from(kind)]
        .split
        .iter()
        .flat_map(|split| split.children)
        .map(|child| layers(kinds, child))
        .sum::<u32>()
}

impl Scenario {
    pub(super) fn battle(&self) -> Result<Battle, Error> {
        let mode = self.rules.new_mode(&self.staging.options)?;
        let arena = self.arena(&*mode).map_err(Error::Invalid)?;
        let heroes = self.heroes.iter().map(|HeroSetup { hero, caster, is_bot, .. }| {
            // A bot with no element picks one, where the run would have had it do so by now.
            let picks = self.start == Start::Wave && *is_bot && caster.is_none() && hero.loadout.lines.is_empty();
            Hero { offer: picks.then_some(Offer::Element), ..hero.clone() }
        });
        let mut state = CommonState::new(self.seed, self.density, arena, heroes.collect());
        (state.clock.phase, state.clock.has_waves) = (Phase::Skirmish, self.start != Start::Skirmish);
        let mut battle = Battle::new(self.rules.clone(), state, mode)?;
        (self.staging.stage)(&mut battle, &Vec::from_iter(self.heroes.iter().map(|setup| setup.caster.clone())))?;
        battle.refresh_content();
        Ok(battle)
    }

    /// The mode's world, with room for the scenario's own monsters and all that they can become.
    fn setup(&self, battle: &Battle, gpu: &Gpu) -> Result<Setup, Error> {
        let mut setup = Setup { revision: self.revision, pickups: self.ground.pickups.clone(), ..battle.setup() };
        setup.teams |= !self.ground.orders.is_empty() || self.ground.spawns.iter().any(|(spawn, _)| spawn.team != 1);
        let (capacity, most) = (&mut setup.capacity, gpu.most_bodies());
        if self.start == Start::Skirmish {
            (capacity.bodies, capacity.projectiles) = (most_troops(&battle.common), 0);
        }
        for (spawn, at) in &self.ground.spawns {
            let kind = &setup.content.kinds[usize::from(spawn.kind)];
            capacity.bodies =
                capacity.bodies.saturating_add(spawn.count.saturating_mul(layers(&setup.content.kinds, spawn.kind)));
            capacity.bodies = capacity.bodies.saturating_add(room_for_broods(&battle.common, spawn.kind));
            if capacity.bodies > most {
                let (wanted, adapter) = (capacity.bodies, &gpu.info().name);
                return Err(at
                    .error(format!("this needs room for {wanted} monsters in all, and {adapter} holds at most {most}"))
                    .into());
            }
            if kind.split.is_some()
                || kind.attack.is_some_and(|attack| matches!(attack.style, AttackStyle::Projectile { .. }))
            {
                capacity.projectiles = (capacity.projectiles + 2 * spawn.count).min(most);
            }
            if kind.attack.is_some_and(|attack| matches!(attack.style, AttackStyle::Arrow { .. })) {
                capacity.arrows = (capacity.arrows + 2 * spawn.count).min(most);
            }
        }
        // A shot at another monster flies as an arrow.
        capacity.arrows = capacity.arrows.max(if setup.teams { capacity.projectiles.max(1) } else { 0 });
        Ok(setup)
    }

    /// Refuses a crowd that the adapter cannot hold before anything is allocated.
    pub fn start(&self, gpu: &Gpu) -> Result<ScenarioRun<'_>, Error> {
        let mut battle = self.battle()?;
        let mut world = World::new(gpu, self.setup(&battle, gpu)?)?;
        let spawns: Vec<Spawn> = self.ground.spawns.iter().map(|(spawn, _)| *spawn).collect();
        battle.common.specials.count_spawns(&self.rules.common, 0, &spawns);
        let allies: u32 = spawns.iter().filter(|spawn| spawn.team == 0).map(|spawn| spawn.count).sum();
        let orders =
            Orders { heroes: battle.hero_orders(), spawns, groups: self.ground.orders.clone(), ..Orders::default() };
        battle.common.crowd.alive = world.populate(&orders)?.saturating_sub(allies);
        battle.common.crowd.standing = battle.common.crowd.alive.into();
        let mut game = Game::of(gpu, battle, world, self.ground.listed);
        if self.expectation_count() > 0 {
            // A misspelt path is refused now, and not after a long run.
            let start = as_json(&game.summary()?);
            for expectations in self.checks.iter().map(|check| &check.expectations).chain([&self.expectations]) {
                expectations.failures(&start)?;
            }
        }
        let seats = self.heroes.iter().map(|setup| setup.is_bot).chain(self.staging.has_bot.then_some(true));
        let bots = seats.zip(0..).filter(|(is_bot, _)| *is_bot).map(|(_, seat)| Bot::new(seat));
        Ok(ScenarioRun {
            scenario: self,
            game,
            bots: bots.collect(),
            bots_time: Duration::ZERO,
            actions: self.actions.clone(),
            refused: Vec::new(),
            failures: Vec::new(),
        })
    }

    /// Plays it all, and gives the result and every expectation that it missed.
    pub fn run(&self, gpu: &Gpu) -> Result<(Summary, Vec<Failure>), Error> {
        let mut run = self.start(gpu)?;
        while run.step()?.is_some() {}
        run.finish()
    }
}

impl ScenarioRun<'_> {
    /// What a player or a bot can see.
    pub fn battle(&self) -> &Battle {
        self.game.battle()
    }

    /// The game that it plays.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// To record it, or to take a snapshot.
    pub fn game_mut(&mut self) -> &mut Game {
        &mut self.game
    }

    /// What its bots have taken to decide, in all.
    #[doc(hidden)]
    pub fn bots_time(&self) -> Duration {
        self.bots_time
    }

    /// The game as it stands, to be played on with none of the file's actions, checks or bots.
    pub fn into_game(self) -> Game {
        self.game
    }

    /// Plays one tick. Returns `None`, having done nothing, once the time is up.
    pub fn step(&mut self) -> Result<Option<Step>, Error> {
        let (tick, battle) = (self.battle().tick(), self.game.battle());
        if tick >= self.scenario.ticks {
            return Ok(None);
        }
        let began = Instant::now();
        let mut plays: Vec<_> = self.bots.iter_mut().flat_map(|bot| bot.play(battle)).collect();
        self.bots_time += began.elapsed();
        plays.extend(actions::plays(&mut self.actions, battle));
        let step = self.game.step_waiting(&plays)?;
        for &notice in &step.notices {
            if let (Notice::Refused { seat, why }, true) = (notice, self.refused.len() < MOST_REFUSALS) {
                // A held key is refused on every tick, and is listed once.
                let is_repeat = self
                    .refused
                    .last()
                    .is_some_and(|last| (last.hero, last.why) == (seat, why) && plays.iter().any(is_held));
                self.refused.extend((!is_repeat).then_some(Refused { tick, hero: seat, why }));
            }
        }
        let checks = &self.scenario.checks;
        let due = &checks
            [checks.partition_point(|check| check.tick < tick)..checks.partition_point(|check| check.tick <= tick)];
        if !due.is_empty() {
            let found = as_json(&Summary { refused: self.refused.clone(), ..self.game.summary()? });
            for check in due {
                self.failures.extend(check.expectations.failures(&found)?);
            }
        }
        Ok(Some(step))
    }

    /// Gives the result, and every expectation that it missed.
    pub fn finish(mut self) -> Result<(Summary, Vec<Failure>), Error> {
        let summary = Summary { refused: self.refused, ..self.game.finish()? };
        let unreached = self.scenario.checks.iter().filter(|check| check.tick >= summary.ticks);
        self.failures.extend(unreached.flat_map(|check| check.expectations.unmet()));
        self.failures.extend(self.scenario.expectations.failures(&as_json(&summary))?);
        Ok((summary, self.failures))
    }
}

fn is_held(play: &Play) -> bool {
    matches!(play.command, Command::Fire { .. } | Command::Feed { held: true } | Command::Walk { .. })
}
