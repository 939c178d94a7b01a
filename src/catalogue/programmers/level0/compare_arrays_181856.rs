//! Compare the lengths, and then the sums. O(n).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Rng, Scope, Size};

const INPUT: &str = "
    arr1 = list 1..100 of 1..100
    arr2 = list 1..100 of 1..100
";

pub fn listing() -> Listing {
    Listing::programmers(181856, "배열 비교하기", solution)
        .level(0)
        .input(INPUT)
        .example("[49,13], [70,11,2]", "-1")
        .example("[100,17,84,1], [55,12,65,36]", "1")
        .example("[1,2,3,4,5], [3,3,3,3,3]", "0")
        .shape("equally-long", Scope::Aimed, equally_long)
}

fn solution(arr1: Vec<i64>, arr2: Vec<i64>) -> i64 {
    let size = |arr: &[i64]| (arr.len(), arr.iter().sum::<i64>());
    size(&arr1).cmp(&size(&arr2)) as i64
}

fn equally_long(rng: &mut Rng, size: Size) -> Json {
    let (count, most) = (size.count(rng, 1, 100) as u32, rng.pick(&[3, 100]));
    json!([rng.rolls(count, 1..=most), rng.rolls(count, 1..=most)])
}
