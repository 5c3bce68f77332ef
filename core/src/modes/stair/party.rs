//! The defenders: buying and selling them, and what their rolls add up to.

use super::Stair;
use super::rules::StairRules;
use crate::battle::Common;
use crate::command::Refusal;
use crate::exact::{Exact, vacant_place};
use crate::notice::Notice;
use serde::{Deserialize, Serialize};
use throng_compute::units::Ticks;
use throng_compute::{EffectId, Report, Reserve, Strike, Structure, Target, Vec2, Verdict, Weapon};

const FOR_INITIATIVE: u32 = 1500;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Defender {
    pub class: usize,
    pub at: Vec2,
    /// Among the world's structures, and since when. An earlier tick's report is of whoever had it before.
    pub place: u32,
    since: Ticks,
    pub slots: u32,
    pub hits: u32,
    pub misses: u32,
    pub pops: u32,
    pub last: Option<Strike>,
}

impl Defender {
    pub(super) fn structure(&self, rules: &StairRules) -> Structure {
        let class = &rules.classes[self.class];
        let reserve = class.reserve.filter(|_| self.slots > 0);
        let weapon = Weapon {
            target: Target::Furthest,
            reserve: reserve.map(|rule| Reserve { effect: EffectId(rule.attack as u16), shots: rule.shots }),
            ..Weapon::new(EffectId(class.attack as u16), class.range, class.turn)
        };
        Structure { at: self.at, weapon: Some(weapon), ..Structure::default() }
    }

    pub(super) fn refill(&mut self, rules: &StairRules) {
        self.slots = rules.classes[self.class].reserve.map_or(0, |rule| rule.slots);
    }
}

impl Stair {
    pub(crate) fn refund(&self, class: usize) -> u32 {
        (Exact::from(self.rules.classes[class].price) * self.rules.tower.refund).floor()
    }

    /// The centre of the tile, if a defender can stand there.
    pub(crate) fn free_tile(&self, at: Vec2) -> Result<Vec2, Refusal> {
        let tower = &self.rules.tower;
        let tile = tower.tile_at(at).filter(|tile| !tower.steps.contains(tile)).ok_or(Refusal::OffLimits)?;
        if self.state.defenders.iter().any(|defender| defender.at == tile) { Err(Refusal::Taken) } else { Ok(tile) }
    }

    /// Its tile and its price.
    pub(crate) fn check_purchase(&self, class: usize, at: Vec2) -> Result<(Vec2, u32), Refusal> {
        let (price, tile) = (self.rules.classes.get(class).ok_or(Refusal::NotOffered)?.price, self.free_tile(at)?);
        if self.state.gold < price.into() { Err(Refusal::TooFewCoins) } else { Ok((tile, price)) }
    }

    /// Returns the defender's place. The tile must be free.
    pub(crate) fn station(&mut self, common: &mut Common, class: usize, tile: Vec2) -> u32 {
        let place = vacant_place(0..u32::MAX, self.state.defenders.iter().map(|defender| defender.place)).unwrap_or(0);
        let mut defender = Defender { class, at: tile, place, since: common.clock.tick, ..Defender::default() };
        defender.refill(&self.rules);
        self.state.defenders.push(defender);
        common.structures.rebuild();
        place
    }

    pub(super) fn buy(&mut self, common: &mut Common, class: usize, at: Vec2) -> Result<(), Refusal> {
        let (tile, price) = self.check_purchase(class, at)?;
        self.state.gold -= u64::from(price);
        let place = self.station(common, class, tile);
        let d20 = 1 + common.dice().below(FOR_INITIATIVE, place, 20);
        common.structures.delay(place, self.rules.classes[class].turn * d20 / 20);
        common.notices.push(Notice::Built { seat: 0, at: tile });
        Ok(())
    }

    pub(super) fn sell(&mut self, common: &mut Common, at: Vec2) -> Result<(), Refusal> {
        let tile = self.rules.tower.tile_at(at);
        let nth = self.state.defenders.iter().position(|defender| Some(defender.at) == tile);
        let sold = self.state.defenders.remove(nth.ok_or(Refusal::NothingThere)?);
        let refund = self.refund(sold.class);
        self.state.gold += u64::from(refund);
        common.structures.rebuild();
        common.notices.push(Notice::Sold { seat: 0, at: sold.at, refund });
        Ok(())
    }

    /// A pop goes to the earliest placed of those that hit the beast.
    pub(super) fn credit_party(&mut self, common: &mut Common, report: &Report) {
        let mut popped = Vec::new();
        for defender in self.state.defenders.iter_mut().filter(|defender| defender.since <= report.tick) {
            let row = report.structures.iter().find(|row| row.place == defender.place);
            let Some(strike) = row.and_then(|row| row.strike) else { continue };
            let has_hit = matches!(strike.verdict, Verdict::Hit | Verdict::Critical);
            *(if has_hit { &mut defender.hits } else { &mut defender.misses }) += 1;
            if has_hit && strike.is_fatal && !popped.contains(&strike.body) {
                popped.push(strike.body);
                defender.pops += 1;
            }
            if strike.reserve_shot == 1 {
                defender.slots = defender.slots.saturating_sub(1);
                common.structures.rebuild();
            }
            defender.last = Some(strike);
        }
        for dealt in &report.damage {
            if let Some(total) = self.state.damage.get_mut(usize::from(dealt.label)) {
                *total = total.saturating_add(dealt.amount);
            }
        }
    }
}
