//! What a press means to the Elementalist: his spells, draughts, map and choices.

use super::App;
use crate::audio::Cue;
use crate::input::{Action, Control, Layout, Nav, Pad};
use crate::presentation::choosing::Answer;
use crate::ui::Wish;
use throng_core::view::place;
use throng_core::{Command, DebugCommand, Phase};

/// By [`Action::TINKERS`].
const TINKERS: [DebugCommand; 3] = [DebugCommand::Proc, DebugCommand::NextTier, DebugCommand::NextSignature];

impl App {
    pub(super) fn layout(&self) -> Layout {
        Layout::of(self.battle(), self.session.seat())
    }

    /// With a structure in hand, the press only puts that away.
    pub(super) fn cast(&mut self, slot: usize) {
        let (battle, show) = (self.session.game.battle(), &mut self.session.scene.show);
        let (Some(cursor), Some(caster)) = (&mut show.cursor, battle.caster(show.seat)) else { return };
        let Some(known) = caster.slots[slot].filter(|_| cursor.design.take().is_none() && !show.has_map_open) else {
            return;
        };
        if battle.rules().spells()[known.spell].is_charged {
            self.session.intent.charging = Some(Action::SPELLS[slot]);
        }
        show.feedback.slot_tried = slot;
        let at = place(cursor.at.into());
        self.session.command(Command::Cast { slot: slot as u8, at });
    }

    pub(super) fn answer(&mut self, answer: Answer) {
        let show = &mut self.session.scene.show;
        if let Some(command) = show.choosing.answer(answer, &mut show.noises) {
            self.session.command(command);
        }
    }

    pub(super) fn step_over_choice(&mut self, nav: Nav) {
        let choosing = &mut self.session.scene.show.choosing;
        if choosing.fills_screen() && choosing.step(nav) {
            self.cue(Cue::Hover);
        }
    }

    /// Returns whether a choice that fills the screen has used the press up.
    pub(super) fn press_over_choice(&mut self, control: Control, action: Option<Action>) -> bool {
        let choosing = &self.session.scene.show.choosing;
        if !choosing.fills_screen() || matches!(action, Some(Action::Pause | Action::Performance)) {
            return false;
        }
        let keyed = action.filter(|_| !control.is_pad());
        let card = keyed.and_then(|action| action.among(&Action::LARGE_CARDS));
        match (card, Nav::of(control)) {
            (Some(nth), _) => self.answer(Answer::Card(choosing.page().start + nth)),
            _ if keyed == Some(Action::Reroll) => self.answer(Answer::Aside),
            (_, Some(Nav::Accept)) => self.answer(choosing.pointed_at()),
            _ if control == Control::Pad(Pad::East) && choosing.can_pass() => self.answer(Answer::Aside),
            (_, Some(nav)) => self.step_over_choice(nav),
            _ => {}
        }
        // So that he is already walking as the fight goes on.
        action.into_iter().filter(|action| Action::WALKS.contains(action)).for_each(|walk| self.controls.press(walk));
        true
    }

    /// `None` leaves the action its usual meaning.
    pub(super) fn wish_of_caster(&self, action: Action) -> Option<Wish> {
        let (battle, choosing) = (self.battle(), &self.show().choosing);
        let means = |meant: Action| action == if self.controls.is_pad { meant.on_pad(self.layout()) } else { meant };
        let card = action.among(&Action::CARDS).filter(|_| choosing.is_open());
        Some(match action {
            Action::Fold if choosing.choice.is_some() => Wish::Fold,
            Action::Reroll if choosing.is_open() && choosing.aside().is_some() => Wish::Answer(Answer::Aside),
            _ if card.is_some() => Wish::Answer(Answer::Card(choosing.page().start + card?)),
            Action::Ready if means(Action::Ping) && !matches!(battle.phase(), Phase::Day { .. }) => {
                Wish::Command(self.session.ping(&self.options))
            }
            _ if battle.horde().is_none() => return None,
            Action::Fold if self.show().has_map_open => Wish::Map,
            _ if means(Action::Map) => Wish::Map,
            // A stray press must not cost a run its spoils, so these work only beside the panel that says so.
            _ if self.options.performance_panel && Action::TINKERS.contains(&action) => {
                Wish::Command(Command::Debug(TINKERS[action.among(&Action::TINKERS)?]))
            }
            _ => Wish::Command(Command::Use { consumable: Action::DRAUGHTS.into_iter().position(means)? as u8 }),
        })
    }
}
