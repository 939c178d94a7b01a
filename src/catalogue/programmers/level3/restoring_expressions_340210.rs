//! Keep the bases that fit every digit and every whole sum, and see whether they agree. O(8 n).

use itertools::Itertools;
use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Promise, Rng, Size};
use crate::catalogue::tools::{digits, number};

const INPUT: &str = r#"
    expressions = list 2..100 of "{0..99} {("+" | "-")} {0..99} = {("X" | "{0..999}")}"
"#;

const CONSISTENT: Promise = Promise {
    ko: "X가 하나는 있어야 하고, 결괏값이 음수이면 안 되며, 모든 수식에 맞는 진법(2~9)이 있어야 \
         합니다.",
    en: "There must be an X, no negative result, and a base from 2 to 9 that fits every line.",
};

const RESULT_DIGITS_IGNORED: Mistake = Mistake::new(
    "result-digits-ignored",
    "결괏값에 쓰인 숫자로는 불가능한 진법도 후보로 남기는",
    "keep a base that the digits of a result rule out",
);
const ZERO_IS_EMPTY: Mistake = Mistake::new(
    "zero-is-empty",
    "결괏값이 0이면 빈 문자열을 채워 넣는",
    "fill in nothing where the result is 0",
);
const ONLY_ZEROS: Mistake = Mistake::new(
    "only-zeros",
    "수식에 숫자가 0밖에 없는 경우를 처리하지 못하는",
    "fail when the only digit is 0",
);

pub fn listing() -> Listing {
    Listing::programmers(340210, "[PCCP 기출문제] 4번 / 수식 복원하기", solution)
        .level(3)
        .other_names(&["수식 복원하기"])
        .input(INPUT)
        .validator(is_legal, CONSISTENT)
        .generator(tablet)
        .example(r#"["14 + 3 = 17","13 - 6 = X","51 - 5 = 44"]"#, r#"["13 - 6 = 5"]"#)
        .example(
            r#"["1 + 1 = 2","1 + 3 = 4","1 + 5 = X","1 + 2 = X"]"#,
            r#"["1 + 5 = ?","1 + 2 = 3"]"#,
        )
        .example(
            r#"["10 - 2 = X","30 + 31 = 101","3 + 3 = X","33 + 33 = X"]"#,
            r#"["10 - 2 = 4","3 + 3 = 10","33 + 33 = 110"]"#,
        )
        .example(
            r#"["2 - 1 = 1","2 + 2 = X","7 + 4 = X","5 - 5 = X"]"#,
            r#"["2 + 2 = 4","7 + 4 = ?","5 - 5 = 0"]"#,
        )
        .example(
            r#"["2 - 1 = 1","2 + 2 = X","7 + 4 = X","8 + 4 = X"]"#,
            r#"["2 + 2 = 4","7 + 4 = 12","8 + 4 = 13"]"#,
        )
        .mistake(RESULT_DIGITS_IGNORED, |lines: Vec<String>| restored(&lines, &bases(&lines, 3)))
        .mistake(ZERO_IS_EMPTY, leaves_zero_out)
        .missed_case(ONLY_ZEROS.judge_accepts(), has_only_zeros)
}

fn solution(expressions: Vec<String>) -> Vec<String> {
    restored(&expressions, &bases(&expressions, 5))
}

/// Those that fit each line, and the digits of so many of its words.
fn bases(lines: &[String], word_count: usize) -> Vec<i64> {
    let fits = |line: &String, base: i64| {
        let words = line.split(' ').collect_vec();
        let mut digits = words[..word_count].iter().flat_map(|word| word.matches(char::is_numeric));
        digits.all(|digit| number(digit) < base)
            && (words[4] == "X" || value(words[4], base) == result(line, base))
    };
    (2..=9).filter(|&base| lines.iter().all(|line| fits(line, base))).collect()
}

fn restored(lines: &[String], bases: &[i64]) -> Vec<String> {
    let mut restored = Vec::new();
    for line in lines.iter().filter(|line| line.ends_with('X')) {
        let mut results = bases.iter().map(|&base| written(result(line, base), base));
        restored.push(line.replace('X', &results.all_equal_value().unwrap_or("?".to_owned())));
    }
    restored
}

fn result(line: &str, base: i64) -> i64 {
    let words = line.split(' ').collect_vec();
    let sign = if words[1] == "+" { 1 } else { -1 };
    value(words[0], base) + sign * value(words[2], base)
}

fn value(word: &str, base: i64) -> i64 {
    word.bytes().fold(0, |sum, digit| sum * base + i64::from(digit - b'0'))
}

fn written(value: i64, base: i64) -> String {
    digits(value, base).iter().rev().join("")
}

fn leaves_zero_out(lines: Vec<String>) -> Vec<String> {
    solution(lines).iter().map(|line| line.replace("= 0", "= ")).collect()
}

fn is_legal(lines: Vec<String>) -> bool {
    lines.iter().any(|line| line.ends_with('X'))
        && lines.iter().all(|line| result(line, 10) >= 0)
        && !bases(&lines, 5).is_empty()
}

/// Often with low digits and few results, which leave the base open.
fn tablet(rng: &mut Rng, size: Size) -> Json {
    let base = rng.between(2, 9);
    let highest = rng.pick(&[base - 1, base - 1, base / 2, 1, 0, base / 2, base / 2]);
    let erased_percent = rng.pick(&[20, 60, 90]);
    let mut lines = Vec::new();
    for i in 0..size.count(rng, 2, 100) {
        let [one, other] = [(); 2]
            .map(|()| rng.between(0, highest) * rng.pick(&[0, 10]) + rng.between(0, highest));
        let sum = if rng.chance(50) {
            format!("{one} + {other}")
        } else {
            format!("{} - {}", one.max(other), one.min(other))
        };
        let is_erased = i == 0 || rng.chance(erased_percent);
        let shown = if is_erased { "X".to_owned() } else { written(result(&sum, base), base) };
        lines.push(format!("{sum} = {shown}"));
    }
    rng.shuffle(&mut lines);
    json!([lines])
}

fn has_only_zeros(lines: Vec<String>) -> bool {
    lines.iter().all(|line| !line.contains(|sign| ('1'..='9').contains(&sign)))
}
