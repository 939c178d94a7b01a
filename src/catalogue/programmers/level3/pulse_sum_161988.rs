//! With every other sign turned, a run's sum is the difference of two prefix sums, and the other
//! pulse gives its opposite. So take the greatest prefix sum less the least. O(n).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Scope, Size};

const INPUT: &str = "sequence = list 1..500000 of -100000..100000";

const MISSES_THE_START: Mistake = Mistake::new(
    "misses-the-start",
    "첫 번째 원소부터 시작하는 부분 수열을 빠뜨리는",
    "miss the runs that begin with the first element",
);
const SINGLE_ELEMENT: Mistake = Mistake::new(
    "single-element",
    "원소가 하나뿐인 수열을 처리하지 못하는",
    "fail on a sequence of one element",
);

pub fn listing() -> Listing {
    Listing::programmers(161988, "연속 펄스 부분 수열의 합", solution)
        .level(3)
        .input(INPUT)
        .example("[2,3,-6,1,3,-1,2,4]", "10")
        .shape("largest-alternating", Scope::Large, alternating)
        .mistake(MISSES_THE_START, |sequence: Vec<i64>| solution(sequence[1..].to_vec()))
        .missed_case(
            SINGLE_ELEMENT,
            |sequence: Vec<i64>| matches!(sequence[..], [only] if only != 0),
        )
}

fn solution(sequence: Vec<i64>) -> i64 {
    let (mut sum, mut least, mut greatest, mut sign) = (0, 0, 0, 1);
    for value in sequence {
        sum += sign * value;
        sign = -sign;
        least = sum.min(least);
        greatest = sum.max(greatest);
    }
    greatest - least
}

/// Its answer is past 32 bits.
fn alternating(rng: &mut Rng, size: Size) -> Json {
    let signs = [1, -1].into_iter().cycle().take(size.count(rng, 1, 500_000));
    json!([signs.map(|sign| sign * rng.between(50_000, 100_000)).collect::<Vec<_>>()])
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;

    fn brute_force(sequence: Vec<i64>) -> Option<i64> {
        if sequence.len() > 40 {
            return None;
        }
        let runs = (1..=sequence.len()).flat_map(|length| sequence.windows(length));
        runs.map(|run| run.iter().fold(0, |sum, value| value - sum).abs()).max()
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
