//! Makes legal inputs from a description.

mod build;
mod chooser;
mod grids;
mod inputs;
mod lists;
mod odometer;
mod random;
mod series;
mod shapes;
#[cfg(test)]
mod tests;

pub use inputs::Generated;
pub use series::{Series, SizedInput};
pub use shapes::{Scope, Shape};
