//! For each stretch of numbers, keep the least and the greatest value that it can have. O(n³).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{EFFICIENCY_TEST, Listing, Mistake, Promise, Rng, Size};
use crate::catalogue::tools::number;

const ALTERNATES: Promise = Promise {
    ko: "숫자로 시작하고 끝나며, 숫자와 연산자가 번갈아 나와야 합니다.",
    en: "Numbers and operators must take turns, with a number at each end.",
};

const SUBTRACTS_THE_GREATEST: Mistake = Mistake::new(
    "subtracts-the-greatest",
    "빼는 쪽의 식도 가장 크게 만들어서 계산하는",
    "make the part that is subtracted as large as it can be too",
);
const NEVER_NEGATIVE: Mistake = Mistake::new(
    "never-negative",
    "최댓값이 음수일 때 0을 반환하는",
    "return 0 when the greatest value is negative",
);

pub fn listing() -> Listing {
    Listing::programmers(1843, "사칙연산", solution)
        .level(4)
        .input(r#"arr = list 3..201 of ("{1..1000}" | "+" | "-")"#)
        .example(r#"["1","-","3","+","5","-","8"]"#, "1")
        .example(r#"["5","-","3","+","1","+","2","-","4"]"#, "3")
        .validator(is_legal, ALTERNATES)
        .generator(expression)
        .time_limits(EFFICIENCY_TEST)
        .mistake(SUBTRACTS_THE_GREATEST, |arr: Vec<String>| greatest(&arr, |[_, most]| most))
        .mistake(NEVER_NEGATIVE, |arr: Vec<String>| solution(arr).max(0))
}

fn solution(arr: Vec<String>) -> i64 {
    greatest(&arr, |[least, _]| least)
}

/// `subtracted` picks, of a stretch's least and greatest value, the one to take away.
fn greatest(arr: &[String], subtracted: fn([i64; 2]) -> i64) -> i64 {
    let count = arr.len().div_ceil(2);
    let mut ranges = vec![vec![[0, 0]; count]; count];
    for first in (0..count).rev() {
        ranges[first][first] = [number(&arr[2 * first]); 2];
        for last in first + 1..count {
            let (mut least, mut most) = (i64::MAX, i64::MIN);
            for cut in first..last {
                let (left, right) = (ranges[first][cut], ranges[cut + 1][last]);
                let added =
                    if arr[2 * cut + 1] == "+" { right } else { [-right[1], -subtracted(right)] };
                least = least.min(left[0] + added[0]);
                most = most.max(left[1] + added[1]);
            }
            ranges[first][last] = [least, most];
        }
    }
    ranges[0][count - 1][1]
}

fn is_legal(arr: Vec<String>) -> bool {
    arr.len() % 2 == 1
        && arr.iter().enumerate().all(|(i, word)| word.parse::<i64>().is_ok() == (i % 2 == 0))
}

fn expression(rng: &mut Rng, size: Size) -> Json {
    let (most, minus_percent) = (rng.pick(&[9, 1000]), rng.pick(&[15, 50, 50, 85]));
    let mut arr = vec![rng.roll(1..=most).to_string()];
    for _ in 0..size.count(rng, 1, 100) {
        arr.push(if rng.chance(minus_percent) { "-" } else { "+" }.to_owned());
        arr.push(rng.roll(1..=most).to_string());
    }
    json!([arr])
}
#[cfg(test)]
mod tests {
    use super::number;
    use crate::catalogue::proof::Proof;

    /// Tries every operator first.
    fn brute_force(arr: Vec<String>) -> Option<i64> {
        if arr.len() > 13 {
            return None;
        }
        let starting_with = |i: usize| {
            let sign = if arr[i] == "+" { 1 } else { -1 };
            let value = number(&arr[i - 1]) + sign * number(&arr[i + 1]);
            brute_force([&arr[..i - 1], &[value.to_string()], &arr[i + 2..]].concat())
        };
        (1..arr.len()).step_by(2).filter_map(starting_with).max().or(Some(number(&arr[0])))
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
