//! The manual's examples, and input as people type it.

use throng_bench::model::Model;
use throng_bench::{Request, measure};
use throng_compute::WgslFile;
use throng_core::{Rules, Scenario};
use throng_tests::{GPU, in_repository};

fn examples(page: &str) -> impl Iterator<Item = &str> {
    page.split("```toml").skip(1).filter_map(|rest| rest.split("```").next())
}

#[test]
fn the_manuals_scenarios_hold() {
    for page in ["README.md", "docs/scenarios.md"] {
        let text = std::fs::read_to_string(in_repository(page)).unwrap();
        let scenarios: Vec<_> = examples(&text).filter(|example| example.contains("[expect]")).collect();
        assert!(!scenarios.is_empty());
        for example in scenarios {
            assert_eq!(Scenario::parse(page, example, None).unwrap().run(&GPU).unwrap().1, []);
        }
    }
}

#[test]
fn the_manuals_changes_to_the_rules_are_accepted() {
    let density = std::fs::read_to_string(in_repository("docs/density.md")).unwrap();
    Rules::night().with_changes("density.md", examples(&density).next().unwrap()).unwrap();
    for mode in Rules::MODES {
        let text = std::fs::read_to_string(in_repository(&format!("docs/{mode}.md"))).unwrap();
        let rules = Rules::of_mode(mode).unwrap();
        assert_ne!(rules.with_changes(mode, examples(&text).next().unwrap()).unwrap().to_json(), rules.to_json());
    }
}

#[test]
fn a_file_as_people_type_it_gives_the_clean_files_result() {
    let clean = "seconds = 1\n[[hero]]\ngun = \"rail\"\ncards = { heavy_rounds = 2 }\n[[monster]]\nkind = \"husk\"\nat = [0, 10]\ncount = 10\n\
        [[action]]\nfire = { monster = 0 }\n";
    let typed = "\u{feff}SECONDS = 1.0\r\n[[Hero]]\r\nGun = 'RAIL'\r\ncards = { \"Heavy Rounds\" = 2.0 }\r\n[[Monster]]\r\nkind = \" Husk\"\r\n\
        at = [0.0, 1e1]\r\ncount = 10.0\r\n[[action]]\r\nfire.monster = 0.0";
    let [clean, typed] =
        [clean, typed].map(|text| Scenario::parse("test.toml", text, None).unwrap().run(&GPU).unwrap().0);
    assert_eq!((clean.heroes[0].kills, &typed), (5, &clean));
}

#[test]
fn the_manuals_model_passes_its_check_and_spreads_its_infection() {
    let page = std::fs::read_to_string(in_repository("docs/models.md")).unwrap();
    let wgsl = page.split("```wgsl").nth(1).unwrap().split("```").next().unwrap();
    let model = Model::parse("infection", examples(&page).next().unwrap(), WgslFile::new("models.md", wgsl)).unwrap();
    let sick = [0.0, 1.0].map(|chance| {
        let request = Request { repeats: 1, ..Request::new(200) };
        let found = measure(&GPU, &model.clone().with("chance", chance).unwrap(), &request, |_, _| ()).unwrap();
        found.model.unwrap().means["sick"]
    });
    assert_eq!(sick, [10.0 / 200.0, 1.0]);
}
