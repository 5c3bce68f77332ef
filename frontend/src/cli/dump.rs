//! `--dump` for a game: every living monster.

use super::args::DumpArgs;
use super::dump_file::{Cell, DumpFile};
use crate::platform::AppError;
use throng_compute::units::{FINE_METRE, POINT, Ticks};
use throng_core::Game;

const COLUMNS: [&str; 7] = ["tick", "id", "kind", "team", "east", "north", "health"];

pub struct Dump {
    file: DumpFile,
    every: Option<Ticks>,
    /// By kind, from the first game that it sees.
    names: Vec<String>,
}

fn row([tick, id]: [u32; 2], kind: Cell, team: u8, [east, north, health]: [i64; 3]) -> [Cell; 7] {
    let [east, north] = [east, north].map(|part| Cell::Double(part as f64 / f64::from(FINE_METRE), Some(4)));
    let health = Cell::Double(health as f64 / f64::from(POINT), Some(3));
    [Cell::Unsigned(tick), Cell::Unsigned(id), kind, Cell::Byte(team), east, north, health]
}

impl Dump {
    pub fn open(arguments: &DumpArgs) -> Result<Option<Self>, AppError> {
        let file = arguments.dump.as_deref().map(DumpFile::open).transpose()?;
        Ok(file.map(|file| Self { file, every: arguments.every, names: Vec::new() }))
    }

    fn write(&mut self, game: &mut Game) -> Result<(), AppError> {
        let is_first = self.names.is_empty();
        if is_first {
            self.names = game.battle().rules().breeds().iter().map(|breed| breed.monster.into()).collect();
        }
        let letters = self.names.iter().map(|name| name.chars().count()).max().unwrap_or(1);
        if is_first {
            self.file.begin(&COLUMNS, &row([0; 2], Cell::Name("", letters), 0, [0; 3]))?;
        }
        let mut living = Vec::from_iter(game.world_snapshot()?.bodies().filter(|body| body.died.is_none()));
        living.sort_by_key(|body| body.id);
        living.iter().try_for_each(|body| {
            let kind = Cell::Name(&self.names[usize::from(body.kind)], letters);
            let numbers = [body.position.x.into(), body.position.y.into(), body.health.into()];
            self.file.write_row(&row([game.battle().tick(), body.id], kind, body.team, numbers))
        })
    }

    /// Before the first tick, and after each.
    pub fn observe(dump: &mut Option<Self>, game: &mut Game) -> Result<(), AppError> {
        let is_due = |dump: &&mut Self| dump.every.is_some_and(|every| game.battle().tick().is_multiple_of(every));
        dump.as_mut().filter(is_due).map_or(Ok(()), |dump| dump.write(game))
    }

    pub fn finish(dump: Option<Self>, game: &mut Game) -> Result<(), AppError> {
        let Some(mut dump) = dump else { return Ok(()) };
        if dump.every.is_none() {
            dump.write(game)?;
        }
        dump.file.finish()
    }
}
