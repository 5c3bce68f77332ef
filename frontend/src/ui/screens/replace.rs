//! Asks before a run takes the place of one that could go on.

use crate::ui::prelude::*;
use crate::ui::toolkit::widgets::ROW;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RunStart {
    New,
    /// From where the unfinished run stopped.
    Continue,
    /// From the saved campaign's last dawn.
    Resume,
}

/// What a start would replace.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct AtStake {
    pub run_seconds: Option<u32>,
    pub campaign_day: Option<u32>,
}

pub fn paint(ui: &mut Ui, start: RunStart, AtStake { run_seconds, campaign_day }: AtStake) -> Response {
    let run = run_seconds.map(|seconds| say!(ui.text, "replace-run", time = clock(seconds.into())));
    let campaign = campaign_day.map(|day| say!(ui.text, "replace-campaign", day = day));
    let (go_on, back) = (UiAction::StartAnyway(start), ("common-back", UiAction::Close));
    // The first has the focus, and so never costs the player anything.
    let (title, choices) = match start {
        RunStart::New if run.is_some() => {
            ("replace-title", vec![("menu-continue", UiAction::Continue), ("menu-new_run", go_on), back])
        }
        RunStart::New => {
            ("replace-title", vec![("menu-resume", UiAction::ResumeCampaign), ("menu-new_run", go_on), back])
        }
        RunStart::Continue => ("replace-other_title", vec![back, ("menu-continue", go_on)]),
        RunStart::Resume => ("replace-other_title", vec![back, ("menu-resume", go_on)]),
    };
    let mut area = ui.dialog(&ui.text.get(title), 620.0, 230.0);
    let (strip, message) = (area.cut_bottom(ROW), Vec::from_iter(campaign.into_iter().chain(run)).join(" "));
    ui.paragraph(area.shrink2(egui::vec2(0.0, 6.0)), &message, plain(16.0));
    buttons(ui, strip, &choices, true).or(ui.focus.takes(Nav::Back).then_some(UiAction::Close))
}
