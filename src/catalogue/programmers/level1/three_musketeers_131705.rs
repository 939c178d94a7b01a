//! Try every three students. O(n³).

use itertools::{Itertools, iproduct};
use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Scope, Size};

const SAME_NUMBERS_ONCE: Mistake = Mistake::new(
    "same-numbers-once",
    "서로 다른 학생들이라도 번호의 조합이 같으면 한 번만 세는",
    "count trios of different students once if their numbers are the same",
);
const NEEDS_DIFFERENT_NUMBERS: Mistake = Mistake::new(
    "needs-different-numbers",
    "번호가 같은 학생들을 한 삼총사로 묶지 않는",
    "never put students with the same number in one trio",
);
const DROPS_REPEATS: Mistake = Mistake::new(
    "drops-repeats",
    "번호가 같은 학생들을 한 명으로 보는",
    "take students with the same number for one student",
);
const COUNTS_EACH_ORDER: Mistake = Mistake::new(
    "counts-each-order",
    "같은 세 학생을 뽑는 순서만 바꿔 여러 번 세는",
    "count the same three students again when it picks them in another order",
);
const LOOPS_OVERLAP: Mistake = Mistake::new(
    "loops-overlap",
    "세 학생을 고르는 범위가 겹쳐서, 한 학생을 두 번 뽑거나 같은 조합을 다시 세는",
    "pick the three from ranges that overlap, and so take a student twice or count a trio again",
);

pub fn listing() -> Listing {
    Listing::programmers(131705, "삼총사", solution)
        .level(1)
        .input("number = list 3..13 of -1000..1000")
        .example("[-2,3,0,2,-5]", "2")
        .example("[-3,-2,-1,0,1,2,3]", "5")
        .example("[-1,1,-1,1]", "0")
        .shape("many-trios", Scope::Aimed, many_trios)
        .shape("more-trios", Scope::Random, many_trios)
        .mistake(SAME_NUMBERS_ONCE, |number: Vec<i64>| trios(number).unique().count())
        .mistake(NEEDS_DIFFERENT_NUMBERS, needs_different_numbers)
        .mistake(DROPS_REPEATS, drops_repeats)
        .mistake(COUNTS_EACH_ORDER, |number: Vec<i64>| 6 * solution(number))
        .mistake(COUNTS_EACH_ORDER, counts_orders_of_equals)
        .mistake(LOOPS_OVERLAP, |number| picks(number, |i, j, k| i < j && i + 1 < k))
        .mistake(LOOPS_OVERLAP, |number| picks(number, |i, j, k| i <= j && j <= k))
}

fn solution(number: Vec<i64>) -> usize {
    trios(number).count()
}

fn trios(number: Vec<i64>) -> impl Iterator<Item = Vec<i64>> {
    number.into_iter().sorted().combinations(3).filter(|trio| trio.iter().sum::<i64>() == 0)
}

fn needs_different_numbers(number: Vec<i64>) -> usize {
    trios(number).filter(|trio| trio.iter().all_unique()).count()
}

fn drops_repeats(number: Vec<i64>) -> usize {
    solution(number.into_iter().unique().collect())
}

/// Picks in rising order of number, which leaves the order of equal numbers free.
fn counts_orders_of_equals(number: Vec<i64>) -> usize {
    let orders = number.into_iter().permutations(3);
    orders.filter(|trio| trio.is_sorted() && trio.iter().sum::<i64>() == 0).count()
}

fn picks(number: Vec<i64>, is_tried: fn(usize, usize, usize) -> bool) -> usize {
    let count = number.len();
    iproduct!(0..count, 0..count, 0..count)
        .filter(|&(i, j, k)| is_tried(i, j, k) && number[i] + number[j] + number[k] == 0)
        .count()
}

/// A few multiples of one step, so that sums often cancel.
fn many_trios(rng: &mut Rng, size: Size) -> Json {
    let step = rng.pick(&[1, 1, 7, 250]);
    let count = size.count(rng, 3, 13);
    json!([(0..count).map(|_| step * rng.between(-4, 4)).collect_vec()])
}
