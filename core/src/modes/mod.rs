//! The modes. Each has a folder, and one [`ModeDef`] by which shared code finds all that is in it.

mod built_in;
pub mod horde;
pub mod night;
mod options;
pub mod siege;
pub(crate) mod staging;
pub mod stair;

pub use options::GameOptions;

use crate::battle::{Battle, CommonState, Mode};
use crate::config::{InputError, Node, Read, normalised, suggestion};
use crate::error::Error;
use crate::heroes::Hero;
use crate::rules::{Rules, Schema};
use staging::ScenarioKeys;
use std::sync::OnceLock;

pub(crate) struct ModeDef {
    schema: Schema,
    /// Its built-in rules, less the common tables that it leaves as they are.
    file: &'static str,
    /// Refuses options that these rules do not have.
    new: NewMode,
    pub scenario: ScenarioKeys,
}

type NewMode = fn(&Rules, &GameOptions) -> Read<Box<dyn Mode>>;

macro_rules! modes {
    ($($kind:ident in $folder:ident),*) => {
        /// Every mode. Match it in full, so that the compiler shows where a new one needs a line.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum ModeKind {
            $($kind),*
        }

        impl ModeKind {
            pub const ALL: [Self; Rules::MODES.len()] = [$(Self::$kind),*];

            pub(crate) fn def(self) -> &'static ModeDef {
                match self {
                    $(Self::$kind => &$folder::DEF),*
                }
            }
        }

        impl Rules {
            /// The modes that can be played.
            pub const MODES: &[&str] = &[$(stringify!($folder)),*];

            $(
                #[doc = concat!("The built-in rules of `", stringify!($folder), "`.")]
                pub fn $folder() -> Self {
                    ModeKind::$kind.rules().clone()
                }
            )*
        }

        #[doc(hidden)]
        impl Battle {
            $(
                pub fn $folder(&self) -> Option<&$folder::$kind> {
                    self.mode_as()
                }
            )*
        }
    };
}

modes!(Night in night, Siege in siege, Stair in stair, Horde in horde);

impl ModeKind {
    pub fn name(self) -> &'static str {
        Rules::MODES[self as usize]
    }

    /// The built-in ones.
    pub fn rules(self) -> &'static Rules {
        static READ: [OnceLock<Rules>; ModeKind::ALL.len()] = [const { OnceLock::new() }; _];
        READ[self as usize].get_or_init(|| {
            let ModeDef { schema, file, .. } = self.def();
            let text = built_in::text(file, schema);
            let read = Node::parse("the built-in rules", &text).and_then(|tree| Rules::read(schema, tree, &text));
            read.unwrap_or_else(|error| panic!("the built-in rules are coherent: {error}"))
        })
    }
}

impl Rules {
    /// The built-in rules of a mode, named in any case.
    pub fn of_mode(mode: &str) -> Result<Self, InputError> {
        let mode = normalised(mode);
        let kind = ModeKind::ALL.into_iter().find(|kind| kind.name() == mode);
        let unknown = || InputError::general(format!("unknown mode `{mode}`; {}", suggestion(&mode, Self::MODES)));
        Ok(kind.ok_or_else(unknown)?.rules().clone())
    }

    pub(crate) fn stored(mode: &str, name: &str, text: &str) -> Read<Self> {
        Self::of_mode(mode)?.as_stored(name, text)
    }

    #[doc(hidden)]
    pub fn kind(&self) -> ModeKind {
        ModeKind::ALL.into_iter().find(|kind| kind.name() == self.mode()).expect("every mode is listed")
    }

    /// Their mode, before a run's first tick.
    pub(crate) fn new_mode(&self, options: &GameOptions) -> Result<Box<dyn Mode>, InputError> {
        (self.kind().def().new)(self, options)
    }
}

impl Battle {
    /// A new run on the mode's own map.
    pub(crate) fn start(rules: Rules, options: &GameOptions) -> Result<Self, Error> {
        let rules = rules.at_danger(options.danger)?;
        let (common, seats) = (&rules.common, rules.seats());
        if !(1..=seats).contains(&options.wardens) {
            let most = if seats > 1 { format!("1 to {seats} players") } else { "1 player".into() };
            return Err(Error::Invalid(format!("{} takes {most}, not {}", rules.mode(), options.wardens)));
        }
        let mode = rules.new_mode(options)?;
        let arena = mode.arena(common, &common.density(options.density).map_err(Error::Invalid)?, options.seed, None);
        let heroes = (0..options.wardens.min(common.most_heroes)).map(|seat| Hero::choosing(common, seat as usize));
        let state = CommonState::new(options.seed, options.density, arena, heroes.collect());
        let mut battle = Self::new(rules, state, mode)?;
        battle.mode.begin(&mut battle.common);
        // Guests are sent the game before its first tick, and check its content against its state.
        battle.refresh_content();
        Ok(battle)
    }
}
