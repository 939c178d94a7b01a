//! Add up the coefficients and the constants, and write those that are not 0. O(n).

use crate::catalogue::listing::{Listing, Mistake};
use crate::catalogue::tools::number;

const INPUT: &str = r#"
    polynomial = "{list 1..13 of ("x" | "{2..99}x" | "{1..99}") by " + "}"
    where len(polynomial) < 50
"#;

const WRITES_COEFFICIENT_ONE: Mistake = Mistake::new(
    "writes-coefficient-one",
    "계수 1을 생략하지 않고 1x로 쓰는",
    "write 1x where the coefficient 1 is to be left out",
);
const DROPS_A_LAST_ONE: Mistake = Mistake::new(
    "drops-a-last-one",
    "11x나 21x처럼 1로 끝나는 계수에서도 1을 지우는",
    "drop the 1 from a coefficient that only ends in 1, such as 11x",
);
const CONSTANTS_ONLY: Mistake = Mistake::new(
    "constants-only",
    "상수항만 있는 식을 제대로 처리하지 못하는",
    "mishandle a polynomial with no x",
);

pub fn listing() -> Listing {
    Listing::programmers(120863, "다항식 더하기", solution)
        .level(0)
        .input(INPUT)
        .example(r#""3x + 7 + x""#, r#""4x + 7""#)
        .example(r#""x + x + x""#, r#""3x""#)
        .mistake(WRITES_COEFFICIENT_ONE, writes_the_one)
        .mistake(DROPS_A_LAST_ONE, drops_a_last_one)
        .missed_case(CONSTANTS_ONLY, |polynomial: String| !polynomial.contains('x'))
}

fn solution(polynomial: String) -> String {
    let (mut coefficient, mut constant) = (0, 0);
    for term in polynomial.split(" + ") {
        match term.strip_suffix('x') {
            Some("") => coefficient += 1,
            Some(digits) => coefficient += number(digits),
            None => constant += number(term),
        }
    }
    let linear = if coefficient == 1 { "x".to_owned() } else { format!("{coefficient}x") };
    match (coefficient, constant) {
        (0, _) => constant.to_string(),
        (_, 0) => linear,
        _ => format!("{linear} + {constant}"),
    }
}

fn writes_the_one(polynomial: String) -> String {
    let sum = solution(polynomial);
    if sum.starts_with('x') { format!("1{sum}") } else { sum }
}

fn drops_a_last_one(polynomial: String) -> String {
    solution(polynomial).replace("1x", "x")
}
