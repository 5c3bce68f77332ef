//! An agent's fields, and the agents as a table of numbers.

/// The type of a field's numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Scalar {
    /// `f32`.
    Float,
    /// `i32`.
    Signed,
    /// `u32`.
    Unsigned,
}

/// A part of every agent's state.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct AgentField {
    /// As the WGSL calls it.
    pub name: String,
    /// Of each of its numbers.
    pub scalar: Scalar,
    /// How many numbers it has, from 1 to 4.
    pub width: usize,
}

pub(super) const POSITION: &str = "position";

impl Scalar {
    pub(super) const ALL: [Self; 3] = [Self::Float, Self::Signed, Self::Unsigned];

    /// Its name in WGSL.
    pub fn name(self) -> &'static str {
        ["f32", "i32", "u32"][self as usize]
    }

    /// In WGSL.
    pub(super) fn vector(self, width: usize) -> String {
        if width == 1 { self.name().into() } else { format!("vec{width}{}", &self.name()[..1]) }
    }

    pub(super) fn range(self) -> std::ops::RangeInclusive<f64> {
        match self {
            Self::Float => -1e38..=1e38,
            Self::Signed => i32::MIN.into()..=i32::MAX.into(),
            Self::Unsigned => 0.0..=u32::MAX.into(),
        }
    }

    pub(super) fn word(self, number: f64) -> u32 {
        match self {
            Self::Float => (number as f32).to_bits(),
            Self::Signed => number.round() as i32 as u32,
            Self::Unsigned => number.round() as u32,
        }
    }

    pub(super) fn number(self, word: u32) -> f64 {
        match self {
            Self::Float => f32::from_bits(word).into(),
            Self::Signed => (word as i32).into(),
            Self::Unsigned => word.into(),
        }
    }
}

/// One number of an agent.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Column {
    /// `x`, `y` and `z` for the position. Another vector's are like `velocity_x`.
    pub name: String,
    /// How it is stored.
    pub scalar: Scalar,
    /// The stored number is its value times this, which is 1 except in an integer position.
    pub unit: f64,
}

impl Column {
    /// Whether its values are whole numbers.
    pub fn is_whole(&self) -> bool {
        self.scalar != Scalar::Float && !["x", "y", "z"].contains(&&*self.name)
    }

    pub(super) fn value(&self, word: u32) -> f64 {
        self.scalar.number(word) / self.unit
    }
}

impl AgentField {
    pub(super) fn column_names(&self) -> Vec<String> {
        let named = |axis: &&str| match self.width {
            1 => self.name.clone(),
            _ if self.name == POSITION => (*axis).into(),
            _ => format!("{}_{axis}", self.name),
        };
        ["x", "y", "z", "w"][..self.width].iter().map(named).collect()
    }
}

/// Every agent's fields at one step.
#[derive(Clone, Debug, PartialEq)]
pub struct Agents {
    pub(super) columns: Vec<Column>,
    /// By id. Each row is its columns, and then its id.
    pub(super) words: Vec<u32>,
}

impl Agents {
    /// Those of each field in turn, the position's first.
    pub fn columns(&self) -> &[Column] {
        &self.columns
    }

    /// Each agent's values, by id.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = impl Iterator<Item = f64>> {
        let rows = self.words.chunks(self.columns.len() + 1);
        rows.map(|row| self.columns.iter().zip(row).map(|(column, &word)| column.value(word)))
    }
}
