//! Add the pairs from the tallest. A new pair stands together, and is seen only if it is put at the
//! very front. O(n²).

use crate::catalogue::listing::Listing;
use crate::catalogue::mistake::OVERFLOW;

const INPUT: &str = "
    n = 1..100
    count = 1..n
";

const MODULUS: i64 = 1_000_000_007;

pub fn listing() -> Listing {
    Listing::programmers(140105, "쌍둥이 빌딩 숲", solution)
        .level(4)
        .input(INPUT)
        .example("3, 1", "8")
        .example("3, 2", "6")
        .example("3, 3", "1")
        .mistake(OVERFLOW, |n, count| ways(n, count, |value| i64::from(value as i32) % MODULUS))
}

fn solution(n: usize, count: usize) -> i64 {
    ways(n, count, |value| value % MODULUS)
}

fn ways(n: usize, count: usize, reduce: fn(i64) -> i64) -> i64 {
    // By how many heights are seen.
    let mut ways = vec![0; n + 1];
    ways[1] = 1;
    for placed in 1..n as i64 {
        for seen in (1..=n).rev() {
            ways[seen] = reduce(ways[seen - 1] + 2 * placed * ways[seen]);
        }
    }
    ways[count]
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;

    /// The lower pairs go in front of the tallest, between its two, or behind. The first kind are a
    /// smaller forest, and the others are hidden however they stand.
    fn forests(n: i128, count: i128) -> i128 {
        if n == 0 || count == 0 {
            return i128::from(n == count);
        }
        let (mut total, mut hidden_ways) = (0, 1);
        for in_front in (0..n).rev() {
            total += hidden_ways * forests(in_front, count - 1);
            hidden_ways *= 2 * in_front;
        }
        total
    }

    fn brute_force(n: i64, count: i64) -> Option<i64> {
        (n <= 15).then(|| (forests(n.into(), count.into()) % 1_000_000_007) as i64)
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
