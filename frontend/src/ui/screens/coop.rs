//! Hosting a party, or joining one.

use crate::app::CoopForm;
use crate::ui::theme::{AMBER, heading, muted};
use crate::ui::toolkit::painter::{Cut, Ui};
use crate::ui::toolkit::widgets::{buttons, row};
use crate::ui::{PartyAction, UiAction};
use egui::Rect;

fn section(ui: &mut Ui, area: &mut Rect, title: &str, about: &str) {
    ui.line(area.cut_top(26.0), &ui.text.get(title).to_uppercase(), heading(14.0).tinted(AMBER));
    ui.paragraph(area.cut_top(40.0), &ui.text.get(about), muted(14.0));
}

pub fn paint(ui: &mut Ui, form: &mut CoopForm) -> Option<UiAction> {
    let text = ui.text;
    let mut area = ui.dialog(&text.get("coop-title"), 660.0, 500.0);
    let strip = area.cut_bottom(38.0);

    section(ui, &mut area, "coop-host", "coop-host_about");
    let named = |ip: &std::net::IpAddr| if ip.is_loopback() { text.get("coop-this_machine") } else { ip.to_string() };
    let addresses: Vec<String> = form.addresses.iter().map(named).collect();
    form.chosen = ui.choice(row(&mut area), &text.get("coop-address"), &addresses, form.chosen).unwrap_or(form.chosen);
    ui.text_field(row(&mut area), &text.get("coop-port"), &mut form.port, 5);
    let hosts = buttons(ui, area.cut_top(40.0), &[("coop-open", UiAction::Party(PartyAction::Host))], true);
    area.cut_top(22.0);

    section(ui, &mut area, "coop-join", "coop-join_about");
    ui.text_field(row(&mut area), &text.get("coop-invite"), &mut form.invite, CoopForm::LONGEST_INVITE);
    let entries =
        [("coop-knock", UiAction::Party(PartyAction::Join)), ("coop-paste", UiAction::Party(PartyAction::Paste))];
    let joins = buttons(ui, area.cut_top(40.0), &entries, true);
    ui.back_button(strip).then_some(UiAction::Close).or(hosts).or(joins)
}
