//! Cut the back and the front in turn. O(n).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Promise, Rng, Size};

// The page's own example has half as many queries as numbers.
const INPUT: &str = "
    arr = list 5..100000 of 0..100
    query = list 1..min(49, len(arr)/2) of 0..len(arr)-1
";

const PARITY_OF_THE_VALUE: Mistake = Mistake::new(
    "parity-of-the-value",
    "query의 인덱스가 아니라 값의 홀짝에 따라 자르는",
    "choose the side to cut by the parity of the query, and not of its index",
);

pub fn listing() -> Listing {
    Listing::programmers(181893, "배열 조각하기", solution)
        .level(0)
        .input(INPUT)
        .example("[0,1,2,3,4,5], [4,1,2]", "[1,2,3]")
        .validator(
            |arr, query| solution(arr, query).is_some(),
            Promise {
                ko: "query의 각 원소는 남아 있는 arr의 길이보다 작아야 합니다.",
                en: "Each query must be less than the length that arr has by then.",
            },
        )
        .generator(make)
        .mistake(PARITY_OF_THE_VALUE, goes_by_the_value)
}

/// `None` for an input that is not legal.
fn solution(arr: Vec<i64>, query: Vec<usize>) -> Option<Vec<i64>> {
    let mut rest = &arr[..];
    for (i, &index) in query.iter().enumerate() {
        if index >= rest.len() {
            return None;
        }
        rest = if i % 2 == 0 { &rest[..=index] } else { &rest[index..] };
    }
    Some(rest.to_vec())
}

fn goes_by_the_value(mut arr: Vec<i64>, query: Vec<usize>) -> Vec<i64> {
    for index in query {
        if index % 2 == 0 {
            arr.truncate(index + 1);
        } else {
            arr.drain(..index.min(arr.len()));
        }
    }
    arr
}

fn make(rng: &mut Rng, size: Size) -> Json {
    let length = size.count(rng, 5, 100_000);
    let (mut left, mut query) = (length, Vec::new());
    let share = rng.pick(&[1, 3, 20]);
    for i in 0..size.count(rng, 1, 49.min((length - 1) / 2)) {
        let cut = rng.index(left.div_ceil(share));
        left -= cut;
        query.push(if i % 2 == 0 { left - 1 } else { cut });
    }
    json!([rng.rolls(length as u32, 0..=100), query])
}
