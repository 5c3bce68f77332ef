//! Colours that have a meaning. The world and the interface share them.

use glam::Vec3;
use serde::de::Error;
use serde::{Deserialize, Deserializer};

/// In sRGB.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour(pub [u8; 3]);

impl Colour {
    pub const fn hex(rgb: u32) -> Self {
        Self([(rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8])
    }

    pub fn linear(self) -> Vec3 {
        Vec3::from(self.0.map(|part| (f32::from(part) / 255.0).powf(2.2)))
    }

    pub fn shaded(self, factor: f32) -> Self {
        Self(self.0.map(|part| (f32::from(part) * factor) as u8))
    }

    pub fn with_alpha(self, alpha: f32) -> [u8; 4] {
        [self.0[0], self.0[1], self.0[2], (alpha * 255.0) as u8]
    }

    /// As the shaders' `unpack4x8unorm` reads it.
    pub(super) fn packed(self, alpha: f32) -> u32 {
        u32::from_le_bytes(self.with_alpha(alpha))
    }
}

/// One of the palette's by its name, or any as a number.
impl<'de> Deserialize<'de> for Colour {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(untagged, expecting = "a colour is a name or a number")]
        enum Written {
            Name(String),
            Number(u32),
        }
        match Written::deserialize(from)? {
            Written::Name(name) => named(&name).ok_or_else(|| Error::custom(format!("`{name}` is not a colour"))),
            Written::Number(rgb) => Ok(Self::hex(rgb)),
        }
    }
}

macro_rules! colours {
    ($($name:ident = $rgb:expr;)*) => {
        $(pub const $name: Colour = Colour::hex($rgb);)*

        /// In any letter case.
        fn named(name: &str) -> Option<Colour> {
            [$((stringify!($name), $name)),*].into_iter().find(|each| each.0.eq_ignore_ascii_case(name)).map(|each| each.1)
        }

        pub(super) fn wgsl() -> String {
            [$(format!("const {} = vec3f{:?};\n", stringify!($name), <(f32, f32, f32)>::from($name.linear()))),*].concat()
        }
    };
}

colours! {
    STORM = 0xffe84a;
    EMBER = 0xff6428;
    FROST = 0x86d8ff;
    DANGER = 0xff2fb4;
    GOLD = 0xffc240;
    WEAK_SPOT = 0xb4ff3c;
    HEALTH = 0x5fe08a;
    FIRELIGHT = 0xffa85c;
    LAMPLIGHT = 0xffc884;
    STEAM = 0xdfe9f0;
    LANCE = 0xd9b8ff;
    NATURE = 0x7ed957;
    HOLY = 0xfff0c0;
    SHADOW = 0xa678ff;
    MANA = 0x5c9dff;
    WATER = 0x3890f0;
    BLOOD = 0xe82830;
    ROT = 0xa8d838;
    AMBER = 0xffb25a;
    RED = 0xff5c5c;
    TEAL = 0x52e0cf;
    SILVER = 0xc4d3ea;
    PAPER = 0xf1f0ea;
    MUTED = 0xa3adc4;
}

/// By seat. None of them is an element's.
pub const WARDENS: [Colour; 4] =
    [Colour::hex(0x45e8cd), Colour::hex(0x9d9bff), Colour::hex(0xffa3b4), Colour::hex(0xf3ecd2)];
