//! Defense as the command line sees it.

use super::game::{PASSES, ROUNDS, SOLDIERS, WAVE};
use super::{Game, read};
use crate::input::ReadError;
use crate::limits::{Excess, Extremes, Limit};
use crate::problem::Problem;
use crate::problems::text::line;

pub struct Defense;

impl Problem for Defense {
    type Game = Game;

    const ID: &'static str = "defense";
    const OTHER_NAMES: &'static [&'static str] = &["142085", "디펜스", "디펜스게임"];
    const RULES: &'static [&'static str] = &["soldiers", "exact", "passes", "answer", "range"];
    const LIMITS: &'static [&'static Limit] = &[&SOLDIERS, &PASSES, &ROUNDS, &WAVE];
    const SAMPLES: &'static [&'static str] = &["7 3\n4 2 4 5 3 3 1\n", "2 4\n3 3 3 3\n"];

    fn read(text: &str) -> Result<Game, ReadError> {
        read::game(text)
    }

    fn write(game: &Game) -> String {
        format!("{} {}\n{}", game.soldiers, game.passes, line(&game.waves, " "))
    }

    fn beyond_judge(game: &Game) -> Option<Excess> {
        beyond_judge(game.soldiers, game.passes, game.waves.len() as u64, Extremes::of(&game.waves))
    }

    fn solve(game: &Game) -> String {
        format!("{}\n", super::solve_plain(game))
    }
}

pub(super) fn beyond_judge(
    soldiers: u64,
    passes: u64,
    rounds: u64,
    waves: Extremes,
) -> Option<Excess> {
    let header = [(&SOLDIERS, soldiers), (&PASSES, passes), (&ROUNDS, rounds)];
    Excess::find(header.into_iter().chain(waves.iter().map(|wave| (&WAVE, wave))))
}
