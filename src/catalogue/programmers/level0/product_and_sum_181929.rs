//! Compare the product with the square of the sum. O(n).

use serde_json::json;

use crate::catalogue::listing::{Listing, Scope};
use crate::catalogue::mistake::OVERFLOW;

const INPUT: &str = "num_list = list 2..10 of 1..9";

pub fn listing() -> Listing {
    Listing::programmers(181929, "원소들의 곱과 합", solution)
        .level(0)
        .input(INPUT)
        .example("[3,4,5,2,1]", "1")
        .example("[5,7,8,3]", "0")
        // The page gives no answer for a tie.
        .avoids(|list: Vec<i64>| product(&list) == squared_sum(&list))
        .shape("large-product", Scope::Aimed, |rng, _| json!([rng.rolls(10, 8..=9)]))
        .mistake(OVERFLOW.judge_accepts(), |list: Vec<i64>| {
            i64::from((product(&list) as i32) < squared_sum(&list) as i32)
        })
}

fn solution(list: Vec<i64>) -> i64 {
    i64::from(product(&list) < squared_sum(&list))
}

fn product(list: &[i64]) -> i64 {
    list.iter().product()
}

fn squared_sum(list: &[i64]) -> i64 {
    list.iter().sum::<i64>().pow(2)
}
