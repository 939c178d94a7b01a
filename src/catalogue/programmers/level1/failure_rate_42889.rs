//! Count the players on each stage, then sort the stages by their rates as exact fractions.
//! O(players + N log N).

use crate::catalogue::listing::{Listing, Mistake};

const INPUT: &str = "
    N = 1..500
    stages = list 1..200000 of 1..N+1
";

const UNREACHED_STAGE: Mistake = Mistake::new(
    "unreached-stage",
    "아무도 도달하지 못한 스테이지가 있는 경우를 처리하지 못하는",
    "fail when there is a stage that nobody has reached",
);
const DIVIDES_BY_EVERYONE: Mistake = Mistake::new(
    "divides-by-everyone",
    "스테이지에 도달한 사람 수가 아니라 전체 사용자 수로 나누는",
    "divide by all the players, and not by those who reached the stage",
);
const TIES_BACKWARDS: Mistake = Mistake::new(
    "ties-backwards",
    "실패율이 같을 때 번호가 큰 스테이지를 먼저 놓는",
    "put the higher stage first when two rates are equal",
);

pub fn listing() -> Listing {
    Listing::programmers(42889, "실패율", solution)
        .level(1)
        .input(INPUT)
        .example("5, [2,1,2,6,2,4,3,3]", "[3,4,2,1,5]")
        .example("4, [4,4,4,4,4]", "[4,1,2,3]")
        .missed_case(UNREACHED_STAGE, |n: usize, stages: Vec<usize>| {
            stages.iter().all(|&stage| stage < n)
        })
        .mistake(DIVIDES_BY_EVERYONE, divides_by_everyone)
        .mistake(TIES_BACKWARDS, |n, stages| {
            by_falling_rate(stages, (1..=n).rev().collect::<Vec<usize>>())
        })
}

fn solution(n: usize, stages: Vec<usize>) -> Vec<usize> {
    by_falling_rate(stages, (1..=n).collect())
}

/// Stages with equal rates keep their order.
fn by_falling_rate(stages: Vec<usize>, mut order: Vec<usize>) -> Vec<usize> {
    let n = order.len();
    let mut stuck = vec![0_i64; n + 2];
    for stage in stages {
        stuck[stage] += 1;
    }
    let mut reached = stuck.clone();
    for stage in (1..=n).rev() {
        reached[stage] += reached[stage + 1];
    }
    // Rates are cross-multiplied. A stage that nobody reached counts as 0 of 1.
    let scaled_rate = |stage: usize, other: usize| stuck[stage] * reached[other].max(1);
    order.sort_by(|&a, &b| scaled_rate(b, a).cmp(&scaled_rate(a, b)));
    order
}

fn divides_by_everyone(n: usize, stages: Vec<usize>) -> Vec<usize> {
    let mut order: Vec<usize> = (1..=n).collect();
    order.sort_by_cached_key(|stage| stages.iter().filter(|&other| other != stage).count());
    order
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;

    fn by_falling_rate(n: usize, stages: &[usize]) -> Vec<usize> {
        let rate = |stage: usize| {
            let stuck = stages.iter().filter(|&&at| at == stage).count();
            let reached = stages.iter().filter(|&&at| at >= stage).count();
            if reached == 0 { 0.0 } else { stuck as f64 / reached as f64 }
        };
        let mut rates: Vec<_> = (1..=n).map(|stage| (stage, rate(stage))).collect();
        rates.sort_by(|a, b| b.1.total_cmp(&a.1));
        rates.into_iter().map(|(stage, _)| stage).collect()
    }

    fn brute_force(n: usize, stages: Vec<usize>) -> Option<Vec<usize>> {
        (stages.len() <= 1000).then(|| by_falling_rate(n, &stages))
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
