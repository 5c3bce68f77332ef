//! Everything in the built-in rules has a sound, and shares it with nothing else.

use super::spells::{of_build_up, of_effect};
use crate::audio::Cue;
use crate::modes::horde::sounds::{of_consumable, of_signature, of_site};
use std::collections::HashMap;
use throng_core::Rules;

#[test]
fn each_spell_build_up_signature_site_and_consumable_has_a_sound_of_its_own() {
    let rules = Rules::of_mode("horde").unwrap();
    let (spells, catalogue) = (rules.spells(), rules.catalogue().unwrap());
    let struck = |signature: &str| {
        let strike = rules.looks().into_iter().find(|look| look.starts_with(&format!("{signature}_")));
        strike.and_then(of_effect)
    };
    let build_ups = spells.iter().filter(|spell| spell.is_ultimate);
    let all = (spells.iter().map(|spell| (spell.name, of_effect(spell.name))))
        .chain(build_ups.map(|spell| (spell.name, of_build_up(spell.name, true))))
        .chain(catalogue.signatures.iter().map(|&name| (name, of_signature(name).or_else(|| struck(name)))))
        .chain(
            catalogue.sites.iter().map(|&name| (name, of_site(name).or((name == "market").then_some(Cue::Merchant)))),
        )
        .chain(catalogue.consumables.iter().map(|&name| (name, Some(of_consumable(name)))));
    let mut owners = HashMap::from([(Cue::Conjure, "an added effect"), (Cue::BuildUp, "an added ultimate")]);
    for (name, cue) in all {
        assert_eq!(owners.insert(cue.expect(name), name), None, "{name} has another's sound");
    }
    assert_eq!(owners.len(), 2 + 25 + 6 + 11 + 8 + 4);
}
