use super::*;
use crate::{Agent, AgentGrid, AgentModel, GridShape};

const COUNT_NEARBY: &str = "
@compute @workgroup_size(GROUP)
fn count_nearby(thread: Thread) {
    let index = thread_index(thread);
    if index < plan.agent_count {
        var nearby = 0u;
        for (var row = 0; row < 9; row++) {
            let span = row_round(cell_of(sorted[index]), row);
            nearby += span.y - span.x;
        }
        place_agent(index, vec4i(sorted[index].xyz, i32(nearby)));
    }
}";

fn in_order(mut agents: Vec<Agent>) -> Vec<Agent> {
    agents.sort_unstable();
    agents
}

proptest! {
    #![proptest_config(cases(10))]

    #[test]
    fn agents_are_sorted_and_see_the_cells_round_them(
        cells in [1..20u32, 1..20u32, 1..20u32],
        agents in prop::collection::vec([-20..100, -20..100, -20..100, 0..1], 1..700),
        counts_again in prop::collection::vec(0..3, 3..6),
    ) {
        let model = AgentModel { source: COUNT_NEARBY, kernels: &["count_nearby"], buffers: &[],  };
        let grid = AgentGrid::new(&GPU, GridShape { cells, cell_bits: 2 }, &agents, model).unwrap();
        let mut encoder = GPU.encoder("test");
        let mut pass = encoder.begin_compute_pass(&Default::default());
        grid.count(&mut pass);
        for counts in counts_again {
            // `place_agent` has counted them already, so these must change nothing.
            (0..counts).for_each(|_| grid.count(&mut pass));
            grid.scan(&mut pass);
            grid.scatter(&mut pass);
            grid.dispatch(&mut pass, "count_nearby").unwrap();
        }
        drop(pass);
        GPU.submit(encoder).unwrap();

        let cell = |agent: &Agent| [0, 1, 2].map(|axis| agent[axis].div_euclid(4).clamp(0, cells[axis] as i32 - 1));
        let touch = |one: &Agent, other: &Agent| (0..3).all(|axis| (cell(one)[axis] - cell(other)[axis]).abs() <= 1);
        let counted = |own: &Agent| [own[0], own[1], own[2], agents.iter().filter(|other| touch(own, other)).count() as i32];
        let expected = in_order(agents.iter().map(counted).collect());
        prop_assert!(grid.sorted().unwrap().is_sorted_by_key(|agent| [2, 1, 0].map(|axis| cell(agent)[axis])));
        prop_assert_eq!(&in_order(grid.sorted().unwrap()), &expected);
        prop_assert_eq!(in_order(grid.agents().unwrap()), expected);
    }
}

#[test]
fn a_faulty_model_or_shape_is_refused_with_its_cause() {
    let shape = GridShape { cells: [2; 3], cell_bits: 0 };
    let fault = |shape, source, kernels| {
        AgentGrid::new(&GPU, shape, &[], AgentModel { source, kernels, buffers: &[] }).err().unwrap().to_string()
    };
    assert!(fault(shape, "fn oops() { missing(); }", &[]).contains("missing"));
    assert!(fault(shape, "", &["absent"]).contains("no kernel `absent`"));
    assert!(fault(GridShape { cells: [u32::MAX; 3], ..shape }, "", &[]).contains("cells"));
}
