//! Add one to each element of each range. O(n × queries).

use crate::catalogue::listing::Listing;

const INPUT: &str = "
    arr = list 1..1000 of 0..10^6
    queries = list 1..1000 of [s = 0..len(arr)-1, s..len(arr)-1]
";

pub fn listing() -> Listing {
    Listing::programmers(181883, "수열과 구간 쿼리 1", solution)
        .level(0)
        .input(INPUT)
        .example("[0,1,2,3,4], [[0,1],[1,2],[2,3]]", "[1,3,4,4,4]")
}

fn solution(mut arr: Vec<i64>, queries: Vec<[usize; 2]>) -> Vec<i64> {
    for [s, e] in queries {
        for element in &mut arr[s..=e] {
            *element += 1;
        }
    }
    arr
}
