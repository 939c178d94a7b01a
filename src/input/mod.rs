//! Bytes to numbers.

mod scanner;
mod source;
mod tolerant;

pub use scanner::{FramedList, Scanner, Seen};
pub use source::Source;
pub use tolerant::{Numbers, ReadError, decode};
