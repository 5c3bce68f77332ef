//! Typed reading of a document's values, with a limit on every number.

use super::{Entry, InputError, Location, Node, Read, Table, Value, normalised};
use crate::exact::Decimal;
use std::ops::RangeInclusive;
use throng_compute::units::{Health, Length, Ticks};

/// Of a row, in characters.
const LONGEST_NAME: usize = 40;

fn closest<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let distances = known.into_iter().map(|known| (strsim::damerau_levenshtein(name, known), known));
    distances
        .min_by_key(|pair| pair.0)
        .filter(|(distance, known)| distance * 2 <= known.chars().count().max(name.chars().count()))
        .map(|pair| pair.1)
}

/// The end of a message about an unknown name.
pub fn suggestion(name: &str, known: &[&str]) -> String {
    match closest(name, known.iter().copied()) {
        Some(near) => format!("did you mean `{near}`?"),
        None if known.is_empty() => "there are none".into(),
        None => format!("expected one of {}", known.join(", ")),
    }
}

/// A value, under the name that messages call it by.
#[derive(Clone, Copy)]
pub struct Field<'a> {
    pub name: &'a str,
    pub node: &'a Node,
}

impl<'a> From<&'a Entry> for Field<'a> {
    fn from(entry: &'a Entry) -> Self {
        Self { name: &entry.key, node: &entry.node }
    }
}

impl<'a> Field<'a> {
    pub fn error(self, message: impl AsRef<str>) -> InputError {
        self.node.at.error(message)
    }

    pub fn wrong_type(self, wanted: &str) -> InputError {
        let found = match self.node.value {
            Value::Flag(_) => "true or false",
            Value::Integer(_) | Value::Float(_) => "a number",
            Value::Text(_) => "text",
            Value::Date => "a date",
            Value::List(_) => "a list",
            Value::Table(_) => "a table",
        };
        self.error(format!("`{}` must be {wanted}, not {found}", self.name))
    }

    pub fn number(self, range: RangeInclusive<f64>) -> Read<f64> {
        let number = match self.node.value {
            Value::Integer(number) => number as f64,
            Value::Float(number) => number,
            _ => return Err(self.wrong_type("a number")),
        };
        if range.contains(&number) {
            return Ok(number);
        }
        let shown = if number.abs() > 1e20 { format!("{number:e}") } else { number.to_string() };
        Err(self.error(format!("`{}` is {shown}, and must be from {} to {}", self.name, range.start(), range.end())))
    }

    pub(crate) fn decimal(self, range: RangeInclusive<f64>) -> Read<Decimal> {
        self.number(range).map(Decimal::nearest)
    }

    pub(crate) fn fraction(self) -> Read<Decimal> {
        self.decimal(0.0..=1.0)
    }

    pub fn metres(self, range: RangeInclusive<f64>) -> Read<Length> {
        self.decimal(range).map(Decimal::length)
    }

    /// Of health or damage.
    pub fn points(self, range: RangeInclusive<f64>) -> Read<Health> {
        Ok(self.decimal(range)?.exact().health())
    }

    /// From seconds.
    pub fn ticks(self, range: RangeInclusive<f64>) -> Read<Ticks> {
        self.decimal(range).map(Decimal::ticks)
    }

    /// Up to ten minutes.
    pub fn seconds(self) -> Read<Ticks> {
        self.ticks(0.0..=600.0)
    }

    /// A tick or more.
    pub fn period(self) -> Read<Ticks> {
        self.ticks(0.01..=600.0)
    }

    /// Between a structure's attacks: longer than any report takes, so that none is made with a charge that is spent.
    pub fn turn(self) -> Read<Ticks> {
        self.ticks(0.15..=600.0)
    }

    fn whole(self, range: RangeInclusive<f64>) -> Read<f64> {
        let number = self.number(range)?;
        if number.fract() == 0.0 {
            Ok(number)
        } else {
            Err(self.error(format!("`{}` is {number}, and must be a whole number", self.name)))
        }
    }

    pub fn count(self, range: RangeInclusive<u32>) -> Read<u32> {
        self.whole(f64::from(*range.start())..=f64::from(*range.end())).map(|number| number as u32)
    }

    pub fn size(self, range: RangeInclusive<usize>) -> Read<usize> {
        self.whole(*range.start() as f64..=*range.end() as f64).map(|number| number as usize)
    }

    pub fn price(self) -> Read<u32> {
        self.count(1..=1_000_000)
    }

    /// A place in a list of `length` things called `what`.
    pub fn index(self, length: usize, what: &str) -> Read<usize> {
        let index = self.count(0..=u32::MAX)? as usize;
        match length {
            0 => Err(self.error(format!("there is no {what} {index}: the file has none"))),
            _ if index >= length => {
                Err(self.error(format!("there is no {what} {index}: they are numbered from 0 to {}", length - 1)))
            }
            _ => Ok(index),
        }
    }

    pub fn seed(self) -> Read<u64> {
        match self.node.value {
            Value::Integer(seed @ 0..) => Ok(seed as u64),
            _ => self.whole(0.0..=9e15).map(|seed| seed as u64),
        }
    }

    pub fn flag(self) -> Read<bool> {
        if let Value::Flag(flag) = self.node.value { Ok(flag) } else { Err(self.wrong_type("true or false")) }
    }

    pub fn text(self) -> Read<&'a str> {
        if let Value::Text(text) = &self.node.value { Ok(text) } else { Err(self.wrong_type("text in quotes")) }
    }

    /// The place of this name among `known`.
    pub fn choice<'k>(self, known: impl IntoIterator<Item = &'k str>) -> Read<usize> {
        let Value::Text(text) = &self.node.value else { return Err(self.wrong_type("a name in quotes")) };
        find(self.name, &normalised(text), known, &self.node.at)
    }

    pub fn one_of<T: Copy>(self, known: &[(&str, T)]) -> Read<T> {
        self.choice(known.iter().map(|pair| pair.0)).map(|index| known[index].1)
    }

    fn check_length(self, length: usize, range: RangeInclusive<usize>) -> Read<()> {
        let (least, most) = (range.start(), range.end());
        let wanted = if least == most { least.to_string() } else { format!("from {least} to {most}") };
        if range.contains(&length) {
            Ok(())
        } else {
            Err(self.error(format!("`{}` has {length} entries, and must have {wanted}", self.name)))
        }
    }

    pub fn list<T>(self, length: RangeInclusive<usize>, mut read: impl FnMut(Field<'a>) -> Read<T>) -> Read<Vec<T>> {
        let Value::List(items) = &self.node.value else { return Err(self.wrong_type("a list")) };
        self.check_length(items.len(), length)?;
        items.iter().map(|node| read(Field { name: self.name, node })).collect()
    }

    pub fn array<T: Copy, const N: usize>(self, read: impl FnMut(Field<'a>) -> Read<T>) -> Read<[T; N]> {
        self.list(N..=N, read).map(|items| std::array::from_fn(|index| items[index]))
    }

    /// The one thing, if any, that was read from a table which may name no more.
    pub fn single<T>(self, mut read: Vec<T>, what: &str) -> Read<Option<T>> {
        if read.len() > 1 {
            return Err(self.error(format!("`{}` may name one {what} at most", self.name)));
        }
        Ok(read.pop())
    }

    /// A run of `[[name]]` tables.
    pub fn tables<T>(self, most: usize, mut read: impl FnMut(&Table<'a>) -> Read<T>) -> Read<Vec<T>> {
        if let Value::Table(_) = self.node.value {
            return Err(self.error(format!("write `[[{}]]`, with double brackets", self.name)));
        }
        self.list(0..=most, |item| item.table(&mut read))
    }

    pub fn entries(self) -> Read<&'a [Entry]> {
        if let Value::Table(entries) = &self.node.value { Ok(entries) } else { Err(self.wrong_type("a table")) }
    }

    /// A table whose keys are among `known`, as each key's place there and its value.
    pub fn keyed_by(self, what: &str, known: &[&str]) -> Read<Vec<(usize, Field<'a>)>> {
        let keyed =
            |entry: &'a Entry| Ok((find(what, &entry.key, known.iter().copied(), &entry.key_at)?, entry.into()));
        self.entries()?.iter().map(keyed).collect()
    }

    /// A table whose keys the file names as it likes.
    pub fn named<T>(
        self,
        length: RangeInclusive<usize>,
        mut read: impl FnMut(&'a str, Field<'a>) -> Read<T>,
    ) -> Read<Vec<T>> {
        let entries = self.entries()?;
        // One too many is the last, which is the one that was added.
        let last = entries.last().map_or(self, |entry| Field { name: self.name, node: &entry.node });
        last.check_length(entries.len(), length)?;
        let read_entry = |entry: &'a Entry| {
            let is_plain = entry.key.chars().all(|letter| letter.is_alphanumeric() || letter == '_');
            if !is_plain || !(1..=LONGEST_NAME).contains(&entry.key.chars().count()) {
                return Err(entry.key_at.error(format!("a name is 1 to {LONGEST_NAME} letters, digits or `_`")));
            }
            read(&entry.key, entry.into()).map_err(|error| self.as_misspelling(entry, &error).unwrap_or(error))
        };
        entries.iter().map(read_entry).collect()
    }

    /// As [`named`](Self::named), where each is a table.
    pub fn rows<T>(
        self,
        length: RangeInclusive<usize>,
        mut read: impl FnMut(&'a str, &Table<'a>) -> Read<T>,
    ) -> Read<Vec<T>> {
        self.named(length, |name, row| row.table(|row| read(name, row)))
    }

    /// An added entry that will not read is most often an old one misspelt.
    fn as_misspelling(self, Entry { key, key_at, .. }: &Entry, error: &InputError) -> Option<InputError> {
        let older = self.node.entries().iter().filter(|other| !other.key_at.is_in_same_file(key_at));
        let near = closest(key, older.map(|other| other.key.as_str()))?;
        (!key_at.is_in_same_file(&self.node.at)).then(|| {
            key_at.error(format!("unknown name `{key}`; did you mean `{near}`? As a new one, {}", error.message()))
        })
    }
}

fn find<'k>(what: &str, name: &str, known: impl IntoIterator<Item = &'k str>, at: &Location) -> Read<usize> {
    let known: Vec<&str> = known.into_iter().collect();
    let position = known.iter().position(|known| *known == name);
    position.ok_or_else(|| at.error(format!("unknown {what} `{name}`; {}", suggestion(name, &known))))
}
