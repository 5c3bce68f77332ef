//! Which of the four modes a battle is in.

use super::{Battle, Mode, State};
use crate::modes::horde::{self, Horde, Venture};
use crate::modes::night::Night;
use crate::modes::siege::{self, Siege};
use crate::modes::stair::{self, Stair};
use crate::rules::{Difficulty, OwnBook, Rules};
use serde::{Deserialize, Serialize};
use throng_compute::internal::hash_fields;

/// The mode that a battle is played in, as it stands.
#[derive(Clone, Debug)]
#[non_exhaustive]
#[doc(hidden)]
pub enum Course {
    Night(Night),
    Siege(Box<Siege>),
    Stair(Stair),
    Horde(Box<Horde>),
}

/// A course without its rules.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum CourseState {
    Night(Night),
    Siege(Box<siege::State>),
    Stair(stair::State),
    Horde(Box<horde::State>),
}

impl Course {
    pub(crate) fn new(rules: &Rules, difficulty: Difficulty, venture: Venture) -> Self {
        match &rules.own {
            OwnBook::Night => Self::Night(Night::default()),
            OwnBook::Siege(own) => Self::Siege(Box::new(Siege::new(own.clone(), difficulty))),
            OwnBook::Stair(own) => Self::Stair(Stair::new(own.clone())),
            OwnBook::Horde(own) => Self::Horde(Box::new(Horde::new(own.clone(), &rules.book, venture))),
        }
    }

    /// `None` unless these rules could have reached this state.
    pub(crate) fn restored(rules: &Rules, state: CourseState) -> Option<Self> {
        match (&rules.own, state) {
            (OwnBook::Night, CourseState::Night(night)) => night.fits().then_some(Self::Night(night)),
            (OwnBook::Siege(own), CourseState::Siege(state)) => {
                state.fits(own).then(|| Self::Siege(Box::new(Siege { book: own.clone(), state: *state })))
            }
            (OwnBook::Stair(own), CourseState::Stair(state)) => {
                state.fits(own).then(|| Self::Stair(Stair { book: own.clone(), state }))
            }
            (OwnBook::Horde(own), CourseState::Horde(state)) => {
                state.fits(own, &rules.book).then(|| Self::Horde(Box::new(Horde { book: own.clone(), state: *state })))
            }
            _ => None,
        }
    }

    pub(crate) fn state(&self) -> CourseState {
        match self {
            Self::Night(night) => CourseState::Night(night.clone()),
            Self::Siege(siege) => CourseState::Siege(Box::new(siege.state.clone())),
            Self::Stair(stair) => CourseState::Stair(stair.state.clone()),
            Self::Horde(horde) => CourseState::Horde(Box::new(horde.state.clone())),
        }
    }

    /// With the state that all modes share. The names are part of every stored hash.
    fn hash(&self, shared: &State) -> u64 {
        /// Stored replays hash a night's own fields and the shared ones as one table.
        #[derive(Serialize)]
        struct WholeNight<'a> {
            #[serde(flatten)]
            shared: &'a State,
            #[serde(flatten)]
            night: &'a Night,
        }
        match self {
            Self::Night(night) => hash_fields("night", &WholeNight { shared, night }),
            Self::Siege(siege) => hash_fields("siege", &(shared, &siege.state)),
            Self::Stair(stair) => hash_fields("stair", &(shared, &stair.state)),
            Self::Horde(horde) => hash_fields("horde", &(shared, &horde.state)),
        }
    }

    pub(crate) fn mode(&self) -> &dyn Mode {
        match self {
            Self::Night(night) => night,
            Self::Siege(siege) => &**siege,
            Self::Stair(stair) => stair,
            Self::Horde(horde) => &**horde,
        }
    }

    fn mode_mut(&mut self) -> &mut dyn Mode {
        match self {
            Self::Night(night) => night,
            Self::Siege(siege) => &mut **siege,
            Self::Stair(stair) => stair,
            Self::Horde(horde) => &mut **horde,
        }
    }
}

const IS_ACTING: &str = "a mode does not ask for itself while it acts";

#[doc(hidden)]
impl Battle {
    pub fn course(&self) -> &Course {
        self.course.as_ref().expect(IS_ACTING)
    }

    pub fn night(&self) -> Option<&Night> {
        if let Course::Night(night) = self.course() { Some(night) } else { None }
    }

    pub fn siege(&self) -> Option<&Siege> {
        if let Course::Siege(siege) = self.course() { Some(siege) } else { None }
    }

    pub fn stair(&self) -> Option<&Stair> {
        if let Course::Stair(stair) = self.course() { Some(stair) } else { None }
    }

    pub fn horde(&self) -> Option<&Horde> {
        if let Course::Horde(horde) = self.course() { Some(horde) } else { None }
    }

    pub(crate) fn mode(&self) -> &dyn Mode {
        self.course().mode()
    }

    pub(crate) fn hash(&self) -> u64 {
        self.course().hash(&self.state)
    }

    pub(crate) fn with_course<T>(&mut self, act: impl FnOnce(&mut Course, &mut Self) -> T) -> T {
        let mut course = self.course.take().expect(IS_ACTING);
        let result = act(&mut course, self);
        self.course = Some(course);
        result
    }

    pub(crate) fn with_mode<T>(&mut self, act: impl FnOnce(&mut dyn Mode, &mut Self) -> T) -> T {
        self.with_course(|course, battle| act(course.mode_mut(), battle))
    }
}
