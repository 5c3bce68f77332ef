//! What each thing that the Elementalist gains is called, and what it looks like.

use super::prelude::*;

pub struct Named {
    pub icon: Icon,
    pub colour: Color32,
    pub name: String,
    pub about: String,
}

impl Named {
    pub fn on(text: &Text, category: &str, name: &str) -> Self {
        let (icon, colour) = content_icon(category, name);
        Self { icon, colour, name: text.title(category, name), about: text.blurb(category, name) }
    }

    pub fn prize(hud: &HudContext, prize: Prize) -> Self {
        let (text, rules) = (hud.keys.text, hud.battle.rules());
        let path = |path: &str, spell: usize| {
            let (path, spell) = (Self::on(text, "path", path), Self::on(text, "spell", rules.spells()[spell].name));
            Self { name: format!("{}: {}", spell.name, path.name), about: path.about, ..spell }
        };
        let (category, name) = match prize {
            Prize::Might(spell) => return path("might", spell),
            Prize::Breadth(spell) => return path("breadth", spell),
            Prize::School(school) => ("school", rules.schools()[school].name),
            Prize::Revive => ("other", "revive"),
            _ => hud.mode.prize_name(rules, prize).unwrap_or(("other", "transcendence")),
        };
        Self::on(text, category, name)
    }

    /// One of an Elementalist's [sources](throng_core::Battle::source) of damage.
    pub fn source(hud: &HudContext, name: &str) -> Self {
        let rules = hud.battle.rules();
        let spell = rules.spells().iter().any(|spell| spell.name == name).then_some("spell");
        Self::on(hud.keys.text, spell.or_else(|| hud.mode.source_category(rules, name)).unwrap_or("other"), name)
    }
}
