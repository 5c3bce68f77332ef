//! What a mode's rules are made of.

use super::{CommonRules, Read};
use crate::config::Table;
use std::any::Any;
use std::sync::Arc;

#[derive(Debug)]
pub(crate) struct Schema {
    pub mode: &'static str,
    /// The common tables that its rules hold.
    pub tables: &'static [&'static str],
    /// Those that it uses and does not hold. They come from `frozen.toml`, so that its replays play as they were
    /// recorded.
    pub frozen: &'static [&'static str],
    pub has_schools: bool,
    /// Reads its own tables, which may add to the common ones.
    pub read: fn(&Table, &mut CommonRules) -> Read<Arc<dyn ModeRules>>,
}

/// The tables that only one mode has. Each list holds names, in the order that numbers them.
pub(crate) trait ModeRules: Any + std::fmt::Debug + Send + Sync {
    /// Finds the faults that no one key shows by itself.
    fn check(&self, _common: &CommonRules) -> Read<()> {
        Ok(())
    }

    /// How many waves win a run.
    fn wave_count(&self) -> u32;

    /// What can be built.
    fn designs(&self) -> Vec<&str> {
        Vec::new()
    }

    /// What its own damage is tallied under, after the heroes' labels.
    fn labels(&self) -> Vec<&str> {
        Vec::new()
    }

    /// Its own monsters, after the common ones.
    fn monsters(&self) -> Vec<&str> {
        Vec::new()
    }

    fn maps(&self) -> Vec<&str> {
        Vec::new()
    }

    fn consumables(&self) -> Vec<&str> {
        Vec::new()
    }
}
