//! What an Elementalist does for the fort: it repairs, shields, armours and hastens it.

use super::fort::gap;
use super::{Part, Siege, WALLS};
use crate::battle::Common;
use crate::exact::Decimal;
use crate::heroes::elementalist::{Buffs, SupportPulse};
use throng_compute::Vec2;
use throng_compute::units::{Health, Ticks};

impl Siege {
    /// The fort's are made when they are first needed.
    fn favour_mut(&mut self, part: Part) -> &mut Buffs {
        let nth = match part {
            Part::Building(nth) => return &mut self.state.buildings[nth].buffs,
            Part::Wall(wall) => wall,
            Part::Core => WALLS,
        };
        self.state.buffs.resize(WALLS + 1, Buffs::default());
        &mut self.state.buffs[nth]
    }

    pub(crate) fn buffs(&self, part: Part) -> Buffs {
        match part {
            Part::Building(nth) => self.state.buildings[nth].buffs,
            Part::Wall(wall) => self.state.buffs.get(wall).copied().unwrap_or_default(),
            Part::Core => self.state.buffs.get(WALLS).copied().unwrap_or_default(),
        }
    }

    /// What gets through to it of the blows of this tick.
    pub(super) fn softened(&mut self, part: Part, tick: Ticks, harm: Health) -> Health {
        if self.buffs(part) == Buffs::default() {
            harm
        } else {
            self.favour_mut(part).soften(tick, harm, Decimal::ZERO).0
        }
    }

    pub(super) fn mend(&mut self, part: Part, amount: Health) {
        let restored = if self.is_rubble(part) { 0 } else { self.lacking(part).min(amount) };
        *self.health_mut(part) += restored;
    }

    /// A part is reached when any of its plots is.
    pub(super) fn bless(&mut self, common: &mut Common, pulses: &[SupportPulse]) {
        let plots: Vec<(Part, Vec2)> = self.plots().collect();
        for plots in plots.chunk_by(|a, b| a.0 == b.0) {
            let reaches =
                |aid: &&SupportPulse| aid.radius > 0 && plots.iter().any(|&(_, plot)| gap(aid.at, plot) <= aid.radius);
            let (part, buffs) = (plots[0].0, self.favour_mut(plots[0].0));
            let haste = buffs.aura.haste;
            let (_, repair) = buffs.receive(common.clock.tick, pulses.iter().filter(reaches));
            if buffs.aura.haste != haste && matches!(part, Part::Building(_)) {
                common.structures.rebuild();
            }
            self.mend(part, repair);
        }
    }

    pub(super) fn nearest_damaged(&self, from: Vec2) -> Option<(Part, Vec2)> {
        self.within_use(from).into_iter().find(|&(part, _)| self.lacking(part) > 0 && !self.is_rubble(part))
    }

    /// With no gems here, the Elementalist grows with the waves held.
    pub(super) fn level_casters(&self, common: &mut Common) {
        let level = 1 + common.clock.waves_held / self.rules.fort.waves_a_level;
        common.party.heroes.iter_mut().filter_map(|hero| hero.caster.as_mut()).for_each(|caster| caster.level = level);
    }
}
