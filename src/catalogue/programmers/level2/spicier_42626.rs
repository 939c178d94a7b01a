//! Keep the foods in a heap, and mix the two mildest until the mildest is hot enough. O(n log n).

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use crate::catalogue::listing::{Listing, Mistake, TimeLimits};
use crate::catalogue::mistake::OVERFLOW;

// A mix can pass 32 bits within these limits, though the answer cannot.
const INPUT: &str = "
    scoville = list 2..1000000 of 0..1000000
    K = 0..10^9
";

const LAST_FOOD_UNCHECKED: Mistake = Mistake::new(
    "last-food-unchecked",
    "음식이 하나만 남으면 그 음식이 충분히 매워도 -1을 반환하는",
    "return -1 whenever one food is left, even if that one is hot enough",
);
const EQUAL_IS_TOO_MILD: Mistake = Mistake::new(
    "equal-is-too-mild",
    "스코빌 지수가 딱 K인 음식도 더 섞어야 한다고 보는",
    "take a food of exactly K to be too mild",
);
const NEVER_HOT_ENOUGH: Mistake = Mistake::new(
    "never-hot-enough",
    "아무리 섞어도 K 이상으로 만들 수 없는 경우를 처리하지 못하는",
    "fail when no mixing can make every food hot enough",
);
const HOT_FROM_THE_START: Mistake = Mistake::new(
    "hot-from-the-start",
    "처음부터 모든 음식이 K 이상인 경우를 처리하지 못하는",
    "fail when every food is hot enough from the start",
);
const MIX_OUT_OF_ORDER: Mistake = Mistake::new(
    "mix-out-of-order",
    "처음에만 정렬하고, 섞어 만든 음식은 맵기 순서에 맞지 않는 자리에 넣는",
    "sort only at the start, and put a mixed food out of order",
);
const HOT_FOODS_DROPPED: Mistake = Mistake::new(
    "hot-foods-dropped",
    "처음부터 K 이상인 음식은 섞는 재료로 쓰지 않는",
    "never mix with a food that was hot enough from the start",
);

pub fn listing() -> Listing {
    Listing::programmers(42626, "더 맵게", solution)
        .level(2)
        .input(INPUT)
        .example("[1,2,3,9,10,12], 7", "2")
        // A million mixes on a heap take Python several seconds.
        .time_limits(TimeLimits::seconds(3, 8, 15))
        .mistake(LAST_FOOD_UNCHECKED, gives_up_at_one_food)
        .mistake(OVERFLOW.judge_accepts(), mixes_in_32_bits)
        .mistake(EQUAL_IS_TOO_MILD, |scoville: Vec<i64>, k: i64| solution(scoville, k + 1))
        .missed_case(NEVER_HOT_ENOUGH, |scoville: Vec<i64>, k: i64| solution(scoville, k) == -1)
        .missed_case(HOT_FROM_THE_START, |scoville: Vec<i64>, k: i64| solution(scoville, k) == 0)
        .mistake(MIX_OUT_OF_ORDER, |scoville, k| sorts_once(scoville, k, VecDeque::push_front))
        .mistake(MIX_OUT_OF_ORDER, |scoville, k| sorts_once(scoville, k, VecDeque::push_back))
        .mistake(HOT_FOODS_DROPPED, drops_hot_foods)
}

fn solution(scoville: Vec<i64>, k: i64) -> i64 {
    mixes(scoville, k, |mildest, second| mildest + 2 * second)
}

fn mixes(scoville: Vec<i64>, k: i64, mix: fn(i64, i64) -> i64) -> i64 {
    let mut foods: BinaryHeap<_> = scoville.into_iter().map(Reverse).collect();
    let mut mixes = 0;
    while let Some(Reverse(mildest)) = foods.pop() {
        if mildest >= k {
            return mixes;
        }
        let Some(Reverse(second)) = foods.pop() else { break };
        foods.push(Reverse(mix(mildest, second)));
        mixes += 1;
    }
    -1
}

fn gives_up_at_one_food(scoville: Vec<i64>, k: i64) -> i64 {
    let most = scoville.len() as i64 - 1;
    let mixes = solution(scoville, k);
    if mixes < most { mixes } else { -1 }
}

fn mixes_in_32_bits(scoville: Vec<i64>, k: i64) -> i64 {
    mixes(scoville, k, |mildest, second| ((mildest + 2 * second) as i32).into())
}

fn sorts_once(mut scoville: Vec<i64>, k: i64, put: fn(&mut VecDeque<i64>, i64)) -> i64 {
    scoville.sort_unstable();
    let (mut foods, mut mixes) = (VecDeque::from(scoville), 0);
    while foods[0] < k {
        let (Some(first), Some(second)) = (foods.pop_front(), foods.pop_front()) else { return -1 };
        put(&mut foods, first + 2 * second);
        mixes += 1;
    }
    mixes
}

fn drops_hot_foods(mut scoville: Vec<i64>, k: i64) -> i64 {
    scoville.retain(|&food| food < k);
    if scoville.is_empty() { 0 } else { solution(scoville, k) }
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;

    fn sorts_every_time(mut scoville: Vec<i64>, k: i64) -> Option<i64> {
        for mixes in 0..scoville.len() as i64 {
            scoville.sort_unstable();
            match scoville[..] {
                [mildest, ..] if mildest >= k => return Some(mixes),
                [mildest, second, ..] => drop(scoville.splice(..2, [mildest + 2 * second])),
                _ => {}
            }
        }
        Some(-1)
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(sorts_every_time);
    }
}
