//! The product is greatest when the parts differ by at most one. O(n).

use crate::catalogue::listing::{EFFICIENCY_TEST, Listing, Mistake};

const INPUT: &str = "
    n = 1..10000
    s = 1..100000000
";

const REMAINDER_TO_ONE: Mistake = Mistake::new(
    "remainder-to-one",
    "s를 n으로 나눈 나머지를 원소 하나에 모두 더하는",
    "add the whole remainder to a single element",
);
const ALL_ONES: Mistake =
    Mistake::new("all-ones", "n과 s가 같을 때도 집합이 없다고 보는", "find no set when n equals s");

pub fn listing() -> Listing {
    Listing::programmers(12938, "최고의 집합", solution)
        .level(3)
        .input(INPUT)
        .example("2, 9", "[4,5]")
        .example("2, 1", "[-1]")
        .example("2, 8", "[4,4]")
        .time_limits(EFFICIENCY_TEST)
        .mistake(REMAINDER_TO_ONE, gives_the_remainder_to_one_part)
        .mistake(ALL_ONES, |n: i64, s: i64| if n == s { vec![-1] } else { solution(n, s) })
}

fn solution(n: i64, s: i64) -> Vec<i64> {
    if s < n {
        return vec![-1];
    }
    // The remainder goes to the last parts, which keeps them in rising order.
    let smaller_parts = n - s % n;
    (0..n).map(|part| if part < smaller_parts { s / n } else { s / n + 1 }).collect()
}

fn gives_the_remainder_to_one_part(n: i64, s: i64) -> Vec<i64> {
    if s < n {
        return vec![-1];
    }
    (1..=n).map(|part| if part < n { s / n } else { s / n + s % n }).collect()
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;

    /// Of all rising lists of `n` numbers from `least` up that sum to `s`, the best one.
    fn best(n: i64, s: i64, least: i64) -> Option<Vec<i64>> {
        if n == 0 {
            return (s == 0).then(Vec::new);
        }
        let starting = |first| Some([vec![first], best(n - 1, s - first, first)?].concat());
        (least..=s).filter_map(starting).max_by_key(|parts| parts.iter().product::<i64>())
    }

    fn brute_force(n: i64, s: i64) -> Option<Vec<i64>> {
        (s <= 30).then(|| best(n, s, 1).unwrap_or(vec![-1]))
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
