//! A table that is written row by row, as a CSV or NumPy file.

use super::destination::{self, FileKind};
use crate::platform::{AppError, output};
use crate::text::table::counted;
use atomic_write_file::AtomicWriteFile;
use std::io::{self, BufWriter, Seek, Write};
use std::path::{Path, PathBuf};

const NPY_START: &[u8] = b"\x93NUMPY\x01\x00";
const CSV: FileKind =
    FileKind::new("dump that Throng wrote", &[b"tick,id,kind,team,east,north,health\n", b"tick,id,x,y"]);
const NPY: FileKind = FileKind::new("NumPy file", &[NPY_START]);

#[derive(Clone, Copy)]
pub enum Cell<'a> {
    Byte(u8),
    Unsigned(u32),
    Signed(i32),
    Single(f32),
    /// A CSV file has this many decimals, or else all that it takes.
    Double(f64, Option<usize>),
    /// With the letters of the column's longest. It has only letters, digits and `_`, so it needs no quotes.
    Name(&'a str, usize),
}

impl Cell<'_> {
    fn numpy_type(self) -> String {
        match self {
            Self::Byte(_) => "|u1".into(),
            Self::Unsigned(_) => "<u4".into(),
            Self::Signed(_) => "<i4".into(),
            Self::Single(_) => "<f4".into(),
            Self::Double(..) => "<f8".into(),
            Self::Name(_, letters) => format!("<U{letters}"),
        }
    }

    fn write_bytes(self, file: &mut impl Write) -> io::Result<()> {
        match self {
            Self::Byte(number) => file.write_all(&[number]),
            Self::Unsigned(number) => file.write_all(&number.to_le_bytes()),
            Self::Signed(number) => file.write_all(&number.to_le_bytes()),
            Self::Single(number) => file.write_all(&number.to_le_bytes()),
            Self::Double(number, _) => file.write_all(&number.to_le_bytes()),
            Self::Name(name, letters) => {
                let mut padded = name.chars().map(u32::from).chain(std::iter::repeat(0)).take(letters);
                padded.try_for_each(|letter| file.write_all(&letter.to_le_bytes()))
            }
        }
    }

    fn write_text(self, file: &mut impl Write) -> io::Result<()> {
        match self {
            Self::Byte(number) => write!(file, "{number}"),
            Self::Unsigned(number) => write!(file, "{number}"),
            Self::Signed(number) => write!(file, "{number}"),
            Self::Single(number) => write!(file, "{number}"),
            Self::Double(number, None) => write!(file, "{number}"),
            Self::Double(number, Some(decimals)) => write!(file, "{number:.decimals$}"),
            Self::Name(name, _) => write!(file, "{name}"),
        }
    }
}

pub struct DumpFile {
    path: PathBuf,
    file: BufWriter<AtomicWriteFile>,
    is_npy: bool,
    /// Each one's name, and its NumPy type.
    columns: Vec<(String, String)>,
    rows: u64,
}

impl DumpFile {
    /// Whatever is at the path stays until the dump is [finished](Self::finish).
    pub fn open(path: &Path) -> Result<Self, AppError> {
        let ends_in = |wanted: &str| path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(wanted));
        let is_npy = ends_in("npy");
        if !is_npy && !ends_in("csv") {
            return Err(AppError::BadInput(format!("{} must end in .csv or .npy", path.display())));
        }
        if is_npy { NPY } else { CSV }.prepare(path)?;
        let file = BufWriter::new(AtomicWriteFile::open(path).map_err(|error| destination::unwritten(path, &error))?);
        Ok(Self { path: path.into(), file, is_npy, columns: Vec::new(), rows: 0 })
    }

    /// Version 1.0 of NumPy's format, for a one-dimensional array of records. Its length does not depend on the number
    /// of rows, which is known only at the end.
    fn npy_header(&self) -> Vec<u8> {
        let columns =
            Vec::from_iter(self.columns.iter().map(|(name, kind)| format!("('{name}', '{kind}')"))).join(", ");
        let length = (columns.len() + 100).next_multiple_of(64) - NPY_START.len() - 2;
        let text = format!("{{'descr': [{columns}], 'fortran_order': False, 'shape': ({},)}}", self.rows);
        [NPY_START, &(length as u16).to_le_bytes(), format!("{text:0$}\n", length - 1).as_bytes()].concat()
    }

    /// Comes before any row. Each column has the type of its cell in `example`.
    pub fn begin(&mut self, names: &[&str], example: &[Cell]) -> Result<(), AppError> {
        self.columns = names.iter().zip(example).map(|(&name, cell)| (name.into(), cell.numpy_type())).collect();
        let header = if self.is_npy { self.npy_header() } else { (names.join(",") + "\n").into() };
        self.file.write_all(&header).map_err(|error| destination::unwritten(&self.path, &error))
    }

    pub fn write_row(&mut self, cells: &[Cell]) -> Result<(), AppError> {
        self.rows += 1;
        let write = |(nth, cell): (usize, &Cell)| {
            if self.is_npy {
                return cell.write_bytes(&mut self.file);
            }
            cell.write_text(&mut self.file)?;
            self.file.write_all(if nth + 1 == cells.len() { b"\n" } else { b"," })
        };
        cells.iter().enumerate().try_for_each(write).map_err(|error| destination::unwritten(&self.path, &error))
    }

    pub fn finish(self) -> Result<(), AppError> {
        let header = self.is_npy.then(|| self.npy_header());
        let commit = |mut file: AtomicWriteFile| {
            header.map_or(Ok(()), |header| file.rewind().and_then(|()| file.write_all(&header)))?;
            file.commit()
        };
        let committed = self.file.into_inner().map_err(io::IntoInnerError::into_error).and_then(commit);
        committed.map_err(|error| destination::unwritten(&self.path, &error))?;
        output::note(format!("Saved {}, with {}.", self.path.display(), counted(self.rows, "row")));
        Ok(())
    }
}
