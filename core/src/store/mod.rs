//! A JSON file that outlives crashes, damage, newer versions and other copies of the program.

mod unknown;

use crate::config::{printable, read_bytes};
use crate::error::Error;
use atomic_write_file::OpenOptions;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};

const MOST_MIB: u64 = 64;
const MOST_LINKS: usize = 40;

/// Each save also writes a spare copy, which stands in if the file is later damaged or lost.
#[derive(Clone, Debug)]
pub struct Store {
    path: PathBuf,
    format: u32,
    options: OpenOptions,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Loaded<T> {
    pub value: T,
    /// To be passed on to the player.
    pub recovery: Option<Recovery>,
}

/// What was done about a damaged file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recovery {
    pub set_aside: PathBuf,
    /// Whether the last good save took its place. If not, the value starts afresh.
    pub restored: bool,
    /// What was wrong with it, and where.
    pub cause: String,
}

#[derive(Default)]
struct Contents<T> {
    value: T,
    /// With the keys that `value` has no place for.
    json: Value,
}

enum Found<T> {
    Missing,
    Damaged(String),
    Good(Contents<T>),
}

#[derive(Deserialize)]
#[serde(expecting = "a JSON object")]
struct Heading {
    /// A file that someone has written by hand may have none.
    format: Option<f64>,
}

#[derive(Serialize)]
struct Versioned<'a, T> {
    format: u32,
    #[serde(flatten)]
    value: &'a T,
}

/// Whether this JSON object says that its format is later than `known`.
pub fn is_newer(text: &str, known: u32) -> serde_json::Result<bool> {
    Ok(serde_json::from_str::<Heading>(text)?.format > Some(known.into()))
}

pub(crate) fn fault(path: &Path, cause: impl std::fmt::Display) -> Error {
    Error::Storage(format!("{}: {cause}", path.display()))
}

/// Where a symbolic link leads, even if nothing is there yet.
pub(crate) fn followed(path: &Path) -> PathBuf {
    let next = |path: &PathBuf| Some(path.parent()?.join(path.read_link().ok()?));
    std::iter::successors(Some(path.to_owned()), next).take(MOST_LINKS).last().expect("it starts with the path")
}

fn write_with(options: &OpenOptions, path: &Path, bytes: &[u8]) -> std::io::Result<()> {
    let mut file = options.open(followed(path))?;
    file.write_all(bytes)?;
    file.commit()
}

/// A crash leaves the old file or the new one, and never a part of either. A symbolic link stays one.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> std::io::Result<()> {
    write_with(&OpenOptions::new(), path, bytes)
}

impl Store {
    /// `format` is the version that this program writes, and the newest that it reads.
    pub fn new(path: PathBuf, format: u32) -> Self {
        Self { path, format, options: OpenOptions::new() }
    }

    /// Only its owner can read it. On Windows that is so of the whole data folder.
    pub fn private(#[allow(unused_mut)] mut self) -> Self {
        #[cfg(unix)]
        {
            use atomic_write_file::unix::OpenOptionsExt as _;
            use std::os::unix::fs::OpenOptionsExt as _;
            self.options.preserve_mode(false).mode(0o600);
        }
        self
    }

    fn spare(&self) -> PathBuf {
        self.path.with_extension("spare.json")
    }

    fn lock(&self) -> Result<File, Error> {
        let lock = || -> std::io::Result<File> {
            std::fs::create_dir_all(self.path.parent().unwrap_or(Path::new(".")))?;
            let file = File::create(self.path.with_extension("lock"))?;
            file.lock()?;
            Ok(file)
        };
        lock().map_err(|error| fault(&self.path, error))
    }

    fn read<T: DeserializeOwned>(&self, path: &Path) -> Result<Found<T>, Error> {
        if !path.try_exists().map_err(|error| fault(path, error))? {
            return Ok(Found::Missing);
        }
        let bytes = read_bytes(path, MOST_MIB).map_err(|error| Error::Storage(error.to_string()))?;
        let Ok(text) = str::from_utf8(&bytes).map(|text| text.trim_start_matches('\u{feff}')) else {
            return Ok(Found::Damaged("it is not UTF-8 text".into()));
        };
        let read = match is_newer(text, self.format) {
            Ok(true) => return Err(Error::Newer(path.into())),
            heading => heading
                .and_then(|_| Ok(Contents { value: serde_json::from_str(text)?, json: serde_json::from_str(text)? })),
        };
        Ok(read.map_or_else(|error| Found::Damaged(printable(&format!("{:.200}", error.to_string()))), Found::Good))
    }

    /// Saves the contents as `change` leaves them.
    fn write<T: Serialize>(&self, contents: &mut Contents<T>, change: impl FnOnce(&mut T)) -> Result<(), Error> {
        let as_json =
            |value: &T| serde_json::to_string(&Versioned { format: self.format, value }).and_then(|text| text.parse());
        let known: Value = as_json(&contents.value).map_err(|error| fault(&self.path, error))?;
        change(&mut contents.value);
        let mut now = as_json(&contents.value).map_err(|error| fault(&self.path, error))?;
        unknown::carry_over(&contents.json, &known, &mut now);
        let save = |path: &PathBuf| {
            write_with(&self.options, path, format!("{now:#}").as_bytes()).map_err(|error| fault(path, error))
        };
        [self.path.clone(), self.spare()].iter().try_for_each(save)
    }

    /// The file, or its spare if the file is lost. If that one is damaged, what is wrong with it.
    fn read_unless_damaged<T: Default + DeserializeOwned>(&self) -> Result<Result<Contents<T>, String>, Error> {
        let found = match self.read(&self.path)? {
            Found::Missing => self.read(&self.spare())?,
            found => found,
        };
        Ok(match found {
            Found::Good(contents) => Ok(contents),
            Found::Missing => Ok(Contents::default()),
            Found::Damaged(cause) => Err(cause),
        })
    }

    /// A copy, so that a crash here cannot leave the file missing and the spare forgotten.
    fn set_aside(&self, path: &Path) -> Result<PathBuf, Error> {
        let mut names = (1u64..).map(|nth| self.path.with_extension(format!("damaged-{nth}.json")));
        let name = names.find(|name| !name.exists()).expect("the names do not run out");
        std::fs::copy(path, &name).map_err(|error| fault(&name, error)).map(|_| name)
    }

    /// The caller holds the lock.
    fn read_or_recover<T: Default + Serialize + DeserializeOwned>(&self) -> Result<Loaded<Contents<T>>, Error> {
        let cause = match self.read_unless_damaged()? {
            Ok(value) => return Ok(Loaded { value, recovery: None }),
            Err(cause) => cause,
        };
        let spare = self.read(&self.spare())?;
        let damaged =
            [self.path.exists().then(|| self.path.clone()), matches!(spare, Found::Damaged(_)).then(|| self.spare())];
        let set_aside = damaged.iter().flatten().map(|path| self.set_aside(path)).collect::<Result<Vec<_>, _>>()?;
        let (mut value, restored) =
            if let Found::Good(contents) = spare { (contents, true) } else { Default::default() };
        self.write(&mut value, |_| ())?;
        Ok(Loaded {
            value,
            recovery: set_aside.into_iter().next().map(|set_aside| Recovery { set_aside, restored, cause }),
        })
    }

    /// Writes nothing unless the file is damaged. A file of a newer format is [`Error::Newer`].
    pub fn load<T: Default + Serialize + DeserializeOwned>(&self) -> Result<Loaded<T>, Error> {
        if let Ok(Contents { value, .. }) = self.read_unless_damaged()? {
            return Ok(Loaded { value, recovery: None });
        }
        let _lock = self.lock()?;
        self.read_or_recover().map(|Loaded { value: Contents { value, .. }, recovery }| Loaded { value, recovery })
    }

    /// Changes what the file holds now, under a lock, so that two programs keep each other's changes.
    pub fn update<T: Default + Serialize + DeserializeOwned>(
        &self,
        change: impl FnOnce(&mut T),
    ) -> Result<Loaded<T>, Error> {
        let _lock = self.lock()?;
        let Loaded { value: mut contents, recovery } = self.read_or_recover()?;
        self.write(&mut contents, change)?;
        Ok(Loaded { value: contents.value, recovery })
    }
}

/// One of the repository's stored files. It is read as the test runs, since no package holds it.
#[cfg(test)]
pub(crate) fn sample(name: &str) -> String {
    std::fs::read_to_string(format!("{}/../tests/stored/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::fs::{read, write};

    #[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
    struct Score {
        points: u32,
    }

    fn saved(points: u32) -> (tempfile::TempDir, Store) {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::new(folder.path().join("new folder/score.json"), 1);
        store.update(|score: &mut Score| score.points = points).unwrap();
        (folder, store)
    }

    #[test]
    fn a_file_cut_or_spoilt_anywhere_is_set_aside_and_the_last_save_used() {
        let (_folder, store) = saved(7);
        let whole = read(&store.path).unwrap();
        let cut = (0..whole.len()).map(|length| whole[..length].to_vec());
        for damage in cut.chain([vec![0; 64], b"[]".to_vec(), br#"{"format": 1, "points": -1}"#.to_vec()]) {
            write(&store.path, &damage).unwrap();
            let Loaded { value: Score { points }, recovery } = store.load().unwrap();
            let recovery = recovery.unwrap();
            assert_eq!((points, recovery.restored, read(recovery.set_aside).unwrap()), (7, true, damage));
            assert_eq!(store.load().unwrap(), Loaded { value: Score { points: 7 }, recovery: None });
        }
    }

    #[test]
    fn with_the_spare_damaged_too_it_starts_afresh_and_says_so() {
        let (_folder, store) = saved(7);
        write(&store.path, "{").unwrap();
        write(store.spare(), "{").unwrap();
        let loaded = store.update(|score: &mut Score| score.points += 1).unwrap();
        assert_eq!((loaded.value.points, loaded.recovery.unwrap().restored), (1, false));
        assert!(store.path.with_extension("damaged-2.json").exists());
    }

    #[test]
    fn a_damaged_spare_of_a_lost_file_is_set_aside() {
        let (_folder, store) = saved(7);
        std::fs::remove_file(&store.path).unwrap();
        write(store.spare(), r#"{"points": 7"#).unwrap();
        let recovery = store.update(|score: &mut Score| score.points += 1).unwrap().recovery.unwrap();
        assert_eq!((read(recovery.set_aside).unwrap(), recovery.restored), (br#"{"points": 7"#.to_vec(), false));
    }

    #[test]
    fn keys_that_are_not_known_survive_at_any_depth_for_as_long_as_what_holds_them() {
        #[derive(Default, Serialize, Deserialize)]
        struct League {
            players: std::collections::BTreeMap<String, Score>,
            games: Vec<Score>,
        }
        let (_folder, store) = saved(7);
        let players = r#"{"Ann": {"points": 1, "hat": "red"}, "Bo": {"points": 2, "hat": "tall"}}"#;
        let games = r#"[{"points": 3}, {"points": 4, "rain": true}]"#;
        write(&store.path, format!(r#"{{"note": [1], "players": {players}, "games": {games}}}"#)).unwrap();
        let change = |league: &mut League| {
            league.players.get_mut("Ann").unwrap().points = 5;
            league.players.remove("Bo");
            league.games.remove(0);
        };
        store.update(change).unwrap();
        let expected = serde_json::json!({
            "format": 1, "note": [1], "players": { "Ann": { "points": 5, "hat": "red" } }, "games": [{ "points": 4, "rain": true }]
        });
        assert_eq!(serde_json::from_slice::<Value>(&read(&store.path).unwrap()).unwrap(), expected);
    }

    #[cfg(unix)]
    #[test]
    fn a_link_stays_a_link_and_a_private_file_is_its_owners_alone() {
        use std::os::unix::fs::{PermissionsExt, symlink};
        let mode = |path: &Path| path.metadata().unwrap().permissions().mode() & 0o777;
        let (folder, store) = saved(7);
        let real = folder.path().join("real.json");
        std::fs::rename(&store.path, &real).unwrap();
        std::fs::set_permissions(&real, PermissionsExt::from_mode(0o640)).unwrap();
        symlink("../real.json", &store.path).unwrap();
        store.update(|score: &mut Score| score.points += 1).unwrap();
        assert!(store.path.is_symlink() && mode(&real) == 0o640);
        assert_eq!(Store::new(real.clone(), 1).load::<Score>().unwrap().value.points, 8);
        store.clone().private().update(|_: &mut Score| ()).unwrap();
        assert_eq!([mode(&real), mode(&store.spare())], [0o600; 2]);
    }

    #[test]
    fn the_spare_stands_in_for_a_lost_file() {
        let (_folder, store) = saved(7);
        std::fs::remove_file(&store.path).unwrap();
        assert_eq!(store.load::<Score>().unwrap().value.points, 7);
        assert_eq!(store.update(|score: &mut Score| score.points += 1).unwrap().value.points, 8);
    }

    #[test]
    fn a_newer_file_is_never_overwritten() {
        let (_folder, store) = saved(7);
        let newer = br#"{"format": 2, "points": "many"}"#;
        write(&store.path, newer).unwrap();
        assert!(matches!(store.load::<Score>(), Err(Error::Newer(_))));
        assert!(matches!(store.update(|_: &mut Score| ()), Err(Error::Newer(_))));
        assert_eq!(read(&store.path).unwrap(), newer);
    }

    #[test]
    fn a_file_edited_by_hand_opens_or_is_set_aside_with_its_cause() {
        let (_folder, store) = saved(7);
        for text in ["\u{feff}{\r\n\"format\": 1,\r\n\"points\": 9}\r\n", r#"{"points": 9}"#] {
            write(&store.path, text).unwrap();
            assert_eq!(store.load().unwrap(), Loaded { value: Score { points: 9 }, recovery: None });
        }
        for (bytes, cause) in [
            (&b"{\n\"points\": 9,\n}"[..], "trailing comma at line 3"),
            (b"{\n\"points\": \"9\"}", "string \"9\", expected u32 at line 2"),
            (b"{\"points\": 8, \"points\": 9}", "duplicate field `points`"),
            (b"\xff\xfe{\0}\0", "not UTF-8"),
        ] {
            write(&store.path, bytes).unwrap();
            let found = store.load::<Score>().unwrap().recovery.unwrap().cause;
            assert!(found.contains(cause), "{found}");
        }
    }

    #[test]
    fn a_file_past_the_limit_is_refused_and_left_alone() {
        let (_folder, store) = saved(7);
        File::options().write(true).open(&store.path).unwrap().set_len((64 << 20) + 1).unwrap();
        assert!(store.update(|_: &mut Score| ()).unwrap_err().to_string().contains("limit of 64 MiB"));
        assert_eq!(store.path.metadata().unwrap().len(), (64 << 20) + 1);
    }
}
