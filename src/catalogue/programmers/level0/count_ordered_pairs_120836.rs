//! Each divisor up to the root gives two pairs, but the root itself gives one. O(√n).

use crate::catalogue::listing::Listing;

const INPUT: &str = "n = 1..1000000";

pub fn listing() -> Listing {
    Listing::programmers(120836, "순서쌍의 개수", solution)
        .level(0)
        .input(INPUT)
        .example("20", "6")
        .example("100", "9")
}

fn solution(n: i64) -> i64 {
    let divisors = (1..=n.isqrt()).filter(|divisor| n % divisor == 0);
    divisors.map(|divisor| if divisor * divisor == n { 1 } else { 2 }).sum()
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;

    fn brute_force(n: i64) -> Option<usize> {
        (n <= 10000).then(|| (1..=n).filter(|first| n % first == 0).count())
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
