//! Each hour goes to the largest job left. Counting the jobs of each size lowers all the largest
//! at once. O(jobs + largest job).

use crate::catalogue::listing::{EFFICIENCY_TEST, Listing, Mistake};
use crate::catalogue::mistake::OVERFLOW;

// The page's table has `works` first, but the judge passes `n` first.
const INPUT: &str = "
    n = 1..1000000
    works = list 1..20000 of 1..50000
";

const WORKS_BELOW_ZERO: Mistake = Mistake::new(
    "works-below-zero",
    "일을 다 끝낸 뒤에도 작업량을 계속 줄여 음수로 만드는",
    "go on working when all is done, so that a job falls below zero",
);
const TAKES_TURNS: Mistake = Mistake::new(
    "takes-turns",
    "남은 작업량과 상관없이 모든 일을 돌아가며 1씩 줄이는",
    "work on all the jobs in turn, however much is left of each",
);
const EVENS_OUT: Mistake = Mistake::new(
    "evens-out",
    "작은 일의 작업량이 늘어나더라도 남은 총량을 똑같이 나누는",
    "share what is left evenly, even where that makes a small job grow",
);
const TIME_TO_SPARE: Mistake = Mistake::new(
    "time-to-spare",
    "일을 모두 끝내고도 시간이 남는 경우를 처리하지 못하는",
    "fail when all the work is done with time to spare",
);

pub fn listing() -> Listing {
    Listing::programmers(12927, "야근 지수", solution)
        .level(3)
        .input(INPUT)
        .example("4, [4,3,3]", "12")
        .example("1, [2,1,2]", "6")
        .example("3, [1,1]", "0")
        .time_limits(EFFICIENCY_TEST)
        .mistake(WORKS_BELOW_ZERO, works_below_zero)
        .mistake(OVERFLOW, |n: i64, works: Vec<usize>| {
            fatigue(n, works, |size| ((size * size) as i32).into())
        })
        .mistake(TAKES_TURNS, takes_turns)
        .mistake(EVENS_OUT, |n: i64, works: Vec<i64>| {
            even_fatigue((works.iter().sum::<i64>() - n).max(0), works.len() as i64)
        })
        .missed_case(TIME_TO_SPARE, |n: i64, works: Vec<i64>| n > works.iter().sum())
}

fn solution(n: i64, works: Vec<usize>) -> i64 {
    fatigue(n, works, |size| size * size)
}

fn fatigue(mut n: i64, works: Vec<usize>, square: fn(i64) -> i64) -> i64 {
    let largest = works.iter().copied().max().unwrap_or(0);
    let mut jobs_of_size = vec![0; largest + 1];
    for work in works {
        jobs_of_size[work] += 1;
    }
    let mut fatigue = 0;
    for size in (1..=largest).rev() {
        let lowered = n.min(jobs_of_size[size]);
        n -= lowered;
        jobs_of_size[size - 1] += lowered;
        fatigue += (jobs_of_size[size] - lowered) * square(size as i64);
    }
    fatigue
}

fn works_below_zero(n: i64, works: Vec<usize>) -> i64 {
    let spare = n - works.iter().sum::<usize>() as i64;
    if spare <= 0 {
        return solution(n, works);
    }
    even_fatigue(spare, works.len() as i64)
}

fn even_fatigue(total: i64, jobs: i64) -> i64 {
    (0..jobs).map(|job| ((total + job) / jobs).pow(2)).sum()
}

fn takes_turns(n: i64, mut works: Vec<i64>) -> i64 {
    if n >= works.iter().sum() {
        return 0;
    }
    // The largest jobs, which come last, get the odd hours.
    works.sort_unstable();
    let jobs = works.len() as i64;
    works.iter().zip(0..).map(|(work, job)| (work - (n + job) / jobs).pow(2)).sum()
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;

    /// Tries every number of hours for the last job.
    fn brute_force(n: i64, works: Vec<i64>) -> Option<i64> {
        if works.len() > 4 || n > 15 {
            return None;
        }
        let Some((&last, others)) = works.split_last() else { return Some(0) };
        let fatigue =
            |hours: i64| Some((last - hours).pow(2) + brute_force(n - hours, others.to_vec())?);
        (0..=n.min(last)).map(fatigue).min()?
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
