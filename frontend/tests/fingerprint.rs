//! Two builds may play together only if the same sources decide their fights.

#[path = "../fingerprint.rs"]
mod fingerprint;

#[test]
fn any_change_to_a_source_changes_it_but_line_ends_and_tests_do_not() {
    let of = |files: &[(&str, &str)]| {
        let folder = tempfile::tempdir().unwrap();
        for (path, text) in files.iter().map(|(name, text)| (folder.path().join(name), text)) {
            std::fs::create_dir_all(path.parent().unwrap()).unwrap();
            std::fs::write(path, text).unwrap();
        }
        fingerprint::fingerprint(&[folder.path()]).unwrap()
    };
    let usual = of(&[("a.rs", "1\n"), ("shaders/b.wgsl", "2\n")]);
    assert_eq!(usual, of(&[("shaders/b.wgsl", "2\r\n"), ("a.rs", "1\r\n"), ("tests/c.rs", ""), ("a.rs.orig", "")]));
    assert_ne!(usual, of(&[("a.rs", "1\n"), ("shaders/b.wgsl", "3\n")]));
    assert_ne!(usual, of(&[("a.rs", "1\n"), ("shaders/b.wgsl", "2\n"), ("rules/night.toml", "")]));
}
