//! Add up the products of the pairs. O(n).

use crate::catalogue::listing::Listing;

const INPUT: &str = "
    a = list 1..1000 of -1000..1000
    b = list len(a) of -1000..1000
";

pub fn listing() -> Listing {
    Listing::programmers(70128, "내적", solution)
        .level(1)
        .input(INPUT)
        .example("[1,2,3,4], [-3,-1,0,2]", "3")
        .example("[-1,0,1], [1,0,-1]", "-2")
}

fn solution(a: Vec<i64>, b: Vec<i64>) -> i64 {
    a.iter().zip(&b).map(|(one, other)| one * other).sum()
}
