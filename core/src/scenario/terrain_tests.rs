//! Maps, in each way that a file can give one.

use super::Scenario;
use crate::battle::Battle;
use crate::config::InputError;
use crate::{GameOptions, Rules, Venture};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use throng_compute::units::METRE;
use throng_compute::{Terrain, Tile, Vec2};

fn loaded(terrain: &str, files: &[(&str, &[u8])]) -> Result<Terrain, InputError> {
    let folder = tempfile::tempdir().unwrap();
    let scenario = format!("seconds = 1\n[terrain]\n{terrain}");
    for (name, bytes) in files.iter().chain(&[("a.toml", scenario.as_bytes())]) {
        std::fs::write(folder.path().join(name), bytes).unwrap();
    }
    let scenario = Scenario::load(&folder.path().join("a.toml"), None)?;
    // A replay has only the text.
    let again = Scenario::parse("the replay's", &scenario.text, None).unwrap();
    Ok(again.arena(&*again.rules.new_mode(&GameOptions::default()).unwrap()).unwrap().terrain.unwrap())
}

fn png(width: usize, colour: png::ColorType, pixels: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width as u32, (pixels.len() / width / colour.samples()) as u32);
    encoder.set_color(colour);
    encoder.write_header().unwrap().write_image_data(pixels).unwrap();
    bytes
}

/// Each with its letters, and two colours that a paint program's palette offers for it.
const TILES: [(Tile, &str, [[u8; 3]; 2]); 4] = [
    (Tile::Open, ".Gg", [[255; 3], [195; 3]]),
    (Tile::Wall, "#@OTot", [[0; 3], [127; 3]]),
    (Tile::Water, "Ww", [[0, 0, 255], [153, 217, 234]]),
    (Tile::Swamp, "Ss", [[0, 128, 0], [181, 230, 29]]),
];

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn rows_a_moving_ai_map_and_a_picture_give_one_terrain(
        width in 1..260usize, draws in prop::collection::vec((0..4usize, 0..6usize), 520), is_from_windows: bool,
    ) {
        let mut draws = draws[..520 / width * width].to_vec();
        draws[0].0 = 0;
        let expected = Terrain::new(width as u32, 2 * METRE, draws.iter().map(|&(tile, _)| TILES[tile].0).collect()).unwrap();
        let letter = |&(tile, nth): &(usize, usize)| TILES[tile].1.chars().cycle().nth(nth).unwrap();
        let rows = Vec::from_iter(draws.chunks(width).map(|row| String::from_iter(row.iter().map(letter))));
        let mut map = format!("type octile\nheight {}\nwidth {width}\nmap\n{}", rows.len(), rows.join("\n"));
        if is_from_windows {
            map = format!("\u{feff}{} \r\n\r\n", map.replace('\n', "\r\n").replace("width", "Width"));
        }
        let pixels = Vec::from_iter(draws.iter().flat_map(|&(tile, nth)| TILES[tile].2[nth % 2]));
        let files = [("den.map", map.as_bytes()), ("Den.PNG", &png(width, png::ColorType::Rgb, &pixels))];
        for source in [format!("rows = {rows:?}"), "file = 'den.map'".into(), "File = 'Den.PNG'".into()] {
            prop_assert_eq!(&loaded(&format!("{source}\ntile = 2"), &files).unwrap(), &expected);
        }
    }
}

#[test]
fn the_first_row_is_the_northmost_and_the_centre_is_the_worlds() {
    let terrain = loaded("rows = ['#..', '..W']", &[]).unwrap();
    let tiles = [(-1400, 900), (1400, -900), (0, 0), (1600, 0)].map(|(x, y)| terrain.tile_at(Vec2::new(x, y)));
    assert_eq!(tiles, [Tile::Wall, Tile::Water, Tile::Open, Tile::Wall]);
    let clear = png(2, png::ColorType::GrayscaleAlpha, &[0, 255, 0, 0]);
    assert_eq!(loaded("file = 'a.png'", &[("a.png", &clear)]), loaded("rows = ['#.']", &[]));
}

#[test]
fn a_bad_map_is_refused_with_its_place() {
    let (wide, tall) = (format!("rows = ['{}']", ".".repeat(2049)), format!("rows = [{}]", "'.',".repeat(2049)));
    let far = format!("rows = ['{}']\ntile = 8", ".".repeat(257));
    let (red, huge) =
        (png(2, png::ColorType::Rgb, &[0, 0, 0, 255, 0, 0]), png(2049, png::ColorType::Grayscale, &[0; 2049]));
    let files: [(&str, &[u8]); 8] = [
        ("ragged.map", b"type octile\nheight 2\nwidth 3\nmap\n...\n..\n"),
        ("short.map", b"height 3\nwidth 1\nmap\n.\n"),
        ("odd.map", b"height 1\nwidth 3\nmap\n..x\n"),
        ("huge.map", b"type octile\nheight 9000\n"),
        ("bare.map", b"...\n...\n"),
        ("red.png", &red),
        ("huge.png", &huge),
        ("text.png", b"no picture at all"),
    ];
    for (terrain, line, cause) in [
        ("rows = [\n'...',\n'..',\n]", 5, "row 2 has 2 tiles, and the map is 3 wide"),
        ("rows = ['...',\n'.?.']", 4, "unknown tile `?` in row 2, column 2"),
        ("rows = ['##']", 2, "no ground"),
        (&wide, 3, "row 1 has 2049 tiles"),
        (&tall, 3, "2048"),
        (&far, 4, "2056 m across"),
        ("rows = ['.']\nfile = 'odd.map'", 4, "not both"),
        ("rows = ['.#.']\n[[hero]]", 4, "inside a wall, at row 1, column 2"),
        ("rows = ['..W', '...']\n[[hero]]\nat = [1, 0.5]", 5, "in water, at row 1, column 3"),
        ("rows = ['...']\n[[monster]]\nkind = 'husk'\nat = [0, 1]", 6, "runs from [-1.5, -0.5] to [1.5, 0.5]"),
        ("rows = ['...']\ntile = 0.5\n[[hero]]", 5, "in too narrow a place, at row 1, column 2"),
        ("rows = ['...']\n[[monster]]\nkind = 'brute'\nat = [0, 0]", 4, "1.5 m wide, and the map has no room"),
        ("file = 'none.map'", 3, "cannot read"),
        ("file = 'ragged.map'", 6, "row 2 has 2 tiles"),
        ("file = 'short.map'", 4, "has 1 rows, and its height is 3"),
        ("file = 'odd.map'", 4, "unknown tile `x` in row 1, column 3"),
        ("file = 'huge.map'", 2, "from 1 to 2048"),
        ("file = 'bare.map'", 1, "starts with the lines"),
        ("file = 'red.png'", 3, "#ff0000 at pixel (1, 0)"),
        ("file = 'huge.png'", 3, "2049 by 1 pixels"),
        ("file = 'text.png'", 3, "text.png"),
    ] {
        let error = loaded(terrain, &files).unwrap_err();
        assert!(error.message().contains(cause) && error.line() == Some(line), "{cause}: {error}");
    }
    let unplaced = Scenario::parse("a replay's", "seconds = 1\nterrain.file = 'a.map'", None).unwrap_err();
    assert!(unplaced.message().contains("give `rows`"));
}

#[test]
fn rules_hold_the_map_that_their_file_named() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("a.map"), "height 2\nwidth 3\nmap\n..W\nS.@").unwrap();
    std::fs::write(folder.path().join("a.toml"), "[maps.mine]\nterrain = { file = 'a.map', tile = 8 }").unwrap();
    let text = Rules::siege().with_file(&folder.path().join("a.toml")).unwrap().to_toml().to_owned();
    assert!(text.contains("\n    \"..W\",\n    \"S.@\",\n"));
    let stored = Rules::stored("siege", "stored", &text).unwrap();
    let battle = Battle::start(stored, &GameOptions { map: 2, ..GameOptions::default() }).unwrap();
    assert_eq!(battle.arena().terrain.unwrap().tile(Vec2::ZERO), Tile::Swamp);
}

#[test]
fn all_the_ground_of_each_built_in_map_can_be_walked_to() {
    let horde = |arena| {
        (Rules::horde(), GameOptions { venture: Venture { arena, ..Venture::default() }, ..GameOptions::default() })
    };
    for (rules, options) in [horde(1), horde(2), (Rules::siege(), GameOptions { map: 1, ..GameOptions::default() })] {
        let arena = Battle::start(rules, &options).unwrap().common.arena;
        let terrain = arena.terrain.unwrap();
        assert!(arena.covers.iter().all(|cover| terrain.fits(cover.at, cover.radius + 2 * METRE)));
        let mut unreached = Vec::from_iter(terrain.squares().filter(|&square| !terrain.tile(square).is_solid()));
        let mut frontier = vec![terrain.square_at(Vec2::ZERO)];
        while let Some(square) = frontier.pop() {
            frontier.extend(unreached.extract_if(.., |other| (*other - square).square() <= 1));
        }
        assert_eq!(unreached, []);
    }
}
