//! Whenever the disk is free, run the shortest job that has arrived, or wait for one. O(n^2).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Scope, Size};

const INPUT: &str = "jobs = list 1..500 of [0..1000, 1..1000]";

const REQUEST_PLUS_LENGTH: Mistake = Mistake::new(
    "request-plus-length",
    "소요 시간이 아니라 요청 시각과 소요 시간의 합으로 우선순위를 정하는",
    "rank the jobs by request time plus length, and not by length",
);
const WAITS_FOR_A_SHORTER_JOB: Mistake = Mistake::new(
    "waits-for-a-shorter-job",
    "대기 중인 작업을 두고 아직 요청되지 않은 더 짧은 작업을 먼저 처리하는",
    "leave a job waiting for the sake of a shorter one that has not been requested yet",
);
const TIE_WHEN_IDLE: Mistake = Mistake::new(
    "tie-when-idle",
    "디스크가 쉬고 있을 때 동시에 들어온 작업들의 소요 시간을 비교하지 않는",
    "ignore the lengths of jobs that come together while the disk is idle",
);
const ASSUMES_SORTED: Mistake = Mistake::new(
    "assumes-sorted",
    "jobs가 요청 시각 순으로 주어진다고 가정하는",
    "assume that the jobs are listed in the order of their requests",
);
const CLOCK_SKIPS_IDLE_TIME: Mistake = Mistake::new(
    "clock-skips-idle-time",
    "디스크가 쉬는 동안 흐른 시간을 현재 시각에 반영하지 않는",
    "leave the time for which the disk is idle off its clock",
);
const TIMED_FROM_ZERO: Mistake = Mistake::new(
    "timed-from-zero",
    "디스크가 쉬고 있을 때 들어온 작업의 반환 시간을 요청 시각이 아니라 0부터 재는",
    "time a job that finds the disk idle from 0, and not from its request",
);
const FIRST_COME_FIRST_SERVED: Mistake = Mistake::new(
    "first-come-first-served",
    "소요 시간이 짧은 작업이 아니라 먼저 요청된 작업부터 처리하는",
    "run the jobs in the order of their requests, and not the shortest first",
);
const ROUNDS_THE_AVERAGE: Mistake = Mistake::new(
    "rounds-the-average",
    "평균의 소수점 이하를 버리지 않고 반올림하는",
    "round the average to the nearest integer, and not down",
);

pub fn listing() -> Listing {
    Listing::programmers(42627, "디스크 컨트롤러", solution)
        .level(3)
        .input(INPUT)
        .example("[[0,3],[1,9],[3,5]]", "8")
        .shape("sometimes-idle", Scope::Aimed, sometimes_idle)
        .mistake(REQUEST_PLUS_LENGTH, prefers_the_earliest_end_on_paper)
        .mistake(REQUEST_PLUS_LENGTH, |jobs| {
            average(jobs, |[request, length], _| (request + length, 0))
        })
        .mistake(WAITS_FOR_A_SHORTER_JOB, |jobs| {
            average(jobs, |[request, length], _| (length, request))
        })
        .mistake(TIE_WHEN_IDLE, takes_the_first_listed_when_idle)
        .mistake(ASSUMES_SORTED, takes_the_list_for_sorted)
        .mistake(CLOCK_SKIPS_IDLE_TIME, |jobs| without_idle_time(jobs, shortest_waiting))
        .mistake(REQUEST_PLUS_LENGTH, |jobs| {
            without_idle_time(jobs, |[request, length], _| (request + length, 0))
        })
        .mistake(TIMED_FROM_ZERO, times_from_zero_when_idle)
        .mistake(FIRST_COME_FIRST_SERVED, |jobs| {
            average(jobs, |[request, length], _| (request, length))
        })
        .mistake(ROUNDS_THE_AVERAGE, |jobs: Vec<[i64; 2]>| {
            let count = jobs.len() as i64;
            (total_time(jobs, shortest_waiting) + count / 2) / count
        })
}

/// From a job and the time, a rank. The job with the least goes next.
type Order = fn([i64; 2], i64) -> (i64, i64);

fn solution(jobs: Vec<[i64; 2]>) -> i64 {
    average(jobs, shortest_waiting)
}

/// Which of two equally long jobs goes first makes no difference to the sum.
fn shortest_waiting([request, length]: [i64; 2], now: i64) -> (i64, i64) {
    (request.max(now), length)
}

fn average(jobs: Vec<[i64; 2]>, order: Order) -> i64 {
    let count = jobs.len() as i64;
    total_time(jobs, order) / count
}

fn total_time(mut jobs: Vec<[i64; 2]>, order: Order) -> i64 {
    let (mut now, mut total) = (0, 0);
    while let Some(next) = (0..jobs.len()).min_by_key(|&job| order(jobs[job], now)) {
        let [request, length] = jobs.remove(next);
        now = now.max(request) + length;
        total += now - request;
    }
    total
}

fn prefers_the_earliest_end_on_paper(jobs: Vec<[i64; 2]>) -> i64 {
    average(jobs, |[request, length], now| (request.max(now), request + length))
}

fn takes_the_first_listed_when_idle(jobs: Vec<[i64; 2]>) -> i64 {
    average(
        jobs,
        |[request, length], now| {
            if request > now || now == 0 { (request, 0) } else { (now, length) }
        },
    )
}

/// A job is not seen before those that stand ahead of it in the list.
fn takes_the_list_for_sorted(mut jobs: Vec<[i64; 2]>) -> i64 {
    let (mut latest, mut unseen_for) = (0, 0);
    for [request, _] in &mut jobs {
        latest = latest.max(*request);
        unseen_for += latest - *request;
        *request = latest;
    }
    let count = jobs.len() as i64;
    (total_time(jobs, shortest_waiting) + unseen_for) / count
}

/// About as much work as there is time, so that queues both build up and run dry.
fn sometimes_idle(rng: &mut Rng, size: Size) -> Json {
    let (count, longest) = (size.count(rng, 3, 500) as u32, rng.roll(4..=40));
    let job = |_| [rng.roll(0..=count * longest / 2), rng.roll(1..=longest)];
    json!([(0..count).map(job).collect::<Vec<_>>()])
}

fn without_idle_time(mut jobs: Vec<[i64; 2]>, order: Order) -> i64 {
    let (count, mut now, mut total) = (jobs.len() as i64, 0, 0);
    while let Some(next) = (0..jobs.len()).min_by_key(|&job| order(jobs[job], now)) {
        let [request, length] = jobs.remove(next);
        total += (now - request).max(0) + length;
        now += length;
    }
    total / count
}

fn times_from_zero_when_idle(mut jobs: Vec<[i64; 2]>) -> i64 {
    let (count, mut now, mut total) = (jobs.len() as i64, 0, 0);
    while let Some(next) = (0..jobs.len()).min_by_key(|&job| shortest_waiting(jobs[job], now)) {
        let [request, length] = jobs.remove(next);
        let timed_from = if request > now { 0 } else { request };
        now = now.max(request) + length;
        total += now - timed_from;
    }
    total / count
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;

    /// Plays each millisecond. A waiting job is its length, its request and its number.
    fn play(jobs: &[[i64; 2]]) -> i64 {
        let (mut queue, mut free_at, mut total) = (Vec::new(), 0, 0);
        for now in 0..=1000 + jobs.iter().map(|job| job[1]).sum::<i64>() {
            let arrivals = jobs.iter().zip(0..).filter(|(job, _)| now <= 1000 && job[0] == now);
            queue.extend(arrivals.map(|(job, number)| [job[1], now, number]));
            if now >= free_at && !queue.is_empty() {
                queue.sort_unstable();
                let [length, request, _] = queue.remove(0);
                free_at = now + length;
                total += free_at - request;
            }
        }
        total / jobs.len() as i64
    }

    fn brute_force(jobs: Vec<[i64; 2]>) -> Option<i64> {
        (jobs.len() <= 20).then(|| play(&jobs))
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
