//! What a player can do, and the usual control for each.

use super::{Control, Pad};
use serde::{Deserialize, Serialize};
use throng_core::Battle;
use winit::event::MouseButton;
use winit::keyboard::KeyCode;

/// Each hero has separate controls, since the Elementalist's spells are on keys that the warden has other uses for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Layout {
    #[default]
    Warden,
    Caster,
}

impl Layout {
    pub const ALL: [Self; 2] = [Self::Warden, Self::Caster];

    pub fn of(battle: &Battle, seat: usize) -> Self {
        if battle.warden(seat).is_some_and(|warden| warden.is_caster) { Self::Caster } else { Self::Warden }
    }
}

/// A row has the warden's key and button, and then the Elementalist's if they differ.
macro_rules! actions {
    ($($action:ident $name:literal: $hers:expr $(, $his:expr)?;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub enum Action { $(#[serde(rename = $name)] $action),* }

        impl Action {
            pub const ALL: &[Self] = &[$(Self::$action),*];

            pub fn name(self) -> &'static str {
                match self { $(Self::$action => $name),* }
            }

            pub(super) fn usual(self, layout: Layout, is_pad: bool) -> Option<Control> {
                use KeyCode::*;
                let row: &[Usual] = match self { $(Self::$action => &[$hers $(, $his)?]),* };
                let (desk, pad) = row[if layout == Layout::Caster { row.len() - 1 } else { 0 }];
                if is_pad { pad.map(Control::Pad) } else { desk }
            }
        }
    };
}

type Usual = (Option<Control>, Option<Pad>);

const NONE: Usual = (None, None);

fn key(code: KeyCode, pad: impl Into<Option<Pad>>) -> Usual {
    (Some(Control::Key(code)), pad.into())
}

fn button(button: MouseButton, pad: Pad) -> Usual {
    (Some(Control::Mouse(button)), Some(pad))
}

actions! {
    Forward "forward": key(KeyW, None);
    Back "back": key(KeyS, None);
    Left "left": key(KeyA, None);
    Right "right": key(KeyD, None);
    LookUp "look_up": key(ArrowUp, None), key(KeyI, None);
    LookDown "look_down": key(ArrowDown, None), key(KeyK, None);
    LookLeft "look_left": key(ArrowLeft, None), key(KeyJ, None);
    LookRight "look_right": key(ArrowRight, None), key(KeyL, None);
    Fire "fire": button(MouseButton::Left, Pad::RightTrigger);
    Lance "lance": button(MouseButton::Right, Pad::LeftTrigger), NONE;
    FirstSpell "first_spell": NONE, key(KeyQ, Pad::LeftTrigger);
    SecondSpell "second_spell": NONE, key(KeyR, Pad::RightBumper);
    ThirdSpell "third_spell": NONE, key(KeyF, Pad::LeftBumper);
    FourthSpell "fourth_spell": NONE, key(KeyC, Pad::North);
    ComboSpell "combo_spell": NONE, key(KeyX, Pad::RightStick);
    FirstConsumable "first_draught": NONE, key(Digit4, None);
    SecondConsumable "second_draught": NONE, key(Digit5, None);
    ThirdConsumable "third_draught": NONE, key(Digit6, None);
    FourthConsumable "fourth_draught": NONE, key(Digit7, None);
    Map "map": NONE, key(KeyM, None);
    Use "use": key(KeyE, Pad::West);
    Ready "ready": key(KeyR, Pad::North), key(Enter, Pad::LeftStick);
    FirstCard "first_card": key(Digit1, Pad::Left);
    SecondCard "second_card": key(Digit2, Pad::Up);
    ThirdCard "third_card": key(Digit3, Pad::Right);
    Reroll "reroll": key(Digit4, Pad::Down), key(KeyV, Pad::Down);
    FourthDesign "fourth_design": key(KeyN, None);
    Upgrade "upgrade": key(KeyG, Pad::South);
    Sell "sell": key(KeyZ, Pad::LeftBumper), key(KeyZ, Pad::Select);
    Brace "brace": key(KeyB, None);
    Fold "fold": key(KeyC, Pad::East), key(Tab, Pad::East);
    Ping "ping": key(KeyQ, Pad::RightBumper), key(KeyH, None);
    Cursor "cursor": key(Tab, None), NONE;
    Pause "pause": key(KeyP, Pad::Start);
    Performance "performance": key(KeyT, Pad::Select), key(KeyT, None);
    DebugProc "tinker_proc": NONE, key(F5, None);
    DebugTier "tinker_tier": NONE, key(F6, None);
    DebugSignature "tinker_signature": NONE, key(F7, None);
    Dash "dash": key(ShiftLeft, None);
}

impl Action {
    pub const WALKS: [Self; 4] = [Self::Forward, Self::Left, Self::Back, Self::Right];
    pub const CARDS: [Self; 3] = [Self::FirstCard, Self::SecondCard, Self::ThirdCard];
    /// What picks each class or structure.
    pub const DESIGNS: [Self; 4] = [Self::FirstCard, Self::SecondCard, Self::ThirdCard, Self::FourthDesign];
    /// By slot.
    pub const SPELLS: [Self; 5] =
        [Self::FirstSpell, Self::SecondSpell, Self::ThirdSpell, Self::FourthSpell, Self::ComboSpell];
    /// By consumable.
    pub const CONSUMABLES: [Self; 4] =
        [Self::FirstConsumable, Self::SecondConsumable, Self::ThirdConsumable, Self::FourthConsumable];
    /// What takes each card of a choice that fills the screen, when no consumable can be used.
    pub const LARGE_CARDS: [Self; 6] = [
        Self::FirstCard,
        Self::SecondCard,
        Self::ThirdCard,
        Self::FirstConsumable,
        Self::SecondConsumable,
        Self::ThirdConsumable,
    ];
    pub const DEBUGS: [Self; 3] = [Self::DebugProc, Self::DebugTier, Self::DebugSignature];

    /// The one whose gamepad button does its work too.
    pub fn on_pad(self, layout: Layout) -> Self {
        match self {
            Self::FirstConsumable => Self::FirstCard,
            Self::SecondConsumable => Self::SecondCard,
            Self::ThirdConsumable => Self::ThirdCard,
            Self::FourthDesign | Self::FourthConsumable => Self::Reroll,
            Self::Brace => Self::Upgrade,
            Self::Map => Self::Use,
            Self::Dash => Self::Fold,
            Self::Ping if layout == Layout::Caster => Self::Ready,
            _ => self,
        }
    }

    pub fn among(self, actions: &[Self]) -> Option<usize> {
        actions.iter().position(|&action| action == self)
    }

    /// The class or structure that it picks. The reroll's key follows the cards', so it picks the fourth too.
    pub fn design(self) -> Option<usize> {
        Self::DESIGNS.iter().position(|&action| action == self || action.on_pad(Layout::Warden) == self)
    }
}
