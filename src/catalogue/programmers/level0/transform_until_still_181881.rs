//! The array is still when its slowest element is. O(n).

use crate::catalogue::listing::{Listing, Mistake};

const INPUT: &str = "arr = list 1..10^6 of 1..100";

const KEEPS_FIFTY: Mistake = Mistake::new(
    "keeps-fifty",
    "값이 정확히 50일 때 2로 나누지 않는",
    "leave a value of exactly 50 unhalved",
);

pub fn listing() -> Listing {
    Listing::programmers(181881, "조건에 맞게 수열 변환하기 2", solution)
        .level(0)
        .input(INPUT)
        .example("[1,2,3,100,99,98]", "5")
        .mistake(KEEPS_FIFTY, keeps_fifty)
}

fn solution(arr: Vec<i64>) -> usize {
    arr.into_iter().map(changes).max().unwrap_or(0)
}

fn changes(value: i64) -> usize {
    match (value >= 50, value % 2 == 0) {
        (true, true) => 1 + changes(value / 2),
        (false, false) => 1 + changes(value * 2 + 1),
        _ => 0,
    }
}

fn keeps_fifty(arr: Vec<i64>) -> usize {
    let changes = |value| match value {
        50 => 0,
        100 => 1,
        _ => changes(value),
    };
    arr.into_iter().map(changes).max().unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;

    fn brute_force(mut arr: Vec<i64>) -> Option<usize> {
        (0..).find(|_| {
            let before = arr.clone();
            for value in &mut arr {
                if *value >= 50 && *value % 2 == 0 {
                    *value /= 2;
                } else if *value < 50 && *value % 2 == 1 {
                    *value = *value * 2 + 1;
                }
            }
            arr == before
        })
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
