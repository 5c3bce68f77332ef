//! Where the next run is played, and on what terms.

use super::parts::{self, FADED, GAP, middle, pips, say_note, wallet};
use super::{Home, arena_preview, choosing};
use crate::modes::prelude::*;
use crate::ui::screens::setup::danger_about;
use throng_compute::limits::MAX_HEROES;
use throng_core::progress::profile::Wallet;

/// The contract to aim for, or the farm in Infinity, and its reward.
fn aim(ui: &Ui, home: &Home, venture: Venture) -> (String, Wallet) {
    let text = ui.text;
    if venture.infinity {
        let farm = home.standing.next_farm(venture.arena.into());
        return farm.map_or((text.get("venture-no_farm"), Wallet::NONE), |(nth, pay)| {
            (say!(text, "venture-farm", nth = nth), pay)
        });
    }
    match home.standing.active_contract(venture, home.density, 0) {
        Some(next) if next.danger > 1 => {
            (say!(text, "venture-hard_contract", kills = text.count(next.kills), level = next.danger), next.reward)
        }
        Some(next) => (say!(text, "venture-contract", tier = next.tier, kills = text.count(next.kills)), next.reward),
        None => (text.get("venture-retired"), Wallet::NONE),
    }
}

pub fn objective(ui: &Ui, row: Rect, home: &Home, venture: Venture) {
    let (words, reward) = aim(ui, home, venture);
    let taken = wallet(ui, row, reward, bold(13.0).right());
    ui.line(row.with_max_x(taken.left() - 6.0), &words, plain(13.0));
}

fn card(ui: &mut Ui, tile: Rect, note: Rect, home: &Home, venture: Venture) -> Response {
    let (text, standing, nth) = (ui.text, &home.standing, usize::from(venture.arena));
    let (arenas, is_open, is_chosen) =
        (&standing.catalogue().arenas, standing.is_open(nth), standing.venture() == venture);
    let (arena, touch, mut area) = (&arenas[nth], ui.tile(tile, is_chosen), tile.shrink(9.0));
    let (mut facts, record) =
        (area.cut_bottom(146.0), standing.profile().record(arena.name).cloned().unwrap_or_default());
    arena_preview::paint(ui, area, arena.name, is_open);
    facts.cut_top(4.0);
    let mut title = facts.cut_top(26.0);
    if is_chosen {
        ui.icon(title.cut_right(20.0).center(), Icon::Check, 18.0, AMBER);
    }
    ui.line(title, &text.title("arena", arena.name), bold(17.0).tinted(if is_open { PAPER } else { FADED }));
    let about = if is_open {
        parts::figure(ui, facts.cut_top(20.0), "venture-health", &format!("×{}", text.decimal(arena.health)));
        parts::figure(ui, facts.cut_top(20.0), "archive-longest", &clock(record.longest.into()));
        let tiers = standing.contracts(1).len() as u32;
        pips(ui, facts.cut_top(30.0).shrink2(vec2(0.0, 11.0)), record.contract, tiers, HEALTH);
        let (words, reward) = aim(ui, home, venture);
        ui.line(facts.cut_top(22.0), &words, plain(14.0));
        wallet(ui, facts, reward, bold(14.0));
        text.blurb("arena", arena.name)
    } else {
        ui.icon(area.center(), Icon::Lock, 34.0, MUTED);
        let how = say!(text, "venture-locked", arena = text.title("arena", arenas[nth - 1].name));
        ui.paragraph(facts, &how, muted(14.0));
        how
    };
    if touch.is_focused {
        say_note(ui, note, &about);
    }
    touch.is_pressed.then_some(choosing(venture))
}

fn modifier(ui: &mut Ui, tile: Rect, icon: Icon, [name, about]: [String; 2], is_on: bool) -> bool {
    let (touch, mut area) = (ui.tile(tile, is_on), tile.shrink2(vec2(10.0, 5.0)));
    ui.badge(area.cut_left(38.0).center(), 19.0, icon, if is_on { AMBER } else { FADED });
    area.cut_left(8.0);
    let mut title = area.cut_top(20.0);
    ui.toggle(title.cut_right(38.0).center(), is_on);
    ui.line(title, &name, bold(15.0));
    middle(ui, area, &about, muted(13.0));
    touch.is_pressed
}

pub fn paint(ui: &mut Ui, mut area: Rect, home: &Home, options: &mut Options) -> Response {
    let mut note = home.note;
    let (text, venture, catalogue) = (ui.text, home.standing.venture(), home.standing.catalogue());
    let (start, rows) = (note.cut_right(162.0).translate(vec2(12.0, 0.0)).cut_bottom(38.0), area.cut_bottom(34.0));
    note.cut_right(12.0);
    area.cut_bottom(GAP);
    let open_danger = home.standing.profile().open_danger(home.rules);
    let danger_row = (open_danger > 1).then(|| area.cut_bottom(34.0 + GAP).cut_bottom(34.0));
    let modifiers = area.cut_bottom(64.0);
    area.cut_bottom(GAP);
    let (count, mut action) = (catalogue.arenas.len(), None);
    for nth in 0..count {
        action = card(ui, area.column(nth, count, GAP), note, home, Venture { arena: nth as u8, ..venture }).or(action);
    }
    let endless =
        [text.get("venture-infinity"), say!(text, "venture-infinity_about", time = clock(catalogue.infinity.into()))];
    if modifier(ui, modifiers.column(0, 2, GAP), Icon::Infinity, endless, venture.infinity) {
        action = Some(choosing(Venture { infinity: !venture.infinity, ..venture }));
    }
    let harder =
        [text.get("venture-rupture"), say!(text, "venture-rupture_about", more = text.percent(catalogue.rupture))];
    if modifier(ui, modifiers.column(1, 2, GAP), Icon::HeartCrack, harder, venture.rupture) {
        action = Some(choosing(Venture { rupture: !venture.rupture, ..venture }));
    }
    let danger = options.danger_up_to(open_danger);
    let mut plan = Plan { density: home.density, danger, bots: options.bots, ..Plan::default() };
    let mut setup = Setup { plan: &mut plan, rules: home.rules, most_bots: MAX_HEROES - 1, open_danger };
    danger_row.into_iter().for_each(|row| setup.danger_row(ui, row));
    setup.crowd_rows(ui, [0, 1].map(|nth| rows.column(nth, 2, GAP)));
    if plan.danger != danger {
        options.danger = plan.danger;
    }
    options.bots = plan.bots;
    options.density = Some(plan.density).filter(|&chosen| chosen != home.density).or(options.density);
    if ui.focus.index >= count {
        say_note(ui, note, &danger_about(text, home.rules, plan.danger).unwrap_or_else(|| text.get("venture-about")));
    }
    ui.button(start, &text.get("home-start"), true).then_some(UiAction::Play).or(action)
}
