//! The horde between runs: its home, the pages that lead from it, and a run's result.

mod achievements;
mod archive;
mod arena_preview;
mod arenas;
mod ascension;
mod bestiary;
mod collection;
pub mod guide;
mod history;
mod hub;
mod missions;
mod parts;
pub mod result;
mod shop;
mod signatures;
mod talents;
mod words;

pub use parts::balances;
pub use words::modifier_names;

use super::HordeMode;
use crate::input::{Control, Layout};
use crate::modes::prelude::*;
use crate::ui::screens::{PageContext, Pages};
use egui::Vec2;
use throng_core::modes::ModeKind;
use throng_core::progress::profile::{Date, ProfileAction, Standing};
use winit::keyboard::KeyCode;

const LARGEST: Vec2 = vec2(1000.0, 640.0);

/// Each page, with the key of its title.
macro_rules! pages {
    ($($page:ident $title:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Page { $($page),* }

        impl Page {
            pub const ALL: &[Self] = &[$(Self::$page),*];

            fn title(self) -> &'static str {
                match self { $(Self::$page => $title),* }
            }
        }
    };
}

pages! {
    Hub "name-horde",
    Arenas "home-arenas",
    Signatures "home-signatures",
    Shop "home-shop",
    Talents "home-talents",
    Ascension "home-ascension",
    Missions "home-missions",
    Achievements "home-achievements",
    Bestiary "home-bestiary",
    Collection "home-collection",
    Archive "home-archive",
    History "home-history",
    Guide "help-title",
}

/// What every page is shown.
pub struct Home<'a> {
    pub standing: Standing<'a>,
    pub rules: &'a Rules,
    pub today: Date,
    /// Of the run that the player would start.
    pub density: u32,
    /// What the host has chosen, in a party.
    pub party: Option<Venture>,
    pub keys: Keys<'a>,
    /// The strip under the page that explains whatever has the focus.
    pub note: Rect,
}

impl Page {
    pub fn screen(self) -> Screen {
        Screen::Page(ModeKind::Horde, self as usize)
    }
}

fn choosing(venture: Venture) -> UiAction {
    UiAction::ProfileAction(ProfileAction::ChooseVenture(venture))
}

/// Takes the screen for a large panel, and gives the room inside.
fn board(ui: &mut Ui) -> Rect {
    ui.dim(0.7);
    let size = (ui.screen.size() - Vec2::splat(24.0)).min(LARGEST);
    ui.panel(Rect::from_center_size(ui.screen.center(), size), 20.0)
}

impl Pages for HordeMode {
    fn paint(&self, ui: &mut Ui, page: usize, context: &PageContext, options: &mut Options) -> Response {
        let (page, &PageContext { player, plan, keys, is_software }) = (Page::ALL[page], context);
        ui.focus.is_spatial = true;
        let mut area = board(ui);
        let mut top = area.cut_top(34.0);
        let purse = balances(ui, top, player.standing().profile().balance(), bold(19.0).right());
        top.cut_right(purse.width() + 12.0);
        ui.label(top, page.title(), heading(24.0).tinted(AMBER));
        area.cut_top(12.0);
        let mut note = area.cut_bottom(match page {
            Page::Talents => 78.0,
            Page::Collection | Page::Achievements => 62.0,
            _ => 48.0,
        });
        ui.painter.hline(note.x_range(), note.top() - 5.0, (1.0, WELL));
        area.cut_bottom(12.0);
        let back = note.cut_right(170.0).cut_bottom(38.0);
        let home = &Home {
            standing: player.standing(),
            rules: player.profile_rules,
            today: player.today,
            density: plan
                .map_or(options.density_among(&player.profile_rules.densities(), is_software), |plan| plan.density),
            party: plan.map(|plan| plan.venture),
            keys: Keys { layout: Layout::Caster, ..keys },
            note,
        };
        let action = match page {
            Page::Hub => hub::paint(ui, area, home, options.bots),
            Page::Arenas => arenas::paint(ui, area, home, options),
            Page::Signatures => signatures::paint(ui, area, home),
            Page::Shop => shop::paint(ui, area, home),
            Page::Talents => talents::paint(ui, area, home),
            Page::Ascension => ascension::paint(ui, area, home),
            Page::Missions => missions::paint(ui, area, home),
            Page::Achievements => achievements::paint(ui, area, home),
            Page::Bestiary => bestiary::paint(ui, area, home),
            Page::Collection => collection::paint(ui, area, home),
            Page::Archive => archive::paint(ui, area, home),
            Page::History => history::paint(ui, area, home),
            Page::Guide => guide::paint(ui, area, home),
        };
        ui.back_button(back).or(action)
    }

    fn first_focus(&self, page: usize, player: PlayerView) -> usize {
        match Page::ALL[page] {
            Page::Arenas => player.standing().venture().arena.into(),
            Page::Signatures => player.standing().signature(),
            _ => 0,
        }
    }

    fn shortcut(&self, page: usize, control: Control, context: &PageContext) -> Response {
        let page @ (Page::Hub | Page::Arenas) = Page::ALL[page] else { return None };
        // In a party the host chooses the run, in the lobby.
        let (venture, chooses) = (context.player.standing().venture(), context.plan.is_none());
        let is_map = context.keys.options.bindings.action(Layout::Caster, control) == Some(Action::Map);
        Some(match control {
            Control::Key(_) if is_map && page == Page::Hub && chooses => UiAction::Open(Page::Arenas.screen()),
            Control::Key(KeyCode::KeyC) if page == Page::Hub => UiAction::Open(Page::History.screen()),
            Control::Key(KeyCode::KeyR) if chooses => choosing(Venture { rupture: !venture.rupture, ..venture }),
            Control::Key(KeyCode::Delete) if chooses => {
                choosing(Venture { rupture: false, infinity: false, ..venture })
            }
            _ => return None,
        })
    }
}
