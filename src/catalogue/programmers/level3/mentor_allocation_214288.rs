//! Simulate each type with each number of mentors, and share the spare ones out as in a knapsack.
//! O(n² r) for r requests.

use itertools::Itertools;
use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Promise, Rng, Size};

const INPUT: &str = "
    k = 1..5
    n = k..20
    reqs = list 3..300 of [1..1000, 1..100, 1..k]
";

const RISING: Promise = Promise {
    ko: "요청 시각은 모두 다르고 오름차순이어야 합니다.",
    en: "The times of the requests must be strictly rising.",
};

const TO_THE_LONGEST_WAIT: Mistake = Mistake::new(
    "to-the-longest-wait",
    "남는 멘토를 지금 대기 시간이 가장 긴 유형에 배정하는",
    "give each spare mentor to the type with the longest wait so far",
);

pub fn listing() -> Listing {
    Listing::programmers(214288, "상담원 인원", solution)
        .level(3)
        .input(INPUT)
        .validator(is_legal, RISING)
        .generator(requests)
        .example(
            "3, 5,
             [[10,60,1],[15,100,3],[20,30,1],[30,50,3],[50,40,1],[60,30,2],[65,30,1],[70,100,2]]",
            "25",
        )
        .example("2, 3, [[5,55,2],[10,90,2],[20,40,2],[50,45,2],[100,50,2]]", "90")
        .mistake(TO_THE_LONGEST_WAIT, helps_the_longest_wait)
}

fn solution(k: usize, n: usize, reqs: Vec<[usize; 3]>) -> usize {
    // The least wait of the types so far, by the number of spare mentors that they get.
    let mut least = vec![0; n - k + 1];
    for kind in 1..=k {
        let waits = (0..=n - k).map(|spare| wait(&reqs, kind, 1 + spare)).collect_vec();
        for spare in (0..=n - k).rev() {
            let totals = (0..=spare).map(|given| least[spare - given] + waits[given]);
            least[spare] = totals.min().unwrap_or_default();
        }
    }
    least[n - k]
}

fn wait(reqs: &[[usize; 3]], kind: usize, mentors: usize) -> usize {
    let (mut free_at, mut total) = (vec![0; mentors], 0);
    for &[time, length, _] in reqs.iter().filter(|request| request[2] == kind) {
        free_at.sort_unstable();
        let start = free_at[0].max(time);
        total += start - time;
        free_at[0] = start + length;
    }
    total
}

fn helps_the_longest_wait(k: usize, n: usize, reqs: Vec<[usize; 3]>) -> usize {
    let mut mentors = vec![1; k];
    for _ in k..n {
        let longest = (0..k).rev().max_by_key(|&i| wait(&reqs, i + 1, mentors[i]));
        mentors[longest.unwrap_or_default()] += 1;
    }
    (0..k).map(|i| wait(&reqs, i + 1, mentors[i])).sum()
}

fn is_legal(_: usize, _: usize, reqs: Vec<[usize; 3]>) -> bool {
    reqs.is_sorted_by(|one, next| one[0] < next[0])
}

/// Mostly crowded, with few spare mentors, so that people wait.
fn requests(rng: &mut Rng, size: Size) -> Json {
    let count = size.count(rng, 3, 300);
    let k = if size.is_largest() { 5 } else { 1 + rng.index(5) };
    let most = rng.pick(&[k + count / 3, k + count / 3, 20]).min(20);
    let n = if size.is_largest() { 20 } else { k + rng.index(most - k + 1) };
    let mut times = (1..=(count * rng.pick(&[1, 4, 15])).min(1000)).collect_vec();
    rng.shuffle(&mut times);
    let mut reqs = Vec::new();
    for &time in times[..count].iter().sorted() {
        reqs.push([time, 1 + rng.index(100), 1 + rng.index(k)]);
    }
    json!([k, n, reqs])
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use crate::catalogue::proof::Proof;

    /// A request starts at the first minute, not before the one ahead of it, with a mentor free.
    fn wait(reqs: &[[usize; 3]], kind: usize, mentors: usize) -> usize {
        let (mut ends, mut now, mut total) = (Vec::new(), 0, 0);
        for &[time, length, _] in reqs.iter().filter(|request| request[2] == kind) {
            now = time.max(now);
            while ends.iter().filter(|&&end| end > now).count() >= mentors {
                now += 1;
            }
            ends.push(now + length);
            total += now - time;
        }
        total
    }

    fn brute_force(k: usize, n: usize, reqs: Vec<[usize; 3]>) -> Option<usize> {
        if n - k > 5 || reqs.len() > 30 {
            return None;
        }
        let total = |spares: Vec<usize>| {
            let mentors = |kind| 1 + spares.iter().filter(|&&spare| spare == kind).count();
            (1..=k).map(|kind| wait(&reqs, kind, mentors(kind))).sum()
        };
        (1..=k).combinations_with_replacement(n - k).map(total).min()
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
