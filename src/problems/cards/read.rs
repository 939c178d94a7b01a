//! Text to a cards game.

use super::Game;
use crate::input::{Numbers, ReadError};

pub fn game(text: &str) -> Result<Game, ReadError> {
    let mut numbers = Numbers::new(text);
    let (health, hand, draws): (u64, usize, usize) =
        (numbers.next()?, numbers.next()?, numbers.next()?);
    let hand = (0..hand).map(|_| numbers.next()).collect::<Result<_, _>>()?;
    let draws = (0..draws).map(|_| numbers.next()).collect::<Result<_, _>>()?;
    Ok(Game::new(health, hand, draws)?)
}
