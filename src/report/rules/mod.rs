//! What `banrye rules` prints: a list of problems, or all that is known of one.

mod described;
mod examples;
mod listed;

pub use described::described;
pub use listed::{list, listed, overview};
