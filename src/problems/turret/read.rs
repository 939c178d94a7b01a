//! Text to a turret game.

use super::Game;
use crate::input::{Numbers, ReadError};

pub fn game(text: &str) -> Result<Game, ReadError> {
    let mut numbers = Numbers::new(text);
    let (rows, columns, turns) = (numbers.next()?, numbers.next()?, numbers.next()?);
    Ok(Game::new(rows, columns, turns, numbers.rest()?)?)
}
