//! The drag is the box around all the files. O(rows × columns).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Scope, Size};
use crate::catalogue::mistake::SORTS_AS_TEXT;

const INPUT: &str = r##"
    let width = 1..50
    wallpaper = list 1..50 of text width of ".#"
    where count(wallpaper, "#") >= 1
"##;

const ONE_FILE_A_ROW: Mistake = Mistake::new(
    "one-file-a-row",
    "한 줄에 파일이 여러 개 있어도 가장 왼쪽 파일만 보는",
    "see only the leftmost file of each row",
);
const LEFT_EDGE_CAPPED: Mistake = Mistake::new(
    "left-edge-capped",
    "시작점의 가로 좌표가 바탕화면의 세로 길이보다 클 수 없다고 보는",
    "assume that the starting column is never more than the number of rows",
);

pub fn listing() -> Listing {
    Listing::programmers(161990, "바탕화면 정리", solution)
        .level(1)
        .input(INPUT)
        .example(r##"[".#...","..#..","...#."]"##, "[0,1,3,4]")
        .example(
            r##"["..........",".....#....","......##..","...##.....","....#....."]"##,
            "[1,3,5,8]",
        )
        .example(
            r##"[".##...##.","#..#.#..#","#...#...#",".#.....#.","..#...#..","...#.#...",
                "....#...."]"##,
            "[0,0,7,9]",
        )
        .example(r##"["..","#."]"##, "[1,0,2,1]")
        .shape("few-files", Scope::Aimed, few_files)
        .shape("few-files-far-apart", Scope::Random, few_files)
        .shape("largest-few-files", Scope::Large, few_files)
        .mistake(ONE_FILE_A_ROW, one_file_a_row)
        .mistake(LEFT_EDGE_CAPPED, left_edge_capped)
        .mistake(SORTS_AS_TEXT, |wallpaper: Vec<String>| drag(wallpaper, |place| place.to_string()))
}

fn solution(wallpaper: Vec<String>) -> [usize; 4] {
    drag(wallpaper, |&place| place)
}

fn drag<Key: Ord>(wallpaper: Vec<String>, order: fn(&usize) -> Key) -> [usize; 4] {
    let (mut rows, mut columns) = (Vec::new(), Vec::new());
    for (row, line) in wallpaper.iter().enumerate() {
        for (column, _) in line.match_indices('#') {
            rows.push(row);
            columns.push(column);
        }
    }
    rows.sort_by_cached_key(order);
    columns.sort_by_cached_key(order);
    let last = rows.len() - 1;
    [rows[0], columns[0], rows[last] + 1, columns[last] + 1]
}

fn one_file_a_row(mut wallpaper: Vec<String>) -> [usize; 4] {
    for line in &mut wallpaper {
        line.truncate(line.find('#').unwrap_or(0) + 1);
    }
    solution(wallpaper)
}

fn left_edge_capped(wallpaper: Vec<String>) -> [usize; 4] {
    let height = wallpaper.len();
    let [top, left, bottom, right] = solution(wallpaper);
    [top, left.min(height), bottom, right]
}

fn few_files(rng: &mut Rng, size: Size) -> Json {
    let (height, width) = (size.count(rng, 1, 50), size.count(rng, 1, 50));
    let mut wallpaper = vec![".".repeat(width); height];
    for _ in 0..rng.roll(1..=4) {
        let column = rng.index(width);
        wallpaper[rng.index(height)].replace_range(column..=column, "#");
    }
    json!([wallpaper])
}
