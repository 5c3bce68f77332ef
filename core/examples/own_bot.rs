//! A bot of your own plays the first minute of a night: `cargo run --release --example own_bot`.

use throng_compute::units::{METRE, SECOND};
use throng_compute::{Aim, Gpu, Vec2};
use throng_core::view::{CardFace, place};
use throng_core::{Battle, Command, Error, Game, GameOptions, Notice, Play, Rules, Trigger};

/// It takes the first thing that it is offered, shoots the nearest monster and backs away from one that comes close.
fn think(battle: &Battle) -> Vec<Command> {
    let Some(warden) = battle.warden(0) else { return Vec::new() };
    let mut commands = Vec::new();
    match battle.offer(0).filter(|offer| offer.has_free_pick).map(|offer| offer.cards[0].face) {
        Some(CardFace::Element(element)) => commands.push(Command::PickElement { element: element as u8 }),
        Some(_) => commands.push(Command::TakeCard { place: 0 }),
        None if !warden.ready && !battle.phase().is_fight() => commands.push(Command::Ready(true)),
        None => {}
    }
    let nearest = warden.senses.nearest.first();
    commands.extend(nearest.map(|monster| Command::fire(Trigger::Gun, Aim::Point(monster.at.at_height(METRE / 2)))));
    // A walk of 1,024 is full speed, and a metre is 1,024 too.
    let away = nearest.map(|monster| place(warden.at) - monster.at).filter(|away| away.is_within(4 * METRE));
    let Vec2 { x, y } = away.unwrap_or(Vec2::ZERO);
    commands.push(Command::Walk { east: x as i16, north: y as i16 });
    commands
}

fn main() -> Result<(), Error> {
    let gpu = Gpu::open(&Default::default())?;
    let rules = Rules::night().with_changes("my rules", "pace = { gathering = 0, first_wave = 1 }")?;
    let mut game = Game::new(&gpu, rules, &GameOptions { seed: 7, ..GameOptions::default() })?;
    while game.battle().tick() < 60 * SECOND && !game.battle().phase().is_end() {
        let plays: Vec<Play> = think(game.battle()).into_iter().map(|command| Play { seat: 0, command }).collect();
        for notice in game.step_waiting(&plays)?.notices {
            if let Notice::WaveHeld(wave) = notice {
                println!("Wave {wave} is held.");
            }
        }
    }
    let hero = &game.finish()?.heroes[0];
    println!("{} kills, with {} health left.", hero.kills, hero.health);
    Ok(())
}
