//! The replay format: a line that names it, then records that are only ever added to.
//!
//! A record is its length, that length's complement, a letter for its kind and its packed value.

use super::Opening;
use crate::command::Play;
use crate::config::{printable, read_bytes};
use crate::error::Error;
use crate::game::{Check, Trace};
use crate::packing::{pack, unpack};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::ops::Range;
use std::path::Path;
use throng_compute::limits::MAX_HEROES;
use throng_compute::units::{SECOND, Ticks};

const MAGIC: &str = "throng replay ";
const FORMAT: u32 = 1;
pub(super) const OPENING: u8 = b'O';
pub(super) const TICKS: u8 = b'T';
pub(super) const ENDING: u8 = b'E';

pub(super) const MOST_MIB: u64 = 64;
pub(super) const MOST_TICKS: Ticks = 24 * 3600 * SECOND;
const MOST_RECORDS: usize = 100_000;
// Unpacked.
const MOST_TEXT_BYTES: usize = 48 << 20;
const MOST_RECORD_BYTES: usize = 256 << 10;
const MOST_BYTES: usize = 256 << 20;
const MOST_DESYNCS: usize = 1000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Turn {
    pub plays: Vec<Play>,
    pub trace: Trace,
}

/// Who is in a seat.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Seated {
    /// `None` for a bot.
    pub name: Option<String>,
    /// Of the player's career.
    pub level: u32,
}

/// A guest's game differed from the host's, and was restored.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Desync {
    /// The number of ticks at the hash that differed.
    pub tick: Ticks,
    /// The guest's.
    pub seat: u8,
    /// The names of those that differed, with commas between.
    pub parts: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Remark {
    Check(Check),
    Seated(u8, Seated),
    /// The seat of whoever kept this copy.
    Own(u8),
    Desync(Desync),
}

/// Up to a second of a game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Stretch {
    pub turns: Vec<Turn>,
    pub remarks: Vec<Remark>,
}

/// A recorded game, read from its file.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Replay {
    /// What it began as.
    pub opening: Opening,
    /// How many it holds.
    pub ticks: Ticks,
    /// By seat.
    pub seats: Vec<Seated>,
    /// The seat of whoever kept this copy.
    pub own_seat: u8,
    /// Each time that a guest was restored.
    pub desyncs: Vec<Desync>,
    /// As `throng run --json` prints it. `None` if the game was left or cut short.
    pub result: Option<serde_json::Value>,
    pub(super) checks: BTreeMap<Ticks, Check>,
    /// Whole records only. Ticks stay packed until they are played, so a file takes little more memory than its size.
    pub(super) bytes: Vec<u8>,
    /// By first tick.
    stretches: BTreeMap<Ticks, Range<usize>>,
}

impl Seated {
    #[doc(hidden)]
    pub fn player(name: &str, level: u32) -> Self {
        Self { name: Some(crate::config::tidy_name(name)), level }
    }
}

pub(super) fn record(kind: u8, value: &impl Serialize) -> Vec<u8> {
    let packed = pack(value);
    let length = packed.len() as u32;
    [&length.to_le_bytes()[..], &(!length).to_le_bytes(), &[kind], &packed].concat()
}

pub(super) fn beginning(opening: &Opening) -> Vec<u8> {
    let json = serde_json::to_string(opening).expect("an opening has only named fields");
    [format!("{MAGIC}{FORMAT}\n").into_bytes(), record(OPENING, &json)].concat()
}

/// The kind and the place of the record at `start`, or `None` where the file stops.
fn record_at(bytes: &[u8], start: usize) -> Result<Option<(u8, Range<usize>)>, String> {
    let rest = &bytes[start..];
    // A power cut can leave zeros in place of the last write.
    let Some(head) = rest.first_chunk::<9>().filter(|_| rest.iter().any(|&byte| byte != 0)) else { return Ok(None) };
    let [length, complement] =
        [0, 4].map(|at| u32::from_le_bytes([head[at], head[at + 1], head[at + 2], head[at + 3]]));
    if length != !complement {
        return Err("a record's length is wrong".into());
    }
    Ok((length as usize <= rest.len() - head.len())
        .then(|| (head[8], start + head.len()..start + head.len() + length as usize)))
}

fn json<T: serde::de::DeserializeOwned>(packed: &[u8]) -> Result<T, String> {
    serde_json::from_str(&unpack::<String>(packed, MOST_TEXT_BYTES)?.0).map_err(|error| error.to_string())
}

impl Replay {
    /// What every replay begins with.
    #[doc(hidden)]
    pub const START: &str = MAGIC;

    /// Whether a file starts as a replay of any version does.
    #[doc(hidden)]
    pub fn is_one(path: &Path) -> bool {
        let mut start = [0; MAGIC.len()];
        let read = std::fs::File::open(path).and_then(|mut file| std::io::Read::read_exact(&mut file, &mut start));
        read.is_ok() && start == MAGIC.as_bytes()
    }

    /// Reads a file, as [`from_bytes`](Self::from_bytes) does.
    pub fn load(path: &Path) -> Result<Self, Error> {
        Self::from_bytes(read_bytes(path, MOST_MIB)?)
            .map_err(|error| Error::Invalid(format!("{}: {error}", path.display())))
    }

    /// One that is cut short keeps its whole records.
    pub fn from_bytes(bytes: Vec<u8>) -> Result<Self, Error> {
        let line = bytes.split(|&byte| byte == b'\n').next().unwrap_or_default();
        let format = str::from_utf8(line).ok().and_then(|line| line.strip_prefix(MAGIC)?.parse::<u32>().ok());
        match format.filter(|_| line.len() < bytes.len()) {
            Some(FORMAT) => {}
            Some(FORMAT..) => return Err(Error::Invalid("this replay is from a newer Throng".into())),
            _ => return Err(Error::Invalid("this is not a Throng replay".into())),
        }
        let damaged = |place: &str, cause: String| format!("the replay is damaged {place}: {}", printable(&cause));
        let (opening, end) = Self::read_opening(&bytes, line.len() + 1)
            .map_err(|cause| Error::Invalid(damaged("at its start", cause)))?;
        let (seats, desyncs, checks, stretches) = Default::default();
        let mut replay =
            Self { opening, ticks: 0, seats, own_seat: 0, desyncs, result: None, checks, bytes: Vec::new(), stretches };
        let end = replay.read_records(&bytes, end).map_err(|cause| {
            Error::Invalid(replay.opening.with_version(damaged(&format!("after tick {}", replay.ticks), cause)))
        })?;
        replay.bytes = bytes;
        replay.bytes.truncate(end);
        Ok(replay)
    }

    fn read_opening(bytes: &[u8], start: usize) -> Result<(Opening, usize), String> {
        let Some((OPENING, place)) = record_at(bytes, start)? else { return Err("it has no rules".into()) };
        let opening: Opening = json(&bytes[place.clone()])?;
        if opening.is_sensible() { Ok((opening, place.end)) } else { Err("its names are not Throng's".into()) }
    }

    /// Returns where the last whole record ends.
    fn read_records(&mut self, bytes: &[u8], mut end: usize) -> Result<usize, String> {
        let (mut unpacked, mut records) = (0, 0);
        while let Some((kind, place)) = record_at(bytes, end)? {
            (end, records) = (place.end, records + 1);
            match kind {
                _ if self.result.is_some() => return Err("it goes on after its result".into()),
                ENDING => self.result = Some(json(&bytes[place])?),
                TICKS => {
                    let (stretch, size): (Stretch, _) = unpack(&bytes[place.clone()], MOST_RECORD_BYTES)?;
                    self.stretches.insert(self.ticks, place);
                    (self.ticks, unpacked) = (self.ticks + stretch.turns.len() as Ticks, unpacked + size);
                    stretch.remarks.into_iter().try_for_each(|remark| self.heed(remark))?;
                }
                _ => return Err("a record is of no known kind".into()),
            }
            if self.ticks > MOST_TICKS || records.max(self.checks.len()) > MOST_RECORDS || unpacked > MOST_BYTES {
                return Err("it is past the limit of a day's play and 256 MiB unpacked".into());
            }
        }
        Ok(end)
    }

    fn heed(&mut self, remark: Remark) -> Result<(), String> {
        let is_seat = |seat: u8| u32::from(seat) < MAX_HEROES;
        match remark {
            Remark::Check(check) if check.is_whole() => _ = self.checks.insert(check.tick, check),
            Remark::Seated(seat, Seated { name, level }) if is_seat(seat) => {
                self.seats.resize(self.seats.len().max(usize::from(seat) + 1), Seated::default());
                self.seats[usize::from(seat)] = name.map_or(Seated::default(), |name| Seated::player(&name, level));
            }
            Remark::Own(seat) if is_seat(seat) => self.own_seat = seat,
            Remark::Desync(desync) if desync.parts.len() <= 256 => {
                self.desyncs.extend((self.desyncs.len() < MOST_DESYNCS).then_some(desync));
            }
            _ => return Err("a note in it makes no sense".into()),
        }
        Ok(())
    }

    /// The first tick and the turns of the stretch that holds `tick`.
    pub(super) fn turns_round(&self, tick: Ticks) -> Option<(Ticks, Vec<Turn>)> {
        let (&first, place) = self.stretches.range(..=tick).next_back()?;
        let (stretch, _): (Stretch, _) = unpack(&self.bytes[place.clone()], MOST_RECORD_BYTES).ok()?;
        Some((first, stretch.turns))
    }

    /// How many times its state was hashed.
    #[doc(hidden)]
    pub fn check_count(&self) -> usize {
        self.checks.len()
    }
}
