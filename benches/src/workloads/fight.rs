//! The workloads that time the game's own tick.

use super::scene::{Arrangement, Scene, Switches};
use crate::cpu_baseline::Baseline;
use crate::results::statistics::{Times, milliseconds};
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
    pub(super) fn new(name: &str, rules: &Rules, arrangement: Arrangement, switches: Switches) -> Self {
        Self { name: name.into(), rules: rules.clone(), layout: (arrangement, switches) }
    }

    /// Monsters at 1.5 a square metre, with an emitter to every 70, and each death replaced.
    pub fn combat(rules: &Rules) -> Self {
        Self::new("combat", rules, Arrangement::Spread, Switches::ALL)
    }

    /// Its name says what is left out.
    #[doc(hidden)]
    pub fn combat_with(rules: &Rules, mut switches: Switches) -> Self {
        let off: Vec<&str> = switches.named().into_iter().filter(|(_, is_on)| !**is_on).map(|(name, _)| name).collect();
        let name = if off.is_empty() { "combat".into() } else { format!("combat without {}", off.join(", ")) };
        Self::new(&name, rules, Arrangement::Spread, switches)
    }

    /// The same field with no weapons: grid, separation and walking.
    pub fn crowd(rules: &Rules) -> Self {
        Self::new("crowd", rules, Arrangement::Spread, Switches::NONE)
    }

    /// `combat` with every monster starting on one point, timed from the first tick.
    pub fn pile(rules: &Rules) -> Self {
        Self::new("pile", rules, Arrangement::Piled, Switches::ALL)
    }

    #[doc(hidden)]
    pub fn scene(&self, gpu: &Gpu, monsters: u32, seed: u64) -> Result<Scene, Error> {
        Scene::new(gpu, &self.rules, self.layout, monsters, seed)
    }

    /// The `crowd` step under the same rules, and the hash that it ends in.
    pub(crate) fn time_on_cpu(
        &self,
        gpu: &Gpu,
        monsters: u32,
        seed: u64,
        ticks: Ticks,
    ) -> Result<(Times, String), Error> {
        let mut baseline = Baseline::new(Self::crowd(&self.rules).scene(gpu, monsters, seed)?.world.snapshot()?);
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
        match self.layout.0 {
            Arrangement::Piled => 0,
            // Until as many arrows land as set out.
            Arrangement::Armies => 2 * WARM_UP,
            _ => WARM_UP,
        }
    }

    fn start(&self, gpu: &Gpu, monsters: u32, seed: u64) -> Result<Box<dyn Run + '_>, Error> {
        Ok(Box::new(self.scene(gpu, monsters, seed)?))
    }
}
