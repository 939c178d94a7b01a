//! A higher level never takes longer, so search for the least by halves. O(n log max).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Scope, Size};
use crate::catalogue::mistake::OVERFLOW;
use crate::catalogue::tools::least_enough;

// The puzzles can be finished in time, at least by one who never errs.
const INPUT: &str = "
    diffs = list 1..300000 of 1..100000
    where diffs[0] == 1
    times = list len(diffs) of 1..10000
    limit = sum(times)..10^15
";
const HARDEST: i64 = 100_000;

const LEVEL_ZERO: Mistake = Mistake::new(
    "level-zero",
    "시간이 넉넉할 때 숙련도로 0을 반환하는",
    "return a level of 0 when there is plenty of time",
);
const EXACT_LIMIT: Mistake = Mistake::new(
    "exact-limit",
    "걸린 시간이 제한 시간과 정확히 같으면 실패로 보는",
    "count a total time equal to the limit as too slow",
);
const REDOES_ALL_EARLIER: Mistake = Mistake::new(
    "redoes-all-earlier",
    "틀릴 때마다 바로 앞 퍼즐이 아니라 앞의 모든 퍼즐을 다시 푸는",
    "redo all the earlier puzzles after an error, and not just the one before",
);
const ENDS_ONE_TOO_LOW: Mistake = Mistake::new(
    "ends-one-too-low",
    "탐색을 끝낼 때 제한 시간을 넘기는, 정답보다 1 낮은 숙련도를 반환하기도 하는",
    "sometimes end its search one level too low, on a level that is not in time",
);
const SEARCH_SKIPS_ANSWER: Mistake = Mistake::new(
    "search-skips-answer",
    "탐색 범위를 좁히다가 정답인 숙련도를 건너뛰는",
    "skip the right level as it narrows its search",
);

pub fn listing() -> Listing {
    Listing::programmers(340212, "[PCCP 기출문제] 2번 / 퍼즐 게임 챌린지", solution)
        .level(2)
        .other_names(&["퍼즐 게임 챌린지"])
        .input(INPUT)
        .example("[1,5,3], [2,4,7], 30", "3")
        .example("[1,4,4,2], [6,3,8,2], 59", "2")
        .example("[1,328,467,209,54], [2,7,1,4,3], 1723", "294")
        .example("[1,99999,100000,99995], [9999,9001,9999,9001], 3456789012", "39354")
        .shape("tight-limit", Scope::Aimed, tight_limit)
        .shape("random-tight-limit", Scope::Random, tight_limit)
        .shape("largest-tight-limit", Scope::Large, tight_limit)
        .mistake(LEVEL_ZERO, |diffs, times, limit: i64| {
            least_level(diffs, times, 0, |time| time <= limit)
        })
        .mistake(EXACT_LIMIT, |diffs, times, limit: i64| solution(diffs, times, limit - 1))
        .mistake(OVERFLOW, |diffs, times, limit: i64| {
            least_level(diffs, times, 1, |time| i64::from(time as i32) <= limit)
        })
        .mistake(REDOES_ALL_EARLIER, redoes_all_earlier)
        .mistake(ENDS_ONE_TOO_LOW, |diffs, times, limit| {
            search(diffs, times, limit, i64::le).last_tried
        })
        .mistake(ENDS_ONE_TOO_LOW, |diffs, times, limit| search(diffs, times, limit, i64::lt).low)
        .mistake(SEARCH_SKIPS_ANSWER, |diffs, times, limit| {
            search(diffs, times, limit, i64::lt).best
        })
}

fn solution(diffs: Vec<i64>, times: Vec<i64>, limit: i64) -> i64 {
    least_level(diffs, times, 1, |time| time <= limit)
}

fn least_level(
    diffs: Vec<i64>,
    times: Vec<i64>,
    lowest: i64,
    is_in_time: impl Fn(i64) -> bool,
) -> i64 {
    let highest = diffs.iter().copied().max().unwrap_or(1);
    least_enough(lowest, highest, |level| is_in_time(total_time(&diffs, &times, level)))
}

fn total_time(diffs: &[i64], times: &[i64], level: i64) -> i64 {
    let (mut total, mut previous) = (0, 0);
    for (&diff, &time) in diffs.iter().zip(times) {
        total += (diff - level).max(0) * (time + previous) + time;
        previous = time;
    }
    total
}

fn redoes_all_earlier(diffs: Vec<i64>, times: Vec<i64>, limit: i64) -> i64 {
    least_enough(1, HARDEST, |level| {
        let (mut total, mut so_far) = (0_i64, 0);
        for (&diff, &time) in diffs.iter().zip(&times) {
            so_far += time;
            total = total.saturating_add((diff - level).max(0) * so_far + time);
        }
        total <= limit
    })
}

/// Where a search by halves ends, if it drops the middle from either half.
struct Search {
    low: i64,
    last_tried: i64,
    best: i64,
}

fn search(diffs: Vec<i64>, times: Vec<i64>, limit: i64, goes_on: fn(&i64, &i64) -> bool) -> Search {
    let mut high = diffs.iter().copied().max().unwrap_or(1);
    let (mut low, mut last_tried, mut best) = (1, 1, high);
    while goes_on(&low, &high) {
        last_tried = (low + high) / 2;
        if total_time(&diffs, &times, last_tried) <= limit {
            (best, high) = (last_tried, last_tried - 1);
        } else {
            low = last_tried + 1;
        }
    }
    Search { low, last_tried, best }
}

/// The limit is about the time that some level takes.
fn tight_limit(rng: &mut Rng, size: Size) -> Json {
    let n = size.count(rng, 1, 300_000);
    let most = if size.is_largest() { HARDEST } else { rng.pick(&[5, 100, HARDEST]) };
    let diffs: Vec<_> = (0..n).map(|i| if i == 0 { 1 } else { rng.between(1, most) }).collect();
    let times: Vec<_> = (0..n).map(|_| rng.between(1, most.min(10_000))).collect();
    let limit = total_time(&diffs, &times, rng.between(1, most)) + rng.between(-1, 1);
    json!([diffs, times, limit.clamp(times.iter().sum(), 10_i64.pow(15))])
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;

    /// Plays every attempt, at each level in turn.
    fn brute_force(diffs: Vec<i64>, times: Vec<i64>, limit: i64) -> Option<i64> {
        diffs.iter().max().filter(|&&most| most <= 100)?;
        (1..).find(|&level| {
            let lost = |i: usize| (level..diffs[i]).map(|_| times[i] + times[i - 1]).sum::<i64>();
            (0..diffs.len()).map(|i| lost(i) + times[i]).sum::<i64>() <= limit
        })
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
