//! The fallen are helped up by a teammate, or get up once by themselves.

use super::{Battle, Warden};
use crate::exact::Decimal;
use crate::rules::Stat;

const TICK_OF_PROGRESS: u32 = Decimal::SCALE as u32;

/// The quickest teammate in range, and her speed.
fn reviver(battle: &Battle, seat: usize) -> Option<(usize, u32)> {
    let place = battle.state.wardens[seat].place();
    let near = (battle.state.wardens.iter().enumerate())
        .filter(|(_, mate)| mate.is_exposed() && (mate.place() - place).is_within(battle.book.downs.revive_range));
    let speeds =
        near.map(|(mate, warden)| (mate, warden.loadout.factor(&battle.book, Stat::Revive).ten_thousandths() as u32));
    speeds.min_by_key(|&(mate, speed)| (std::cmp::Reverse(speed), mate))
}

pub(super) fn progress_to_rise(battle: &Battle, seat: usize) -> u32 {
    let rises_alone = battle.connected_count() == 1 && battle.state.wardens[seat].connected;
    TICK_OF_PROGRESS * if rises_alone { battle.book.downs.alone_time } else { battle.book.downs.revive_time }
}

pub(crate) fn help_up(battle: &mut Battle, seat: usize) {
    let reviver = reviver(battle, seat);
    let is_alone = battle.connected_count() == 1;
    let (downs, needed) = (&battle.book.downs, progress_to_rise(battle, seat));
    let warden = &mut battle.state.wardens[seat];
    let speed = match reviver {
        Some((_, speed)) => speed,
        None if is_alone && warden.connected && !warden.has_risen_alone => TICK_OF_PROGRESS,
        None => return warden.revive_progress = warden.revive_progress.saturating_sub(TICK_OF_PROGRESS),
    };
    warden.revive_progress = warden.revive_progress.saturating_add(speed);
    if warden.revive_progress >= needed {
        match reviver {
            Some((mate, _)) => battle.state.wardens[mate].record.revives += 1,
            None => warden.has_risen_alone = true,
        }
        battle.raise(seat, downs.revive_health);
    }
}

/// All are down, and none can rise.
pub(crate) fn is_hopeless(battle: &Battle) -> bool {
    let can_rise = |warden: &Warden| battle.connected_count() == 1 && !warden.has_risen_alone;
    battle.all_connected(|warden| warden.is_down() && !can_rise(warden))
}
