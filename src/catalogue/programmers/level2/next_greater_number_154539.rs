//! Keep the places that still wait for a greater number on a stack. O(n).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Scope, Size};

const INPUT: &str = "numbers = list 4..1000000 of 1..1000000";

const TAKES_EQUAL: Mistake = Mistake::new(
    "takes-equal",
    "같은 수도 뒷 큰수로 보는",
    "take an equal number for a greater one",
);
const LOOKS_ONE_STEP: Mistake = Mistake::new(
    "looks-one-step",
    "바로 뒤의 수와 그 수의 뒷 큰수까지만 보고 더 뒤는 찾지 않는",
    "look no further than the next number and that number's own answer",
);

pub fn listing() -> Listing {
    Listing::programmers(154539, "뒤에 있는 큰 수 찾기", solution)
        .level(2)
        .input(INPUT)
        .example("[2,3,3,5]", "[3,5,5,-1]")
        .example("[9,1,5,3,6,2]", "[-1,5,6,6,-1,-1]")
        .shape("long-wait", Scope::Large, long_wait)
        .mistake(TAKES_EQUAL, |numbers| next_ones(numbers, i64::ge))
        .mistake(LOOKS_ONE_STEP, looks_one_step)
}

fn solution(numbers: Vec<i64>) -> Vec<i64> {
    next_ones(numbers, i64::gt)
}

fn next_ones(numbers: Vec<i64>, beats: fn(&i64, &i64) -> bool) -> Vec<i64> {
    let mut answers = vec![-1; numbers.len()];
    let mut waiting: Vec<usize> = Vec::new();
    for (i, number) in numbers.iter().enumerate() {
        while let Some(place) = waiting.pop_if(|place| beats(number, &numbers[*place])) {
            answers[place] = *number;
        }
        waiting.push(i);
    }
    answers
}

fn looks_one_step(numbers: Vec<i64>) -> Vec<i64> {
    let mut answers = vec![-1; numbers.len()];
    for i in (0..numbers.len() - 1).rev() {
        let candidates = [numbers[i + 1], answers[i + 1]];
        answers[i] = candidates.into_iter().find(|&next| next > numbers[i]).unwrap_or(-1);
    }
    answers
}

/// Every number's answer is the very last.
fn long_wait(rng: &mut Rng, size: Size) -> Json {
    let length = size.count(rng, 4, 1_000_000);
    let mut numbers: Vec<_> = (1..length).rev().collect();
    numbers.push(length);
    json!([numbers])
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;

    fn brute_force(numbers: Vec<i64>) -> Option<Vec<i64>> {
        let next = |i: usize| *numbers[i..].iter().find(|&&it| it > numbers[i]).unwrap_or(&-1);
        Some((0..numbers.len()).map(next).collect())
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
