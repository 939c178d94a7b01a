//! Dijkstra's search, where a state is a cell and whether the road reached it across or down,
//! since the next step's price depends on that. O(n² log n).

use std::collections::{HashSet, VecDeque};

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Promise, Rng, Scope, Size};
use crate::catalogue::tools::{costs_from, neighbours};

const INPUT: &str = "
    let n = 3..25
    board = list n of list n of 0..1
    where board[0][0] == 0 and board[-1][-1] == 0
";

const PROMISE: Promise = Promise {
    ko: "빈 칸만 지나서 왼쪽 위 칸에서 오른쪽 아래 칸까지 갈 수 있어야 합니다.",
    en: "Empty cells must join the top left corner to the bottom right.",
};

const ONE_COST_A_CELL: Mistake = Mistake::new(
    "one-cost-a-cell",
    "어떤 칸에 더 비싸게 도착한 경로는 그 뒤에 더 싸질 수 있어도 버리는",
    "drop a road that reaches a cell at a higher cost, though it may end up cheaper",
);

pub fn listing() -> Listing {
    Listing::programmers(67259, "[카카오 인턴] 경주로 건설", solution)
        .level(3)
        .input(INPUT)
        .example("[[0,0,0],[0,0,0],[0,0,0]]", "900")
        .example(
            "[[0,0,0,0,0,0,0,1],[0,0,0,0,0,0,0,0],[0,0,0,0,0,1,0,0],[0,0,0,0,1,0,0,0],
              [0,0,0,1,0,0,0,1],[0,0,1,0,0,0,1,0],[0,1,0,0,0,1,0,0],[1,0,0,0,0,0,0,0]]",
            "3800",
        )
        .example("[[0,0,1,0],[0,0,0,0],[0,1,0,1],[1,0,0,0]]", "2100")
        .example(
            "[[0,0,0,0,0,0],[0,1,1,1,1,0],[0,0,1,0,0,0],[1,0,0,1,0,1],[0,1,0,0,0,1],[0,0,0,0,0,0]]",
            "3200",
        )
        .validator(|board| solution(board).is_some(), PROMISE)
        .generator(maze)
        .shape("rival-roads", Scope::Aimed, rival_roads)
        .shape("largest-open", Scope::Large, open)
        .mistake(ONE_COST_A_CELL, |board: Vec<Vec<i64>>| keeps_one_cost_a_cell(&board, "URDL"))
        .mistake(ONE_COST_A_CELL, |board: Vec<Vec<i64>>| keeps_one_cost_a_cell(&board, "UDLR"))
}

fn solution(board: Vec<Vec<i64>>) -> Option<i64> {
    let n = board.len();
    // The start has no heading yet.
    let costs = costs_from(((0, 0), None), |&(cell, was_across)| {
        let empty = neighbours(cell, n, n).filter(|&(row, column)| board[row][column] == 0);
        empty.map(move |next| {
            let is_across = next.0 == cell.0;
            ((next, Some(is_across)), price(was_across, is_across))
        })
    });
    costs.into_iter().filter(|&((cell, _), _)| cell == (n - 1, n - 1)).map(|(_, cost)| cost).min()
}

fn price(was_across: Option<bool>, is_across: bool) -> i64 {
    if was_across == Some(!is_across) { 600 } else { 100 }
}

/// A breadth-first search that tries up, down, left and right in the order given.
fn keeps_one_cost_a_cell(board: &[Vec<i64>], order: &str) -> i64 {
    let n = board.len();
    let mut best = vec![vec![i64::MAX; n]; n];
    best[0][0] = 0;
    let mut queue = VecDeque::from([(0_usize, 0_usize, None, 0)]);
    let mut seen = HashSet::new();
    while let Some((row, column, was_across, so_far)) = queue.pop_front() {
        for heading in order.chars() {
            let (row, column, is_across) = match heading {
                'U' => (row.wrapping_sub(1), column, false),
                'D' => (row + 1, column, false),
                'L' => (row, column.wrapping_sub(1), true),
                _ => (row, column + 1, true),
            };
            let cost = so_far + price(was_across, is_across);
            let state = (row, column, Some(is_across), cost);
            let is_empty = row < n && column < n && board[row][column] == 0;
            if is_empty && cost <= best[row][column] && seen.insert(state) {
                best[row][column] = cost;
                queue.push_back(state);
            }
        }
    }
    best[n - 1][n - 1]
}

/// Scatters walls until they happen to leave a way through.
fn maze(rng: &mut Rng, size: Size) -> Json {
    let (n, percent) = (size.count(rng, 3, 25), rng.pick(&[10, 20, 30, 35, 40]));
    loop {
        let mut board: Vec<Vec<i64>> =
            (0..n).map(|_| (0..n).map(|_| i64::from(rng.chance(percent))).collect()).collect();
        (board[0][0], board[n - 1][n - 1]) = (0, 0);
        if solution(board.clone()).is_some() {
            return json!([board]);
        }
    }
}

/// Two roads meet beside the goal, one from above and one from the left, so that the dearer of
/// them may win by saving a corner. Scattered walls hardly ever do this.
fn rival_roads(rng: &mut Rng, size: Size) -> Json {
    let n = size.count(rng, 5, 25);
    let (mut board, junction) = (vec![vec![1; n]; n], n - 2);
    for is_mirrored in [false, true] {
        let (y, x) = (rng.index(junction - 1), 2 + rng.index(n - 2));
        let bends = [[0, 0], [0, x], [y, x], [y, junction], [junction, junction]];
        for pair in bends.windows(2) {
            let span =
                |axis: usize| pair[0][axis].min(pair[1][axis])..=pair[0][axis].max(pair[1][axis]);
            for row in span(0) {
                for column in span(1) {
                    let (row, column) = if is_mirrored { (column, row) } else { (row, column) };
                    board[row][column] = 0;
                }
            }
        }
    }
    let (row, column) = rng.pick(&[(junction, n - 1), (n - 1, junction)]);
    (board[row][column], board[n - 1][n - 1]) = (0, 0);
    json!([board])
}

/// The worst case for trying every road.
fn open(rng: &mut Rng, size: Size) -> Json {
    let n = size.count(rng, 3, 25);
    json!([vec![vec![0; n]; n]])
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;

    /// Extends every road that does not cross itself.
    fn cheapest(board: &[Vec<i64>]) -> i64 {
        let n = board.len() as i64;
        let mut best = vec![vec![i64::MAX; board.len()]; board.len()];
        let mut roads = std::collections::VecDeque::from([(0, vec![[0, 0]])]);
        while let Some((cost, road)) = roads.pop_front() {
            let [y, x] = road[road.len() - 1];
            for next @ [row, column] in [[y, x + 1], [y + 1, x], [y, x - 1], [y - 1, x]] {
                if row.min(column) < 0 || row.max(column) >= n || road.contains(&next) {
                    continue;
                }
                let turns = matches!(road[..], [.., [y, x], _] if y != row && x != column);
                let cost = cost + if turns { 600 } else { 100 };
                let best = &mut best[row as usize][column as usize];
                if board[row as usize][column as usize] == 0 {
                    *best = cost.min(*best);
                    roads.push_back((cost, [&road[..], &[next]].concat()));
                }
            }
        }
        best[board.len() - 1][board.len() - 1]
    }

    fn brute_force(board: Vec<Vec<i64>>) -> Option<i64> {
        let empty = board.iter().flatten().filter(|&&cell| cell == 0).count();
        (empty <= 26).then(|| cheapest(&board))
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
