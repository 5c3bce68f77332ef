//! The tables that only a night has.

mod camp;
mod waves;

use crate::config::{InputError, Read, Table};
use crate::content::monsters;
use crate::exact::Decimal;
use crate::rules::{CommonRules, ModeRules, MonsterGrowth};
use camp::{ArenaRules, Fire};
use waves::Pace;
pub(super) use waves::Waves;

#[derive(Debug)]
pub(crate) struct NightRules {
    pub waves: Waves,
    pub pace: Pace,
    pub arena: ArenaRules,
    pub fire: Fire,
}

impl NightRules {
    pub fn read(file: &Table, common: &mut CommonRules) -> Read<Self> {
        let waves = file.get("waves")?.table(|table| {
            let waves = Waves::read(table, &common.monsters)?;
            let growth = table.get("growth")?.table(|growth| MonsterGrowth::read(growth, waves.boss.health_a_hero))?;
            common.growth =
                MonsterGrowth { last_health: waves.boss.last.health, last_size: waves.boss.last.size, ..growth };
            Ok(waves)
        })?;
        let arena = file.get("arena")?.table(ArenaRules::read)?;
        let (pace, fire) = (file.get("pace")?.table(Pace::read)?, file.get("fire")?.table(Fire::read)?);
        (common.start, common.deck.is_sold) = (arena.start, true);
        common.add_variants(waves.boss.monster);
        Ok(Self { waves, pace, arena, fire })
    }
}

impl ModeRules for NightRules {
    fn check(&self, common: &CommonRules) -> Read<()> {
        if !common.monsters.iter().any(|monster| monster.from_wave == 1 && monster.weight > Decimal::ZERO) {
            let message = "wave 1 has no monster to send: one needs `from_wave = 1` and a `weight` above 0";
            return Err(InputError::general(message));
        }
        monsters::check(common, self.waves.count)
    }

    fn wave_count(&self) -> u32 {
        self.waves.count
    }
}
