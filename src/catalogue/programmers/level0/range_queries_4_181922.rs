//! Do each query as it is told. O(n × queries).

use crate::catalogue::listing::Listing;

const INPUT: &str = "
    arr = list 1..1000 of 0..1000000
    queries = list 1..1000 of [s = 0..len(arr)-1, s..len(arr)-1, 0..5]
";

// The page allows k = 0, but accepted solutions divide by k.
const GENERATED: &str = "
    arr = list 1..1000 of 0..1000000
    queries = list 1..1000 of [s = 0..len(arr)-1, s..len(arr)-1, 1..5]
";

pub fn listing() -> Listing {
    Listing::programmers(181922, "수열과 구간 쿼리 4", solution)
        .level(0)
        .input(INPUT)
        .example("[0,1,2,4,3], [[0,4,1],[0,3,2],[0,3,3]]", "[3,2,4,6,4]")
        .generated(GENERATED)
}

fn solution(mut arr: Vec<i64>, queries: Vec<[usize; 3]>) -> Vec<i64> {
    for [s, e, k] in queries {
        for i in (s..=e).filter(|i| i.is_multiple_of(k)) {
            arr[i] += 1;
        }
    }
    arr
}
