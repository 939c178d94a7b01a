//! Look at each digit of each number. O(j log j).

use crate::catalogue::listing::Listing;

const INPUT: &str = "
    i = 1..99999
    j = i+1..100000
    k = 0..9
";

pub fn listing() -> Listing {
    Listing::programmers(120887, "k의 개수", solution)
        .level(0)
        .input(INPUT)
        .example("1, 13, 1", "6")
        .example("10, 50, 5", "5")
        .example("3, 10, 2", "0")
}

fn solution(i: i64, j: i64, k: i64) -> i64 {
    let mut count = 0;
    for mut number in i..=j {
        while number > 0 {
            count += i64::from(number % 10 == k);
            number /= 10;
        }
    }
    count
}
