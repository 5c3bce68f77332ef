//! The game as a player has it, drawn off screen.

mod building;
mod building_sights;
mod building_signs;
mod continuing;
mod home;
mod home_sights;
mod parties;
mod playing;
mod rig;
mod saving;
mod screens;
mod sights;
mod stressing;
