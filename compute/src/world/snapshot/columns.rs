//! A snapshot's rows of bodies, rearranged so that they compress well. Nothing is lost.

use crate::math::Vec2;
use crate::shaders::constants::UNIT;
use crate::shaders::rows::{Motion, Vitals};
use serde::{Deserialize, Serialize};
use std::collections::HashMap;

/// A body's east, north, two words of facing, id, anchor, way travelled and place in the palette.
const COLUMNS: usize = 8;

#[derive(Serialize, Deserialize)]
pub(crate) struct Columns {
    /// The fields that have no column. Most bodies of one kind agree in all of them.
    palette: Vec<(Motion, Vitals)>,
    /// Every body's first byte, then every body's second, and so on.
    planes: Vec<u8>,
}

/// Makes a number near zero small, whatever its sign.
fn zigzag(number: i32) -> u32 {
    ((number << 1) ^ (number >> 31)) as u32
}

fn unzigzag(word: u32) -> i32 {
    (word >> 1) as i32 ^ -((word & 1) as i32)
}

/// The size of a unit vector's other component.
fn other_component(known: i32) -> i32 {
    (UNIT * UNIT).saturating_sub(known.saturating_mul(known)).max(0).isqrt()
}

/// The smaller component, and how far the larger is from what that implies.
fn split_facing(facing: u32) -> [u32; 2] {
    let Vec2 { x, y } = Vec2::unpacked(facing);
    let is_swapped = x.abs() > y.abs();
    let (smaller, larger) = if is_swapped { (y, x) } else { (x, y) };
    let residual = zigzag(larger.abs() - other_component(smaller));
    [zigzag(smaller) << 1 | u32::from(is_swapped), residual << 1 | u32::from(larger < 0)]
}

fn join_facing(first: u32, second: u32) -> u32 {
    let smaller = unzigzag(first >> 1);
    let size = other_component(smaller) + unzigzag(second >> 1);
    let larger = if second & 1 == 1 { -size } else { size };
    if first & 1 == 1 { Vec2::new(larger, smaller) } else { Vec2::new(smaller, larger) }.packed()
}

impl Columns {
    pub fn of(motion: &[Motion], vitals: &[Vitals]) -> Self {
        let (mut palette, mut indices) = (Vec::new(), HashMap::new());
        let mut planes = vec![0; motion.len() * COLUMNS * 4];
        let mut last_id = 0;
        for (slot, (&body, &vitals)) in motion.iter().zip(vitals).enumerate() {
            let shared =
                (Motion { x: 0, y: 0, facing: 0, id: 0, travelled: 0, ..body }, Vitals { anchor: 0, ..vitals });
            let index = *indices.entry(shared).or_insert_with(|| {
                palette.push(shared);
                palette.len() as u32 - 1
            });
            let [smaller, larger] = split_facing(body.facing);
            let id_step = zigzag(body.id.wrapping_sub(std::mem::replace(&mut last_id, body.id)) as i32);
            let words: [u32; COLUMNS] =
                [zigzag(body.x), zigzag(body.y), smaller, larger, id_step, vitals.anchor, body.travelled, index];
            for (plane, byte) in words.into_iter().flat_map(u32::to_le_bytes).enumerate() {
                planes[plane * motion.len() + slot] = byte;
            }
        }
        Self { palette, planes }
    }

    /// Gives `None` for columns that no rows would make.
    pub fn rows(&self) -> Option<(Vec<Motion>, Vec<Vitals>)> {
        let slots = self.planes.len() / (COLUMNS * 4);
        let mut id = 0u32;
        let rows = (0..slots).map(|slot| {
            let word =
                |column| u32::from_le_bytes([0, 1, 2, 3].map(|nth| self.planes[(column * 4 + nth) * slots + slot]));
            let [x, y, smaller, larger, id_step, anchor, travelled, index]: [u32; COLUMNS] = std::array::from_fn(word);
            let &(body, vitals) = self.palette.get(index as usize)?;
            id = id.wrapping_add_signed(unzigzag(id_step));
            let facing = join_facing(smaller, larger);
            Some((
                Motion { x: unzigzag(x), y: unzigzag(y), facing, id, travelled, ..body },
                Vitals { anchor, ..vitals },
            ))
        });
        rows.collect::<Option<_>>().filter(|_| self.planes.len().is_multiple_of(COLUMNS * 4))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;

    proptest! {
        #[test]
        fn any_rows_come_back_as_they_were(motion: [[u32; 8]; 3], vitals: [[u32; 16]; 3], facing in prop_oneof![Just(0x8000_8000), any::<u32>()]) {
            let mut motion = motion.map(bytemuck::cast::<_, Motion>);
            motion[0].facing = facing;
            let vitals = vitals.map(bytemuck::cast::<_, Vitals>);
            prop_assert_eq!(Columns::of(&motion, &vitals).rows(), Some((motion.to_vec(), vitals.to_vec())));
        }

        #[test]
        fn any_planes_give_rows_or_are_refused(mut planes in prop::collection::vec(any::<u8>(), 0..100), is_in_palette: bool) {
            let slots = planes.len() / (COLUMNS * 4);
            planes.iter_mut().skip((COLUMNS - 1) * 4 * slots).for_each(|index| *index = u8::from(!is_in_palette));
            let is_whole = planes.len() % (COLUMNS * 4) == 0 && (is_in_palette || slots == 0);
            let columns = Columns { palette: vec![Default::default()], planes };
            prop_assert_eq!(columns.rows().is_some(), is_whole);
        }
    }
}
