//! A party between runs: who is there, and what it will play.

use super::setup::{hero_row, run_rows};
use crate::app::CoopForm;
use crate::modes::Modes;
use crate::modes::horde::home::{self, Page};
use crate::options::Options;
use crate::text::say;
use crate::ui::hud::health::level_chip;
use crate::ui::theme::{self, AMBER, WELL, bold, muted, plain};
use crate::ui::toolkit::painter::{Cut, Ui};
use crate::ui::toolkit::widgets::{buttons, row};
use crate::ui::{PartyAction, Screen, UiAction};
use egui::{Rect, Stroke, vec2};
use throng_compute::limits::MAX_HEROES;
use throng_core::Venture;
use throng_core::net::{Host, NetSession, Party};
use throng_core::progress::profile::{ProfileAction, Standing};

/// Five rows.
const TOP: f32 = 207.0;

/// What is this player's own, and not the party's.
pub struct Own<'a> {
    pub modes: &'a Modes,
    pub standing: Standing<'a>,
    pub options: &'a mut Options,
    pub has_campaign: bool,
}

fn seats(ui: &mut Ui, column: &mut Rect, party: &Party) {
    let text = ui.text;
    let people = party.members.len();
    for seat in 0..MAX_HEROES as usize {
        let place = row(column);
        ui.plate(place, WELL.gamma_multiply(if seat < people { 1.0 } else { 0.4 }), Stroke::NONE);
        let mut area = place.shrink2(vec2(10.0, 6.0));
        let Some((member, name)) = party.members.get(seat).and_then(|member| Some((member, member.name.as_ref()?)))
        else {
            let is_bot = seat < people + if party.is_playing { 0 } else { party.plan.bots.min(MAX_HEROES) as usize };
            ui.line(
                area,
                &if is_bot { say!(text, "hud-bot", number = seat) } else { text.get("lobby-open") },
                muted(14.0),
            );
            continue;
        };
        level_chip(ui, area.cut_left(40.0), member.level);
        area.cut_left(8.0);
        let link = member.ping_ms.map(|ms| format!("{ms} ms")).or((seat == 0).then(|| text.get("lobby-host")));
        ui.line(area.cut_right(70.0), &link.unwrap_or_default(), muted(13.0).right());
        ui.line(area, name, bold(15.0).tinted(theme::of_seat(seat)));
    }
}

/// The seats, and under them who she will be in hers.
fn players(ui: &mut Ui, mut column: Rect, party: &Party, own: &mut Own) -> Option<UiAction> {
    seats(ui, &mut column, party);
    let (text, rules, line) = (ui.text, own.modes.of(&party.plan.mode), row(&mut column));
    if rules.has_guns() && rules.has_schools() {
        hero_row(ui, line, own.options);
    }
    let names: Vec<String> = rules.catalogue()?.signatures.iter().map(|name| text.title("signature", name)).collect();
    let chosen = ui.choice(line, &text.get("hero-signature"), &names, own.standing.signature())?;
    Some(UiAction::ProfileAction(ProfileAction::ChooseSignature(chosen)))
}

/// The arenas that are open to the host, and the modifiers.
fn venture_rows(ui: &mut Ui, column: &mut Rect, venture: &mut Venture, standing: &Standing) {
    let (text, arenas, own) = (ui.text, &standing.catalogue().arenas, usize::from(venture.arena));
    let open: Vec<usize> = (0..arenas.len()).filter(|&nth| nth == own || standing.is_open(nth)).collect();
    let names: Vec<String> = open.iter().map(|&nth| text.title("arena", arenas[nth].name)).collect();
    let chosen = open.iter().position(|&nth| nth == own).unwrap_or(0);
    venture.arena = open[ui.choice(row(column), &text.get("venture-arena"), &names, chosen).unwrap_or(chosen)] as u8;
    let all = [0, 1, 2, 3].map(|bits| Venture { infinity: bits & 1 > 0, rupture: bits & 2 > 0, ..*venture });
    let (names, chosen) =
        (all.map(|each| home::modifier_names(text, each)), all.iter().position(|each| each == venture));
    if let Some(chosen) = ui.choice(row(column), &text.get("venture-terms"), &names, chosen.unwrap_or(0)) {
        *venture = all[chosen];
    }
}

fn for_host(
    ui: &mut Ui,
    mut area: Rect,
    strip: &mut Rect,
    host: &mut Host,
    form: &mut CoopForm,
    own: &mut Own,
) -> Option<UiAction> {
    let (text, modes, mut plan) = (ui.text, own.modes, host.party().plan.clone());
    let starts = [("lobby-start", UiAction::Play), ("menu-resume", UiAction::ResumeCampaign)];
    let starts = &starts[..1 + usize::from(own.has_campaign && modes.of(&plan.mode).has_difficulties())];
    let starts = buttons(ui, strip.cut_right(if starts.len() > 1 { 460.0 } else { 260.0 }), starts, true);
    let top = area.cut_top(TOP);
    let (mut column, most_bots) =
        (top.column(1, 2, 16.0), MAX_HEROES.saturating_sub(host.party().members.len() as u32));
    let shared: Vec<_> = modes.all().iter().filter(|rules| rules.seats() > 1).collect();
    run_rows(ui, &mut column, &mut plan, &shared, most_bots);
    if modes.of(&plan.mode).catalogue().is_some() {
        venture_rows(ui, &mut column, &mut plan.venture, &own.standing);
    }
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

fn for_guest(ui: &mut Ui, mut area: Rect, party: &Party, own: &mut Own, loading: Option<f32>) -> Option<UiAction> {
    let (text, plan, top) = (ui.text, &party.plan, area.cut_top(TOP));
    let (rules, mut column) = (own.modes.of(&plan.mode), top.column(1, 2, 16.0));
    let arena = rules.catalogue().and_then(|known| Some(known.arenas.get(usize::from(plan.venture.arena))?.name));
    let facts = [
        Some(("menu-mode", text.name(&plan.mode))),
        Some(("menu-density", say!(text, "menu-density_times", times = plan.density))),
        rules.has_difficulties().then(|| ("menu-difficulty", text.name(plan.difficulty.name()))),
        arena.map(|arena| ("venture-arena", text.title("arena", arena))),
        arena.map(|_| ("venture-terms", home::modifier_names(text, plan.venture))),
    ];
    for (key, value) in facts.into_iter().flatten() {
        let line = row(&mut column).shrink2(vec2(12.0, 0.0));
        ui.line(line, &text.get(key), muted(15.0));
        ui.line(line, &value, bold(15.0).right());
    }
    let key = if loading.is_some() { "lobby-entering" } else { "lobby-waiting" };
    ui.line(area.cut_top(44.0), &text.get(key), plain(17.0).tinted(AMBER).centred());
    if let Some(share) = loading {
        ui.meter(area.cut_top(6.0), share, AMBER);
    }
    players(ui, top.column(0, 2, 16.0), party, own)
}

pub fn paint(ui: &mut Ui, net: &mut NetSession, form: &mut CoopForm, mut own: Own) -> Option<UiAction> {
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
        ui.line(area, &text.get("lobby-calling"), plain(17.0).tinted(AMBER).centred());
        return ui.back_button(strip).then_some(UiAction::Close);
    };
    let leave = strip.cut_left(220.0);
    if net.party().is_some_and(|party| own.modes.of(&party.plan.mode).catalogue().is_some()) {
        let home = [("hero-upgrades", UiAction::Open(Screen::Home(Page::Hub)))];
        action = buttons(ui, strip.cut_left(220.0).shrink2(vec2(6.0, 0.0)), &home, false).or(action);
    }
    ui.confirm_button(leave, &text.get("lobby-leave")).then_some(UiAction::Close).or(action)
}
