//! Keep the tasks that are not finished. O(n).

use crate::catalogue::listing::{Listing, Promise};

const INPUT: &str = r#"
    todo_list = distinct list 1..100 of text 2..20 of "a-z"
    finished = list len(todo_list) of (true | false)
"#;

pub fn listing() -> Listing {
    Listing::programmers(181885, "할 일 목록", solution)
        .level(0)
        .input(INPUT)
        .example(
            r#"["problemsolving","practiceguitar","swim","studygraph"], [true,false,true,false]"#,
            r#"["practiceguitar","studygraph"]"#,
        )
        .validator(|_: Vec<String>, finished: Vec<bool>| finished.contains(&false), PROMISE)
}

const PROMISE: Promise = Promise {
    ko: "아직 마치지 못한 일이 하나 이상 있어야 합니다",
    en: "some task must be unfinished",
};

fn solution(todo_list: Vec<String>, finished: Vec<bool>) -> Vec<String> {
    todo_list
        .into_iter()
        .zip(finished)
        .filter(|(_, is_done)| !is_done)
        .map(|(task, _)| task)
        .collect()
}
