//! What a press does in a game.

use super::Session;
use crate::app::GameView;
use crate::audio::Cue;
use crate::input::{Action, Control, Controls, Nav, Pad};
use crate::modes::Press;
use crate::options::Options;
use crate::presentation::picker::Answer;
use crate::ui::toolkit::focus::Focus;
use crate::ui::{Canvas, Screen, UiAction};
use throng_core::Command;
use throng_core::view::place;
use winit::keyboard::KeyCode;

/// The most ticks that are played in the time of one.
const FASTEST: u32 = 3;

impl Session {
    /// With a structure in hand, the press only puts that away.
    fn cast(&mut self, slot: usize, controls: &mut Controls) {
        let (battle, scene) = (self.game.battle(), &mut self.view.scene);
        let (Some(cursor), Some(caster)) = (&mut scene.cursor, battle.caster(scene.seat)) else { return };
        let Some(known) = caster.slots[slot].filter(|_| cursor.design.take().is_none() && !scene.has_map_open) else {
            return controls.release(Action::SPELLS[slot]);
        };
        if battle.rules().spells()[known.spell].is_charged {
            self.pending.charging = Some(Action::SPELLS[slot]);
        }
        scene.feedback.slot_tried = slot;
        self.pending.commands.push(Command::Cast { slot: slot as u8, at: place(cursor.at.into()) });
    }

    fn answer(&mut self, answer: Answer) {
        let scene = &mut self.view.scene;
        self.pending.commands.extend(scene.picker.answer(answer, &mut scene.sounds));
    }

    pub fn step_over_choice(&mut self, nav: Nav, focus: &mut Focus) {
        let picker = &mut self.view.scene.picker;
        focus.cues.extend((picker.fills_screen() && picker.step(nav)).then_some(Cue::Hover));
    }

    /// For a choice that fills the screen.
    fn press_over_choice(&mut self, control: Control, action: Option<Action>, focus: &mut Focus) {
        let (picker, keyed) = (&self.view.scene.picker, action.filter(|_| !control.is_pad()));
        match (keyed.and_then(|action| action.among(&Action::LARGE_CARDS)), Nav::of(control)) {
            (Some(nth), _) => self.answer(Answer::Card(picker.page().start + nth)),
            _ if keyed == Some(Action::Reroll) => self.answer(Answer::Aside),
            _ if action == Some(Action::Sell) && picker.can_banish() => self.answer(Answer::Banish),
            (_, Some(Nav::Accept)) => self.answer(picker.pointed_at()),
            _ if control == Control::Pad(Pad::East) && picker.can_pass() => self.answer(Answer::Aside),
            (_, Some(nav)) => self.step_over_choice(nav, focus),
            _ => {}
        }
    }

    /// A press that does this does nothing else.
    fn sole_meaning(&self, control: Control, action: Action) -> Option<UiAction> {
        let (battle, GameView { mode, scene, .. }) = (self.game.battle(), &self.view);
        let holds_design =
            !mode.features().previews_designs && scene.cursor.is_some_and(|cursor| cursor.design.is_some());
        match control {
            Control::Key(KeyCode::Escape) if scene.has_map_open => Some(UiAction::Map),
            Control::Key(KeyCode::Escape) if holds_design => Some(UiAction::Design(None)),
            _ => (action == Action::Use && battle.can_carry(scene.seat)).then_some(UiAction::Command(Command::Carry)),
        }
    }

    pub fn press(
        &mut self,
        control: Control,
        controls: &mut Controls,
        options: &mut Options,
        focus: &mut Focus,
    ) -> Option<UiAction> {
        let is_for_interface = match self.view.scene.cursor {
            Some(_) => focus.holds_pointer || !self.view.mode.features().has_heroes,
            None => self.is_cursor_free,
        };
        if is_for_interface && matches!(control, Control::Mouse(_)) {
            self.has_clicked = true;
            return None;
        }
        let action = options.bindings.action(self.layout(), control);
        if self.view.scene.picker.fills_screen() && !matches!(action, Some(Action::Pause | Action::Performance)) {
            self.press_over_choice(control, action, focus);
            // So that the hero is already walking as the fight goes on.
            action.into_iter().filter(|action| Action::WALKS.contains(action)).for_each(|walk| controls.press(walk));
            return None;
        }
        let action = action?;
        if let Some(meaning) = self.sole_meaning(control, action) {
            return Some(meaning);
        }
        controls.press(action);
        action.among(&Action::SPELLS).into_iter().for_each(|slot| self.cast(slot, controls));
        let (battle, scene) = (self.game.battle(), &self.view.scene);
        match action {
            Action::Pause => return Some(UiAction::Open(Screen::Pause)),
            Action::Cursor => self.is_cursor_free ^= true,
            Action::Performance => options.performance_panel ^= true,
            // A player who walks off wants to aim again, unless there has been no time to see the cards.
            _ if Action::WALKS.contains(&action) => self.is_cursor_free &= scene.now < scene.hand.settles,
            _ => {}
        }
        let press = Press { action, battle, scene, options, is_pad: controls.is_pad, ping: self.ping(options) };
        let response = press.to_caster().or_else(|| self.view.mode.press(&press));
        // A gamepad has no button to spare, so two others dash when they have nothing else to do.
        if response.is_none() && (press.means(Action::Dash) || (press.is_pad && action == Action::Upgrade)) {
            controls.tap(Action::Dash);
        }
        response
    }

    /// After the interface has been laid out.
    pub fn follow_pointer(&mut self, canvas: &Canvas, controls: &mut Controls) {
        self.is_cursor_free &= !std::mem::take(&mut self.has_clicked) || canvas.focus.holds_pointer;
        let (overlay, Some(cursor)) = (canvas.overlay, &mut self.view.scene.cursor) else { return };
        let before = std::mem::replace(&mut self.pending.pointing.pointer, overlay.pointer);
        if before.is_some() && before != overlay.pointer {
            (controls.is_mouse, controls.is_pad) = (true, false);
        }
        if self.view.mode.features().previews_designs {
            cursor.design = overlay.previewed;
        }
    }

    fn fold_hand(&mut self, is_folded: bool) {
        self.view.scene.hand.fold(is_folded);
        self.is_cursor_free = self.view.scene.hand.is_open();
    }

    /// For an action within the game. Returns what it sounds like.
    pub fn perform(&mut self, action: UiAction) -> Option<Cue> {
        let scene = &mut self.view.scene;
        match action {
            UiAction::Command(command) => self.command(command),
            UiAction::Fold if scene.picker.choice.is_some() => scene.picker.is_folded ^= true,
            // A hand with more cards than keys first hands the keys on.
            UiAction::Fold => match (scene.hand.next_keyed(), scene.hand.is_open()) {
                (Some(next), _) => scene.hand.keyed = next,
                (None, is_open) => self.fold_hand(is_open),
            },
            UiAction::Answer(answer) => self.answer(answer),
            UiAction::Point(card) => scene.picker.pointed = card,
            UiAction::Map => scene.has_map_open ^= true,
            UiAction::Choose(tile) => scene.cursor.as_mut()?.chosen = tile,
            UiAction::Design(design) => scene.cursor.as_mut()?.design = design,
            UiAction::Faster => self.speed = self.speed % FASTEST + 1,
            _ => {}
        }
        match action {
            UiAction::Command(Command::Ready(true)) => {
                self.fold_hand(true);
                Some(Cue::Ready)
            }
            UiAction::Fold | UiAction::Map => Some(Cue::Fold),
            UiAction::Point(_) => Some(Cue::Hover),
            _ => None,
        }
    }
}
