//! For each set of flipped rows, settle each column by itself. The walk takes every cell, but for
//! one of odd colour if both sides are even. O(2^n nm).

use itertools::Itertools;
use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Size, TimeLimits};

const INPUT: &str = "
    let n = 1..14
    let m = 2..100
    visible = list n of list m of 1..100
    hidden = list n of list m of 1..100
    k = 0..100
";

const EVERY_CELL: Mistake = Mistake::new(
    "every-cell",
    "격자판의 크기와 상관없이 모든 칸을 방문할 수 있다고 보는",
    "assume that the walk can take every cell, whatever the size of the board",
);

/// Above every face.
const NEVER: i64 = 10_000;

type Grid = Vec<Vec<i64>>;
/// What skipping a cell costs a column, from its sum and its least odd cell either way up.
type Loss = fn([i64; 2], [i64; 2]) -> i64;

const SKIP_CHOSEN_LAST: Mistake = Mistake::new(
    "skip-chosen-last",
    "열을 뒤집을지 정할 때 방문하지 못하는 칸까지 점수에 넣는",
    "count the cell that the walk leaves out when it decides on flipping a column",
);

pub fn listing() -> Listing {
    Listing::programmers(389630, "격자 뒤집기 미로", solution)
        .level(4)
        .input(INPUT)
        .example("[[1,2],[3,4]], [[5,6],[7,8]], 0", "20")
        .example("[[1,2],[3,4]], [[5,6],[7,8]], 5", "11")
        .generator(board)
        .mistake(EVERY_CELL, |visible: Grid, hidden: Grid, k: i64| {
            best(&visible, &hidden, k, |_, _| 0)
        })
        // Accepted scripts take over 5 s on the largest board.
        .time_limits(TimeLimits::seconds(10, 10, 25))
        .mistake(SKIP_CHOSEN_LAST.judge_accepts(), |visible: Grid, hidden: Grid, k: i64| {
            best(&visible, &hidden, k, |sums, least| least[usize::from(sums[1] > sums[0])])
        })
}

fn solution(visible: Grid, hidden: Grid, k: i64) -> i64 {
    best(&visible, &hidden, k, |sums, least| {
        sums[0].max(sums[1]) - (sums[0] - least[0]).max(sums[1] - least[1])
    })
}

fn best(visible: &Grid, hidden: &Grid, k: i64, loss: Loss) -> i64 {
    let (n, m) = (visible.len(), visible[0].len());
    let must_skip = n % 2 == 0 && m % 2 == 0;
    let mut best = 0;
    for flipped in 0..1_usize << n {
        let (mut total, mut least_loss) = (-k * i64::from(flipped.count_ones()), NEVER);
        for column in 0..m {
            // With the column as it is, and flipped.
            let (mut sums, mut least) = ([0, -k], [NEVER; 2]);
            for row in 0..n {
                let mut faces = [visible[row][column], hidden[row][column]];
                if (flipped >> row) & 1 == 1 {
                    faces.swap(0, 1);
                }
                sums = [sums[0] + faces[0], sums[1] + faces[1]];
                if (row + column) % 2 == 1 {
                    least = [least[0].min(faces[0]), least[1].min(faces[1])];
                }
            }
            total += sums[0].max(sums[1]);
            least_loss = least_loss.min(loss(sums, least));
        }
        best = best.max(total - if must_skip { least_loss } else { 0 });
    }
    best
}

/// Few rows but for the largest, since each one doubles the time.
fn board(rng: &mut Rng, size: Size) -> Json {
    let (n, m) = if size.is_largest() {
        (size.count(rng, 1, 14), size.count(rng, 2, 100))
    } else {
        (rng.pick(&[1, 2, 2, 2, 3, 4, 4, 5, 6]), size.count(rng, 2, 12))
    };
    let most = rng.pick(&[5, 100]);
    let [visible, hidden] =
        [(); 2].map(|()| (0..n).map(|_| rng.rolls(m as u32, 1..=most)).collect_vec());
    json!([visible, hidden, rng.magnitude(101) - 1])
}

#[cfg(test)]
mod tests {
    use super::Grid;
    use crate::catalogue::proof::Proof;
    use crate::catalogue::tools::{Cell, neighbours};

    /// The best score of every walk from this cell.
    fn walk(grid: &mut Grid, (row, column): Cell) -> Option<i64> {
        let (value, n, m) = (grid[row][column], grid.len(), grid[0].len());
        if value == 0 {
            return None;
        }
        if (row, column) == (n - 1, m - 1) {
            return Some(value);
        }
        grid[row][column] = 0;
        let rest = neighbours((row, column), n, m).filter_map(|next| walk(grid, next)).max();
        grid[row][column] = value;
        Some(value + rest?)
    }

    fn brute_force(visible: Grid, hidden: Grid, k: i64) -> Option<i64> {
        let (n, m) = (visible.len(), visible[0].len());
        if n + m > 8 {
            return None;
        }
        let score = |flips: usize| {
            let face = |i: usize, j: usize| {
                [&visible, &hidden][((flips >> i) ^ (flips >> (n + j))) & 1][i][j]
            };
            let mut grid = (0..n).map(|i| (0..m).map(|j| face(i, j)).collect()).collect();
            Some(walk(&mut grid, (0, 0))? - k * i64::from(flips.count_ones()))
        };
        (0..1 << (n + m)).filter_map(score).max()
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
