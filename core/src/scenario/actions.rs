//! A scenario's `[[action]]` tables, and the commands that they become.

use super::ground::Ground;
use super::{Read, moment};
use crate::battle::Battle;
use crate::command::{Command, DebugCommand, Play, Trigger};
use crate::config::{Field, Table};
use crate::modes::staging::place;
use crate::rules::{CommonRules, Rules, names};
use throng_compute::limits::MAX_HEROES;
use throng_compute::units::Ticks;
use throng_compute::{Aim, Vec2, Vec3};

#[derive(Clone, Copy, Debug)]
enum Act {
    Once(Command),
    /// Holds the trigger for this many more shots.
    Fire {
        trigger: Trigger,
        aim: Aim,
        /// Where a monster that it names starts, since a staff is aimed at the ground.
        place: Option<Vec2>,
        shots: u32,
    },
    /// Holds the key for this many more feeds.
    Feed(u32),
    MoveTo(Vec2),
    /// With no place, at the Elementalist's own feet.
    Cast {
        spell: usize,
        at: Option<Vec2>,
    },
}

#[derive(Clone, Debug)]
pub(super) struct Action {
    pub tick: Ticks,
    seat: u8,
    act: Act,
}

fn point(field: Field, height: i32) -> Read<Vec3> {
    let parts = field.list(2..=3, |part| part.metres(-1000.0..=1000.0))?;
    let z = parts.get(2).copied().unwrap_or(height);
    if (0..=60 << 10).contains(&z) {
        Ok(Vec3 { x: parts[0], y: parts[1], z })
    } else {
        Err(field.error("a height must be from 0 to 60"))
    }
}

fn read_fire(fire: &Table, tables: &CommonRules, ground: &Ground) -> Read<Act> {
    let trigger =
        fire.or("weapon", Trigger::Gun, |weapon| weapon.one_of(&[("gun", Trigger::Gun), ("lance", Trigger::Lance)]))?;
    let shots = fire.or("shots", 1, |shots| shots.count(0..=10_000_000))?;
    let height = tables.hero.shape.muzzle_height;
    let (zone, camera) = (fire.maybe("zone"), fire.maybe("camera"));
    let aim = match (fire.maybe("monster"), fire.maybe("at")) {
        (Some(monster), None) if camera.is_none() => {
            let slot = monster.index(ground.listed as usize, "monster")? as u32;
            zone.map_or(Ok(Aim::Body { slot }), |zone| {
                zone.one_of(&[("body", Aim::Body { slot }), ("weak", Aim::WeakSpot { slot })])
            })?
        }
        (None, Some(at)) if zone.is_none() => {
            let at = point(at, height)?;
            match camera.map(|camera| point(camera, height)).transpose()? {
                Some(origin) => {
                    Aim::Camera { origin, toward: (at.ground() - origin.ground()).at_height(at.z - origin.z) }
                }
                None => Aim::Point(at),
            }
        }
        _ => {
            fire.check_keys()?;
            return Err(fire
                .field
                .error("`fire` takes either `monster` (with any `zone`) or `at` (with any `camera`)"));
        }
    };
    let place = match aim {
        Aim::Body { slot } | Aim::WeakSpot { slot } => Some(ground.place_of(slot)),
        _ => None,
    };
    Ok(Act::Fire { trigger, aim, place, shots })
}

fn read_cast(cast: &Table, rules: &Rules, ground: &Ground) -> Read<Act> {
    let spell = cast.get("spell")?.choice(rules.spells().iter().map(|spell| spell.name))?;
    let at = match (cast.maybe("monster"), cast.maybe("at")) {
        (Some(_), Some(at)) => return Err(at.error("give `monster` or `at`, not both")),
        (Some(monster), None) => Some(ground.place_of(monster.index(ground.listed as usize, "monster")? as u32)),
        (None, at) => at.map(place).transpose()?,
    };
    Ok(Act::Cast { spell, at })
}

fn read_dash(way: Field) -> Read<Command> {
    let unit = Some(place(way)?).filter(|&way| way != Vec2::ZERO).map(|way| way.heading().unit);
    let unit = unit.ok_or_else(|| way.error("a dash needs a direction, such as [0, 1] for north"))?;
    Ok(Command::Dash { east: unit.x as i16, north: unit.y as i16 })
}

impl Action {
    /// `seats` counts the heroes, and grows as one joins.
    pub fn read(action: &Table, rules: &Rules, ticks: Ticks, seats: &mut usize, ground: &mut Ground) -> Read<Self> {
        let tables = &*rules.common;
        let build = |build: &Table| {
            Ok(Command::Build {
                design: build.get("kind")?.choice(rules.designs())? as u8,
                at: place(build.get("at")?)?,
            })
        };
        let once = |key: &'static str, read: &dyn Fn(Field) -> Read<Command>| {
            action.optional(key, |field| read(field).map(Act::Once))
        };
        // A mode with no guns or cards takes any, and refuses the command when it is played.
        let place_among =
            |name: Field, known: Vec<&str>| Ok(if known.is_empty() { 0 } else { name.choice(known)? as u8 });
        let last_card = tables.deck.hand.checked_sub(1).unwrap_or(u8::MAX.into()) as u32;
        let only_true = |field: Field, command: Command| {
            if field.flag()? { Ok(command) } else { Err(field.error("this can only be `true`")) }
        };
        let acts = [
            action.optional("fire", |fire| fire.table(|fire| read_fire(fire, tables, ground)))?,
            action.optional("move_to", |to| ground.position(to).map(Act::MoveTo))?,
            action.optional("feed", |times| times.count(0..=1_000_000).map(Act::Feed))?,
            once("dash", &read_dash)?,
            once("buy", &|gun| Ok(Command::Buy { gun: place_among(gun, names(&tables.guns))? }))?,
            once("pick", &|name| Ok(Command::PickElement { element: place_among(name, names(&tables.elements))? }))?,
            once("take", &|place| Ok(Command::TakeCard { place: place.count(0..=last_card)? as u8 }))?,
            once("reroll", &|field| only_true(field, Command::Reroll))?,
            once("ready", &|ready| ready.flag().map(Command::Ready))?,
            once("join", &|field| only_true(field, Command::Join))?,
            once("leave", &|field| only_true(field, Command::Leave))?,
            once("build", &|field| field.table(build))?,
            once("sell", &|at| place(at).map(|at| Command::Sell { at }))?,
            once("upgrade", &|at| place(at).map(|at| Command::Upgrade { at }))?,
            once("work", &|is_working| is_working.flag().map(Command::Work))?,
            once("brace", &|field| only_true(field, Command::Brace))?,
            once("start_wave", &|field| only_true(field, Command::StartWave))?,
            action.optional("cast", |cast| cast.table(|cast| read_cast(cast, rules, ground)))?,
            once("release", &|field| only_true(field, Command::Release))?,
            once("choose", &|place| Ok(Command::Choose { place: place.count(0..=15)? as u8 }))?,
            once("banish", &|place| Ok(Command::Banish { place: place.count(0..=15)? as u8 }))?,
            once("pass", &|field| only_true(field, Command::Pass))?,
            once("use", &|name| Ok(Command::Use { consumable: name.choice(rules.own.consumables())? as u8 }))?,
            once("carry", &|field| only_true(field, Command::Carry))?,
            once("proc", &|field| only_true(field, Command::Debug(DebugCommand::Proc)))?,
        ];
        let (tick, hero) = (moment(action, ticks)?, action.maybe("hero"));
        action.check_keys()?;
        let [act] = acts.into_iter().flatten().collect::<Vec<_>>()[..] else {
            return Err(action.field.error(
                "an action takes exactly one of fire, move_to, dash, feed, buy, pick, take, reroll, ready, join, \
                 leave, build, sell, upgrade, work, brace, start_wave, cast, release, choose, banish, pass, use, carry \
                 and proc",
            ));
        };
        let open = (*seats + usize::from(matches!(act, Act::Once(Command::Join)))).min(MAX_HEROES as usize);
        let seat = match hero {
            Some(hero) => hero.index(open, "hero")?,
            None if open == 0 => return Err(action.field.error("an action needs a `[[hero]]` to do it")),
            None => 0,
        };
        *seats = (*seats).max(seat + 1);
        Ok(Self { tick, seat: seat as u8, act })
    }

    /// Whether two actions need the same hand, so that the later must wait.
    fn conflicts_with(&self, other: &Self) -> bool {
        self.seat == other.seat
            && match (self.act, other.act) {
                (Act::Fire { trigger: one, .. }, Act::Fire { trigger: other, .. }) => one == other,
                (Act::Feed(_), Act::Feed(_)) | (Act::MoveTo(_), Act::MoveTo(_)) => true,
                _ => false,
            }
    }

    /// This tick's command, and whether the action is then done.
    fn next(&mut self, battle: &Battle) -> (Option<Command>, bool) {
        let hero = battle.common.party.heroes.get(usize::from(self.seat));
        match (&mut self.act, hero) {
            (Act::Once(command), _) => (Some(*command), true),
            (Act::Fire { shots: 0, .. } | Act::Feed(0), _) | (_, None) => (None, true),
            (&mut Act::Cast { spell, at }, Some(hero)) => {
                let mut slots = hero.caster.iter().flat_map(|caster| caster.spells);
                let slot = slots.position(|known| known.is_some_and(|known| known.spell == spell));
                // One that the Elementalist does not know is refused as any empty slot is.
                (
                    Some(Command::Cast {
                        slot: slot.map_or(u8::MAX, |slot| slot as u8),
                        at: at.unwrap_or(hero.place()),
                    }),
                    true,
                )
            }
            (Act::Fire { trigger, aim, place, shots }, Some(hero)) => {
                let aim = place.filter(|_| hero.caster.is_some()).map_or(*aim, |place| Aim::Point(place.at_height(0)));
                *shots -= u32::from(hero.charges[*trigger as usize] >= throng_compute::units::FULL_CHARGE);
                (Some(Command::fire(*trigger, aim)), *shots == 0)
            }
            (Act::Feed(times), Some(hero)) => {
                *times -= u32::from(battle.tick() >= hero.next_feed);
                (Some(Command::Feed { held: true }), *times == 0)
            }
            (Act::MoveTo(goal), Some(hero)) => {
                let way = (*goal - hero.position).heading();
                let tilt = (i64::from(way.length) * 1024 / i64::from(hero.top_step(&battle.common.rules).max(1)))
                    .min(i16::MAX.into()) as i32;
                let walk = if tilt < 8 { Vec2::ZERO } else { way.unit.stretched(tilt.min(16_384)) };
                (Some(Command::Walk { east: walk.x as i16, north: walk.y as i16 }), walk == Vec2::ZERO)
            }
        }
    }
}

/// The plays of this tick, from `actions` in order of time. Those that are done are taken out.
pub(super) fn plays(actions: &mut Vec<Action>, battle: &Battle) -> Vec<Play> {
    let mut busy: Vec<Action> = Vec::new();
    let mut plays = Vec::new();
    actions.retain_mut(|action| {
        if action.tick > battle.tick() || busy.iter().any(|earlier| earlier.conflicts_with(action)) {
            return true;
        }
        let (command, is_done) = action.next(battle);
        if let Some(command) = command {
            plays.push(Play { seat: action.seat, command });
            busy.push(action.clone());
        }
        !is_done
    });
    plays
}
