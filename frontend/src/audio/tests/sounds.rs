//! The sounds themselves, as read back from WAV files.

use super::BANK;
use super::measure::{fingerprint, likeness, mono, rms};
use crate::audio::music::LOOP_FRAMES;
use crate::audio::synth::level::{MOMENT, loudness, peak};
use crate::audio::synth::{SAMPLE_RATE, frames_in};
use crate::audio::{Cue, Track};
use hound::{SampleFormat, WavReader, WavSpec, WavWriter};
use kira::Frame;
use std::path::PathBuf;

fn cue_frames(cue: Cue) -> &'static [Frame] {
    &BANK.cue(cue).unwrap().frames
}

fn through_a_file(name: &str, frames: &[Frame]) -> Vec<Frame> {
    let scratch = tempfile::tempdir().unwrap();
    let folder = std::env::var_os("THRONG_SOUNDS_DIR")
        .filter(|folder| !folder.is_empty())
        .map_or(scratch.path().into(), PathBuf::from);
    std::fs::create_dir_all(&folder).unwrap();
    let path = folder.join(format!("{name}.wav"));
    let spec = WavSpec { channels: 2, sample_rate: SAMPLE_RATE, bits_per_sample: 16, sample_format: SampleFormat::Int };
    let mut file = WavWriter::create(&path, spec).unwrap();
    let mut writer = file.get_i16_writer(2 * frames.len() as u32);
    for frame in frames {
        writer.write_sample((frame.left * 32768.0) as i16);
        writer.write_sample((frame.right * 32768.0) as i16);
    }
    writer.flush().unwrap();
    file.finalize().unwrap();
    let samples: Vec<i16> = WavReader::open(&path).unwrap().into_samples().map(Result::unwrap).collect();
    samples.chunks(2).map(|pair| Frame::new(pair[0].into(), pair[1].into()) / 32768.0).collect()
}

fn assert_clean(name: &str, frames: &[Frame]) {
    let peak = peak(frames);
    assert!((0.03..0.85).contains(&peak), "{name} peaks at {peak}");
    let offset = frames.iter().fold(Frame::ZERO, |sum, &frame| sum + frame) / frames.len() as f32;
    assert!(offset.left.abs().max(offset.right.abs()) < 0.0005, "{name} is offset by {offset:?}");
}

#[test]
fn the_tracks_are_listed_in_the_order_of_their_enum() {
    assert!(Track::ALL.iter().enumerate().all(|(index, &track)| track as usize == index));
}

#[test]
fn every_cue_is_audible_unclipped_and_free_of_clicks() {
    for cue in Cue::ALL {
        let name = format!("cue-{cue:?}");
        let frames = through_a_file(&name, cue_frames(cue));
        assert_clean(&name, &frames);
        let lufs = loudness(&frames, MOMENT);
        assert!((-36.0..-13.0).contains(&lufs), "{name} is at {lufs} LUFS");
        let ends = peak(&frames[..2]).max(peak(&frames[frames.len() - 32..]));
        assert!(ends < 0.002, "{name} begins or ends at {ends}");
    }
}

#[test]
fn every_track_loops_without_a_seam_and_is_louder_than_the_calmer_one() {
    let mut calmer = -30.0;
    for track in Track::ALL {
        let name = format!("track-{track:?}");
        let music = BANK.track(track).unwrap();
        let frames = through_a_file(&name, &(0..LOOP_FRAMES).map(|index| music.frame(index)).collect::<Vec<_>>());
        assert_clean(&name, &frames);
        let lufs = loudness(&frames, LOOP_FRAMES);
        assert!(lufs > calmer + 1.0, "{name} is at {lufs} LUFS");
        calmer = lufs;

        let side = frames_in(0.005);
        let seam = mono(&[&frames[LOOP_FRAMES - side..], &frames[..side]].concat());
        let bends: Vec<f32> = seam.windows(3).map(|three| (three[0] - 2.0 * three[1] + three[2]).abs()).collect();
        let (usual, at_seam) = (rms(&bends[..side - 2]), bends[side - 2].max(bends[side - 1]));
        assert!(at_seam < 4.0 * usual, "{name} bends by {at_seam} at its seam, and by {usual} before it");
        assert!(rms(&seam[..side]).min(rms(&seam[side..])) > 0.003, "{name} has a gap at its seam");
    }
}

#[test]
fn no_two_cues_are_alike() {
    let prints = Cue::ALL.map(|cue| (cue, fingerprint(cue_frames(cue), SAMPLE_RATE)));
    let mut alike = Vec::new();
    for (index, (one, one_print)) in prints.iter().enumerate() {
        for (other, other_print) in &prints[..index] {
            let likeness = likeness(one_print, other_print);
            if likeness > 0.93 {
                alike.push((one, other, likeness));
            }
        }
    }
    assert!(alike.is_empty(), "{alike:?}");
}

#[test]
fn an_epic_card_gathers_for_half_a_second() {
    let samples = mono(cue_frames(Cue::GatherEpic));
    let tenths: Vec<f32> = samples.chunks(frames_in(0.1)).map(rms).collect();
    assert!(tenths[..5].is_sorted() && tenths.len() == 6 && tenths[5] < tenths[4] / 2.0, "{tenths:?}");
}

#[test]
fn a_build_up_or_a_warning_is_strong_at_its_end_and_then_makes_way() {
    use Cue::*;
    let build_ups = [BuildUp, PhoenixForms, GaiaWakes, ArcticGathers, CloudsGather, WingsUnfold, GravesStir];
    let warnings = [(ThunderWarning, 0.8), (GroundWarning, 1.0), (EclipseWarning, 2.0)];
    let mut faults = Vec::new();
    for (cue, seconds) in build_ups.map(|cue| (cue, 1.5)).into_iter().chain(warnings) {
        let mut samples = mono(cue_frames(cue));
        samples.resize(frames_in(seconds + 0.5), 0.0);
        let around = |from: f32, to: f32| rms(&samples[frames_in(seconds + from)..frames_in(seconds + to)]);
        let (whole, last, after) = (around(-seconds, 0.0), around(-0.3, 0.0), around(0.2, 0.5));
        faults.extend((last <= 0.8 * whole || after >= 0.3 * last).then_some((cue, whole, last, after)));
    }
    assert!(faults.is_empty(), "{faults:?}");
}
