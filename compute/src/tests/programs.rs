//! Other people's kernels, and their mistakes.

use super::*;

const COPY: &str = "
@group(0) @binding(0) var<storage, read> source: array<u32>;
@group(0) @binding(1) var<storage, read_write> copied: array<u32>;
var<workgroup> unset: u32;
@compute @workgroup_size(1) fn copy() { copied[0] = source[0] + unset; unset = 100u; }";

fn run(program: &Program, kernel: &str, workgroups: u32) -> Result<(), Error> {
    let mut encoder = GPU.encoder("test");
    program.dispatch(&mut encoder.begin_compute_pass(&Default::default()), kernel, workgroups)?;
    GPU.submit(encoder).map(drop)
}

#[test]
fn the_same_buffers_under_swapped_names_are_bound_anew() {
    let (mut program, [one, other]) =
        (Program::new(&GPU, COPY, &["copy"]).unwrap(), [(); 2].map(|()| GPU.storage("", 4)));
    GPU.queue().write_buffer(&other, 0, &7u32.to_le_bytes());
    program.bind(&[("source", &one), ("copied", &other)]).unwrap();
    program.bind(&[("copied", &one), ("source", &other)]).unwrap();
    // Each workgroup finds its shared memory zeroed.
    run(&program, "copy", 64).unwrap();
    assert_eq!(GPU.read::<u32>(&one), Ok(vec![7]));
}

#[test]
fn mistakes_are_refused_and_leave_the_device_fit_for_use() {
    let check = |result: Result<(), Error>, cause: &str| {
        assert!(matches!(&result, Err(Error::Invalid(said)) if said.contains(cause)), "{result:?}");
    };
    check(Program::new(&GPU, "@compute @workgroup_size(4096) fn wide() {}", &["wide"]).map(drop), "4096");
    let mut program = Program::new(&GPU, COPY, &["copy"]).unwrap();
    let (words, uniform) = (GPU.storage("", 12), GPU.buffer("", 16, wgpu::BufferUsages::UNIFORM));
    check(program.bind(&[("source", &words)]), "no buffer `copied`");
    check(program.bind(&[("source", &words), ("copied", &uniform)]), "STORAGE");
    check(run(&program, "copy", 1), "not been bound");
    program.bind(&[("source", &words), ("copied", &GPU.storage("", 4))]).unwrap();
    check(run(&program, "paste", 1), "no kernel `paste`");
    check(run(&program, "copy", u32::MAX), "workgroups");
    check(GPU.read::<u32>(&uniform).map(drop), "COPY_SRC");
    check(GPU.read::<u64>(&words).map(drop), "12 bytes");
    check(GPU.read::<()>(&words).map(drop), "12 bytes");
    run(&program, "copy", 1).unwrap();
    assert_eq!(GPU.check_when_idle(), Ok(()));
}
