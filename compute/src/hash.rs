//! The state hash: a sum over named fields, so that neither layout nor order affects it.

use crate::math::bits::{GOLDEN, scramble};
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// A world's hash, part by part, so that a difference can be placed. Every driver gives the same.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct StateHash {
    /// With their statuses, ailments and history.
    pub bodies: u64,
    /// Heroes' echoes, emitters, structures and minions.
    pub attackers: u64,
    /// Projectiles and missiles.
    pub projectiles: u64,
    /// Those that stand.
    pub zones: u64,
    /// Those that lie.
    pub pickups: u64,
    /// The tick, the counts of ids and drops, the waiting spawns and the reports not yet taken.
    pub progress: u64,
}

impl StateHash {
    /// All parts in one number.
    pub fn total(&self) -> u64 {
        self.parts().into_iter().fold(0, u64::wrapping_add)
    }

    /// The names of the parts in which it differs from another.
    pub fn parts_unlike(&self, other: &Self) -> Vec<&'static str> {
        let names = ["bodies", "attackers", "projectiles", "zones", "pickups", "progress"];
        let pairs = self.parts().into_iter().zip(other.parts());
        names.into_iter().zip(pairs).filter(|(_, (own, other))| own != other).map(|(name, _)| name).collect()
    }

    fn parts(&self) -> [u64; 6] {
        [self.bodies, self.attackers, self.projectiles, self.zones, self.pickups, self.progress]
    }

    pub(crate) fn from_parts(parts: &[[u32; 2]], progress: u64) -> Self {
        let part = |index: usize| joined(parts[index]);
        Self { bodies: part(0), attackers: part(1), projectiles: part(2), zones: part(3), pickups: part(4), progress }
    }
}

fn joined([low, high]: [u32; 2]) -> u64 {
    u64::from(high) << 32 | u64::from(low)
}

pub(crate) fn added(a: [u32; 2], b: [u32; 2]) -> [u32; 2] {
    [a[0].wrapping_add(b[0]), a[1].wrapping_add(b[1])]
}

fn extended(path: u32, name: &str) -> u32 {
    name.bytes().fold(scramble(path ^ GOLDEN), |hash, byte| scramble(hash.wrapping_add(byte.into())))
}

pub(crate) fn field_name(row: &str, field: &str) -> u32 {
    extended(extended(0, row), field)
}

pub(crate) fn hash_field(name: u32, entity: u32, value: u32) -> [u32; 2] {
    if value == 0 {
        return [0; 2];
    }
    [
        scramble(scramble(name ^ scramble(entity)).wrapping_add(value)),
        scramble(scramble(name.wrapping_add(entity.wrapping_mul(GOLDEN))) ^ scramble(value)),
    ]
}

fn hash_value(path: u32, value: &Value) -> [u32; 2] {
    match value {
        Value::Null => [0; 2],
        Value::Bool(is_set) => hash_field(path, 0, (*is_set).into()),
        Value::Number(number) => {
            let bits = number.as_u64().or(number.as_i64().map(|signed| signed as u64)).expect("state holds no floats");
            added(hash_field(path, 0, bits as u32), hash_field(path, 1, (bits >> 32) as u32))
        }
        Value::String(text) => hash_field(path, 2, extended(0, text) | 1),
        Value::Array(items) => (items.iter().zip(1u32..))
            .map(|(item, index)| hash_value(scramble(path ^ index.wrapping_mul(GOLDEN)), item))
            .fold(hash_field(path, 3, items.len() as u32), added),
        Value::Object(fields) => {
            fields.iter().map(|(name, field)| hash_value(extended(path, name), field)).fold([0; 2], added)
        }
    }
}

/// Hashes CPU state by its fields' names, to add to a world's hash.
///
/// A field that is zero, false, `None` or empty adds nothing, so adding one keeps old hashes. Count
/// an optional number from 1, since `Some(0)` hashes as `None` does.
///
/// # Panics
/// If the state holds a float, or a map whose keys are not text.
pub fn hash_fields(name: &str, state: &impl Serialize) -> u64 {
    joined(hash_value(extended(0, name), &serde_json::to_value(state).expect("state has only named fields")))
}
