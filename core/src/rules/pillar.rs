//! The size of a piece of cover.

use super::Read;
use crate::config::Table;
use throng_compute::units::Length;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Pillar {
    pub radius: Length,
    pub height: Length,
}

impl Pillar {
    pub fn read(pillar: &Table) -> Read<Self> {
        Ok(Self {
            radius: pillar.get("radius")?.metres(0.01..=8.0)?,
            height: pillar.get("height")?.metres(0.0..=32.0)?,
        })
    }
}
