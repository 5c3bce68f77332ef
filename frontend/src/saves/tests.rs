use super::{SaveEvent, SaveJob, Saves};
use crate::options::Options;
use std::path::Path;
use throng_core::progress::CareerFile;

/// Unlike a payout, this counts each time that it is made.
fn earn(saves: &Saves, xp: u64) {
    saves.order(SaveJob::ChangeCareer { name: "Zoë".into(), change: Box::new(move |career| career.xp += xp) });
}

/// Whether anything has failed, and the XP as it was last told.
fn heard(saves: &Saves) -> (bool, Option<u64>) {
    saves.catch_up();
    saves.news().into_iter().fold((false, None), |(has_failed, xp), news| match news {
        SaveEvent::Failed(..) => (true, xp),
        SaveEvent::Career { career, .. } => (has_failed, Some(career.xp)),
        _ => (has_failed, xp),
    })
}

fn saved_xp(folder: &Path) -> u64 {
    CareerFile::new(folder, "Zoë").unwrap().load().unwrap().value.xp
}

#[test]
fn what_could_not_be_written_is_kept_and_saved_once_it_can_be() {
    let parent = tempfile::tempdir().unwrap();
    let (folder, away) = (parent.path().join("data"), parent.path().join("away"));
    let (mut saves, usual) = Saves::open(folder.clone());
    earn(&saves, 1);
    assert_eq!(heard(&saves), (false, Some(1)));

    // No user can write into a file as if it were a folder.
    std::fs::rename(&folder, &away).unwrap();
    std::fs::write(&folder, "").unwrap();
    let still = Options { shake: 0.0, ..usual.clone() };
    let silent = Options { volume: 0.0, ..still.clone() };
    for change in [[usual, still.clone()], [still, silent.clone()]] {
        saves.order(SaveJob::ChangeOptions(change.into()));
        earn(&saves, 10);
    }
    assert_eq!(heard(&saves), (true, None));

    std::fs::remove_file(&folder).unwrap();
    std::fs::rename(&away, &folder).unwrap();
    saves.order(SaveJob::ReadPlayer { name: "Zoë".into() });
    assert_eq!(heard(&saves).1, Some(21));
    let is_saved_unasked = (0..600).any(|_| {
        std::thread::sleep(std::time::Duration::from_millis(100));
        saved_xp(&folder) == 21
    });
    assert!(is_saved_unasked);
    saves.close();
    assert_eq!((saved_xp(&folder), Saves::open(folder).1), (21, silent));
}

#[test]
fn a_change_is_made_once_when_only_the_spare_cannot_be_written() {
    let folder = tempfile::tempdir().unwrap();
    let (mut saves, spare) = (Saves::open(folder.path().into()).0, folder.path().join("careers.spare.json"));
    earn(&saves, 1);
    saves.catch_up();
    std::fs::remove_file(&spare).unwrap();
    std::fs::create_dir(&spare).unwrap();
    earn(&saves, 10);
    saves.catch_up();
    std::fs::remove_dir(&spare).unwrap();
    earn(&saves, 100);
    saves.close();
    assert_eq!(saved_xp(folder.path()), 111);
}

#[test]
fn options_edited_in_notepad_open_as_they_were_meant() {
    let folder = tempfile::tempdir().unwrap();
    let mut saves = Saves::open(folder.path().into()).0;
    let meant = Options { mode: "siege".into(), shake: 0.0, ..Options::default() };
    saves.order(SaveJob::ChangeOptions([Options::default(), meant.clone()].into()));
    saves.close();
    let path = folder.path().join("options.json");
    let clean = std::fs::read_to_string(&path).unwrap();
    let edited = clean.replace("\"siege\"", "\"SIEGE\"").replace("\"shake\": 0.0", "\"shake\": -1");
    assert!(edited.contains("SIEGE") && edited.contains("-1"));
    std::fs::write(&path, format!("\u{feff}{}", edited.replace('\n', "\r\n"))).unwrap();
    assert_eq!(Saves::open(folder.path().into()).1, meant);
}
