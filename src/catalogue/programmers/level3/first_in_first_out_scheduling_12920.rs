//! Search for the moment when the last job starts, and count the cores that are free just then.
//! O(c log(n t)) for c cores.

use crate::catalogue::listing::{EFFICIENCY_TEST, Listing, Mistake};
use crate::catalogue::tools::least_enough;

const INPUT: &str = "
    n = 1..50000
    cores = list 2..10000 of 1..10000
";

const FEW_JOBS: Mistake = Mistake::new(
    "few-jobs",
    "작업의 수가 코어의 수보다 많지 않은 경우를 처리하지 못하는",
    "fail when there are no more jobs than cores",
);

pub fn listing() -> Listing {
    Listing::programmers(12920, "선입 선출 스케줄링", solution)
        .level(3)
        .input(INPUT)
        .example("6, [1,2,3]", "2")
        .time_limits(EFFICIENCY_TEST)
        .missed_case(FEW_JOBS.judge_accepts(), |n: usize, cores: Vec<i64>| n <= cores.len())
        .missed_case(FEW_JOBS.judge_accepts(), |n: usize, cores: Vec<i64>| n < cores.len())
}

fn solution(n: i64, cores: Vec<i64>) -> usize {
    let started_by = |time: i64| cores.iter().map(|core| time / core + 1).sum::<i64>();
    let time = least_enough(0, n * 10000, |time| started_by(time) >= n);
    let free: Vec<usize> = (1..=cores.len()).filter(|core| time % cores[core - 1] == 0).collect();
    let left_idle = (started_by(time) - n) as usize;
    free[free.len() - 1 - left_idle]
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;

    fn brute_force(n: usize, cores: Vec<i64>) -> Option<usize> {
        if n * cores.len() > 100_000 {
            return None;
        }
        let (mut free_at, mut last) = (vec![0; cores.len()], 0);
        for _ in 0..n {
            last = (0..cores.len()).min_by_key(|&core| free_at[core])?;
            free_at[last] += cores[last];
        }
        Some(last + 1)
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
