//! Writes a game down as it is played, a second at a time.

use super::file::{ENDING, MOST_MIB, MOST_TICKS, Stretch, TICKS, Turn, beginning, record};
use super::tape::Job;
use super::{Opening, Remark, Replay, Seated, Tape};
use crate::battle::Battle;
use crate::game::{Check, Game, Recording, Step, Trace};
use crate::summary::Summary;
use std::any::Any;
use throng_compute::units::SECOND;

/// Of those that a scenario lists, in the recorded result. More might not fit a record.
const MOST_MONSTERS: usize = 10_000;

/// Given to [`Game::record`](crate::Game::record). When it is dropped, the last part of a second is written too.
pub struct Recorder {
    /// All that is on the tape, which a late joiner is sent.
    written: Vec<u8>,
    stretch: Stretch,
    tape: Tape,
    /// The game has outlasted what a replay can hold, so the tape stops where it can still be read.
    is_full: bool,
    /// A scenario plays all its seconds, even once it is won or lost.
    outlasts_game: bool,
}

impl Recorder {
    /// For a game at its first tick.
    pub fn new(opening: &Opening, tape: &Tape) -> Self {
        Self::after(beginning(opening), opening, tape)
    }

    /// For a game that has reached the end of an unfinished replay.
    #[doc(hidden)]
    pub fn resume(replay: Replay, tape: &Tape) -> Self {
        Self::after(replay.bytes, &replay.opening, tape)
    }

    fn after(written: Vec<u8>, opening: &Opening, tape: &Tape) -> Self {
        tape.order(Job::Replace(written.clone()));
        Self {
            written,
            stretch: Stretch::default(),
            tape: tape.clone(),
            is_full: false,
            outlasts_game: opening.is_scenario(),
        }
    }

    #[doc(hidden)]
    pub fn with_seats(mut self, seats: impl IntoIterator<Item = Seated>) -> Self {
        seats.into_iter().zip(0..).for_each(|(seated, seat)| self.remark(Remark::Seated(seat, seated)));
        self
    }

    pub(crate) fn remark(&mut self, remark: Remark) {
        self.stretch.remarks.push(remark);
    }

    fn write(&mut self, bytes: Vec<u8>) {
        self.written.extend(&bytes);
        self.is_full |= self.written.len() as u64 > MOST_MIB << 20;
        if !self.is_full {
            self.tape.order(Job::Append(bytes));
        }
    }

    fn write_stretch(&mut self) {
        let stretch = std::mem::take(&mut self.stretch);
        if stretch != Stretch::default() {
            self.write(record(TICKS, &stretch));
        }
    }

    /// The whole replay, up to this very tick.
    pub(crate) fn so_far(&self) -> Vec<u8> {
        [&self.written[..], &record(TICKS, &self.stretch)].concat()
    }
}

impl Recording for Recorder {
    fn note(&mut self, battle: &Battle, step: &Step) {
        self.stretch.turns.push(Turn { plays: step.plays.clone(), trace: Trace::of(battle, step) });
        self.stretch.remarks.extend(step.check.clone().map(Remark::Check));
        self.is_full |= battle.tick() > MOST_TICKS;
        if battle.tick().is_multiple_of(SECOND) {
            self.write_stretch();
        }
    }

    fn outlasts_game(&self) -> bool {
        self.outlasts_game
    }

    fn end(mut self: Box<Self>, last: Check, result: &Summary) {
        self.remark(Remark::Check(last));
        self.write_stretch();
        let mut result = result.clone();
        result.monsters.truncate(MOST_MONSTERS);
        self.write(record(ENDING, &serde_json::to_string(&result).expect("a summary has only named fields")));
    }
}

impl Game {
    /// Every tick goes to the recorder, until the game is [finished](Self::finish), or is over and no scenario's.
    /// Call it before the first.
    pub fn record(&mut self, recorder: Recorder) {
        self.recorder = Some(Box::new(recorder));
    }

    pub(crate) fn recorder(&mut self) -> Option<&mut Recorder> {
        (self.recorder.as_deref_mut()? as &mut dyn Any).downcast_mut()
    }
}

impl Drop for Recorder {
    fn drop(&mut self) {
        self.write_stretch();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{GameOptions, Rules};

    #[test]
    fn the_tape_stops_short_of_a_size_that_could_not_be_opened() {
        let folder = tempfile::tempdir().unwrap();
        let tape = Tape::new(folder.path().join("a.replay"));
        let mut recorder = Recorder::new(&Opening::new(&Rules::stair(), &GameOptions::default()), &tape);
        for (seat, written) in [(1, (64 << 20) - 100), (2, 64 << 20)] {
            recorder.written.resize(written, 0);
            recorder.remark(Remark::Own(seat));
            recorder.write_stretch();
        }
        tape.close().unwrap();
        assert_eq!(Replay::load(&folder.path().join("a.replay")).unwrap().own_seat, 1);
    }
}
