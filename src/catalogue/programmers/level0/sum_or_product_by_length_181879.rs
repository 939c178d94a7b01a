//! The sum of a long list, or the product of a short one. O(n).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Promise, Rng, Scope, Size};

const INPUT: &str = "num_list = list 2..20 of 1..9";

const PROMISE: Promise = Promise {
    ko: "모든 원소의 곱은 2,147,483,647을 넘을 수 없습니다.",
    en: "The product of all the elements may not be above 2,147,483,647.",
};

const WRONG_BORDER: Mistake = Mistake::new(
    "wrong-border",
    "길이가 10이나 11인 리스트에서 합과 곱을 반대로 고르는",
    "choose wrongly between sum and product at a length of 10 or 11",
);

pub fn listing() -> Listing {
    Listing::programmers(181879, "길이에 따른 연산", solution)
        .level(0)
        .input(INPUT)
        .example("[3,4,5,2,5,4,6,7,3,7,2,2,1]", "51")
        .example("[2,3,4,5]", "120")
        .validator(|num_list: Vec<u64>| num_list.iter().product::<u64>() < 1 << 31, PROMISE)
        .generator(small_product)
        .shape("at-the-border", Scope::Aimed, |rng, _| {
            let length = rng.pick(&[9, 10, 11, 12, 20]);
            json!([rng.rolls(length, 1..=4)])
        })
        .mistake(WRONG_BORDER, |num_list| sum_from_length(num_list, 10))
        .mistake(WRONG_BORDER, |num_list| sum_from_length(num_list, 12))
}

fn solution(num_list: Vec<i64>) -> i64 {
    sum_from_length(num_list, 11)
}

fn sum_from_length(num_list: Vec<i64>, length: usize) -> i64 {
    if num_list.len() >= length { num_list.iter().sum() } else { num_list.iter().product() }
}

fn small_product(rng: &mut Rng, size: Size) -> Json {
    let (mut num_list, mut room) = (Vec::new(), i64::from(i32::MAX));
    for _ in 0..size.count(rng, 2, 20) {
        let value = rng.between(1, room.min(9));
        num_list.push(value);
        room /= value;
    }
    rng.shuffle(&mut num_list);
    json!([num_list])
}
