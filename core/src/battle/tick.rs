//! One tick: commands in, orders out.

use super::{Battle, Common, Phase, offers, specials, walking};
use crate::battle::spells::{PendingCasts, apples, casting, picks};
use crate::command::{Command, Play, Refusal, Trigger};
use crate::heroes::Hero;
use crate::notice::Notice;
use crate::rules::{CommonRules, Item, Stat};
use throng_compute::limits::MAX_HEROES;
use throng_compute::units::{FULL_CHARGE, Length, METRE};
use throng_compute::{Aim, Orders, Shot, Vec2};

const FURTHEST_PICKUP: Length = 100 * METRE;

/// By trigger: what a hero aims at, and how many ticks ago the player saw it.
type Aims = [Option<(Aim, u8)>; 2];

impl Hero {
    fn order(&self, rules: &CommonRules) -> throng_compute::Hero {
        let reach = rules.hero.pickup_reach.saturating_add(self.bonus(rules, Stat::PickupReach).length());
        throng_compute::Hero {
            at: self.place(),
            exposed: self.is_exposed(),
            pickup_reach: reach.min(FURTHEST_PICKUP),
            // Health is left lying until it is needed.
            collects: if self.health < self.greatest_health(rules) { u8::MAX } else { !Item::Health.bit() },
            pulls: self.pulls,
            parts: rules.hero.dash.as_ref().filter(|_| self.dash.ticks_left > 0).map_or(0, |dash| dash.parts),
            heading: self.dash.way,
            velocity: walking::velocity(rules, self),
        }
    }
}

fn shots(Common { rules, party, content, density, .. }: &mut Common, aims: &[Aims]) -> Vec<Shot> {
    let mut shots = Vec::new();
    for (seat, (hero, armament)) in party.heroes.iter_mut().zip(&content.armaments).enumerate() {
        let mut shoot =
            |weapon: u8, effect, (aim, back)| shots.push(Shot { weapon, back, ..Shot::new(seat as u8, effect, aim) });
        let guns = hero.caster.is_none().then_some([(Trigger::Gun, armament.gun), (Trigger::Lance, armament.lance)]);
        for (trigger, effect) in guns.into_iter().flatten() {
            let aim = aims[seat][trigger as usize];
            if let (true, Some(aim)) = (hero.pull(rules, density, trigger, aim.is_some()), aim) {
                shoot(trigger as u8, effect, aim);
            }
        }
        if hero.bombs > 0 {
            hero.bombs -= 1;
            shoot(2, armament.bomb, (Aim::Point(hero.place().at_height(0)), 0));
        }
    }
    shots
}

impl Battle {
    fn join(&mut self, seat: usize) -> Result<(), Refusal> {
        let common = &mut self.common;
        let is_next = seat == common.party.heroes.len() && seat < common.rules.most_heroes as usize;
        match common.party.heroes.get_mut(seat) {
            _ if common.clock.phase.is_final() => return Err(Refusal::NotNow),
            Some(hero) if hero.connected => return Ok(()),
            Some(hero) => hero.connected = true,
            None if is_next => {
                common.add_hero();
                self.mode.welcome(common, seat);
            }
            None => return Err(Refusal::NoSuchSeat),
        }
        common.notices.push(Notice::Joined { seat: seat as u8 });
        Ok(())
    }

    fn obey(&mut self, seat: usize, command: Command, aims: &mut Aims) -> Result<(), Refusal> {
        let (common, mode) = (&mut self.common, &mut *self.mode);
        match command {
            Command::Join => return self.join(seat),
            Command::ClearHistory => return Ok(()),
            _ if !common.is_seated(seat) => return Err(Refusal::NoSuchSeat),
            _ if common.clock.phase.is_final() => return Err(Refusal::NotNow),
            _ => {}
        }
        match (command, common.party.heroes.get_mut(seat)) {
            (Command::Choose { place }, Some(hero)) if !hero.schools_offered(&common.rules).is_empty() => {
                return picks::choose_school(common, seat, place.into());
            }
            (Command::Walk { east, north }, Some(hero)) => hero.walk = Vec2::new(east.into(), north.into()),
            (Command::Dash { east, north }, Some(hero)) => {
                walking::start_dash(&common.rules, hero, Vec2::new(east.into(), north.into()))?;
                hero.grace_until = hero.grace_until.max(common.clock.tick + hero.dash.ticks_left);
                common.notices.push(Notice::Dashed { seat: seat as u8 });
            }
            (Command::Fire { .. }, Some(hero)) if hero.is_sheltered() => return Err(Refusal::Sheltered),
            (Command::Fire { trigger: Trigger::Lance, .. }, Some(hero)) if !hero.loadout.has_lance(&common.rules) => {
                return Err(Refusal::NotHeld);
            }
            (Command::Fire { trigger, aim, back }, Some(_)) => aims[trigger as usize] = Some((aim, back)),
            (Command::PickElement { element }, Some(_)) => return offers::pick_element(common, seat, element.into()),
            (Command::TakeCard { place }, Some(_)) => return offers::take_card(common, seat, place.into()),
            (Command::Attune(gifts), Some(_)) => return picks::attune(common, mode, seat, gifts),
            (Command::Cast { slot, at }, Some(_)) => return casting::cast(common, seat, slot.into(), at),
            (Command::Release, Some(_)) => casting::release(common, seat),
            (Command::Carry, Some(_)) => return apples::carry(common, mode, seat),
            (Command::Ready(ready), Some(hero)) => hero.ready = ready,
            (Command::Leave, Some(hero)) => {
                (hero.connected, hero.walk) = (false, Vec2::ZERO);
                common.notices.push(Notice::Left { seat: seat as u8 });
            }
            (Command::Ping { at }, _) => {
                let at = at.bounded(common.arena.half_side as i32 * METRE);
                common.notices.push(Notice::Pinged { seat: seat as u8, at });
            }
            (Command::GiveUp, _) if seat == 0 => {
                self.was_given_up = !mode.is_beaten(common);
                common.end(Phase::Lost);
            }
            (Command::GiveUp, _) => return Err(Refusal::NotNow),
            _ => return mode.obey(common, seat, command),
        }
        Ok(())
    }

    pub(crate) fn hero_orders(&self) -> Vec<throng_compute::Hero> {
        self.common.party.heroes.iter().map(|hero| hero.order(&self.common.rules)).collect()
    }

    /// A trigger or key that is held between its shots does nothing, so it need not be stored or sent.
    pub(crate) fn is_idle(&self, play: &Play) -> bool {
        self.common.party.heroes.get(usize::from(play.seat)).is_some_and(|hero| match play.command {
            Command::Fire { trigger, .. } => hero.charges[trigger as usize] < FULL_CHARGE,
            Command::Feed { held } => held && self.common.clock.tick < hero.next_feed,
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
                self.common.notices.push(Notice::Refused { seat, why });
            }
        }
        let (common, mut spawns) = (&mut self.common, Vec::new());
        for seat in 0..common.party.heroes.len() {
            let next = walking::walked(common, &common.party.heroes[seat]);
            let hero = &mut common.party.heroes[seat];
            (hero.position, hero.dash) = next;
        }
        if !common.clock.phase.is_final() {
            common.party.count_last_standing();
            spawns = self.mode.advance(common);
            spawns.extend(specials::advance(common));
            common.specials.count_spawns(&common.rules, common.clock.tick, &spawns);
        }
        common.crowd.standing += spawns.iter().map(|spawn| u64::from(spawn.count)).sum::<u64>();
        offers::end_shelters(common);
        casting::advance(common, &mut *self.mode, aims.iter().map(|aims| aims[Trigger::Gun as usize].map(|aim| aim.0)));

        let (changed, heroes, common) = (self.refresh_content(), self.hero_orders(), &mut self.common);
        let PendingCasts { casts, summons, troops, .. } = std::mem::take(&mut common.pending);
        spawns.extend(troops);
        let builds = common.structures.builds(|| self.mode.structures(&common.density));
        let orders = Orders { heroes, shots: shots(common, &aims), spawns, builds, casts, summons, groups: Vec::new() };
        common.party.heroes.iter_mut().for_each(|hero| hero.pulls = 0);
        common.clock.tick += 1;
        (orders, changed)
    }
}
