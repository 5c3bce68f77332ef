use super::*;
use crate::{Request, measure};
use std::sync::LazyLock;
use throng_compute::math::Dice;

static GPU: LazyLock<Gpu> = LazyLock::new(|| Gpu::open(&Default::default()).unwrap());

const PLANE: &str = "parameters = { radius = 2, density = 1 }\nfields = { position = 'vec2f', count = 'u32' }\n";
const STILL: &str = "fn update(agent: Agent) -> Agent { return agent; }";

fn model(toml: &str, wgsl: &str) -> Result<Model, Error> {
    Model::parse("own.toml", toml, WgslFile::new("own.wgsl", wgsl))
}

/// An `update` with these statements, which may change `next`.
fn updating(statements: &str) -> String {
    format!("fn update(agent: Agent) -> Agent {{\nvar next = agent;\n{statements}\nreturn next;\n}}")
}

fn table(simulation: &Simulation) -> Vec<Vec<f64>> {
    simulation.agents().unwrap().rows().map(Vec::from_iter).collect()
}

fn refusal<T>(result: Result<T, Error>, parts: &[&str]) {
    let message = result.err().unwrap_or_else(|| panic!("nothing was refused for {parts:?}")).to_string();
    assert!(parts.iter().all(|part| message.contains(part)), "{parts:?} in {message}");
}

/// Every kind of space, at seeded sizes from under one radius to many, with some agents outside.
#[test]
fn each_agent_meets_exactly_those_within_the_radius_and_keeps_its_fields() {
    let wgsl = updating("next.found = vec2u(0u); for other in neighbours { next.found += vec2u(1u, other.tag); }");
    let kinds = [
        ("vec2f", "[true, false]"),
        ("vec2i", "[true, true]"),
        ("vec3f", "[true, true, true]"),
        ("vec3i", "[false, false, false]"),
        ("vec3i", "[false, true, false]"),
    ];
    for (nth, (position, wraps)) in (0..).zip(kinds) {
        let toml = format!(
            "ordered = {}\nspace.wraps = {wraps}\nparameters = {{ radius = 2, density = 1 }}\n\
             fields = {{ tag = 'u32', found = 'vec2u', position = '{position}' }}",
            nth == 1
        );
        let kind = model(&toml, &wgsl).unwrap();
        let (axes, wraps) = (kind.fields()[0].width, kind.file.wraps.clone());
        for seed in 0..4 {
            let dice = Dice::new(seed, nth);
            let sides = Vec::from_iter(
                (0..axes as u32).map(|axis| [1.5, 4.0, 6.25, 11.0, 40.0][dice.below(0, axis, 5) as usize]),
            );
            let count = 1 + dice.below(1, 0, 400);
            // In sixteenths, which both kinds of position hold exactly.
            let place =
                |nth: u32| f64::from(dice.below(2, nth, sides[nth as usize % axes] as u32 * 20 + 32)) / 16.0 - 1.0;
            let places = Vec::from_iter((0..count * axes as u32).map(place));
            let tags = Vec::from_iter((0..count).map(|id| f64::from(dice.below(3, id, 1 << 20))));
            let mut simulation = Simulation::new(&GPU, &kind.clone().with_size(&sides).unwrap(), count, seed).unwrap();
            simulation.set_field("position", &places).unwrap();
            simulation.set_field("tag", &tags).unwrap();
            let census = simulation.census().unwrap();
            simulation.step().unwrap();

            let gap = |axis: usize, offset: f64| {
                if wraps[axis] { offset - (offset / sides[axis]).round() * sides[axis] } else { offset }
            };
            let square = |one: usize, other: usize| {
                (0..axes)
                    .map(|axis| gap(axis, places[one * axes + axis] - places[other * axes + axis]).powi(2))
                    .sum::<f64>()
            };
            let mut pairs = 0.0;
            for (id, row) in table(&simulation).into_iter().enumerate() {
                let near = Vec::from_iter((0..count as usize).filter(|&other| other != id && square(id, other) < 4.0));
                let expected = [tags[id], near.len() as f64, near.iter().map(|&other| tags[other]).sum()];
                assert_eq!(row[axes..], expected, "agent {id} of {count} in {sides:?}, {position}, {wraps:?}");
                pairs += near.len() as f64;
            }
            assert!(census.neighbours == pairs / f64::from(count) && census.candidates >= census.neighbours + 1.0);
        }
    }
}

/// The published model, in f32. It gives the mean number of neighbours.
fn step_circles(agents: &mut Vec<[f32; 3]>, radius: f32) -> f64 {
    use rayon::prelude::*;
    let moved = |own: &[f32; 3]| {
        let (mut force, mut count) = ([0.0f32; 3], 0u32);
        for other in agents.iter() {
            let offset = [other[0] - own[0], other[1] - own[1], other[2] - own[2]];
            let square = offset[0] * offset[0] + offset[1] * offset[1] + offset[2] * offset[2];
            if square > 0.0 && square < radius * radius {
                #[allow(clippy::approx_constant, reason = "the published model has this figure")]
                let strength = -0.05 * (2.0 * 3.141 * square.sqrt() / radius).sin() / square.sqrt();
                (0..3).for_each(|axis| force[axis] += strength * offset[axis]);
                count += 1;
            }
        }
        ([0, 1, 2].map(|axis| own[axis] + force[axis] / count.max(1) as f32), count)
    };
    let (next, counts): (Vec<_>, Vec<_>) = agents.par_iter().map(moved).unzip();
    *agents = next;
    f64::from(counts.iter().sum::<u32>()) / counts.len() as f64
}

fn circles_in_f32(simulation: &Simulation) -> Vec<[f32; 3]> {
    table(simulation).iter().map(|row| [0, 1, 2].map(|axis| row[axis] as f32)).collect()
}

#[test]
fn circles_follows_the_model_in_f32_through_all_its_steps() {
    for radius in [2.0, 4.0] {
        let circles = Model::built_in("circles").unwrap().with("radius", radius).unwrap();
        let mut simulation = Simulation::new(&GPU, &circles, 12u32.pow(3), 1).unwrap();
        let mut expected = circles_in_f32(&simulation);
        for step in 0..=200 {
            let [found, expected] =
                [simulation.census().unwrap().neighbours, step_circles(&mut expected, radius as f32)];
            assert!((found / expected - 1.0).abs() < 0.01, "step {step} at radius {radius}: {found}, not {expected}");
            simulation.step().unwrap();
        }
        // By now some agents have clumped, and some have left the cube.
        let mut expected = circles_in_f32(&simulation);
        step_circles(&mut expected, radius as f32);
        simulation.step().unwrap();
        let found = circles_in_f32(&simulation);
        assert!(
            found
                .iter()
                .flatten()
                .zip(expected.iter().flatten())
                .all(|(found, expected)| (found - expected).abs() < 0.001)
        );
    }
}

#[test]
fn a_lone_walker_comes_to_her_pace_and_stays_between_the_walls() {
    let corridor = Model::built_in("social_force").unwrap().with("density", 0.01).unwrap();
    let mut simulation = Simulation::new(&GPU, &corridor, 1, 1).unwrap();
    simulation.set_field("pace", &[1.2]).unwrap();
    (0..10).for_each(|_| simulation.step().unwrap());
    // Each step closes a tenth of the gap.
    let (row, speed) = (&table(&simulation)[0], 1.2 * (1.0 - 0.9f64.powi(10)));
    assert!((row[2] - speed).abs() < 1e-5 && (row[1] - 2.0).abs() < 1e-5, "{row:?}");
    assert_eq!(simulation.sides(), [25.0, 4.0]);
}

#[test]
fn floats_are_held_to_a_tolerance_or_made_exact() {
    let boids = Model::built_in("boids").unwrap();
    let request = Request { ticks: 5, repeats: 2, ..Request::new(300) };
    let loose = measure(&GPU, &boids, &request, |_, _| ()).unwrap();
    let observation = loose.model.unwrap();
    // A disc of radius 2 holds 4π × 2 agents.
    assert!(loose.hash.is_empty() && (observation.mean.neighbours / 25.1 - 1.0).abs() < 0.1, "{observation:?}");

    let order = throng_compute::internal::ThreadOrder::Shuffled;
    let shuffled = Gpu::open(&throng_compute::GpuOptions { thread_order: order, ..Default::default() }).unwrap();
    let after_steps = |gpu: &Gpu, model: &Model| {
        let mut simulation = Simulation::new(gpu, model, 1000, 1).unwrap();
        (0..5).for_each(|_| simulation.step().unwrap());
        simulation.agents().unwrap()
    };
    assert_ne!(after_steps(&GPU, &boids), after_steps(&shuffled, &boids));
    let ordered = boids.with("ordered", 1.0).unwrap();
    assert!(ordered.is_exact() && after_steps(&GPU, &ordered) == after_steps(&shuffled, &ordered));
}

#[test]
fn the_check_catches_a_step_that_depends_on_order_or_is_not_finite() {
    let checked = |statements: &str| {
        Simulation::new(&GPU, &model(PLANE, &updating(statements)).unwrap(), 200, 1).unwrap().check()
    };
    refusal(checked("for other in neighbours { next.count = other.id; }"), &["`count` of agent", "over all pairs"]);
    refusal(checked("next.position.x /= f32(agent.count);"), &["`x` of agent 0 is inf"]);
    // Whether or not the driver can run so many turns, the count is never silently short.
    let long = "for (var turn = 0u; turn < 70000u * agent_count(); turn++) { next.count = next.count * 3u + 1u; }";
    let mut looping = Simulation::new(&GPU, &model(PLANE, &updating(long)).unwrap(), 1, 1).unwrap();
    looping.step().unwrap();
    match looping.agents() {
        Ok(_) => assert_eq!(
            table(&looping)[0][2],
            (0..70_000).fold(0u32, |count, _| count.wrapping_mul(3).wrapping_add(1)) as f64
        ),
        cut => refusal(cut, &["65,535"]),
    }
    // Neither of these depends on order.
    let skipping = "for (other in neighbors) { if other.id < 9u { continue; } next.count += other.id; }
        for other in neighbours { next.count += 1u + random_bits(0u); break; }";
    assert_eq!(checked(skipping).unwrap(), 0.0);
    // Over all pairs there are more candidates, so a call for each of those would show.
    let counting = updating("for other in neighbours { let one = add(&next); }")
        + "fn add(agent: ptr<function, Agent>) -> u32 { agent.count += 1u; return 1u; }";
    assert_eq!(Simulation::new(&GPU, &model(PLANE, &counting).unwrap(), 200, 1).unwrap().check().unwrap(), 0.0);
}

#[test]
fn a_check_leaves_the_run_as_it_was_and_random_numbers_change_with_the_step() {
    let walk = model(PLANE, &updating("next.position.x = random(0u); next.count += current_step();")).unwrap();
    let mut runs = [0; 2].map(|_| Simulation::new(&GPU, &walk, 1000, 1).unwrap());
    let mut last = 0.0;
    for _ in 0..4 {
        runs[0].check().unwrap();
        runs.iter_mut().for_each(|run| run.step().unwrap());
        let (checked, plain) = (table(&runs[0]), table(&runs[1]));
        let mean = plain.iter().map(|row| row[0]).sum::<f64>() / 1000.0;
        assert!(checked == plain && (mean - 0.5).abs() < 0.04 && mean != std::mem::replace(&mut last, mean));
    }
    assert_eq!(table(&runs[1])[0][2], 6.0);
}

#[test]
fn agents_start_as_the_file_says() {
    let toml = "space.size = [8, 'auto']\nparameters = { radius = 1, density = 4 }\n\
        fields = { position = 'vec2f', team = 'i32', size = 'f32', pair = 'vec2<u32>', rest = 'f32' }\n\
        start = { position = 'lattice', team = { from = -1, to = 1 }, size = { mean = 5, deviation = 2 }, pair = [3, 4] }";
    let rows = table(&Simulation::new(&GPU, &model(toml, STILL).unwrap(), 3200, 1).unwrap());
    let mean = |of_row: &dyn Fn(&[f64]) -> f64| rows.iter().map(|row| of_row(row)).sum::<f64>() / 3200.0;
    assert_eq!(
        (&rows[0][..2], &rows[3199][..2], &rows[7][4..]),
        (&[0.25; 2][..], &[7.75, 99.75][..], &[3.0, 4.0, 0.0][..])
    );
    assert!([-1.0, 0.0, 1.0].iter().all(|&team| (mean(&|row| f64::from(row[2] == team)) - 1.0 / 3.0).abs() < 0.03));
    assert!((mean(&|row| row[3]) - 5.0).abs() < 0.12 && (mean(&|row| (row[3] - 5.0).powi(2)).sqrt() - 2.0).abs() < 0.1);
}

#[test]
fn a_fault_in_the_wgsl_names_the_users_file_and_line() {
    for (statements, cause, line) in [
        ("for other in neighbours {\nnext.count += 1u;\n}\nnext.count = cuont;", "cuont", 6),
        ("for other\nin neighbours {\nnext.count = other.square;\n}", "f32", 5),
        ("for other in neighbours {\nfor third in neighbours {}\n}", "inside another", 4),
        ("for other in agents {}", "is written", 3),
        ("return 1.0;", "Agent", 3),
        ("next.position *= radius;", "in capitals: `RADIUS`", 3),
        ("let product = agent.id * agent.position.x;", "Scalar(u32)", 3),
        ("if true {", "bracket is missing", 1),
        ("/* for later", "never closed", 3),
        ("return next; }\nfn random() {}\nfn other(next: Agent) -> Agent {", "redefinition", 4),
    ] {
        let saved_on_windows = format!("\u{feff}{}", updating(statements).replace('\n', "\r\n"));
        refusal(model(PLANE, &saved_on_windows), &[cause, &format!("own.wgsl:{line}\n")]);
    }
    refusal(model(PLANE, "fn step() {}"), &["own.wgsl needs `fn update"]);
}

#[test]
fn a_fault_in_the_toml_names_its_cause_and_line() {
    for (old, new, cause) in [
        ("'vec2f'", "'vec2'", "own.toml:2"),
        ("'vec2f'", "'f32'", "`position` must be"),
        ("position", "place", "needs `position`"),
        ("count", "target", "does not allow the name `target`"),
        ("count", "id", "is taken"),
        ("count = 'u32'", "a = 'vec2f', a_x = 'f32'", "the column `a_x`"),
        ("radius = 2", "radius = 0", "`radius` is 0"),
        (", density = 1", "", "needs `density`"),
        ("fields", "space.wraps = [true]\nfields", "must have 2"),
        ("fields", "start.count = 0.5\nfields", "whole numbers"),
        ("fields", "start.cuont = 1\nfields", "did you mean `count`"),
        ("fields", "format = 2\nfields", "newer Throng"),
    ] {
        refusal(model(&PLANE.replace(old, new), STILL), &[cause]);
    }
    refusal(model(PLANE, STILL).unwrap().with("radus", 1.0), &["did you mean `radius`"]);
    let typed = "\u{feff}[Parameters]\r\nRadius = 2.0\r\nDENSITY = 1e0\r\n[Fields]\r\nPosition = ' Vec2F'\r\ncount = \"u32\"\r\n";
    assert_eq!(
        model(typed, STILL).unwrap().whole_source().unwrap(),
        model(PLANE, STILL).unwrap().whole_source().unwrap()
    );
}

#[test]
fn no_damage_to_a_models_files_is_a_panic() {
    for seed in 0..150 {
        let (dice, (_, toml, wgsl)) = (Dice::new(seed, 0), BUILT_IN[seed as usize % 3]);
        let damaged = |text: &str| {
            let at = dice.below(0, 0, text.len() as u32) as usize;
            let added =
                ["", "}", "{", ")", "for a in neighbours {", "/*", "é", "-1e38", "\""][dice.below(1, 0, 9) as usize];
            [&text[..at], added, &text[text.len().min(at + dice.below(2, 0, 9) as usize)..]].concat()
        };
        for result in [model(&damaged(toml), wgsl), model(toml, &damaged(wgsl))] {
            let placed = result.and_then(|model| model.admit(&GPU, 100)).err().map(|error| error.to_string());
            assert!(
                placed.as_ref().is_none_or(|error| error.contains("own.") || error.contains("radius")),
                "{placed:?}"
            );
        }
    }
}
