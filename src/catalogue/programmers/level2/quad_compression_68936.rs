//! A square counts once if it is all of one value, and is split in four if not. O(n² log n).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Rng, Scope, Size};

const INPUT: &str = "
    let power = 0..10
    arr = list 2^power of list 2^power of 0..1
";

pub fn listing() -> Listing {
    Listing::programmers(68936, "쿼드압축 후 개수 세기", solution)
        .level(2)
        .input(INPUT)
        .example("[[1,1,0,0],[1,0,0,0],[1,0,0,1],[1,1,1,1]]", "[4,9]")
        .example(
            "[[1,1,1,1,1,1,1,1],[0,1,1,1,1,1,1,1],[0,0,0,0,1,1,1,1],[0,1,0,0,1,1,1,1],
              [0,0,0,0,0,0,1,1],[0,0,0,0,0,0,0,1],[0,0,0,0,1,0,0,1],[0,0,0,0,1,1,1,1]]",
            "[10,15]",
        )
        // One accepted solution takes 7 s on the largest.
        .judge_is_lenient()
        .shape("patches", Scope::Aimed, patches)
        .shape("largest-patches", Scope::Large, patches)
}

fn solution(arr: Vec<Vec<usize>>) -> [usize; 2] {
    let mut counts = [0, 0];
    let mut squares = vec![(0, 0, arr.len())];
    while let Some((top, left, side)) = squares.pop() {
        let value = arr[top][left];
        if arr[top..top + side].iter().all(|row| !row[left..left + side].contains(&(1 - value))) {
            counts[value] += 1;
        } else {
            let half = side / 2;
            for (down, right) in [(0, 0), (0, half), (half, 0), (half, half)] {
                squares.push((top + down, left + right, half));
            }
        }
    }
    counts
}

/// Squares of one value, painted over each other. Random cells hardly compress at all.
fn patches(rng: &mut Rng, size: Size) -> Json {
    let power = if size.is_largest() { size.count(rng, 4, 10) as u32 } else { rng.roll(1..=5) };
    let whole = 1 << power;
    let mut arr = vec![vec![rng.index(2); whole]; whole];
    for _ in 0..size.count(rng, 0, 40) {
        let side = 1 << rng.roll(0..=power - 1);
        let (top, left) = (rng.index(whole / side) * side, rng.index(whole / side) * side);
        let value = rng.index(2);
        for row in &mut arr[top..top + side] {
            row[left..left + side].fill(value);
        }
    }
    json!([arr])
}
