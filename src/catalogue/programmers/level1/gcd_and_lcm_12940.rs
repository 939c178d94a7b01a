//! Euclid's algorithm gives the divisor, and the product over that is the multiple. O(log n).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Scope, Size};
use crate::catalogue::mistake::OVERFLOW;
use crate::catalogue::tools::gcd;

const INPUT: &str = "
    n = 1..10^6
    m = 1..10^6
";

// The judge has C++ and Java return ints.
const GENERATED: &str = "
    n = 1..10^6
    m = 1..10^6
    where answer < 2^31
";

const DIVIDES_OR_COPRIME: Mistake = Mistake::new(
    "divides-or-coprime",
    "한 수가 다른 수의 배수가 아니면 최대공약수를 1로 보는",
    "take the greatest common divisor for 1 unless one number divides the other",
);
const EACH_FACTOR_ONCE: Mistake = Mistake::new(
    "each-factor-once",
    "두 수를 여러 번 나눌 수 있는 공약수로도 한 번만 나누는",
    "divide by a common factor only once, though it goes in more often",
);

pub fn listing() -> Listing {
    Listing::programmers(12940, "최대공약수와 최소공배수", solution)
        .level(1)
        .input(INPUT)
        .generated(GENERATED)
        .example("3, 12", "[3,12]")
        .example("2, 5", "[1,10]")
        .shape("common-factor", Scope::Random, common_factor)
        .mistake(DIVIDES_OR_COPRIME, divides_or_coprime)
        .mistake(EACH_FACTOR_ONCE, tries_each_factor_once)
        .mistake(OVERFLOW.judge_accepts(), multiplies_in_32_bits)
}

fn solution(n: i64, m: i64) -> [i64; 2] {
    [gcd(n, m), n * m / gcd(n, m)]
}

fn divides_or_coprime(n: i64, m: i64) -> [i64; 2] {
    if gcd(n, m) == n.min(m) { solution(n, m) } else { [1, n * m] }
}

fn tries_each_factor_once(n: i64, m: i64) -> [i64; 2] {
    let (mut left, mut divisor, mut factor) = (gcd(n, m), 1, 2);
    while factor <= left {
        if left % factor == 0 {
            left /= factor;
            divisor *= factor;
        }
        factor += 1;
    }
    [divisor, n * m / divisor]
}

fn multiplies_in_32_bits(n: i64, m: i64) -> [i64; 2] {
    [gcd(n, m), i64::from((n * m) as i32) / gcd(n, m)]
}

fn common_factor(rng: &mut Rng, _: Size) -> Json {
    let factor = rng.magnitude(100_000);
    let most = (1_000_000 / factor).min(100);
    json!([factor * rng.roll(1..=most), factor * rng.roll(1..=most)])
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;

    fn brute_force(n: i64, m: i64) -> Option<[i64; 2]> {
        let divisor = (1..=n).rfind(|divisor| n % divisor == 0 && m % divisor == 0)?;
        let multiple = (1..=m).map(|times| n * times).find(|multiple| multiple % m == 0)?;
        Some([divisor, multiple])
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
