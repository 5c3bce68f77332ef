//! Hosting a party, or joining one.

use crate::ui::PartyAction;
use crate::ui::prelude::*;
use std::net::IpAddr;
use throng_core::net::{Host, USUAL_PORT, own_addresses};

/// What the co-op screens show and change.
#[derive(Default)]
pub struct CoopForm {
    /// This machine's, and which of them to host on.
    pub addresses: Vec<IpAddr>,
    pub chosen: usize,
    pub port: String,
    /// To join by.
    pub invite: String,
    /// What the host's invite gives as its address, which a forwarded port changes.
    pub public_address: String,
    /// The invite as it was last copied.
    copied: String,
    /// On some systems what is copied lasts only as long as this does.
    clipboard: Option<arboard::Clipboard>,
}

impl CoopForm {
    pub const LONGEST_INVITE: usize = 200;

    pub fn find_addresses(&mut self) {
        self.addresses = own_addresses();
        self.chosen = self.chosen.min(self.addresses.len() - 1);
        if self.port.is_empty() {
            self.port = USUAL_PORT.to_string();
        }
    }

    pub fn invite_to(&self, host: &Host) -> String {
        format!("{}/{}", self.public_address.trim(), host.invite().code)
    }

    pub fn has_copied(&self, host: &Host) -> bool {
        self.copied == self.invite_to(host)
    }

    pub fn copy(&mut self, host: &Host) -> Result<(), arboard::Error> {
        let invite = self.invite_to(host);
        self.clipboard()?.set_text(&invite).map(|()| self.copied = invite)
    }

    pub fn paste(&mut self) -> Result<(), arboard::Error> {
        let pasted = self.clipboard()?.get_text()?;
        let last_word = pasted.split_whitespace().last().unwrap_or_default();
        self.invite = last_word.chars().filter(|letter| !letter.is_control()).take(Self::LONGEST_INVITE).collect();
        Ok(())
    }

    fn clipboard(&mut self) -> Result<&mut arboard::Clipboard, arboard::Error> {
        let clipboard = self.clipboard.take().map_or_else(arboard::Clipboard::new, Ok)?;
        Ok(self.clipboard.insert(clipboard))
    }
}

fn section(ui: &mut Ui, area: &mut Rect, title: &str, about: &str) {
    ui.label(area.cut_top(26.0), title, heading(14.0).tinted(AMBER));
    ui.paragraph(area.cut_top(40.0), &ui.text.get(about), muted(14.0));
}

pub fn paint(ui: &mut Ui, form: &mut CoopForm) -> Response {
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
    ui.back_button(strip).or(hosts).or(joins)
}
