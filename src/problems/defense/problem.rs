//! Defense as the command line sees it.

use std::io::{self, Write};

use super::game::{PASSES, ROUNDS, SOLDIERS, WAVE};
use super::{Game, read, scan};
use crate::input::{ReadError, Source};
use crate::limits::{Excess, Extremes, Limit};
use crate::problem::{Pending, Problem};
use crate::problems::text::line;
use crate::progress::Progress;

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

    fn answer(game: &Game, out: &mut dyn Write, _: Progress<'_>) -> io::Result<()> {
        writeln!(out, "{}", super::solve(game))
    }

    fn scan(source: &Source, progress: Progress<'_>) -> Option<Pending> {
        scan::answer(source, progress)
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
