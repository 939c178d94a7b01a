//! Baekjoon 32143, "카드 게임 (Hard)".

mod events;
mod game;
mod mistakes;
mod nearby;
mod parts;
mod print;
pub(super) mod read;
mod scan;
mod shapes;
mod trace;
mod view;

use std::sync::Arc;

use super::built_in::{Playable, Solver, Statement, Tracer};
use super::games::{self, OwnInputs};
use super::listing::Listing;
use super::site::Site;
use crate::diagnose::rules::{Parts, Rulebook};
use crate::input::ReadError;
use crate::problem::{Problem, TimeLimits};
use crate::solvers::cards::game::{CARD, CARDS, DRAWS, HAND, HEALTH};
use parts::Rules;

const INPUT: &str = "
H = 1..10^9
N = 1..300000, Q = 1..300000
hand = list N of 1..10^9
draws = lines Q of 1..10^9
";

const STATEMENT: Statement = Statement {
    rules: &["fewest", "exact", "impossible", "draws", "range"],
    limits: &[&HEALTH, &HAND, &DRAWS, &CARDS, &CARD],
};

pub fn listing() -> Listing {
    let reference = games::reference::<Rules>();
    let plain = Listing::new("cards", Site::Baekjoon(32143), "카드 게임 (Hard)", reference)
        .other_names(&["32143", "카드", "카드게임"])
        .input(INPUT)
        .example("10\n2 3\n4 3\n2\n2\n7", "-1\n-1\n4\n2")
        .time_limits(TimeLimits::seconds(1, 3, 5));
    Listing {
        main_classes: &["Main"],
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
