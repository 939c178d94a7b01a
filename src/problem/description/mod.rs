//! The language that says what a problem's inputs are. `docs/problem-files.md` teaches it.
//!
//! ```text
//!  description --parse--> syntax tree
//!  input text  --read---> value + choices --shrinking passes--> other choices
//!  choices, or chance --build (in `generate`)--> value --write--> input text
//! ```

pub mod cells;
pub mod choices;
pub mod evaluate;
mod grammar;
mod parse;
mod read;
pub mod structure;
pub mod syntax;
#[cfg(test)]
mod tests;
pub mod value;

pub use grammar::{Description, Made, Tiny};
