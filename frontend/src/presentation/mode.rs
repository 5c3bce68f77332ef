//! What a mode adds to a scene and to its sound.

use super::feedback::Toast;
use super::numbers::Harm;
use super::{DAWN_TAKES, Scene, SoundEvent, music};
use crate::render::{Environment, Picture};
use glam::{FloatExt, Vec2};
use throng_compute::Verdict;
use throng_core::{Battle, Notice, Phase, Prize, Rules, Step};

/// What a mode has, where shared code differs by that alone.
#[derive(Clone, Copy)]
pub struct Features {
    /// Without heroes, the player only points and builds.
    pub has_heroes: bool,
    /// Cards are sold. Otherwise a hand is gone with its free pick.
    pub has_shop: bool,
    /// The game is saved at each dawn, and can be resumed from there.
    pub has_campaigns: bool,
    /// Spells can repair structures.
    pub has_repairs: bool,
    /// Spells are drawn even while no Elementalist is present.
    pub has_spells: bool,
    /// Coins lie on the ground until a hero comes by.
    pub drops_coins: bool,
    /// A spitter's warning gets a subtitle.
    pub subtitles_spit: bool,
    /// The cursor's design follows the card under the pointer, and is never held.
    pub previews_designs: bool,
}

impl Features {
    pub const USUAL: Self = Self {
        has_heroes: true,
        has_shop: false,
        has_campaigns: false,
        has_repairs: false,
        has_spells: false,
        drops_coins: false,
        subtitles_spit: true,
        previews_designs: false,
    };
}

/// Lengths are in metres.
#[derive(Clone, Copy, PartialEq)]
pub enum CameraRig {
    /// `lift` runs from 0, just behind the hero, to 1, high over a great crowd.
    Shoulder { lift: f32 },
    /// From above, on the whole of a floor.
    Room { half: Vec2 },
    /// From above, on a point this far from the hero.
    Follow { distance: f32, offset: Vec2 },
}

impl CameraRig {
    /// A tick's move toward the rig that the mode now wants. It takes a few seconds, so that no aim is jolted.
    pub fn toward(self, wanted: Self) -> Self {
        match (self, wanted) {
            (Self::Shoulder { lift }, Self::Shoulder { lift: goal }) => {
                Self::Shoulder { lift: lift.lerp(goal, if goal > lift { 0.008 } else { 0.004 }) }
            }
            (Self::Follow { distance, offset }, Self::Follow { distance: far, offset: goal }) => {
                Self::Follow { distance: distance.lerp(far, 0.008), offset: offset.lerp(goal, 0.008) }
            }
            _ => wanted,
        }
    }
}

/// From 0 with the first number of monsters to 1 with the second, by how many times it has doubled.
pub fn crowd_between(battle: &Battle, fewest: f32, most: f32) -> f32 {
    ((battle.alive() as f32 / fewest).max(1.0).log(most / fewest)).min(1.0)
}

pub trait ModeScene {
    fn features(&self) -> Features;

    fn environment(&self, battle: &Battle) -> Environment;

    /// The scene eases toward it.
    fn camera(&self, battle: &Battle, seat: usize) -> CameraRig;

    fn draw(&self, picture: &mut Picture, scene: &Scene, battle: &Battle, now: f32);

    /// After each tick, once the shared parts have seen it. `sounds` are that tick's, to add to or to change.
    fn observe(&mut self, _scene: &mut Scene, _battle: &Battle, _step: &Step, _sounds: &mut Vec<SoundEvent>) {}

    /// How much the daylight grows in a second.
    fn brightening(&self, battle: &Battle) -> f32 {
        (if battle.phase() == Phase::Dawn { 1.0 } else { -1.0 }) / DAWN_TAKES
    }

    /// The key of the alarm that a notice raises, and how hard it shakes the camera.
    fn alarm(&self, _battle: &Battle, _notice: Notice) -> Option<(&'static str, f32)> {
        None
    }

    /// A toast that is shown once each time that it starts to apply.
    fn standing_toast(&self, _battle: &Battle, _seat: usize) -> Option<Toast> {
        None
    }

    /// The kind of number that a structure's hit shows.
    fn harm_of(&self, _verdict: Verdict) -> Harm {
        Harm::Structure
    }

    /// For a prize that has levels.
    fn top_level(&self, _rules: &Rules, _prize: Prize) -> Option<u32> {
        None
    }

    /// The music for a fight, as an index into `Track::ALL`.
    fn danger(&self, battle: &Battle, seat: usize) -> usize {
        music::danger_to_hero(battle, seat)
    }

    /// In seconds, where the music should not change on the next beat.
    fn crossfade(&self, _battle: &Battle) -> Option<f32> {
        None
    }
}
