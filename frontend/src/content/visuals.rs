//! Turns the names in a game's rules into what the renderer draws.

use super::{effect, row, row_among};
use crate::render::visuals::Visuals;
use crate::render::{EffectLook, Environment};
use throng_core::Rules;
use throng_core::view::{ArenaView, Outline};

/// In the order of the rules' effects. One that has no look takes the plain look of its shape.
pub fn effect_looks(rules: &Rules) -> Vec<EffectLook> {
    let plain = |outline| match outline {
        Outline::Projectile | Outline::Strike => "plain_projectile",
        Outline::Chain => "plain_chain",
        Outline::Ray => "plain_ray",
        Outline::Pulse => "plain_pulse",
        Outline::Zone => "plain_zone",
        Outline::Strip => "plain_strip",
        _ => "plain_harmless",
    };
    let look = |(name, outline)| EffectLook::named_or(effect(name).look.as_deref().unwrap_or(name), plain(outline));
    rules.looks().into_iter().zip(rules.outlines()).map(look).collect()
}

pub fn visuals(rules: &Rules) -> Visuals {
    let kinds = rules.breeds().into_iter().map(|breed| {
        let elite = breed.elite.map(|elite| (row("elite", elite).part, rules.elite_size()));
        (row("monster", breed.monster).mesh, elite)
    });
    let labels = rules.labels().into_iter().map(|name| row_among(&["attack", "reaction"], name));
    let items = rules.items().into_iter().map(|name| row("pickup", name));
    let summons = rules.summons().into_iter().map(|name| row("summon", name));
    let ailments = rules.ailments().into_iter().map(|name| format!("ailing_{name}"));
    Visuals::new(
        kinds,
        labels.map(|row| row.style),
        items.map(|row| (row.mesh, row.colour)),
        effect_looks(rules),
        summons.map(|row| (row.mesh, row.size, row.hover)),
        ailments.map(|name| EffectLook::named_or(&name, "plain_ailment")),
    )
}

pub fn arena(name: &str, plan: ArenaView, landmarks: &[(&str, [f32; 2])]) -> Environment {
    let landmarks = landmarks.iter().map(|&(name, at)| (row("landmark", name).scenery, at.into())).collect();
    Environment::Arena { ground: row("arena", name).ground, plan, landmarks }
}
