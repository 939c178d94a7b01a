//! Turret as the command line sees it.

use std::io::{self, Write};

use super::game::{COLUMNS, POWER, ROWS, STANDING, TURNS};
use super::tuned::solve_watched;
use super::{Game, read, scan};
use crate::input::{ReadError, Source};
use crate::limits::{Excess, Extremes, Limit};
use crate::problem::{Pending, Problem, ReadBatch};
use crate::problems::text::line;
use crate::progress::Progress;

pub struct Turret;

impl Problem for Turret {
    type Game = Game;

    const ID: &'static str = "turret";
    const OTHER_NAMES: &'static [&'static str] = &["destroy-the-turret", "포탑", "포탑부수기"];
    const RULES: &'static [&'static str] = &[
        "grid",
        "stop",
        "attacker",
        "handicap",
        "target",
        "laser-path",
        "laser-damage",
        "shell",
        "break",
        "repair",
        "answer",
    ];
    const LIMITS: &'static [&'static Limit] = &[&ROWS, &COLUMNS, &TURNS, &POWER, &STANDING];
    const SAMPLES: &'static [&'static str] = &[
        "4 4 1\n0 1 4 4\n8 0 10 13\n8 0 11 26\n0 0 0 0\n",
        "4 4 2\n0 1 4 4\n8 0 10 13\n8 0 11 26\n0 0 0 0\n",
    ];
    const READ_BATCH: Option<ReadBatch<Game>> = Some(read::batch);

    fn read(text: &str) -> Result<Game, ReadError> {
        read::game(text)
    }

    fn write(game: &Game) -> String {
        let board: String = game.powers.chunks(game.columns).map(|row| line(row, " ")).collect();
        format!("{} {} {}\n{board}", game.rows, game.columns, game.turns)
    }

    fn beyond_judge(game: &Game) -> Option<Excess> {
        Excess::find([
            (&ROWS, game.rows as u64),
            (&COLUMNS, game.columns as u64),
            (&TURNS, game.turns.into()),
            (&POWER, Extremes::of(&game.powers).max.into()),
            (&STANDING, game.standing() as u64),
        ])
    }

    fn answer(game: &Game, out: &mut dyn Write, progress: Progress<'_>) -> io::Result<()> {
        writeln!(out, "{}", solve_watched(game, progress))
    }

    fn scan(source: &Source, _: Progress<'_>) -> Option<Pending> {
        scan::game(source).map(Pending::of::<Self>)
    }

    fn scan_batch(source: &Source) -> Option<Vec<Game>> {
        scan::batch(source)
    }
}
