//! The size of a piece of cover.

use crate::config::table;
use throng_compute::units::Length;

table! {
    #[derive(Clone, Copy, Debug)]
    pub(crate) struct Pillar(table) {
        pub radius: Length => metres(0.01..=8.0),
        pub height: Length => metres(0.0..=32.0),
    }
}
