//! A table of a document, read key by key with none left unread.

use super::{Entry, Field, Read, suggestion};
use std::cell::RefCell;

pub struct Table<'a> {
    pub field: Field<'a>,
    entries: &'a [Entry],
    asked: RefCell<Vec<&'static str>>,
}

impl<'a> Field<'a> {
    /// Reads a table, and refuses any key that `read` did not ask for.
    pub fn table<T>(self, read: impl FnOnce(&Table<'a>) -> Read<T>) -> Read<T> {
        let table = Table { field: self, entries: self.entries()?, asked: RefCell::default() };
        let value = read(&table)?;
        table.check_keys()?;
        Ok(value)
    }
}

impl<'a> Table<'a> {
    /// Those that have not been asked for so far.
    pub fn unread(&self) -> impl Iterator<Item = &'a Entry> {
        self.entries.iter().filter(|entry| !self.asked.borrow().contains(&entry.key.as_str()))
    }

    pub fn check_keys(&self) -> Read<()> {
        let Some(Entry { key, key_at, .. }) = self.unread().next() else { return Ok(()) };
        Err(key_at.error(format!("unknown key `{key}`; {}", suggestion(key, &self.asked.borrow()))))
    }

    /// Counts these keys as known, whether or not they are read.
    pub fn allow(&self, keys: &[&'static str]) {
        let mut asked = self.asked.borrow_mut();
        for key in keys {
            if !asked.contains(key) {
                asked.push(key);
            }
        }
    }

    pub fn maybe(&self, key: &'static str) -> Option<Field<'a>> {
        self.allow(&[key]);
        self.field.node.field(key)
    }

    /// A key that is required.
    pub fn get(&self, key: &'static str) -> Read<Field<'a>> {
        let newer = || self.field.node.newer.iter().find(|entry| entry.key == key).map(Field::from);
        self.maybe(key).or_else(newer).ok_or_else(|| {
            let is_misspelt = |entry: &&Entry| strsim::damerau_levenshtein(&entry.key, key) <= key.len().div_ceil(4);
            match self.unread().find(is_misspelt) {
                Some(entry) => entry.key_at.error(format!("unknown key `{}`; did you mean `{key}`?", entry.key)),
                None => self.field.error(format!("{} needs `{key}`", self.field.name)),
            }
        })
    }

    pub fn optional<T>(&self, key: &'static str, read: impl FnOnce(Field<'a>) -> Read<T>) -> Read<Option<T>> {
        self.maybe(key).map(read).transpose()
    }

    pub fn or<T>(&self, key: &'static str, default: T, read: impl FnOnce(Field<'a>) -> Read<T>) -> Read<T> {
        Ok(self.optional(key, read)?.unwrap_or(default))
    }

    /// A table within this one, which a file may leave out.
    pub fn part<T>(&self, key: &'static str, read: impl FnOnce(&Table<'a>) -> Read<T>) -> Read<Option<T>> {
        self.optional(key, |field| field.table(read))
    }

    /// False if it is left out.
    pub fn flag(&self, key: &'static str) -> Read<bool> {
        self.or(key, false, Field::flag)
    }

    /// Checks `format`, which a file may leave out.
    pub fn check_format(&self, newest: u32) -> Read<()> {
        match self.maybe("format") {
            Some(field) if field.count(1..=u32::MAX)? > newest => {
                Err(field.error(format!("this file is from a newer Throng; this one reads formats up to {newest}")))
            }
            _ => Ok(()),
        }
    }
}

/// Declares a struct together with its `read`, so that each key is written once.
///
/// `field: Type => method(…)` reads the key of the same name with that method of [`Field`], and `or default` after
/// it lets a file leave the key out. `field: Type = …` is any expression, and can use the arguments and the fields
/// before it. Keys are read in the order written. A row of a list is written `Struct[name](table)`, and gains a `name`.
macro_rules! table {
    (
        $(#[$meta:meta])*
        $visibility:vis struct $name:ident$([$row:ident])?($table:ident $(, $argument:ident: $argument_type:ty)*) {$(
            $(#[$doc:meta])*
            $own:vis $field:ident: $type:ty $(= $value:expr)? $(=> $method:ident $given:tt $(or $default:expr)?)?,
        )*}
    ) => {
        $(#[$meta])*
        $visibility struct $name {
            $(pub $row: String,)?
            $($(#[$doc])* $own $field: $type,)*
        }

        impl $name {
            pub fn read(
                $($row: &str,)? $table: &$crate::config::Table $(, $argument: $argument_type)*
            ) -> $crate::config::Read<Self> {
                $(let $field: $type = $(table!($table.$field.$method $given $(or $default)?))? $($value)?;)*
                Ok(Self { $($row: $row.into(),)? $($field),* })
            }
        }
    };
    ($table:ident.$key:ident.$method:ident $given:tt) => { $table.get(stringify!($key))?.$method $given? };
    ($table:ident.$key:ident.$method:ident $given:tt or $default:expr) => {
        $table.or(stringify!($key), $default, |field| field.$method $given)?
    };
}
pub(crate) use table;
