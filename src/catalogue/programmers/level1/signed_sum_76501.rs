//! Add or subtract each number, as its sign says. O(n).

use std::collections::HashMap;

use crate::catalogue::listing::{Listing, Mistake};

const INPUT: &str = "
    absolutes = list 1..1000 of 1..1000
    signs = list len(absolutes) of (true | false)
";

const EQUAL_ABSOLUTES: Mistake = Mistake::new(
    "equal-absolutes",
    "절댓값이 같은 수들을 서로 구별하지 못하는",
    "fail to tell apart numbers that have the same absolute value",
);

pub fn listing() -> Listing {
    Listing::programmers(76501, "음양 더하기", solution)
        .level(1)
        .input(INPUT)
        .example("[4,7,12], [true,false,true]", "9")
        .example("[1,2,3], [false,false,true]", "0")
        .mistake(EQUAL_ABSOLUTES, takes_the_first_ones_sign)
        .mistake(EQUAL_ABSOLUTES, keeps_only_the_last)
}

fn solution(absolutes: Vec<i64>, signs: Vec<bool>) -> i64 {
    let mut sum = 0;
    for (absolute, is_positive) in absolutes.into_iter().zip(signs) {
        sum += if is_positive { absolute } else { -absolute };
    }
    sum
}

fn takes_the_first_ones_sign(absolutes: Vec<i64>, mut signs: Vec<bool>) -> i64 {
    let mut first_signs = HashMap::new();
    for (absolute, sign) in absolutes.iter().zip(&mut signs) {
        *sign = *first_signs.entry(*absolute).or_insert(*sign);
    }
    solution(absolutes, signs)
}

fn keeps_only_the_last(absolutes: Vec<i64>, signs: Vec<bool>) -> i64 {
    let last_signs: HashMap<i64, bool> = absolutes.into_iter().zip(signs).collect();
    let (absolutes, signs) = last_signs.into_iter().unzip();
    solution(absolutes, signs)
}
