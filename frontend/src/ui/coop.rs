//! Hosting a party, or joining one.

use super::pen::{Cut, Pen};
use super::theme::{AMBER, heading, muted};
use super::widgets::{buttons, row};
use super::{PartyWish, Wish};
use crate::app::Gathering;
use egui::Rect;

fn section(pen: &mut Pen, room: &mut Rect, title: &str, about: &str) {
    pen.line(room.cut_top(26.0), &pen.text.get(title).to_uppercase(), heading(14.0).tinted(AMBER));
    pen.paragraph(room.cut_top(40.0), &pen.text.get(about), muted(14.0));
}

pub fn paint(pen: &mut Pen, gathering: &mut Gathering) -> Option<Wish> {
    let text = pen.text;
    let mut room = pen.sheet(&text.get("coop-title"), 660.0, 500.0);
    let strip = room.cut_bottom(38.0);

    section(pen, &mut room, "coop-host", "coop-host_about");
    let named = |ip: &std::net::IpAddr| if ip.is_loopback() { text.get("coop-this_machine") } else { ip.to_string() };
    let addresses: Vec<String> = gathering.addresses.iter().map(named).collect();
    gathering.chosen =
        pen.choice(row(&mut room), &text.get("coop-address"), &addresses, gathering.chosen).unwrap_or(gathering.chosen);
    pen.text_field(row(&mut room), &text.get("coop-port"), &mut gathering.port, 5);
    let hosts = buttons(pen, room.cut_top(40.0), &[("coop-open", Wish::Party(PartyWish::Host))], true);
    room.cut_top(22.0);

    section(pen, &mut room, "coop-join", "coop-join_about");
    pen.text_field(row(&mut room), &text.get("coop-invite"), &mut gathering.invite, Gathering::LONGEST_INVITE);
    let entries = [("coop-knock", Wish::Party(PartyWish::Join)), ("coop-paste", Wish::Party(PartyWish::Paste))];
    let joins = buttons(pen, room.cut_top(40.0), &entries, true);
    pen.back_button(strip).then_some(Wish::Close).or(hosts).or(joins)
}
