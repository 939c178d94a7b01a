//! The first drop on each window is a sliding minimum along the rows, and then the columns. O(mn).

use std::collections::VecDeque;

use itertools::Itertools;
use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Scope, Size};

const INPUT: &str = "
    m = 1..500000
    n = 1..500000/m
    h = 1..m
    w = 1..n
    drops = distinct list 1..m*n of [0..m-1, 0..n-1]
";

const DRY_AS_LAST: Mistake = Mistake::new(
    "dry-as-last",
    "끝까지 비를 맞지 않는 구역과 마지막 빗방울을 맞는 구역을 똑같이 보는",
    "rank a place that stays dry no higher than one that the last drop hits",
);
const LEFT_BEFORE_TOP: Mistake = Mistake::new(
    "left-before-top",
    "후보가 여러 개일 때 가장 위쪽 행보다 가장 왼쪽 열을 먼저 따지는",
    "break a tie by the leftmost column ahead of the topmost row",
);

pub fn listing() -> Listing {
    Listing::programmers(468379, "선인장 숨기기", solution)
        .level(2)
        .input(INPUT)
        .example("4, 5, 2, 2, [[0,0],[3,1],[1,3],[2,4],[1,1],[2,2],[2,3],[0,4]]", "[2,2]")
        .example("3, 3, 1, 1, [[0,0],[0,1],[0,2],[1,0]]", "[1,1]")
        .example("4, 6, 3, 4, [[1,2]]", "[0,0]")
        .example(
            "4, 6, 1, 2, [[0,1],[0,3],[0,5],[1,1],[1,3],[1,5],[2,1],[2,3],[2,5],[3,1],[3,3],[3,5]]",
            "[3,4]",
        )
        .example("2, 2, 2, 2, [[0,0],[0,1],[1,1],[1,0]]", "[0,0]")
        .example("4, 4, 3, 1, [[2,0],[1,3],[3,2],[0,1]]", "[0,2]")
        // A vast grid with a few drops is slow to run, and nearly always gives [0,0].
        .generator(desert)
        .shape("long-strip", Scope::Large, long_strip)
        .mistake(DRY_AS_LAST, ignores_the_last_drop)
        .mistake(LEFT_BEFORE_TOP.judge_accepts(), goes_by_columns)
}

fn solution(m: usize, n: usize, h: usize, w: usize, drops: Vec<[usize; 2]>) -> [usize; 2] {
    let mut times = vec![drops.len(); m * n];
    for (time, [row, column]) in drops.into_iter().enumerate() {
        times[row * n + column] = time;
    }
    let in_rows = times.chunks(n).flat_map(|row| minima(row, w)).collect_vec();
    let width = n - w + 1;
    let (mut latest, mut place) = (0, [0, 0]);
    for column in 0..width {
        let strip = in_rows[column..].iter().step_by(width).copied().collect_vec();
        for (row, time) in minima(&strip, h).into_iter().enumerate() {
            if time > latest || time == latest && row < place[0] {
                (latest, place) = (time, [row, column]);
            }
        }
    }
    place
}

/// The least value of each window.
fn minima(values: &[usize], length: usize) -> Vec<usize> {
    let (mut rising, mut minima) = (VecDeque::new(), Vec::new());
    for (i, &value) in values.iter().enumerate() {
        while rising.back().is_some_and(|&last| values[last] >= value) {
            rising.pop_back();
        }
        rising.push_back(i);
        if rising[0] + length <= i {
            rising.pop_front();
        }
        if i + 1 >= length {
            minima.push(values[rising[0]]);
        }
    }
    minima
}

fn ignores_the_last_drop(
    m: usize,
    n: usize,
    h: usize,
    w: usize,
    mut drops: Vec<[usize; 2]>,
) -> [usize; 2] {
    drops.pop();
    solution(m, n, h, w, drops)
}

fn goes_by_columns(m: usize, n: usize, h: usize, w: usize, drops: Vec<[usize; 2]>) -> [usize; 2] {
    let swapped = |[one, other]: [usize; 2]| [other, one];
    swapped(solution(n, m, w, h, drops.into_iter().map(swapped).collect()))
}

fn desert(rng: &mut Rng, size: Size) -> Json {
    let most = if size.is_largest() { 707 } else { 20 };
    let (m, n) = (size.count(rng, 1, most), size.count(rng, 1, most));
    rain(rng, size, m, n)
}

fn long_strip(rng: &mut Rng, size: Size) -> Json {
    let length = size.count(rng, 1, 500000);
    let (m, n) = rng.pick(&[(1, length), (length, 1)]);
    rain(rng, size, m, n)
}

fn rain(rng: &mut Rng, size: Size, m: usize, n: usize) -> Json {
    let mut drops = (0..m).cartesian_product(0..n).collect_vec();
    rng.shuffle(&mut drops);
    if size.is_largest() {
        // Many places, each of many cells, are the worst for looking at every cell of each.
        return json!([m, n, m.div_ceil(3), n.div_ceil(3), drops]);
    }
    let [h, w, count] = [m, n, m * n].map(|most| rng.magnitude(most as u32) as usize);
    json!([m, n, h, w, drops[..rng.pick(&[count, count, m * n])]])
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use crate::catalogue::proof::Proof;

    fn brute_force(
        m: usize,
        n: usize,
        h: usize,
        w: usize,
        drops: Vec<[usize; 2]>,
    ) -> Option<(usize, usize)> {
        if m * n > 500 {
            return None;
        }
        (0..=m - h).cartesian_product(0..=n - w).min_by_key(|&(top, left)| {
            let hits = |drop: &&[usize; 2]| {
                (top..top + h).contains(&drop[0]) && (left..left + w).contains(&drop[1])
            };
            drops.iter().skip_while(|drop| !hits(drop)).count()
        })
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
