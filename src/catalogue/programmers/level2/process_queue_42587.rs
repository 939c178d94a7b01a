//! Run the queue as told, until the process asked about has its turn. O(n³) at worst.

use std::collections::VecDeque;

use crate::catalogue::listing::{Listing, Mistake};

const INPUT: &str = "
    priorities = list 1..100 of 1..9
    location = 0..len(priorities)-1
";

const ONE_ROUND: Mistake = Mistake::new(
    "one-round",
    "대기 큐를 한 바퀴만 살펴보고 실행 순서를 정하는",
    "settle the order after going round the queue only once",
);
const TIES_IN_FIRST_ORDER: Mistake = Mistake::new(
    "ties-in-first-order",
    "우선순위가 같은 프로세스는 처음 놓인 순서대로 실행된다고 보는",
    "run processes of equal priority in their original order",
);
const FOUND_BY_PRIORITY: Mistake = Mistake::new(
    "found-by-priority",
    "우선순위가 같은 다른 프로세스를 찾는 프로세스로 착각하는",
    "take another process of the same priority for the one asked about",
);
const RESUMES_AT_WRONG_PLACE: Mistake = Mistake::new(
    "resumes-at-wrong-place",
    "우선순위가 더 높은 프로세스들이 실행된 뒤 큐가 어디서부터 이어지는지를 잘못 잡는",
    "lose track of where the queue goes on after the higher priorities have run",
);

pub fn listing() -> Listing {
    Listing::programmers(42587, "프로세스", solution)
        .level(2)
        .other_names(&["프린터"])
        .input(INPUT)
        .example("[2,1,3,2], 2", "1")
        .example("[1,1,9,1,1,1], 0", "5")
        .mistake(ONE_ROUND, goes_round_once_from_the_highest)
        .mistake(ONE_ROUND, puts_back_only_once)
        .mistake(TIES_IN_FIRST_ORDER, sorts_by_priority)
        .mistake(FOUND_BY_PRIORITY, first_of_its_priority)
        .mistake(RESUMES_AT_WRONG_PLACE, resumes_at_the_highest)
        .mistake(RESUMES_AT_WRONG_PLACE, resumes_at_the_next_higher)
}

fn solution(priorities: Vec<i64>, location: usize) -> usize {
    let mut queue: VecDeque<usize> = (0..priorities.len()).collect();
    while let Some(process) = queue.pop_front() {
        if queue.iter().any(|&other| priorities[other] > priorities[process]) {
            queue.push_back(process);
        } else if process == location {
            break;
        }
    }
    priorities.len() - queue.len()
}

fn goes_round_once_from_the_highest(priorities: Vec<i64>, location: usize) -> usize {
    let count = priorities.len();
    let highest = (0..count).min_by_key(|&process| -priorities[process]).unwrap_or_default();
    (location + count - highest) % count + 1
}

fn puts_back_only_once(priorities: Vec<i64>, location: usize) -> usize {
    let is_put_back = |i: usize| priorities[i..].iter().any(|&other| other > priorities[i]);
    let turn = (is_put_back(location), location);
    (0..priorities.len()).filter(|&i| (is_put_back(i), i) <= turn).count()
}

fn sorts_by_priority(priorities: Vec<i64>, location: usize) -> usize {
    let equals = priorities[..location].iter().filter(|&&other| other == priorities[location]);
    equals.count() + first_of_its_priority(priorities, location)
}

fn first_of_its_priority(priorities: Vec<i64>, location: usize) -> usize {
    1 + priorities.iter().filter(|&&other| other > priorities[location]).count()
}

fn resumes_at_the_highest(priorities: Vec<i64>, location: usize) -> usize {
    let highest = (0..priorities.len()).min_by_key(|&process| -priorities[process]);
    resumes_at(highest.unwrap_or(0), priorities, location)
}

/// At the last listed one of the next higher priority, which need not be the last to run.
fn resumes_at_the_next_higher(priorities: Vec<i64>, location: usize) -> usize {
    let higher = (0..priorities.len()).filter(|&other| priorities[other] > priorities[location]);
    let start = higher.max_by_key(|&process| -priorities[process]);
    resumes_at(start.unwrap_or(0), priorities, location)
}

fn resumes_at(start: usize, mut priorities: Vec<i64>, location: usize) -> usize {
    let count = priorities.len();
    priorities.rotate_left(start);
    sorts_by_priority(priorities, (location + count - start) % count)
}
