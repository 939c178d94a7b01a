//! One folder a problem, and the little that they share.

pub mod cards;
pub mod defense;
pub mod turret;

mod bucket_queue;
#[cfg(feature = "cli")]
mod text;
