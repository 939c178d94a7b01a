//! Search from idx on. O(n).

use crate::catalogue::listing::Listing;

const INPUT: &str = "
    arr = list 3..100000 of 0..1
    idx = -2147483648..2147483647
";
// The page gives idx no bounds, so we keep it inside the array.
const GENERATED: &str = "
    arr = list 3..100000 of 0..1
    idx = 0..len(arr)-1
";

pub fn listing() -> Listing {
    Listing::programmers(181898, "가까운 1 찾기", solution)
        .level(0)
        .input(INPUT)
        .example("[0,0,0,1], 1", "3")
        .example("[1,0,0,1,0,0], 4", "-1")
        .example("[1,1,1,1,0], 3", "3")
        .generated(GENERATED)
}

fn solution(arr: Vec<i64>, idx: i64) -> i64 {
    (idx.max(0)..arr.len() as i64).find(|&i| arr[i as usize] == 1).unwrap_or(-1)
}
