//! The fallen are helped up by a teammate, or get up once by themselves.

use super::{Common, damage};
use crate::exact::Decimal;
use crate::heroes::Hero;
use crate::rules::Stat;

const TICK_OF_PROGRESS: u32 = Decimal::SCALE as u32;

/// The quickest teammate in range, and its speed.
fn reviver(common: &Common, seat: usize) -> Option<(usize, u32)> {
    let place = common.party.heroes[seat].place();
    let near = (common.party.heroes.iter().enumerate())
        .filter(|(_, mate)| mate.is_exposed() && (mate.place() - place).is_within(common.rules.downs.revive_range));
    let speeds =
        near.map(|(mate, hero)| (mate, hero.loadout.factor(&common.rules, Stat::Revive).ten_thousandths() as u32));
    speeds.min_by_key(|&(mate, speed)| (std::cmp::Reverse(speed), mate))
}

pub(super) fn progress_to_rise(common: &Common, seat: usize) -> u32 {
    let rises_alone = common.party.connected_count() == 1 && common.party.heroes[seat].connected;
    TICK_OF_PROGRESS * if rises_alone { common.rules.downs.alone_time } else { common.rules.downs.revive_time }
}

pub(crate) fn help_up(common: &mut Common, seat: usize) {
    let reviver = reviver(common, seat);
    let is_alone = common.party.connected_count() == 1;
    let (downs, needed) = (&common.rules.downs, progress_to_rise(common, seat));
    let hero = &mut common.party.heroes[seat];
    let speed = match reviver {
        Some((_, speed)) => speed,
        None if is_alone && hero.connected && !hero.has_risen_alone => TICK_OF_PROGRESS,
        None => return hero.revive_progress = hero.revive_progress.saturating_sub(TICK_OF_PROGRESS),
    };
    hero.revive_progress = hero.revive_progress.saturating_add(speed);
    if hero.revive_progress >= needed {
        match reviver {
            Some((mate, _)) => common.party.heroes[mate].record.revives += 1,
            None => hero.has_risen_alone = true,
        }
        damage::raise(common, seat, downs.revive_health);
    }
}

/// All are down, and none can rise.
pub(crate) fn is_hopeless(common: &Common) -> bool {
    let can_rise = |hero: &Hero| common.party.connected_count() == 1 && !hero.has_risen_alone;
    common.party.all_connected(|hero| hero.is_down() && !can_rise(hero))
}
