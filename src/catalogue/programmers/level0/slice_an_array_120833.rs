//! Copy the slice, with both its ends. O(n).

use crate::catalogue::listing::Listing;

const INPUT: &str = "
    numbers = list 2..30 of 0..1000
    num1 = 0..len(numbers)-2
    num2 = num1+1..len(numbers)-1
";

pub fn listing() -> Listing {
    Listing::programmers(120833, "배열 자르기", solution)
        .level(0)
        .input(INPUT)
        .example("[1,2,3,4,5], 1, 3", "[2,3,4]")
        .example("[1,3,5], 1, 2", "[3,5]")
}

fn solution(numbers: Vec<i64>, num1: usize, num2: usize) -> Vec<i64> {
    numbers[num1..=num2].to_vec()
}
