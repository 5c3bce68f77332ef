//! The enums whose numbers Rust and the shaders share. Data files name their variants in snake case.

use serde::Deserialize;

/// An enum whose numbers the shaders know as `Enum_Variant`.
macro_rules! numbered {
    ($($(#[$doc:meta])* $name:ident { $($variant:ident),* $(,)? })*) => {
        $(
            $(#[$doc])*
            #[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
            #[serde(rename_all = "snake_case")]
            pub enum $name { $($variant),* }

            impl $name {
                pub const ALL: &[Self] = &[$(Self::$variant),*];
            }
        )*

        pub(super) fn wgsl() -> String {
            let mut text = String::new();
            $(for each in $name::ALL {
                text += &format!("const {}_{each:?} = {}u;\n", stringify!($name), *each as u32);
            })*
            text
        }
    };
}

numbered! {
    /// Each is one draw. A monster's coarse mesh follows its fine one. Those from `Fighter` on stand on plots.
    Mesh {
        Husk, CoarseHusk, Skitter, CoarseSkitter, Spitter, CoarseSpitter, Brute, CoarseBrute, Colossus, CoarseColossus,
        Sapper, CoarseSapper, InkWraith, CoarseInkWraith,
        Mote, CoarseMote, Wisp, CoarseWisp, Glimmer, CoarseGlimmer, Ember, CoarseEmber,
        Warden, Blaster, Scattergun, Rail, Coin, Gem, Health, Magnet, Beacon, Bomb, Shard, Distant,
        Mage, Staff, Warrior, Archer, BoneDragon, Plant, Tree, Apple,
        Crystal, Thorn, Skull, Blade, Wave, Phoenix, Wings, Gate, Avatar,
        Spring, Library, Vault, Market, Forge, Altar, Lair, Resonator, Chest, Tablet,
        Fighter, Wizard, Cleric, Barricade, TurretBase, TurretHead, Trap, Lamp, Wall, Rubble, Core, Wreck,
    }
    /// Each but the last is one draw. Stains lie under effects, marks show through those, and warnings through
    /// everything. Lights go to the light map, and blips to the minimap. Displays are turned into more of the others.
    Layer { Stains, Effects, Marks, Warnings, Lights, Blips, Displays }
    /// A sprite's picture. Those from `Beam` on run between two points, and those from `Lane` on lie level.
    Form {
        Glow, Star, Smoke, Orb, Film, Disc, Bubble, Rays, Chevron, Zigzag, Plus, Diamond, Flake, Beam, Flame,
        Lane, Crescent, Shadow, Light, Ring, Slam, Teeth, Hexagon, Square, Reach,
        Sigil, Cracks, Swirl, Gauge, Stitches, Pool, Halo, Hazard,
    }
    /// Where a motif's pieces are: at the display's end, over or round its circle, along its strip, abreast across the
    /// strip, or from its start to its end.
    EmitterShape { Centre, Disc, Rim, Line, Front, Span }
    /// A motif can be about its display's start, show over all else, face the eye, be a flash that the option scales,
    /// or have only the share of its pieces that is the display's progress.
    LayerFlag { AtStart, Over, Upright, Flash, ByLevel }
    /// Something brief that has happened. Those from `Slash` to `Tracer` are structures' shots.
    Style {
        Unseen, Shot, Lance, Bounce, Arc, Shock, Impact, WeakImpact, Slash, FireBolt, Dart, Radiance, Tracer,
        Thunder, Eruption, Shatter, Blast, Steam, Trap, Slam, Death, FrozenDeath, Pop, Rise,
    }
    /// Which instances show a piece of a mesh. `Cloth` always shows, and takes the instance's tint.
    Part { Body, Cloth, Ice, Swift, Armoured, Splitting, Upgraded }
    /// What an arena's floor is made of.
    Ground { Heath, Cloister, Summit }
    /// The counts that follow the draws' arguments.
    Tally { Dropped, Projectiles, Zones, Pool0, Pool1, Pool2, Pool3, Rays, Hits, Pulses, Deaths, Rises, NextFlare }
}

pub const LISTS: usize = Mesh::ALL.len() + Layer::ALL.len();

impl Mesh {
    /// A monster's fine mesh.
    pub fn is_monster(self) -> bool {
        (self as u32) < Self::Warden as u32 && (self as u32).is_multiple_of(2)
    }

    pub(super) fn stands_on_a_plot(self) -> bool {
        self as u32 >= Self::Fighter as u32
    }

    /// Only a game that has the Elementalist draws it.
    pub(super) fn is_arcane(self) -> bool {
        (Self::Mage as u32..Self::Fighter as u32).contains(&(self as u32))
    }

    /// By its own outline, at a site seen from above. What lies flat would only darken itself.
    pub(super) fn casts_shade(self) -> bool {
        self.stands_on_a_plot() && !matches!(self, Self::Trap | Self::Rubble)
    }
}
