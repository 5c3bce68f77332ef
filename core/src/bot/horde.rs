//! A bot in a horde run: what it takes at each choice, and where it goes.

use super::footwork::{EDGE_MARGIN, detour, distance, fallen, rescue, shortfall};
use super::{Bot, Errand, Tactics, Thought};
use crate::battle::Battle;
use crate::command::{Command, FULL_TILT};
use crate::exact::Decimal;
use crate::heroes::elementalist::Boon;
use crate::modes::horde::{Find, Horde, Prize};
use throng_compute::Vec2;
use throng_compute::units::{Length, METRE};

const FOR_TASTE: u32 = 2400;
/// It goes this far for a site or a find.
const ROAMS: Length = 30 * METRE;
/// It takes a pickup this near on its way.
const AT_HAND: Length = 5 * METRE;
const STRAYS: Length = 14 * METRE;

/// Weapons first, then what makes them stronger or keeps it alive.
fn appeal(horde: &Horde, prize: Prize) -> u32 {
    let of_passive = |passive: usize| match horde.book.passives[passive].step.0 {
        Boon::Damage | Boon::Rate | Boon::Radius => 3,
        Boon::Health | Boon::Armour => 2,
        _ => 1,
    };
    match prize {
        Prize::Weapon(_) | Prize::Relic(_) | Prize::Revive => 4,
        Prize::Passive(passive) | Prize::GreaterCharm(passive) => of_passive(passive),
        Prize::LesserCharm(passive) => of_passive(passive) - 1,
        _ => 2,
    }
}

fn choose(battle: &Battle, horde: &Horde, seat: usize) -> Option<Command> {
    let choice = horde.choice(battle, seat)?;
    let open = choice.options.iter().zip(0u8..).filter(|(option, _)| option.is_affordable);
    let best =
        open.max_by_key(|&(option, place)| (appeal(horde, option.prize), battle.dice().draw(FOR_TASTE, place.into())));
    Some(best.map_or(Command::Pass, |(_, place)| Command::Choose { place }))
}

fn consume(battle: &Battle, horde: &Horde, seat: usize, is_hurt: bool) -> Option<Command> {
    let stocks = horde.book.consumables.iter().zip(&horde.state.heroes[seat].build.consumables);
    let mut held = stocks.zip(0..).filter(|((_, stock), _)| stock.count > 0 && stock.works_until <= battle.tick());
    let (_, consumable) =
        held.find(|((rule, _), _)| is_hurt || rule.xp > 0 || (rule.boon.is_some() && battle.boss().is_some()))?;
    Some(Command::Use { consumable })
}

/// The nearest thing that is worth a walk, and how near it has to come. What only one can have is left to the first
/// seat, so that no bot uses up a player's.
fn outing(battle: &Battle, horde: &Horde, seat: usize, is_hurt: bool) -> Option<(Vec2, Length)> {
    let (book, warden) = (&horde.book, &battle.state.wardens[seat]);
    let sites = horde.state.sites.iter().zip(&book.sites.kinds).enumerate().filter(|&(kind, (site, rule))| {
        let is_wasted = rule.heal > Decimal::ZERO && rule.xp == 0 && !is_hurt;
        seat == 0 && !site.is_used && !horde.is_sealed(kind) && rule.curse.is_none() && rule.elites == 0 && !is_wasted
    });
    let build = &horde.state.heroes[seat].build;
    let finds = horde.state.finds.iter().filter(|(find, _)| match *find {
        Find::Weapon(weapon) => seat == 0 && build.has_room_for(book, Prize::Weapon(weapon)),
        Find::Inscription => seat == 0,
        _ => true,
    });
    let apples = battle.state.apples.iter().filter(|_| is_hurt).map(|apple| (apple.at, 0));
    let all =
        sites.map(|(_, (site, _))| (site.at, book.sites.radius / 2)).chain(finds.map(|find| (find.1, 0))).chain(apples);
    all.filter(|&(at, _)| (at - warden.place()).is_within(ROAMS)).min_by_key(|&(at, _)| distance(at, warden.place()))
}

/// A teammate goes back to the first seat before it is out of Arcane Link's reach.
fn regroup(battle: &Battle, seat: usize) -> Option<Errand> {
    let (leader, place) = (&battle.state.wardens[0], battle.state.wardens[seat].place());
    (leader.connected && !(leader.place() - place).is_within(STRAYS))
        .then(|| Errand::Fight(leader.place(), STRAYS / 2, 2))
}

impl Tactics for Horde {
    fn think(&self, battle: &Battle, bot: &Bot) -> Thought {
        let seat = usize::from(bot.seat);
        let warden = &battle.state.wardens[seat];
        let is_hurt = warden.health < warden.greatest_health(&battle.book) / 5 * 3;
        let command =
            choose(battle, self, seat).or_else(|| consume(battle, self, seat, is_hurt).filter(|_| !warden.is_down()));
        let outing = outing(battle, self, seat, is_hurt).map(|(at, near)| Errand::Fight(at, near, 2));
        let is_at_hand = warden.senses.pickup.is_some_and(|pickup| (pickup.at - warden.place()).is_within(AT_HAND));
        let errand = (fallen(battle).next().map(|mate| rescue(battle, mate)))
            .or_else(|| detour(warden).filter(|_| is_at_hand))
            .or_else(|| regroup(battle, seat))
            .or(outing)
            .or_else(|| detour(warden))
            .unwrap_or(Errand::Fight(warden.senses.pickup.map_or(Vec2::ZERO, |pickup| pickup.at), 0, 1));
        (errand, command)
    }

    /// From the square's sides, from hazards, and from stopping or turning back, since shots are aimed where it has been.
    fn peril(&self, battle: &Battle, end: Vec2, [tilt, last_tilt]: [Vec2; 2]) -> i64 {
        let side = battle.state.arena.half_side as i32 * METRE;
        let sides = [end.x, end.y].map(|along| shortfall((side - along.abs()).into(), EDGE_MARGIN) / 2);
        let radius = self.book.climax.hazard.radius;
        let hazards = self.state.hazards.iter().map(|hazard| 4 * shortfall(distance(hazard.0, end), radius + METRE));
        let headway = if tilt == Vec2::ZERO { 0 } else { distance(Vec2::ZERO, tilt + last_tilt) };
        hazards.chain(sides).sum::<i64>() + 3 * shortfall(headway, 2 * FULL_TILT)
    }

    fn signatures(&self) -> u64 {
        self.book.signatures.len() as u64
    }
}
