//! `--dump`: every living monster, as a CSV or NumPy file.

use super::args::DumpArgs;
use super::destination::{self, FileKind};
use crate::platform::{AppError, output};
use crate::text::table::counted;
use atomic_write_file::AtomicWriteFile;
use std::io::{self, BufWriter, Seek, Write};
use std::path::PathBuf;
use throng_compute::Body;
use throng_compute::units::{FINE_METRE, POINT, Ticks};
use throng_core::Game;

const COLUMNS: &str = "tick,id,kind,team,east,north,health\n";
const NPY_START: &[u8] = b"\x93NUMPY\x01\x00";
/// With room for any number of rows, since that is known only at the end.
const NPY_HEADER_BYTES: usize = 256;
const CSV: FileKind = FileKind::new("dump that Throng wrote", &[COLUMNS.as_bytes()]);
const NPY: FileKind = FileKind::new("NumPy file", &[NPY_START]);
/// Heroes are on team 0.
const MONSTERS_TEAM: u8 = 1;

pub struct Dump {
    path: PathBuf,
    file: BufWriter<AtomicWriteFile>,
    is_npy: bool,
    every: Option<Ticks>,
    rows: u64,
    /// By kind, from the first game that it sees.
    names: Vec<String>,
}

impl Dump {
    /// Whatever is at the path stays until the dump is [finished](Self::finish).
    pub fn open(arguments: &DumpArgs) -> Result<Option<Self>, AppError> {
        let Some(path) = arguments.dump.clone() else { return Ok(None) };
        let ends_in = |wanted: &str| path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(wanted));
        let is_npy = ends_in("npy");
        if !is_npy && !ends_in("csv") {
            return Err(AppError::BadInput(format!("{} must end in .csv or .npy", path.display())));
        }
        if is_npy {
            NPY.prepare(&path)?
        } else {
            CSV.prepare(&path)?
        }
        let start = |file| {
            let mut file = BufWriter::new(file);
            file.write_all(if is_npy { &[b' '; NPY_HEADER_BYTES] } else { COLUMNS.as_bytes() }).map(|()| file)
        };
        let file =
            AtomicWriteFile::open(&path).and_then(start).map_err(|error| destination::unwritten(&path, &error))?;
        Ok(Some(Self { path, file, is_npy, every: arguments.every, rows: 0, names: Vec::new() }))
    }

    fn longest_name(&self) -> usize {
        self.names.iter().map(|name| name.chars().count()).max().unwrap_or(1)
    }

    fn write_body(&mut self, tick: Ticks, body: &Body, longest_name: usize) -> io::Result<()> {
        let [east, north] = [body.position.x, body.position.y].map(|part| f64::from(part) / f64::from(FINE_METRE));
        let (id, kind, health) =
            (body.id, &self.names[usize::from(body.kind)], f64::from(body.health) / f64::from(POINT));
        if !self.is_npy {
            // A name has only letters, digits and `_`, so it needs no quotes.
            return writeln!(self.file, "{tick},{id},{kind},{MONSTERS_TEAM},{east:.4},{north:.4},{health:.3}");
        }
        let letters = kind.chars().map(u32::from).chain(std::iter::repeat(0)).take(longest_name);
        [tick, id].into_iter().chain(letters).try_for_each(|word| self.file.write_all(&word.to_le_bytes()))?;
        self.file.write_all(&[MONSTERS_TEAM])?;
        [east, north, health].into_iter().try_for_each(|number| self.file.write_all(&number.to_le_bytes()))
    }

    fn write(&mut self, game: &mut Game) -> Result<(), AppError> {
        if self.names.is_empty() {
            self.names = game.battle().rules().breeds().iter().map(|breed| breed.monster.into()).collect();
        }
        let mut living = Vec::from_iter(game.world_snapshot()?.bodies().filter(|body| body.died.is_none()));
        living.sort_by_key(|body| body.id);
        self.rows += living.len() as u64;
        let (tick, longest_name) = (game.battle().tick(), self.longest_name());
        let written = living.iter().try_for_each(|body| self.write_body(tick, body, longest_name));
        written.map_err(|error| destination::unwritten(&self.path, &error))
    }

    /// Before the first tick, and after each.
    pub fn observe(dump: &mut Option<Self>, game: &mut Game) -> Result<(), AppError> {
        let is_due = |dump: &&mut Self| dump.every.is_some_and(|every| game.battle().tick().is_multiple_of(every));
        dump.as_mut().filter(is_due).map_or(Ok(()), |dump| dump.write(game))
    }

    /// Version 1.0 of NumPy's format, for a one-dimensional array of records.
    fn npy_header(&self) -> Vec<u8> {
        let (letters, rows, length) = (self.longest_name(), self.rows, NPY_HEADER_BYTES - NPY_START.len() - 2);
        let text = format!(
            "{{'descr': [('tick', '<u4'), ('id', '<u4'), ('kind', '<U{letters}'), ('team', '|u1'), ('east', '<f8'), \
             ('north', '<f8'), ('health', '<f8')], 'fortran_order': False, 'shape': ({rows},)}}"
        );
        [NPY_START, &(length as u16).to_le_bytes(), format!("{text:0$}\n", length - 1).as_bytes()].concat()
    }

    pub fn finish(dump: Option<Self>, game: &mut Game) -> Result<(), AppError> {
        let Some(mut dump) = dump else { return Ok(()) };
        if dump.every.is_none() {
            dump.write(game)?;
        }
        let header = dump.is_npy.then(|| dump.npy_header());
        let commit = |mut file: AtomicWriteFile| {
            header.map_or(Ok(()), |header| file.rewind().and_then(|()| file.write_all(&header)))?;
            file.commit()
        };
        let committed = dump.file.into_inner().map_err(io::IntoInnerError::into_error).and_then(commit);
        committed.map_err(|error| destination::unwritten(&dump.path, &error))?;
        output::note(format!("Saved {}, with {}.", dump.path.display(), counted(dump.rows, "row")));
        Ok(())
    }
}
