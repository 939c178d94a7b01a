//! Count each wanted product in every stretch of ten days. O(100 × days).

use itertools::Itertools;
use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Size};

const INPUT: &str = r#"
    want = list 1..10 of text 1..12 of "a-z"
    number = list len(want) of 1..10
    discount = list 10..100000 of text 1..12 of "a-z"
    where sum(number) == 10
"#;

const FIRST_DAY: Mistake = Mistake::new(
    "first-day",
    "가입할 수 있는 날의 수가 아니라 처음으로 가입할 수 있는 날짜를 반환하는",
    "return the first day on which to join, and not the number of such days",
);
const STOPS_AT_A_GAP: Mistake = Mistake::new(
    "stops-at-a-gap",
    "가입할 수 있는 날이 한 번 끊기면 그 뒤는 세지 않는",
    "stop counting at the first gap in the days on which to join",
);
const SKIPS_THE_LAST_DAYS: Mistake = Mistake::new(
    "skips-the-last-days",
    "마지막 열흘을 확인하지 않는",
    "never check the last ten days",
);

pub fn listing() -> Listing {
    Listing::programmers(131127, "할인 행사", solution)
        .level(2)
        .input(INPUT)
        // The page does not say what a product wanted twice would mean.
        .avoids(|want: Vec<String>, _: Json, _: Json| !want.iter().all_unique())
        .example(
            r#"["banana","apple","rice","pork","pot"], [3,2,2,2,1], ["chicken","apple","apple",
               "banana","rice","apple","pork","banana","pork","rice","pot","banana","apple",
               "banana"]"#,
            "3",
        )
        .example(
            r#"["apple"], [10], ["banana","banana","banana","banana","banana","banana","banana",
               "banana","banana","banana"]"#,
            "0",
        )
        .generator(near_matches)
        .mistake(FIRST_DAY, first_day)
        .mistake(STOPS_AT_A_GAP, stops_at_a_gap)
        .mistake(SKIPS_THE_LAST_DAYS, skips_the_last_days)
}

fn solution(want: Vec<String>, number: Vec<usize>, discount: Vec<String>) -> usize {
    good_days(want, number, discount).len()
}

/// Counted from 1.
fn good_days(want: Vec<String>, number: Vec<usize>, discount: Vec<String>) -> Vec<usize> {
    let has_everything = |days: &[String]| {
        let on_sale = |product| days.iter().filter(|&day| day == product).count();
        want.iter().zip(&number).all(|(product, &needed)| on_sale(product) >= needed)
    };
    discount.windows(10).positions(has_everything).map(|day| day + 1).collect()
}

fn first_day(want: Vec<String>, number: Vec<usize>, discount: Vec<String>) -> usize {
    good_days(want, number, discount).first().copied().unwrap_or(0)
}

fn stops_at_a_gap(want: Vec<String>, number: Vec<usize>, discount: Vec<String>) -> usize {
    let days = good_days(want, number, discount);
    days.chunk_by(|day, next| day + 1 == *next).next().map_or(0, <[usize]>::len)
}

fn skips_the_last_days(want: Vec<String>, number: Vec<usize>, mut discount: Vec<String>) -> usize {
    discount.pop();
    solution(want, number, discount)
}

/// The shopping list goes on sale over and over, with some days changed.
fn near_matches(rng: &mut Rng, size: Size) -> Json {
    let mut products =
        ["a", "b", "ab", "aa", "pot", "potato", "apple", "pineapple", "rice", "z", "strawberries"];
    rng.shuffle(&mut products);
    let want = &products[..1 + rng.index(10)];
    let (mut number, mut basket) = (vec![1; want.len()], want.to_vec());
    while basket.len() < 10 {
        let index = rng.index(want.len());
        number[index] += 1;
        basket.push(want[index]);
    }
    rng.shuffle(&mut basket);
    let changed = if size.is_largest() { 3 } else { rng.pick(&[0, 5, 15, 50]) };
    let mut discount = Vec::new();
    for day in 0..size.count(rng, 10, 100_000) {
        discount.push(if rng.chance(changed) { rng.pick(&products) } else { basket[day % 10] });
    }
    json!([want, number, discount])
}
