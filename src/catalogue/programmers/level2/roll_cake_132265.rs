//! Move the cut along, keeping count of the kinds on each side of it. O(n).

use itertools::Itertools;

use crate::catalogue::listing::{Listing, Mistake};

const INPUT: &str = "topping = list 1..1000000 of 1..10000";

const MISSES_THE_LAST_CUT: Mistake = Mistake::new(
    "misses-the-last-cut",
    "마지막 토핑 바로 앞에서 자르는 방법을 세지 않는",
    "leave out the cut just before the last topping",
);
const MISSES_THE_FIRST_CUT: Mistake = Mistake::new(
    "misses-the-first-cut",
    "첫 토핑 바로 뒤에서 자르는 방법을 세지 않는",
    "leave out the cut just after the first topping",
);
const STOPS_AT_FIRST_FAIR_CUT: Mistake = Mistake::new(
    "stops-at-first-fair-cut",
    "공평하게 자르는 방법이 여럿이어도 하나만 세는",
    "count only one of several fair cuts",
);

pub fn listing() -> Listing {
    Listing::programmers(132265, "롤케이크 자르기", solution)
        .level(2)
        .input(INPUT)
        .example("[1,2,1,3,1,4,1,2]", "2")
        .example("[1,2,3,1,4]", "0")
        .mistake(MISSES_THE_LAST_CUT, |topping: Vec<usize>| without_cut(topping.len() - 1, topping))
        .mistake(MISSES_THE_FIRST_CUT, |topping| without_cut(1, topping))
        .mistake(STOPS_AT_FIRST_FAIR_CUT, |topping| solution(topping).min(1))
}

fn solution(topping: Vec<usize>) -> usize {
    let (mut left, mut right) = (vec![0; 10_001], vec![0; 10_001]);
    let (mut left_kinds, mut right_kinds, mut fair_cuts) = (0, 0, 0);
    for &kind in &topping {
        right_kinds += usize::from(right[kind] == 0);
        right[kind] += 1;
    }
    for &kind in &topping {
        left_kinds += usize::from(left[kind] == 0);
        left[kind] += 1;
        right[kind] -= 1;
        right_kinds -= usize::from(right[kind] == 0);
        fair_cuts += usize::from(left_kinds == right_kinds);
    }
    fair_cuts
}

fn without_cut(cut: usize, topping: Vec<usize>) -> usize {
    let missed = usize::from(is_fair(&topping, cut));
    solution(topping) - missed
}

fn is_fair(topping: &[usize], cut: usize) -> bool {
    topping[..cut].iter().unique().count() == topping[cut..].iter().unique().count()
}

#[cfg(test)]
mod tests {
    use super::is_fair;
    use crate::catalogue::proof::Proof;

    fn brute_force(topping: Vec<usize>) -> Option<usize> {
        Some((1..topping.len()).filter(|&cut| is_fair(&topping, cut)).count())
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
