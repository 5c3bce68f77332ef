//! The home itself: the next run at the left, and a door to each page at the right.

use super::parts::{self, CORE, ESSENCE, GAP, cell, say_note};
use super::{Home, Page, arena_preview, arenas, collection, modifier_names};
use crate::modes::prelude::*;
use throng_core::progress::profile::{ProfileAction, ShopItem};

const DOORS: [(Page, Icon, Color32); 10] = [
    (Page::Shop, Icon::Store, GOLD),
    (Page::Talents, Icon::Network, ESSENCE),
    (Page::Ascension, Icon::ChevronsUp, CORE),
    (Page::Missions, Icon::ListChecks, HEALTH),
    (Page::Achievements, Icon::Trophy, AMBER),
    (Page::History, Icon::CalendarDays, PAPER),
    (Page::Bestiary, Icon::Skull, RED),
    (Page::Collection, Icon::LibraryBig, PAPER),
    (Page::Archive, Icon::ScrollText, PAPER),
    (Page::Guide, Icon::BookOpen, PAPER),
];

fn items_of(page: Page, home: &Home) -> Vec<ShopItem> {
    match page {
        Page::Shop => home.standing.upgrades(),
        Page::Talents => home.standing.talents(),
        Page::Ascension => vec![ShopItem::Ascension],
        _ => Vec::new(),
    }
}

/// How much of a page the player has done.
fn status(text: &Text, page: Page, home: &Home) -> String {
    let (standing, profile, catalogue) = (&home.standing, home.standing.profile(), home.standing.catalogue());
    let done: Vec<bool> = match page {
        Page::History => {
            let longest = profile.history().iter().map(|week| week.1.seconds).max();
            return longest
                .map_or(text.get("home-no_runs"), |seconds| say!(text, "home-longest", time = clock(seconds.into())));
        }
        Page::Guide => return text.get("home-start_here"),
        Page::Missions => standing.missions(home.today).iter().map(|each| each.progress == each.goal).collect(),
        Page::Achievements => standing.achievements().iter().map(|each| each.is_earned).collect(),
        Page::Bestiary => catalogue.monsters.iter().map(|monster| profile.slain(monster.name) > 0).collect(),
        Page::Collection => {
            collection::all(home).into_iter().map(|(category, name)| profile.has_seen(category, name)).collect()
        }
        Page::Archive => (catalogue.arenas.iter())
            .flat_map(|arena| arena.landmarks.iter().map(|landmark| (profile.record(arena.name), landmark.0)))
            .map(|(record, landmark)| record.is_some_and(|record| record.landmarks.contains(landmark)))
            .collect(),
        _ => (items_of(page, home).into_iter().map(|item| standing.item(item)))
            .flat_map(|view| (0..view.most).map(move |level| level < view.level))
            .collect(),
    };
    format!("{} / {}", done.iter().filter(|&&is_done| is_done).count(), done.len())
}

fn door(ui: &mut Ui, tile: Rect, home: &Home, (page, icon, colour): (Page, Icon, Color32)) -> Response {
    let (text, touch) = (ui.text, ui.tile(tile, false));
    let mut area = tile.shrink2(vec2(10.0, 0.0));
    ui.badge(area.cut_left(44.0).center(), 22.0, icon, colour);
    area.cut_left(10.0);
    let mut lines = Rect::from_center_size(area.center(), vec2(area.width(), 42.0));
    ui.label(lines.cut_top(23.0), page.title(), bold(17.0));
    let can_buy = items_of(page, home).into_iter().any(|item| home.standing.check(ProfileAction::Buy(item)).is_ok());
    match can_buy {
        true => ui.label(lines, "home-can_buy", bold(13.0).tinted(colour)),
        false => ui.line(lines, &status(text, page, home), muted(13.0)),
    };
    if touch.is_focused {
        let about = if page == Page::Guide { "home-guide_about".into() } else { format!("{}_about", page.title()) };
        let key = if page == Page::History && !home.keys.is_pad { text.get("home-history_key") } else { String::new() };
        say_note(ui, home.note, format!("{} {key}", text.get(&about)).trim_end());
    }
    touch.is_pressed.then_some(UiAction::Open(page.screen()))
}

/// In a party it only shows the host's choice.
fn arena(ui: &mut Ui, tile: Rect, home: &Home, bots: u32) -> Response {
    let (text, venture, touch) = (ui.text, home.party.unwrap_or(home.standing.venture()), ui.tile(tile, false));
    let (name, mut area) = (home.standing.catalogue().arenas.get(usize::from(venture.arena))?.name, tile.shrink(9.0));
    arenas::objective(ui, area.cut_bottom(22.0), home, venture);
    let density = say!(text, "menu-density_times", times = home.density);
    ui.line(area.cut_bottom(20.0), &format!("{} · {density}", modifier_names(text, venture)), muted(13.0));
    let mut title = area.cut_bottom(28.0);
    if home.party.is_none() {
        ui.icon(title.cut_right(18.0).center(), Icon::ChevronRight, 18.0, AMBER);
        if bots > 0 {
            ui.line(title.cut_right(56.0), &say!(text, "home-bots", count = bots), muted(13.0).right());
        }
    }
    ui.line(title, &text.title("arena", name), bold(19.0));
    area.cut_bottom(4.0);
    arena_preview::paint(ui, area, name, true);
    if touch.is_focused {
        let (about, keys) =
            (text.get("home-arenas_about"), say!(text, "home-arenas_keys", map = home.keys.of(Action::Map)));
        let words = match home.party {
            Some(_) => text.get("home-hosts_arena"),
            None if home.keys.is_pad => about,
            None => format!("{about} {keys}"),
        };
        say_note(ui, home.note, &words);
    }
    (touch.is_pressed && home.party.is_none()).then_some(UiAction::Open(Page::Arenas.screen()))
}

fn signature(ui: &mut Ui, tile: Rect, home: &Home) -> Response {
    let (text, chosen, touch) = (ui.text, home.standing.signature(), ui.tile(tile, false));
    let thing = Named::on(text, "signature", home.standing.catalogue().signatures[chosen]);
    let mut area = tile.shrink(9.0);
    ui.badge(area.cut_left(44.0).center(), 22.0, thing.icon, thing.colour);
    area.cut_left(10.0);
    ui.icon(area.cut_right(18.0).center(), Icon::ChevronRight, 18.0, AMBER);
    ui.line(parts::row(area, 0, 2, 0.0), &thing.name, bold(17.0));
    let tier = say!(text, "dossier-signature_tier", tier = home.standing.mastery(chosen).tier);
    ui.line(parts::row(area, 1, 2, 0.0), &tier, muted(13.0));
    if touch.is_focused {
        say_note(ui, home.note, &text.get("home-signatures_about"));
    }
    touch.is_pressed.then_some(UiAction::Open(Page::Signatures.screen()))
}

fn starts(ui: &mut Ui, mut strip: Rect, home: &Home) -> Response {
    let (text, coop) = (ui.text, strip.cut_right(strip.width() * 0.47));
    strip.cut_right(GAP);
    let plays = ui.button(strip, &text.get("home-start"), true).then_some(UiAction::Play);
    let gathers = ui.button(coop, &text.get("coop-title"), false).then_some(UiAction::Open(Screen::Coop));
    if let Some(key) = ["home-start_about", "home-coop_about"].get(ui.focus.index) {
        say_note(ui, home.note, &text.get(key));
    }
    plays.or(gathers)
}

pub fn paint(ui: &mut Ui, mut area: Rect, home: &Home, bots: u32) -> Response {
    let (mut left, mut action) = (area.cut_left(area.width() * 0.42), None);
    area.cut_left(GAP * 2.0);
    if home.party.is_none() {
        action = starts(ui, left.cut_bottom(52.0), home);
        left.cut_bottom(GAP);
    }
    action = signature(ui, left.cut_bottom(64.0), home).or(action);
    left.cut_bottom(GAP);
    action = arena(ui, left, home, bots).or(action);
    (DOORS.into_iter().enumerate())
        .fold(action, |action, (nth, each)| door(ui, cell(area, nth, [2, 5]), home, each).or(action))
}
