//! Which control does what. Keys go by their place, so that WASD is the same shape on every layout.

use super::{Action, Layout};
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
    LeftStick,
    RightStick,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Control {
    Key(KeyCode),
    Mouse(MouseButton),
    Pad(Pad),
}

/// These work as well, until they are bound to something else.
const SPARES: [(Control, Action); 4] = [
    (Control::Key(KeyCode::Space), Action::Fire),
    (Control::Key(KeyCode::KeyF), Action::Lance),
    (Control::Key(KeyCode::Escape), Action::Pause),
    (Control::Mouse(MouseButton::Right), Action::FirstSpell),
];

/// And these for the Elementalist, who is seen from above.
const CASTER_SPARES: [(Control, Action); 4] = [
    (Control::Key(KeyCode::ArrowUp), Action::Forward),
    (Control::Key(KeyCode::ArrowDown), Action::Back),
    (Control::Key(KeyCode::ArrowLeft), Action::Left),
    (Control::Key(KeyCode::ArrowRight), Action::Right),
];

type Changes = BTreeMap<Action, Control>;

/// Only what differs from the usual.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Bindings {
    desk: Changes,
    pad: Changes,
    #[serde(skip_serializing_if = "Changes::is_empty")]
    caster_desk: Changes,
    #[serde(skip_serializing_if = "Changes::is_empty")]
    caster_pad: Changes,
}

impl Control {
    pub fn is_pad(self) -> bool {
        matches!(self, Self::Pad(_))
    }
}

impl Bindings {
    fn of_warden(&self, action: Action, is_pad: bool) -> Option<Control> {
        let changed = if is_pad { &self.pad } else { &self.desk };
        changed.get(&action).copied().or(action.usual(Layout::Warden, is_pad))
    }

    /// A control goes to what it was bound to for the Elementalist, then to what is shared with the warden, and
    /// then to its usual action. An action that is left with none takes one that is left over.
    fn of_caster(&self, is_pad: bool) -> Vec<(Action, Control)> {
        let usual: Vec<(Action, Control)> =
            Action::ALL.iter().filter_map(|&action| Some((action, action.usual(Layout::Caster, is_pad)?))).collect();
        let changed = if is_pad { &self.caster_pad } else { &self.caster_desk };
        let own = usual.iter().filter_map(|&(action, _)| Some((action, *changed.get(&action)?)));
        let shared = (usual.iter().filter(|&&(action, control)| action.usual(Layout::Warden, is_pad) == Some(control)))
            .filter_map(|&(action, _)| Some((action, self.of_warden(action, is_pad)?)));
        let mut table: Vec<(Action, Control)> = Vec::new();
        for (action, control) in own.chain(shared).chain(usual.iter().copied()) {
            if table.iter().all(|held| held.0 != action && held.1 != control) {
                table.push((action, control));
            }
        }
        let unbound = usual.iter().map(|each| each.0).filter(|&action| table.iter().all(|held| held.0 != action));
        let left = usual.iter().map(|each| each.1).filter(|&control| table.iter().all(|held| held.1 != control));
        let matched: Vec<_> = unbound.zip(left).collect();
        [table, matched].concat()
    }

    /// Each action that has a control on this device.
    pub fn all(&self, layout: Layout, is_pad: bool) -> Vec<(Action, Control)> {
        let mut all = match layout {
            Layout::Warden => {
                Action::ALL.iter().filter_map(|&action| Some((action, self.of_warden(action, is_pad)?))).collect()
            }
            Layout::Caster => self.of_caster(is_pad),
        };
        all.sort_by_key(|each| each.0);
        all
    }

    pub fn control(&self, layout: Layout, action: Action, is_pad: bool) -> Option<Control> {
        self.all(layout, is_pad).into_iter().find(|each| each.0 == action).map(|each| each.1)
    }

    fn holder(&self, layout: Layout, control: Control) -> Option<Action> {
        self.all(layout, control.is_pad()).into_iter().find(|each| each.1 == control).map(|each| each.0)
    }

    pub fn action(&self, layout: Layout, control: Control) -> Option<Action> {
        let mut spares = SPARES.iter().chain(CASTER_SPARES.iter().filter(|_| layout == Layout::Caster));
        let spare = spares.find(|spare| spare.0 == control && spare.1.usual(layout, false).is_some());
        self.holder(layout, control).or(spare.map(|spare| spare.1))
    }

    /// For a game in which the mouse only points.
    pub fn key(&self, layout: Layout, action: Action) -> Option<Control> {
        let spares = SPARES.iter().map(|spare| spare.0).filter(|&spare| self.action(layout, spare) == Some(action));
        self.control(layout, action, false).into_iter().chain(spares).find(|control| matches!(control, Control::Key(_)))
    }

    /// An action that had this control gets the other's old one. So one that has none on this device takes none.
    pub fn bind(&mut self, layout: Layout, action: Action, control: Control) {
        let Some(old) = self.control(layout, action, control.is_pad()) else { return };
        let holder = self.holder(layout, control);
        let changed = match (layout, control.is_pad()) {
            (Layout::Warden, false) => &mut self.desk,
            (Layout::Warden, true) => &mut self.pad,
            (Layout::Caster, false) => &mut self.caster_desk,
            (Layout::Caster, true) => &mut self.caster_pad,
        };
        changed.extend(holder.map(|holder| (holder, old)));
        changed.insert(action, control);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn assert_whole(bindings: &Bindings) {
        for (layout, is_pad) in Layout::ALL.into_iter().flat_map(|layout| [(layout, false), (layout, true)]) {
            for &action in Action::ALL.iter().filter(|action| action.usual(layout, is_pad).is_some()) {
                assert_eq!(bindings.action(layout, bindings.control(layout, action, is_pad).unwrap()), Some(action));
            }
        }
    }

    #[test]
    fn any_rebinding_leaves_each_action_a_control_of_its_own_and_survives_a_save() {
        let mut bindings = Bindings::default();
        let dice = throng_compute::math::Dice::new(1, 0);
        for turn in 0..300 {
            assert_whole(&bindings);
            let draw = |purpose, of: usize| dice.below(purpose, turn, of as u32) as usize;
            let (layout, is_pad) = (Layout::ALL[draw(0, 2)], draw(1, 3) == 0);
            let usual = Layout::ALL.into_iter().flat_map(|each| Bindings::default().all(each, is_pad));
            let spare = [KeyCode::Space, KeyCode::KeyL].map(Control::Key).into_iter().filter(|_| !is_pad);
            let controls: Vec<Control> = usual.map(|each| each.1).chain(spare).collect();
            let actions = bindings.all(layout, is_pad);
            let (action, control) = (actions[draw(2, actions.len())].0, controls[draw(3, controls.len())]);
            bindings.bind(layout, action, control);
            assert_eq!(bindings.action(layout, control), Some(action));
        }
        assert_eq!(serde_json::from_str::<Bindings>(&serde_json::to_string(&bindings).unwrap()).unwrap(), bindings);
    }

    #[test]
    fn a_button_pressed_for_a_key_of_walking_costs_no_action_its_button() {
        let mut bindings = Bindings::default();
        bindings.bind(Layout::Warden, Action::Forward, Control::Pad(Pad::South));
        assert_whole(&bindings);
    }

    #[test]
    fn a_warden_who_walks_with_a_spells_key_keeps_it_and_the_spell_takes_the_old_one() {
        let stored = r#"{ "desk": { "left": { "key": "KeyQ" }, "ping": { "key": "KeyA" } }, "pad": {} }"#;
        let bindings: Bindings = serde_json::from_str(stored).unwrap();
        let actions = |layout| [KeyCode::KeyQ, KeyCode::KeyA].map(|key| bindings.action(layout, Control::Key(key)));
        assert_eq!(actions(Layout::Warden), [Action::Left, Action::Ping].map(Some));
        assert_eq!(actions(Layout::Caster), [Action::Left, Action::FirstSpell].map(Some));
        assert_whole(&bindings);
    }
}
