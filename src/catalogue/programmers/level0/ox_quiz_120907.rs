//! Split each line at its spaces, and work it out. O(n).

use itertools::Itertools;
use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Scope, Size};
use crate::catalogue::tools::number;

const INPUT: &str = r#"
    quiz = list 1..10 of "{-10000..10000} {("+" | "-")} {-10000..10000} = {-20000..20000}"
"#;

const SIGN_AS_OPERATOR: Mistake = Mistake::new(
    "sign-as-operator",
    "음수의 마이너스 기호를 뺄셈 연산자로 착각하는",
    "take the sign of a negative number for a subtraction",
);

pub fn listing() -> Listing {
    Listing::programmers(120907, "OX퀴즈", solution)
        .level(0)
        .input(INPUT)
        .example(r#"["3 - 4 = -3","5 + 6 = 11"]"#, r#"["X","O"]"#)
        .example(
            r#"["19 - 6 = 13","5 + 66 = 71","5 - 15 = 63","3 - 1 = 2"]"#,
            r#"["O","O","X","O"]"#,
        )
        .shape("often-right", Scope::Aimed, often_right)
        .shape("more-often-right", Scope::Random, often_right)
        .mistake(SIGN_AS_OPERATOR, |quiz: Vec<String>| marks(&quiz, |line, _| line.contains('-')))
}

fn solution(quiz: Vec<String>) -> Vec<char> {
    marks(&quiz, |_, operator| operator == "-")
}

fn marks(quiz: &[String], subtracts: fn(&str, &str) -> bool) -> Vec<char> {
    let mut marks = Vec::new();
    for line in quiz {
        let words = line.split(' ').collect_vec();
        let sign = if subtracts(line, words[1]) { -1 } else { 1 };
        let is_right = number(words[0]) + sign * number(words[2]) == number(words[4]);
        marks.push(if is_right { 'O' } else { 'X' });
    }
    marks
}

fn often_right(rng: &mut Rng, size: Size) -> Json {
    let most = rng.pick(&[9, 100, 10000]);
    let mut quiz = Vec::new();
    for _ in 0..size.count(rng, 1, 10) {
        let (x, y) = (rng.between(-most, most), rng.between(-most, most));
        let (operator, right) = rng.pick(&[('+', x + y), ('-', x - y)]);
        let z = rng.pick(&[right, right, right, -right, x + y, x - y, right / 10]);
        quiz.push(format!("{x} {operator} {y} = {z}"));
    }
    json!([quiz])
}
