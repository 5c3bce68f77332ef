//! One tick: commands in, orders out.

use super::{Battle, Phase, Warden};
use crate::command::{Command, Notice, Play, Refusal, Trigger};
use crate::heroes::elementalist::{Boon, Conjured};
use crate::rules::Item;
use throng_compute::limits::MAX_HEROES;
use throng_compute::units::{FULL_CHARGE, Length, METRE};
use throng_compute::{Aim, Hero, Orders, Shot, Vec2};

const FURTHEST_PICKUP: Length = 100 * METRE;

/// By trigger: what she aims at, and how many ticks ago she saw it.
type Aims = [Option<(Aim, u8)>; 2];

impl Battle {
    fn obey(&mut self, seat: usize, command: Command, aims: &mut Aims) -> Result<(), Refusal> {
        match command {
            Command::Join => return self.join(seat),
            Command::ClearHistory => return Ok(()),
            _ => {}
        }
        if !self.is_seated(seat) {
            return Err(Refusal::NoSuchSeat);
        }
        if self.state.phase.is_final() {
            return Err(Refusal::NotNow);
        }
        if let Command::Choose { place } = command
            && self.offers_school(seat)
        {
            return self.choose_school(seat, place.into());
        }
        match (command, self.state.wardens.get_mut(seat)) {
            (Command::Walk { east, north }, Some(warden)) => warden.walk = Vec2::new(east.into(), north.into()),
            (Command::Fire { .. }, Some(warden)) if warden.is_sheltered() => return Err(Refusal::Sheltered),
            (Command::Fire { trigger: Trigger::Lance, .. }, Some(warden)) if !warden.loadout.has_lance(&self.book) => {
                return Err(Refusal::NotHeld);
            }
            (Command::Fire { trigger, aim, back }, Some(_)) => aims[trigger as usize] = Some((aim, back)),
            (Command::PickElement { element }, Some(_)) => return self.pick_element(seat, element.into()),
            (Command::TakeCard { place }, Some(_)) => return self.take_card(seat, place.into()),
            (Command::Reroll, Some(_)) if self.rules.has_guns() => return self.reroll(seat),
            (Command::Attune(gifts), Some(_)) => return self.attune(seat, gifts),
            (Command::Cast { slot, at }, Some(_)) => return self.cast(seat, slot.into(), at),
            (Command::Release, Some(_)) => self.release(seat),
            (Command::Carry, Some(_)) => return self.carry(seat),
            (Command::Ready(ready), Some(warden)) => warden.ready = ready,
            (Command::Leave, Some(warden)) => {
                (warden.connected, warden.walk) = (false, Vec2::ZERO);
                self.notices.push(Notice::Left { seat: seat as u8 });
            }
            (Command::Ping { at }, _) => {
                let at = at.bounded(self.state.arena.half_side as i32 * METRE);
                self.notices.push(Notice::Pinged { seat: seat as u8, at });
            }
            (Command::GiveUp, _) if seat == 0 => self.give_up(),
            (Command::GiveUp, _) => return Err(Refusal::NotNow),
            _ => return self.with_mode(|mode, battle| mode.obey(battle, seat, command)),
        }
        Ok(())
    }

    fn give_up(&mut self) {
        // To refuse a revive is a defeat.
        let is_standing = self.wardens().iter().any(|hero| hero.is_present && hero.health > 0.0);
        self.was_given_up = is_standing || self.horde().is_none();
        self.end(Phase::Lost);
    }

    /// Whether a game that is lost was ended by its player, and not by the monsters.
    pub fn was_given_up(&self) -> bool {
        self.was_given_up
    }

    pub(crate) fn heroes(&self) -> Vec<Hero> {
        let hero = |warden: &Warden| Hero {
            at: warden.place(),
            exposed: warden.is_exposed(),
            pickup_reach: self
                .book
                .hero
                .pickup_reach
                .saturating_add(warden.boon(&self.book, Boon::PickupReach).length())
                .min(FURTHEST_PICKUP),
            // Health is left lying for when she needs it.
            collects: if warden.health < warden.greatest_health(&self.book) { u8::MAX } else { !Item::Health.bit() },
            pulls: warden.pulls,
            ..Hero::default()
        };
        self.state.wardens.iter().map(hero).collect()
    }

    fn shots(&mut self, aims: &[Aims]) -> Vec<Shot> {
        let mut shots = Vec::new();
        for (seat, (warden, armament)) in self.state.wardens.iter_mut().zip(&self.armaments).enumerate() {
            let mut shoot = |weapon: u8, effect, (aim, back)| {
                shots.push(Shot { weapon, back, ..Shot::new(seat as u8, effect, aim) })
            };
            let guns =
                warden.caster.is_none().then_some([(Trigger::Gun, armament.gun), (Trigger::Lance, armament.lance)]);
            for (trigger, effect) in guns.into_iter().flatten() {
                let aim = aims[seat][trigger as usize];
                if let (true, Some(aim)) = (warden.pull(&self.book, trigger, aim.is_some()), aim) {
                    shoot(trigger as u8, effect, aim);
                }
            }
            if warden.bombs > 0 {
                warden.bombs -= 1;
                shoot(2, armament.bomb, (Aim::Point(warden.place().at_height(0)), 0));
            }
        }
        shots
    }

    /// A trigger or key that is held between its shots does nothing, so it need not be stored or sent.
    pub(crate) fn is_idle(&self, play: &Play) -> bool {
        self.state.wardens.get(usize::from(play.seat)).is_some_and(|warden| match play.command {
            Command::Fire { trigger, .. } => warden.charges[trigger as usize] < FULL_CHARGE,
            Command::Feed { held } => held && self.state.tick < warden.next_feed,
            _ => false,
        })
    }

    /// Plays one tick. Returns its orders, and whether the content changed for it.
    pub(crate) fn advance(&mut self, plays: &[Play]) -> (Orders, bool) {
        let mut aims = [[None; 2]; MAX_HEROES as usize + 1];
        let mut in_seat_order = plays.to_vec();
        in_seat_order.sort_by_key(|play| play.seat);
        for Play { seat, command } in in_seat_order {
            if let Err(why) = self.obey(seat.into(), command, &mut aims[usize::from(seat).min(MAX_HEROES as usize)]) {
                self.notices.push(Notice::Refused { seat, why });
            }
        }
        self.walk();
        let spawns = if self.state.phase.is_final() {
            Vec::new()
        } else {
            self.count_last_standing();
            self.with_mode(|mode, battle| mode.advance(battle))
        };
        self.state.standing += spawns.iter().map(|spawn| u64::from(spawn.count)).sum::<u64>();
        self.end_shelters();
        self.work_magic(aims.iter().map(|aims| aims[Trigger::Gun as usize].map(|aim| aim.0)));
        let changed = self.refresh_content();
        let Conjured { casts, summons, .. } = std::mem::take(&mut self.conjured);
        let orders = Orders {
            heroes: self.heroes(),
            shots: self.shots(&aims),
            spawns,
            builds: self.builds(),
            casts,
            summons,
            ..Orders::default()
        };
        for warden in &mut self.state.wardens {
            warden.pulls = 0;
        }
        self.state.tick += 1;
        (orders, changed)
    }
}
