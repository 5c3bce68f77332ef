//! The end of a run, won or lost: its numbers, awards and XP.

use super::hud::Seen;
use super::pen::{Cut, Pen};
use super::theme::{self, AMBER, GOLD, PAPER, RED, WELL, bold, heading, muted, plain};
use super::widgets::buttons;
use super::{PartyWish, Role, Sheet, Wish};
use crate::input::Nav;
use crate::text::say;
use egui::{Rect, Stroke, vec2};
use lucide_icons::Icon;
use throng_compute::units::{POINT, SECOND};
use throng_core::modes::Course;
use throng_core::progress::Career;
use throng_core::view::Award;
use throng_core::{Battle, Command, Phase};

/// What the run has done for her career.
pub struct Earnings<'a> {
    pub career: &'a Career,
    pub xp: u64,
    pub level_before: u32,
}

fn award(pen: &mut Pen, mut row: Rect, seen: &Seen, award: Award) {
    let text = pen.text;
    let (icon, key, seats, amount) = match award {
        Award::BestDuo { seats, reactions } => {
            (Icon::Users, "award-duo", seats, say!(text, "award-reactions", count = reactions))
        }
        Award::TopReaction(pair) => {
            let reaction = text.name(seen.battle.rules().reactions()[pair.reaction]);
            (Icon::Zap, "award-reaction", pair.seats, format!("{reaction} ×{}", text.count(pair.count)))
        }
        Award::TopDamage { seat, damage } => {
            (Icon::Swords, "award-damage", [seat; 2], text.count(damage / u64::from(POINT)))
        }
        Award::MostRevives { seat, revives } => (Icon::HandHeart, "award-revives", [seat; 2], text.count(revives)),
        Award::LastOneStanding { seat, ticks } => {
            (Icon::Shield, "award-standing", [seat; 2], format!("{} s", ticks / SECOND))
        }
        _ => return,
    };
    pen.icon(row.cut_left(28.0).left_center() + vec2(9.0, 0.0), icon, 17.0, GOLD);
    pen.line(row.cut_left(170.0), &text.get(key), bold(15.0));
    pen.line(row.cut_right(180.0), &amount, muted(14.0).right());
    seen.write_names(pen, row, seats, bold(14.0));
}

fn figures(seen: &Seen) -> Option<[(&'static str, u64); 3]> {
    if let Some(stair) = seen.battle.stair() {
        return Some([("end-pops", stair.pops()), ("end-gold", stair.earned()), ("end-lives", stair.lives().0.into())]);
    }
    let warden = seen.battle.warden(seen.show.seat)?;
    let last = seen
        .battle
        .siege()
        .map_or(("end-coins", warden.earned), |siege| ("end-nights", siege.nights_held(seen.battle).into()));
    Some([("end-kills", warden.kills), ("end-damage", warden.damage as u64), last])
}

fn numbers(pen: &mut Pen, strip: Rect, seen: &Seen) {
    let Some(own) = figures(seen) else { return };
    let time = ("end-time", crate::cli::summary::clock(seen.show.feedback.ended.into()));
    let all: Vec<_> = own.into_iter().map(|(key, count)| (key, pen.text.count(count))).chain([time]).collect();
    tiles(pen, strip, &all);
}

/// Each is the key of its name, and its value.
pub(super) fn tiles(pen: &Pen, strip: Rect, tiles: &[(&str, String)]) {
    for (nth, (key, value)) in tiles.iter().enumerate() {
        let tile = strip.column(nth, tiles.len(), 8.0);
        pen.plate(tile, WELL, Stroke::NONE);
        let mut room = tile.shrink(6.0);
        pen.line(room.cut_top(30.0), value, bold(23.0).centred());
        pen.line(room, &pen.text.get(key), muted(13.0).centred());
    }
}

fn career(pen: &mut Pen, mut strip: Rect, seen: &Seen, earnings: &Earnings) {
    let (text, rules) = (pen.text, seen.battle.rules());
    let (level, lacking) = earnings.career.level(rules);
    pen.meter(strip.cut_bottom(6.0), earnings.career.progress(rules), AMBER);
    let named = say!(text, "career-level", level = level);
    let risen =
        if level > earnings.level_before { format!("   {}", text.get("career-level_up")) } else { String::new() };
    let added = format!("   +{} XP   ", text.count(earnings.xp));
    let next = say!(text, "career-next", xp = text.count(lacking), level = level + 1);
    pen.runs(
        strip,
        &[(&named, PAPER), (&risen, theme::HEALTH), (&added, AMBER), (&next, theme::MUTED)],
        bold(15.0).centred(),
    );
}

/// The key of what a run that has ended is called.
pub fn title(battle: &Battle) -> &'static str {
    let [won, lost] = match battle.course() {
        Course::Siege(_) => ["end-siege_won", "end-siege_lost"],
        Course::Stair(_) => ["end-stair_won", "end-stair_lost"],
        Course::Horde(_) => ["result-won", "result-lost"],
        _ => ["end-dawn", "end-lost"],
    };
    match battle.phase() {
        Phase::Lost if battle.was_given_up() => "result-given_up",
        Phase::Lost => lost,
        _ => won,
    }
}

pub fn paint(pen: &mut Pen, seen: &Seen, earnings: &Earnings, role: Role) -> Option<Wish> {
    let (text, battle, awards) = (pen.text, seen.battle, seen.battle.awards());
    let is_dawn = battle.phase() == Phase::Dawn;
    let has_won = battle.phase() != Phase::Lost;
    pen.dim(if has_won { 0.15 } else { 0.5 });
    let height = 345.0 + 30.0 * awards.len() as f32;
    let mut room = pen.panel(Rect::from_center_size(pen.screen.center(), vec2(660.0, height)), 22.0);
    let colour = if has_won { AMBER } else { RED };
    let top = room.cut_top(56.0);
    pen.glow(top.center(), vec2(300.0, 50.0), colour.gamma_multiply(0.2));
    pen.line(top, &text.get(title(battle)).to_uppercase(), heading(38.0).tinted(colour).centred());
    pen.line(room.cut_top(24.0), &say!(text, "end-waves", count = battle.waves_held()), plain(17.0).centred());
    room.cut_top(16.0);
    numbers(pen, room.cut_top(62.0), seen);
    room.cut_top(10.0);
    career(pen, room.cut_top(38.0), seen, earnings);
    room.cut_top(18.0);
    awards.into_iter().for_each(|earned| award(pen, room.cut_top(30.0), seen, earned));

    let is_ready = battle.warden(seen.show.seat).is_some_and(|warden| warden.ready);
    let can_go_on = is_dawn && role != Role::Guest { can_go_back: true };
    let endless = if is_ready { "end-waiting" } else { "end-endless" };
    let endless = can_go_on.then_some((endless, Wish::Command(Command::Ready(!is_ready))));
    ways_out(pen, room.cut_bottom(44.0), role, endless, ("end-menu", Wish::ToMenu))
}

/// The buttons under a result. `out` is where one who plays alone goes back to.
pub(super) fn ways_out(
    pen: &mut Pen,
    mut strip: Rect,
    role: Role,
    endless: Option<(&str, Wish)>,
    out: (&str, Wish),
) -> Option<Wish> {
    let (to_lobby, leave) = (("end-lobby", Wish::Party(PartyWish::ToLobby)), ("lobby-leave", Wish::ToMenu));
    let ways = match role {
        Role::Alone => vec![("end-again", Wish::Play), out],
        Role::Host => vec![to_lobby],
        Role::Guest { can_go_back: true } => vec![to_lobby, leave],
        Role::Guest { can_go_back: false } => vec![leave],
    };
    // A stray press must not cost her Endless, or her party.
    let back = (role == Role::Alone).then_some(if endless.is_some() { Wish::Open(Sheet::Pause) } else { out.1 });
    let wish = back.filter(|_| pen.focus.takes(Nav::Back));
    if endless.is_none() && role == (Role::Guest { can_go_back: false }) {
        pen.line(strip.cut_left(380.0), &pen.text.get("lobby-waiting"), muted(15.0));
        return pen.wary_button(strip, &pen.text.get(leave.0)).then_some(leave.1);
    }
    buttons(pen, strip, &endless.into_iter().chain(ways).collect::<Vec<_>>(), true).or(wish)
}
