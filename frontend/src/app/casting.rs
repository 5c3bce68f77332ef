//! What a press means to the Elementalist: his spells, draughts, map and choices.

use super::App;
use crate::audio::Cue;
use crate::input::{Action, Control, Layout, Nav, Pad};
use crate::presentation::picker::Answer;
use crate::ui::UiAction;
use throng_core::view::place;
use throng_core::{Command, DebugCommand, Phase};

/// By [`Action::TINKERS`].
const DEBUGS: [DebugCommand; 3] = [DebugCommand::Proc, DebugCommand::NextTier, DebugCommand::NextSignature];

impl App {
    pub(super) fn layout(&self) -> Layout {
        Layout::of(self.battle(), self.session.seat())
    }

    /// With a structure in hand, the press only puts that away.
    pub(super) fn cast(&mut self, slot: usize) {
        let (battle, scene) = (self.session.game.battle(), &mut self.session.view.scene);
        let (Some(cursor), Some(caster)) = (&mut scene.cursor, battle.caster(scene.seat)) else { return };
        let Some(known) = caster.slots[slot].filter(|_| cursor.design.take().is_none() && !scene.has_map_open) else {
            return;
        };
        if battle.rules().spells()[known.spell].is_charged {
            self.session.pending.charging = Some(Action::SPELLS[slot]);
        }
        scene.feedback.slot_tried = slot;
        let at = place(cursor.at.into());
        self.session.command(Command::Cast { slot: slot as u8, at });
    }

    pub(super) fn answer(&mut self, answer: Answer) {
        let scene = &mut self.session.view.scene;
        if let Some(command) = scene.picker.answer(answer, &mut scene.sounds) {
            self.session.command(command);
        }
    }

    pub(super) fn step_over_choice(&mut self, nav: Nav) {
        let picker = &mut self.session.view.scene.picker;
        if picker.fills_screen() && picker.step(nav) {
            self.cue(Cue::Hover);
        }
    }

    /// Returns whether a choice that fills the screen has used the press up.
    pub(super) fn press_over_choice(&mut self, control: Control, action: Option<Action>) -> bool {
        let picker = &self.session.view.scene.picker;
        if !picker.fills_screen() || matches!(action, Some(Action::Pause | Action::Performance)) {
            return false;
        }
        let keyed = action.filter(|_| !control.is_pad());
        let card = keyed.and_then(|action| action.among(&Action::LARGE_CARDS));
        match (card, Nav::of(control)) {
            (Some(nth), _) => self.answer(Answer::Card(picker.page().start + nth)),
            _ if keyed == Some(Action::Reroll) => self.answer(Answer::Aside),
            (_, Some(Nav::Accept)) => self.answer(picker.pointed_at()),
            _ if control == Control::Pad(Pad::East) && picker.can_pass() => self.answer(Answer::Aside),
            (_, Some(nav)) => self.step_over_choice(nav),
            _ => {}
        }
        // So that he is already walking as the fight goes on.
        action.into_iter().filter(|action| Action::WALKS.contains(action)).for_each(|walk| self.controls.press(walk));
        true
    }

    /// `None` leaves the action its usual meaning.
    pub(super) fn wish_of_caster(&self, action: Action) -> Option<UiAction> {
        let (battle, picker) = (self.battle(), &self.scene().picker);
        let means = |meant: Action| action == if self.controls.is_pad { meant.on_pad(self.layout()) } else { meant };
        let card = action.among(&Action::CARDS).filter(|_| picker.is_open());
        Some(match action {
            Action::Fold if picker.choice.is_some() => UiAction::Fold,
            Action::Reroll if picker.is_open() && picker.aside().is_some() => UiAction::Answer(Answer::Aside),
            _ if card.is_some() => UiAction::Answer(Answer::Card(picker.page().start + card?)),
            Action::Ready if means(Action::Ping) && !matches!(battle.phase(), Phase::Day { .. }) => {
                UiAction::Command(self.session.ping(&self.options))
            }
            _ if battle.horde().is_none() => return None,
            Action::Fold if self.scene().has_map_open => UiAction::Map,
            _ if means(Action::Map) => UiAction::Map,
            // A stray press must not cost a run its spoils, so these work only beside the panel that says so.
            _ if self.options.performance_panel && Action::DEBUGS.contains(&action) => {
                UiAction::Command(Command::Debug(DEBUGS[action.among(&Action::DEBUGS)?]))
            }
            _ => UiAction::Command(Command::Use { consumable: Action::CONSUMABLES.into_iter().position(means)? as u8 }),
        })
    }
}
