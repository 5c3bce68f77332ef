//! A party between runs: who is there, and what it will play.

use super::ModeList;
use super::coop::CoopForm;
use super::setup::{danger_name, run_rows};
use crate::ui::hud::health::level_chip;
use crate::ui::prelude::*;
use crate::ui::{PartyAction, PlayerView};
use throng_compute::limits::MAX_HEROES;
use throng_core::net::{Host, NetSession, Party};

/// Six rows.
const TOP: f32 = 248.0;

/// What is this player's own, and not the party's.
pub struct Own<'a> {
    pub modes: &'a ModeList,
    pub player: PlayerView<'a>,
    pub options: &'a mut Options,
}

/// The seats, and under them the player's own hero.
fn players(ui: &mut Ui, mut column: Rect, party: &Party, own: &mut Own) -> Response {
    let text = ui.text;
    let people = party.members.len();
    for seat in 0..MAX_HEROES as usize {
        let place = row(&mut column);
        ui.plate(place, WELL.gamma_multiply(if seat < people { 1.0 } else { 0.4 }), Stroke::NONE);
        let mut area = place.shrink2(vec2(10.0, 6.0));
        let Some((member, name)) = party.members.get(seat).and_then(|member| Some((member, member.name.as_ref()?)))
        else {
            let is_bot = seat < people + if party.is_playing { 0 } else { party.plan.bots.min(MAX_HEROES) as usize };
            let words = if is_bot { say!(text, "hud-bot", number = seat) } else { text.get("lobby-open") };
            ui.line(area, &words, muted(14.0));
            continue;
        };
        level_chip(ui, area.cut_left(40.0), member.level);
        area.cut_left(8.0);
        let link = member.ping_ms.map(|ms| format!("{ms} ms")).or((seat == 0).then(|| text.get("lobby-host")));
        ui.line(area.cut_right(70.0), &link.unwrap_or_default(), muted(13.0).right());
        ui.line(area, name, bold(15.0).tinted(theme::of_seat(seat)));
    }
    own.modes.of(&party.plan.mode).screens.hero_row(ui, row(&mut column), own.player, own.options)
}

fn for_host(
    ui: &mut Ui,
    mut area: Rect,
    strip: &mut Rect,
    host: &mut Host,
    form: &mut CoopForm,
    own: &mut Own,
) -> Response {
    let (text, modes, mut plan) = (ui.text, own.modes, host.party().plan.clone());
    let starts = [("lobby-start", UiAction::Play), ("menu-resume", UiAction::ResumeCampaign)];
    let can_resume = own.player.campaign.is_some() && modes.of(&plan.mode).screens.features().has_campaigns;
    let starts = &starts[..1 + usize::from(can_resume)];
    let starts = buttons(ui, strip.cut_right(if starts.len() > 1 { 460.0 } else { 260.0 }), starts, true);
    let top = area.cut_top(TOP);
    let (mut column, most_bots) =
        (top.column(1, 2, 16.0), MAX_HEROES.saturating_sub(host.party().members.len() as u32));
    let shared: Vec<_> = modes.all.iter().filter(|mode| mode.rules.seats() > 1).collect();
    run_rows(ui, &mut column, &mut plan, &shared, most_bots, own.player);
    modes.of(&plan.mode).screens.host_rows(ui, &mut column, &mut plan, own.player);
    host.set_plan(plan);
    let chooses = players(ui, top.column(0, 2, 16.0), host.party(), own);

    ui.text_field(row(&mut area), &text.get("lobby-address"), &mut form.public_address, 120);
    let (mut line, invite) = (area.cut_top(44.0), form.invite_to(host));
    let copy = if form.has_copied(host) { "lobby-copied" } else { "lobby-copy" };
    let copies = buttons(
        ui,
        line.cut_right(190.0).shrink2(vec2(0.0, 3.0)),
        &[(copy, UiAction::Party(PartyAction::Copy))],
        false,
    );
    ui.line(line.shrink2(vec2(12.0, 0.0)), &invite, bold(18.0).tinted(AMBER));
    let address = host.invite().address;
    let advice = if address.ip().is_loopback() {
        text.get("lobby-local")
    } else {
        say!(text, "lobby-internet", port = address.port().to_string())
    };
    ui.paragraph(area.shrink2(vec2(12.0, 6.0)), &advice, muted(14.0));
    starts.or(copies).or(chooses)
}

fn for_guest(ui: &mut Ui, mut area: Rect, party: &Party, own: &mut Own, loading: Option<f32>) -> Response {
    let (text, plan, top) = (ui.text, &party.plan, area.cut_top(TOP));
    let (mode, mut column) = (own.modes.of(&plan.mode), top.column(1, 2, 16.0));
    let density = say!(text, "menu-density_times", times = plan.density);
    let facts = [("menu-mode", text.name(&plan.mode)), ("menu-density", density)];
    let danger = (plan.danger > 1).then(|| ("menu-danger", danger_name(text, &mode.rules, plan.danger)));
    for (key, value) in facts.into_iter().chain(danger).chain(mode.screens.lobby_facts(text, &mode.rules, plan)) {
        let line = row(&mut column).shrink2(vec2(12.0, 0.0));
        ui.label(line, key, muted(15.0));
        ui.line(line, &value, bold(15.0).right());
    }
    let key = if loading.is_some() { "lobby-entering" } else { "lobby-waiting" };
    ui.label(area.cut_top(44.0), key, plain(17.0).tinted(AMBER).centred());
    if let Some(share) = loading {
        ui.meter(area.cut_top(6.0), share, AMBER);
    }
    players(ui, top.column(0, 2, 16.0), party, own)
}

pub fn paint(ui: &mut Ui, net: &mut NetSession, form: &mut CoopForm, mut own: Own) -> Response {
    let text = ui.text;
    let height = match net {
        NetSession::Host(_) => TOP + 282.0,
        _ if net.party().is_some() => TOP + 192.0,
        _ => 210.0,
    };
    let mut area = ui.dialog(&text.get("lobby-title"), 740.0, height);
    let mut strip = area.cut_bottom(44.0);
    area.cut_top(6.0);
    let loading = if let NetSession::Guest(guest) = net { guest.loading() } else { None };
    let mut action = if let NetSession::Host(host) = net {
        for_host(ui, area, &mut strip, host, form, &mut own)
    } else if let Some(party) = net.party() {
        for_guest(ui, area, party, &mut own, loading)
    } else {
        ui.label(area, "lobby-calling", plain(17.0).tinted(AMBER).centred());
        return ui.back_button(strip);
    };
    let leave = strip.cut_left(220.0);
    if let Some(home) = net.party().and_then(|party| own.modes.of(&party.plan.mode).home()) {
        let home = [("hero-upgrades", UiAction::Open(home))];
        action = buttons(ui, strip.cut_left(220.0).shrink2(vec2(6.0, 0.0)), &home, false).or(action);
    }
    ui.confirm_button(leave, &text.get("lobby-leave")).then_some(UiAction::Close).or(action)
}
