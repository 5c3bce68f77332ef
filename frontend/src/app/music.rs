//! Plays a game's noises, and chooses the music by the danger.

use super::App;
use super::replay_viewer::ReplayViewer;
use crate::audio::{Playback, Track};
use crate::options::Options;
use crate::presentation::Listener;
use crate::render::in_metres;
use throng_core::modes::siege::Siege;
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

/// A place in `Track::ALL`.
fn danger(battle: &Battle, seat: usize) -> usize {
    if !battle.phase().is_fight() {
        return matches!(battle.phase(), Phase::Dusk { .. }).into();
    }
    let Some(warden) = battle.warden(seat) else {
        return 1 + usize::from(battle.stair().is_some_and(|stair| stair.lives().0 < stair.lives().1 / 2));
    };
    let near = warden
        .senses
        .nearest
        .iter()
        .filter(|body| in_metres(body.at).distance(warden.at.into()) < PRESSED_WITHIN)
        .count();
    let is_dire = near >= PRESSED_BY || battle.wardens().iter().any(|each| each.health < each.greatest_health / 2.0);
    let is_climax = battle.horde().is_some_and(|horde| horde.view(battle).is_climax);
    if is_climax || battle.boss().is_some() { 3 } else { 1 + usize::from(is_dire) }
}

/// In seconds, where the music should not change on the next beat.
pub fn slow_crossfade(battle: &Battle) -> Option<f32> {
    battle.siege().filter(|_| matches!(battle.phase(), Phase::Dusk { .. })).map(Siege::dusk_lasts)
}

impl MusicSelector {
    /// `played` is the game and the player's seat, if she is in one.
    pub fn track(&mut self, played: Option<(&Battle, usize)>, options: &Options, seconds: f32) -> Option<Track> {
        let danger = played.map_or(0, |(battle, seat)| danger(battle, seat));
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

impl App {
    /// The fight behind the menu is silent.
    pub(super) fn make_sound(&mut self, seconds: f32) {
        let (camera, is_heard) = (self.camera(), self.run.is_some() || self.viewer.is_some());
        let (battle, scene) = match self.viewer.as_mut().and_then(ReplayViewer::shown_mut) {
            Some((game, view)) => (game.battle(), &mut view.scene),
            None => (self.session.game.battle(), &mut self.session.view.scene),
        };
        let (sounds, cues) = (scene.sounds.drain(..), self.painter.canvas.focus.cues.drain(..));
        let Some(sound) = &mut self.sound else { return };
        sound.follow_device().into_iter().for_each(crate::platform::output::warn);
        sound.set_volumes(self.options.volumes());
        let track = self.music.track(is_heard.then_some((battle, scene.seat)), &self.options, seconds);
        match slow_crossfade(battle).filter(|_| is_heard) {
            Some(seconds) => sound.set_music_over(track, seconds),
            None => sound.set_music(track),
        }
        let listener = Listener::of(battle, scene.seat, &camera);
        sounds.filter(|_| is_heard).for_each(|event| sound.play(event.cue, event.heard_from(listener)));
        cues.for_each(|cue| sound.play(cue, Playback::default()));
    }
}
