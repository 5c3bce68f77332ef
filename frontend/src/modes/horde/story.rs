//! An arena's story, told a line at a time.

use super::state;
use crate::text::Language;
use std::collections::VecDeque;
use throng_compute::units::SECOND;
use throng_core::{Battle, Notice, Phase, Step};

const SHORTEST: f32 = 6.0;
const LONGEST: f32 = 20.0;
/// Slow, since the player reads while fighting.
const LETTERS_A_SECOND: f32 = 11.0;

pub struct StoryLine {
    pub key: String,
    pub lasts: f32,
    /// The seconds that it has been on show.
    pub age: f32,
}

impl StoryLine {
    /// `None` for an arena or a landmark that a rules file adds, which has no words.
    fn new(key: String) -> Option<Self> {
        // The same in every language, so that a party reads together.
        let letters = Language::most_letters(&key)?;
        Some(Self { key, lasts: (letters as f32 / LETTERS_A_SECOND).clamp(SHORTEST, LONGEST), age: 0.0 })
    }
}

#[derive(Default)]
pub struct Story {
    /// The first is on show.
    lines: VecDeque<StoryLine>,
    /// The key of the run's latest turn, which is told once.
    told: String,
}

fn turn(battle: &Battle) -> Option<String> {
    let run = state(battle).view(battle);
    let beat = match battle.phase() {
        Phase::Lost => "loss".into(),
        phase if phase.is_end() => "win".into(),
        Phase::Wave if run.is_climax => format!("climax_{}", run.climaxes),
        Phase::Wave if battle.wave() == 1 => "start".into(),
        _ => return None,
    };
    Some(format!("story-{}-{beat}", battle.rules().catalogue()?.arenas[usize::from(run.venture.arena)].name))
}

fn landmark_line(battle: &Battle, landmark: u8) -> Option<StoryLine> {
    let (arena, catalogue) = (state(battle).view(battle).venture.arena, battle.rules().catalogue()?);
    StoryLine::new(format!("story-{}", catalogue.arenas[usize::from(arena)].landmarks[usize::from(landmark)].0))
}

impl Story {
    pub fn line(&self) -> Option<&StoryLine> {
        self.lines.front()
    }

    /// A line waits behind another, but for the run's last.
    pub fn observe(&mut self, battle: &Battle, step: &Step) {
        if let Some(key) = turn(battle).filter(|key| *key != self.told) {
            self.lines.retain(|_| !battle.phase().is_end());
            self.told.clone_from(&key);
            self.lines.extend(StoryLine::new(key));
        }
        self.lines.extend(step.notices.iter().filter_map(|notice| match *notice {
            Notice::LandmarkFound(landmark) => landmark_line(battle, landmark),
            _ => None,
        }));
        if let Some(line) = self.lines.front_mut() {
            line.age += 1.0 / SECOND as f32;
        }
        self.lines.retain(|line| line.age < line.lasts);
    }
}
