//! Text to a defense game.

use super::Game;
use crate::input::{Numbers, ReadError};

pub fn game(text: &str) -> Result<Game, ReadError> {
    let mut numbers = Numbers::new(text);
    Ok(Game::new(numbers.next()?, numbers.next()?, numbers.rest()?)?)
}
