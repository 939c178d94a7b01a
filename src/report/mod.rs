//! Draws results for a terminal, as JSON and as HTML. No game logic lives here.

pub mod bar;
pub mod style;
