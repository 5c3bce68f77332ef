//! A signature: its meter fills with kills, and then it is active for a while.

use super::Horde;
use super::rules::HordeRules;
use crate::battle::Common;
use crate::battle::spells::effects;
use crate::command::{DebugCommand, Gifts, Refusal};
use crate::exact::{Decimal, Exact};
use crate::heroes::elementalist::{Growth, Rider, SIGNATURE_LABEL};
use crate::notice::Notice;
use crate::rules::Stat;
use serde::{Deserialize, Serialize};
use throng_compute::Report;
use throng_compute::units::{POINT, SECOND, Ticks};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Meter {
    pub signature: usize,
    /// From 1. Mastery that a run brings counts from the next.
    pub tier: u32,
    pub kills: u32,
    pub active_until: Ticks,
    pub procs: u32,
    /// The run's time as the meter last emptied, and what all its charges and active spells have come to.
    pub charging_since: Ticks,
    pub charged: Ticks,
    pub active: Ticks,
    /// Beside what its label shows: what a tide has added, and what kills have healed.
    pub damage: u64,
    pub healing: u64,
    pub credited_kills: u64,
}

/// What a signature has done in this run. It changes nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Telemetry {
    /// How often its meter has filled.
    pub procs: u32,
    /// Over the run's time.
    pub procs_a_minute: f32,
    /// The mean, in seconds.
    pub charge_time: f32,
    /// From 0 to 1.
    pub uptime: f32,
    /// The points that it has dealt or added.
    pub damage: f32,
    /// The points that its shield has taken.
    pub avoided: f32,
    /// The points that it has healed.
    pub healing: f32,
    /// Those credited to it.
    pub kills: u64,
}

/// What a signature's tier means, in a run and between runs alike.
impl HordeRules {
    pub(crate) fn tier_at(&self, procs: u64) -> u32 {
        1 + self.meter.mastery.iter().filter(|&&needed| procs >= needed.into()).count() as u32
    }

    pub(crate) fn is_supreme(&self, tier: u32) -> bool {
        tier >= self.meter.supreme_from
    }

    /// A tide lasts until the next proc, so a longer wait would only hold that off. It is made stronger instead.
    pub(crate) fn is_doubled(&self, signature: usize, tier: u32) -> bool {
        self.is_supreme(tier) && self.signatures.get(signature).is_some_and(|own| !own.swaps.is_empty())
    }

    pub(crate) fn active_for(&self, signature: usize, tier: u32) -> Ticks {
        self.meter.active * (1 + u32::from(self.is_supreme(tier) && !self.is_doubled(signature, tier)))
    }

    /// The share that it adds to every amount.
    pub(crate) fn tier_bonus(&self, tier: u32) -> Decimal {
        self.meter.a_tier * (tier - 1)
    }
}

impl Meter {
    pub fn new(rules: &HordeRules, gifts: &Gifts) -> Self {
        Self {
            signature: Some(gifts.signature.into()).filter(|&own| own < rules.signatures.len()).unwrap_or(0),
            tier: rules.tier_at(gifts.mastery.into()),
            ..Self::default()
        }
    }

    fn amount(&self, rules: &HordeRules, listed: Decimal) -> Exact {
        listed.exact() * (Decimal::ONE + rules.tier_bonus(self.tier))
    }

    pub fn tide(&self, rules: &HordeRules) -> Option<(Stat, Decimal)> {
        let swaps = &rules.signatures[self.signature].swaps;
        let (stat, listed) = swaps[(self.procs.checked_sub(1)? as usize).checked_rem(swaps.len())?];
        let times = 1 + u32::from(rules.is_doubled(self.signature, self.tier));
        Some((stat, self.amount(rules, listed * times).to_decimal()))
    }
}

impl Horde {
    fn proc(&mut self, common: &mut Common, seat: usize) {
        let (rules, meter, time) = (&*self.rules, &mut self.state.heroes[seat].meter, self.state.time);
        let lasts = rules.active_for(meter.signature, meter.tier);
        // What is left of a proc that is cut short was never active.
        meter.active = meter.active.saturating_sub(meter.active_until.saturating_sub(common.clock.tick)) + lasts;
        meter.charged += time.saturating_sub(meter.charging_since);
        (meter.kills, meter.procs) = (0, meter.procs + 1);
        (meter.active_until, meter.charging_since) = (common.clock.tick + lasts, time + lasts);
        common.notices.push(Notice::Procced { seat: seat as u8 });
        let Some(effect) = rules.signatures[meter.signature].effect else { return };
        let caster = common.caster_mut(seat);
        let ability = caster.ability(effect, SIGNATURE_LABEL, Rider::None);
        caster.abilities[ability].growth = Growth {
            amounts: rules.tier_bonus(meter.tier),
            duration: Decimal::ONE * u32::from(rules.is_supreme(meter.tier)),
            ..Growth::default()
        };
        effects::start(common, seat, ability, common.party.heroes[seat].place(), 0);
    }

    pub(super) fn charge_meter(&mut self, common: &mut Common, seat: usize, kills: u64) {
        let (rules, meter) = (&*self.rules, &mut self.state.heroes[seat].meter);
        let kills = u32::try_from(kills).unwrap_or(u32::MAX);
        if common.clock.tick < meter.active_until {
            let healing =
                meter.amount(rules, rules.signatures[meter.signature].heals_a_kill) * kills / common.density.monsters;
            meter.healing += u64::from(common.party.heroes[seat].restore(&common.rules, healing.health()));
            return;
        }
        meter.kills = meter.kills.saturating_add(kills);
        if meter.kills >= rules.meter.kills * common.density.monsters {
            self.proc(common, seat);
        }
    }

    pub(super) fn credit_signatures(&mut self, common: &Common, report: &Report) {
        for (seat, meter) in self.state.heroes.iter_mut().map(|progress| &mut progress.meter).enumerate() {
            let watched = report.watched_kills.iter().filter(|kills| usize::from(kills.0) == seat);
            meter.credited_kills += watched.map(|kills| u64::from(kills.1)).sum::<u64>();
            let Some((Stat::Damage, bonus)) = meter.tide(&self.rules) else { continue };
            let whole = (Decimal::ONE + common.party.heroes[seat].bonus(&common.rules, Stat::Damage)).max(bonus);
            for dealt in report.damage.iter().filter(|dealt| dealt.by.seat() == Some(seat)) {
                meter.damage = meter
                    .damage
                    .saturating_add((Exact::new(dealt.amount.into(), 1) * bonus / whole).wide_floor() as u64);
            }
        }
    }

    pub(crate) fn telemetry(&self, common: &Common, seat: usize) -> Telemetry {
        let (meter, caster, time) =
            (&self.state.heroes[seat].meter, common.party.heroes[seat].caster(), self.state.time.max(1) as f32);
        let labelled = common.party.heroes[seat].record.damage[usize::from(SIGNATURE_LABEL)];
        let points = |amounts: &[u64]| amounts.iter().map(|&amount| amount as f32 / POINT as f32).sum();
        Telemetry {
            procs: meter.procs,
            procs_a_minute: meter.procs as f32 * (60 * SECOND) as f32 / time,
            charge_time: meter.charged as f32 / SECOND as f32 / meter.procs.max(1) as f32,
            // By the run's clock, which stops at its end while the ticks go on.
            uptime: meter.active.saturating_sub(meter.charging_since.saturating_sub(self.state.time)) as f32 / time,
            damage: points(&[labelled, meter.damage]),
            avoided: points(&[caster.avoided]),
            healing: points(&[caster.extra_healing, meter.healing]),
            kills: meter.credited_kills,
        }
    }

    pub(super) fn debug(&mut self, common: &mut Common, seat: usize, change: DebugCommand) -> Result<(), Refusal> {
        if common.party.connected_count() > 1 && common.clock.has_waves {
            return Err(Refusal::NotNow);
        }
        self.state.is_debugged = true;
        let meter = &mut self.state.heroes[seat].meter;
        match change {
            DebugCommand::Proc => self.proc(common, seat),
            DebugCommand::NextTier => meter.tier = meter.tier % self.rules.meter.tiers() + 1,
            DebugCommand::NextSignature => meter.signature = (meter.signature + 1) % self.rules.signatures.len(),
        }
        Ok(())
    }
}
