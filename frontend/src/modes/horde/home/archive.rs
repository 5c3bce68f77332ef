//! Each arena that has been played in: its story, the record there, and its landmarks.

use super::parts::{self, GAP, UNKNOWN, caption, figure, say_note, well};
use super::{Home, arena_preview};
use crate::modes::prelude::*;
use throng_core::modes::horde::GroundView;

pub fn paint(ui: &mut Ui, mut area: Rect, home: &Home) -> Response {
    let (text, profile, arenas) = (ui.text, home.standing.profile(), &home.standing.catalogue().arenas);
    let title =
        |arena: &GroundView| profile.record(arena.name).map_or(UNKNOWN.into(), |_| text.title("arena", arena.name));
    let arena = &arenas[ui.tabs(area.cut_top(30.0), &arenas.iter().map(title).collect::<Vec<_>>())];
    area.cut_top(12.0);
    let (record, [mut left, right]) = (profile.record(arena.name), [0, 1].map(|nth| area.column(nth, 2, GAP * 2.0)));

    let (figures, story) = (left.cut_bottom(72.0), left.cut_bottom(124.0).shrink2(egui::vec2(0.0, 10.0)));
    arena_preview::paint(ui, left, arena.name, record.is_some());
    if let Some(record) = record {
        ui.paragraph(story, &text.blurb("lore", arena.name), plain(14.0));
        let all = [
            ("archive-runs", text.count(record.runs)),
            ("archive-longest", clock(record.longest.into())),
            ("archive-wins", text.count(record.wins)),
            ("archive-kills", text.count(record.most_kills)),
            ("archive-farms", text.count(record.farms)),
            ("archive-contract", if record.contract > 0 { record.contract.to_string() } else { "—".into() }),
        ];
        for (nth, (key, value)) in all.iter().enumerate() {
            figure(ui, parts::row(figures, nth / 2, 3, 0.0).column(nth % 2, 2, 24.0), key, value);
        }
    } else {
        ui.paragraph(story, &text.get("archive-unplayed"), muted(14.0));
    }

    let mut list = well(ui, right, 14.0);
    caption(ui, list.cut_top(22.0), "archive-landmarks");
    list.cut_top(10.0);
    for (nth, &(name, _)) in arena.landmarks.iter().enumerate() {
        let is_found = record.is_some_and(|record| record.landmarks.contains(name));
        let thing = Named::on(text, "landmark", name).hidden_unless(is_found, text.get("archive-unfound"));
        thing.describe(ui, parts::row(list, nth, arena.landmarks.len().max(4), 0.0));
    }
    say_note(ui, home.note, &text.get("home-archive_about"));
    None
}
