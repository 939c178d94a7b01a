//! The sieve of Eratosthenes. O(n log log n).

use serde_json::json;

use crate::catalogue::listing::{Listing, Mistake, Scope, TimeLimits};
use crate::catalogue::tools::is_prime;

const LEAVES_OUT_N: Mistake = Mistake::new(
    "leaves-out-n",
    "n 자신이 소수일 때 n을 세지 않는",
    "leave out n itself when it is a prime",
);
const COUNTS_ONE: Mistake = Mistake::new(
    "counts-one",
    "1도 소수로 세는 등, 항상 한 개를 더 세는",
    "always count one too many, as if 1 were a prime",
);
const STOPS_BEFORE_THE_ROOT: Mistake = Mistake::new(
    "stops-before-the-root",
    "약수 찾기를 너무 일찍 멈춰서 9나 25 같은 수를 소수로 세는",
    "stop looking for divisors too soon, and so count numbers such as 9 and 25 as primes",
);
const SQUARE_OF_A_PRIME: Mistake = Mistake::new(
    "square-of-a-prime",
    "n이 4, 9, 25처럼 소수의 제곱일 때 n 자신을 소수로 세는",
    "count n itself as a prime when it is the square of one, such as 4, 9 or 25",
);

pub fn listing() -> Listing {
    Listing::programmers(12921, "소수 찾기", solution)
        .level(1)
        .input("n = 2..1000000")
        .example("10", "4")
        .example("5", "3")
        // The judge takes trial division up to the root, which costs Python several seconds.
        .time_limits(TimeLimits::seconds(2, 4, 15))
        .mistake(LEAVES_OUT_N, |n: usize| solution(n - 1))
        .mistake(COUNTS_ONE, |n: usize| solution(n) + 1)
        // Divisors are tried only below the root, or only below the root rounded down.
        .mistake(STOPS_BEFORE_THE_ROOT, |n: usize| sieve(n, 1))
        .mistake(STOPS_BEFORE_THE_ROOT, |n: usize| sieve(n, 3))
        .shape("square", Scope::Aimed, |rng, _| json!([rng.roll(2..=120).pow(2)]))
        .mistake(SQUARE_OF_A_PRIME.judge_accepts(), counts_a_last_square)
}

fn solution(n: usize) -> usize {
    sieve(n, 0)
}

/// Each prime crosses out its multiples from its square on, but for the first few that it spares.
fn sieve(n: usize, spared: usize) -> usize {
    let mut is_prime = vec![true; n + 1];
    for divisor in 2..=n.isqrt() {
        if is_prime[divisor] {
            let mut multiple = divisor * (divisor + spared);
            while multiple <= n {
                is_prime[multiple] = false;
                multiple += divisor;
            }
        }
    }
    is_prime[2..].iter().filter(|&&is_prime| is_prime).count()
}

fn counts_a_last_square(n: usize) -> usize {
    let root = n.isqrt();
    solution(n) + usize::from(root * root == n && is_prime(root as i64))
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;
    use crate::catalogue::tools::is_prime;

    fn brute_force(n: i64) -> Option<usize> {
        (n <= 5000).then(|| (1..=n).filter(|&number| is_prime(number)).count())
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
