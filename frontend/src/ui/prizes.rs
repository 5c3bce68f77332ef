//! What each thing that the Elementalist gains is called, and what it looks like.

use super::icons::emblem;
use crate::text::Text;
use egui::Color32;
use lucide_icons::Icon;
use throng_core::{Prize, Rules};

pub struct Named {
    pub icon: Icon,
    pub colour: Color32,
    pub name: String,
    pub about: String,
}

impl Named {
    pub fn on(text: &Text, category: &str, name: &str) -> Self {
        let (icon, colour) = emblem(category, name);
        Self { icon, colour, name: text.title(category, name), about: text.blurb(category, name) }
    }

    pub fn prize(text: &Text, rules: &Rules, prize: Prize) -> Self {
        let path = |path: &str, spell: usize| {
            let (path, spell) = (Self::on(text, "path", path), Self::on(text, "spell", rules.spells()[spell].name));
            Self { name: format!("{}: {}", spell.name, path.name), about: path.about, ..spell }
        };
        let (category, name) = match (prize, rules.catalogue()) {
            (Prize::Might(spell), _) => return path("might", spell),
            (Prize::Breadth(spell), _) => return path("breadth", spell),
            (Prize::School(school), _) => ("school", rules.schools()[school].name),
            (Prize::Weapon(nth), Some(all)) => ("weapon", all.weapons[nth]),
            (Prize::Passive(nth), Some(all)) => ("passive", all.passives[nth]),
            (Prize::LesserCharm(nth), Some(all)) => ("lesser_charm", all.passives[nth]),
            (Prize::GreaterCharm(nth), Some(all)) => ("greater_charm", all.passives[nth]),
            (Prize::Consumable(nth), Some(all)) => ("consumable", all.consumables[nth]),
            (Prize::Relic(nth), Some(all)) => ("relic", all.relics[nth]),
            (Prize::Rune(nth), Some(all)) => ("rune", all.runes[nth]),
            (Prize::Revive, _) => ("other", "revive"),
            _ => ("other", "transcendence"),
        };
        Self::on(text, category, name)
    }

    /// One of an Elementalist's [sources](throng_core::Battle::source) of damage.
    pub fn source(text: &Text, rules: &Rules, name: &str) -> Self {
        let category = match rules.catalogue() {
            _ if rules.spells().iter().any(|spell| spell.name == name) => "spell",
            Some(all) if all.weapons.contains(&name) => "weapon",
            Some(all) if all.signatures.contains(&name) => "signature",
            _ => "other",
        };
        Self::on(text, category, name)
    }
}
