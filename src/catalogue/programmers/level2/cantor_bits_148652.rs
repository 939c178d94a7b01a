//! The string is five blocks, of which the middle one is all zeros. So count the ones of a prefix
//! by whole blocks, and go down into the block where it ends. O(n).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Rng, Scope, Size};
use crate::catalogue::mistake::OVERFLOW;

const INPUT: &str = "
    n = 1..20
    l = 1..5^n
    r = l..min(5^n, l+9999999)
";

pub fn listing() -> Listing {
    Listing::programmers(148652, "유사 칸토어 비트열", solution)
        .level(2)
        .input(INPUT)
        .example("2, 4, 17", "8")
        .shape("around-a-one", Scope::Aimed, around_a_one)
        .shape("largest-around-a-one", Scope::Large, around_a_one)
        .mistake(OVERFLOW, counts_in_32_bits)
}

fn solution(n: u32, l: i64, r: i64) -> i64 {
    ones_among_first(r, n) - ones_among_first(l - 1, n)
}

fn ones_among_first(length: i64, n: u32) -> i64 {
    if n == 0 {
        return length;
    }
    let (block, ones_in_block) = (5_i64.pow(n - 1), 4_i64.pow(n - 1));
    match length / block {
        2 => 2 * ones_in_block,
        whole @ ..2 => whole * ones_in_block + ones_among_first(length % block, n - 1),
        whole => (whole - 1) * ones_in_block + ones_among_first(length % block, n - 1),
    }
}

/// The ones of each prefix stop at the largest int, as a cast from a double does.
fn counts_in_32_bits(n: u32, l: i64, r: i64) -> i64 {
    let ones = |length| ones_among_first(length, n).min(i32::MAX.into());
    ones(r) - ones(l - 1)
}

/// Nearly all of a long string is zeros. A place holds a one if it has no 2 in base five.
fn around_a_one(rng: &mut Rng, size: Size) -> Json {
    let n = if size.is_largest() { 20 } else { rng.roll(1..=20) };
    let place = 1 + (0..n).fold(0, |place, _| place * 5 + rng.pick(&[0, 1, 3, 4]));
    let reach = if size.is_largest() { 4_999_999 } else { rng.magnitude(1000).into() };
    json!([n, (place - reach).max(1), (place + reach).min(5_i64.pow(n))])
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;
    use crate::catalogue::tools::digits;

    fn brute_force(_: u32, l: i64, r: i64) -> Option<usize> {
        (r - l < 3000).then(|| (l - 1..r).filter(|&place| !digits(place, 5).contains(&2)).count())
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
