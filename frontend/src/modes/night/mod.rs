//! The night: wardens round a fire, seen over the shoulder.

mod command_line;
mod hud;
mod input;
mod scene;
mod screens;

use super::Mode;

pub struct NightMode;

impl Mode for NightMode {}
