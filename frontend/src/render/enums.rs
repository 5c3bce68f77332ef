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
        Sapper, CoarseSapper, InkWraith, CoarseInkWraith, Warrior, CoarseWarrior, Archer, CoarseArcher,
        Charger, CoarseCharger, Bomber, CoarseBomber, ShieldBearer, CoarseShieldBearer, Summoner, CoarseSummoner,
        CinderHound, CoarseCinderHound, DrownedAbbess, CoarseDrownedAbbess, WinterWyrm, CoarseWinterWyrm,
        Mote, CoarseMote, Wisp, CoarseWisp, Glimmer, CoarseGlimmer, Ember, CoarseEmber,
        Warden, Blaster, Scattergun, Rail, Coin, Gem, Health, Magnet, Beacon, Bomb, Shard, Distant,
        Elementalist, Staff, BoneDragon, Plant, Tree, Apple,
        Crystal, Thorn, Skull, Blade, Wave, Phoenix, Wings, Gate, Avatar,
        Spring, Library, Vault, Market, Forge, Altar, Lair, Resonator, Chest, Tablet,
        Fighter, Wizard, Cleric, Barricade, TurretBase, TurretHead, MortarHead, Trap, Lamp, Wall, Rubble, Core, Wreck,
    }
    /// Each but the last is one draw. Decals lie under effects, marks show through those, and warnings through
    /// everything. Lights go to the light map, and blips to the minimap. Instances are expanded into the others.
    Layer { Decals, Effects, Marks, Warnings, Lights, Blips, Instances }
    /// A sprite's shape. Those from `Beam` on run between two points, and those from `Lane` on lie level.
    Form {
        Glow, Star, Smoke, Orb, Film, Disc, Bubble, Rays, Chevron, Zigzag, Plus, Diamond, Flake, Beam, Flame,
        Lane, Crescent, Shadow, Light, Ring, Slam, Teeth, Hexagon, Square, Reach,
        Sigil, Cracks, Swirl, Gauge, Stitches, Pool, Halo, Hazard,
    }
    /// Where an emitter layer's pieces are: at the instance's end, over or round its circle, along its strip, abreast
    /// across the strip, or from its start to its end.
    EmitterShape { Centre, Disc, Rim, Line, Front, Span }
    /// An emitter layer can be about its instance's start, show over all else, face the eye, be a flash that the option
    /// scales, or have only the share of its pieces that is the instance's progress.
    LayerFlag { AtStart, Over, Upright, Flash, ByLevel }
    /// What a particle shows. Those from `Slash` to `Tracer` are structures' shots.
    Style {
        None, Shot, Lance, Bounce, Arc, Shock, Impact, WeakImpact, Slash, FireBolt, Dart, Radiance, Tracer,
        Thunder, Eruption, Shatter, Blast, Steam, Trap, Slam, Death, FrozenDeath, Pop, Rise,
    }
    /// Which instances show a piece of a mesh. `Cloth` always shows, and takes the instance's tint.
    Part { Body, Cloth, Ice, Swift, Armoured, Splitting, Upgraded }
    /// What an arena's floor is made of.
    Ground { Heath, Cloister, Summit }
    /// What a terrain's walls are made of.
    Stone { Masonry, Snowy, Sandstone, Basalt }
    /// The counts that follow the draws' arguments.
    Tally { Dropped, Projectiles, Zones, Pool0, Pool1, Pool2, Pool3, Rays, Hits, Pulses, Deaths, Rises, NextParticle }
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
    pub(super) fn needs_spells(self) -> bool {
        (Self::Elementalist as u32..Self::Fighter as u32).contains(&(self as u32))
    }

    /// By its own outline, in an environment seen from above. What lies flat would only darken itself.
    pub(super) fn casts_shadow(self) -> bool {
        self.stands_on_a_plot() && !matches!(self, Self::Trap | Self::Rubble)
    }
}
