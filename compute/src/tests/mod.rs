#[test]
fn opens() {
    let t = std::time::Instant::now();
    if let Err(e) = crate::Gpu::open(&Default::default()) {
        panic!("{e}")
    }
    eprintln!("{:?}", t.elapsed());
}
