//! From each border between the sons, give the next basket to the one who has less. O(n²).

use crate::catalogue::listing::{EFFICIENCY_TEST, Listing, Mistake};

const INPUT: &str = "cookie = list 1..2000 of 1..500";

const STOPS_AT_FIRST_MATCH: Mistake = Mistake::new(
    "stops-at-first-match",
    "두 아들의 과자 수가 처음 같아지면 구간을 더 넓혀 보지 않는",
    "stop widening the two ranges as soon as their sums are equal",
);

pub fn listing() -> Listing {
    Listing::programmers(49995, "쿠키 구입", solution)
        .level(4)
        .input(INPUT)
        .example("[1,1,2,3]", "3")
        .example("[1,2,4,5]", "0")
        .time_limits(EFFICIENCY_TEST)
        .mistake(STOPS_AT_FIRST_MATCH, |cookie: Vec<i64>| best_share(&cookie, Iterator::min))
}

fn solution(cookie: Vec<i64>) -> i64 {
    best_share(&cookie, Iterator::max)
}

/// `choose` takes one of the equal shares at a border, which come from the smallest up.
fn best_share(cookie: &[i64], choose: fn(std::vec::IntoIter<i64>) -> Option<i64>) -> i64 {
    (1..cookie.len())
        .filter_map(|border| choose(equal_shares(cookie, border).into_iter()))
        .max()
        .unwrap_or(0)
}

fn equal_shares(cookie: &[i64], border: usize) -> Vec<i64> {
    let (mut left, mut right) = (cookie[..border].iter().rev(), cookie[border..].iter());
    let (mut first, mut second, mut shares) = (0, 0, Vec::new());
    loop {
        let (share, baskets) =
            if first <= second { (&mut first, left.next()) } else { (&mut second, right.next()) };
        let Some(basket) = baskets else { return shares };
        *share += basket;
        if first == second {
            shares.push(first);
        }
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use crate::catalogue::proof::Proof;

    fn brute_force(cookie: Vec<i64>) -> Option<i64> {
        if cookie.len() > 30 {
            return None;
        }
        let sum = |start: usize, end: usize| cookie[start..end].iter().sum::<i64>();
        let cuts = (0..=cookie.len())
            .combinations(3)
            .filter(|cut| sum(cut[0], cut[1]) == sum(cut[1], cut[2]));
        Some(cuts.map(|cut| sum(cut[0], cut[1])).max().unwrap_or(0))
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
