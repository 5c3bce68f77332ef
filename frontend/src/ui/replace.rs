//! Asks before a new run takes the place of one that could go on.

use super::Wish;
use super::pen::{Cut, Pen};
use super::theme::plain;
use super::widgets::{ROW, buttons};
use crate::input::Nav;
use crate::text::say;

/// What a new run would replace.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AtStake {
    Run { seconds: u32 },
    Campaign { day: u32 },
}

pub fn paint(pen: &mut Pen, at_stake: AtStake) -> Option<Wish> {
    let (message, keep) = match at_stake {
        AtStake::Run { seconds } => (
            say!(pen.text, "replace-run", time = crate::story::clock(seconds.into())),
            ("menu-continue", Wish::Continue),
        ),
        AtStake::Campaign { day } => {
            (say!(pen.text, "replace-campaign", day = day), ("menu-resume", Wish::ResumeCampaign))
        }
    };
    let mut room = pen.sheet(&pen.text.get("replace-title"), 620.0, 220.0);
    let strip = room.cut_bottom(ROW);
    pen.paragraph(room.shrink2(egui::vec2(0.0, 6.0)), &message, plain(16.0));
    let wish = buttons(pen, strip, &[keep, ("menu-new_run", Wish::PlayAnew), ("common-back", Wish::Close)], true);
    wish.or(pen.focus.takes(Nav::Back).then_some(Wish::Close))
}
