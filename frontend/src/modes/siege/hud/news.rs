//! What the banner says of a day, a wave and its hazards, and the summary at dawn.

use super::SIDES;
use crate::modes::prelude::*;
use throng_core::modes::siege::{PartView, RaidView, Siege};

const MORNING_LASTS: f32 = 14.0;
/// A hazard says what it does for this long after its wave opens.
const EXPLAINED_FOR: f32 = 6.0;
const ROW: f32 = 19.0;

fn direction(text: &Text, raid: &RaidView) -> String {
    match raid.edges[..] {
        [one] => say!(text, "siege-from_one", side = text.get(SIDES[one])),
        [one, other] => say!(text, "siege-from_two", side = text.get(SIDES[one]), other = text.get(SIDES[other])),
        _ => text.get("siege-from_all"),
    }
}

pub fn headline(hud: &HudContext, siege: &Siege, warden: &WardenView) -> (String, String) {
    let (text, battle, (night, nights)) = (hud.keys.text, hud.battle, siege.night());
    let (seconds, left) = (battle.countdown().unwrap_or(0.0).ceil(), banner::monsters_left(hud));
    let Some(raid) = siege.raid_view(battle) else {
        return (if battle.phase() == Phase::Skirmish { String::new() } else { text.get("siege-last") }, left);
    };
    let boss = if raid.has_boss { text.get("siege-and_boss") } else { String::new() };
    let coming = say!(
        text,
        "siege-coming",
        template = text.name(raid.template),
        count = text.count(raid.raiders),
        whence = direction(text, &raid),
        boss = boss
    );
    match battle.phase() {
        Phase::Day { .. } => {
            let ready = match () {
                () if hud.is_replay => String::new(),
                () if warden.ready => format!(" · {}", text.get("banner-waiting")),
                () => format!(" · {}", say!(text, "siege-ready", key = hud.keys.of(Action::Ready))),
            };
            (
                say!(text, "siege-day", day = night, of = nights),
                say!(text, "siege-until_dusk", seconds = seconds) + &ready,
            )
        }
        Phase::Dusk { .. } => (say!(text, "siege-dusk", night = night), coming),
        Phase::Lull { .. } => (say!(text, "banner-next", wave = raid.wave, seconds = seconds), coming),
        _ => (
            say!(text, "siege-wave", night = night, wave = raid.wave, of = raid.waves),
            format!("{left} · {}", direction(text, &raid)),
        ),
    }
}

/// The night's events, and the hazard of the wave that is on or about to come.
pub fn tags(ui: &mut Ui, column: &mut Rect, hud: &HudContext, siege: &Siege) {
    let (text, phase) = (ui.text, hud.battle.phase());
    let coming =
        siege.raid_view(hud.battle).filter(|_| matches!(phase, Phase::Lull { .. })).and_then(|raid| raid.hazard);
    let is_fresh = coming.is_some() || hud.now() - hud.scene.feedback.wave_opened < EXPLAINED_FOR;
    let omens = siege.omens().iter().map(|omen| (omen.name(), AMBER, matches!(phase, Phase::Dusk { .. })));
    for (name, colour, is_explained) in
        omens.chain(siege.hazard().or(coming).map(|hazard| (hazard.name(), DANGER, is_fresh)))
    {
        let (title, style) = (text.name(name), heading(12.0).tinted(colour));
        let mut chip =
            Rect::from_center_size(column.cut_top(26.0).center(), vec2(ui.width_of(&title, style) + 42.0, 22.0));
        ui.plate(chip, PANEL, (1.0, colour));
        ui.icon(chip.cut_left(28.0).center() + vec2(2.0, 0.0), content::row("event", name).icon, 14.0, colour);
        ui.line(chip, &title, style);
        if is_explained {
            ui.line(column.cut_top(20.0), &text.about(name), plain(14.0).centred().shadowed());
        }
    }
}

fn condition(text: &Text, parts: &[PartView]) -> String {
    let (health, most) = parts.iter().fold((0.0, 0.0), |sum, part| (sum.0 + part.health, sum.1 + part.greatest_health));
    if most > 0.0 { text.percent(health / most) } else { "–".into() }
}

pub fn morning(ui: &mut Ui, hud: &HudContext, siege: &Siege) {
    let (text, left) = (ui.text, fading(hud.now(), hud.scene.feedback.day_broke, MORNING_LASTS));
    let is_looked_at = left > 0.0
        && matches!(hud.battle.phase(), Phase::Day { .. })
        && hud.scene.cursor.is_none_or(|cursor| cursor.design.is_none());
    let Some(morning) = siege.morning().filter(|_| is_looked_at) else { return };
    let buildings = siege.buildings(hud.battle);
    let built = hud.battle.rules().designs().into_iter().zip(0..).map(|(name, design)| {
        let parts: Vec<PartView> =
            buildings.iter().filter(|each| each.design == design).map(|each| each.part).collect();
        (format!("{} ×{}", text.name(name), parts.len()), condition(text, &parts))
    });
    let fort = [("siege-core", vec![siege.core()]), ("siege-walls", siege.walls().map(|wall| wall.part).into())];
    let standing: Vec<_> =
        fort.into_iter().map(|(key, parts)| (text.get(key), condition(text, &parts))).chain(built).collect();
    let night = [
        ("end-kills", text.count(morning.kills)),
        ("siege-dropped", format!("+{:.0}", morning.dropped.floor())),
        ("siege-lost", text.count(morning.lost)),
        ("siege-repairs", format!("{}{:.0}", if morning.repairs > 0.0 { "−" } else { "" }, morning.repairs.ceil())),
        ("siege-skipped", text.count(morning.skipped)),
        ("siege-cut", format!("{}{}", if morning.cut > 0.0 { "−" } else { "" }, text.percent(morning.cut))),
    ]
    .map(|(key, value)| (text.get(key), value));
    let size = vec2((ui.screen.width() - 484.0).min(400.0), 48.0 + ROW * standing.len().max(night.len()) as f32);
    let rect = Align2::CENTER_TOP.anchor_size(ui.screen.center_top() + vec2(0.0, 104.0), size);
    if !ui.claim(rect) {
        return;
    }
    ui.faded((left * 12.0).min(1.0), |ui| {
        let mut area = ui.panel(rect, 11.0);
        let title = say!(text, "siege-held", night = siege.night().0 - 1);
        ui.line(area.cut_top(26.0), &title, heading(15.0).tinted(HEALTH).centred());
        let (tally, fort) = area.split_left_right_at_fraction(0.54);
        for (mut column, rows) in [(tally.with_max_x(tally.right() - 14.0), &night[..]), (fort, &standing[..])] {
            for (name, value) in rows {
                let row = column.cut_top(ROW);
                let written = ui.line(row, value, bold(13.0).right());
                ui.line(row.with_max_x(written.left() - 4.0), name, muted(13.0));
            }
        }
    });
}
