//! Music through the mixer.

use super::measure::{likeness, mono, rms};
use super::rig::{DEVICE_RATE, FULL, Rig};
use crate::audio::Track;
use crate::audio::synth::level::peak;

/// What is heard as each track is asked for in turn, for so many seconds.
fn heard(requests: &[(Option<Track>, f32)]) -> Vec<f32> {
    let mut rig = Rig::new(FULL);
    let mut frames = Vec::new();
    for &(track, seconds) in requests {
        frames.extend(rig.listen_while(seconds, |rig| rig.mixer.set_music(track)));
    }
    mono(&frames)
}

fn between(samples: &[f32], from: f32, to: f32) -> &[f32] {
    &samples[(from * DEVICE_RATE as f32) as usize..(to * DEVICE_RATE as f32) as usize]
}

#[test]
fn a_change_waits_for_the_beat_then_crossfades_in_step_with_no_gap() {
    let (calm, fierce) = (Some(Track::Embers), Some(Track::Onslaught));
    let (old, new) = (heard(&[(calm, 5.0)]), heard(&[(fierce, 5.0)]));
    let change = heard(&[(calm, 2.2), (fierce, 2.8)]);

    assert_eq!(between(&change, 0.0, 2.5), between(&old, 0.0, 2.5));
    for track in [&old, &new] {
        let midway = likeness(between(&change, 3.25, 3.75), between(track, 3.25, 3.75));
        assert!((0.35..0.95).contains(&midway), "{midway}");
    }
    assert!(likeness(between(&change, 4.55, 5.0), between(&new, 4.55, 5.0)) > 0.9999);
    for tenth in 25..45 {
        let from = tenth as f32 / 10.0;
        let [old, new, change] = [&old, &new, &change].map(|samples| rms(between(samples, from, from + 0.1)));
        assert!(change > 0.7 * old.min(new), "at {from} s, {change} lies below {old} and {new}");
    }
}

#[test]
fn music_fades_to_silence_and_begins_again_from_the_top() {
    let mut rig = Rig::new(FULL);
    rig.mixer.set_music(Some(Track::Prowl));
    let opening = mono(&rig.listen(1.2));
    rig.mixer.set_music(None);
    assert!(peak(&rig.listen(2.0)[DEVICE_RATE as usize..]) > 0.01);
    assert_eq!(peak(&rig.listen(0.1)), 0.0);
    rig.mixer.set_music(Some(Track::Prowl));
    assert!(likeness(&opening, &mono(&rig.listen(1.2))) > 0.9999);
}

#[test]
fn a_crossfade_takes_as_long_as_it_was_first_asked_to() {
    let mut rig = Rig::new(FULL);
    rig.mixer.set_music(Some(Track::Prowl));
    rig.listen(2.2);
    rig.mixer.set_music_over(None, 5.0);
    let fade = rig.listen_while(5.2, |rig| rig.mixer.set_music(None));
    assert!(peak(&fade[DEVICE_RATE as usize * 4..]) > 0.01);
    rig.listen(0.2);
    assert_eq!(peak(&rig.listen(0.1)), 0.0);
}
