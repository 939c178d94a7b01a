//! An ordered map gives up either end; each number is paired with its operation's place so that
//! equal numbers are all kept. O(n log n).

use std::collections::{BTreeMap, BinaryHeap};

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Size};
use crate::catalogue::mistake::SORTS_AS_TEXT;
use crate::catalogue::tools::number;

const INPUT: &str =
    r#"operations = list 1..1000000 of ("I {-2147483648..2147483647}" | "D 1" | "D -1")"#;
// The page does not bound the numbers, so they have at most four digits, as in its examples.
const GENERATED: &str = r#"operations = list 1..1000000 of ("I {-9999..9999}" | "D 1" | "D -1")"#;

const EQUAL_NUMBERS_AS_ONE: Mistake = Mistake::new(
    "equal-numbers-as-one",
    "같은 수가 여러 개 들어 있을 때 하나만 지우지 않고 모두 없애는",
    "lose every copy of a number when only one is to be deleted",
);
const DELETED_AT_ONE_END_ONLY: Mistake = Mistake::new(
    "deleted-at-one-end-only",
    "최댓값이나 최솟값으로 이미 삭제한 수를 반대쪽에서는 아직 남아 있는 것으로 보는",
    "treat a number deleted at one end of the queue as still there at the other",
);
const LAST_OF_HEAP_AS_LARGEST: Mistake = Mistake::new(
    "last-of-heap-as-largest",
    "최소 힙의 마지막 원소를 최댓값으로 여기는",
    "take the last element of a min-heap for its largest",
);
const ONE_NUMBER_LEFT: Mistake = Mistake::new(
    "one-number-left",
    "마지막에 수가 하나만 남는 경우를 제대로 처리하지 못하는",
    "mishandle a queue that ends with just one number",
);

pub fn listing() -> Listing {
    Listing::programmers(42628, "이중우선순위큐", solution)
        .level(3)
        .input(INPUT)
        .generated(GENERATED)
        .example(r#"["I 16","I -5643","D -1","D 1","D 1","I 123","D -1"]"#, "[0,0]")
        .example(
            r#"["I -45","I 653","D 1","I -642","I 45","I 97","D 1","D -1","I 333"]"#,
            "[333,-45]",
        )
        .generator(operations)
        .judge_is_lenient()
        .mistake(EQUAL_NUMBERS_AS_ONE, keeps_equal_numbers_once)
        .mistake(SORTS_AS_TEXT, sorts_as_text)
        .mistake(DELETED_AT_ONE_END_ONLY, keeps_two_queues)
        .mistake(LAST_OF_HEAP_AS_LARGEST, |operations: Vec<String>| {
            let heap = heap_after(operations);
            ends(heap.last(), heap.first())
        })
        .mistake(LAST_OF_HEAP_AS_LARGEST, |operations: Vec<String>| {
            let heap = heap_after(operations);
            ends(heap.iter().max(), heap.first())
        })
        .missed_case(ONE_NUMBER_LEFT, leaves_one_number)
}

fn solution(operations: Vec<String>) -> [i64; 2] {
    ends_by(operations, |value, place| (value, place))
}

/// The queue is ordered by `key`, and keeps one number for each key.
fn ends_by<Key: Ord>(operations: Vec<String>, key: fn(i64, usize) -> Key) -> [i64; 2] {
    let mut queue = BTreeMap::new();
    for (place, operation) in operations.iter().enumerate() {
        match operation.as_str() {
            "D 1" => _ = queue.pop_last(),
            "D -1" => _ = queue.pop_first(),
            insert => {
                let value = number(&insert[2..]);
                queue.insert(key(value, place), value);
            }
        }
    }
    ends(queue.values().next_back(), queue.values().next())
}

fn ends(largest: Option<&i64>, least: Option<&i64>) -> [i64; 2] {
    [*largest.unwrap_or(&0), *least.unwrap_or(&0)]
}

/// The description's own shapes would mostly keep the queue empty, and are slow to make in full
/// size.
fn operations(rng: &mut Rng, size: Size) -> Json {
    let (low, high) = rng.pick(&[(1, 3), (-3, 3), (-20, 20), (-20, -1), (-9999, 9999)]);
    let (low, high, inserts) =
        if size.is_largest() { (-9999, 9999, 70) } else { (low, high, rng.pick(&[45, 60, 80])) };
    let mut operations = Vec::new();
    for _ in 0..size.count(rng, 1, 1_000_000) {
        operations.push(if rng.chance(inserts) {
            format!("I {}", rng.between(low, high))
        } else {
            rng.pick(&["D 1", "D -1"]).to_string()
        });
    }
    json!([operations])
}

fn keeps_equal_numbers_once(operations: Vec<String>) -> [i64; 2] {
    ends_by(operations, |value, _| value)
}

fn sorts_as_text(operations: Vec<String>) -> [i64; 2] {
    ends_by(operations, |value, place| (value.to_string(), place))
}

/// A heap for each end. The two agree again only when the queue runs empty.
fn keeps_two_queues(operations: Vec<String>) -> [i64; 2] {
    let (mut largest, mut negated, mut count) = (BinaryHeap::new(), BinaryHeap::new(), 0);
    for operation in operations {
        if let Some(value) = operation.strip_prefix("I ").map(number) {
            largest.push(value);
            negated.push(-value);
            count += 1;
        } else if count > 1 {
            let heap = if operation == "D 1" { &mut largest } else { &mut negated };
            heap.pop();
            count -= 1;
        } else {
            (largest, negated, count) = (BinaryHeap::new(), BinaryHeap::new(), 0);
        }
    }
    let [first, second] = ends(largest.peek(), negated.peek());
    [first, -second]
}

/// The array of a min-heap, from which "D 1" drops the last element.
fn heap_after(operations: Vec<String>) -> Vec<i64> {
    // The standard heap moves its elements just as `heapq` does.
    let mut negated = BinaryHeap::new();
    for operation in operations {
        match operation.as_str() {
            "D 1" => {
                let mut array = negated.into_vec();
                array.pop();
                negated = array.into();
            }
            "D -1" => _ = negated.pop(),
            insert => negated.push(-number(&insert[2..])),
        }
    }
    negated.iter().map(|value| -value).collect()
}

fn leaves_one_number(operations: Vec<String>) -> bool {
    let mut count = 0;
    for operation in operations {
        count = if operation.starts_with('I') { count + 1 } else { (count - 1).max(0) };
    }
    count == 1
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;

    /// Sorts a list after each operation.
    fn brute_force(operations: Vec<String>) -> Option<[i64; 2]> {
        let mut queue = Vec::new();
        for operation in operations {
            match operation.strip_prefix("I ") {
                Some(number) => queue.push(number.parse().unwrap()),
                None if queue.is_empty() => (),
                None => _ = queue.remove(if operation == "D 1" { queue.len() - 1 } else { 0 }),
            }
            queue.sort_unstable();
        }
        Some([*queue.last().unwrap_or(&0), *queue.first().unwrap_or(&0)])
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
