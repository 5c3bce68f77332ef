//! Gamepads, plugged in at any time. With none, or no way to look for one, nothing happens.

use super::Pad;
use gilrs::ff::{BaseEffect, BaseEffectType, Effect, EffectBuilder, Repeat, Replay, Ticks};
use gilrs::{Axis, Button, EventType, GamepadId, Gilrs};
use glam::Vec2;

const RUMBLE_MS: u32 = 150;

pub struct Gamepads {
    gilrs: Option<Gilrs>,
    /// The last one touched.
    active: Option<GamepadId>,
    /// An effect stops when it is dropped.
    rumble: Option<Effect>,
}

fn pad(button: Button) -> Option<Pad> {
    Some(match button {
        Button::South => Pad::South,
        Button::East => Pad::East,
        Button::West => Pad::West,
        Button::North => Pad::North,
        Button::DPadUp => Pad::Up,
        Button::DPadDown => Pad::Down,
        Button::DPadLeft => Pad::Left,
        Button::DPadRight => Pad::Right,
        Button::LeftTrigger => Pad::LeftBumper,
        Button::RightTrigger => Pad::RightBumper,
        Button::LeftTrigger2 => Pad::LeftTrigger,
        Button::RightTrigger2 => Pad::RightTrigger,
        Button::Select => Pad::Select,
        Button::Start => Pad::Start,
        Button::LeftThumb => Pad::LeftStick,
        Button::RightThumb => Pad::RightStick,
        _ => return None,
    })
}

impl Gamepads {
    pub fn open() -> Self {
        Self { gilrs: Gilrs::new().ok(), active: None, rumble: None }
    }

    /// Each button pressed or released since the last call, and `None` if the pad in use was unplugged.
    pub fn events(&mut self) -> Vec<Option<(Pad, bool)>> {
        let mut events = Vec::new();
        while let Some(event) = self.gilrs.as_mut().and_then(Gilrs::next_event) {
            match event.event {
                EventType::ButtonPressed(button, _) => events.extend(pad(button).map(|pad| Some((pad, true)))),
                EventType::ButtonReleased(button, _) => events.extend(pad(button).map(|pad| Some((pad, false)))),
                EventType::AxisChanged(_, tilt, _) if tilt.abs() > 0.3 => {}
                EventType::Disconnected if self.active == Some(event.id) => {
                    events.push(None);
                    self.active = None;
                    continue;
                }
                _ => continue,
            }
            self.active = Some(event.id);
        }
        events
    }

    pub fn sticks(&self) -> [Vec2; 2] {
        let pad = self.gilrs.as_ref().zip(self.active).and_then(|(gilrs, id)| gilrs.connected_gamepad(id));
        [(Axis::LeftStickX, Axis::LeftStickY), (Axis::RightStickX, Axis::RightStickY)]
            .map(|(x, y)| pad.map_or(Vec2::ZERO, |pad| Vec2::new(pad.value(x), pad.value(y))))
    }

    /// From 0 to 1. A pad with no motor ignores it.
    pub fn rumble(&mut self, strength: f32) {
        let Some((gilrs, id)) = self.gilrs.as_mut().zip(self.active) else { return };
        let play_for = Ticks::from_ms(RUMBLE_MS);
        let shake = BaseEffect {
            kind: BaseEffectType::Strong { magnitude: (strength * f32::from(u16::MAX)) as u16 },
            scheduling: Replay { play_for, ..Replay::default() },
            ..BaseEffect::default()
        };
        let effect = EffectBuilder::new().add_effect(shake).repeat(Repeat::For(play_for)).gamepads(&[id]).finish(gilrs);
        self.rumble = effect.ok().filter(|effect| effect.play().is_ok());
    }
}
