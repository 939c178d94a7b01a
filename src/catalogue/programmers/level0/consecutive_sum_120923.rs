//! Take away 0 + 1 + ... + (num - 1), and num times the first number is left. O(num).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Scope, Size};

const INPUT: &str = "
    num = 1..100
    total = 0..1000
    where (total + num * (num + 1) / 2) % num == 0
";

const ZERO_TOTAL: Mistake =
    Mistake::new("zero-total", "total이 0인 경우를 처리하지 못하는", "mishandle a total of 0");

pub fn listing() -> Listing {
    Listing::programmers(120923, "연속된 수의 합", solution)
        .level(0)
        .input(INPUT)
        .example("3, 12", "[3,4,5]")
        .example("5, 15", "[1,2,3,4,5]")
        .example("4, 14", "[2,3,4,5]")
        .example("5, 5", "[-1,0,1,2,3]")
        .shape("any-run", Scope::Aimed, any_run)
        .missed_case(ZERO_TOTAL, |_: i64, total: i64| total == 0)
}

fn solution(num: i64, total: i64) -> Vec<i64> {
    let first = (total - num * (num - 1) / 2) / num;
    (first..first + num).collect()
}

/// By chance, a long run seldom has a total that it can make.
fn any_run(rng: &mut Rng, _: Size) -> Json {
    let num = rng.between(1, 100);
    let least = num * (num - 1) / 2 % num;
    let most = (1000 - least) / num;
    let any = rng.between(0, most);
    json!([num, least + num * rng.pick(&[0, any, any, most])])
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;

    fn brute_force(num: i64, total: i64) -> Option<Vec<i64>> {
        (-100..=1000)
            .map(|first| Vec::from_iter(first..first + num))
            .find(|run| run.iter().sum::<i64>() == total)
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
