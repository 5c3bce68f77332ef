//! The tables from which a body reads its way, each worked out on the CPU.

pub mod cell_tables;
pub mod flow_field;
pub mod plots;
