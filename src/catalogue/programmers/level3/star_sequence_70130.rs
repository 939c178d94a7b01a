//! For each value as the common one, pair every occurrence with a free neighbour that differs,
//! the left one first. One pass does this for all the values. O(n).

use itertools::Itertools;

use crate::catalogue::listing::{Listing, Mistake};

const INPUT: &str = "
    let n = 1..500000
    a = list n of 0..n-1
";

const ONLY_THE_COMMONEST: Mistake = Mistake::new(
    "only-the-commonest",
    "가장 많이 나오는 수 하나만 교집합의 원소로 시도하는",
    "try only the most frequent number as the one that the pairs share",
);

pub fn listing() -> Listing {
    Listing::programmers(70130, "스타 수열", solution)
        .level(3)
        .input(INPUT)
        .example("[0]", "0")
        .example("[5,2,3,3,5,3]", "4")
        .example("[0,3,3,0,7,2,0,2,2,0]", "8")
        .judge_is_lenient()
        .mistake(ONLY_THE_COMMONEST, |a: Vec<usize>| with_the_commonest(&a, a.clone()))
        .mistake(ONLY_THE_COMMONEST, |a: Vec<usize>| with_the_commonest(&a, (0..a.len()).collect()))
        .avoids(needs_many_scans)
}

fn solution(a: Vec<usize>) -> usize {
    lengths(&a).into_iter().max().unwrap_or(0)
}

/// By the common value.
fn lengths(a: &[usize]) -> Vec<usize> {
    let (mut lengths, mut first_free) = (vec![0; a.len()], vec![0; a.len()]);
    for (i, &value) in a.iter().enumerate() {
        if i > first_free[value] && a[i - 1] != value {
            first_free[value] = i + 1;
            lengths[value] += 2;
        } else if i + 1 < a.len() && a[i + 1] != value {
            first_free[value] = i + 2;
            lengths[value] += 2;
        }
    }
    lengths
}

/// Of equally frequent values, it takes the first in `order`.
fn with_the_commonest(a: &[usize], order: Vec<usize>) -> usize {
    let counts = a.iter().counts();
    let commonest = order.iter().rev().max_by_key(|value| counts.get(value));
    commonest.map_or(0, |&value| lengths(a)[value])
}

/// Nearly all accepted code scans the whole list for each value that is frequent enough to beat
/// the best so far, which takes minutes on long sorted runs.
fn needs_many_scans(a: Vec<usize>) -> bool {
    let best = solution(a.clone());
    let scans = a.iter().counts().into_values().filter(|count| 2 * count > best).count();
    scans * a.len() > 10_000_000
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use crate::catalogue::proof::Proof;

    fn is_star(x: &[usize]) -> bool {
        let is_common = |value| {
            x.chunks(2).all(|pair| pair.iter().unique().count() == 2 && pair.contains(value))
        };
        x.iter().take(2).any(is_common)
    }

    fn brute_force(a: Vec<usize>) -> Option<usize> {
        (a.len() <= 9)
            .then(|| a.into_iter().powerset().filter(|x| is_star(x)).last().map_or(0, |x| x.len()))
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
