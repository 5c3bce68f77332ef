//! Plays a game's sounds and its music.

use super::GameView;
use crate::audio::{Audio, Cue, Playback};
use crate::options::Options;
use crate::platform::output;
use crate::presentation::Listener;
use crate::presentation::music::MusicSelector;
use crate::render::Camera;
use std::time::Instant;
use throng_core::Battle;

pub struct SoundOutput {
    pub audio: Audio,
    pub music: MusicSelector,
}

impl SoundOutput {
    /// `heard` is the game and where it is heard from, unless it is silent.
    pub fn play(
        &mut self,
        heard: Option<(&Battle, Camera)>,
        view: &GameView,
        cues: &[Cue],
        options: &Options,
        seconds: f32,
    ) {
        let (seat, now) = (view.scene.seat, Instant::now());
        self.audio.follow_device().into_iter().for_each(output::warn);
        let track = self.music.track(&*view.mode, heard.map(|heard| (heard.0, seat)), options, seconds);
        let Some(mixer) = self.audio.mixer() else { return };
        mixer.set_volumes(options.volumes());
        match heard.and_then(|heard| view.mode.crossfade(heard.0)) {
            Some(seconds) => mixer.set_music_over(track, seconds),
            None => mixer.set_music(track),
        }
        if let Some(listener) = heard.map(|(battle, camera)| Listener::of(battle, seat, &camera)) {
            view.scene.sounds.iter().for_each(|sound| mixer.play(sound.cue, sound.heard_from(listener), now));
        }
        cues.iter().for_each(|&cue| mixer.play(cue, Playback::default(), now));
    }
}
