//! A party between runs: who is there, and what it will play.

use super::hud::health::level_chip;
use super::menu::{buttons, row, set_up};
use super::pen::{Cut, Pen};
use super::theme::{self, AMBER, WELL, bold, muted, plain};
use super::{PartyWish, Wish};
use crate::app::Gathering;
use crate::modes::Modes;
use crate::text::say;
use egui::{Rect, Stroke, vec2};
use throng_compute::limits::MAX_HEROES;
use throng_core::coop::{Company, Host, Party};

fn seats(pen: &mut Pen, mut column: Rect, party: &Party) {
    let text = pen.text;
    let people = party.members.len();
    for seat in 0..MAX_HEROES as usize {
        let place = row(&mut column);
        pen.plate(place, WELL.gamma_multiply(if seat < people { 1.0 } else { 0.4 }), Stroke::NONE);
        let mut room = place.shrink2(vec2(10.0, 6.0));
        let Some((member, name)) = party.members.get(seat).and_then(|member| Some((member, member.name.as_ref()?)))
        else {
            let is_bot = seat < people + if party.is_playing { 0 } else { party.plan.bots.min(MAX_HEROES) as usize };
            pen.line(
                room,
                &if is_bot { say!(text, "hud-bot", number = seat) } else { text.get("lobby-open") },
                muted(14.0),
            );
            continue;
        };
        level_chip(pen, room.cut_left(40.0), member.level);
        room.cut_left(8.0);
        let link = member.ping_ms.map(|ms| format!("{ms} ms")).or((seat == 0).then(|| text.get("lobby-host")));
        pen.line(room.cut_right(70.0), &link.unwrap_or_default(), muted(13.0).right());
        pen.line(room, name, bold(15.0).tinted(theme::of_seat(seat)));
    }
}

fn for_host(
    pen: &mut Pen,
    mut room: Rect,
    mut strip: Rect,
    host: &mut Host,
    gathering: &mut Gathering,
    (modes, has_campaign): (&Modes, bool),
) -> Option<Wish> {
    let (text, mut plan) = (pen.text, host.party().plan.clone());
    let starts = [("lobby-start", Wish::Play), ("menu-resume", Wish::ResumeCampaign)];
    let starts = &starts[..1 + usize::from(has_campaign && modes.of(&plan.mode).has_difficulties())];
    let starts = buttons(pen, strip.cut_right(if starts.len() > 1 { 460.0 } else { 260.0 }), starts, true);
    let top = room.cut_top(168.0);
    seats(pen, top.column(0, 2, 16.0), host.party());
    set_up(
        pen,
        &mut top.column(1, 2, 16.0),
        &mut plan,
        &modes.all().iter().filter(|rules| rules.seats() > 1).collect::<Vec<_>>(),
        MAX_HEROES.saturating_sub(host.party().members.len() as u32),
    );
    host.set_plan(plan);

    pen.text_field(row(&mut room), &text.get("lobby-address"), &mut gathering.public_address, 120);
    let (mut line, invite) = (room.cut_top(44.0), gathering.invite_to(host));
    let copy = if gathering.copied == invite { "lobby-copied" } else { "lobby-copy" };
    let copies =
        buttons(pen, line.cut_right(190.0).shrink2(vec2(0.0, 3.0)), &[(copy, Wish::Party(PartyWish::Copy))], false);
    pen.line(line.shrink2(vec2(12.0, 0.0)), &invite, bold(18.0).tinted(AMBER));
    let address = host.invite().address;
    let advice = if address.ip().is_loopback() {
        text.get("lobby-local")
    } else {
        say!(text, "lobby-internet", port = address.port().to_string())
    };
    pen.paragraph(room.shrink2(vec2(12.0, 6.0)), &advice, muted(14.0));
    starts.or(copies)
}

fn for_guest(pen: &mut Pen, mut room: Rect, party: &Party, modes: &Modes, loading: Option<f32>) {
    let (text, plan, top) = (pen.text, &party.plan, room.cut_top(168.0));
    seats(pen, top.column(0, 2, 16.0), party);
    let mut column = top.column(1, 2, 16.0);
    let density = say!(text, "menu-density_times", times = plan.density);
    let difficulty =
        modes.of(&plan.mode).has_difficulties().then(|| ("menu-difficulty", text.name(plan.difficulty.name())));
    for (key, value) in [("menu-mode", text.name(&plan.mode)), ("menu-density", density)].into_iter().chain(difficulty)
    {
        let line = row(&mut column).shrink2(vec2(12.0, 0.0));
        pen.line(line, &text.get(key), muted(15.0));
        pen.line(line, &value, bold(15.0).right());
    }
    let key = if loading.is_some() { "lobby-entering" } else { "lobby-waiting" };
    pen.line(room.cut_top(44.0), &text.get(key), plain(17.0).tinted(AMBER).centred());
    if let Some(share) = loading {
        pen.meter(room.cut_top(6.0), share, AMBER);
    }
}

pub fn paint(
    pen: &mut Pen,
    company: &mut Company,
    gathering: &mut Gathering,
    modes: &Modes,
    has_campaign: bool,
) -> Option<Wish> {
    let text = pen.text;
    let height = match company {
        Company::Host(_) => 450.0,
        _ if company.party().is_some() => 360.0,
        _ => 210.0,
    };
    let mut room = pen.sheet(&text.get("lobby-title"), 740.0, height);
    let mut strip = room.cut_bottom(44.0);
    room.cut_top(6.0);
    let loading = if let Company::Guest(guest) = company { guest.loading() } else { None };
    let mut wish = None;
    if let Company::Host(host) = company {
        wish = for_host(pen, room, strip, host, gathering, (modes, has_campaign));
    } else if let Some(party) = company.party() {
        for_guest(pen, room, party, modes, loading);
    } else {
        pen.line(room, &text.get("lobby-calling"), plain(17.0).tinted(AMBER).centred());
        return pen.back_button(strip).then_some(Wish::Close);
    }
    pen.wary_button(strip.cut_left(220.0), &text.get("lobby-leave")).then_some(Wish::Close).or(wish)
}
