//! A TOML file as a tree whose every part knows where it was written.

use super::{Field, InputError, Location, Read};
use std::collections::HashMap;

/// Of tables and lists within each other.
const DEEPEST: usize = 32;
/// Of any key or text, in characters.
const LONGEST_TEXT: usize = 200;
/// The key of a map's rows, which have a limit of their own and keep their letter case.
pub(super) const ROWS: &str = "rows";

#[derive(Clone, Debug)]
pub enum Value {
    Flag(bool),
    Integer(i64),
    Float(f64),
    Text(String),
    Date,
    List(Vec<Node>),
    Table(Vec<Entry>),
}

#[derive(Clone, Debug)]
pub struct Node {
    pub value: Value,
    pub at: Location,
    /// For a table that an earlier version stored: the entries that it [could not know of](Self::note_newer).
    pub(super) newer: Vec<Entry>,
}

#[derive(Clone, Debug)]
pub struct Entry {
    /// Normalised.
    pub key: String,
    pub key_at: Location,
    pub node: Node,
}

/// A name as the program knows it: lower case, with `_` between words.
pub fn normalised(name: &str) -> String {
    name.trim().to_lowercase().replace(['-', ' '], "_")
}

fn short<'a>(text: &'a str, at: &Location) -> Read<&'a str> {
    if text.chars().count() > LONGEST_TEXT {
        return Err(at.error(format!("this is over the limit of {LONGEST_TEXT} characters")));
    }
    Ok(text)
}

fn too_deep(at: &Location) -> InputError {
    at.error(format!("tables and lists nest {DEEPEST} deep at most"))
}

/// The depth of what a table or a list at this depth holds.
fn deeper(depth: usize, at: &Location) -> Read<usize> {
    if depth > DEEPEST {
        return Err(too_deep(at));
    }
    Ok(depth + 1)
}

/// Joins the tables whose names differ only in spelling, as `[Guns.rail]` and `[guns.blaster]` do.
fn gathered(written: Vec<Entry>) -> Read<Vec<Entry>> {
    let is_tables = |items: &[Node]| items.first().is_some_and(|item| matches!(item.value, Value::Table(_)));
    let (mut entries, mut places) = (Vec::<(Entry, bool)>::new(), HashMap::new());
    for entry in written {
        let place = *places.entry(entry.key.clone()).or_insert(entries.len());
        let Some((earlier, is_joined)) = entries.get_mut(place) else {
            entries.push((entry, false));
            continue;
        };
        match (&mut earlier.node.value, entry.node.value) {
            (Value::Table(first), Value::Table(second)) => first.extend(second),
            (Value::List(first), Value::List(second)) if is_tables(first) && is_tables(&second) => first.extend(second),
            _ => return Err(entry.key_at.error(format!("`{}` is given twice", entry.key))),
        }
        *is_joined = true;
    }
    for (entry, _) in entries.iter_mut().filter(|(_, is_joined)| *is_joined) {
        match &mut entry.node.value {
            Value::Table(inner) => *inner = gathered(std::mem::take(inner))?,
            Value::List(tables) => tables.sort_by_key(|table| table.at.offset()),
            _ => {}
        }
    }
    Ok(entries.into_iter().map(|(entry, _)| entry).collect())
}

impl Node {
    pub(super) fn new(value: Value, at: Location) -> Self {
        Self { value, at, newer: Vec::new() }
    }

    /// Messages call the text `name`.
    pub fn parse(name: &str, text: &str) -> Read<Self> {
        let start = Location::start_of(name, text);
        super::size::check(text, &start)?;
        let document = toml_edit::Document::parse(text).map_err(|error| {
            let at = start.within(error.span());
            let line = text.lines().nth(at.line() - 1).unwrap_or_default();
            match line.chars().find(|letter| letter.is_whitespace() && !letter.is_ascii()) {
                Some(space) => {
                    at.error(format!("this line has a special space, U+{:04X}; type a plain one", u32::from(space)))
                }
                None if error.message().contains("recursion") => too_deep(&at),
                None => at.error(error.message().replace('\n', "; ")),
            }
        })?;
        Self::of_table(document.as_table(), start, 0)
    }

    fn of_table(table: &dyn toml_edit::TableLike, at: Location, depth: usize) -> Read<Self> {
        let depth = deeper(depth, &at)?;
        let entry = |(written, item): (&str, &toml_edit::Item)| {
            let key_at = at.within(table.key(written).and_then(toml_edit::Key::span));
            let key = normalised(short(written, &key_at)?);
            let rows = item.as_array().filter(|_| key == ROWS).and_then(|rows| Self::of_rows(rows, &key_at));
            Ok(Entry { key, node: rows.map_or_else(|| Self::of_item(item, &key_at, depth), Ok)?, key_at })
        };
        let entries = gathered(table.iter().map(entry).collect::<Read<_>>()?)?;
        Ok(Self::new(Value::Table(entries), at))
    }

    /// `None` unless they are all texts.
    fn of_rows(rows: &toml_edit::Array, near: &Location) -> Option<Self> {
        let row = |row: &toml_edit::Value| Some(Self::new(Value::Text(row.as_str()?.into()), near.within(row.span())));
        Some(Self::new(Value::List(rows.iter().map(row).collect::<Option<_>>()?), near.within(rows.span())))
    }

    pub(super) fn of_item(item: &toml_edit::Item, near: &Location, depth: usize) -> Read<Self> {
        let at = near.within(item.span());
        match item {
            toml_edit::Item::Value(value) => Self::of_value(value, near, depth),
            toml_edit::Item::Table(table) => Self::of_table(table, at, depth),
            toml_edit::Item::ArrayOfTables(tables) => {
                let depth = deeper(depth, &at)?;
                let nodes = tables.iter().map(|table| Self::of_table(table, at.within(table.span()), depth));
                Ok(Self::new(Value::List(nodes.collect::<Read<_>>()?), at))
            }
            toml_edit::Item::None => Ok(Self::new(Value::Table(Vec::new()), at)),
        }
    }

    fn of_value(value: &toml_edit::Value, near: &Location, depth: usize) -> Read<Self> {
        let at = near.within(value.span());
        let value = match value {
            toml_edit::Value::String(text) => Value::Text(short(text.value(), &at)?.into()),
            toml_edit::Value::Integer(number) => Value::Integer(*number.value()),
            toml_edit::Value::Float(number) => Value::Float(*number.value()),
            toml_edit::Value::Boolean(flag) => Value::Flag(*flag.value()),
            toml_edit::Value::Datetime(_) => Value::Date,
            toml_edit::Value::Array(items) => {
                let depth = deeper(depth, &at)?;
                Value::List(items.iter().map(|item| Self::of_value(item, &at, depth)).collect::<Read<_>>()?)
            }
            toml_edit::Value::InlineTable(table) => return Self::of_table(table, at, depth),
        };
        Ok(Self::new(value, at))
    }

    /// None, unless it is a table.
    pub(super) fn entries(&self) -> &[Entry] {
        if let Value::Table(entries) = &self.value { entries } else { &[] }
    }

    /// One of a table's values.
    pub fn field(&self, key: &str) -> Option<Field<'_>> {
        self.entries().iter().find(|entry| entry.key == key).map(Field::from)
    }

    /// Itself and all that it holds.
    pub fn size(&self) -> usize {
        1 + match &self.value {
            Value::List(items) => items.iter().map(Self::size).sum::<usize>(),
            _ => self.entries().iter().map(|entry| entry.node.size()).sum(),
        }
    }

    pub fn to_json(&self) -> serde_json::Value {
        match &self.value {
            &Value::Flag(flag) => flag.into(),
            &Value::Integer(number) => number.into(),
            &Value::Float(number) => number.into(),
            Value::Text(text) => normalised(text).into(),
            Value::Date => serde_json::Value::Null,
            Value::List(items) => items.iter().map(Self::to_json).collect(),
            Value::Table(entries) => entries.iter().map(|entry| (entry.key.as_str(), entry.node.to_json())).collect(),
        }
    }
}
