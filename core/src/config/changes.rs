//! One document laid over another.

use super::document::ROWS;
use super::{Entry, Node, Value, normalised};

impl Node {
    /// Tables merge key by key, with new keys last. Anything else, a list included, is replaced whole.
    pub fn overlay(&mut self, changes: &Self) {
        let (Value::Table(entries), Value::Table(changed)) = (&mut self.value, &changes.value) else {
            *self = changes.clone();
            return;
        };
        let known = entries.len();
        for change in changed {
            match entries[..known].iter_mut().find(|entry| entry.key == change.key) {
                Some(entry) => entry.node.overlay(&change.node),
                None => entries.push(change.clone()),
            }
        }
    }

    /// As [`overlay`](Self::overlay), but on a document, whose comments it keeps.
    pub fn write_over(&self, item: &mut toml_edit::Item) {
        if let (Value::Table(entries), Some(table)) = (&self.value, item.as_table_like_mut()) {
            // A value prints ahead of all sections, and a row must come after those that it follows.
            let has_sections = table.iter().any(|(_, item)| item.as_table().is_some_and(|inner| !inner.is_dotted()));
            for Entry { key, node, .. } in entries {
                let is_section = has_sections && matches!(node.value, Value::Table(_));
                let blank = if is_section { toml_edit::table() } else { toml_edit::value(false) };
                match table.entry(key).or_insert(blank) {
                    item if key == ROWS && matches!(node.value, Value::List(_)) => *item = node.to_rows().into(),
                    item => node.write_over(item),
                }
            }
        } else if !Self::of_item(item, &self.at, 0).is_ok_and(|old| old.to_json() == self.to_json()) {
            let mut value = self.to_toml();
            if let Some(old) = item.as_value() {
                *value.decor_mut() = old.decor().clone();
            }
            *item = value.into();
        }
    }

    /// A map, a row to a line.
    fn to_rows(&self) -> toml_edit::Value {
        let Value::List(rows) = &self.value else { return self.to_toml() };
        let row = |row: &Self| if let Value::Text(text) = &row.value { text.into() } else { row.to_toml() };
        let mut rows = toml_edit::Array::from_iter(rows.iter().map(|each| row(each).decorated("\n    ", "")));
        rows.set_trailing_comma(true);
        rows.set_trailing("\n");
        rows.into()
    }

    fn to_toml(&self) -> toml_edit::Value {
        match &self.value {
            &Value::Flag(flag) => flag.into(),
            &Value::Integer(number) => number.into(),
            &Value::Float(number) => number.into(),
            Value::Text(text) => normalised(text).into(),
            Value::Date => false.into(),
            Value::List(items) => items.iter().map(Self::to_toml).collect(),
            Value::Table(entries) => {
                let value = |Entry { key, node, .. }: &Entry| if key == ROWS { node.to_rows() } else { node.to_toml() };
                entries.iter().map(|entry| (entry.key.as_str(), value(entry))).collect()
            }
        }
    }

    /// Each value in these changes that `base` has otherwise, and each entry that it lacks.
    pub fn differences(&self, base: &Self) -> Vec<&Self> {
        let Value::Table(entries) = &self.value else {
            return Vec::from_iter((self.to_json() != base.to_json()).then_some(self));
        };
        let within = entries.iter().flat_map(|Entry { key, node, .. }| match base.field(key) {
            Some(old) => node.differences(old.node),
            None => vec![node],
        });
        within.collect()
    }

    /// A copy that lacks one of its [differences](Self::differences).
    pub fn without(&self, part: &Self) -> Self {
        let Value::Table(entries) = &self.value else { return self.clone() };
        let kept = entries.iter().filter(|entry| !std::ptr::eq(&entry.node, part));
        let copy = |Entry { key, key_at, node }: &Entry| Entry {
            key: key.clone(),
            key_at: key_at.clone(),
            node: node.without(part),
        };
        Self::new(Value::Table(kept.map(copy).collect()), self.at.clone())
    }

    /// Notes what `today` has and this older document lacks. Such an entry is read only if it is
    /// [required](super::Table::get), so a newer row or optional key is not.
    pub fn note_newer(&mut self, today: &Self) {
        let Value::Table(entries) = &mut self.value else { return };
        for entry in today.entries() {
            match entries.iter_mut().find(|own| own.key == entry.key) {
                Some(own) => own.node.note_newer(&entry.node),
                None => self.newer.push(entry.clone()),
            }
        }
    }
}
