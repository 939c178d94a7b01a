//! Find the times between panels by breadth-first search, then the best order over sets of panels
//! that are on. O(k·nm + 2ᵏk²).

use itertools::{Itertools, iproduct};
use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Promise, Rng, Size};
use crate::catalogue::tools::{Cell, neighbours, steps_from};

const INPUT: &str = r##"
    h = 1..10
    let m = 2..40
    grid = list 2..40 of text m of ".#" with 1 "@"
    panels = distinct list 2..15 of [1..h, 1..len(grid), 1..m]
    seqs = distinct list 1..100 of [a = 1..len(panels), b = 1..len(panels), where a != b]
"##;
const PROMISE: Promise = Promise {
    ko: "패널은 통로에 있고, 모든 패널을 안전하게 활성화할 수 있어야 합니다",
    en: "the panels stand in corridors, and all can be switched on safely",
};
const NEVER: i64 = 1 << 40;

const ALWAYS_BY_THE_LIFT: Mistake = Mistake::new(
    "always-by-the-lift",
    "같은 층의 패널로 갈 때도 엘리베이터 칸을 거치는",
    "go by way of the lift even to a panel on the same floor",
);

type Panels = Vec<[usize; 3]>;
type Seqs = Vec<[usize; 2]>;

pub fn listing() -> Listing {
    Listing::programmers(468375, "발전소 회로 복구", solution)
        .level(3)
        .input(INPUT)
        .validator(is_legal, PROMISE)
        .generator(plant)
        // The page does not say whether the lift may be walled off when nobody needs it.
        .avoids(|_: i64, grid: Vec<String>, panels: Panels| {
            times(&grid, &panels, false)[0][1] >= NEVER
        })
        .example(
            r###"3, [".#.##..",".#..##.",".......","##.###.",".@.#...","...#..."],
                 [[2,3,4],[2,5,6],[1,1,1],[3,6,3]], [[3,2],[1,2],[4,1],[4,3]]"###,
            "36",
        )
        .example(
            r#######"1, ["@......",".######",".......","######.",".......",".####..","....#.."],
                     [[1,7,4],[1,3,5],[1,1,3]], [[1,3],[3,2]]"#######,
            "31",
        )
        .example(
            r##"4, ["........#","........#","@.......#",".#.#....#","........#","#........",
                "#.#..####","..#..####",".....####"], [[2,9,1],[2,1,8],[1,1,3],[3,3,2],[1,2,8]],
                [[1,2],[2,3],[3,4],[4,5]]"##,
            "47",
        )
        .mistake(ALWAYS_BY_THE_LIFT, always_by_the_lift)
}

fn solution(_h: i64, grid: Vec<String>, panels: Panels, seqs: Seqs) -> i64 {
    quickest(&times(&grid, &panels, true), &seqs)
}

fn always_by_the_lift(_h: i64, grid: Vec<String>, panels: Panels, seqs: Seqs) -> i64 {
    quickest(&times(&grid, &panels, false), &seqs)
}

/// From each panel to each other.
fn times(grid: &[String], panels: &[[usize; 3]], can_skip_lift: bool) -> Vec<Vec<i64>> {
    let (n, m) = (grid.len(), grid[0].len());
    let lift = grid.concat().find('@').expect("there is a lift");
    let open =
        |&cell: &Cell| neighbours(cell, n, m).filter(|to| grid[to.0].as_bytes()[to.1] != b'#');
    let cells = panels.iter().map(|panel| (panel[1] - 1, panel[2] - 1)).collect_vec();
    let steps = cells.iter().map(|&cell| steps_from(cell, open)).collect_vec();
    let walk = |i: usize, to: Cell| steps[i].get(&to).copied().unwrap_or(NEVER);
    let mut times = vec![vec![0; panels.len()]; panels.len()];
    for (i, j) in iproduct!(0..panels.len(), 0..panels.len()) {
        let floors = panels[i][0].abs_diff(panels[j][0]) as i64;
        times[i][j] = if i == j || floors == 0 && can_skip_lift {
            walk(i, cells[j])
        } else {
            walk(i, (lift / m, lift % m)) + floors + walk(j, (lift / m, lift % m))
        };
    }
    times
}

fn quickest(times: &[Vec<i64>], seqs: &[[usize; 2]]) -> i64 {
    let k = times.len();
    let mut needs = vec![0; k];
    for [before, after] in seqs {
        needs[after - 1] |= 1 << (before - 1);
    }
    // By the set of panels that are on, and the panel where the engineer stands.
    let mut best = vec![[NEVER; 15]; 1 << k];
    best[0][0] = 0;
    for (on, here) in iproduct!(0..1 << k, 0..k) {
        let so_far = best[on][here];
        if so_far == NEVER {
            continue;
        }
        for next in (0..k).filter(|&next| on >> next & 1 == 0 && needs[next] & !on == 0) {
            let time = &mut best[on | 1 << next][next];
            *time = (so_far + times[here][next]).min(*time);
        }
    }
    best[(1 << k) - 1].into_iter().min().unwrap_or(NEVER)
}

fn is_legal(h: i64, grid: Vec<String>, panels: Panels, seqs: Seqs) -> bool {
    panels.iter().all(|&[_, row, column]| grid[row - 1].as_bytes()[column - 1] == b'.')
        && solution(h, grid, panels, seqs) < NEVER
}

fn plant(rng: &mut Rng, size: Size) -> Json {
    let most = if size.is_largest() { 40 } else { 10 };
    let (n, m) = (size.count(rng, 2, most), size.count(rng, 2, most));
    let h = if size.is_largest() { 10 } else { rng.magnitude(10) as usize };
    loop {
        let mut grid = vec![vec!['.'; m]; n];
        for _ in 0..rng.index(n * m / 2) {
            grid[rng.index(n)][rng.index(m)] = '#';
        }
        let lift = (rng.index(n), rng.index(m));
        grid[lift.0][lift.1] = '@';
        let open = |&cell: &Cell| neighbours(cell, n, m).filter(|to| grid[to.0][to.1] == '.');
        let cells = steps_from(lift, open).into_keys().filter(|&cell| cell != lift).sorted();
        let mut panels =
            iproduct!(cells, 1..=h).map(|(at, floor)| [floor, at.0 + 1, at.1 + 1]).collect_vec();
        rng.shuffle(&mut panels);
        panels.truncate(size.count(rng, 2, if size.is_largest() { 15 } else { 8 }));
        if panels.len() >= 2 {
            let grid = grid.iter().map(String::from_iter).collect_vec();
            return json!([h, grid, panels, safety_order(rng, panels.len())]);
        }
    }
}

/// Some pairs that agree with one order of all the panels.
fn safety_order(rng: &mut Rng, k: usize) -> Seqs {
    let mut order = (1..=k).collect_vec();
    rng.shuffle(&mut order);
    let mut seqs = order.into_iter().combinations(2).map(|pair| [pair[0], pair[1]]).collect_vec();
    rng.shuffle(&mut seqs);
    seqs.truncate(rng.magnitude(seqs.len().min(100) as u32) as usize);
    seqs
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;
    use crate::catalogue::tools::{neighbours, steps_from};

    /// Walks second by second, and switches on every panel that it can.
    fn brute_force(
        h: usize,
        grid: Vec<String>,
        panels: super::Panels,
        seqs: super::Seqs,
    ) -> Option<i64> {
        let (n, m, k) = (grid.len(), grid[0].len(), panels.len());
        if h * n * m > 100 || k > 6 {
            return None;
        }
        let enter = |place: [usize; 3], on: usize| {
            let is_ready =
                |i: usize| seqs.iter().all(|seq| seq[1] != i + 1 || on >> (seq[0] - 1) & 1 == 1);
            let here = (0..k).find(|&i| panels[i] == place && is_ready(i));
            (place, on | here.map_or(0, |i| 1 << i))
        };
        let steps = steps_from(enter(panels[0], 0), |&([floor, row, column], on)| {
            let open = neighbours((row - 1, column - 1), n, m)
                .filter(|to| grid[to.0].as_bytes()[to.1] != b'#');
            let mut places: Vec<_> = open.map(|to| [floor, to.0 + 1, to.1 + 1]).collect();
            if grid[row - 1].as_bytes()[column - 1] == b'@' {
                places.extend([[h.min(floor + 1), row, column], [1.max(floor - 1), row, column]]);
            }
            places.into_iter().map(move |place| enter(place, on))
        });
        steps.into_iter().filter(|((_, on), _)| on + 1 == 1 << k).map(|(_, time)| time).min()
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
