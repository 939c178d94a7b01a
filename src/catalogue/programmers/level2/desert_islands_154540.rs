//! Flood each island, adding up its food and sinking the cells that are counted. O(cells).

use itertools::Itertools;
use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Scope, Size};
use crate::catalogue::mistake::SORTS_AS_TEXT;
use crate::catalogue::tools::neighbours;

const INPUT: &str = r#"
    let width = 3..100
    maps = list 3..100 of text width of "X1-9"
"#;

const UNSORTED: Mistake = Mistake::new(
    "unsorted",
    "섬을 찾은 순서 그대로 반환하는",
    "return the islands in the order in which it finds them",
);
const MERGES_EQUAL_ISLANDS: Mistake = Mistake::new(
    "merges-equal-islands",
    "식량의 합이 같은 섬들을 한 번만 담는",
    "list islands with the same food only once",
);

pub fn listing() -> Listing {
    Listing::programmers(154540, "무인도 여행", solution)
        .level(2)
        .input(INPUT)
        .example(r#"["X591X","X1X5X","X231X","1XXX1"]"#, "[1,1,27]")
        .example(r#"["XXX","XXX","XXX"]"#, "[-1]")
        .shape("islands", Scope::Aimed, islands)
        .shape("largest-islands", Scope::Large, islands)
        .mistake(SORTS_AS_TEXT, |maps| {
            solution(maps).into_iter().sorted_by_key(i64::to_string).collect_vec()
        })
        .mistake(UNSORTED, food_of_islands)
        .mistake(MERGES_EQUAL_ISLANDS, |maps| solution(maps).into_iter().dedup().collect_vec())
}

fn solution(maps: Vec<String>) -> Vec<i64> {
    food_of_islands(maps).into_iter().sorted().collect()
}

fn food_of_islands(maps: Vec<String>) -> Vec<i64> {
    let (height, width) = (maps.len(), maps[0].len());
    let mut cells: Vec<Vec<u8>> = maps.into_iter().map(String::into_bytes).collect();
    let mut islands = Vec::new();
    for start in 0..height * width {
        let (mut food, mut waiting) = (0, vec![(start / width, start % width)]);
        while let Some((row, column)) = waiting.pop() {
            if cells[row][column] != b'X' {
                food += i64::from(cells[row][column] - b'0');
                cells[row][column] = b'X';
                waiting.extend(neighbours((row, column), height, width));
            }
        }
        if food > 0 {
            islands.push(food);
        }
    }
    if islands.is_empty() { vec![-1] } else { islands }
}

/// Half is sea. With all ten letters equally likely, the land would nearly always be one island.
fn islands(rng: &mut Rng, size: Size) -> Json {
    let (height, width) = (size.count(rng, 3, 100), size.count(rng, 3, 100));
    let mut cell = |_| if rng.chance(50) { 'X' } else { char::from(rng.pick(b"123456789")) };
    let maps: Vec<String> = (0..height).map(|_| (0..width).map(&mut cell).collect()).collect();
    json!([maps])
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;

    /// Each land cell in turn merges with all the islands so far that it touches.
    fn brute_force(maps: Vec<String>) -> Option<Vec<i64>> {
        if maps.len() * maps[0].len() > 400 {
            return None;
        }
        let mut islands: Vec<(i64, Vec<(usize, usize)>)> = Vec::new();
        for (y, row) in maps.iter().enumerate() {
            for (x, digit) in row.match_indices(char::is_numeric) {
                let (mut food, mut cells) = (digit.parse().unwrap(), vec![(y, x)]);
                let touches = |&(b, a): &(usize, usize)| b.abs_diff(y) + a.abs_diff(x) == 1;
                for (more, others) in islands.extract_if(.., |it| it.1.iter().any(touches)) {
                    food += more;
                    cells.extend(others);
                }
                islands.push((food, cells));
            }
        }
        islands.sort_unstable();
        Some(if islands.is_empty() { vec![-1] } else { islands.iter().map(|it| it.0).collect() })
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
