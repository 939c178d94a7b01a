//! The numbers that get a plus add up to half of total + target; count such subsets. O(n total).

use std::collections::HashMap;

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Scope, Size};

const INPUT: &str = "
    numbers = list 2..20 of 1..50
    target = 1..1000
";

const IGNORES_PARITY: Mistake = Mistake::new(
    "ignores-parity",
    "합이 target과 1 차이 나는 방법을 대신 세기도 하는",
    "count the ways to a sum that is one off, when no sum can be the target",
);
const STOPS_AT_TARGET: Mistake = Mistake::new(
    "stops-at-target",
    "숫자를 다 쓰기 전에 target이 되어도 한 가지 방법으로 세는",
    "count a way as soon as it meets the target, before all the numbers are used",
);
const FIRST_IS_ADDED: Mistake = Mistake::new(
    "first-is-added",
    "첫 번째 숫자를 빼는 경우를 세지 않는",
    "never subtract the first number",
);

pub fn listing() -> Listing {
    Listing::programmers(43165, "타겟 넘버", solution)
        .level(2)
        .input(INPUT)
        .example("[1,1,1,1,1], 3", "5")
        .example("[4,1,2,1], 4", "2")
        .shape("reachable", Scope::Aimed, reachable)
        .shape("largest-reachable", Scope::Large, reachable)
        .mistake(IGNORES_PARITY, |numbers: Vec<usize>, target: usize| {
            let parity = (numbers.iter().sum::<usize>() + target) % 2;
            solution(numbers, target + parity)
        })
        .mistake(IGNORES_PARITY, |numbers: Vec<usize>, target: usize| {
            let parity = (numbers.iter().sum::<usize>() + target) % 2;
            solution(numbers, target - parity)
        })
        .mistake(STOPS_AT_TARGET, stops_at_target)
        .mistake(FIRST_IS_ADDED, |numbers: Vec<usize>, target: usize| {
            solution(numbers[1..].to_vec(), target.abs_diff(numbers[0]))
        })
}

fn solution(numbers: Vec<usize>, target: usize) -> i64 {
    let total: usize = numbers.iter().sum();
    if (total + target) % 2 == 1 {
        return 0;
    }
    let wanted = (total + target) / 2;
    let mut subsets = vec![0; wanted + 1];
    subsets[0] = 1;
    for number in numbers {
        // Downwards, so that no number is used twice.
        for sum in (number..=wanted).rev() {
            subsets[sum] += subsets[sum - number];
        }
    }
    subsets[wanted]
}

/// The target is what some choice of signs gives, unless that is zero.
fn reachable(rng: &mut Rng, size: Size) -> Json {
    let (count, most) = (size.count(rng, 2, 20) as u32, rng.pick(&[3, 10, 50]));
    let numbers = rng.rolls(count, 1..=most);
    let sum: i64 = numbers.iter().map(|&number| i64::from(number) * rng.pick(&[1, -1])).sum();
    json!([numbers, sum.abs().max(1)])
}

fn stops_at_target(numbers: Vec<i64>, target: i64) -> i64 {
    let (mut ways_to, mut found) = (HashMap::from([(0, 1)]), 0);
    for number in numbers {
        for (sum, ways) in std::mem::take(&mut ways_to) {
            *ways_to.entry(sum + number).or_default() += ways;
            *ways_to.entry(sum - number).or_default() += ways;
        }
        found += ways_to.remove(&target).unwrap_or(0);
    }
    found
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;

    fn brute_force(mut numbers: Vec<i64>, target: i64) -> Option<i64> {
        if numbers.len() > 12 {
            return None;
        }
        let Some(last) = numbers.pop() else { return Some(i64::from(target == 0)) };
        Some(brute_force(numbers.clone(), target - last)? + brute_force(numbers, target + last)?)
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
