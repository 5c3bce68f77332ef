//! Which monster a bot shoots at, and how well.

use crate::battle::Common;
use crate::command::{Command, Trigger};
use crate::exact::Exact;
use crate::heroes::Hero;
use throng_compute::units::{Length, METRE, Ticks};
use throng_compute::{Aim, Sensed, Vec2, Vec3};

const FOR_WEAK_SPOT: u32 = 2000;
const FOR_STRAY: u32 = 2001;
/// A monster this close is dealt with before any mark is answered.
const PRESSING: Length = 3 * METRE;
const CROWD: usize = 4;
const CAMERA_BEHIND: Length = 2 * METRE;
const CAMERA_ASIDE: Length = METRE / 2;
const CAMERA_HEIGHT: Length = 2 * METRE;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Focus {
    body: Sensed,
    /// When it will have turned to face the body.
    ready: Ticks,
    at_weak_spot: bool,
}

fn can_hit(common: &Common, hero: &Hero, body: &Sensed) -> bool {
    (body.at - hero.place()).is_within(hero.loadout.weapon(&common.rules).range)
        && common.arena.is_clear_between(hero.place(), body.at, common.rules.hero.shape.muzzle_height)
}

fn can_answer(common: &Common, hero: &Hero, body: &Sensed) -> bool {
    let triggers = common.rules.reactions.iter().flat_map(|reaction| &reaction.triggers);
    triggers.into_iter().any(|&(element, mark)| body.mark == Some(mark) && hero.loadout.holds_element(element))
}

/// The focus with its body's latest place, or none if the body is gone.
pub(crate) fn keep_focus(common: &Common, seat: usize, focus: Option<Focus>) -> Option<Focus> {
    let (focus, senses) = (focus?, &common.party.heroes[seat].senses);
    let body = *senses.nearest.iter().chain(&senses.marked).find(|body| body.id == focus.body.id)?;
    Some(Focus { body, ..focus })
}

pub(crate) fn choose_focus(common: &Common, seat: usize, current: Option<Focus>) -> Option<Focus> {
    let hero = &common.party.heroes[seat];
    let in_sight = |body: &&Sensed| can_hit(common, hero, body);
    let is_pressing = |body: &&Sensed| (body.at - hero.place()).is_within(PRESSING) && !body.frozen;
    let nearest = hero.senses.nearest.iter().find(in_sight);
    let marked = hero.senses.marked.iter().filter(in_sight).find(|body| can_answer(common, hero, body));
    let kept = current.as_ref().map(|focus| &focus.body).filter(in_sight);
    // A boss takes long to fall, so its escort is not left to close in meanwhile.
    let lasting = kept.filter(|body| !common.content.rows.kinds[usize::from(body.kind)].is_boss);
    let body = *kept.filter(is_pressing).or(nearest.filter(is_pressing)).or(marked).or(lasting).or(nearest)?;
    let bots = &common.rules.bots;
    // A dense night's crowd is swept with the trigger held.
    let is_sweeping = common.density.times > 1 && hero.senses.nearest.len() >= CROWD;
    Some(Focus {
        body,
        ready: current
            .filter(|focus| focus.body.id == body.id)
            .map_or(common.clock.tick + if is_sweeping { 0 } else { bots.aim_time }, |focus| focus.ready),
        at_weak_spot: bots.weak_spot_chance.admits(common.dice().draw(FOR_WEAK_SPOT, seat as u32)),
    })
}

impl Focus {
    fn point(&self, common: &Common) -> Vec3 {
        let kind = &common.content.rows.kinds[usize::from(self.body.kind)];
        if self.at_weak_spot {
            (self.body.at + self.body.facing.stretched(kind.weak_spot.ahead)).at_height(kind.weak_spot.height)
        } else {
            self.body.at.at_height(kind.height / 2)
        }
    }

    /// Looks over the warden's shoulder, as a player does, with a shake that is mostly small.
    fn aim(&self, common: &Common, seat: usize) -> Aim {
        let (place, point) = (common.party.heroes[seat].place(), self.point(common));
        let ahead = (point.ground() - place).heading().unit;
        let origin =
            (place - ahead.stretched(CAMERA_BEHIND) - ahead.left().stretched(CAMERA_ASIDE)).at_height(CAMERA_HEIGHT);
        let ground = point.ground() - origin.ground();
        let most = (Exact::from(ground.heading().length as u32) * common.rules.bots.aim_error).floor();
        let stray = |axis: u32| {
            let [one, other] =
                [0, 1].map(|half| common.dice().below(FOR_STRAY + axis * 2 + half, seat as u32, most + 1) as Length);
            one - other
        };
        let toward: Vec2 = ground + ahead.left().stretched(stray(0));
        Aim::Camera { origin, toward: toward.at_height(point.z - origin.z + stray(1) / 2) }
    }

    pub fn fire(&self, common: &Common, seat: usize) -> Vec<Command> {
        let hero = &common.party.heroes[seat];
        if common.clock.tick < self.ready || hero.is_sheltered() {
            return Vec::new();
        }
        let lance = hero.loadout.has_lance(&common.rules).then_some(Trigger::Lance);
        let aim = self.aim(common, seat);
        [Some(Trigger::Gun), lance].into_iter().flatten().map(|trigger| Command::fire(trigger, aim)).collect()
    }
}
