//! One folder a problem, and the little that they share.

pub mod cards;
pub mod defense;
pub mod turret;

#[cfg(feature = "cli")]
mod text;
