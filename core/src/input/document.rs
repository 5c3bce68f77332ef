//! A TOML file as a tree whose every part knows where it was written.

use super::{InputError, printable};
use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use std::collections::HashMap;
use std::io::Read;
use std::ops::Range;
use std::path::Path;
use std::sync::Arc;

const MOST_MIB: u64 = 4;

fn unreadable(path: &Path, cause: impl std::fmt::Display) -> InputError {
    InputError::general(format!("cannot read {}: {cause}", path.display()))
}

pub(crate) fn read_bytes(path: &Path, most_mib: u64) -> Result<Vec<u8>, InputError> {
    let mut bytes = Vec::new();
    std::fs::File::open(path)
        .and_then(|file| file.take((most_mib << 20) + 1).read_to_end(&mut bytes))
        .map_err(|error| unreadable(path, error))?;
    if bytes.len() as u64 > most_mib << 20 {
        return Err(unreadable(path, format!("it is over the limit of {most_mib} MiB")));
    }
    Ok(bytes)
}

/// A UTF-8 file of at most this size, less any byte order mark.
#[doc(hidden)]
pub fn read_text(path: &Path, most_mib: u64) -> Result<String, InputError> {
    let text = String::from_utf8(read_bytes(path, most_mib)?)
        .map_err(|_| unreadable(path, "it is not UTF-8 text; save it as UTF-8"))?;
    Ok(text.trim_start_matches('\u{feff}').into())
}

pub(crate) fn read_file(path: &Path) -> Result<String, InputError> {
    read_text(path, MOST_MIB)
}

/// A name as the program knows it: lower case, with `_` between words.
pub(crate) fn normalised(name: &str) -> String {
    name.trim().to_lowercase().replace(['-', ' '], "_")
}

#[derive(Debug)]
struct Source {
    name: String,
    text: String,
}

#[derive(Clone, Debug)]
pub(crate) struct Location {
    source: Arc<Source>,
    span: Range<usize>,
}

impl Location {
    fn within(&self, span: Option<Range<usize>>) -> Self {
        Self { source: self.source.clone(), span: span.unwrap_or(self.span.clone()) }
    }

    pub fn is_in_same_file(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.source, &other.source)
    }

    pub fn line(&self) -> usize {
        self.source.text.bytes().take(self.span.start).filter(|&byte| byte == b'\n').count() + 1
    }

    /// As `file:line`.
    pub fn name(&self) -> String {
        format!("{}:{}", printable(&self.source.name), self.line())
    }

    pub fn error(&self, message: impl AsRef<str>) -> InputError {
        let Source { name, text } = &*self.source;
        // Only the first line of what may be a long table.
        let start = text.floor_char_boundary(self.span.start);
        let end = text.floor_char_boundary(self.span.end).max(start);
        let end = text[start..end].find(['\r', '\n']).map_or(end, |length| start + length);
        let snippet = Snippet::source(text).path(printable(name)).annotation(AnnotationKind::Primary.span(start..end));
        let excerpt = Renderer::plain().render(&[Group::with_level(Level::ERROR).element(snippet)]);
        let excerpt: String = excerpt.lines().map(|line| format!("\n{}", printable(line))).collect();
        InputError { message: printable(message.as_ref()), excerpt, place: Some((name.clone(), self.line())) }
    }

    pub fn is_in_file_of(&self, error: &InputError) -> bool {
        error.place.as_ref().is_some_and(|(name, _)| *name == self.source.name)
    }
}

#[derive(Clone, Debug)]
pub(crate) enum Value {
    Flag(bool),
    Integer(i64),
    Float(f64),
    Text(String),
    Date,
    List(Vec<Node>),
    Table(Vec<Entry>),
}

#[derive(Clone, Debug)]
pub(crate) struct Node {
    pub value: Value,
    pub at: Location,
}

#[derive(Clone, Debug)]
pub(crate) struct Entry {
    /// Normalised.
    pub key: String,
    pub key_at: Location,
    pub node: Node,
}

/// Joins the tables whose names differ only in spelling, as `[Guns.rail]` and `[guns.blaster]` do.
fn gathered(written: Vec<Entry>) -> Result<Vec<Entry>, InputError> {
    let is_tables = |items: &[Node]| items.iter().all(|item| matches!(item.value, Value::Table(_)));
    let (mut entries, mut places) = (Vec::<Entry>::new(), HashMap::new());
    for entry in written {
        let place = *places.entry(entry.key.clone()).or_insert(entries.len());
        let Some(earlier) = entries.get_mut(place) else {
            entries.push(entry);
            continue;
        };
        match (&mut earlier.node.value, entry.node.value) {
            (Value::Table(first), Value::Table(second)) => *first = gathered(first.drain(..).chain(second).collect())?,
            (Value::List(first), Value::List(second)) if is_tables(first) && is_tables(&second) => {
                first.extend(second);
                first.sort_by_key(|table| table.at.span.start);
            }
            _ => return Err(entry.key_at.error(format!("`{}` is given twice", entry.key))),
        }
    }
    Ok(entries)
}

impl Node {
    pub fn parse(name: &str, text: &str) -> Result<Self, InputError> {
        let source = Arc::new(Source { name: name.into(), text: text.trim_start_matches('\u{feff}').into() });
        let start = Location { source: source.clone(), span: 0..0 };
        let document = toml_edit::Document::parse(source.text.as_str())
            .map_err(|error| start.within(error.span()).error(error.message().replace('\n', "; ")))?;
        Self::of_table(document.as_table(), start)
    }

    fn of_table(table: &dyn toml_edit::TableLike, at: Location) -> Result<Self, InputError> {
        let entry = |(written, item): (&str, &toml_edit::Item)| {
            let key_at = at.within(table.key(written).and_then(toml_edit::Key::span));
            Ok(Entry { node: Self::of_item(item, &key_at)?, key: normalised(written), key_at })
        };
        let entries = gathered(table.iter().map(entry).collect::<Result<_, _>>()?)?;
        Ok(Self { value: Value::Table(entries), at })
    }

    fn of_item(item: &toml_edit::Item, near: &Location) -> Result<Self, InputError> {
        let at = near.within(item.span());
        match item {
            toml_edit::Item::Value(value) => Self::of_value(value, near),
            toml_edit::Item::Table(table) => Self::of_table(table, at),
            toml_edit::Item::ArrayOfTables(tables) => {
                let nodes = tables.iter().map(|table| Self::of_table(table, at.within(table.span())));
                Ok(Self { value: Value::List(nodes.collect::<Result<_, _>>()?), at })
            }
            toml_edit::Item::None => Ok(Self { value: Value::Table(Vec::new()), at }),
        }
    }

    fn of_value(value: &toml_edit::Value, near: &Location) -> Result<Self, InputError> {
        let at = near.within(value.span());
        let value = match value {
            toml_edit::Value::String(text) => Value::Text(text.value().clone()),
            toml_edit::Value::Integer(number) => Value::Integer(*number.value()),
            toml_edit::Value::Float(number) => Value::Float(*number.value()),
            toml_edit::Value::Boolean(flag) => Value::Flag(*flag.value()),
            toml_edit::Value::Datetime(_) => Value::Date,
            toml_edit::Value::Array(items) => {
                Value::List(items.iter().map(|item| Self::of_value(item, &at)).collect::<Result<_, _>>()?)
            }
            toml_edit::Value::InlineTable(table) => return Self::of_table(table, at),
        };
        Ok(Self { value, at })
    }

    /// One of a table's values.
    pub fn field(&self, key: &str) -> Option<super::Field<'_>> {
        let Value::Table(entries) = &self.value else { return None };
        entries.iter().find(|entry| entry.key == key).map(Into::into)
    }

    /// Its values that are not tables, at any depth.
    pub fn leaves(&self) -> Vec<&Self> {
        let Value::Table(entries) = &self.value else { return vec![self] };
        entries.iter().flat_map(|entry| entry.node.leaves()).collect()
    }

    /// A copy that lacks one of its [leaves](Self::leaves).
    pub fn without(&self, leaf: &Self) -> Self {
        let Value::Table(entries) = &self.value else { return self.clone() };
        let kept = entries.iter().filter(|entry| !std::ptr::eq(&entry.node, leaf));
        let copy = |entry: &Entry| Entry {
            key: entry.key.clone(),
            key_at: entry.key_at.clone(),
            node: entry.node.without(leaf),
        };
        Self { value: Value::Table(kept.map(copy).collect()), at: self.at.clone() }
    }

    /// Tables merge key by key. Anything else, a list included, is replaced whole.
    pub fn overlay(&mut self, changes: &Self) {
        let (Value::Table(entries), Value::Table(changed)) = (&mut self.value, &changes.value) else {
            *self = changes.clone();
            return;
        };
        for change in changed {
            match entries.iter_mut().find(|entry| entry.key == change.key) {
                Some(entry) => entry.node.overlay(&change.node),
                None => entries.push(change.clone()),
            }
        }
    }

    /// As [`overlay`](Self::overlay), but on a document, whose comments and order it keeps.
    pub fn write_over(&self, item: &mut toml_edit::Item) {
        match (&self.value, item.as_table_like_mut()) {
            (Value::Table(entries), Some(table)) => {
                for entry in entries {
                    entry.node.write_over(table.entry(&entry.key).or_insert(toml_edit::value(false)));
                }
            }
            _ => {
                if Self::of_item(item, &self.at).is_ok_and(|old| old.to_json() == self.to_json()) {
                    return;
                }
                let mut value = self.to_toml();
                if let Some(old) = item.as_value() {
                    *value.decor_mut() = old.decor().clone();
                }
                *item = value.into();
            }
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

    fn to_toml(&self) -> toml_edit::Value {
        match &self.value {
            &Value::Flag(flag) => flag.into(),
            &Value::Integer(number) => number.into(),
            &Value::Float(number) => number.into(),
            Value::Text(text) => normalised(text).into(),
            Value::Date => false.into(),
            Value::List(items) => items.iter().map(Self::to_toml).collect(),
            Value::Table(entries) => entries.iter().map(|entry| (entry.key.as_str(), entry.node.to_toml())).collect(),
        }
    }
}
