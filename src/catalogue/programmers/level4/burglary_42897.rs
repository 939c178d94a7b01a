//! The first house or the last is spared, which makes the circle a row. O(n).

use crate::catalogue::listing::{EFFICIENCY_TEST, Listing, Mistake};

const INPUT: &str = "money = list 3..1000000 of 0..1000";

const ROBS_BOTH_ENDS: Mistake = Mistake::new(
    "robs-both-ends",
    "서로 이웃한 첫 집과 마지막 집을 함께 터는",
    "rob both the first house and the last, though they are neighbours",
);
const EVERY_OTHER: Mistake = Mistake::new(
    "every-other",
    "한 집씩 건너뛰며 터는 방법만 비교하는",
    "try only the ways that rob every other house",
);

pub fn listing() -> Listing {
    Listing::programmers(42897, "도둑질", solution)
        .level(4)
        .input(INPUT)
        .example("[1,2,3,1]", "4")
        .time_limits(EFFICIENCY_TEST)
        .mistake(ROBS_BOTH_ENDS, |money: Vec<i64>| best_in_a_row(&money))
        .mistake(EVERY_OTHER, |money| around(money, |row| row.iter().step_by(2).sum()))
}

fn solution(money: Vec<i64>) -> i64 {
    around(money, best_in_a_row)
}

fn around(money: Vec<i64>, best: fn(&[i64]) -> i64) -> i64 {
    best(&money[1..]).max(best(&money[..money.len() - 1]))
}

fn best_in_a_row(row: &[i64]) -> i64 {
    let (mut best_before, mut best) = (0, 0);
    for value in row {
        (best_before, best) = (best, best.max(best_before + value));
    }
    best
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;

    fn brute_force(money: Vec<i64>) -> Option<i64> {
        let n = money.len();
        if n > 10 {
            return None;
        }
        let robbed = |set: u32| (0..n).filter(move |i| set >> i & 1 == 1);
        let is_quiet = |&set: &u32| robbed(set).all(|i| set >> ((i + 1) % n) & 1 == 0);
        (0..1 << n).filter(is_quiet).map(|set| robbed(set).map(|i| money[i]).sum()).max()
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
