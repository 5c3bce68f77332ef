//! Plays a game's sounds and its music.

use super::GameView;
use crate::audio::{Audio, Cue, Playback};
use crate::options::Options;
use crate::platform::output;
use crate::presentation::Listener;
use crate::presentation::music::MusicSelector;
use crate::render::Camera;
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
        let (audio, seat) = (&mut self.audio, view.scene.seat);
        audio.follow_device().into_iter().for_each(output::warn);
        audio.set_volumes(options.volumes());
        let track = self.music.track(&*view.mode, heard.map(|heard| (heard.0, seat)), options, seconds);
        match heard.and_then(|heard| view.mode.crossfade(heard.0)) {
            Some(seconds) => audio.set_music_over(track, seconds),
            None => audio.set_music(track),
        }
        if let Some(listener) = heard.map(|(battle, camera)| Listener::of(battle, seat, &camera)) {
            view.scene.sounds.iter().for_each(|sound| audio.play(sound.cue, sound.heard_from(listener)));
        }
        cues.iter().for_each(|&cue| audio.play(cue, Playback::default()));
    }
}
