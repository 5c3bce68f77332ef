//! A hash of the sources that decide a fight, which is the same in a checkout and in a package, on any system.

use sha2::{Digest, Sha256};
use std::path::Path;

fn add(hash: &mut Sha256, path: &Path) -> std::io::Result<()> {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    if path.is_dir() && name != "tests" {
        let mut inside = path.read_dir()?.map(|entry| Ok(entry?.path())).collect::<std::io::Result<Vec<_>>>()?;
        inside.sort();
        inside.iter().try_for_each(|path| add(hash, path))?;
    } else if path.extension().is_some_and(|kind| kind == "rs" || kind == "wgsl" || kind == "toml")
        && name != "tests.rs"
    {
        hash.update(format!("{name}\0{}\0", std::fs::read_to_string(path)?.replace('\r', "")));
    }
    Ok(())
}

pub fn fingerprint(folders: &[impl AsRef<Path>]) -> std::io::Result<String> {
    let mut hash = Sha256::new();
    folders.iter().try_for_each(|folder| add(&mut hash, folder.as_ref()))?;
    Ok(hash.finalize()[..6].iter().map(|byte| format!("{byte:02x}")).collect())
}
