//! What a press means, on whichever screen is up.

use super::App;
use crate::input::{Action, Control, Layout, Nav, Pad};
use crate::show::cursor::Cursor;
use crate::sound::Cue;
use crate::ui::{Sheet, Wish};
use throng_core::internal::Siege;
use throng_core::internal::view::{CardFace, Counter, place};
use throng_core::{Command, Error, Phase, Refusal};
use winit::event::MouseButton;
use winit::keyboard::KeyCode;

fn wish_in_tower(action: Action, cursor: Cursor, classes: usize) -> Option<Wish> {
    let at = place(cursor.chosen.into());
    Some(Wish::Command(match action {
        Action::Pause => return Some(Wish::Open(Sheet::Pause)),
        Action::Lance => return Some(Wish::Faster),
        Action::Ready | Action::Fire => Command::StartWave,
        Action::Sell => Command::Sell { at },
        _ => Command::Build { design: action.design().filter(|&class| class < classes)? as u8, at },
    }))
}

impl App {
    fn wish_in_siege(&self, action: Action, cursor: Cursor, siege: &Siege) -> Option<Wish> {
        let (battle, seat) = (self.session.game.battle(), self.session.seat());
        let at = || place(cursor.building(battle, siege, seat).map_or(cursor.at.into(), |building| building.part.at));
        Some(Wish::Command(match action {
            Action::Fold if cursor.design.is_some() => return Some(Wish::Design(None)),
            Action::Brace => Command::Brace,
            // A gamepad has one button for both.
            Action::Upgrade if self.controls.is_pad && matches!(battle.phase(), Phase::Wave | Phase::Lull { .. }) => {
                Command::Brace
            }
            Action::Upgrade => Command::Upgrade { at: at() },
            Action::Sell => Command::Sell { at: at() },
            _ => {
                let is_choosing = self.session.scene.show.hand.is_open() && Action::CARDS.contains(&action);
                let design =
                    action.design().filter(|&design| design < battle.rules().designs().len() && !is_choosing)?;
                if siege.objection(battle, seat, design, cursor.at.into()) != Some(Refusal::NotNow) {
                    return Some(Wish::Design(Some(design).filter(|_| cursor.design != Some(design))));
                }
                // It is refused, and she is told why.
                Command::Build { design: design as u8, at: at() }
            }
        }))
    }

    fn wish_of(&self, action: Action) -> Option<Wish> {
        let (battle, cursor) = (self.session.game.battle(), self.session.scene.show.cursor);
        if let Some(wish) = self.wish_of_caster(action) {
            return Some(wish);
        }
        match (cursor, battle.siege()) {
            _ if battle.horde().is_some() => self.wish_of_warden(action),
            (Some(cursor), None) => wish_in_tower(action, cursor, battle.rules().designs().len()),
            (Some(cursor), Some(siege)) => {
                self.wish_in_siege(action, cursor, siege).or_else(|| self.wish_of_warden(action))
            }
            (None, _) => self.wish_of_warden(action),
        }
    }

    fn wish_of_warden(&self, action: Action) -> Option<Wish> {
        let (battle, hand) = (self.session.game.battle(), &self.session.scene.show.hand);
        let offer = hand.offer.as_ref().filter(|_| !hand.is_folded);
        Some(Wish::Command(match action {
            Action::Pause => return Some(Wish::Open(Sheet::Pause)),
            Action::Fold => return hand.offer.as_ref().map(|_| Wish::Fold),
            Action::Ready if !battle.phase().is_fight() && battle.horde().is_none() => Command::Ready(true),
            Action::Ping => self.session.ping(&self.options),
            Action::Reroll => offer?.reroll.map(|_| Command::Reroll)?,
            Action::Use => match battle.warden(self.session.seat())?.counter? {
                Counter::Fire => Command::Feed { held: false },
                Counter::Stand(gun) => Command::Buy { gun: gun as u8 },
            },
            _ => {
                let place = Action::CARDS.iter().position(|&card| card == action)?;
                match offer?.cards.get(place).filter(|card| !card.taken)?.face {
                    CardFace::Element(element) => Command::PickElement { element: element as u8 },
                    _ => Command::TakeCard { place: place as u8 },
                }
            }
        }))
    }

    fn press_in_game(&mut self, control: Control) -> Result<(), Error> {
        let is_for_interface = match self.session.scene.show.cursor {
            Some(_) => self.painter.canvas.focus.holds_pointer || !self.session.game.battle().rules().has_wardens(),
            None => self.is_cursor_free,
        };
        if is_for_interface && matches!(control, Control::Mouse(_)) {
            self.has_clicked = true;
            return Ok(());
        }
        let action = self.options.bindings.action(self.layout(), control);
        if self.press_over_choice(control, action) {
            return Ok(());
        }
        let Some(action) = action else { return Ok(()) };
        if control == Control::Key(KeyCode::Escape) && self.session.scene.show.has_map_open {
            return self.grant(Wish::Map);
        }
        // She does not also set to work with the press that takes or spends an apple.
        if action == Action::Use && self.session.game.battle().can_carry(self.session.seat()) {
            return self.grant(Wish::Command(Command::Carry));
        }
        if control == Control::Key(KeyCode::Escape)
            && self
                .session
                .game
                .battle()
                .siege()
                .and(self.session.scene.show.cursor)
                .is_some_and(|cursor| cursor.design.is_some())
        {
            return self.grant(Wish::Design(None));
        }
        self.controls.press(action);
        if let Some(slot) = action.among(&Action::SPELLS) {
            self.cast(slot);
        }
        match action {
            Action::Cursor => self.is_cursor_free ^= true,
            Action::Performance => self.options.performance_panel ^= true,
            // One who walks off wants her aim back, unless she has had no time to see the cards.
            Action::Forward | Action::Back | Action::Left | Action::Right => {
                let show = &self.session.scene.show;
                self.is_cursor_free &= show.now < show.hand.settles;
            }
            _ => {}
        }
        self.wish_of(action).map_or(Ok(()), |wish| self.grant(wish))
    }

    fn press_in_menu(&mut self, control: Control) {
        let layout = self.layout();
        let focus = &mut self.painter.canvas.focus;
        if let Some(action) = focus.rebinding.take() {
            if !matches!(control, Control::Key(KeyCode::Escape) | Control::Pad(Pad::Start)) {
                self.options.bindings.bind(focus.layout, action, control);
            }
            focus.ignores_click = control == Control::Mouse(MouseButton::Left);
            focus.cues.push(Cue::Click);
            return;
        }
        let is_letter = focus.is_typing
            && !matches!(
                control,
                Control::Pad(_) | Control::Key(KeyCode::Enter | KeyCode::NumpadEnter | KeyCode::Escape)
            );
        let is_unpausing = self.sheets.last() == Some(&Sheet::Pause)
            && self.options.bindings.action(layout, control) == Some(Action::Pause);
        focus.navs.extend(Nav::of(control).or(is_unpausing.then_some(Nav::Back)).filter(|_| !is_letter));
    }

    pub fn press(&mut self, control: Control) -> Result<(), Error> {
        self.controls.is_pad = control.is_pad();
        if self.is_in_control() {
            return self.press_in_game(control);
        }
        if !self.press_in_replay(control) {
            self.press_in_menu(control);
        }
        Ok(())
    }

    /// Walking flies the camera, and the lance's button drags it round. Returns whether the press was used.
    fn press_in_replay(&mut self, control: Control) -> bool {
        let Some(watch) = self.watch.as_mut().filter(|_| self.troubles.is_empty()) else { return false };
        match self.options.bindings.action(Layout::Warden, control) {
            Some(action @ (Action::Forward | Action::Back | Action::Left | Action::Right | Action::Lance)) => {
                self.controls.press(action)
            }
            _ if control == Control::Key(KeyCode::Space) => watch.deck.toggle_pause(),
            _ => return false,
        }
        true
    }

    /// A key that is held steps on through a menu, and does nothing else again.
    pub fn repeat(&mut self, control: Control) {
        let is_step = matches!(Nav::of(control), Some(Nav::Up | Nav::Down | Nav::Left | Nav::Right));
        let focus = &self.painter.canvas.focus;
        if is_step
            && !self.is_in_control()
            && self.end_screen_opened().is_none()
            && focus.rebinding.is_none()
            && focus.navs.is_empty()
            && !self.press_in_replay(control)
        {
            self.press_in_menu(control);
        }
    }

    pub fn release(&mut self, control: Control) {
        if let Some(action) = self.options.bindings.action(self.layout(), control) {
            self.controls.release(action);
        }
    }

    pub fn move_mouse(&mut self, counts: glam::Vec2) {
        if !self.wants_cursor() || (self.watch.is_some() && self.controls.is_active(Action::Lance)) {
            self.controls.mouse += counts;
            self.controls.is_mouse = true;
        }
    }

    /// In a menu, the left stick steps once for each push.
    pub fn tilt_sticks(&mut self, sticks: [glam::Vec2; 2]) {
        let pushed = |stick: glam::Vec2| {
            let ways = [(stick.y, Nav::Up), (-stick.y, Nav::Down), (-stick.x, Nav::Left), (stick.x, Nav::Right)];
            ways.into_iter().find(|way| way.0 > 0.7).map(|way| way.1)
        };
        let was = pushed(std::mem::replace(&mut self.controls.sticks, sticks)[0]);
        self.controls.is_pad |= sticks.iter().any(|stick| stick.length() > 0.5);
        if !self.is_in_control() && self.watch.is_none() && was.is_none() {
            self.painter.canvas.focus.navs.extend(pushed(sticks[0]));
        } else if let Some(nav) = pushed(sticks[0]).filter(|_| was.is_none() && self.is_in_control()) {
            self.step_over_choice(nav);
        }
    }

    /// For a lost focus, a minimised window or an unplugged gamepad. A party is not stopped for those.
    pub fn interrupt(&mut self) {
        self.controls.release_all();
        if self.is_in_control() && self.company.party().is_none() {
            self.log(Wish::Open(Sheet::Pause));
            self.open(Sheet::Pause);
        }
    }
}
