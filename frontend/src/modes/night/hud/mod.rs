//! What lies over the camp.

mod camp;

use super::NightMode;
use crate::modes::prelude::*;
use crate::ui::hud::hints::{DASH, REVIVE, SPIT, for_warden, gave};
use crate::ui::hud::warden;

fn lines(hud: &HudContext, warden: &WardenView) -> (String, String) {
    let (text, battle) = (hud.keys.text, hud.battle);
    let next =
        |key| say!(text, key, wave = battle.waves_held() + 1, seconds = battle.countdown().unwrap_or(0.0).ceil());
    let ready = || {
        if hud.is_replay {
            String::new()
        } else if warden.ready {
            text.get("banner-waiting")
        } else {
            say!(text, "banner-get_ready", key = hud.keys.of(Action::Ready))
        }
    };
    let left = banner::monsters_left(hud);
    match battle.phase() {
        Phase::Gathering { .. } if warden.lines.is_empty() => (text.get("banner-gathering"), String::new()),
        Phase::Gathering { until: None } => (text.get("banner-gathering"), ready()),
        Phase::Gathering { .. } | Phase::Prelude { .. } => (next("banner-next"), text.get("banner-prelude")),
        Phase::Breather { .. } => (next("banner-next"), ready()),
        Phase::Wave if battle.wave() > battle.rules().waves() => {
            (say!(text, "banner-endless", wave = battle.wave()), left)
        }
        Phase::Wave => (say!(text, "banner-wave", wave = battle.wave(), of = battle.rules().waves()), left),
        Phase::Skirmish => (String::new(), left),
        _ => (say!(text, "banner-cleared", wave = battle.wave()), String::new()),
    }
}

fn in_breather(battle: &Battle, seat: usize, holds: impl Fn(&WardenView) -> bool) -> bool {
    matches!(battle.phase(), Phase::Breather { .. }) && for_warden(battle, seat, holds)
}

const HINTS: &[Hint] = &[
    Hint::new("hint-walk", |battle, seat| {
        for_warden(battle, seat, |_| battle.waves_held() == 0 && !battle.phase().is_fight())
    })
    .until(gave!(Command::Walk { .. }, Command::Fire { .. })),
    REVIVE,
    DASH,
    Hint::new("hint-boss", |battle, _| battle.boss().is_some()).until(|battle, _, _| battle.boss().is_none()),
    SPIT,
    Hint::new("hint-weak_spot", |battle, seat| for_warden(battle, seat, |own| !own.senses.nearest.is_empty())),
    Hint::new("hint-mark", |battle, seat| {
        for_warden(battle, seat, |own| battle.wardens().len() + own.lines.len() > 2 && !own.senses.marked.is_empty())
    })
    .until(|battle, seat, _| battle.reactions().iter().any(|pair| pair.seats.contains(&seat))),
    Hint::new("hint-cards", |battle, seat| in_breather(battle, seat, |_| true)).until(gave!(Command::TakeCard { .. })),
    Hint::new("hint-rack", |battle, seat| {
        in_breather(battle, seat, |own| {
            battle.stands(seat).iter().any(|stand| stand.price.is_some_and(|price| own.coins >= price.into()))
        })
    })
    .until(gave!(Command::Buy { .. })),
    Hint::new("hint-fire", |battle, seat| in_breather(battle, seat, |own| own.health < own.greatest_health))
        .until(gave!(Command::Feed { .. })),
];

impl ModeHud for NightMode {
    fn paint(&self, ui: &mut Ui, hud: &HudContext, hint: Option<Hint>, top: f32) -> Response {
        warden::paint(ui, hud, |ui, warden, _| {
            hints::paint(ui, hud, hint, top);
            if !hud.is_replay {
                camp::gun_and_purse(ui, hud, warden);
            }
            None
        })
    }

    fn hints(&self) -> &'static [Hint] {
        HINTS
    }

    fn end_titles(&self) -> [&'static str; 2] {
        ["end-dawn", "end-lost"]
    }

    fn headline(&self, ui: &mut Ui, column: &mut Rect, hud: &HudContext) {
        banner::headline(ui, column, hud, || Some(lines(hud, &hud.hero()?)));
    }

    fn prompt(&self, ui: &mut Ui, hud: &HudContext, warden: &WardenView) {
        if let Some(counter) = hud.battle.counter(warden.seat).filter(|_| warden.health > 0.0 && !hud.is_replay) {
            camp::use_prompt(ui, hud, warden, counter);
        }
    }

    fn labels(&self, ui: &mut Ui, hud: &HudContext, warden: &WardenView) {
        camp::tags(ui, hud, warden);
    }
}
