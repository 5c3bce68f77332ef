//! A `[terrain]` table, in a scenario or in an arena's rules.

use crate::config::{Read, Table, Value, row_of_tiles};
use throng_compute::Terrain;
use throng_compute::limits::MAX_TILES;
use throng_compute::units::METRE;

fn read(table: &Table) -> Read<Terrain> {
    if let Some(file) = table.maybe("file") {
        return Err(file.error("only a file on the disk can name a map's `file`; give `rows` here"));
    }
    let tile_size = table.or("tile", METRE, |tile| tile.metres(0.5..=8.0))?;
    let (mut tiles, mut width, mut nth) = (Vec::new(), None, 0);
    table.get("rows")?.list(1..=MAX_TILES as usize, |row| {
        let Value::Text(text) = &row.node.value else { return Err(row.wrong_type("a list of texts in quotes")) };
        tiles.extend(row_of_tiles(text, nth, width).map_err(|fault| row.error(fault))?);
        (width, nth) = (width.or(Some(tiles.len())), nth + 1);
        Ok(())
    })?;
    let refusal = |error: throng_compute::Error| table.maybe("tile").unwrap_or(table.field).error(error.to_string());
    Terrain::new(width.unwrap_or(0) as u32, tile_size, tiles).map_err(refusal)
}

/// This table's own, if it has one.
pub(crate) fn terrain_in(table: &Table) -> Read<Option<Terrain>> {
    table.part("terrain", read)
}
