//! Which control does what. Keys go by their place, so that WASD is the same shape on every layout.

use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use winit::event::MouseButton;
use winit::keyboard::KeyCode;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pad {
    South,
    East,
    West,
    North,
    Up,
    Down,
    Left,
    Right,
    LeftBumper,
    RightBumper,
    LeftTrigger,
    RightTrigger,
    Select,
    Start,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Control {
    Key(KeyCode),
    Mouse(MouseButton),
    Pad(Pad),
}

macro_rules! actions {
    ($($action:ident $name:literal: $desk:expr, $pad:expr;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub enum Action { $(#[serde(rename = $name)] $action),* }

        impl Action {
            pub const ALL: &[Self] = &[$(Self::$action),*];

            pub fn name(self) -> &'static str {
                match self { $(Self::$action => $name),* }
            }

            fn usual(self, is_pad: bool) -> Option<Control> {
                use {Control::{Key, Mouse}, KeyCode::*};
                let (desk, pad): (Control, Option<Pad>) = match self { $(Self::$action => ($desk, $pad)),* };
                if is_pad { pad.map(Control::Pad) } else { Some(desk) }
            }
        }
    };
}

actions! {
    Forward "forward": Key(KeyW), None;
    Back "back": Key(KeyS), None;
    Left "left": Key(KeyA), None;
    Right "right": Key(KeyD), None;
    LookUp "look_up": Key(ArrowUp), None;
    LookDown "look_down": Key(ArrowDown), None;
    LookLeft "look_left": Key(ArrowLeft), None;
    LookRight "look_right": Key(ArrowRight), None;
    Fire "fire": Mouse(MouseButton::Left), Some(Pad::RightTrigger);
    Lance "lance": Mouse(MouseButton::Right), Some(Pad::LeftTrigger);
    Use "use": Key(KeyE), Some(Pad::West);
    Ready "ready": Key(KeyR), Some(Pad::North);
    FirstCard "first_card": Key(Digit1), Some(Pad::Left);
    SecondCard "second_card": Key(Digit2), Some(Pad::Up);
    ThirdCard "third_card": Key(Digit3), Some(Pad::Right);
    Reroll "reroll": Key(Digit4), Some(Pad::Down);
    FourthDesign "fourth_design": Key(KeyN), None;
    Upgrade "upgrade": Key(KeyG), Some(Pad::South);
    Sell "sell": Key(KeyZ), Some(Pad::LeftBumper);
    Brace "brace": Key(KeyB), None;
    Fold "fold": Key(KeyC), Some(Pad::East);
    Ping "ping": Key(KeyQ), Some(Pad::RightBumper);
    Cursor "cursor": Key(Tab), None;
    Pause "pause": Key(KeyP), Some(Pad::Start);
    Performance "performance": Key(KeyT), Some(Pad::Select);
}

/// These work as well, until they are bound to something else.
const SPARES: [(KeyCode, Action); 3] =
    [(KeyCode::Space, Action::Fire), (KeyCode::KeyF, Action::Lance), (KeyCode::Escape, Action::Pause)];

impl Action {
    pub const CARDS: [Self; 3] = [Self::FirstCard, Self::SecondCard, Self::ThirdCard];
    /// What picks each class or structure.
    pub const DESIGNS: [Self; 4] = [Self::FirstCard, Self::SecondCard, Self::ThirdCard, Self::FourthDesign];

    /// The one whose gamepad button does its work too.
    pub fn on_pad(self) -> Self {
        match self {
            Self::FourthDesign => Self::Reroll,
            Self::Brace => Self::Upgrade,
            _ => self,
        }
    }

    pub fn design(self) -> Option<usize> {
        Self::DESIGNS.iter().position(|&action| action == self || action.on_pad() == self)
    }
}

/// Only what differs from the usual.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Bindings {
    desk: BTreeMap<Action, Option<Control>>,
    pad: BTreeMap<Action, Option<Control>>,
}

impl Control {
    pub fn is_pad(self) -> bool {
        matches!(self, Self::Pad(_))
    }
}

impl Bindings {
    pub fn control(&self, action: Action, is_pad: bool) -> Option<Control> {
        let changed = if is_pad { &self.pad } else { &self.desk };
        changed.get(&action).copied().unwrap_or(action.usual(is_pad))
    }

    fn holder(&self, control: Control) -> Option<Action> {
        Action::ALL.iter().copied().find(|&action| self.control(action, control.is_pad()) == Some(control))
    }

    pub fn action(&self, control: Control) -> Option<Action> {
        self.holder(control).or(SPARES.iter().find(|spare| Control::Key(spare.0) == control).map(|spare| spare.1))
    }

    /// For a game in which the mouse only points.
    pub fn key(&self, action: Action) -> Option<Control> {
        let spare = SPARES.iter().map(|spare| Control::Key(spare.0)).find(|&key| self.action(key) == Some(action));
        self.control(action, false).filter(|control| matches!(control, Control::Key(_))).or(spare)
    }

    /// An action that had this control gets the other's old one.
    pub fn bind(&mut self, action: Action, control: Control) {
        let (old, holder) = (self.control(action, control.is_pad()), self.holder(control));
        let changed = if control.is_pad() { &mut self.pad } else { &mut self.desk };
        changed.extend(holder.map(|holder| (holder, old)));
        changed.insert(action, Some(control));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_rebinding_leaves_each_action_a_key_of_its_own_and_survives_a_save() {
        let mut bindings = Bindings::default();
        let controls: Vec<Control> = Action::ALL
            .iter()
            .filter_map(|action| action.usual(false))
            .chain([KeyCode::Space, KeyCode::KeyX].map(Control::Key))
            .collect();
        let dice = throng_compute::math::Dice::new(1, 0);
        for turn in 0..200 {
            let action = Action::ALL[dice.below(0, turn, Action::ALL.len() as u32) as usize];
            let control = controls[dice.below(1, turn, controls.len() as u32) as usize];
            bindings.bind(action, control);
            assert_eq!(bindings.action(control), Some(action));
            assert!(
                Action::ALL.iter().all(|&each| bindings.action(bindings.control(each, false).unwrap()) == Some(each))
            );
        }
        assert_eq!(serde_json::from_str::<Bindings>(&serde_json::to_string(&bindings).unwrap()).unwrap(), bindings);
    }
}
