use super::{FALLBACK, TABLE, effect, find, parse, row};
use crate::audio::Cue;
use crate::render::{EffectLook, Mesh, palette};
use std::collections::HashMap;
use throng_core::Rules;

/// Each name in the rules, and the sections that may hold its row.
fn names(rules: &Rules) -> Vec<(&'static [&'static str], Vec<&str>)> {
    let mut names: Vec<(&[&str], _)> = vec![
        (&["monster"], rules.breeds().iter().map(|breed| breed.monster).collect()),
        (&["elite"], rules.breeds().iter().filter_map(|breed| breed.elite).collect()),
        (&["spell"], rules.spells().iter().map(|spell| spell.name).collect()),
        (&["school"], rules.schools().iter().map(|school| school.name).collect()),
        (&["effect", "spell"], rules.looks()),
        (&["summon"], rules.summons()),
        (&["ailment"], rules.ailments()),
        (&["gun"], rules.guns()),
        (&["element"], rules.elements()),
        (&["reaction"], rules.reactions()),
        (&["attack", "reaction"], rules.labels()),
        (&["pickup"], rules.items()),
        (&["structure", "defender"], rules.designs()),
    ];
    if let Some(all) = rules.catalogue() {
        names.push((&["arena"], all.arenas.iter().map(|arena| arena.name).collect()));
        names.push((&["landmark"], all.arenas.iter().flat_map(|arena| &arena.landmarks).map(|each| each.0).collect()));
        names.push((&["weapon"], all.weapons));
        names.push((&["passive"], all.passives));
        names.push((&["rune"], all.runes));
        names.push((&["relic"], all.relics));
        names.push((&["consumable"], all.consumables));
        names.push((&["site"], all.sites));
        names.push((&["signature"], all.signatures));
    }
    names
}

#[test]
fn all_built_in_content_has_a_row() {
    let mut missing = Vec::new();
    for rules in [Rules::night(), Rules::siege(), Rules::stair(), Rules::horde()] {
        for (sections, names) in names(&rules) {
            let has_no_row = |name: &&str| sections.iter().all(|section| find(section, name).is_none());
            missing.extend(names.into_iter().filter(has_no_row).map(|name| format!("[{}] {name}", sections[0])));
        }
    }
    assert_eq!(missing, [""; 0]);
}

#[test]
fn every_row_names_a_mesh_and_a_look_that_it_can_use() {
    for (section, rows) in TABLE.iter() {
        for (name, row) in rows {
            assert_eq!(
                row.mesh.is_monster(),
                section == "monster" || (section == "summon" && row.mesh.is_monster()),
                "[{section}] {name} has the mesh {:?}",
                row.mesh
            );
            assert!(row.look.as_deref().is_none_or(|look| EffectLook::find(look).is_some()), "[{section}] {name}");
        }
    }
}

#[test]
fn a_name_with_no_row_takes_its_sections_fallback() {
    assert_eq!(row("monster", "novel").mesh, Mesh::Husk);
    assert_eq!(row("summon", "novel").mesh, Mesh::Warrior);
    assert_eq!(effect("novel").sound, Some(Cue::Conjure));
    assert_eq!((row("weapon", "novel").colour, row("novel", FALLBACK).sound), (palette::MUTED, None));
}

#[test]
fn a_key_that_a_row_leaves_out_comes_from_the_fallback() {
    let rows = &parse("[a]\n'*' = { mesh = 'brute', sound = 'pop' }\nb = { sound = 'none' }\nc = {}").unwrap()["a"];
    assert_eq!((rows["b"].mesh, rows["b"].sound, rows["c"].sound), (Mesh::Brute, None, Some(Cue::Pop)));
}

#[test]
fn an_unknown_key_or_value_is_named_in_the_error() {
    for row in ["slip = 1", "icon = 'slip'", "colour = 'slip'", "mesh = 'slip'", "sound = 'slip'"] {
        let error = parse(&format!("[monster]\nnovel = {{ {row} }}")).unwrap_err().to_string();
        assert!(error.contains("slip") && error.contains("monster.novel"), "{error}");
    }
}

#[test]
fn each_built_in_spell_build_up_signature_site_and_consumable_has_a_sound_of_its_own() {
    let rules = Rules::horde();
    let (spells, catalogue) = (rules.spells(), rules.catalogue().unwrap());
    let struck = |signature: &str| {
        let strike = rules.looks().into_iter().find(|look| look.starts_with(&format!("{signature}_")));
        effect(strike?).sound
    };
    let (build_ups, merchant) = (spells.iter().filter(|spell| spell.is_ultimate), Some(Cue::Merchant));
    let all = (spells.iter().map(|spell| (spell.name, effect(spell.name).sound)))
        .chain(build_ups.map(|spell| (spell.name, row("spell", spell.name).build_up)))
        .chain(catalogue.signatures.iter().map(|&name| (name, row("signature", name).sound.or_else(|| struck(name)))))
        .chain(catalogue.sites.iter().map(|&name| (name, row("site", name).sound.or(merchant))))
        .chain(catalogue.consumables.iter().map(|&name| (name, row("consumable", name).sound)));
    let mut owners = HashMap::from([(Cue::Conjure, "an added effect"), (Cue::BuildUp, "an added ultimate")]);
    for (name, cue) in all {
        assert_eq!(owners.insert(cue.expect(name), name), None, "{name} has another's sound");
    }
}
