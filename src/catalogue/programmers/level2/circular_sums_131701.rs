//! From each start, adds elements one by one round the circle and marks each sum. O(n² + total).

use crate::catalogue::listing::{Listing, Mistake, TimeLimits};

const INPUT: &str = "elements = list 3..1000 of 1..1000";

const WRAPS_TOO_LITTLE: Mistake = Mistake::new(
    "wraps-too-little",
    "끝에서 처음으로 이어지는 부분 수열의 일부 또는 전부를 빠뜨리는",
    "miss some or all of the runs that go round from the end to the start",
);
const WHOLE_LEFT_OUT: Mistake = Mistake::new(
    "whole-left-out",
    "수열 전체의 합을 세지 않는",
    "leave out the sum of the whole sequence",
);

pub fn listing() -> Listing {
    Listing::programmers(131701, "연속 부분 수열 합의 개수", solution)
        .level(2)
        .input(INPUT)
        .example("[7,9,1,1,4]", "18")
        // The judge accepts summing every slice afresh, which takes Python many seconds.
        .time_limits(TimeLimits::seconds(10, 10, 25))
        .mistake(WRAPS_TOO_LITTLE, |elements| wraps_by(elements, |_| 0))
        .mistake(WRAPS_TOO_LITTLE, |elements| wraps_by(elements, |length| length.div_ceil(2)))
        .mistake(WHOLE_LEFT_OUT, |elements| solution(elements) - 1)
}

fn solution(elements: Vec<usize>) -> usize {
    let mut is_a_sum = vec![false; elements.iter().sum::<usize>() + 1];
    for start in 0..elements.len() {
        let mut sum = 0;
        for element in elements[start..].iter().chain(&elements[..start]) {
            sum += element;
            is_a_sum[sum] = true;
        }
    }
    is_a_sum.into_iter().filter(|&is_marked| is_marked).count()
}

/// Appends too little of the list to itself for the longest runs.
fn wraps_by(elements: Vec<usize>, appended: fn(usize) -> usize) -> usize {
    let longer = [&elements[..], &elements[..appended(elements.len())]].concat();
    let mut is_a_sum = vec![false; elements.iter().sum::<usize>() + 1];
    for start in 0..longer.len() {
        let mut sum = 0;
        for element in longer[start..].iter().take(elements.len()) {
            sum += element;
            is_a_sum[sum] = true;
        }
    }
    is_a_sum.into_iter().filter(|&is_marked| is_marked).count()
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use crate::catalogue::proof::Proof;

    /// Adds up every window of the list written twice.
    fn brute_force(elements: Vec<usize>) -> Option<usize> {
        let twice = elements.repeat(2);
        let windows = (1..=elements.len()).flat_map(|length| twice.windows(length));
        let sums = windows.map(|window| window.iter().sum());
        (elements.len() <= 60).then(|| sums.collect::<HashSet<usize>>().len())
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
