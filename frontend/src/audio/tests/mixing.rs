//! Cues through the mixer.

use super::measure::{likeness, mono, rms, share, strength};
use super::rig::{DEVICE_RATE, FULL, Rig, heard_alone};
use crate::audio::bank::Bank;
use crate::audio::mixer::Mixer;
use crate::audio::mixer::limits::{Bus, CueLimits};
use crate::audio::synth::level::peak;
use crate::audio::synth::pitch::hz;
use crate::audio::{Cue, Playback, Track, Volumes};
use kira::backend::{Backend, Renderer};
use std::sync::Arc;
use std::time::Duration;

fn flood(rig: &mut Rig, cues: impl IntoIterator<Item = Cue>) {
    rig.mixer.set_music(Some(Track::Colossus));
    for death in 0..1000 {
        rig.play(Cue::Death, Playback { pan: (death % 3 - 1) as f32, ..Playback::default() });
    }
    cues.into_iter().for_each(|cue| rig.play(cue, Playback::default()));
}

fn cues_on(buses: &[Bus]) -> impl Iterator<Item = Cue> {
    Cue::ALL.into_iter().filter(|&cue| buses.contains(&CueLimits::of(cue).bus))
}

#[test]
fn a_thousand_deaths_with_every_cue_and_music_do_not_clip() {
    let mut rig = Rig::new(FULL);
    rig.mixer.set_music(Some(Track::Colossus));
    rig.listen(2.0);
    let peak = peak(&rig.listen_while(1.5, |rig| flood(rig, Cue::ALL)));
    // kira cuts the wave off at 1, so to reach 1 is to clip.
    assert!((0.7..0.97).contains(&peak), "{peak}");
}

#[test]
fn a_flood_keeps_to_the_voice_limits() {
    let mut rig = Rig::new(FULL);
    flood(&mut rig, []);
    assert_eq!(rig.mixer.voices_sounding(), 1);

    for (cues, limit) in [(vec![Cue::Rail], CueLimits::of(Cue::Rail).voices), (cues_on(&[Bus::Action]).collect(), 16)] {
        let mut rig = Rig::new(FULL);
        rig.listen_while(0.4, |rig| cues.iter().for_each(|&cue| rig.play(cue, Playback::default())));
        // Long enough for the voices that gave way to fade.
        rig.listen(0.05);
        assert_eq!(rig.mixer.voices_sounding(), limit);
    }
}

#[test]
fn a_warning_or_a_button_still_sounds_in_a_flood() {
    for cue in [Cue::SpitWarning, Cue::SlamWarning, Cue::Refused] {
        // The same plays in the same order, so that pitches vary alike, and only the effects of the one cue differ.
        let heard = |gain| {
            let mut rig = Rig::new(FULL);
            let fight = |rig: &mut Rig| flood(rig, cues_on(&[Bus::Crowd, Bus::Action]));
            rig.listen_while(0.3, fight);
            rig.play(cue, Playback { gain, ..Playback::default() });
            mono(&rig.listen_while(0.4, fight))
        };
        let (with, without) = (heard(1.0), heard(0.01));
        let added: Vec<f32> = with.iter().zip(&without).map(|(with, without)| with - without).collect();
        let alone = rms(&mono(&heard_alone(cue, Playback::default())));
        assert!(rms(&added) > 0.6 * alone, "{cue:?} adds {} of its {alone}", rms(&added));
        assert!(rms(&added) > 0.3 * rms(&without) || cue == Cue::Refused, "{cue:?} is lost in {}", rms(&without));
    }
}

#[test]
fn one_warning_never_takes_the_voice_of_another_kind() {
    assert!(cues_on(&[Bus::Warning]).map(|cue| CueLimits::of(cue).voices).sum::<usize>() <= Bus::Warning.voices());
}

#[test]
fn a_far_sound_does_not_hide_a_near_one() {
    let mut rig = Rig::new(FULL);
    rig.play(Cue::Coin, Playback { gain: 0.1, ..Playback::default() });
    rig.play(Cue::Coin, Playback::default());
    assert!(share(&mono(&heard_alone(Cue::Coin, Playback::default())), &mono(&rig.listen(0.4))) > 0.99);
}

#[test]
fn a_cue_is_heard_where_it_is_placed() {
    let sides = |pan| {
        let frames = heard_alone(Cue::Blaster, Playback { pan, ..Playback::default() });
        let (left, right): (Vec<f32>, Vec<f32>) = frames.iter().map(|frame| (frame.left, frame.right)).unzip();
        rms(&right) / rms(&left)
    };
    assert!(sides(1.0) > 3.0 && sides(-1.0) < 1.0 / 3.0 && (sides(0.0) - 1.0).abs() < 0.1);

    let coin = |gain, semitones| mono(&heard_alone(Cue::Coin, Playback { pan: 0.0, gain, semitones }));
    assert!((share(&coin(1.0, 0.0), &coin(0.25, 0.0)) - 0.25).abs() < 0.01);
    let raised = coin(1.0, 2.0);
    assert!(strength(&raised, hz("E6"), DEVICE_RATE) > 10.0 * strength(&raised, hz("D6"), DEVICE_RATE));
}

#[test]
fn a_gun_varies_and_a_tuned_cue_does_not() {
    let repeat_likeness = |cue| {
        let mut rig = Rig::new(FULL);
        let [first, second] = [(); 2].map(|()| {
            rig.play(cue, Playback::default());
            mono(&rig.listen(0.8))
        });
        likeness(&first, &second)
    };
    assert!(repeat_likeness(Cue::Blaster) < 0.95);
    assert!(repeat_likeness(Cue::Countdown) > 0.999);
}

#[test]
fn a_volume_of_zero_silences_its_own_share_and_no_more() {
    let peak_of = |volumes, cues: &[Cue], track| {
        let mut rig = Rig::new(FULL);
        rig.mixer.set_volumes(volumes);
        rig.listen(0.03);
        rig.mixer.set_music(track);
        cues.iter().for_each(|&cue| rig.play(cue, Playback::default()));
        peak(&rig.listen(0.2))
    };
    let music = Some(Track::Onslaught);
    assert_eq!(peak_of(Volumes { master: 0.0, ..FULL }, &Cue::ALL, music), 0.0);
    assert_eq!(peak_of(Volumes { effects: 0.0, ..FULL }, &Cue::ALL, None), 0.0);
    assert_eq!(peak_of(Volumes { music: 0.0, ..FULL }, &[], music), 0.0);
    assert!(peak_of(Volumes { effects: 0.0, ..FULL }, &[], music) > 0.01);
    assert!(peak_of(Volumes { music: 0.0, ..FULL }, &[Cue::Click], None) > 0.01);
}

#[test]
fn numbers_that_make_no_sense_do_no_lasting_harm() {
    let mut rig = Rig::new(FULL);
    for bad in [f32::NAN, f32::INFINITY, -1e30, 1e30] {
        rig.mixer.set_volumes(Volumes { master: bad, music: bad, effects: bad });
        rig.play(Cue::Hit, Playback { pan: bad, ..Playback::default() });
        rig.play(Cue::Kill, Playback { gain: bad, ..Playback::default() });
        rig.play(Cue::Hover, Playback { semitones: bad, ..Playback::default() });
        assert!(rig.listen(0.2).iter().all(|frame| frame.left.abs() < 1.0 && frame.right.abs() < 1.0));
    }
    rig.mixer.set_volumes(FULL);
    rig.listen(0.2);
    rig.play(Cue::Coin, Playback::default());
    assert!(likeness(&mono(&rig.listen(0.4)), &mono(&heard_alone(Cue::Coin, Playback::default()))) > 0.99);
}

#[test]
fn what_is_not_yet_synthesised_is_skipped() {
    let mut rig = Rig::with_bank(Arc::new(Bank::empty()), FULL);
    assert_eq!(peak(&rig.listen_while(0.1, |rig| flood(rig, Cue::ALL))), 0.0);
}

#[test]
fn a_device_that_vanishes_leaves_the_game_running_and_nothing_piling_up() {
    let mut rig = Rig::new(FULL);
    rig.listen_while(0.1, |rig| flood(rig, Cue::ALL));
    rig.unplug();
    for second in 0..200 {
        flood(&mut rig, Cue::ALL);
        rig.mixer.set_volumes(Volumes { master: second as f32 / 200.0, ..FULL });
        rig.now += Duration::from_secs(1);
    }
    assert!(rig.mixer.voices_sounding() <= 4 * Bus::ALL.map(Bus::voices).iter().sum::<usize>());
}

#[test]
fn a_missing_device_is_an_error_that_names_the_cause() {
    struct Missing;

    impl Backend for Missing {
        type Settings = ();
        type Error = &'static str;

        fn setup((): (), _internal_buffer_size: usize) -> Result<(Self, u32), Self::Error> {
            Err("nothing is plugged in")
        }

        fn start(&mut self, _renderer: Renderer) -> Result<(), Self::Error> {
            Ok(())
        }
    }

    assert_eq!(Mixer::<Missing>::new(Arc::new(Bank::empty())).err().unwrap(), "nothing is plugged in");
}
