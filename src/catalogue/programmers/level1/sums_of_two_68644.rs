//! Add up every pair, drop the repeats, and sort. O(n²).

use itertools::Itertools;

use crate::catalogue::listing::{Listing, Mistake};
use crate::catalogue::mistake::SORTS_AS_TEXT;

const NOT_SORTED: Mistake = Mistake::new(
    "not-sorted",
    "합을 오름차순으로 정렬하지 않고 반환하는",
    "return the sums without putting them in rising order",
);
const SKIPS_EQUAL_NUMBERS: Mistake = Mistake::new(
    "skips-equal-numbers",
    "인덱스가 달라도 값이 같은 두 수는 더하지 않는",
    "never add two equal numbers, even from different places",
);
const ADDS_TO_ITSELF: Mistake = Mistake::new(
    "adds-to-itself",
    "같은 인덱스의 수를 두 번 뽑아 더하는",
    "add a number to itself",
);

pub fn listing() -> Listing {
    Listing::programmers(68644, "두 개 뽑아서 더하기", solution)
        .level(1)
        .input("numbers = list 2..100 of 0..100")
        .example("[2,1,3,4,1]", "[2,3,4,5,6,7]")
        .example("[5,0,2,7]", "[2,5,7,9,12]")
        .mistake(NOT_SORTED, sums_as_found)
        .mistake(NOT_SORTED, in_chained_set_order)
        .mistake(NOT_SORTED, in_probing_set_order)
        .mistake(SORTS_AS_TEXT, sorts_as_text)
        .mistake(SKIPS_EQUAL_NUMBERS, |numbers: Vec<usize>| {
            solution(numbers.into_iter().unique().collect())
        })
        .mistake(ADDS_TO_ITSELF, |numbers: Vec<usize>| solution(numbers.repeat(2)))
}

fn solution(numbers: Vec<usize>) -> Vec<usize> {
    sums_as_found(numbers).into_iter().sorted().collect()
}

fn sums_as_found(numbers: Vec<usize>) -> Vec<usize> {
    numbers.iter().array_combinations().map(|[one, other]| one + other).unique().collect()
}

fn sorts_as_text(numbers: Vec<usize>) -> Vec<usize> {
    sums_as_found(numbers).into_iter().sorted_by_key(usize::to_string).collect()
}

/// As Java's `HashSet` lists them, which looks sorted while the sums are small.
fn in_chained_set_order(numbers: Vec<usize>) -> Vec<usize> {
    let mut sums = sums_as_found(numbers);
    let buckets = (sums.len() * 4).div_ceil(3).next_power_of_two().max(16);
    sums.sort_by_key(|sum| sum % buckets);
    sums
}

/// The same for Python's `set`.
fn in_probing_set_order(numbers: Vec<usize>) -> Vec<usize> {
    let mut table = vec![None; 8];
    for (count, sum) in (1..).zip(sums_as_found(numbers)) {
        insert(&mut table, sum);
        if count * 5 >= (table.len() - 1) * 3 {
            let mut larger = vec![None; (count * 4 + 1).next_power_of_two()];
            table.into_iter().flatten().for_each(|sum| insert(&mut larger, sum));
            table = larger;
        }
    }
    table.into_iter().flatten().collect()
}

fn insert(table: &mut [Option<usize>], sum: usize) {
    let (mut start, mut high_bits) = (sum % table.len(), sum);
    loop {
        let last = if start + 9 < table.len() { start + 9 } else { start };
        if let Some(free) = table[start..=last].iter_mut().find(|slot| slot.is_none()) {
            *free = Some(sum);
            return;
        }
        high_bits >>= 5;
        start = (start * 5 + 1 + high_bits) % table.len();
    }
}
