//! The tables from which a body reads its way, each worked out on the CPU.
//!
//! A [`Survey`](survey::Survey) says what there is to find a way to and round. From it comes a flow field for each
//! [`Class`](class::Class) of body, by fast marching over a lattice of nodes.

pub mod cell_tables;
pub mod class;
pub mod errands;
pub mod field;
pub mod graph;
pub mod lattice;
pub mod pathfinder;
pub mod plots;
pub mod revision_1;
pub mod squares;
pub mod survey;
mod wave;
