//! The cards of a warden's hand and of the Elementalist's choices.

pub mod card;
pub mod choice;
pub mod hand;
