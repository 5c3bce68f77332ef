//! Plays a scenario, a tick at a time.

use super::actions::{self, Action};
use super::expect::Failure;
use super::{Opening, Scenario};
use crate::bot::Bot;
use crate::command::Notice;
use crate::error::Error;
use crate::game::{Game, Step};
use crate::night::{self, Night, Offer, Phase, State};
use crate::summary::{Refused, Summary};
use throng_compute::{AttackStyle, Gpu, Orders, Setup, Spawn, World};

const MOST_REFUSALS: usize = 100;

pub struct ScenarioRun<'a> {
    scenario: &'a Scenario,
    game: Game,
    bots: Vec<Bot>,
    actions: Vec<Action>,
    next_check: usize,
    refused: Vec<Refused>,
    failures: Vec<Failure>,
}

fn as_json(summary: &Summary) -> serde_json::Value {
    serde_json::to_value(summary).expect("a summary has only named fields")
}

impl Scenario {
    fn night(&self) -> Result<Night, Error> {
        let book = &self.rules.book;
        let arena = self.ground.arena(book, &night::density(book, self.density).map_err(Error::Invalid)?, self.seed);
        let wardens = self.heroes.iter().map(|(warden, is_bot)| {
            let picks = *is_bot && self.opening == Opening::Wave && warden.loadout.lines.is_empty();
            night::Warden { offer: picks.then_some(Offer::Element), ..warden.clone() }
        });
        let state = State {
            phase: Phase::Skirmish,
            has_waves: self.opening != Opening::Skirmish,
            wave: self.wave,
            ..State::new(self.seed, self.density, arena, wardens.collect())
        };
        let mut night = Night::resume(self.rules.clone(), state)?;
        match self.opening {
            Opening::Skirmish => {}
            Opening::Wave => {
                (night.state.waves_held, night.state.deals) = (self.wave - 1, self.wave - 1);
                night.open_wave();
            }
            Opening::Breather => {
                (night.state.waves_held, night.state.deals) = (self.wave, self.wave - 1);
                night.open_breather();
            }
        }
        night.refresh_content();
        Ok(night)
    }

    /// The night's world, with room for the scenario's own monsters and all that they can become.
    fn setup(&self, night: &Night, gpu: &Gpu) -> Result<Setup, Error> {
        let mut setup = Setup { pickups: self.ground.pickups.clone(), ..night.setup() };
        let (capacity, most) = (&mut setup.capacity, gpu.most_bodies());
        if self.opening == Opening::Skirmish {
            (capacity.bodies, capacity.projectiles) = (0, 0);
        }
        for (spawn, at) in &self.ground.spawns {
            let kind = &setup.content.kinds[usize::from(spawn.kind)];
            capacity.bodies += spawn.count * if kind.split.is_some() { 3 } else { 1 };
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
        }
        Ok(setup)
    }

    /// Refuses a crowd that the adapter cannot hold before anything is allocated.
    pub fn start(&self, gpu: &Gpu) -> Result<ScenarioRun<'_>, Error> {
        let mut night = self.night()?;
        let mut world = World::new(gpu, self.setup(&night, gpu)?)?;
        let spawns: Vec<Spawn> = self.ground.spawns.iter().map(|(spawn, _)| *spawn).collect();
        night.state.alive = world.populate(&Orders { heroes: night.heroes(), spawns, ..Orders::default() })?;
        night.state.standing = night.state.alive.into();
        let mut game = Game::of(gpu, night, world, self.ground.listed);
        if self.expectation_count() > 0 {
            // A misspelt path is refused now, and not after a long run.
            let start = as_json(&game.summary()?);
            for expectations in self.checks.iter().map(|check| &check.expectations).chain([&self.expectations]) {
                expectations.failures(&start)?;
            }
        }
        let bots = self.heroes.iter().zip(0..).filter(|((_, is_bot), _)| *is_bot).map(|(_, seat)| Bot::new(seat));
        Ok(ScenarioRun {
            scenario: self,
            game,
            bots: bots.collect(),
            actions: self.actions.clone(),
            next_check: 0,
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
    pub fn night(&self) -> &Night {
        self.game.night()
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn game_mut(&mut self) -> &mut Game {
        &mut self.game
    }

    /// The game as it stands, to be played on with none of the file's actions, checks or bots.
    pub fn into_game(self) -> Game {
        self.game
    }

    /// Plays one tick. Returns `None`, having done nothing, once the time is up.
    pub fn step(&mut self) -> Result<Option<Step>, Error> {
        let (tick, night) = (self.night().tick(), self.game.night());
        if tick >= self.scenario.ticks {
            return Ok(None);
        }
        let mut plays: Vec<_> = self.bots.iter_mut().flat_map(|bot| bot.play(night)).collect();
        plays.extend(actions::plays(&mut self.actions, night));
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
        while let Some(check) = self.scenario.checks.get(self.next_check).filter(|check| check.tick == tick) {
            let summary = Summary { refused: self.refused.clone(), ..self.game.summary()? };
            self.failures.extend(check.expectations.failures(&as_json(&summary))?);
            self.next_check += 1;
        }
        Ok(Some(step))
    }

    pub fn finish(mut self) -> Result<(Summary, Vec<Failure>), Error> {
        let summary = Summary { refused: self.refused, ..self.game.finish()?.0 };
        self.failures.extend(self.scenario.expectations.failures(&as_json(&summary))?);
        Ok((summary, self.failures))
    }
}

fn is_held(play: &crate::command::Play) -> bool {
    use crate::command::Command;
    matches!(play.command, Command::Fire { .. } | Command::Feed { held: true } | Command::Walk { .. })
}
