//! Build the two numbers a digit at a time. O(n).

use crate::catalogue::listing::{Listing, Promise};

pub fn listing() -> Listing {
    Listing::programmers(181928, "이어 붙인 수", solution)
        .level(0)
        .input("num_list = list 2..10 of 1..9")
        .example("[3,4,5,2,1]", "393")
        .example("[5,7,8,3]", "581")
        .validator(
            is_legal,
            Promise {
                ko: "짝수와 홀수가 적어도 하나씩 있어야 합니다.",
                en: "There must be an even number and an odd one.",
            },
        )
}

fn solution(num_list: Vec<usize>) -> usize {
    let mut joined = [0, 0];
    for digit in num_list {
        joined[digit % 2] = joined[digit % 2] * 10 + digit;
    }
    joined[0] + joined[1]
}

fn is_legal(num_list: Vec<usize>) -> bool {
    num_list.iter().any(|digit| digit % 2 != num_list[0] % 2)
}
