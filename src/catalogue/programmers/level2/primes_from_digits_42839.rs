//! Build every number that the digits can spell, at most 13,699, and try dividing each up to its
//! square root.

use crate::catalogue::listing::{Listing, Mistake};
use crate::catalogue::tools::is_prime;

const INPUT: &str = r#"numbers = text 1..7 of "0-9""#;

const STOPS_BEFORE_THE_ROOT: Mistake = Mistake::new(
    "stops-before-the-root",
    "약수 찾기를 너무 일찍 멈춰서 9나 25 같은 수를 소수로 세는",
    "stop looking for divisors too soon, and so count numbers such as 9 and 25 as primes",
);
const LEAVES_OUT_TWO: Mistake =
    Mistake::new("leaves-out-two", "2를 소수로 세지 않는", "leave 2 out of the primes");

pub fn listing() -> Listing {
    Listing::programmers(42839, "소수 찾기", solution)
        .level(2)
        .input(INPUT)
        .example(r#""17""#, "3")
        .example(r#""011""#, "2")
        .judge_is_lenient()
        .mistake(STOPS_BEFORE_THE_ROOT, |numbers: String| {
            divides_up_to(&numbers, |number| (number - 1).isqrt())
        })
        .mistake(STOPS_BEFORE_THE_ROOT, |numbers: String| {
            divides_up_to(&numbers, |number| number.isqrt() - 1)
        })
        .mistake(LEAVES_OUT_TWO, |numbers: String| {
            solution(numbers.clone()) - usize::from(numbers.contains('2'))
        })
}

fn solution(numbers: String) -> usize {
    spelled(&numbers).into_iter().filter(|&number| is_prime(number)).count()
}

fn spelled(numbers: &str) -> Vec<i64> {
    let mut digits: Vec<i64> = numbers.bytes().map(|digit| i64::from(digit - b'0')).collect();
    let mut found = Vec::new();
    extend(0, &mut digits, &mut found);
    found.sort_unstable();
    found.dedup();
    found
}

/// Finds every number that is `start` followed by some of the unused digits.
fn extend(start: i64, unused: &mut Vec<i64>, found: &mut Vec<i64>) {
    for at in 0..unused.len() {
        let digit = unused.remove(at);
        let number = start * 10 + digit;
        found.push(number);
        extend(number, unused, found);
        unused.insert(at, digit);
    }
}

fn divides_up_to(numbers: &str, last_divisor: fn(i64) -> i64) -> usize {
    let seems_prime = |&number: &i64| {
        number >= 2 && (2..=last_divisor(number)).all(|divisor| number % divisor != 0)
    };
    spelled(numbers).into_iter().filter(seems_prime).count()
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;

    /// Asks of every number that is short enough whether there are digits for it.
    fn brute_force(numbers: String) -> Option<usize> {
        let can_spell = |text: String| {
            text.chars().all(|digit| text.matches(digit).count() <= numbers.matches(digit).count())
        };
        let all = (2..10i64.pow(numbers.len() as u32)).filter(|n| can_spell(n.to_string()));
        (numbers.len() <= 4).then(|| all.filter(|&n| (2..n).all(|by| n % by != 0)).count())
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
