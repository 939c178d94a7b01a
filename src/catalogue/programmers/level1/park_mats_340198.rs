//! Find the largest free square that ends at each cell, from those above and to the left. O(cells).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Scope, Size};
use crate::catalogue::mistake::SORTS_AS_TEXT;

const INPUT: &str = r#"
    mats = distinct list 1..10 of 1..20
    let width = 1..50
    park = list 1..50 of list width of ("-1" | text 1 of "A-Za-z")
"#;

const MISSES_THE_EDGE: Mistake = Mistake::new(
    "misses-the-edge",
    "공원의 마지막 행이나 열에 닿는 자리를 확인하지 않는",
    "overlook places that touch the park's last row or column",
);
const ASSUMES_ORDER: Mistake = Mistake::new(
    "assumes-order",
    "mats가 큰 것부터 주어진다고 가정하는",
    "assume that the mats are given from the largest down",
);
const NO_MAT_FITS: Mistake = Mistake::new(
    "no-mat-fits",
    "깔 수 있는 돗자리가 없을 때 -1이 아니라 0을 반환하는",
    "return 0, and not -1, when no mat fits",
);

type Park = Vec<Vec<String>>;

pub fn listing() -> Listing {
    Listing::programmers(340198, "[PCCE 기출문제] 10번 / 공원", solution)
        .level(1)
        .input(INPUT)
        .example(
            r#"[5,3,2], [["A","A","-1","B","B","B","B","-1"],["A","A","-1","B","B","B","B","-1"],
               ["-1","-1","-1","-1","-1","-1","-1","-1"],["D","D","-1","-1","-1","-1","E","-1"],
               ["D","D","-1","-1","-1","-1","-1","F"],["D","D","-1","-1","-1","-1","E","-1"]]"#,
            "3",
        )
        .shape("quiet-park", Scope::Aimed, quiet_park)
        .shape("wide-quiet-park", Scope::Random, quiet_park)
        .shape("largest-quiet-park", Scope::Large, quiet_park)
        .mistake(MISSES_THE_EDGE, misses_the_edge)
        .mistake(ASSUMES_ORDER, first_that_fits)
        .mistake(NO_MAT_FITS, |mats, park| solution(mats, park).max(0))
        .mistake(SORTS_AS_TEXT, sorts_as_text)
}

fn solution(mut mats: Vec<i64>, park: Park) -> i64 {
    mats.sort_unstable();
    mats.reverse();
    first_that_fits(mats, park)
}

fn first_that_fits(mats: Vec<i64>, park: Park) -> i64 {
    let mut sides = vec![[0; 51]; park.len() + 1];
    let mut largest = 0;
    for (i, row) in park.iter().enumerate() {
        for (j, cell) in row.iter().enumerate() {
            if cell == "-1" {
                sides[i + 1][j + 1] = 1 + sides[i][j].min(sides[i][j + 1]).min(sides[i + 1][j]);
                largest = largest.max(sides[i + 1][j + 1]);
            }
        }
    }
    mats.into_iter().find(|&mat| mat <= largest).unwrap_or(-1)
}

fn misses_the_edge(mats: Vec<i64>, mut park: Park) -> i64 {
    park.pop();
    for row in &mut park {
        row.pop();
    }
    solution(mats, park)
}

fn sorts_as_text(mut mats: Vec<i64>, park: Park) -> i64 {
    mats.sort_by_key(|mat| mat.to_string());
    mats.reverse();
    first_that_fits(mats, park)
}

/// Few people, so that large mats fit.
fn quiet_park(rng: &mut Rng, size: Size) -> Json {
    let least = rng.pick(&[1, 3, 10]);
    let (height, width) = (size.count(rng, least, 50), size.count(rng, least, 50));
    let mut park = vec![vec!["-1"; width]; height];
    for _ in 1..rng.magnitude((height + width) as u32) {
        park[rng.index(height)][rng.index(width)] = rng.pick(&["A", "B", "Z"]);
    }
    let mut mats: Vec<_> = (1..=20.min(height.min(width) + 1)).collect();
    rng.shuffle(&mut mats);
    mats.truncate(size.count(rng, 1, 10));
    json!([mats, park])
}

#[cfg(test)]
mod tests {
    use itertools::iproduct;

    use crate::catalogue::proof::Proof;

    fn brute_force(mats: Vec<usize>, park: super::Park) -> Option<i64> {
        let is_free = |row: usize, column: usize| {
            park.get(row).and_then(|row| row.get(column)).is_some_and(|cell| cell == "-1")
        };
        let fits = |side: usize| {
            iproduct!(0..park.len(), 0..park[0].len()).any(|(top, left)| {
                iproduct!(0..side, 0..side).all(|(i, j)| is_free(top + i, left + j))
            })
        };
        Some(mats.into_iter().filter(|&mat| fits(mat)).max().map_or(-1, |mat| mat as i64))
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
