//! Programmers 142085, "디펜스 게임".

mod events;
mod game;
mod mistakes;
mod nearby;
mod parts;
pub(super) mod read;
mod scan;
mod shapes;
mod trace;
mod view;

use std::sync::Arc;

use super::built_in::{Playable, Solver, Statement, Tracer};
use super::games::{self, OwnInputs};
use super::listing::{EntryKind, Listing};
use super::site::Site;
use crate::diagnose::rules::{Parts, Rulebook};
use crate::input::ReadError;
use crate::problem::{Problem, TimeLimits};
use crate::solvers::defense::game::{PASSES, ROUNDS, SOLDIERS, WAVE};
use parts::Rules;

/// The plain form, which programs that read standard input get. A function gets the three values.
const INPUT: &str = "
n = 1..10^9, k = 1..500000
enemy = list 1..10^6 of 1..10^6
";

const STATEMENT: Statement = Statement {
    rules: &["soldiers", "exact", "passes", "answer", "range"],
    limits: &[&SOLDIERS, &PASSES, &ROUNDS, &WAVE],
};

pub fn listing() -> Listing {
    let reference = games::reference::<Rules>();
    let plain = Listing::new("defense", Site::Programmers(142085), "디펜스 게임", reference)
        .other_names(&["142085", "디펜스", "디펜스게임"])
        .input(INPUT)
        .example("7 3\n4 2 4 5 3 3 1", "5")
        .example("2 4\n3 3 3 3", "4")
        .time_limits(TimeLimits::FUNCTION);
    Listing {
        entry: EntryKind::FunctionOrStdin,
        rulebook: Some(rulebook),
        trace: Some(Tracer { read, has_grids: false }),
        statement: Some(STATEMENT),
        solver: Some(Solver { read, read_given: read, scan: scan::answer }),
        refine,
        ..plain
    }
}

fn refine(problem: Problem) -> Problem {
    let ladder = include_str!("ladder.txt");
    OwnInputs { tiny: shapes::tiny, families: shapes::ALL, ladder }.put_into(problem)
}

fn rulebook() -> Rulebook {
    Rulebook {
        right: Arc::new(Rules::RIGHT),
        models: mistakes::all(),
        events: events::all(),
        nearby: Box::new(|input, rng| nearby::nearby(&Rules::game(input), rng).text()),
        turns: None,
    }
}

fn read(text: &str) -> Result<Box<dyn Playable>, ReadError> {
    Ok(Box::new(read::game(text)?))
}
