//! Cut the list into rows of n. O(length).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Rng, Size};

const INPUT: &str = "
    num_list = list 4..150 of -2^31..2^31-1
    n = 2..len(num_list)-1
    where len(num_list) % n == 0
";

pub fn listing() -> Listing {
    Listing::programmers(120842, "2차원으로 만들기", solution)
        .level(0)
        .input(INPUT)
        .example("[1,2,3,4,5,6,7,8], 2", "[[1,2],[3,4],[5,6],[7,8]]")
        .example("[100,95,2,4,5,6,18,33,948], 3", "[[100,95,2],[4,5,6],[18,33,948]]")
        .generator(whole_rows)
}

fn solution(num_list: Vec<i64>, n: usize) -> Vec<Vec<i64>> {
    num_list.chunks(n).map(<[i64]>::to_vec).collect()
}

fn whole_rows(rng: &mut Rng, size: Size) -> Json {
    let n = size.count(rng, 2, 75);
    let rows = size.count(rng, 2, 150 / n);
    json!([rng.rolls((rows * n) as u32, 0..=1000), n])
}
