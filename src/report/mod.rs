//! Draws results for a terminal, as JSON and as HTML. No game logic lives here.

pub mod bar;
mod cards;
mod chart;
pub mod check;
mod defense;
pub mod destination;
pub mod html;
mod json;
pub mod layout;
pub mod read_error;
pub mod rules;
pub mod style;
pub mod turns;
pub mod turret;
pub mod view;
