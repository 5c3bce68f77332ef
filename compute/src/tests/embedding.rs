//! A world on another program's device, and with that program's steering.

use super::*;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

fn hosted(required_limits: wgpu::Limits) -> (wgpu::Device, Result<Gpu, Error>) {
    let descriptor = wgpu::DeviceDescriptor { required_limits, ..Default::default() };
    let (device, queue) = pollster::block_on(GPU.adapter().request_device(&descriptor)).unwrap();
    let gpu = Gpu::from_device(GPU.instance(), GPU.adapter(), &device, &queue);
    (device, gpu)
}

/// Two bodies chase a hero for a second. The second has a quarter of its health.
fn chase(gpu: &Gpu, mut between_ticks: impl FnMut()) -> World {
    let mut content = Content { kinds: vec![Kind::default()], ..Content::default() };
    let wound = content.add_effect(Effect { reach: METRE, damage: 75 * POINT, ..Effect::default() });
    let (mut world, heroes) = (World::new(gpu, setup_of(content)).unwrap(), heroes_at(&[Vec2::ZERO]));
    world
        .populate(&Orders { spawns: vec![one_at(0, metres(10, 0)), one_at(0, metres(0, 10))], ..Orders::default() })
        .unwrap();
    for nth in 0..60 {
        tick(&mut world, &heroes, Vec::from_iter((nth == 0).then(|| pulse_at(wound, metres(0, 10)))));
        between_ticks();
    }
    world
}

#[test]
fn a_hosts_errors_go_to_its_own_handler_and_change_nothing() {
    let (device, gpu) = hosted(wgpu::Limits::default());
    let (gpu, errors) = (gpu.unwrap(), Arc::new(AtomicU32::new(0)));
    let counted = errors.clone();
    device.on_uncaptured_error(Arc::new(move |_| _ = counted.fetch_add(1, Ordering::Relaxed)));
    let mut world = chase(&gpu, || _ = gpu.buffer("has no use", 4, wgpu::BufferUsages::empty()));
    assert_eq!(errors.load(Ordering::Relaxed), 60);
    assert_eq!(world.hash(), chase(&GPU, || ()).hash());

    let mut encoder = gpu.encoder("past the end");
    encoder.clear_buffer(&gpu.storage("small", 4), 0, Some(8));
    assert!(matches!(gpu.submit(encoder), Err(Error::Invalid(_))));
    assert_eq!(tick(&mut world, &[], Vec::new()).alive, 2);

    device.destroy();
    assert!(world.step(&Orders::default()).and_then(|()| world.drain()).is_err());
}

#[test]
fn a_limit_that_is_lacking_is_named() {
    let refusal = hosted(wgpu::Limits::downlevel_defaults()).1.err().unwrap().to_string();
    assert!(refusal.contains("`max_storage_buffers_per_shader_stage` is 4, and must be at least 8"), "{refusal}");
}

fn steered(text: &str) -> Result<Gpu, Error> {
    GPU.with_steering(&WgslFile::new("mine.wgsl", text))
}

#[test]
fn the_wounded_flee_and_the_rest_walk_as_before() {
    let gpu = steered(include_str!("../../examples/flee.wgsl")).unwrap();
    let (usual, found) = (bodies(&mut chase(&GPU, || ())), bodies(&mut chase(&gpu, || ())));
    assert_eq!(found[0], usual[0]);
    assert_eq!(found[1].position, metres(0, 10).to_position() + Vec2::new(0, 60 * Kind::default().speed));
}

#[test]
fn steering_that_could_differ_between_gpus_is_refused_at_its_line() {
    let body = |line: &str| format!("fn steer(body: SteeredBody, quarry: SteeredQuarry) -> vec2i {{\n{line}\n}}");
    for (text, cause, line) in [
        (body("return quarry.place / 2;"), "`divide`", 2),
        (body("return vec2i(vec2f(quarry.place) * 0.5);"), "integers", 2),
        (body("return body.place << vec2u(body.id, 1u);"), "`shift_left`", 2),
        (body("return position_of(0u);"), "`motion`", 1),
        (body("return nowhere;"), "nowhere", 2),
        (body("return body.place;") + "\nfn walk() {}", "`my_walk`", 4),
        (body("return body.place;") + "\nvar<private> my_count: u32;", "only functions", 4),
    ] {
        let refusal = steered(&text).err().unwrap().to_string();
        assert!(refusal.contains(cause) && refusal.contains(&format!("mine.wgsl:{line}")), "{refusal}");
    }
    assert!(steered("fn my_own() {}").err().unwrap().to_string().contains("no function `steer`"));
}
