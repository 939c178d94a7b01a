//! Sorts the numbers by their digits repeated to one length, which puts a before b just when ab is
//! more than ba. O(n log n).

use std::cmp::Reverse;

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Scope, Size};

const INPUT: &str = "numbers = list 1..100000 of 0..1000";

const SEVERAL_ZEROS: Mistake = Mistake::new(
    "several-zeros",
    "모든 수가 0일 때 0을 여러 개 이어서 반환하는",
    "return several zeros when every number is 0",
);
const PREFIX_MISPLACED: Mistake = Mistake::new(
    "prefix-misplaced",
    "12와 121처럼 한 수가 다른 수의 앞부분일 때 둘의 순서를 잘못 정하는",
    "misorder two numbers when one starts with the other, such as 12 and 121",
);
const COMPARES_FEW_DIGITS: Mistake = Mistake::new(
    "compares-few-digits",
    "첫 자리가 같은 수들의 순서를 나머지 자리를 다 보지 않고 정하는",
    "order numbers with the same first digit without looking at all their other digits",
);
const SORTS_BY_SIZE: Mistake = Mistake::new(
    "sorts-by-size",
    "값이 큰 수부터 차례로 이어 붙이는",
    "join the numbers in order of their size",
);
const NOTHING_FOR_ZEROS: Mistake = Mistake::new(
    "nothing-for-zeros",
    "모든 수가 0일 때 빈 문자열을 반환하는",
    "return an empty string when every number is 0",
);

pub fn listing() -> Listing {
    Listing::programmers(42746, "가장 큰 수", solution)
        .level(2)
        .input(INPUT)
        .example("[6,10,2]", r#""6210""#)
        .example("[3,30,34,5,9]", r#""9534330""#)
        .shape("shared-digits", Scope::Aimed, shared_digits)
        .shape("mostly-zeros", Scope::Aimed, mostly_zeros)
        .mistake(SEVERAL_ZEROS, keeps_every_zero)
        .mistake(PREFIX_MISPLACED, |numbers: Vec<i64>| joined(numbers, str::to_owned))
        .mistake(PREFIX_MISPLACED, |numbers: Vec<i64>| joined(numbers, |word| word.repeat(2)))
        .mistake(PREFIX_MISPLACED, |numbers: Vec<i64>| joined(numbers, |word| padded(word, "0")))
        .mistake(PREFIX_MISPLACED, |numbers: Vec<i64>| {
            joined(numbers, |word| padded(word, &word[..1]))
        })
        .mistake(PREFIX_MISPLACED, pads_with_the_last_digit)
        .mistake(COMPARES_FEW_DIGITS, |numbers| joined(numbers, |word| word[..1].to_owned()))
        .mistake(COMPARES_FEW_DIGITS, |numbers| {
            joined(numbers, |word| word[..1].to_owned() + &word[word.len() - 1..])
        })
        .mistake(SORTS_BY_SIZE, |numbers| joined(numbers, |word| format!("{word:0>4}")))
        .mistake(NOTHING_FOR_ZEROS, |numbers| solution(numbers).trim_start_matches('0').to_owned())
}

fn solution(numbers: Vec<i64>) -> String {
    // Twelve is a multiple of every length from one to four.
    joined(numbers, |word| word.repeat(12 / word.len()))
}

fn joined(numbers: Vec<i64>, key: fn(&str) -> String) -> String {
    let mut words: Vec<String> = numbers.iter().map(i64::to_string).collect();
    words.sort_by_cached_key(|word| Reverse(key(word)));
    if words[0] == "0" { "0".to_string() } else { words.concat() }
}

/// Numbers made of the same two digits, such as 12 and 121, whose order is the hardest to tell.
fn shared_digits(rng: &mut Rng, size: Size) -> Json {
    let digits = [rng.roll(0..=9), rng.roll(0..=9)];
    let mut numbers = Vec::new();
    for _ in 0..size.count(rng, 2, 100000) {
        numbers.push((0..rng.roll(1..=3)).fold(0, |number, _| 10 * number + rng.pick(&digits)));
    }
    json!([numbers])
}

fn mostly_zeros(rng: &mut Rng, size: Size) -> Json {
    let mut numbers = vec![0; size.count(rng, 1, 100) + rng.index(30)];
    numbers[0] = rng.pick(&[0, 0, 1, 1000]);
    rng.shuffle(&mut numbers);
    json!([numbers])
}

fn keeps_every_zero(numbers: Vec<i64>) -> String {
    if numbers.iter().all(|&number| number == 0) {
        "0".repeat(numbers.len())
    } else {
        solution(numbers)
    }
}

fn padded(word: &str, digit: &str) -> String {
    word.to_owned() + &digit.repeat(4 - word.len())
}

fn pads_with_the_last_digit(numbers: Vec<i64>) -> String {
    joined(numbers, |word| padded(word, &word[word.len() - 1..]))
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;

    /// The greatest text of all orders, with each number first in turn.
    fn greatest(numbers: &[i64]) -> String {
        let starting_with = |first: usize| {
            let others = [&numbers[..first], &numbers[first + 1..]].concat();
            numbers[first].to_string() + &greatest(&others)
        };
        (0..numbers.len()).map(starting_with).max().unwrap_or_default()
    }

    fn brute_force(numbers: Vec<i64>) -> Option<String> {
        (numbers.len() <= 6).then(|| greatest(&numbers).parse::<u128>().unwrap().to_string())
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
