//! A row is the bitwise or of the two numbers, drawn with n digits. O(n²).

use crate::catalogue::listing::{Listing, Mistake};

const INPUT: &str = "
    n = 1..16
    arr1 = list n of 0..2^n-1
    arr2 = list n of 0..2^n-1
";

const ROW_TOO_SHORT: Mistake = Mistake::new(
    "row-too-short",
    "왼쪽이 공백으로 시작하는 줄을 n칸보다 짧게 만드는",
    "make a row shorter than n when it starts with blanks",
);
const WALLS_CANCEL: Mistake = Mistake::new(
    "walls-cancel",
    "두 지도에서 모두 벽인 칸을 공백으로 그리는",
    "draw a blank where both maps have a wall",
);
const ZERO_HAS_A_WALL: Mistake = Mistake::new(
    "zero-has-a-wall",
    "값이 0인 줄의 맨 오른쪽 칸을 벽으로 그리는",
    "draw a wall in the last cell of a row whose number is 0",
);
const ROW_MIRRORED: Mistake = Mistake::new(
    "row-mirrored",
    "각 줄의 좌우를 뒤집어 그리는",
    "draw each row from right to left",
);

pub fn listing() -> Listing {
    Listing::programmers(17681, "[1차] 비밀지도", solution)
        .level(1)
        .input(INPUT)
        .example(
            "5, [9,20,28,18,11], [30,1,21,17,28]",
            r######"["#####","# # #","### #","#  ##","#####"]"######,
        )
        .example(
            "6, [46,33,33,22,31,50], [27,56,19,14,14,10]",
            r#######"["######","###  #","##  ##"," #### "," #####","### # "]"#######,
        )
        .mistake(ROW_TOO_SHORT, |n: usize, arr1: Vec<i64>, arr2: Vec<i64>| {
            pads_at_most(0, n, arr1, arr2)
        })
        .mistake(ROW_TOO_SHORT, |n: usize, arr1: Vec<i64>, arr2: Vec<i64>| {
            pads_at_most(1, n, arr1, arr2)
        })
        .mistake(WALLS_CANCEL, walls_cancel)
        .mistake(ZERO_HAS_A_WALL, zero_is_one)
        .mistake(ROW_MIRRORED, mirrored)
}

fn solution(n: usize, arr1: Vec<i64>, arr2: Vec<i64>) -> Vec<String> {
    (0..n).map(|i| draw(arr1[i] | arr2[i], n)).collect()
}

fn draw(row: i64, width: usize) -> String {
    format!("{row:0width$b}").replace('1', "#").replace('0', " ")
}

fn pads_at_most(blanks: usize, n: usize, arr1: Vec<i64>, arr2: Vec<i64>) -> Vec<String> {
    let rows = (0..n).map(|i| arr1[i] | arr2[i]);
    rows.map(|row| draw(row, n.min(draw(row, 0).len() + blanks))).collect()
}

fn walls_cancel(n: usize, arr1: Vec<i64>, arr2: Vec<i64>) -> Vec<String> {
    (0..n).map(|i| draw(arr1[i] ^ arr2[i], n)).collect()
}

fn zero_is_one(n: usize, arr1: Vec<i64>, arr2: Vec<i64>) -> Vec<String> {
    (0..n).map(|i| draw(arr1[i].max(1) | arr2[i].max(1), n)).collect()
}

fn mirrored(n: usize, arr1: Vec<i64>, arr2: Vec<i64>) -> Vec<String> {
    solution(n, arr1, arr2).iter().map(|row| row.chars().rev().collect()).collect()
}
