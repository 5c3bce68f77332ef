//! The prompts at the fire and the gun rack, and the player's gun and purse.

use crate::modes::prelude::*;
use crate::ui::hud::labels::place;
use glam::Vec2;
use throng_core::modes::night::Counter;
use throng_core::view::{CoverKind, StandView};

const TAGS_WITHIN: f32 = 13.0;

fn offer_name(hud: &HudContext, gun: usize, stand: &StandView) -> String {
    let is_tier = stand.is_upgrade && stand.price.is_some();
    if is_tier { hud.keys.text.name(hud.battle.rules().tiers(gun)[stand.tier]) } else { hud.gun_name(gun, stand.tier) }
}

pub fn use_prompt(ui: &mut Ui, hud: &HudContext, warden: &WardenView, counter: Counter) {
    let (text, battle) = (ui.text, hud.battle);
    let (title, about, price) = match counter {
        Counter::Fire if warden.coins == 0 => return,
        Counter::Fire => {
            let Some(fire) = battle.fire() else { return };
            (
                text.get("use-feed"),
                say!(text, "use-fire", level = fire.level + 1, coins = fire.coins_to_next_level),
                Some(fire.price),
            )
        }
        Counter::Stand(gun) => {
            let stand = battle.stands(warden.seat)[gun];
            let about = match stand.price {
                _ if !stand.is_open => text.get("use-closed"),
                None => text.get("refusal-top_tier"),
                Some(_) => text.about(battle.rules().tiers(gun)[if stand.is_upgrade { stand.tier } else { 0 }]),
            };
            (offer_name(hud, gun, &stand), about, stand.price.filter(|_| stand.is_open))
        }
    };
    // In a fight it is brief, and only there if the player can act on it.
    let is_fight = battle.phase().is_fight();
    if is_fight && price.is_none_or(|price| warden.coins < price.into()) {
        return;
    }
    let size = if is_fight { vec2(220.0, 38.0) } else { vec2(280.0, 43.0 + ui.height_of(&about, muted(12.0), 264.0)) };
    let spots =
        [vec2(170.0, 140.0), vec2(0.0, -100.0)].map(|offset| Rect::from_center_size(ui.screen.center() + offset, size));
    let Some(rect) = spots.into_iter().find(|&rect| ui.claim(rect)) else { return };
    let mut area = ui.panel(rect, 8.0);
    let mut top = area.cut_top(22.0);
    if let Some(price) = price {
        let key = hud.keys.of(Action::Use);
        ui.keycap(top.cut_left(ui.keycap_width(&key) + 10.0).center() - vec2(3.0, 0.0), &key);
        let style = bold(16.0).tinted(if warden.coins >= price.into() { GOLD } else { RED }).right();
        ui.price(top.cut_right(54.0), price.into(), style);
    }
    ui.line(top, &title, bold(16.0));
    if !is_fight {
        ui.paragraph(area.translate(vec2(0.0, 2.0)), &about, muted(12.0));
    }
}

pub fn tags(ui: &mut Ui, hud: &HudContext, warden: &WardenView) {
    if !hud.scene.arena.covers.iter().any(|cover| cover.kind == CoverKind::Stand) {
        return;
    }
    for (gun, stand) in hud.battle.stands(warden.seat).iter().enumerate() {
        let (at, name) = (Vec2::from(stand.at), offer_name(hud, gun, stand));
        let is_affordable = stand.is_open && stand.price.is_some_and(|price| warden.coins >= price.into());
        let is_wanted = is_affordable || (stand.is_open && !hud.battle.phase().is_fight());
        if !is_wanted
            || at.distance(warden.at.into()) > TAGS_WITHIN
            || hud.battle.counter(warden.seat) == Some(Counter::Stand(gun))
        {
            continue;
        }
        let size =
            vec2(ui.width_of(&name, bold(12.0)).max(40.0) + 14.0, if stand.price.is_some() { 36.0 } else { 21.0 });
        let Some(mut rect) = place(ui, hud, at.extend(1.75), size) else { continue };
        ui.plate(rect, PANEL, Stroke::NONE);
        ui.line(rect.cut_top(20.0), &name, bold(12.0).centred());
        if let Some(price) = stand.price {
            let colour = if is_affordable { GOLD } else { MUTED };
            ui.price(rect.translate(vec2(0.0, -2.0)), price.into(), bold(12.0).tinted(colour).centred());
        }
    }
}

/// It gives way to a hand that needs the corner.
pub fn gun_and_purse(ui: &mut Ui, hud: &HudContext, warden: &WardenView) {
    let height = if warden.has_lance { 100.0 } else { 78.0 };
    let panel = Align2::RIGHT_BOTTOM.align_size_within_rect(vec2(176.0, height), ui.screen.shrink(MARGIN));
    if !ui.claim(panel) {
        return;
    }
    let mut area = ui.panel(panel, 11.0);
    let bump = fading(hud.now(), hud.scene.coins.last_landed, 0.18) * ui.motion;
    ui.price(area.cut_top(32.0), hud.scene.purse(hud.battle), bold(26.0 + 4.0 * bump).tinted(GOLD).right());
    let mut row = area.cut_top(24.0);
    for tier in 1..hud.battle.rules().tiers(warden.gun).len().min(5) {
        let fill = if tier <= warden.tier { AMBER } else { NIGHT };
        ui.painter.circle(row.cut_left(12.0).center(), 3.5, fill, Stroke::new(1.0, AMBER));
    }
    ui.line(row, &hud.gun_name(warden.gun, warden.tier), bold(15.0).right());
    if warden.has_lance {
        ui.line(area, &format!("{}: {}", ui.text.name("lance"), hud.keys.of(Action::Lance)), muted(13.0).right());
    }
}
