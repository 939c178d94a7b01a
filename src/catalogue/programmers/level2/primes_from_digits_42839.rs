//! Build every number that the digits can spell, at most 13,699, and try dividing each up to its
//! square root.

use crate::catalogue::listing::Listing;

const INPUT: &str = r#"numbers = text 1..7 of "0-9""#;

pub fn listing() -> Listing {
    Listing::programmers(42839, "소수 찾기", solution)
        .level(2)
        .input(INPUT)
        .example(r#""17""#, "3")
        .example(r#""011""#, "2")
        .judge_is_lenient()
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

fn is_prime(number: i64) -> bool {
    number >= 2 && (2..=number.isqrt()).all(|divisor| number % divisor != 0)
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

    fn stops_short_of_the_root(numbers: String) -> usize {
        let is_prime =
            |&n: &i64| n >= 2 && (2..).take_while(|by| by * by < n).all(|by| n % by != 0);
        super::spelled(&numbers).into_iter().filter(is_prime).count()
    }

    #[test]
    fn holds() {
        Proof::of(super::listing()).agrees_with(brute_force).catches(stops_short_of_the_root);
    }
}
