//! What bots make of a day, and of a wall that is beset.

use super::*;
use crate::bot::Bot;
use throng_compute::Sensed;

fn play(battle: &mut Battle, bots: &mut [Bot]) {
    let plays: Vec<_> = bots.iter_mut().flat_map(|bot| bot.play(battle)).collect();
    battle.advance(&plays);
}

#[test]
fn any_number_of_bots_bring_in_the_wrecks_spend_them_and_are_never_refused() {
    for (wardens, seed) in (1..=4).flat_map(|wardens| (1..=3).map(move |seed| (wardens, seed))) {
        let mut battle = opened("", GameOptions { wardens, seed, ..GameOptions::default() });
        let mut bots: Vec<_> = (0..wardens as u8).map(Bot::new).collect();
        while is_day(&battle) {
            play(&mut battle, &mut bots);
        }
        let state = &siege(&battle).state;
        assert!(state.wrecks.len() <= usize::from(wardens == 1) && state.buildings.len() >= 4, "{wardens}: {state:?}");
        assert!(state.buildings.iter().all(|building| !building.is_off), "{wardens}: {state:?}");
        assert!(state.crew.iter().all(|crew| crew.carried == 0), "{wardens}: {state:?}");
        assert!(wardens == 1 || scrap(&battle) < 62.0, "{wardens}: {state:?}");
        assert!(
            !battle.common.notices.iter().any(|notice| matches!(notice, Notice::Refused { .. })),
            "{:?}",
            battle.common.notices
        );
    }
}

#[test]
fn a_bot_goes_to_a_failing_wall_and_braces_and_mends_it() {
    let mut battle = fighting(1, 1, None);
    stand_at(&mut battle, 0, -5, -5);
    harm(&mut battle, NORTH_WALL, 500);
    let (mut bots, mut raider) = ([Bot::new(0)], Sensed::default());
    raider.at = Vec2::new(9 * METRE, 25 * METRE / 2);
    report(&mut battle, |report| report.senses[0].nearest = vec![raider]);
    (0..15 * SECOND).for_each(|_| play(&mut battle, &mut bots));
    assert!(
        battle.common.notices.contains(&Notice::Braced { seat: 0, wall: 0 }) && health(&battle, NORTH_WALL) > 400.0
    );
}
