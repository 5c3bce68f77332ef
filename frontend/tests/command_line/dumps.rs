//! `--dump`, of a run on a map and of its replay.

use crate::program::{folder_with, read, run};

/// A husk walks west at 3 m/s, and a dummy has been hit by nothing.
const WALK: &str = "seconds = 1\nhero = [{ at = [-4, 0] }]\nterrain = { file = 'hall.map', tile = 2 }\n\
    monster = [{ kind = 'husk', at = [4, 0], health = 7.5 }, { kind = 'brute', at = [0, 2], health = 9, still = true }]";
const HALL: &str = "type octile\nheight 3\nwidth 5\nmap\n@...@\n.....\n@@@@@\n";

#[test]
fn a_run_and_its_replay_dump_the_same_monsters_though_the_maps_file_is_gone() {
    let folder = folder_with(&[("walk.toml", WALK), ("hall.map", HALL), ("mine.csv", "my,own\n")]);
    assert_eq!(run(&folder, "run walk.toml --dump out/run.csv --every 30 --record a.replay").status, 0);
    let table = read(&folder, "out/run.csv");
    let rows = Vec::from_iter(table.lines().map(|line| Vec::from_iter(line.split(','))));
    assert_eq!((rows.len(), &rows[0]), (7, &vec!["tick", "id", "kind", "team", "east", "north", "health"]));
    for (pair, (tick, east)) in rows[1..].chunks(2).zip([("0", 4.0), ("30", 2.5), ("60", 1.0)]) {
        assert_eq!([&pair[0][..4], &pair[1][..4]], [[tick, "0", "husk", "1"], [tick, "1", "brute", "1"]]);
        let numbers = pair.iter().flat_map(|row| &row[4..]).map(|number| number.parse::<f64>().unwrap());
        assert!(
            numbers.zip([east, 0.0, 7.5, 0.0, 2.0, 9.0]).all(|(found, wanted)| (found - wanted).abs() < 0.01),
            "{pair:?}"
        );
    }

    std::fs::remove_file(folder.path().join("hall.map")).unwrap();
    assert_eq!(run(&folder, "replay a.replay --dump again.csv --every 30").status, 0);
    assert_eq!(read(&folder, "again.csv"), table);

    assert_eq!(run(&folder, "replay a.replay --dump last.NPY").status, 0);
    let bytes = std::fs::read(folder.path().join("last.NPY")).unwrap();
    let (header, records) = bytes.split_at(10 + usize::from(u16::from_le_bytes([bytes[8], bytes[9]])));
    let text = String::from_utf8_lossy(header);
    assert!(header.len() % 64 == 0 && text.contains("('kind', '<U13')") && text.contains("'shape': (2,)"), "{text}");
    let (second, word) = (&records[records.len() / 2..], |number: u32| number.to_le_bytes());
    let name = Vec::from_iter(format!("{:\0<13}", "brute").chars().flat_map(|letter| word(letter.into())));
    assert_eq!(
        second,
        [&word(60)[..], &word(1), &name, &[1], [0.0, 2.0, 9.0].map(f64::to_le_bytes).as_flattened()].concat()
    );

    run(&folder, "replay a.replay --dump mine.csv").check_refused(2, &["mine.csv", "will not be written over"]);
    run(&folder, "replay a.replay --dump a.txt").check_refused(2, &["must end in .csv or .npy"]);
    run(&folder, "replay a.replay --every 5").check_refused(2, &["--dump"]);
    run(&folder, "run night --map narrows").check_refused(2, &["takes no --map"]);
    run(&folder, "run siege --map moon").check_refused(2, &["unknown map `moon`", "wasteland, narrows"]);
}
