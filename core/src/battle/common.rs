//! The part of a battle that every mode has, and the course of a run: its waves, its end and who is in it.

use super::content::CompiledContent;
use super::crowd_counts::CrowdCounts;
use super::director::Events;
use super::specials::Specials;
use super::spells::Effects;
use super::structures::Structures;
use super::{Arena, Clock, Party, Phase, WaveRecord, offers};
use crate::battle::spells::PendingCasts;
use crate::content::spells::SpellCompiler;
use crate::exact::Exact;
use crate::heroes::elementalist::{Caster, Scale};
use crate::heroes::{Hero, Record};
use crate::notice::{Notice, Payout};
use crate::rules::{CommonRules, Density};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::sync::Arc;
use throng_compute::Sensed;
use throng_compute::math::Dice;

/// The monsters, as far as reports have shown.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Crowd {
    /// Those alive or still to rise.
    pub standing: u64,
    pub alive: u32,
    pub boss: Option<Sensed>,
}

/// The parts of a [`Common`] that are saved and hashed. The rest follows from these and the rules.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct CommonState {
    pub seed: u64,
    pub density: u32,
    pub arena: Arena,
    pub clock: Clock,
    pub party: Party,
    pub crowd: Crowd,
    pub effects: Effects,
    pub events: Events,
    pub specials: Specials,
    pub counts: CrowdCounts,
}

impl CommonState {
    pub fn new(seed: u64, density: u32, arena: Arena, heroes: Vec<Hero>) -> Self {
        let (party, (crowd, effects, events, specials, counts)) =
            (Party { heroes, ..Party::default() }, Default::default());
        Self { seed, density, arena, clock: Clock::new(), party, crowd, effects, events, specials, counts }
    }

    /// Stored hashes know the parts' fields as those of one table.
    pub(super) fn into_hashed(self) -> Value {
        let mut table = serde_json::json!(Self { counts: CrowdCounts::default(), ..self });
        let fields = table.as_object_mut().expect("it is a struct");
        for part in ["clock", "party", "crowd", "effects"] {
            let Some(Value::Object(own)) = fields.remove(part) else { unreachable!("each part is a struct") };
            fields.extend(own);
        }
        table
    }
}

/// What a [mode](super::Mode) acts on.
#[derive(Clone, Debug)]
pub(crate) struct Common {
    pub rules: Arc<CommonRules>,
    pub seed: u64,
    pub density: Density,
    pub arena: Arena,
    pub clock: Clock,
    pub party: Party,
    pub crowd: Crowd,
    pub effects: Effects,
    pub events: Events,
    pub specials: Specials,
    pub counts: CrowdCounts,
    pub content: CompiledContent,
    pub pending: PendingCasts,
    pub structures: Structures,
    pub notices: Vec<Notice>,
}

impl Common {
    pub fn new(rules: Arc<CommonRules>, state: CommonState) -> Result<Self, String> {
        let CommonState { seed, density, arena, clock, party, crowd, effects, events, specials, counts } = state;
        let (density, (content, pending, structures, notices)) = (rules.density(density)?, Default::default());
        Ok(Self {
            rules,
            seed,
            density,
            arena,
            clock,
            party,
            crowd,
            effects,
            events,
            specials,
            counts,
            content,
            pending,
            structures,
            notices,
        })
    }

    pub fn state(&self) -> CommonState {
        let (arena, clock, party) = (self.arena.clone(), self.clock.clone(), self.party.clone());
        let (crowd, effects) = (self.crowd.clone(), self.effects.clone());
        let (events, counts) = (self.events.clone(), self.counts.clone());
        CommonState {
            seed: self.seed,
            density: self.density.times,
            arena,
            clock,
            party,
            crowd,
            effects,
            events,
            specials: self.specials.clone(),
            counts,
        }
    }

    pub fn dice(&self) -> Dice {
        Dice::new(self.seed, self.clock.tick)
    }

    /// Where there are no heroes, the one player has seat 0.
    pub fn is_seated(&self, seat: usize) -> bool {
        self.party.heroes.get(seat).map_or(seat == 0 && self.rules.most_heroes == 0, |hero| hero.connected)
    }

    pub fn caster_mut(&mut self, seat: usize) -> &mut Caster {
        self.party.heroes[seat].caster.as_deref_mut().expect("this hero is the Elementalist")
    }

    pub fn scale_of(&self, seat: usize, ability: usize) -> Scale {
        self.party.heroes[seat].scale(&self.rules, &self.density, ability)
    }

    pub fn spell_compiler(&self) -> SpellCompiler<'_> {
        let (heroes, first_row) = (&self.party.heroes, self.content.first_spell_row);
        SpellCompiler { rules: &self.rules, density: &self.density, heroes, first_row }
    }

    pub fn enter(&mut self, phase: Phase) {
        self.clock.phase = phase;
        self.party.heroes.iter_mut().for_each(|hero| hero.ready = false);
    }

    /// Gives the next seat to a newcomer, who is sheltered if the run has begun.
    pub(super) fn add_hero(&mut self) {
        let (clock, mut hero) = (&self.clock, Hero::choosing(&self.rules, self.party.heroes.len()));
        if !matches!(clock.phase, Phase::Gathering { .. }) {
            hero.shelter_until = clock.tick + self.rules.hero.shelter.max(1);
            hero.deals_owed = self.party.deals;
            hero.record.waves_missed = clock.waves_held + u32::from(clock.phase == Phase::Wave);
        }
        self.party.heroes.push(hero);
    }

    pub fn open_wave(&mut self, monsters: u32) {
        offers::close_unsheltered_offers(self);
        let wave = self.clock.waves_held + 1;
        self.clock.wave = wave;
        self.enter(Phase::Wave);
        self.events.open_wave();
        self.clock.waves.push(WaveRecord { wave, monsters, ..WaveRecord::default() });
        self.notices.push(Notice::WaveOpened(wave));
    }

    pub fn hold_wave(&mut self) {
        let wave = self.clock.wave;
        (self.clock.waves_held, self.events.current) = (wave, None);
        self.notices.push(Notice::WaveHeld(wave));
        self.clock.waves.last_mut().into_iter().for_each(|record| record.held = true);
        for hero in &mut self.party.heroes {
            hero.record.waves_held += u32::from(hero.connected && wave > hero.record.waves_missed);
        }
    }

    /// Each hero who is there gets the win's XP, in proportion to the waves that it came in time for.
    pub fn win(&mut self, then: Phase) {
        let waves = self.clock.waves_held;
        for hero in self.party.heroes.iter_mut().filter(|hero| hero.connected) {
            let share = waves.saturating_sub(hero.record.waves_missed);
            hero.record.win_xp = (Exact::from(self.rules.career.dawn) * share / waves.max(1)).round();
        }
        self.clock.is_won = true;
        self.end(then);
    }

    /// Pays the careers too.
    pub fn end(&mut self, phase: Phase) {
        self.enter(phase);
        for seat in 0..self.party.heroes.len().max(1) {
            if self.is_seated(seat) {
                let payout = self.owed(seat);
                self.party.heroes.get_mut(seat).into_iter().for_each(|hero| hero.record.xp_paid += payout.xp);
                self.notices.push(Notice::Paid { seat: seat as u8, payout });
            }
        }
    }

    /// What a seat has earned since it was last paid.
    pub fn owed(&self, seat: usize) -> Payout {
        let payout = |record: &Record| Payout {
            xp: record.xp(&self.rules, self.density.monsters).saturating_sub(record.xp_paid),
            earlier: record.xp_paid,
            brought: 0,
            counts: record.waves_held > 0,
            won: record.win_xp > 0,
        };
        match self.party.heroes.get(seat) {
            Some(hero) => payout(&hero.record),
            // A player with no hero is paid for the waves and the win.
            None if self.is_seated(seat) => {
                let win_xp = self.rules.career.dawn * u32::from(self.clock.is_won);
                payout(&Record { waves_held: self.clock.waves_held, win_xp, ..Record::default() })
            }
            None => Payout::default(),
        }
    }
}
