//! Whether bots win as often as each mode means them to.

use crate::whole_game;
use throng_bench::Times;
use throng_bench::balance::Played;
use throng_bench::internal::Sweep;
use throng_core::{Difficulty, GameOptions, Outcome, Rules};

fn whole_night(seed: u64, density: u32) -> Played {
    whole_game(&Rules::night(), GameOptions { seed, wardens: 2, density, ..GameOptions::default() })
}

fn wins(games: &[Played]) -> usize {
    games.iter().filter(|game| game.outcome == Outcome::Won).count()
}

fn waves_held(games: &[Played]) -> Vec<u32> {
    games.iter().map(|game| game.waves_held).collect()
}

pub fn is_night_balanced(density: u32) -> bool {
    let nights: Vec<Played> = (1..=10).map(|seed| whole_night(seed, density)).collect();
    let sweep = &Sweep::all_of(&nights)[0];
    let coins = Times::of(sweep.coins_by_wave().into_iter().take(10).flatten().collect()).mean;
    let (wins, held, reactions) = (wins(&nights), waves_held(&nights), sweep.reactions());
    println!("Density {density}: {wins} of 10 won (2 to 8 wanted), with {held:?} waves held");
    println!("  {coins:.1} coins a wave over the first ten (30 to 55 wanted), {reactions:?} (each wanted)");
    (2..=8).contains(&wins) && (30.0..=55.0).contains(&coins) && reactions.values().all(|&count| count > 0.0)
}

pub fn is_stair_balanced() -> bool {
    let [defended, undefended] = ["", "bot.party = []"].map(|changes| {
        let rules = Rules::stair().with_changes("the soak's rules", changes).unwrap();
        Vec::from_iter((1..=10).map(|seed| whole_game(&rules, GameOptions { seed, ..GameOptions::default() })))
    });
    let (defended, undefended) = (wins(&defended), wins(&undefended));
    println!("Stair: {defended} of 10 won (6 or more wanted), and {undefended} with no party (none wanted)");
    defended >= 6 && undefended == 0
}

pub fn is_siege_balanced() -> bool {
    let [easy, normal, hard] = Difficulty::NAMED.map(|(name, difficulty)| {
        let campaign = |seed| whole_game(&Rules::siege(), GameOptions { seed, difficulty, ..GameOptions::default() });
        let campaigns = Vec::from_iter((1..=4).map(campaign));
        println!("Siege at {name}: {} of 4 won, with {:?} waves held", wins(&campaigns), waves_held(&campaigns));
        (wins(&campaigns), waves_held(&campaigns).into_iter().sum::<u32>())
    });
    println!("  wanted: 3 or more at easy, 1 to 3 at normal, 1 at most at hard, and more waves at easy than at hard");
    easy.0 >= 3 && (1..=3).contains(&normal.0) && hard.0 <= 1 && easy.1 > hard.1
}

/// A bot's school goes by its seed, so each has three runs.
pub fn is_horde_balanced() -> bool {
    let run = |seed| whole_game(&Rules::horde(), GameOptions { seed, ..GameOptions::default() });
    let runs = Vec::from_iter((1..=18).map(run));
    let (wins, held) = (wins(&runs), waves_held(&runs));
    println!("Horde: {wins} of 18 won (8 to 15 wanted, and one by each school), with {held:?} waves held");
    let has_won = |school: usize| runs.iter().skip(school).step_by(6).any(|run| run.outcome == Outcome::Won);
    (8..=15).contains(&wins) && (0..6).all(has_won)
}
