//! `combat`, `crowd`, `pile`, `siege` and `horde`: the game's own tick.

use super::field::{Arrangement, Field, Switches};
use crate::baseline::Baseline;
use crate::statistics::{Times, milliseconds};
use crate::workload::{Run, Workload};
use std::time::Instant;
use throng_compute::Gpu;
use throng_compute::units::Ticks;
use throng_core::{Error, Rules};

/// Long enough for the first spit to be in the air, and for the crowd to have gathered.
const WARM_UP: Ticks = 120;

/// The game's own tick, over a field of monsters from a night's rules.
#[derive(Clone)]
pub struct Fight {
    name: String,
    rules: Rules,
    layout: (Arrangement, Switches),
}

impl Fight {
    /// Monsters at 1.5 a square metre, with an emitter to every 70, and each death replaced.
    pub fn combat(rules: &Rules) -> Self {
        Self { name: "combat".into(), rules: rules.clone(), layout: (Arrangement::Spread, Switches::ALL) }
    }

    /// Its name says what is left out.
    #[doc(hidden)]
    pub fn combat_with(rules: &Rules, mut switches: Switches) -> Self {
        let off: Vec<&str> = switches.named().into_iter().filter(|(_, is_on)| !**is_on).map(|(name, _)| name).collect();
        let name = if off.is_empty() { "combat".into() } else { format!("combat without {}", off.join(", ")) };
        Self { name, rules: rules.clone(), layout: (Arrangement::Spread, switches) }
    }

    /// The same field with no weapons: grid, separation and walking.
    pub fn crowd(rules: &Rules) -> Self {
        Self { name: "crowd".into(), rules: rules.clone(), layout: (Arrangement::Spread, Switches::NONE) }
    }

    /// `combat` with every monster starting on one point, timed from the first tick.
    pub fn pile(rules: &Rules) -> Self {
        Self { name: "pile".into(), rules: rules.clone(), layout: (Arrangement::Piled, Switches::ALL) }
    }

    /// Raiders make for a goal through barricades, turrets and traps, one structure to every hundred of them.
    pub fn siege(rules: &Rules) -> Self {
        Self { name: "siege".into(), rules: rules.clone(), layout: (Arrangement::Fortified, Switches::ALL) }
    }

    /// Four heroes each keep an ultimate going, with a missile in flight to every ten monsters.
    pub fn horde(rules: &Rules) -> Self {
        Self { name: "horde".into(), rules: rules.clone(), layout: (Arrangement::Stormed, Switches::ALL) }
    }

    #[doc(hidden)]
    pub fn field(&self, gpu: &Gpu, monsters: u32, seed: u64) -> Result<Field, Error> {
        Field::new(gpu, &self.rules, self.layout, monsters, seed)
    }

    /// The `crowd` step under the same rules, and the hash that it ends in.
    pub(crate) fn time_on_cpu(
        &self,
        gpu: &Gpu,
        monsters: u32,
        seed: u64,
        ticks: Ticks,
    ) -> Result<(Times, String), Error> {
        let mut baseline = Baseline::new(Self::crowd(&self.rules).field(gpu, monsters, seed)?.world_mut().snapshot()?);
        (0..WARM_UP).for_each(|_| baseline.step());
        let timed = (0..ticks).map(|_| {
            let start = Instant::now();
            baseline.step();
            milliseconds(start.elapsed())
        });
        Ok((Times::of(timed.collect()), format!("{:016x}", baseline.hash())))
    }
}

impl Workload for Fight {
    fn name(&self) -> &str {
        &self.name
    }

    fn warm_up(&self) -> Ticks {
        if self.layout.0 == Arrangement::Piled { 0 } else { WARM_UP }
    }

    fn start(&self, gpu: &Gpu, monsters: u32, seed: u64) -> Result<Box<dyn Run + '_>, Error> {
        Ok(Box::new(self.field(gpu, monsters, seed)?))
    }
}
