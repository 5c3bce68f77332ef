//! The end of a horde run: what dealt the hero's damage, and all that the run has changed.

use super::board;
use super::parts::{self, CORE, GAP, caption, wallet, well};
use super::words::{achievement_gift, modifier_names, progress};
use crate::modes::horde::hud::signature::readings;
use crate::modes::horde::hud::story;
use crate::modes::horde::state;
use crate::modes::horde::story::Story;
use crate::modes::prelude::*;
use crate::ui::screens::end::{tiles, ways_out};
use throng_core::modes::ModeKind;
use throng_core::modes::horde::{HeroView, SignatureView};
use throng_core::progress::profile::{Measure, RunRewards, Wallet};

const MOST_SOURCES: usize = 10;
const FEWEST_ROWS: usize = 8;
const LEAST_ROW: f32 = 21.0;

struct RewardRow {
    icon: Icon,
    colour: Color32,
    words: String,
    reward: Wallet,
}

fn damage(ui: &Ui, rect: Rect, hud: &HudContext) {
    let (text, mut area) = (ui.text, well(ui, rect, 12.0));
    caption(ui, area.cut_top(22.0), "result-damage");
    let mut dealt = hud.battle.caster(hud.scene.seat).map_or(Vec::new(), |caster| caster.damage_by);
    dealt.retain(|each| each.1 >= 1.0);
    dealt.sort_by(|one, other| other.1.total_cmp(&one.1));
    let total: f32 = dealt.iter().map(|each| each.1).sum();
    let mut sources: Vec<(Named, f32)> =
        dealt.iter().map(|(name, amount)| (Named::source(hud, name), *amount)).collect();
    if sources.len() > MOST_SOURCES {
        let rest = sources.drain(MOST_SOURCES - 1..).map(|each| each.1).sum();
        sources.push((
            Named { icon: Icon::Ellipsis, colour: MUTED, name: text.get("result-others"), about: String::new() },
            rest,
        ));
    }
    if sources.is_empty() {
        ui.label(area.cut_top(28.0), "build-none", muted(14.0));
    }
    let most = sources.iter().map(|each| each.1).fold(0.0, f32::max);
    for (nth, (thing, amount)) in sources.iter().enumerate() {
        let mut line = parts::row(area, nth, sources.len().max(FEWEST_ROWS), 0.0);
        ui.icon(line.cut_left(28.0).left_center() + vec2(9.0, 0.0), thing.icon, 18.0, thing.colour);
        let mut words = line.cut_top(line.height().min(26.0) - 5.0);
        ui.line(words.cut_right(42.0), &text.percent(amount / total), muted(13.0).right());
        let written = ui.line(words, &text.count(*amount as u64), bold(14.0).right());
        ui.line(words.with_max_x(written.left() - 6.0), &thing.name, plain(14.0));
        ui.meter(line.cut_top(3.0), amount / most, thing.colour);
    }
}

fn changes(text: &Text, rewards: &RunRewards, player: PlayerView, (signature, density): (&str, u32)) -> Vec<RewardRow> {
    let mut all = Vec::new();
    let mut add = |icon, colour, words, reward| all.push(RewardRow { icon, colour, words, reward });
    if rewards.coins > 0 {
        add(Icon::Coins, GOLD, text.get("result-coins"), Wallet::coins(rewards.coins));
    }
    if rewards.wage > 0 {
        add(Icon::Hourglass, GOLD, text.get("result-wage"), Wallet::coins(rewards.wage));
    }
    if let Some(met) = rewards.contracts {
        let tiers = match met.tiers {
            [first, last] if first == last => last.to_string(),
            [first, last] => format!("{first} → {last}"),
        };
        let kills = text.count(met.kills.saturating_mul(density.into()));
        add(Icon::Target, HEALTH, say!(text, "result-contracts", tiers = tiers, kills = kills), met.reward);
        if met.is_last {
            add(Icon::CornerDownRight, MUTED, text.get("result-retired"), Wallet::NONE);
        }
    }
    if let Some((nth, reward)) = rewards.farm {
        add(Icon::Infinity, CORE, say!(text, "result-farm", nth = nth), reward);
    }
    if let Some(arena) = &rewards.opened_arena {
        add(Icon::LockOpen, AMBER, say!(text, "result-opened", arena = text.title("arena", arena)), Wallet::NONE);
    }
    if let Some(level) = rewards.opened_danger {
        add(Icon::LockOpen, DANGER, say!(text, "end-danger", level = level), Wallet::NONE);
    }
    let standing = player.standing();
    for earned in
        standing.achievements().iter().filter(|each| rewards.achievements.iter().any(|name| name == each.name))
    {
        let (name, gift) = (text.title("feat", earned.name), achievement_gift(text, &standing, earned).name);
        add(
            Icon::Trophy,
            GOLD,
            if earned.reward == Wallet::NONE { format!("{name} · {gift}") } else { name },
            earned.reward,
        );
    }
    for mission in player.standing().missions(player.today) {
        let Some(change) = rewards.missions.iter().find(|change| change.name == mission.name) else { continue };
        let (icon, colour, state) = match change.reward {
            Wallet::NONE => (Icon::ListChecks, PAPER, progress(text, mission.measure, change.progress, mission.goal)),
            _ => (Icon::Check, HEALTH, text.get("result-complete")),
        };
        let is_scaled = mission.measure == Measure::Kills && density > 1;
        let scale = if is_scaled {
            format!(" ({})", say!(text, "result-kills_as_one", count = density))
        } else {
            String::new()
        };
        add(icon, colour, format!("{}: {state}{scale}", text.title("mission", mission.name)), change.reward);
    }
    let signature = Named::on(text, "signature", signature);
    let others = [
        (rewards.signature_tier)
            .map(|tier| (signature.icon, say!(text, "result-tier", name = signature.name, tier = tier))),
        rewards.is_longest_of_week.then(|| (Icon::CalendarDays, text.get("result-longest"))),
        (!rewards.landmarks.is_empty())
            .then(|| (Icon::MapPin, say!(text, "result-landmarks", count = rewards.landmarks.len()))),
        (rewards.discoveries > 0)
            .then(|| (Icon::LibraryBig, say!(text, "result-discoveries", count = rewards.discoveries))),
        (rewards.essence_spent > 0)
            .then(|| (Icon::HandHeart, say!(text, "result-revive", essence = rewards.essence_spent))),
    ];
    others.into_iter().flatten().for_each(|(icon, words)| add(icon, PAPER, words, Wallet::NONE));
    all
}

fn rewards(ui: &Ui, rect: Rect, earned: RunProgress, run: (&str, u32)) {
    let (text, mut area) = (ui.text, well(ui, rect, 12.0));
    let top = area.cut_top(22.0);
    caption(ui, top.with_max_x(top.left() + 130.0), "result-rewards");
    let Some(rewards) = earned.rewards else {
        ui.paragraph(area.shrink2(vec2(0.0, 6.0)), &text.get("result-unpaid"), muted(14.0));
        return;
    };
    wallet(ui, top.with_min_x(top.left() + 134.0), rewards.earned(), bold(17.0).right());
    area.cut_top(4.0);
    let (mut changes, most) = (changes(text, rewards, earned.player, run), (area.height() / LEAST_ROW) as usize);
    if changes.len() > most {
        let words = say!(text, "result-more", count = changes.drain(most - 1..).count());
        changes.push(RewardRow { icon: Icon::Ellipsis, colour: MUTED, words, reward: Wallet::NONE });
    }
    if changes.is_empty() {
        ui.label(area.cut_top(28.0), "build-none", muted(14.0));
    }
    for (nth, change) in changes.iter().enumerate() {
        let mut line = parts::row(area, nth, changes.len().max(FEWEST_ROWS), 0.0);
        ui.icon(line.cut_left(26.0).left_center() + vec2(8.0, 0.0), change.icon, 16.0, change.colour);
        let reward = wallet(ui, line, change.reward, bold(14.0).right());
        let ink = if change.colour == MUTED { MUTED } else { PAPER };
        ui.line(line.with_max_x(reward.left() - 6.0), &change.words, plain(14.0).tinted(ink));
    }
}

fn telemetry(ui: &Ui, rect: Rect, name: &str, signature: &SignatureView) {
    let (text, mut area) = (ui.text, well(ui, rect, 8.0));
    let (thing, mut title) = (Named::on(text, "signature", name), area.cut_left(140.0));
    ui.badge(title.cut_left(42.0).center(), 19.0, thing.icon, thing.colour);
    title.cut_left(4.0);
    ui.line(title.cut_top(24.0), &thing.name, bold(15.0).tinted(thing.colour));
    ui.line(title, &say!(text, "dossier-signature_tier", tier = signature.tier), muted(12.0));
    let figures = readings(text, &signature.telemetry);
    let first = area.cut_left(area.width() * 0.2);
    for (nth, (key, value)) in figures.iter().enumerate() {
        let mut cell = if nth == 0 { first } else { area.column(nth - 1, figures.len() - 1, 4.0) };
        ui.line(cell.cut_top(24.0), value, bold(15.0).centred());
        ui.label(cell, &format!("{key}_short"), muted(12.0).centred());
    }
}

pub fn paint(
    ui: &mut Ui,
    hud: &HudContext,
    hero: &HeroView,
    story: &Story,
    earned: RunProgress,
    role: Role,
) -> Response {
    let (text, battle, catalogue) = (ui.text, hud.battle, hud.battle.rules().catalogue()?);
    let (run, signature) = (state(battle).view(battle), catalogue.signatures[hero.signature.signature]);
    let (mut area, colour) = (board(ui), if battle.outcome() == Outcome::Won { AMBER } else { RED });
    let top = area.cut_top(38.0);
    ui.glow(top.center(), vec2(300.0, 44.0), colour.gamma_multiply(0.2));
    ui.line(top, &hud.end_title(), heading(32.0).tinted(colour).centred());
    let arena = text.title("arena", catalogue.arenas[usize::from(run.venture.arena)].name);
    let density = say!(text, "menu-density_times", times = battle.density());
    let density = match battle.rules().danger() {
        1 => density,
        level => format!("{density} · {} {level}", text.get("menu-danger")),
    };
    let (words, shown) = story::line(ui, hud, story)
        .unwrap_or_else(|| (format!("{arena} · {} · {density}", modifier_names(text, run.venture)), 1.0));
    ui.line(area.cut_top(22.0), &words, plain(15.0).tinted(PAPER.gamma_multiply(shown)).centred());
    area.cut_top(6.0);
    let figures = [
        ("end-time", clock(run.time.floor().into())),
        ("end-kills", text.count(run.kills)),
        ("result-level", text.count(run.level)),
        ("result-combo", text.count(hero.best_combo)),
        ("result-xp", format!("+{}", text.count(earned.ledger.xp()))),
    ];
    tiles(ui, area.cut_top(58.0), &figures);
    let strip = area.cut_bottom(44.0);
    let mut body = area.shrink2(vec2(0.0, GAP));
    telemetry(ui, body.cut_bottom(56.0), signature, &hero.signature);
    body.cut_bottom(GAP);
    damage(ui, body.cut_left(body.width() * 0.44), hud);
    body.cut_left(GAP);
    rewards(ui, body, earned, (signature, battle.density()));
    ways_out(ui, strip, role, None, ("result-home", UiAction::ToHome(ModeKind::Horde)))
}
