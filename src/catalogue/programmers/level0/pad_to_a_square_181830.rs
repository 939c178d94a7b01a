//! Pad the rows and the columns to the longer side. O(side²).

use crate::catalogue::listing::Listing;

const INPUT: &str = "
    let columns = 1..100
    arr = list 1..100 of list columns of 1..1000
";

pub fn listing() -> Listing {
    Listing::programmers(181830, "정사각형으로 만들기", solution)
        .level(0)
        .input(INPUT)
        .example(
            "[[572,22,37],[287,726,384],[85,137,292],[487,13,876]]",
            "[[572,22,37,0],[287,726,384,0],[85,137,292,0],[487,13,876,0]]",
        )
        .example(
            "[[57,192,534,2],[9,345,192,999]]",
            "[[57,192,534,2],[9,345,192,999],[0,0,0,0],[0,0,0,0]]",
        )
        .example("[[1,2],[3,4]]", "[[1,2],[3,4]]")
}

fn solution(mut arr: Vec<Vec<i64>>) -> Vec<Vec<i64>> {
    let side = arr.len().max(arr[0].len());
    arr.resize(side, Vec::new());
    for row in &mut arr {
        row.resize(side, 0);
    }
    arr
}
