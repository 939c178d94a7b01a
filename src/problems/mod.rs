//! One folder a problem, and the little that they share.

pub mod cards;
pub mod defense;
pub mod turret;

mod bucket_queue;
#[cfg(feature = "cli")]
mod lists;
#[cfg(all(test, feature = "cli"))]
mod pasted_tests;
#[cfg(feature = "cli")]
mod text;
