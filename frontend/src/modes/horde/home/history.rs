//! Each week's longest run, ranked among the others.

use super::Home;
use super::parts::{self, say_note, well};
use crate::modes::prelude::*;
use chrono::Datelike;
use throng_core::progress::profile::{Date, Longest};

const A_PAGE: usize = 7;

fn week(ui: &Ui, rect: Rect, longest: u32, (monday, run, rank): (Date, &Longest, usize)) {
    let (text, mut area) = (ui.text, well(ui, rect, 6.0));
    let style = bold(21.0).tinted(if rank == 1 { GOLD } else { MUTED }).centred();
    ui.line(area.cut_left(58.0), &format!("#{rank}"), style);
    let signature = Named::on(text, "signature", &run.signature);
    ui.badge(area.cut_left(48.0).center(), 17.0, signature.icon, signature.colour);
    let mut time = area.cut_right(area.width() * 0.3).shrink2(vec2(8.0, 0.0));
    let colour = if run.is_won { AMBER } else { PAPER };
    ui.line(time.cut_right(66.0), &clock(run.seconds.into()), bold(19.0).tinted(colour).right());
    let share = run.seconds as f32 / longest.max(1) as f32;
    ui.meter(Rect::from_center_size(time.center(), vec2(time.width(), 6.0)), share, colour);
    let date = say!(text, "history-week", day = monday.day(), month = monday.month(), year = monday.year().to_string());
    ui.line(parts::row(area, 0, 2, 0.0), &date, bold(15.0));
    let facts = [
        Some(text.title("arena", &run.arena)),
        run.is_infinity.then(|| text.get("venture-infinity")),
        Some(say!(text, "history-facts", kills = text.count(run.kills), level = run.level)),
        run.is_won.then(|| text.get("replays-won")),
    ];
    ui.line(parts::row(area, 1, 2, 0.0), &facts.into_iter().flatten().collect::<Vec<_>>().join(" · "), muted(13.0));
}

pub fn paint(ui: &mut Ui, area: Rect, home: &Home) -> Response {
    let mut note = home.note;
    let (text, weeks) = (ui.text, home.standing.profile().history());
    let (longest, pages) = (weeks.iter().map(|week| week.1.seconds).max().unwrap_or(0), weeks.len().div_ceil(A_PAGE));
    if weeks.is_empty() {
        ui.label(area, "history-none", plain(17.0).centred());
    }
    if pages > 1 {
        let names: Vec<String> = (1..=pages).map(|page| format!("{page} / {pages}")).collect();
        let (strip, page) = (note.cut_left(260.0).cut_bottom(38.0), ui.focus.tab.min(pages - 1));
        ui.focus.tab = ui.choice(strip, &text.get("replays-page"), &names, page).unwrap_or(page);
        // The pages' row keeps left and right for itself.
        ui.focus.is_spatial = false;
    } else {
        say_note(ui, note, &text.get("home-history_about"));
    }
    for (nth, &each) in weeks.iter().skip(ui.focus.tab * A_PAGE).take(A_PAGE).enumerate() {
        week(ui, parts::row(area, nth, A_PAGE, 5.0), longest, each);
    }
    None
}
