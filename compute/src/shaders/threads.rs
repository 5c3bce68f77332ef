//! How kernels number their threads.

use super::FOLD;

/// Which thread does which part of a dispatch's work. No result may depend on it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[doc(hidden)]
pub enum ThreadOrder {
    #[default]
    Natural,
    /// Workgroups, the lanes of each, and the bodies within each cell.
    Reversed,
    /// Workgroups, and the lanes of each.
    Shuffled,
}

#[derive(Clone, Copy, Debug)]
#[doc(hidden)]
pub struct Threads {
    /// The size of a workgroup.
    pub(crate) group: u32,
    pub(crate) order: ThreadOrder,
}

impl Default for Threads {
    fn default() -> Self {
        Self { group: 64, order: ThreadOrder::Natural }
    }
}

impl Threads {
    pub(crate) fn wgsl(self) -> String {
        let (group, is_reversed) = (self.group, self.order == ThreadOrder::Reversed);
        let functions = match self.order {
            ThreadOrder::Natural => include_str!("common/threads.wgsl"),
            _ => include_str!("common/reordered_threads.wgsl"),
        };
        format!("const GROUP = {group}u;\nconst FOLD = {FOLD}u;\nconst REVERSED_THREADS = {is_reversed};\n{functions}")
    }
}
