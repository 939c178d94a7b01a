//! Once the first row is left alone, every other line's flip is forced. The only other way is to
//! flip just the lines that this one leaves. O(rows × columns).

use itertools::Itertools;
use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Size};

const INPUT: &str = "
    let width = 1..10
    beginning = list 1..10 of list width of 0..1
    target = list len(beginning) of list width of 0..1
";

const NOT_THE_FEWEST: Mistake = Mistake::new(
    "not-the-fewest",
    "목표 상태를 만드는 방법을 하나 찾으면 더 적게 뒤집는 방법이 있어도 그 횟수를 반환하는",
    "settle for one way to reach the target, though another takes fewer flips",
);

type Coins = Vec<Vec<i64>>;

pub fn listing() -> Listing {
    Listing::programmers(131703, "2차원 동전 뒤집기", solution)
        .level(3)
        .input(INPUT)
        .example(
            "[[0,1,0,0,0],[1,0,1,0,1],[0,1,1,1,0],[1,0,1,1,0],[0,1,0,1,0]],
             [[0,0,0,1,1],[0,0,0,0,1],[0,0,1,0,1],[0,0,0,1,0],[0,0,0,0,1]]",
            "5",
        )
        .example("[[0,0,0],[0,0,0],[0,0,0]], [[1,0,1],[0,0,0],[0,0,0]]", "-1")
        .generator(flipped)
        .judge_is_lenient()
        .mistake(NOT_THE_FEWEST, |beginning: Coins, target: Coins| {
            flips_leaving(0, &beginning, &target)
        })
        .mistake(NOT_THE_FEWEST, |beginning: Coins, target: Coins| {
            flips_leaving(target.len() - 1, &beginning, &target)
        })
        .mistake(NOT_THE_FEWEST, |beginning: Coins, target: Coins| {
            flips_leaving(0, &transposed(&beginning), &transposed(&target))
        })
}

fn solution(beginning: Coins, target: Coins) -> i64 {
    let lines = (target.len() + target[0].len()) as i64;
    let flips = flips_leaving(0, &beginning, &target);
    flips.min(lines - flips)
}

/// The flips of the way that leaves this row alone, or -1 if there is none.
fn flips_leaving(kept: usize, beginning: &Coins, target: &Coins) -> i64 {
    let differs = |row: usize, column: usize| beginning[row][column] ^ target[row][column];
    let columns = (0..target[0].len()).map(|column| differs(kept, column)).collect_vec();
    let rows = (0..target.len()).map(|row| differs(row, 0) ^ columns[0]).collect_vec();
    let mut cells = (0..rows.len()).cartesian_product(0..columns.len());
    if cells.any(|(row, column)| differs(row, column) != rows[row] ^ columns[column]) {
        return -1;
    }
    rows.iter().chain(&columns).sum()
}

fn transposed(coins: &Coins) -> Coins {
    (0..coins[0].len()).map(|column| coins.iter().map(|row| row[column]).collect()).collect()
}

/// A target that can be reached, or now and then misses that by a few coins.
fn flipped(rng: &mut Rng, size: Size) -> Json {
    // Accepted solutions try every set of lines, so only the largest inputs have more than 12.
    let mut sides = [size.count(rng, 1, 10), size.count(rng, 1, 10)];
    if !size.is_largest() {
        sides[1] = sides[1].min(12 - sides[0]);
        rng.shuffle(&mut sides);
    }
    let [height, width] = sides;
    let beginning = (0..height).map(|_| rng.rolls(width as u32, 0..=1)).collect_vec();
    let (rows, columns) = (rng.rolls(height as u32, 0..=1), rng.rolls(width as u32, 0..=1));
    let mut target = beginning.clone();
    for (row, column) in (0..height).cartesian_product(0..width) {
        target[row][column] ^= rows[row] ^ columns[column];
    }
    for _ in 0..rng.pick(&[0, 0, 0, 0, 1, 3]) {
        target[rng.index(height)][rng.index(width)] ^= 1;
    }
    json!([beginning, target])
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::Coins;
    use crate::catalogue::proof::Proof;

    /// Tries every set of lines.
    fn brute_force(beginning: Coins, target: Coins) -> Option<i64> {
        let (height, width) = (target.len(), target[0].len());
        let works = |&lines: &i64| {
            (0..height).cartesian_product(0..width).all(|(row, column)| {
                let flip = (lines >> row ^ lines >> (height + column)) & 1;
                beginning[row][column] ^ flip == target[row][column]
            })
        };
        let sets = (0..1 << (height + width)).filter(works);
        (height + width <= 13).then(|| sets.map(i64::count_ones).min().map_or(-1, i64::from))
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
