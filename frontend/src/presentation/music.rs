//! Chooses the music by the danger.

use super::ModeScene;
use crate::audio::Track;
use crate::options::Options;
use crate::render::in_metres;
use throng_core::{Battle, Phase};

/// The music calms down only after this many seconds, so that it does not waver.
const HOLDS_FOR: f32 = 5.0;
const PRESSED_WITHIN: f32 = 7.0;
const PRESSED_BY: usize = 5;

#[derive(Default)]
pub struct MusicSelector {
    danger: usize,
    calmer_for: f32,
}

/// An index into `Track::ALL`.
pub fn danger_to_hero(battle: &Battle, seat: usize) -> usize {
    let Some(hero) = battle.warden(seat) else { return 1 };
    let near = hero.senses.nearest.iter().filter(|body| in_metres(body.at).distance(hero.at.into()) < PRESSED_WITHIN);
    let is_hurt = battle.wardens().iter().any(|each| each.health < each.greatest_health / 2.0);
    if battle.boss().is_some() { 3 } else { 1 + usize::from(is_hurt || near.count() >= PRESSED_BY) }
}

impl MusicSelector {
    /// `played` is the game and the player's seat, if there is one to hear.
    pub fn track(
        &mut self,
        mode: &dyn ModeScene,
        played: Option<(&Battle, usize)>,
        options: &Options,
        seconds: f32,
    ) -> Option<Track> {
        let danger = played.map_or(0, |(battle, seat)| match battle.phase() {
            phase if phase.is_fight() => mode.danger(battle, seat),
            phase => matches!(phase, Phase::Dusk { .. }).into(),
        });
        self.calmer_for = if danger < self.danger { self.calmer_for + seconds } else { 0.0 };
        if danger > self.danger || danger == 0 || self.calmer_for > HOLDS_FOR {
            self.danger = danger;
        }
        options.music.then_some(if options.adaptive_music && self.danger > 0 {
            Track::ALL[self.danger]
        } else {
            options.track
        })
    }
}
