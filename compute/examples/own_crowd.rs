//! A crowd in a program of your own: `cargo run --release --example own_crowd`.
//! Two thousand bodies walk at a hero, who fires a piercing ray at the nearest on every tenth tick.

use throng_compute::units::{FINE_METRE, METRE, POINT, SECOND};
use throng_compute::{
    Aim, Capacity, Content, Effect, EffectId, Error, Gpu, Hero, Kind, Orders, Placement, Ray, Setup, Shape, Shot,
    Spawn, Vec2, World,
};

fn main() -> Result<(), Error> {
    let gpu = Gpu::open(&Default::default())?;
    let ray = Shape::Ray(Ray { targets: 12, weak_damage: 200 * POINT, ..Ray::default() });
    let gun = Effect { shape: ray, reach: 40 * METRE, damage: 100 * POINT, ..Effect::default() };
    let content = Content { kinds: vec![Kind::default()], effects: vec![gun], ..Content::default() };
    let capacity = Capacity { bodies: 2000, ..Capacity::default() };
    let mut world = World::new(&gpu, Setup { half_side: 64, capacity, content, ..Setup::default() })?;

    let heroes = vec![Hero { at: Vec2::ZERO, exposed: true, ..Hero::default() }];
    let field = Placement::Disc { centre: Vec2::new(0, 35 * FINE_METRE), radius: 25 * FINE_METRE };
    world.populate(&Orders { spawns: vec![Spawn::new(0, 2000, field)], ..Orders::default() })?;
    for tick in 0..10 * SECOND {
        // A report is always that of two ticks ago, so the GPU never waits for the CPU.
        let report = world.wait_for_due()?.unwrap_or_default();
        let target = report.senses[0].nearest.first().filter(|_| tick % 10 == 0);
        let shots = target.map(|body| Shot::new(0, EffectId(0), Aim::Point(body.at.at_height(METRE))));
        world.step(&Orders { heroes: heroes.clone(), shots: shots.into_iter().collect(), ..Orders::default() })?;
        if tick % SECOND == SECOND - 1 {
            println!("{} s: {} alive", tick / SECOND + 1, report.alive);
        }
    }
    println!("Every GPU ends this in the hash {:016x}.", world.hash()?.total());
    Ok(())
}
