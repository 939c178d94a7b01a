//! Bytes to numbers.

mod source;
mod tolerant;

pub use source::Source;
pub use tolerant::{Numbers, ReadError, decode};
