//! The ways to a dry cell are those to the cell above it plus those to the one on its left. O(m n).

use crate::catalogue::listing::{EFFICIENCY_TEST, Listing, Mistake};
use crate::catalogue::mistake::{LONG_OVERFLOW, LOST_DIGITS, OVERFLOW};

type Puddles = Vec<[usize; 2]>;

const INPUT: &str = "
    m = 1..100
    n = 1..100
    where m * n > 1
    puddles = list 0..10 of [x = 1..m, y = 1..n, where 2 < x + y < m + n]
";
// The page does not say that a puddle may be listed twice, so none is.
const GENERATED: &str = "
    m = 1..100
    n = 1..100
    where m * n > 1
    puddles = distinct list 0..min(10, m*n-2) of [x = 1..m, y = 1..n, where 2 < x + y < m + n]
";
const MODULUS: i64 = 1_000_000_007;

const PUDDLES_TRANSPOSED: Mistake = Mistake::new(
    "puddles-transposed",
    "물에 잠긴 지역의 좌표에서 가로와 세로를 바꿔 읽는",
    "swap the two coordinates of a puddle",
);
const EDGE_ALWAYS_REACHABLE: Mistake = Mistake::new(
    "edge-always-reachable",
    "첫 행이나 첫 열이 물에 막혀도 그 너머의 칸에 갈 수 있다고 보는",
    "reach the cells of the first row or column even beyond a puddle there",
);
const REMAINDER_NOT_TAKEN: Mistake = Mistake::new(
    "remainder-not-taken",
    "경로의 수가 1,000,000,007 이상일 때 나머지를 제대로 구하지 못하는",
    "get the remainder wrong when there are 1,000,000,007 paths or more",
);
const MARK_IS_COUNTED: Mistake = Mistake::new(
    "mark-is-counted",
    "위쪽과 왼쪽이 모두 물에 잠긴 칸에 가는 경로의 수를 -1로 계산하는",
    "count -1 ways to a cell that has puddles both above it and on its left",
);
const NO_WAY: Mistake = Mistake::new(
    "no-way",
    "학교에 갈 수 있는 길이 없는 경우를 처리하지 못하는",
    "mishandle a map with no way to the school",
);

pub fn listing() -> Listing {
    Listing::programmers(42898, "등굣길", solution)
        .level(3)
        .input(INPUT)
        .generated(GENERATED)
        .example("4, 3, [[2,2]]", "4")
        .time_limits(EFFICIENCY_TEST)
        .mistake(PUDDLES_TRANSPOSED, |m: usize, n: usize, puddles: Puddles| solution(n, m, puddles))
        .mistake(EDGE_ALWAYS_REACHABLE, fills_the_edges_with_ones)
        .missed_case(REMAINDER_NOT_TAKEN, |m: usize, n: usize, puddles: Puddles| {
            paths(m, n, &puddles, i64::saturating_add) >= MODULUS
        })
        // These take the remainder only at the end.
        .mistake(OVERFLOW, |m: usize, n: usize, puddles: Puddles| {
            i64::from(paths(m, n, &puddles, i32::wrapping_add)) % MODULUS
        })
        .mistake(LONG_OVERFLOW, |m: usize, n: usize, puddles: Puddles| {
            paths(m, n, &puddles, i64::wrapping_add) % MODULUS
        })
        .mistake(LOST_DIGITS, |m: usize, n: usize, puddles: Puddles| {
            (paths(m, n, &puddles, |left: f64, above| left + above) % MODULUS as f64) as i64
        })
        .mistake(MARK_IS_COUNTED, copies_the_mark)
        .missed_case(NO_WAY, |m: usize, n: usize, puddles: Puddles| {
            paths(m, n, &puddles, i64::saturating_add) == 0
        })
}

fn solution(m: usize, n: usize, puddles: Puddles) -> i64 {
    paths(m, n, &puddles, |left, above| (left + above) % MODULUS)
}

fn paths<Count: Copy + From<u8>>(
    m: usize,
    n: usize,
    puddles: &Puddles,
    add: fn(Count, Count) -> Count,
) -> Count {
    // Row and column 0 lie outside the map. The one way home comes from there.
    let mut ways = vec![vec![Count::from(0); n + 1]; m + 1];
    ways[0][1] = Count::from(1);
    for x in 1..=m {
        for y in 1..=n {
            if !puddles.contains(&[x, y]) {
                ways[x][y] = add(ways[x - 1][y], ways[x][y - 1]);
            }
        }
    }
    ways[m][n]
}

fn fills_the_edges_with_ones(m: usize, n: usize, puddles: Puddles) -> i64 {
    let mut ways = vec![vec![1; n + 1]; m + 1];
    for x in 1..=m {
        for y in 1..=n {
            if puddles.contains(&[x, y]) {
                ways[x][y] = 0;
            } else if x > 1 && y > 1 {
                ways[x][y] = (ways[x - 1][y] + ways[x][y - 1]) % MODULUS;
            }
        }
    }
    ways[m][n]
}

/// A puddle is marked -1. Beside one, the other neighbour is copied unchecked.
fn copies_the_mark(m: usize, n: usize, puddles: Puddles) -> i64 {
    let mut ways = vec![vec![0; n + 1]; m + 1];
    ways[0][1] = 1;
    for x in 1..=m {
        for y in 1..=n {
            ways[x][y] = match (ways[x - 1][y], ways[x][y - 1]) {
                _ if puddles.contains(&[x, y]) => -1,
                (-1, other) | (other, -1) => other,
                (left, above) => (left + above) % MODULUS,
            };
        }
    }
    ways[m][n]
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;

    /// Walks every path back from the school.
    fn paths(x: usize, y: usize, puddles: &[[usize; 2]]) -> i64 {
        match [x, y] {
            [1, 1] => 1,
            cell if cell.contains(&0) || puddles.contains(&cell) => 0,
            _ => paths(x - 1, y, puddles) + paths(x, y - 1, puddles),
        }
    }

    fn brute_force(m: usize, n: usize, puddles: Vec<[usize; 2]>) -> Option<i64> {
        (m + n <= 20).then(|| paths(m, n, &puddles))
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
