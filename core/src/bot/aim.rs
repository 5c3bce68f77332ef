//! Which monster a bot shoots at, and how well.

use crate::battle::{Battle, Warden};
use crate::command::{Command, Trigger};
use crate::exact::Exact;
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
pub(super) struct Focus {
    body: Sensed,
    /// When it will have turned to face the body.
    ready: Ticks,
    at_weak_spot: bool,
}

fn can_hit(battle: &Battle, warden: &Warden, body: &Sensed) -> bool {
    (body.at - warden.place()).is_within(warden.loadout.weapon(&battle.book).range)
        && battle.state.arena.is_clear_between(warden.place(), body.at, battle.book.hero.shape.muzzle_height)
}

fn can_answer(battle: &Battle, warden: &Warden, body: &Sensed) -> bool {
    let triggers = battle.book.reactions.iter().flat_map(|reaction| &reaction.triggers);
    triggers.into_iter().any(|&(element, mark)| body.mark == Some(mark) && warden.loadout.holds_element(element))
}

/// The focus with its body's latest place, or none if the body is gone.
pub(super) fn keep_focus(battle: &Battle, seat: usize, focus: Option<Focus>) -> Option<Focus> {
    let (focus, senses) = (focus?, &battle.state.wardens[seat].senses);
    let body = *senses.nearest.iter().chain(&senses.marked).find(|body| body.id == focus.body.id)?;
    Some(Focus { body, ..focus })
}

pub(super) fn choose_focus(battle: &Battle, seat: usize, current: Option<Focus>) -> Option<Focus> {
    let warden = &battle.state.wardens[seat];
    let in_sight = |body: &&Sensed| can_hit(battle, warden, body);
    let is_pressing = |body: &&Sensed| (body.at - warden.place()).is_within(PRESSING) && !body.frozen;
    let nearest = warden.senses.nearest.iter().find(in_sight);
    let marked = warden.senses.marked.iter().filter(in_sight).find(|body| can_answer(battle, warden, body));
    let kept = current.as_ref().map(|focus| &focus.body).filter(in_sight);
    // A boss takes long to fall, so its escort is not left to close in meanwhile.
    let lasting = kept.filter(|body| !battle.content.kinds[usize::from(body.kind)].is_boss);
    let body = *kept.filter(is_pressing).or(nearest.filter(is_pressing)).or(marked).or(lasting).or(nearest)?;
    let bots = &battle.book.bots;
    // A dense night's crowd is swept with the trigger held.
    let is_sweeping = battle.density() > 1 && warden.senses.nearest.len() >= CROWD;
    Some(Focus {
        body,
        ready: current
            .filter(|focus| focus.body.id == body.id)
            .map_or(battle.tick() + if is_sweeping { 0 } else { bots.aim_time }, |focus| focus.ready),
        at_weak_spot: bots.weak_spot_chance.admits(battle.dice().draw(FOR_WEAK_SPOT, seat as u32)),
    })
}

impl Focus {
    fn point(&self, battle: &Battle) -> Vec3 {
        let kind = &battle.content.kinds[usize::from(self.body.kind)];
        if self.at_weak_spot {
            (self.body.at + self.body.facing.stretched(kind.weak_spot.ahead)).at_height(kind.weak_spot.height)
        } else {
            self.body.at.at_height(kind.height / 2)
        }
    }

    /// Looks over the warden's shoulder, as a player does, with a shake that is mostly small.
    fn aim(&self, battle: &Battle, seat: usize) -> Aim {
        let (place, point) = (battle.state.wardens[seat].place(), self.point(battle));
        let ahead = (point.ground() - place).heading().unit;
        let origin =
            (place - ahead.stretched(CAMERA_BEHIND) - ahead.left().stretched(CAMERA_ASIDE)).at_height(CAMERA_HEIGHT);
        let ground = point.ground() - origin.ground();
        let most = (Exact::from(ground.heading().length as u32) * battle.book.bots.aim_error).floor();
        let stray = |axis: u32| {
            let [one, other] =
                [0, 1].map(|half| battle.dice().below(FOR_STRAY + axis * 2 + half, seat as u32, most + 1) as Length);
            one - other
        };
        let toward: Vec2 = ground + ahead.left().stretched(stray(0));
        Aim::Camera { origin, toward: toward.at_height(point.z - origin.z + stray(1) / 2) }
    }

    pub fn fire(&self, battle: &Battle, seat: usize) -> Vec<Command> {
        let warden = &battle.state.wardens[seat];
        if battle.tick() < self.ready || warden.is_sheltered() {
            return Vec::new();
        }
        let lance = warden.loadout.has_lance(&battle.book).then_some(Trigger::Lance);
        let aim = self.aim(battle, seat);
        [Some(Trigger::Gun), lance].into_iter().flatten().map(|trigger| Command::fire(trigger, aim)).collect()
    }
}
