//! Column by column, count the ways to have each number of odd rows. O(m n²).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Rng, Size};

const INPUT: &str = "
    let columns = 1..300
    a = list 1..300 of list columns of 0..1
";

const MODULUS: i64 = 10_000_019;

pub fn listing() -> Listing {
    Listing::programmers(68647, "짝수 행 세기", solution)
        .level(4)
        .input(INPUT)
        .example("[[0,1,0],[1,1,1],[1,1,0],[0,1,1]]", "6")
        .example("[[1,0,0],[1,0,0]]", "0")
        .example("[[1,0,0,1,1],[0,0,0,0,0],[1,1,0,0,0],[0,0,0,0,1]]", "72")
        .generator(table)
}

fn solution(a: Vec<Vec<usize>>) -> i64 {
    let rows = a.len();
    let mut choose = vec![vec![0; rows + 1]; rows + 1];
    for i in 0..=rows {
        choose[i][0] = 1;
        for j in 1..=i {
            choose[i][j] = (choose[i - 1][j - 1] + choose[i - 1][j]) % MODULUS;
        }
    }
    let mut ways = vec![0; rows + 1];
    ways[0] = 1;
    for column in 0..a[0].len() {
        let ones: usize = a.iter().map(|row| row[column]).sum();
        let mut next = vec![0; rows + 1];
        for odd in (0..=rows).filter(|&odd| ways[odd] > 0) {
            for on_odd in (ones + odd).saturating_sub(rows)..=ones.min(odd) {
                let placings = choose[odd][on_odd] * choose[rows - odd][ones - on_odd] % MODULUS;
                next[odd + ones - 2 * on_odd] += ways[odd] * placings;
            }
        }
        ways = next.iter().map(|count| count % MODULUS).collect();
    }
    ways[0]
}

/// Mostly with an even number of ones, since any other gives 0.
fn table(rng: &mut Rng, size: Size) -> Json {
    let most = if size.is_largest() { 300 } else { rng.pick(&[4, 40]) };
    let (rows, columns) = (size.count(rng, 1, most), size.count(rng, 1, most));
    let percent = if size.is_largest() { 50 } else { rng.pick(&[10, 50, 50, 90]) };
    let mut a = vec![vec![0; columns]; rows];
    for cell in a.iter_mut().flatten() {
        *cell = usize::from(rng.chance(percent));
    }
    if size.is_largest() || rng.chance(85) {
        a[0][0] ^= a.iter().flatten().sum::<usize>() % 2;
    }
    json!([a])
}
#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;

    /// Tries every table.
    fn brute_force(a: Vec<Vec<usize>>) -> Option<usize> {
        let (rows, columns) = (a.len(), a[0].len());
        if rows * columns > 12 {
            return None;
        }
        let fits = |b: &usize| {
            let cell = |row: usize, column: usize| (b >> (row * columns + column)) & 1;
            (0..rows).all(|i| (0..columns).map(|j| cell(i, j)).sum::<usize>() % 2 == 0)
                && (0..columns).all(|j| {
                    (0..rows).map(|i| cell(i, j)).sum::<usize>()
                        == a.iter().map(|row| row[j]).sum::<usize>()
                })
        };
        Some((0..1 << (rows * columns)).filter(fits).count())
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
