//! The game as a player has it, drawn off screen.

mod building;
mod building_screens;
mod building_signs;
mod casting;
mod choosing;
mod continuing;
mod hearing;
mod home;
mod home_screens;
mod horde_screens;
mod options;
mod parties;
mod playing;
mod rig;
mod saving;
mod screen_cases;
mod screens;
mod starting;
mod stressing;
