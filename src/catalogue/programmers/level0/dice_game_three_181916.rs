//! Order the numbers by how often they came, and score the pattern. O(1).

use itertools::Itertools;

use crate::catalogue::listing::Listing;

const INPUT: &str = "
    a = 1..6
    b = 1..6
    c = 1..6
    d = 1..6
";

pub fn listing() -> Listing {
    Listing::programmers(181916, "주사위 게임 3", solution)
        .level(0)
        .input(INPUT)
        .example("2, 2, 2, 2", "2222")
        .example("4, 1, 4, 4", "1681")
        .example("6, 3, 3, 6", "27")
        .example("2, 5, 2, 6", "30")
        .example("6, 4, 2, 5", "2")
}

fn solution(a: i64, b: i64, c: i64, d: i64) -> i64 {
    let groups = [a, b, c, d].into_iter().sorted().dedup_with_count().sorted().rev().collect_vec();
    match groups[..] {
        [(4, p)] => 1111 * p,
        [(3, p), (1, q)] => (10 * p + q).pow(2),
        [(2, p), (2, q)] => (p + q) * (p - q).abs(),
        [(2, _), (1, q), (1, r)] => q * r,
        _ => a.min(b).min(c).min(d),
    }
}
