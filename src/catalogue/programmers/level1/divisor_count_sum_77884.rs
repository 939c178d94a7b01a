//! Only a square has an odd number of divisors, so subtract the squares and add the rest. O(n).

use crate::catalogue::listing::{Listing, Mistake};

const INPUT: &str = "
    left = 1..1000
    right = left..1000
";

const ADDS_ONE: Mistake = Mistake::new(
    "adds-one",
    "1의 약수의 개수를 짝수로 세는",
    "count an even number of divisors for 1",
);

pub fn listing() -> Listing {
    Listing::programmers(77884, "약수의 개수와 덧셈", solution)
        .level(1)
        .input(INPUT)
        .example("13, 17", "43")
        .example("24, 27", "52")
        .mistake(ADDS_ONE, adds_one)
}

fn solution(left: i64, right: i64) -> i64 {
    let mut sum = 0;
    for number in left..=right {
        let is_square = number.isqrt().pow(2) == number;
        sum += if is_square { -number } else { number };
    }
    sum
}

fn adds_one(left: i64, right: i64) -> i64 {
    if left == 1 { 1 + solution(2, right) } else { solution(left, right) }
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;

    fn brute_force(left: i64, right: i64) -> Option<i64> {
        let divisors = |number: i64| (1..=number).filter(|divisor| number % divisor == 0).count();
        let signed = |number| if divisors(number) % 2 == 0 { number } else { -number };
        Some((left..=right).map(signed).sum())
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
