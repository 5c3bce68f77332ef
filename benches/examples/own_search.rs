//! Races a neighbour search of your own against Throng's: `cargo run --release --example own_search`.
//! This one keeps a linked list for each cell. Replace it with yours.

use throng_bench::neighbours::{Problem, RADIUS, Search, race};
use throng_compute::{Error, Gpu, Program};

const KERNELS: &str = "
@group(0) @binding(0) var<storage, read> agents: array<vec4i>;
@group(0) @binding(1) var<storage, read_write> found: array<vec2u>;
@group(0) @binding(2) var<storage, read_write> heads: array<atomic<u32>>;
@group(0) @binding(3) var<storage, read_write> links: array<u32>;

fn cell_index(cell: vec3i) -> i32 { return (cell.z * CELLS + cell.y) * CELLS + cell.x; }

@compute @workgroup_size(GROUP)
fn empty(thread: Thread) {
    if thread_index(thread) < arrayLength(&heads) { atomicStore(&heads[thread_index(thread)], 0u); }
}

@compute @workgroup_size(GROUP)
fn link(thread: Thread) {
    let id = thread_index(thread);
    if id < arrayLength(&agents) { links[id] = atomicExchange(&heads[cell_index(agents[id].xyz / RADIUS)], id + 1u); }
}

@compute @workgroup_size(GROUP)
fn search(thread: Thread) {
    let id = thread_index(thread);
    if id >= arrayLength(&agents) { return; }
    let own = agents[id].xyz;
    var sum = vec2u(0u);
    for (var nth = 0; nth < 27; nth++) {
        let cell = own / RADIUS + vec3i(nth % 3, nth / 3 % 3, nth / 9) - 1;
        if any(cell < vec3i(0)) || any(cell >= vec3i(CELLS)) { continue; }
        for (var next = atomicLoad(&heads[cell_index(cell)]); next != 0u; next = links[next - 1u]) {
            let offset = agents[next - 1u].xyz - own;
            if dot(offset, offset) < RADIUS * RADIUS && next - 1u != id { sum += vec2u(1u, next - 1u); }
        }
    }
    found[id] = sum;
}";

fn linked_lists(gpu: &Gpu, problem: &Problem) -> Result<Search, Error> {
    let (cells, count) = ((problem.side / RADIUS) as u32, problem.count);
    let source = format!("const RADIUS = {RADIUS};\nconst CELLS = {cells};\n{KERNELS}");
    let mut program = Program::new(gpu, &source, &["empty", "link", "search"])?;
    let heads = gpu.storage("heads", u64::from(cells.pow(3)) * 4);
    let links = gpu.storage("links", u64::from(count) * 4);
    program.bind(&[("agents", &problem.agents), ("found", &problem.found), ("heads", &heads), ("links", &links)])?;
    Ok(Box::new(move |pass| {
        program.dispatch(pass, "empty", program.groups_for(cells.pow(3)))?;
        program.dispatch(pass, "link", program.groups_for(count))?;
        program.dispatch(pass, "search", program.groups_for(count))
    }))
}

fn main() -> Result<(), throng_bench::Error> {
    let gpu = Gpu::open(&Default::default())?;
    println!("On {}:", gpu.info().name);
    race(&gpu, 20_000, linked_lists)?.iter().for_each(|heat| println!("{heat}"));
    Ok(())
}
