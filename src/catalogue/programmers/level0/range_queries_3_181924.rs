//! Make each swap in turn. O(queries).

use crate::catalogue::listing::Listing;

const INPUT: &str = "
    arr = list 2..1000 of 0..1000000
    queries = list 1..1000 of [i = 0..len(arr)-2, i+1..len(arr)-1]
";

pub fn listing() -> Listing {
    Listing::programmers(181924, "수열과 구간 쿼리 3", solution)
        .level(0)
        .input(INPUT)
        .example("[0,1,2,3,4], [[0,3],[1,2],[1,4]]", "[3,4,1,0,2]")
}

fn solution(mut arr: Vec<i64>, queries: Vec<[usize; 2]>) -> Vec<i64> {
    for [i, j] in queries {
        arr.swap(i, j);
    }
    arr
}
