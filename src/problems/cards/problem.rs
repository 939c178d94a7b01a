//! Cards as the command line sees it.

use std::io::{self, Write};

use super::game::{CARD, CARDS, DRAWS, HAND, HEALTH};
use super::tuned::Answers;
use super::{Game, print, read, scan};
use crate::input::{ReadError, Source};
use crate::limits::{Excess, Limit};
use crate::problem::{Pending, Problem};
use crate::problems::text::line;
use crate::progress::Progress;

pub struct Cards;

impl Problem for Cards {
    type Game = Game;

    const ID: &'static str = "cards";
    const OTHER_NAMES: &'static [&'static str] = &["32143", "카드", "카드게임"];
    const RULES: &'static [&'static str] = &["fewest", "exact", "impossible", "draws", "range"];
    const LIMITS: &'static [&'static Limit] = &[&HEALTH, &HAND, &DRAWS, &CARDS, &CARD];
    const SAMPLES: &'static [&'static str] = &["10\n2 3\n4 3\n2\n2\n7\n"];

    fn read(text: &str) -> Result<Game, ReadError> {
        read::game(text)
    }

    fn write(game: &Game) -> String {
        let Game { health, hand, draws } = game;
        let drawn = if draws.is_empty() { String::new() } else { line(draws, "\n") };
        format!("{health}\n{} {}\n{}{drawn}", hand.len(), draws.len(), line(hand, " "))
    }

    fn beyond_judge(game: &Game) -> Option<Excess> {
        beyond_judge(game.health, game.hand.len() as u64, game.draws.len() as u64)
    }

    fn answer(game: &Game, out: &mut dyn Write, _: Progress<'_>) -> io::Result<()> {
        print::lines(&Answers::of(game), out)
    }

    fn scan(source: &Source, progress: Progress<'_>) -> Option<Pending> {
        scan::answer(source, progress)
    }
}

/// A card has the same limits in both sets, so only the header can exceed the judge's.
pub(super) fn beyond_judge(health: u64, hand: u64, draws: u64) -> Option<Excess> {
    Excess::find([(&HEALTH, health), (&HAND, hand), (&DRAWS, draws)])
}
