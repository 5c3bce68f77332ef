//! Each kernel against a brute-force oracle, on whatever adapter there is.

mod agents;
mod areas;
mod armies;
mod casting;
mod chains;
mod crowding;
mod dice;
mod embedding;
mod grid;
mod history;
mod math;
mod order;
mod path;
mod pools;
mod programs;
mod random_fight;
mod rays;
mod shaders;
mod state;
mod structures;
mod terrain;
mod walking;

use crate::internal::ThreadOrder;
use crate::units::{METRE, POINT};
use crate::*;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use std::sync::LazyLock;
use wgpu::util::DeviceExt;

static GPU: LazyLock<Gpu> = LazyLock::new(|| Gpu::open(&GpuOptions::default()).expect("the tests need an adapter"));

/// Every kernel's threads run in another order, and in smaller workgroups.
static REORDERED: LazyLock<[Gpu; 2]> = LazyLock::new(|| {
    [(16, ThreadOrder::Reversed), (32, ThreadOrder::Shuffled)].map(|(workgroup_size, thread_order)| {
        Gpu::open(&GpuOptions { workgroup_size, thread_order, ..GpuOptions::default() }).unwrap()
    })
});

pub(crate) fn cases(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_shrink_iters: 32,
        ..ProptestConfig::default()
    }
}

fn metres(x: i32, y: i32) -> Vec2 {
    Vec2::new(x * METRE, y * METRE)
}

fn place(half_side: i32) -> impl Strategy<Value = Vec2> + Clone {
    (-half_side * METRE..=half_side * METRE, -half_side * METRE..=half_side * METRE).prop_map(|(x, y)| Vec2::new(x, y))
}

/// Few enough to be read whole or enough to need the grid, with ties, and sometimes a pile.
fn places(half_side: i32) -> impl Strategy<Value = Vec<Vec2>> {
    let on_a_lattice = place(half_side).prop_map(|at| at.scaled_down(10) * METRE);
    let scattered = prop_oneof![3 => place(half_side), 1 => on_a_lattice];
    let crowd =
        prop_oneof![prop::collection::vec(scattered.clone(), 1..60), prop::collection::vec(scattered, 300..500)];
    (crowd, prop_oneof![Just(0), 20..200usize]).prop_map(|(mut crowd, piled)| {
        crowd.extend(vec![crowd[0]; piled]);
        crowd
    })
}

fn one_at(kind: u8, at: Vec2) -> Spawn {
    Spawn { kept: true, ..Spawn::new(kind, 1, Placement::Line { first: at.to_position(), step: Vec2::ZERO }) }
}

fn dummies(places: &[Vec2]) -> Vec<Spawn> {
    places.iter().map(|&at| Spawn { still: true, ..one_at(0, at) }).collect()
}

const STURDY: u32 = 100_000 * POINT;

fn sturdy_content() -> Content {
    Content { kinds: vec![Kind { health: STURDY, ..Kind::default() }], ..Content::default() }
}

fn setup_of(content: Content) -> Setup {
    Setup { content, ..Setup::default() }
}

fn heroes_at(places: &[Vec2]) -> Vec<Hero> {
    places.iter().map(|&at| Hero { at, exposed: true, ..Hero::default() }).collect()
}

fn populated(setup: Setup, heroes: &[Hero], spawns: Vec<Spawn>) -> World {
    let mut world = World::new(&GPU, setup).unwrap();
    world.populate(&Orders { heroes: heroes.to_vec(), spawns, ..Orders::default() }).unwrap();
    world
}

fn obey(world: &mut World, orders: Orders) -> Report {
    world.step(&orders).unwrap();
    world.drain().unwrap().pop().unwrap()
}

fn tick(world: &mut World, heroes: &[Hero], shots: Vec<Shot>) -> Report {
    obey(world, Orders { heroes: heroes.to_vec(), shots, ..Orders::default() })
}

fn pulse_at(effect: EffectId, at: Vec2) -> Shot {
    Shot::new(0, effect, Aim::Point(at.at_height(0)))
}

fn bodies(world: &mut World) -> Vec<Body> {
    world.snapshot().unwrap().bodies().collect()
}

fn harm_taken(world: &mut World) -> Vec<u32> {
    bodies(world).iter().map(|body| body.greatest_health - body.health).collect()
}

/// The index of the nearest wanted place within reach, the lowest on a tie.
fn nearest(places: &[Vec2], from: Vec2, reach: i32, wanted: impl Fn(usize) -> bool) -> Option<usize> {
    (0..places.len())
        .filter(|&index| wanted(index) && (places[index] - from).is_within(reach))
        .min_by_key(|&index| (places[index] - from).square())
}

/// Runs `body` once for each `index`, with the shaders' own functions, over `words` as `counters`.
fn run_wgsl(body: &str, threads: u32, words: &[u32]) -> Vec<u32> {
    let kernel = format!(
        "@compute @workgroup_size(GROUP) fn tested(thread: Thread) {{ let index = thread_index(thread); if index < {threads}u {{ {body} }} }}"
    );
    let source = wgpu::ShaderSource::Wgsl((crate::shaders::assemble(GPU.threads) + &kernel).into());
    let device = &GPU.device;
    let pipeline = device.create_compute_pipeline(&wgpu::ComputePipelineDescriptor {
        label: None,
        layout: None,
        module: &device.create_shader_module(wgpu::ShaderModuleDescriptor { label: None, source }),
        entry_point: Some("tested"),
        compilation_options: Default::default(),
        cache: None,
    });
    let usage = wgpu::BufferUsages::STORAGE | wgpu::BufferUsages::COPY_SRC;
    let buffer = device.create_buffer_init(&wgpu::util::BufferInitDescriptor {
        label: None,
        contents: bytemuck::cast_slice(words),
        usage,
    });
    let entries = [wgpu::BindGroupEntry { binding: 11, resource: buffer.as_entire_binding() }];
    let group = device.create_bind_group(&wgpu::BindGroupDescriptor {
        label: None,
        layout: &pipeline.get_bind_group_layout(0),
        entries: &entries,
    });
    let mut encoder = GPU.encoder("tested");
    let mut pass = encoder.begin_compute_pass(&Default::default());
    pass.set_pipeline(&pipeline);
    pass.set_bind_group(0, &group, &[]);
    pass.dispatch_workgroups(threads.div_ceil(GPU.threads.group), 1, 1);
    drop(pass);
    gpu::readback::read(&GPU, encoder, &buffer, 0, words.len() as u32).unwrap()
}
