//! Count the even numbers; the rest are odd. O(n).

use crate::catalogue::listing::Listing;

pub fn listing() -> Listing {
    Listing::programmers(120824, "짝수 홀수 개수", solution)
        .level(0)
        .input("num_list = list 1..100 of 0..1000")
        .example("[1,2,3,4,5]", "[2,3]")
        .example("[1,3,5,7]", "[0,4]")
}

fn solution(num_list: Vec<i64>) -> [usize; 2] {
    let even = num_list.iter().filter(|&number| number % 2 == 0).count();
    [even, num_list.len() - even]
}
