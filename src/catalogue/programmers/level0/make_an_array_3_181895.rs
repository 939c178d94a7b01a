//! Join the two slices. O(n).

use crate::catalogue::listing::Listing;

// The page has an interval start at 1 or later, but its own example starts at 0.
const INPUT: &str = "
    arr = list 1..100000 of 1..99
    intervals = list 2 of [a = 0..len(arr)-1, a..len(arr)-1]
";

pub fn listing() -> Listing {
    Listing::programmers(181895, "배열 만들기 3", solution)
        .level(0)
        .input(INPUT)
        .example("[1,2,3,4,5], [[1,3],[0,4]]", "[2,3,4,1,2,3,4,5]")
}

fn solution(arr: Vec<i64>, intervals: [[usize; 2]; 2]) -> Vec<i64> {
    intervals.map(|[first, last]| &arr[first..=last]).concat()
}
