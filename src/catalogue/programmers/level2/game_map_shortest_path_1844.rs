//! Breadth-first search from the top left corner. O(nm).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{EFFICIENCY_TEST, Listing, Mistake, Rng, Scope, Size};
use crate::catalogue::tools::{neighbours, steps_from};

// The player stands on the first cell, so that is no wall.
const INPUT: &str = "
    let m = 1..100
    maps = list 1..100 of list m of 0..1
    where len(maps) * m > 1
    where maps[0][0] == 1
";
const GENERATED: &str = "
    let m = 1..100
    maps = list 1..100 of list m of 0..1
    where len(maps) * m > 1
    where maps[0][0] == 1
    where maps[-1][-1] == 1
";

const ASSUMES_A_SQUARE: Mistake = Mistake::new(
    "assumes-a-square",
    "맵의 가로와 세로 길이가 같다고 여기는",
    "take the map to be as wide as it is high",
);
const ONLY_RIGHT_AND_DOWN: Mistake = Mistake::new(
    "only-right-and-down",
    "위쪽이나 왼쪽으로 돌아가는 길을 찾지 못하는",
    "miss the ways that turn up or left",
);
const NO_WAY: Mistake = Mistake::new(
    "no-way",
    "상대 팀 진영에 도착할 수 없는 경우를 처리하지 못하는",
    "miss the case where the other side cannot be reached",
);

pub fn listing() -> Listing {
    Listing::programmers(1844, "게임 맵 최단거리", solution)
        .level(2)
        .input(INPUT)
        // The page does not say whether the goal can be a wall.
        .generated(GENERATED)
        .example("[[1,0,1,1,1],[1,0,1,0,1],[1,0,1,1,1],[1,1,1,0,1],[0,0,0,0,1]]", "11")
        .example("[[1,0,1,1,1],[1,0,1,0,1],[1,0,1,1,1],[1,1,1,0,0],[0,0,0,0,1]]", "-1")
        .shape("maze", Scope::Aimed, maze)
        .shape("wide-maze", Scope::Random, maze)
        .shape("largest-maze", Scope::Large, maze)
        .time_limits(EFFICIENCY_TEST)
        .mistake(ASSUMES_A_SQUARE, takes_the_map_for_a_square)
        .mistake(ONLY_RIGHT_AND_DOWN, goes_only_right_and_down)
        .mistake(NO_WAY, |maps| solution(maps).max(0))
        .mistake(NO_WAY, |maps| solution(maps).max(1))
}

fn solution(maps: Vec<Vec<i64>>) -> i64 {
    let (height, width) = (maps.len(), maps[0].len());
    let steps = steps_from((0, 0), |&cell| {
        neighbours(cell, height, width).filter(|&(row, column)| maps[row][column] == 1)
    });
    steps.get(&(height - 1, width - 1)).map_or(-1, |steps| steps + 1)
}

/// Winding corridors, with a few walls knocked out to give more than one way.
fn maze(rng: &mut Rng, size: Size) -> Json {
    let (height, width) = (size.count(rng, 2, 100), size.count(rng, 2, 100));
    let mut maps = vec![vec![0; width]; height];
    let mut to_dig = vec![(0, 0)];
    while let Some((row, column)) = to_dig.pop() {
        let mut around: Vec<_> = neighbours((row, column), height, width).collect();
        let open = around.iter().filter(|&&(row, column)| maps[row][column] == 1).count();
        if maps[row][column] == 0 && open <= 1 {
            maps[row][column] = 1;
            rng.shuffle(&mut around);
            to_dig.extend(around);
        }
    }
    for _ in 0..rng.index(4) {
        maps[rng.index(height)][rng.index(width)] = 1;
    }
    maps[height - 1][width - 1] = 1;
    json!([maps])
}

fn takes_the_map_for_a_square(mut maps: Vec<Vec<i64>>) -> i64 {
    let side = maps.len();
    maps.iter_mut().for_each(|row| row.resize(side, 0));
    solution(maps)
}

fn goes_only_right_and_down(maps: Vec<Vec<i64>>) -> i64 {
    let direct = (maps.len() + maps[0].len() - 1) as i64;
    if solution(maps) == direct { direct } else { -1 }
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;

    /// Tries every path that enters no cell twice.
    fn shortest(maps: &mut [Vec<i64>], row: usize, column: usize) -> Option<i64> {
        maps.get(row)?.get(column).filter(|&&cell| cell == 1)?;
        if (row + 1, column + 1) == (maps.len(), maps[0].len()) {
            return Some(1);
        }
        maps[row][column] = 0;
        let (up, left) = (row.wrapping_sub(1), column.wrapping_sub(1));
        let steps = [(row + 1, column), (row, column + 1), (up, column), (row, left)];
        let rest = steps.iter().filter_map(|to| shortest(maps, to.0, to.1)).min();
        maps[row][column] = 1;
        Some(rest? + 1)
    }

    fn brute_force(mut maps: Vec<Vec<i64>>) -> Option<i64> {
        let open: i64 = maps.iter().flatten().sum();
        (open <= 28).then(|| shortest(&mut maps, 0, 0).unwrap_or(-1))
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
