//! Cross-shaped golems fall into a forest, and each one's spirit walks as far south as it can.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value as Json, json};

use crate::catalogue::exam::{Board, DOWN, Exam, Input, Journal, LEFT, RIGHT, Spot, Term, UP};
use crate::catalogue::listing::{Listing, Mistake, Rng, Scope, Size};

const INPUT: &str = "
    R = 5..70, C = 5..70, K = 1..1000
    golems = lines K of [2..C-1, 0..3]
";

/// As the input numbers them, which is clockwise.
const DIRECTIONS: [Spot; 4] = [UP, RIGHT, DOWN, LEFT];
/// A golem's cells, from its centre.
const BODY: [Spot; 5] = [Spot::new(0, 0), UP, RIGHT, DOWN, LEFT];

const FALL: Term = Term::new("fall", "골렘 이동", "the golem's fall");
const SETTLE: Term = Term::new("settle", "골렘 정착", "the golem's settling");
const OUTCOME: Term = Term::new("outcome", "정령 이동 또는 숲 비우기", "the walk or the clearing");
const WALK: Term = Term::new("walk", "정령 이동", "the spirit's walk");
const CLEAR: Term = Term::new("clear", "숲 비우기", "clearing the forest");

const BODIES: Term =
    Term::new("bodies", "골렘이 차지한 칸", "golems' cells").marked("#").essential();
const CENTRES: Term = Term::new("centres", "골렘의 중앙", "golems' centres").marked("G");
const EXITS: Term = Term::new("exits", "출구", "exits").marked("E").essential();
const STOP: Term = Term::new("stop", "멈춘 골렘의 중앙", "centre where it stops").marked("@");
const FACING: Term = Term::new("direction", "출구 방향", "exit's direction");
const REACHED: Term = Term::new("reached", "정령이 갈 수 있는 칸", "spirit's reach").marked("*");
const ROW: Term = Term::new("row", "정령의 최종 행", "spirit's last row");
const TOTAL: Term = Term::new("total", "행 번호의 합", "sum of rows").essential();

const STICKS_OUT: Mistake = Mistake::new(
    "top-sticks-out",
    "골렘의 맨 위 칸만 숲 밖에 남았을 때 숲을 비우지 않는",
    "keep the forest as it is when only a golem's top cell is left outside",
);
const STARTS_LOW: Mistake = Mistake::new(
    "ignores-top-row",
    "골렘이 숲에 들어설 때 맨 윗줄에서 길을 막는 골렘을 보지 못하는",
    "overlook what blocks a golem in the forest's top row, as it comes in",
);
const SQUEEZES: Mistake = Mistake::new(
    "rolls-through",
    "골렘이 회전하며 내려갈 때 옆으로 지나가는 칸은 확인하지 않는",
    "roll a golem without checking the cells that it passes on its way sideways",
);
const OVER_THE_WALL: Mistake = Mistake::new(
    "rolls-over-wall",
    "숲 위쪽에서는 골렘의 팔이 서쪽이나 동쪽 벽 너머로 나가도 회전시키는",
    "roll a golem above the forest, though its arm would reach past the west or east wall",
)
.judge_accepts();
// Programs that keep each golem's lowest row, or its links as it lands, act as if never going north.
const MISSES_ROUTES: Mistake = Mistake::new(
    "misses-routes",
    "정령이 더 위쪽의 골렘이나 나중에 내려온 골렘을 거쳐 가는 길을 놓치는",
    "miss a spirit's routes that go by way of a higher golem, or of one that landed later",
);
const ANY_CELL: Mistake = Mistake::new(
    "leaves-without-exit",
    "정령이 출구가 아닌 칸에서도 다른 골렘으로 건너가게 하는",
    "let a spirit cross to another golem from a cell that is not an exit",
);
const OLD_EXITS: Mistake = Mistake::new(
    "old-exits",
    "숲을 비울 때 출구 표시는 지우지 않는",
    "keep the old exits when it clears the forest",
);

pub fn listing() -> Listing {
    Listing::exam::<Rules>("magical-forest-exploration", "마법의 숲 탐색", short)
        .input(INPUT)
        .example("6 5 6\n2 3\n2 0\n4 2\n2 0\n2 0\n2 2", "29")
        .example("7 9 6\n4 1\n5 1\n2 1\n8 1\n2 2\n6 0", "37")
        .shape("overflowing", Scope::Aimed, overflowing)
        .shape("heap", Scope::Aimed, heap)
        .shape("wide", Scope::Aimed, wide)
        .mistaken_rules(STICKS_OUT, Rules { highest_row: 0, ..Rules::RIGHT })
        .mistaken_rules(STICKS_OUT, Rules { highest_row: 0, start_row: -3, ..Rules::RIGHT })
        .mistaken_rules(STARTS_LOW, Rules { start_row: -1, ..Rules::RIGHT })
        .mistaken_rules(STARTS_LOW, Rules { start_row: 0, ..Rules::RIGHT })
        .mistaken_rules(SQUEEZES, Rules { checks_side: false, ..Rules::RIGHT })
        .mistaken_rules(OVER_THE_WALL, Rules { has_high_walls: false, ..Rules::RIGHT })
        .mistaken_rules(MISSES_ROUTES, Rules { steps: &[RIGHT, DOWN, LEFT], ..Rules::RIGHT })
        .mistaken_rules(ANY_CELL, Rules { needs_exit: false, ..Rules::RIGHT })
        .mistaken_rules(OLD_EXITS, Rules { clears_exits: false, ..Rules::RIGHT })
}

struct Rules {
    /// Of a new golem's centre. The forest's first row is 0.
    start_row: i64,
    /// The highest that a golem's centre may stop without clearing the forest.
    highest_row: i64,
    /// Whether a roll needs the cells that the golem only passes, as well as those where it lands.
    checks_side: bool,
    /// Whether the side walls go on above the forest.
    has_high_walls: bool,
    /// Those that a spirit can take.
    steps: &'static [Spot],
    needs_exit: bool,
    clears_exits: bool,
}

struct Forest {
    /// The number of the golem on each cell, or 0. It has one more row on top, for the mistake
    /// that lets a golem stick out, so a cell of the forest is at `cell + DOWN`.
    owners: Board<i64>,
    centres: BTreeMap<i64, Spot>,
    exits: BTreeSet<Spot>,
    total: i64,
}

struct Golem {
    centre: Spot,
    /// Of its exit.
    direction: i64,
}

impl Exam for Rules {
    const RIGHT: Self = Self {
        start_row: -2,
        highest_row: 1,
        checks_side: true,
        has_high_walls: true,
        steps: &DIRECTIONS,
        needs_exit: true,
        clears_exits: true,
    };

    fn play(&self, mut input: Input, journal: &mut Journal) -> Option<String> {
        let [rows, columns, count] = input.numbers();
        let mut forest = Forest::new(rows, columns);
        journal.open(rows, columns, 1);
        forest.record(journal);
        for number in 1..=count {
            journal.next_turn();
            let [column, direction] = input.numbers();
            let mut golem = Golem { centre: Spot::new(self.start_row, column - 1), direction };
            self.fall(&forest, &mut golem);
            journal.phase(FALL);
            journal.place(STOP, golem.centre);
            journal.number(FACING, golem.direction);

            if golem.centre.row < self.highest_row {
                self.clear(&mut forest);
                journal.branch(OUTCOME, CLEAR);
                forest.record(journal);
                continue;
            }
            forest.settle(number, &golem);
            journal.phase(SETTLE);
            forest.record_golems(journal);

            let reached = self.reach(&forest, golem.centre);
            let row = 1 + reached.iter().map(|cell| cell.row).max()?;
            forest.total += row;
            journal.branch(OUTCOME, WALK);
            journal.cells(REACHED, reached);
            journal.number(ROW, row);
            forest.record(journal);
        }
        Some(forest.total.to_string())
    }
}

impl Rules {
    fn fall(&self, forest: &Forest, golem: &mut Golem) {
        loop {
            if forest.has_room_below(golem.centre) {
                golem.centre = golem.centre + DOWN;
            } else if self.can_roll(forest, golem.centre, LEFT) {
                golem.centre = golem.centre + LEFT + DOWN;
                golem.direction = (golem.direction + 3) % 4;
            } else if self.can_roll(forest, golem.centre, RIGHT) {
                golem.centre = golem.centre + RIGHT + DOWN;
                golem.direction = (golem.direction + 1) % 4;
            } else {
                return;
            }
        }
    }

    /// A roll is a step sideways and then a step down.
    fn can_roll(&self, forest: &Forest, centre: Spot, side: Spot) -> bool {
        let passed = [centre + side + UP, centre + side.times(2)];
        let landed = [side + DOWN, side.times(2) + DOWN, side + DOWN.times(2)];
        let is_free = |cell: Spot| forest.is_free(cell) || (!self.has_high_walls && cell.row < 0);
        (!self.checks_side || passed.into_iter().all(is_free))
            && landed.into_iter().all(|step| is_free(centre + step))
    }

    fn clear(&self, forest: &mut Forest) {
        forest.owners = Board::filled(forest.owners.rows, forest.owners.columns, 0);
        forest.centres.clear();
        if self.clears_exits {
            forest.exits.clear();
        }
    }

    /// The cells that a spirit can walk to.
    fn reach(&self, forest: &Forest, start: Spot) -> BTreeSet<Spot> {
        let mut reached = BTreeSet::from([start]);
        let mut waiting = vec![start];
        while let Some(cell) = waiting.pop() {
            let golem = forest.owner(cell);
            let may_leave = !self.needs_exit || forest.exits.contains(&cell);
            for &step in self.steps {
                let next = cell + step;
                let owner = forest.owner(next);
                if owner != 0 && (owner == golem || may_leave) && reached.insert(next) {
                    waiting.push(next);
                }
            }
        }
        reached
    }
}

impl Forest {
    fn new(rows: i64, columns: i64) -> Self {
        let owners = Board::filled(rows + 1, columns, 0);
        Self { owners, centres: BTreeMap::new(), exits: BTreeSet::new(), total: 0 }
    }

    fn record(&self, journal: &mut Journal) {
        self.record_golems(journal);
        journal.number(TOTAL, self.total);
    }

    fn record_golems(&self, journal: &mut Journal) {
        // Programs number their golems in many ways, and often give an exit a negative number.
        let bodies = self.centres.values().flat_map(|&centre| BODY.map(|cell| centre + cell));
        journal.cells(BODIES, bodies);
        journal.ignoring(self.exits.iter().copied());
        journal.cells(EXITS, self.exits.iter().copied());
        journal.places(CENTRES, self.centres.iter().map(|(&number, &centre)| (number, centre)));
    }

    fn owner(&self, cell: Spot) -> i64 {
        self.owners.get(cell + DOWN).copied().unwrap_or(0)
    }

    /// There is no wall to the north.
    fn is_free(&self, cell: Spot) -> bool {
        cell.row + 1 < self.owners.rows
            && (0..self.owners.columns).contains(&cell.column)
            && self.owner(cell) == 0
    }

    fn has_room_below(&self, centre: Spot) -> bool {
        [LEFT, DOWN, RIGHT].into_iter().all(|arm| self.is_free(centre + arm + DOWN))
    }

    fn settle(&mut self, number: i64, golem: &Golem) {
        for cell in BODY {
            self.owners[golem.centre + cell + DOWN] = number;
        }
        self.centres.insert(number, golem.centre);
        self.exits.insert(golem.centre + DIRECTIONS[golem.direction as usize]);
    }
}

fn short(rng: &mut Rng, _: Size) -> Json {
    let (rows, columns) = (rng.between(5, 6), rng.between(5, 7));
    scattered(rng, rows, columns, 5)
}

/// A small forest that fills up several times.
fn overflowing(rng: &mut Rng, _: Size) -> Json {
    let (rows, columns, count) = (rng.between(5, 8), rng.between(5, 9), rng.between(8, 30));
    scattered(rng, rows, columns, count)
}

/// Room for ways that lead through many golems, and up as well as down.
fn wide(rng: &mut Rng, _: Size) -> Json {
    let (rows, columns, count) = (rng.between(7, 12), rng.between(9, 15), rng.between(20, 60));
    scattered(rng, rows, columns, count)
}

/// Most golems start in one column, so they roll far, and the heap reaches the top early.
fn heap(rng: &mut Rng, _: Size) -> Json {
    let (rows, columns, count) = (rng.between(5, 10), rng.between(7, 13), rng.between(8, 30));
    let usual = rng.between(2, columns - 1);
    let mut golems = Vec::new();
    for _ in 0..count {
        let column = if rng.chance(65) { usual } else { rng.between(2, columns - 1) };
        golems.push([column, rng.between(0, 3)]);
    }
    json!([[rows, columns, count], golems])
}

fn scattered(rng: &mut Rng, rows: i64, columns: i64, count: i64) -> Json {
    let golems: Vec<[i64; 2]> =
        (0..count).map(|_| [rng.between(2, columns - 1), rng.between(0, 3)]).collect();
    json!([[rows, columns, count], golems])
}
