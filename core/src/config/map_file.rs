//! Maps in files of their own, which become typed rows, so that a replay or a guest needs no other file.

use super::file::{read_bytes, read_file, read_text};
use super::{Entry, Field, InputError, Location, Node, Read, Value};
use std::ops::Range;
use std::path::Path;
use throng_compute::Tile;
use throng_compute::limits::MAX_TILES;

const MOST_MIB: u64 = 32;
/// Of all the maps that one file names. A replay's opening must have room for them, and for a second file's.
const MOST_TILES: usize = (MAX_TILES * MAX_TILES) as usize * 3 / 2;
/// By how much one channel of a colour must lead for the colour to be no grey.
const TINT: i32 = 48;

/// The tiles of one row, in any letter case. `nth` counts from 0.
pub(crate) fn row_of_tiles(row: &str, nth: usize, width: Option<usize>) -> Result<Vec<Tile>, String> {
    let tile = |(column, letter): (usize, char)| match letter.to_ascii_uppercase() {
        '.' | 'G' => Ok(Tile::Open),
        '#' | '@' | 'O' | 'T' => Ok(Tile::Wall),
        'W' => Ok(Tile::Water),
        'S' => Ok(Tile::Swamp),
        _ => Err(format!(
            "unknown tile `{letter}` in row {}, column {}; `.` is open ground, `#` a wall, `W` water and `S` swamp",
            nth + 1,
            column + 1
        )),
    };
    let tiles: Vec<Tile> = row.trim_end().chars().enumerate().map(tile).collect::<Result<_, _>>()?;
    match (tiles.len(), width) {
        (found, Some(width)) if found != width => {
            Err(format!("row {} has {found} tiles, and the map is {width} wide", nth + 1))
        }
        (found, _) if found == 0 || found > MAX_TILES as usize => {
            Err(format!("row {} has {found} tiles, and a map is from 1 to {MAX_TILES} wide", nth + 1))
        }
        _ => Ok(tiles),
    }
}

/// The Moving AI format: the lines `type`, `height`, `width` and `map`, and then the rows.
fn moving_ai_rows(name: &str, text: &str) -> Read<Vec<String>> {
    let start = Location::start_of(name, text);
    let at = |line: &str| {
        let offset = line.as_ptr().addr() - text.as_ptr().addr();
        start.within(Some(offset..offset + line.len()))
    };
    let (mut lines, mut size) = (text.trim_end().lines(), [None; 2]);
    let map_line = loop {
        let line = lines.next().ok_or_else(|| start.error("this is no Moving AI map: it lacks the line `map`"))?;
        let words = Vec::from_iter(line.split_whitespace().map(str::to_lowercase));
        match Vec::from_iter(words.iter().map(String::as_str))[..] {
            ["map"] => break line,
            [] | ["type", _] => {}
            [key @ ("width" | "height"), number] => {
                let is_whole = |number: &f64| number.fract() == 0.0 && (1.0..=MAX_TILES.into()).contains(number);
                let unfit = || at(line).error(format!("the {key} must be a whole number from 1 to {MAX_TILES}"));
                size[usize::from(key == "height")] =
                    Some(number.parse().ok().filter(is_whole).ok_or_else(unfit)? as usize);
            }
            _ => {
                return Err(at(line).error("a Moving AI map starts with the lines `type`, `height`, `width` and `map`"));
            }
        }
    };
    let [Some(width), Some(height)] = size else {
        return Err(at(map_line).error("the lines `height` and `width` must come before this one"));
    };
    let rows = Vec::from_iter(lines);
    for (nth, row) in rows.iter().enumerate().take(height) {
        row_of_tiles(row, nth, Some(width)).map_err(|fault| at(row).error(fault))?;
    }
    if rows.len() != height {
        let line = rows.get(height).or(rows.last()).unwrap_or(&map_line);
        return Err(at(line).error(format!("the map has {} rows, and its height is {height}", rows.len())));
    }
    Ok(rows.into_iter().map(|row| row.trim_end().into()).collect())
}

fn letter_of([red, green, blue, alpha]: [i32; 4]) -> Option<char> {
    match () {
        () if alpha < 128 => Some('.'),
        () if blue >= green && blue - red >= TINT => Some('W'),
        () if green > blue && green >= red && green - red.min(blue) >= TINT && green - red >= TINT / 4 => Some('S'),
        () if red.max(green).max(blue) - red.min(green).min(blue) >= TINT => None,
        () => Some(if red + green + blue < 3 * 128 { '#' } else { '.' }),
    }
}

/// A pixel is a tile.
fn png_rows(bytes: &[u8]) -> Result<Vec<String>, String> {
    let mut decoder = png::Decoder::new(std::io::Cursor::new(bytes));
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let mut reader = decoder.read_info().map_err(|error| error.to_string())?;
    let (width, height) = reader.info().size();
    if width.max(height) > MAX_TILES {
        return Err(format!("it is {width} by {height} pixels, and a map has at most {MAX_TILES} along each side"));
    }
    let mut pixels = vec![0; reader.output_buffer_size().unwrap_or(0)];
    let frame = reader.next_frame(&mut pixels).map_err(|error| error.to_string())?;
    let letter = |x: usize, y: usize, pixel: &[u8]| {
        let colour @ [red, green, blue, _] = match *pixel {
            [grey] => [grey, grey, grey, u8::MAX],
            [grey, alpha] => [grey, grey, grey, alpha],
            [red, green, blue] => [red, green, blue, u8::MAX],
            _ => [pixel[0], pixel[1], pixel[2], pixel[3]],
        };
        letter_of(colour.map(i32::from)).ok_or_else(|| {
            format!(
                "unknown tile #{red:02x}{green:02x}{blue:02x} at pixel ({x}, {y}); white is open ground, black a wall, \
                 blue water and green swamp"
            )
        })
    };
    let row = |(y, row): (usize, &[u8])| {
        row.chunks(frame.color_type.samples()).enumerate().map(|(x, pixel)| letter(x, y, pixel)).collect()
    };
    pixels[..frame.buffer_size()].chunks(frame.line_size).enumerate().map(row).collect()
}

fn rows_in(file: Field, folder: &Path) -> Read<Vec<String>> {
    let Value::Text(name) = &file.node.value else { return Err(file.wrong_type("a file's name in quotes")) };
    let (path, here) = (folder.join(name), |error: InputError| file.error(error.message()));
    if path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("png")) {
        png_rows(&read_bytes(&path, MOST_MIB).map_err(here)?)
            .map_err(|fault| file.error(format!("in {}: {fault}", path.display())))
    } else {
        moving_ai_rows(&path.display().to_string(), &read_text(&path, MOST_MIB).map_err(here)?)
    }
}

fn find_files<'a>(node: &'a Node, found: &mut Vec<&'a Entry>) -> Read<()> {
    for Entry { key, node, .. } in node.entries() {
        match node.entries().iter().find(|entry| key == "terrain" && entry.key == "file") {
            Some(file) if node.field("rows").is_some() => {
                return Err(file.key_at.error("give `rows` or `file`, not both"));
            }
            Some(file) => found.push(file),
            None => find_files(node, found)?,
        }
    }
    Ok(())
}

/// A scenario's or a rules file's text, with `rows` in place of each terrain's `file`. No line changes its number.
pub(crate) fn read_with_maps(path: &Path) -> Read<String> {
    let mut text = read_file(path)?;
    let (tree, mut files) = (Node::parse(&path.display().to_string(), &text)?, Vec::new());
    find_files(&tree, &mut files)?;
    let (mut edits, mut tiles): (Vec<(Range<usize>, String)>, _) = (Vec::new(), 0);
    for file in files {
        let rows = rows_in(file.into(), path.parent().unwrap_or(Path::new("")))?;
        tiles += rows.len() * rows[0].len();
        if tiles > MOST_TILES {
            return Err(file.node.at.error(format!("a file's maps may have {MOST_TILES} tiles in all")));
        }
        edits.extend([(file.key_at.span(), "rows".into()), (file.node.at.span(), format!("{rows:?}"))]);
    }
    edits.sort_by_key(|(span, _)| std::cmp::Reverse(span.start));
    edits.into_iter().for_each(|(span, with)| text.replace_range(span, &with));
    Ok(text)
}
