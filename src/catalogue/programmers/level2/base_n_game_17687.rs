//! Write out the first t * m digits that are spoken, and take every m-th. O(t m).

use crate::catalogue::listing::{Listing, Mistake};
use crate::catalogue::tools::digits;

const INPUT: &str = "
    n = 2..16
    t = 1..1000
    m = 2..100
    p = 1..m
";

const DIGITS_NOT_LETTERS: Mistake = Mistake::new(
    "digits-not-letters",
    "10 이상인 자릿값을 알파벳 한 글자로 바꾸지 않는 경우가 있는",
    "sometimes write a digit of 10 or more as two figures, and not as a letter",
);
const LAST_PLAYER: Mistake = Mistake::new(
    "last-player",
    "튜브가 마지막 순서인 경우(p = m)를 처리하지 않는",
    "mishandle the last player, where p equals m",
);

pub fn listing() -> Listing {
    Listing::programmers(17687, "[3차] n진수 게임", solution)
        .level(2)
        .input(INPUT)
        .example("2, 4, 2, 1", r#""0111""#)
        .example("16, 16, 2, 1", r#""02468ACE11111111""#)
        .example("16, 16, 2, 2", r#""13579BDF01234567""#)
        .judge_is_lenient()
        .mistake(DIGITS_NOT_LETTERS, has_letters_only_in_base_sixteen)
        .mistake(DIGITS_NOT_LETTERS, |n, t, m, p| play(n, t, m, p, |digit| digit.to_string()))
        .missed_case(LAST_PLAYER, |_: i64, _: usize, m: usize, p: usize| p == m)
}

fn solution(n: i64, t: usize, m: usize, p: usize) -> String {
    play(n, t, m, p, |digit| format!("{digit:X}"))
}

fn play(n: i64, t: usize, m: usize, p: usize, spell: fn(i64) -> String) -> String {
    let spellings: Vec<String> = (0..n).map(spell).collect();
    let (mut spoken, mut number) = (String::new(), 0);
    while spoken.len() < t * m {
        for digit in digits(number, n).into_iter().rev() {
            spoken += &spellings[digit as usize];
        }
        number += 1;
    }
    spoken.chars().skip(p - 1).step_by(m).take(t).collect()
}

fn has_letters_only_in_base_sixteen(n: i64, t: usize, m: usize, p: usize) -> String {
    if n == 16 { solution(n, t, m, p) } else { play(n, t, m, p, |digit| digit.to_string()) }
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;

    /// Counts up digit by digit, as an odometer does.
    fn brute_force(n: u32, t: usize, m: usize, p: usize) -> Option<String> {
        let numbers = std::iter::successors(Some(vec![0]), |number: &Vec<u32>| {
            let mut next = number.iter().map(|_| 0).collect::<Vec<_>>();
            match number.iter().rposition(|&digit| digit < n - 1) {
                Some(at) => {
                    next[..=at].copy_from_slice(&number[..=at]);
                    next[at] += 1;
                }
                None => next.insert(0, 1),
            }
            Some(next)
        });
        let own = numbers.flatten().skip(p - 1).step_by(m).take(t);
        own.map(|digit| Some(char::from_digit(digit, n)?.to_ascii_uppercase())).collect()
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
