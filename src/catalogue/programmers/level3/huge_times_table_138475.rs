//! A number appears once for each of its divisors. Count those with a sieve, then go down from e,
//! keeping the best number so far. O(e log e).

use itertools::Itertools;
use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Size, TimeLimits};

const INPUT: &str = "
    e = 1..5000000
    starts = distinct list 1..min(e, 100000) of 1..e
";

const LARGEST_OF_A_TIE: Mistake = Mistake::new(
    "largest-of-a-tie",
    "가장 많이 등장한 수가 여러 개일 때 가장 큰 수를 답하는",
    "answer with the largest of the numbers that appear most often",
);
const REORDERS_QUIZZES: Mistake = Mistake::new(
    "reorders-quizzes",
    "답을 starts에 주어진 순서가 아니라 정렬된 순서로 담는",
    "give the answers in sorted order, and not in the order of starts",
);

pub fn listing() -> Listing {
    Listing::programmers(138475, "억억단을 외우자", solution)
        .level(3)
        .input(INPUT)
        .example("8, [1,3,7]", "[6,6,8]")
        // A large e takes seconds even with one quiz, so only the largest inputs have one.
        .generator(quizzes)
        // The sieve takes Python more than ten seconds.
        .time_limits(TimeLimits::seconds(10, 10, 40))
        .mistake(LARGEST_OF_A_TIE, |e: usize, starts: Vec<usize>| answers(e, &starts, u16::gt))
        .mistake(REORDERS_QUIZZES, |e: usize, starts: Vec<usize>| {
            solution(e, starts).into_iter().sorted().collect_vec()
        })
}

fn solution(e: usize, starts: Vec<usize>) -> Vec<usize> {
    answers(e, &starts, u16::ge)
}

fn answers(e: usize, starts: &[usize], is_better: fn(&u16, &u16) -> bool) -> Vec<usize> {
    let mut appearances = vec![0; e + 1];
    for small in 1..=e.isqrt() {
        appearances[small * small] += 1;
        for large in small + 1..=e / small {
            appearances[small * large] += 2;
        }
    }
    let mut best = vec![e; e + 1];
    for start in (1..e).rev() {
        let above = best[start + 1];
        best[start] =
            if is_better(&appearances[start], &appearances[above]) { start } else { above };
    }
    starts.iter().map(|&start| best[start]).collect()
}

/// Many starts lie close to e, where the answers differ the most.
fn quizzes(rng: &mut Rng, size: Size) -> Json {
    let e =
        if size.is_largest() { size.count(rng, 1, 5_000_000) as u32 } else { rng.magnitude(3000) };
    let count = size.count(rng, 1, 100_000);
    let starts =
        (0..count).map(|i| if i % 2 == 0 { rng.roll(1..=e) } else { e + 1 - rng.magnitude(e) });
    json!([e, starts.unique().collect_vec()])
}

#[cfg(test)]
mod tests {
    use std::cmp::Reverse;

    use crate::catalogue::proof::Proof;

    fn brute_force(e: usize, starts: Vec<usize>) -> Option<Vec<usize>> {
        if e > 100 {
            return None;
        }
        let divisors =
            |number: usize| (1..=number).filter(|&row| number.is_multiple_of(row)).count();
        starts
            .iter()
            .map(|&start| (start..=e).min_by_key(|&number| Reverse(divisors(number))))
            .collect()
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
