//! A signature: its meter fills with kills, and then it is active for a while.

use super::Horde;
use crate::battle::Battle;
use crate::command::{DebugCommand, Notice, Refusal};
use crate::exact::{Decimal, Exact};
use crate::heroes::elementalist::{Boon, Gifts, Growth, Rider, SIGNATURE_LABEL};
use crate::rules::HordeBook;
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
impl HordeBook {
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
    pub fn new(book: &HordeBook, gifts: &Gifts) -> Self {
        Self {
            signature: Some(gifts.signature.into()).filter(|&own| own < book.signatures.len()).unwrap_or(0),
            tier: book.tier_at(gifts.mastery.into()),
            ..Self::default()
        }
    }

    fn amount(&self, book: &HordeBook, listed: Decimal) -> Exact {
        listed.exact() * (Decimal::ONE + book.tier_bonus(self.tier))
    }

    pub fn tide(&self, book: &HordeBook) -> Option<(Boon, Decimal)> {
        let swaps = &book.signatures[self.signature].swaps;
        let (boon, listed) = swaps[(self.procs.checked_sub(1)? as usize).checked_rem(swaps.len())?];
        let times = 1 + u32::from(book.is_doubled(self.signature, self.tier));
        Some((boon, self.amount(book, listed * times).to_decimal()))
    }
}

impl Horde {
    fn proc(&mut self, battle: &mut Battle, seat: usize) {
        let (book, meter, time) = (&*self.book, &mut self.state.heroes[seat].meter, self.state.time);
        let lasts = book.active_for(meter.signature, meter.tier);
        // What is left of a proc that is cut short was never active.
        meter.active = meter.active.saturating_sub(meter.active_until.saturating_sub(battle.tick())) + lasts;
        meter.charged += time.saturating_sub(meter.charging_since);
        (meter.kills, meter.procs) = (0, meter.procs + 1);
        (meter.active_until, meter.charging_since) = (battle.tick() + lasts, time + lasts);
        battle.notices.push(Notice::Procced { seat: seat as u8 });
        let Some(effect) = book.signatures[meter.signature].effect else { return };
        let caster = battle.caster_mut(seat);
        let art = caster.art(effect, SIGNATURE_LABEL, Rider::None);
        caster.arts[art].growth = Growth {
            amounts: book.tier_bonus(meter.tier),
            duration: Decimal::ONE * u32::from(book.is_supreme(meter.tier)),
            ..Growth::default()
        };
        battle.start(seat, art, battle.state.wardens[seat].place(), 0);
    }

    pub(super) fn charge_meter(&mut self, battle: &mut Battle, seat: usize, kills: u64) {
        let (book, meter) = (&*self.book, &mut self.state.heroes[seat].meter);
        let kills = u32::try_from(kills).unwrap_or(u32::MAX);
        if battle.tick() < meter.active_until {
            let healing = meter.amount(book, book.signatures[meter.signature].heals_a_kill) * kills / battle.density();
            meter.healing += u64::from(battle.state.wardens[seat].restore(&battle.book, healing.health()));
            return;
        }
        meter.kills = meter.kills.saturating_add(kills);
        if meter.kills >= book.meter.kills * battle.density() {
            self.proc(battle, seat);
        }
    }

    pub(super) fn credit_signatures(&mut self, battle: &Battle, report: &Report) {
        for (seat, meter) in self.state.heroes.iter_mut().map(|hero| &mut hero.meter).enumerate() {
            let watched = report.watched_kills.iter().filter(|kills| usize::from(kills.0) == seat);
            meter.credited_kills += watched.map(|kills| u64::from(kills.1)).sum::<u64>();
            let Some((Boon::Damage, bonus)) = meter.tide(&self.book) else { continue };
            let whole = (Decimal::ONE + battle.state.wardens[seat].boon(&battle.book, Boon::Damage)).max(bonus);
            for dealt in report.damage.iter().filter(|dealt| dealt.by.seat() == Some(seat)) {
                meter.damage = meter
                    .damage
                    .saturating_add((Exact::new(dealt.amount.into(), 1) * bonus / whole).wide_floor() as u64);
            }
        }
    }

    pub(crate) fn telemetry(&self, battle: &Battle, seat: usize) -> Telemetry {
        let (meter, caster, time) =
            (&self.state.heroes[seat].meter, battle.caster_in(seat), self.state.time.max(1) as f32);
        let labelled = battle.state.wardens[seat].record.damage[usize::from(SIGNATURE_LABEL)];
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

    pub(super) fn tinker(&mut self, battle: &mut Battle, seat: usize, change: DebugCommand) -> Result<(), Refusal> {
        if battle.connected_count() > 1 && battle.state.has_waves {
            return Err(Refusal::NotNow);
        }
        self.state.is_tinkered = true;
        let meter = &mut self.state.heroes[seat].meter;
        match change {
            DebugCommand::Proc => self.proc(battle, seat),
            DebugCommand::NextTier => meter.tier = meter.tier % self.book.meter.tiers() + 1,
            DebugCommand::NextSignature => meter.signature = (meter.signature + 1) % self.book.signatures.len(),
        }
        Ok(())
    }
}
