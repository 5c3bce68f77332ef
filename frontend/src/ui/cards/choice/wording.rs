//! What an option's card says.

use crate::presentation::picker::Card;
use crate::ui::figures::FigureRow;
use crate::ui::prelude::*;
use throng_core::view::{Figures, Gauge, Rarity};

pub struct Wording {
    pub thing: Named,
    pub frame: Color32,
    /// What sort of thing it is.
    pub footer: String,
    /// The level that it would reach, and its last.
    pub level: Option<(u32, u32)>,
    /// How many of those it gives.
    pub steps: u32,
    /// What a school's rank teaches, and what that costs to cast.
    pub spell: Option<(Named, String)>,
    pub rows: Vec<FigureRow>,
    /// What else comes of taking it.
    pub note: String,
}

/// The gift that comes with opening a school, and a combo that it would complete.
fn school_note(hud: &HudContext, school: usize) -> String {
    let (text, rules) = (hud.keys.text, hud.battle.rules());
    let picks = hud.battle.caster(hud.scene.seat).map_or(Vec::new(), |caster| caster.picks);
    let gift = Some(Named::on(text, "gift", rules.schools()[school].name)).filter(|gift| !gift.about.is_empty());
    let is_completed = |pair: [usize; 2]| pair.iter().all(|each| *each == school || picks.contains(each));
    let spells = rules.spells();
    let has_combo =
        spells.iter().filter_map(|spell| spell.combo).any(|pair| pair.iter().all(|each| picks.contains(each)));
    let combo = spells.iter().find(|spell| !has_combo && spell.combo.is_some_and(is_completed));
    let is_known = |name: &str| hud.progress.is_some_and(|run| run.player.career.profile.has_seen("spell", name));
    let teaches = combo.map(|spell| match is_known(spell.name) {
        true => say!(text, "choice-combo", name = text.title("spell", spell.name)),
        false => text.get("choice-unknown_combo"),
    });
    let notes = gift.map(|gift| format!("{}: {}", gift.name, gift.about)).into_iter().chain(teaches);
    notes.collect::<Vec<_>>().join(" ")
}

pub fn of(hud: &HudContext, card: &Card) -> Wording {
    let (text, rules, prize, level) = (hud.keys.text, hud.battle.rules(), card.option.prize, card.option.level);
    let (steps, held) = (card.option.steps, level - card.option.steps);
    let before = if matches!(prize, Prize::School(_)) { Figures::new() } else { rules.figures(prize, held) };
    let mut after = rules.figures(prize, level);
    after.retain(|figure| hud.mode.features().has_repairs || !matches!(figure.0, Gauge::Repair | Gauge::RepairASecond));
    let (thing, frame) = (Named::prize(hud, prize), theme::of_rarity(card.rarity));
    let mut wording = Wording {
        frame: if card.rarity == Rarity::Common { frame.lerp_to_gamma(thing.colour, 0.6) } else { frame },
        thing,
        footer: text.get(match prize {
            Prize::School(_) if card.rarity == Rarity::Epic => "choice-ultimate",
            Prize::School(_) if level == 1 => "choice-new_school",
            Prize::School(_) => "choice-rank",
            Prize::Weapon(_) if hud.mode.top_level(rules, prize) == Some(1) => "choice-evolution",
            _ if steps > 2 => "choice-epic",
            _ if steps == 2 => "choice-rare",
            Prize::Weapon(_) if level == 1 => "choice-new_weapon",
            Prize::Weapon(_) => "choice-weapon",
            Prize::Passive(_) if level == 1 => "choice-new_passive",
            Prize::Passive(_) => "choice-passive",
            Prize::Might(_) | Prize::Breadth(_) => "choice-path",
            Prize::LesserCharm(_) | Prize::GreaterCharm(_) => "choice-charm",
            Prize::Consumable(_) => "choice-draught",
            Prize::Relic(_) => "other-relic",
            _ => "choice-once",
        }),
        level: hud.mode.top_level(rules, prize).filter(|&top| top > 1).map(|top| (level, top)),
        steps,
        spell: None,
        rows: figures::rows(text, &before, &after),
        note: hud.mode.prize_note(hud, &card.option).unwrap_or_default(),
    };
    if let Prize::School(school) = prize {
        let ranks = rules.schools()[school].spells;
        let spell = &rules.spells()[ranks[level as usize - 1]];
        wording.spell = Some((Named::on(text, "spell", spell.name), figures::cost(text, spell)));
        let open = hud.battle.ranks_open(hud.scene.seat, school);
        (wording.frame, wording.level) = (wording.thing.colour, Some((level, open as u32)));
        wording.thing.name = numbered(wording.thing.name, level as usize);
        let notes = [
            (level == 1).then(|| school_note(hud, school)).filter(|note| !note.is_empty()),
            (open < ranks.len()).then(|| text.get("choice-no_ultimate")),
        ];
        wording.note = Vec::from_iter(notes.into_iter().flatten()).join(" ");
    }

    wording
}
