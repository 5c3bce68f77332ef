//! The game as a player has it, drawn off screen.

mod building;
mod building_sights;
mod building_signs;
mod casting;
mod choosing;
mod continuing;
mod hearing;
mod home;
mod home_sights;
mod horde_sights;
mod options;
mod parties;
mod playing;
mod rig;
mod saving;
mod screens;
mod sights;
mod starting;
mod stressing;
