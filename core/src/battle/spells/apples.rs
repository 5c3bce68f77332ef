//! Apples: a hurt hero eats one by touching it, or any hero carries it to a building.

use crate::battle::{Common, Mode};
use crate::command::Refusal;
use crate::notice::Notice;
use serde::{Deserialize, Serialize};
use throng_compute::Vec2;
use throng_compute::units::{Health, Length, METRE, Ticks};

/// Past this, the oldest rots.
pub(super) const MOST_APPLES: usize = 64;
const TOUCH: Length = METRE;
const ARM: Length = 3 * METRE;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Apple {
    pub at: Vec2,
    pub until: Option<Ticks>,
    pub heal: Health,
    pub repair: Health,
}

pub(crate) fn drop_apple(common: &mut Common, apple: Apple) {
    let apples = &mut common.effects.apples;
    apples.push(Apple { at: common.arena.open_ground(apple.at, common.rules.hero.shape.radius), ..apple });
    apples.drain(..apples.len().saturating_sub(MOST_APPLES));
}

fn nearest_apple(common: &Common, seat: usize, reach: Length) -> Option<usize> {
    let gap = |nth: &usize| common.effects.apples[*nth].at - common.party.heroes[seat].place();
    (0..common.effects.apples.len()).filter(|nth| gap(nth).is_within(reach)).min_by_key(|nth| gap(nth).square())
}

pub(crate) fn eat_apples(common: &mut Common) {
    let tick = common.clock.tick;
    common.effects.apples.retain(|apple| apple.until.is_none_or(|until| tick < until));
    for seat in 0..common.party.heroes.len() {
        let hero = &common.party.heroes[seat];
        let is_hungry = hero.is_standing() && hero.health < hero.greatest_health(&common.rules);
        if let Some(nth) = nearest_apple(common, seat, TOUCH).filter(|_| is_hungry) {
            let apple = common.effects.apples.remove(nth);
            common.party.heroes[seat].heal(&common.rules, apple.heal);
            common.notices.push(Notice::AppleEaten { at: apple.at });
        }
    }
}

pub(crate) fn check_carry(common: &Common, mode: &dyn Mode, seat: usize) -> Result<(), Refusal> {
    let hero = common.party.heroes.get(seat).ok_or(Refusal::NoSuchSeat)?;
    let wanting = mode.wants_repair(hero.place())?;
    match () {
        () if hero.is_down() => Err(Refusal::Down),
        () if hero.apple > 0 && wanting => Ok(()),
        () if hero.apple == 0 && nearest_apple(common, seat, ARM).is_some() => Ok(()),
        () => Err(Refusal::NothingThere),
    }
}

pub(crate) fn carry(common: &mut Common, mode: &mut dyn Mode, seat: usize) -> Result<(), Refusal> {
    check_carry(common, mode, seat)?;
    let (place, held) = (common.party.heroes[seat].place(), std::mem::take(&mut common.party.heroes[seat].apple));
    if held > 0 {
        let at = mode.repair_nearest(place, held);
        common.notices.extend(at.map(|at| Notice::AppleEaten { at }));
    } else if let Some(nth) = nearest_apple(common, seat, ARM) {
        common.party.heroes[seat].apple = common.effects.apples.remove(nth).repair;
    }
    Ok(())
}
