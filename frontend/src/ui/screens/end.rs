//! The end of a run, won or lost: its numbers, awards and XP.

use crate::ui::prelude::*;
use crate::ui::{PartyAction, Role, RunProgress};
use throng_compute::units::{POINT, SECOND};
use throng_core::view::Award;

fn award(ui: &mut Ui, mut row: Rect, hud: &HudContext, award: Award) {
    let text = ui.text;
    let (icon, key, seats, amount) = match award {
        Award::BestDuo { seats, reactions } => {
            (Icon::Users, "award-duo", seats, say!(text, "award-reactions", count = reactions))
        }
        Award::TopReaction(pair) => {
            let reaction = text.name(hud.battle.rules().reactions()[pair.reaction]);
            (Icon::Zap, "award-reaction", pair.seats, format!("{reaction} ×{}", text.count(pair.count)))
        }
        Award::TopDamage { seat, damage } => {
            (Icon::Swords, "award-damage", [seat; 2], text.count(damage / u64::from(POINT)))
        }
        Award::MostRevives { seat, revives } => (Icon::HandHeart, "award-revives", [seat; 2], text.count(revives)),
        Award::LastOneStanding { seat, ticks } => {
            (Icon::Shield, "award-standing", [seat; 2], format!("{} s", ticks / SECOND))
        }
    };
    ui.icon(row.cut_left(28.0).left_center() + vec2(9.0, 0.0), icon, 17.0, GOLD);
    ui.label(row.cut_left(170.0), key, bold(15.0));
    ui.line(row.cut_right(180.0), &amount, muted(14.0).right());
    hud.write_names(ui, row, seats, bold(14.0));
}

/// Each is the key of its name, and its value.
pub fn tiles(ui: &Ui, strip: Rect, tiles: &[(&str, String)]) {
    for (nth, (key, value)) in tiles.iter().enumerate() {
        let tile = strip.column(nth, tiles.len(), 8.0);
        ui.plate(tile, WELL, Stroke::NONE);
        let mut area = tile.shrink(6.0);
        ui.line(area.cut_top(30.0), value, bold(23.0).centred());
        ui.label(area, key, muted(13.0).centred());
    }
}

fn career(ui: &mut Ui, mut strip: Rect, hud: &HudContext, progress: RunProgress) {
    let (text, rules, career) = (ui.text, hud.battle.rules(), progress.player.career);
    let (level, lacking) = career.level(rules);
    ui.meter(strip.cut_bottom(6.0), career.progress(rules), AMBER);
    let named = say!(text, "career-level", level = level);
    let risen =
        if level > progress.level_before { format!("   {}", text.get("career-level_up")) } else { String::new() };
    let added = format!("   +{} XP   ", text.count(progress.ledger.xp()));
    let next = say!(text, "career-next", xp = text.count(lacking), level = level + 1);
    let runs = [(&*named, PAPER), (&risen, theme::HEALTH), (&added, AMBER), (&next, theme::MUTED)];
    ui.runs(strip, &runs, bold(15.0).centred());
}

/// A line for the level of danger that the run has opened, and one for its achievements.
fn unlocks(text: &Text, progress: RunProgress) -> Vec<String> {
    let Some(rewards) = progress.rewards else { return Vec::new() };
    let names = Vec::from_iter(rewards.achievements.iter().map(|name| text.title("feat", name)));
    let earned =
        (!names.is_empty()).then(|| say!(text, "end-achievements", count = names.len(), names = names.join(", ")));
    rewards.opened_danger.map(|level| say!(text, "end-danger", level = level)).into_iter().chain(earned).collect()
}

/// Each is the key of its name, and its count.
pub type Totals = [(&'static str, u64); 3];

/// The hero's kills and damage, and one more.
pub fn hero_totals(hud: &HudContext, last: impl FnOnce(&WardenView) -> (&'static str, u64)) -> Option<Totals> {
    hud.hero().map(|hero| [("end-kills", hero.kills), ("end-damage", hero.damage as u64), last(&hero)])
}

pub fn paint(ui: &mut Ui, hud: &HudContext, progress: RunProgress, role: Role, totals: Option<Totals>) -> Response {
    let (text, battle, awards) = (ui.text, hud.battle, hud.battle.awards());
    let is_dawn = battle.phase() == Phase::Dawn;
    let has_won = battle.phase() != Phase::Lost;
    ui.dim(if has_won { 0.15 } else { 0.5 });
    let unlocks = unlocks(text, progress);
    let height = 345.0 + 30.0 * awards.len() as f32 + 22.0 * unlocks.len() as f32;
    let mut area = ui.panel(Rect::from_center_size(ui.screen.center(), vec2(660.0, height)), 22.0);
    let colour = if has_won { AMBER } else { RED };
    let top = area.cut_top(56.0);
    ui.glow(top.center(), vec2(300.0, 50.0), colour.gamma_multiply(0.2));
    ui.line(top, &hud.end_title(), heading(38.0).tinted(colour).centred());
    ui.line(area.cut_top(24.0), &say!(text, "end-waves", count = battle.waves_held()), plain(17.0).centred());
    area.cut_top(16.0);
    let (strip, time) = (area.cut_top(62.0), ("end-time", clock(hud.scene.feedback.ended.into())));
    if let Some(totals) = totals {
        tiles(
            ui,
            strip,
            &Vec::from_iter(totals.into_iter().map(|(key, count)| (key, text.count(count))).chain([time])),
        );
    }
    area.cut_top(10.0);
    career(ui, area.cut_top(38.0), hud, progress);
    area.cut_top(9.0);
    unlocks.iter().for_each(|words| _ = ui.line(area.cut_top(22.0), words, bold(14.0).tinted(GOLD).centred()));
    area.cut_top(9.0);
    awards.into_iter().for_each(|earned| award(ui, area.cut_top(30.0), hud, earned));

    let is_ready = battle.warden(hud.scene.seat).is_some_and(|warden| warden.ready);
    let can_go_on = is_dawn && role != Role::Guest { can_go_back: true };
    let endless = if is_ready { "end-waiting" } else { "end-endless" };
    let endless = can_go_on.then_some((endless, UiAction::Command(Command::Ready(!is_ready))));
    ways_out(ui, area.cut_bottom(44.0), role, endless, ("end-menu", UiAction::ToMenu))
}

/// The buttons under a result. `out` is where one who plays alone goes back to.
pub fn ways_out(
    ui: &mut Ui,
    mut strip: Rect,
    role: Role,
    endless: Option<(&str, UiAction)>,
    out: (&str, UiAction),
) -> Response {
    let (to_lobby, leave) = (("end-lobby", UiAction::Party(PartyAction::ToLobby)), ("lobby-leave", UiAction::ToMenu));
    let ways = match role {
        Role::Alone => vec![("end-again", UiAction::Play), out],
        Role::Host => vec![to_lobby],
        Role::Guest { can_go_back: true } => vec![to_lobby, leave],
        Role::Guest { can_go_back: false } => vec![leave],
    };
    // A stray press must not cost the player Endless, or the party.
    let back = (role == Role::Alone).then_some(if endless.is_some() { UiAction::Open(Screen::Pause) } else { out.1 });
    let action = back.filter(|_| ui.focus.takes(Nav::Back));
    if endless.is_none() && role == (Role::Guest { can_go_back: false }) {
        ui.label(strip.cut_left(380.0), "lobby-waiting", muted(15.0));
        return ui.confirm_button(strip, &ui.text.get(leave.0)).then_some(leave.1);
    }
    buttons(ui, strip, &endless.into_iter().chain(ways).collect::<Vec<_>>(), true).or(action)
}
