//! Asks before a run takes the place of one that could go on.

use super::Wish;
use super::pen::{Cut, Pen};
use super::theme::plain;
use super::widgets::{ROW, buttons};
use crate::cli::summary::clock;
use crate::input::Nav;
use crate::text::say;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RunStart {
    New,
    /// From where her unfinished run stopped.
    Continue,
    /// From her saved siege's last dawn.
    Resume,
}

/// What a start would replace.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct AtStake {
    pub run_seconds: Option<u32>,
    pub siege_day: Option<u32>,
}

pub fn paint(pen: &mut Pen, start: RunStart, AtStake { run_seconds, siege_day }: AtStake) -> Option<Wish> {
    let run = run_seconds.map(|seconds| say!(pen.text, "replace-run", time = clock(seconds.into())));
    let siege = siege_day.map(|day| say!(pen.text, "replace-campaign", day = day));
    let (go_on, back) = (Wish::StartAnyway(start), ("common-back", Wish::Close));
    // The first has the focus, and so never costs her anything.
    let (title, choices) = match start {
        RunStart::New if run.is_some() => {
            ("replace-title", vec![("menu-continue", Wish::Continue), ("menu-new_run", go_on), back])
        }
        RunStart::New => ("replace-title", vec![("menu-resume", Wish::ResumeCampaign), ("menu-new_run", go_on), back]),
        RunStart::Continue => ("replace-other_title", vec![back, ("menu-continue", go_on)]),
        RunStart::Resume => ("replace-other_title", vec![back, ("menu-resume", go_on)]),
    };
    let mut room = pen.sheet(&pen.text.get(title), 620.0, 230.0);
    let (strip, message) = (room.cut_bottom(ROW), Vec::from_iter(siege.into_iter().chain(run)).join(" "));
    pen.paragraph(room.shrink2(egui::vec2(0.0, 6.0)), &message, plain(16.0));
    buttons(pen, strip, &choices, true).or(pen.focus.takes(Nav::Back).then_some(Wish::Close))
}
