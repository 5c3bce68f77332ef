//! Single waves that show whether a crowd matters.

use crate::GPU;
use throng_compute::units::SECOND;
use throng_core::{Battle, Game, Scenario};

const LONGEST_WAVE: u32 = 240;

/// One hero in a wave, until `is_over` or the time is up. Returns the game, and the health that she lost.
pub fn wave(opening: &str, seconds: u32, hero: &str, is_over: impl Fn(&Battle) -> bool) -> (Game, f32) {
    let text = format!("seconds = {seconds}\narena = 'standard'\nwaves = true\n{opening}\n[[hero]]\n{hero}");
    let scenario = Scenario::parse("a wave", &text, None).unwrap();
    let mut run = scenario.start(&GPU).unwrap();
    let health = |battle: &Battle| battle.warden(0).unwrap().health;
    let (mut before, mut lost) = (health(run.battle()), 0.0);
    while !is_over(run.battle()) && run.step().unwrap().is_some() {
        lost += (std::mem::replace(&mut before, health(run.battle())) - before).max(0.0);
    }
    (run.into_game(), lost)
}

fn seconds(game: &Game) -> f32 {
    game.battle().tick() as f32 / SECOND as f32
}

/// How long a hero who does nothing stays up, or 60.
pub fn idle_seconds(opening: &str, hero: &str) -> f32 {
    seconds(&wave(opening, 60, hero, |battle| battle.warden(0).unwrap().health == 0.0).0)
}

/// For a lone bot who cannot fall, with this element or none: the seconds that a night's wave takes, and her harm.
pub fn solo_wave(opening: &str, element: Option<&str>) -> (f32, f32) {
    // A bot always takes an element, so she is given one that does nothing.
    let opening = format!("{opening}\nrules = {{ hero.health = 100000, elements.none.none.points = 0 }}");
    let hero = format!("bot = true\nat = [0, -6]\nelements = {{ {} = 1 }}", element.unwrap_or("none"));
    let (game, lost) = wave(&opening, LONGEST_WAVE, &hero, |battle| !battle.phase().is_fight());
    (seconds(&game), lost)
}

/// The least and the most of the crowd that a 5° sector round the first hero holds, as parts of its share.
pub fn sector_extremes(game: &mut Game) -> (f32, f32) {
    let [east, north] = game.battle().warden(0).unwrap().at;
    let mut sectors = [0u32; 72];
    for body in game.world_snapshot().unwrap().bodies().filter(|body| body.died.is_none()) {
        let [x, y] = [body.position.x, body.position.y].map(|length| length as f32 / 65536.0);
        sectors[((y - north).atan2(x - east).to_degrees() + 360.0) as usize / 5 % 72] += 1;
    }
    let share = sectors.iter().sum::<u32>() as f32 / 72.0;
    sectors.sort_unstable();
    (sectors[0] as f32 / share, sectors[71] as f32 / share)
}
