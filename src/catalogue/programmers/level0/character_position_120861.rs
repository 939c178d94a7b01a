//! Take each step, and stay within the board. O(keys).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Scope, Size};

const INPUT: &str = r#"
    keyinput = list 0..50 of ("up" | "down" | "left" | "right")
    board = list 2 of 1..99
    where board[0] % 2 == 1 and board[1] % 2 == 1
"#;

const LEAVES_THE_BOARD: Mistake = Mistake::new(
    "leaves-the-board",
    "맵 밖으로 나가는 입력도 그대로 따라간 뒤 마지막에만 좌표를 맵 안으로 맞추는",
    "follow keys that lead off the board, and bring the position back inside only at the end",
);

pub fn listing() -> Listing {
    Listing::programmers(120861, "캐릭터의 좌표", solution)
        .level(0)
        .input(INPUT)
        .example(r#"["left","right","up","right","right"], [11,11]"#, "[2,1]")
        .example(r#"["down","down","down","down","down"], [7,9]"#, "[0,-4]")
        .shape("small-board", Scope::Random, small_board)
        .mistake(LEAVES_THE_BOARD, stops_only_at_the_end)
}

fn solution(keyinput: Vec<String>, [width, height]: [i64; 2]) -> [i64; 2] {
    let (mut x, mut y) = (0, 0);
    for key in keyinput {
        match key.as_str() {
            "up" => y = (y + 1).min(height / 2),
            "down" => y = (y - 1).max(-height / 2),
            "left" => x = (x - 1).max(-width / 2),
            _ => x = (x + 1).min(width / 2),
        }
    }
    [x, y]
}

fn stops_only_at_the_end(keyinput: Vec<String>, [width, height]: [i64; 2]) -> [i64; 2] {
    let [x, y] = solution(keyinput, [999, 999]);
    [x.clamp(-width / 2, width / 2), y.clamp(-height / 2, height / 2)]
}

fn small_board(rng: &mut Rng, size: Size) -> Json {
    let keys: Vec<_> =
        (0..size.count(rng, 2, 50)).map(|_| rng.pick(&["up", "down", "left", "right"])).collect();
    json!([keys, [rng.pick(&[1, 3, 5, 7]), rng.pick(&[1, 3, 5, 7])]])
}
