//! The controls under a replay.

use crate::text::table::game_clock;
use crate::ui::prelude::*;
use throng_compute::units::{SECOND, Ticks};
use throng_core::net::Member;

/// A step of the slider, in a long replay.
const STEP: Ticks = 5 * SECOND;

/// What the screen shows and changes.
pub struct Timeline {
    pub is_paused: bool,
    /// A place in [`Timeline::SPEEDS`].
    pub speed: usize,
    /// `None` for the free camera.
    pub followed: Option<usize>,
    /// The tick that is being run to, with nothing drawn.
    pub sought: Option<Ticks>,
    pub tick: Ticks,
    pub ticks: Ticks,
    pub is_continuing: bool,
    pub members: Vec<Member>,
}

impl Timeline {
    pub const SPEEDS: [f32; 6] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0];
    pub const USUAL_SPEED: usize = 2;

    /// At the end, it plays again from the start.
    pub fn toggle_pause(&mut self) {
        self.is_paused ^= true;
        if !self.is_paused && self.tick == self.ticks {
            self.sought = Some(0);
        }
    }
}

fn progress(ui: &mut Ui, mut area: Rect, timeline: &Timeline, key: &str) {
    ui.label(area.cut_top(36.0), key, plain(17.0).centred());
    ui.meter(area.cut_top(6.0), timeline.tick as f32 / timeline.sought.unwrap_or(1).max(1) as f32, AMBER);
}

fn time_slider(ui: &mut Ui, rect: Rect, timeline: &mut Timeline) {
    let (tick, steps) = (timeline.sought.unwrap_or(timeline.tick), (timeline.ticks / STEP).max(12) as f32);
    if let Some(share) = ui.wide_slider(
        rect,
        &format!("{} / {}", game_clock(tick), game_clock(timeline.ticks)),
        tick as f32 / timeline.ticks.max(1) as f32,
        steps,
    ) {
        timeline.sought = Some((share * timeline.ticks as f32).round() as Ticks);
    }
}

fn camera_choice(ui: &mut Ui, rect: Rect, timeline: &mut Timeline) {
    let text = ui.text;
    let seats = timeline.members.iter().enumerate();
    let names = seats.map(|(seat, member)| member.name.clone().unwrap_or_else(|| say!(text, "hud-bot", number = seat)));
    let (names, free): (Vec<String>, _) = (names.chain([text.get("watch-free")]).collect(), timeline.members.len());
    if let Some(chosen) =
        ui.choice(rect, &text.get("watch-camera"), &names, timeline.followed.unwrap_or(free).min(free))
    {
        timeline.followed = Some(chosen).filter(|&seat| seat < free);
    }
}

pub fn paint(ui: &mut Ui, timeline: &mut Timeline, keys: Keys) -> Response {
    let text = ui.text;
    if timeline.is_continuing {
        let mut area = ui.dialog(&text.get("menu-continue"), 520.0, 210.0);
        let strip = area.cut_bottom(38.0);
        progress(ui, area, timeline, "watch-continuing");
        return ui.back_button(strip);
    }
    if timeline.sought.is_some() {
        progress(ui, Rect::from_center_size(ui.screen.center(), vec2(360.0, 60.0)), timeline, "watch-seeking");
    }
    let panel = Align2::CENTER_BOTTOM.align_size_within_rect(vec2(770.0, 110.0), ui.screen.shrink(MARGIN));
    let mut area = ui.panel(panel, 9.0);
    let (top, hint) = (area.cut_top(34.0), area.cut_bottom(18.0));
    let mut strip = area.shrink2(vec2(0.0, 3.0));
    let [play, speed, camera] = [116.0, 220.0, 248.0].map(|width| {
        let rect = strip.cut_left(width);
        strip.cut_left(6.0);
        rect
    });
    if ui.button(play, &text.get(if timeline.is_paused { "watch-play" } else { "watch-pause" }), true) {
        timeline.toggle_pause();
    }
    time_slider(ui, top, timeline);
    let speeds = Timeline::SPEEDS.map(|speed| text.percent(speed));
    timeline.speed = ui.choice(speed, &text.get("watch-speed"), &speeds, timeline.speed).unwrap_or(timeline.speed);
    camera_choice(ui, camera, timeline);
    let look = if keys.is_pad { keys.looking() } else { keys.of(Action::Lance) };
    ui.line(hint, &say!(text, "watch-hint", walk = keys.walking(), look = look), muted(12.0).centred());
    ui.back_button(strip)
}
