//! Breadth-first search over the pairs of cells that the robot can cover. O(N²).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Promise, Rng, Size};
use crate::catalogue::tools::steps_from;

const INPUT: &str = "
    let n = 5..100
    board = list n of list n of 0..1
    where board[0][0] == 0 and board[0][1] == 0 and board[-1][-1] == 0
";

const PROMISE: Promise = Promise {
    ko: "로봇이 (N, N) 위치에 도착할 수 있어야 합니다.",
    en: "The robot must be able to reach (N, N).",
};

const TURNS_THROUGH_WALLS: Mistake = Mistake::new(
    "turns-through-walls",
    "회전할 때 지나가는 대각선 칸의 벽을 확인하지 않는",
    "turn the robot through a wall on the diagonal",
);
const NEVER_SIDEWAYS: Mistake = Mistake::new(
    "never-sideways",
    "로봇을 놓인 방향으로만 움직이고 옆으로는 움직이지 않는",
    "move the robot along its length only, and never sideways",
);
const ONE_AXIS: Mistake = Mistake::new(
    "one-axis",
    "로봇이 차지한 두 칸 중 한쪽만 축으로 삼아 회전하는",
    "turn the robot about just one of its two cells",
);
const NEVER_BACK: Mistake = Mistake::new(
    "never-back",
    "로봇을 위쪽이나 왼쪽으로는 이동시키지 않는",
    "never move the robot up or to the left",
);
const ARRIVES_LEVEL: Mistake = Mistake::new(
    "arrives-level",
    "로봇이 세로로 놓인 채 (N, N)에 닿는 경우를 도착으로 보지 않는",
    "not count it as arriving when the robot reaches (N, N) upright",
);

#[derive(Clone, Copy, PartialEq)]
enum Rules {
    Right,
    TurnsThroughWalls,
    NeverSideways,
    OneAxis,
    NeverBack,
    ArrivesLevel,
}

pub fn listing() -> Listing {
    Listing::programmers(60063, "블록 이동하기", solution)
        .level(3)
        .input(INPUT)
        .example("[[0,0,0,1,1],[0,0,0,1,0],[0,1,0,1,1],[1,1,0,0,1],[0,0,0,0,0]]", "7")
        .validator(|board| solution(board).is_some(), PROMISE)
        .generator(maze)
        .mistake(TURNS_THROUGH_WALLS, |board: Vec<Vec<i64>>| {
            least_time(&board, Rules::TurnsThroughWalls)
        })
        .mistake(NEVER_SIDEWAYS, |board: Vec<Vec<i64>>| least_time(&board, Rules::NeverSideways))
        .mistake(ONE_AXIS, |board: Vec<Vec<i64>>| least_time(&board, Rules::OneAxis))
        .mistake(NEVER_BACK, |board: Vec<Vec<i64>>| least_time(&board, Rules::NeverBack))
        .mistake(ARRIVES_LEVEL, |board: Vec<Vec<i64>>| least_time(&board, Rules::ArrivesLevel))
}

fn solution(board: Vec<Vec<i64>>) -> Option<i64> {
    least_time(&board, Rules::Right)
}

fn least_time(board: &[Vec<i64>], rules: Rules) -> Option<i64> {
    let n = board.len() as i64;
    let is_empty = |(row, column): (i64, i64)| {
        (0..n).contains(&row)
            && (0..n).contains(&column)
            && board[row as usize][column as usize] == 0
    };
    let axes = if rules == Rules::OneAxis { 1 } else { 2 };
    // The two cells are kept in order.
    let times = steps_from([(0, 0), (0, 1)], |&robot| {
        let mut next = Vec::new();
        for (down, right) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
            let moved = robot.map(|(row, column)| (row + down, column + right));
            let is_sideways = (robot[0].0 == robot[1].0) == (right == 0);
            let has_room = moved.into_iter().all(is_empty);
            let is_overlooked = is_sideways && rules == Rules::NeverSideways
                || down + right < 0 && rules == Rules::NeverBack;
            if has_room && !is_overlooked {
                next.push(moved);
            }
            // A turn to one side sweeps the same two cells that a move to that side needs.
            for (axis, end) in robot.into_iter().zip(moved).take(axes) {
                if is_sideways && (has_room || rules == Rules::TurnsThroughWalls && is_empty(end)) {
                    next.push([axis.min(end), axis.max(end)]);
                }
            }
        }
        next
    });
    let has_arrived = |robot: &[(i64, i64); 2]| {
        robot[1] == (n - 1, n - 1) && (rules != Rules::ArrivesLevel || robot[0].0 == n - 1)
    };
    times.into_iter().filter(|(robot, _)| has_arrived(robot)).map(|(_, time)| time).min()
}

/// Scatters walls and a few long barriers, then clears cells until there is a way through.
fn maze(rng: &mut Rng, size: Size) -> Json {
    let n = size.count(rng, 5, if size.is_largest() { 100 } else { 16 });
    let percent = if size.is_largest() { 10 } else { rng.pick(&[5, 15, 30, 45]) };
    let mut board: Vec<Vec<i64>> =
        (0..n).map(|_| (0..n).map(|_| i64::from(rng.chance(percent))).collect()).collect();
    let is_turned = rng.chance(50);
    for line in (2..n - 2).step_by(3).take(rng.index(n / 3 + 1)) {
        for place in (0..n - 1).map(|place| place + line % 2) {
            let (row, column) = if is_turned { (place, line) } else { (line, place) };
            board[row][column] = 1;
        }
    }
    (board[0][0], board[0][1], board[n - 1][n - 1]) = (0, 0, 0);
    while least_time(&board, Rules::Right).is_none() {
        for _ in 0..=n * n / 40 {
            board[rng.index(n)][rng.index(n)] = 0;
        }
    }
    json!([board])
}
