//! Slide a window whose sum never stays above k. O(n).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Promise, Rng, Size};

const INPUT: &str = "
    sequence = sorted list 5..1000000 of 1..1000
    k = 5..10^9
";

const FIRST_FOUND: Mistake = Mistake::new(
    "first-found",
    "더 짧은 수열이 뒤에 있어도 가장 먼저 찾은 수열을 답하는",
    "give the first stretch that it finds, though a shorter one comes later",
);
const TIE_TO_THE_LATER: Mistake = Mistake::new(
    "tie-to-the-later",
    "길이가 같은 수열이 여러 개일 때 뒤쪽 것을 고르는",
    "pick the later of several stretches of the same length",
);
const WHOLE_SEQUENCE: Mistake = Mistake::new(
    "whole-sequence",
    "수열 전체가 답인 경우를 처리하지 못하는",
    "fail when the answer is the whole sequence",
);

pub fn listing() -> Listing {
    Listing::programmers(178870, "연속된 부분 수열의 합", solution)
        .level(2)
        .input(INPUT)
        .example("[1,2,3,4,5], 7", "[2,3]")
        .example("[1,1,1,2,3,4,5], 5", "[6,6]")
        .example("[2,2,2,2,2], 6", "[0,2]")
        .validator(
            |sequence: Vec<i64>, k: i64| solution(sequence, k).is_some(),
            Promise {
                ko: "합이 k인 연속된 부분 수열이 있어야 합니다.",
                en: "Some stretch of the sequence must add up to k.",
            },
        )
        .generator(with_a_stretch)
        .mistake(FIRST_FOUND, |sequence: Vec<i64>, k: i64| stretches(&sequence, k).first().copied())
        .mistake(TIE_TO_THE_LATER, |sequence: Vec<i64>, k: i64| stretches(&sequence, k).pop())
        .missed_case(WHOLE_SEQUENCE, |sequence: Vec<i64>, k: i64| sequence.iter().sum::<i64>() == k)
}

fn solution(sequence: Vec<i64>, k: i64) -> Option<[usize; 2]> {
    stretches(&sequence, k).into_iter().min_by_key(|[start, end]| end - start)
}

/// All that add up to k, from left to right.
fn stretches(sequence: &[i64], k: i64) -> Vec<[usize; 2]> {
    let (mut start, mut sum, mut found) = (0, 0, Vec::new());
    for (end, value) in sequence.iter().enumerate() {
        sum += value;
        while sum > k {
            sum -= sequence[start];
            start += 1;
        }
        if sum == k {
            found.push([start, end]);
        }
    }
    found
}

fn with_a_stretch(rng: &mut Rng, size: Size) -> Json {
    let count = size.count(rng, 5, 1_000_000);
    let most = if size.is_largest() { 1000 } else { rng.pick(&[2, 4, 8, 20, 1000]) };
    let mut sequence = rng.rolls(count as u32, 1..=most);
    sequence.sort_unstable();
    loop {
        let (one, other) = (rng.index(count), rng.index(count));
        let k: u32 = sequence[one.min(other)..=one.max(other)].iter().sum();
        if k >= 5 {
            return json!([sequence, k]);
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;

    fn brute_force(sequence: Vec<i64>, k: i64) -> Option<[usize; 2]> {
        (1..=sequence.len()).find_map(|length| {
            let start = sequence.windows(length).position(|part| part.iter().sum::<i64>() == k)?;
            Some([start, start + length - 1])
        })
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
