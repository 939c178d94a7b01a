//! A beam is a cell and a heading. Follow each one that is not yet seen until it returns. O(cells).

use itertools::{Itertools, iproduct};

use crate::catalogue::listing::{Listing, Mistake};
use crate::catalogue::mistake::SORTS_AS_TEXT;

const INPUT: &str = r#"
    let width = 1..500
    grid = list 1..500 of text width of "SLR"
"#;

const UNSORTED: Mistake = Mistake::new(
    "unsorted",
    "사이클의 길이를 오름차순으로 정렬하지 않는",
    "leave the lengths of the cycles out of rising order",
);

pub fn listing() -> Listing {
    Listing::programmers(86052, "빛의 경로 사이클", solution)
        .level(2)
        .input(INPUT)
        .example(r#"["SL","LR"]"#, "[16]")
        .example(r#"["S"]"#, "[1,1,1,1]")
        .example(r#"["R","R"]"#, "[4,4]")
        .mistake(UNSORTED, |grid: Vec<String>| cycles(&grid, [0, 1, 2, 3]))
        .mistake(UNSORTED, |grid: Vec<String>| cycles(&grid, [1, 2, 3, 0]))
        .mistake(SORTS_AS_TEXT, |grid: Vec<String>| {
            solution(grid).into_iter().sorted_by_key(usize::to_string).collect_vec()
        })
}

fn solution(grid: Vec<String>) -> Vec<usize> {
    cycles(&grid, [0, 1, 2, 3]).into_iter().sorted().collect()
}

/// In the order in which they are found. The headings from 0 to 3 are up, right, down and left.
fn cycles(grid: &[String], headings: [usize; 4]) -> Vec<usize> {
    let (height, width) = (grid.len(), grid[0].len());
    let mut is_seen = vec![vec![[false; 4]; width]; height];
    let mut lengths = Vec::new();
    for (mut row, mut column, mut heading) in iproduct!(0..height, 0..width, headings) {
        let mut length = 0;
        while !is_seen[row][column][heading] {
            is_seen[row][column][heading] = true;
            length += 1;
            row = (row + [height - 1, 0, 1, 0][heading]) % height;
            column = (column + [0, 1, 0, width - 1][heading]) % width;
            match grid[row].as_bytes()[column] {
                b'R' => heading = (heading + 1) % 4,
                b'L' => heading = (heading + 3) % 4,
                _ => {}
            }
        }
        if length > 0 {
            lengths.push(length);
        }
    }
    lengths
}
