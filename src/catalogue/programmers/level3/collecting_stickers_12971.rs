//! The first sticker or the last is left, which makes the circle a row. O(n).

use crate::catalogue::listing::{EFFICIENCY_TEST, Listing, Mistake};

const INPUT: &str = "sticker = list 1..100000 of 1..100";

const SINGLE_STICKER: Mistake = Mistake::new(
    "single-sticker",
    "스티커가 한 장뿐인 경우를 처리하지 못하는",
    "fail when there is only one sticker",
);
const TAKES_BOTH_ENDS: Mistake = Mistake::new(
    "takes-both-ends",
    "서로 이어져 있는 첫 스티커와 마지막 스티커를 함께 뜯는",
    "take both the first sticker and the last, though they are joined",
);
const EVERY_OTHER: Mistake = Mistake::new(
    "every-other",
    "한 장씩 건너뛰며 뜯는 방법만 비교하는",
    "try only the ways that take every other sticker",
);
const TWO_STICKERS: Mistake = Mistake::new(
    "two-stickers",
    "스티커가 두 장뿐인 경우를 처리하지 못하는",
    "fail when there are only two stickers",
);
const NEVER_TAKES_ONE_END: Mistake = Mistake::new(
    "never-takes-one-end",
    "첫 스티커와 마지막 스티커 중 한쪽은 아예 뜯지 않는 것으로 정해 두는",
    "rule out one of the two end stickers from the start",
);
const LARGEST_FIRST: Mistake = Mistake::new(
    "largest-first",
    "남은 스티커 중 가장 큰 것부터 뜯는",
    "always take the largest sticker that is left",
);

pub fn listing() -> Listing {
    Listing::programmers(12971, "스티커 모으기(2)", solution)
        .level(3)
        .input(INPUT)
        .example("[14,6,5,11,3,9,2,10]", "36")
        .example("[1,3,2,5,4]", "8")
        .time_limits(EFFICIENCY_TEST)
        .missed_case(SINGLE_STICKER, |sticker: Vec<i64>| sticker.len() == 1)
        .mistake(TAKES_BOTH_ENDS, |sticker: Vec<i64>| best_in_a_row(&sticker))
        .mistake(EVERY_OTHER, |sticker| around(sticker, |row| row.iter().step_by(2).sum()))
        .missed_case(TWO_STICKERS, |sticker: Vec<i64>| sticker.len() == 2)
        .mistake(EVERY_OTHER, even_or_odd_places)
        .mistake(NEVER_TAKES_ONE_END, |sticker: Vec<i64>| {
            best_in_a_row(&sticker[..(sticker.len() - 1).max(1)])
        })
        .mistake(NEVER_TAKES_ONE_END, |sticker: Vec<i64>| {
            best_in_a_row(&sticker[usize::from(sticker.len() > 1)..])
        })
        .mistake(LARGEST_FIRST, takes_the_largest_first)
}

fn solution(sticker: Vec<i64>) -> i64 {
    around(sticker, best_in_a_row)
}

fn around(sticker: Vec<i64>, best: fn(&[i64]) -> i64) -> i64 {
    if sticker.len() == 1 {
        return sticker[0];
    }
    best(&sticker[1..]).max(best(&sticker[..sticker.len() - 1]))
}

fn best_in_a_row(row: &[i64]) -> i64 {
    let (mut best_before, mut best) = (0, 0);
    for value in row {
        (best_before, best) = (best, best.max(best_before + value));
    }
    best
}

fn even_or_odd_places(sticker: Vec<i64>) -> i64 {
    let sum_from = |first| sticker.iter().skip(first).step_by(2).sum::<i64>();
    sum_from(0).max(sum_from(1))
}

fn takes_the_largest_first(sticker: Vec<i64>) -> i64 {
    let n = sticker.len();
    let mut places: Vec<usize> = (0..n).collect();
    places.sort_by_key(|&i| -sticker[i]);
    let (mut is_taken, mut sum) = (vec![false; n], 0);
    for i in places {
        if !is_taken[(i + n - 1) % n] && !is_taken[(i + 1) % n] {
            is_taken[i] = true;
            sum += sticker[i];
        }
    }
    sum
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;

    fn brute_force(sticker: Vec<i64>) -> Option<i64> {
        let n = sticker.len();
        if n > 10 {
            return None;
        }
        let taken = |set: u32| (0..n).filter(move |i| set >> i & 1 == 1);
        let is_apart = |&set: &u32| n == 1 || taken(set).all(|i| set >> ((i + 1) % n) & 1 == 0);
        (0..1 << n).filter(is_apart).map(|set| taken(set).map(|i| sticker[i]).sum()).max()
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
