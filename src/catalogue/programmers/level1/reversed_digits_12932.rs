//! Take the digits from the lowest. O(log n).

use crate::catalogue::listing::{Listing, Mistake};
use crate::catalogue::mistake::OVERFLOW;
use crate::catalogue::tools::digits;

const SORTS_THE_DIGITS: Mistake = Mistake::new(
    "sorts-the-digits",
    "자릿수를 뒤집지 않고 큰 것부터 정렬하는",
    "sort the digits from the largest, and not reverse them",
);
const DROPS_FINAL_ZEROS: Mistake = Mistake::new(
    "drops-final-zeros",
    "n의 끝에 있는 0을 빠뜨리는",
    "lose the zeros at the end of n",
);

pub fn listing() -> Listing {
    Listing::programmers(12932, "자연수 뒤집어 배열로 만들기", solution)
        .level(1)
        .input("n = 1..10^10")
        .example("12345", "[5,4,3,2,1]")
        .mistake(SORTS_THE_DIGITS, sorts_the_digits)
        .mistake(DROPS_FINAL_ZEROS, drops_final_zeros)
        .missed_case(OVERFLOW, |n: i64| n > i32::MAX.into())
}

fn solution(n: i64) -> Vec<i64> {
    digits(n, 10)
}

fn sorts_the_digits(n: i64) -> Vec<i64> {
    let mut digits = solution(n);
    digits.sort_unstable_by(|one, other| other.cmp(one));
    digits
}

fn drops_final_zeros(n: i64) -> Vec<i64> {
    solution(n).into_iter().skip_while(|&digit| digit == 0).collect()
}
