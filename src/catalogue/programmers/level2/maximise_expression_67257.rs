//! Work the expression out under each of the six orders of the operators. O(n).

use itertools::Itertools;
use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Promise, Rng, Size};
use crate::catalogue::tools::number;

const INPUT: &str = r#"
    expression = "{0..999}{text 1..49 of ("+{0..999}" | "-{0..999}" | "*{0..999}")}"
"#;
const PROMISE: Promise = Promise {
    ko: "수식은 100자 이하이고, 어떤 우선순위로 계산해도 모든 값의 절댓값이 2^63 - 1 이하여야 \
         합니다.",
    en: "It must have at most 100 signs, and every value on the way must fit in 64 bits.",
};
const OPERATORS: [char; 3] = ['+', '-', '*'];

const RIGHT_TO_LEFT: Mistake = Mistake::new(
    "right-to-left",
    "같은 연산자끼리는 뒤에 있는 것부터 계산하는",
    "work out equal operators from right to left",
);

pub fn listing() -> Listing {
    Listing::programmers(67257, "수식 최대화", solution)
        .level(2)
        .other_names(&["[카카오 인턴] 수식 최대화"])
        .input(INPUT)
        .validator(
            |expression: String| expression.len() <= 100 && solution(expression).is_some(),
            PROMISE,
        )
        .example(r#""100-200*300-500+20""#, "60420")
        .example(r#""50*6-3*2""#, "300")
        .generator(few_products)
        .mistake(RIGHT_TO_LEFT, |expression: String| best(&expression, true))
}

/// `None` if a value passes 64 bits, which a legal input's never do.
fn solution(expression: String) -> Option<i64> {
    best(&expression, false)
}

fn best(expression: &str, from_the_right: bool) -> Option<i64> {
    let mut best = 0;
    for order in OPERATORS.into_iter().permutations(3) {
        best = best.max(value(expression, &order, from_the_right)?.abs());
    }
    Some(best)
}

/// The operator that is worked out last comes first in `order`.
fn value(expression: &str, order: &[char], from_the_right: bool) -> Option<i64> {
    let [operator, stronger @ ..] = order else { return Some(number(expression)) };
    let parts = expression.split(*operator).map(|part| value(part, stronger, from_the_right));
    let apply = |left: Option<i64>, right: Option<i64>| {
        let result = match operator {
            '+' => left?.checked_add(right?),
            '-' => left?.checked_sub(right?),
            _ => left?.checked_mul(right?),
        };
        result.filter(|&result| result != i64::MIN)
    };
    if from_the_right {
        parts.collect_vec().into_iter().rev().reduce(|right, left| apply(left, right))?
    } else {
        parts.reduce(apply)?
    }
}

/// A long expression with many products is hardly ever legal.
fn few_products(rng: &mut Rng, size: Size) -> Json {
    let (length, most) = (size.count(rng, 7, 100), rng.pick(&[9, 99, 999]));
    let most_products = if size.is_largest() { 4 } else { 6 };
    let mut expression = rng.roll(0..=most).to_string();
    while expression.len() + 4 <= length {
        let may_multiply = expression.matches('*').count() < most_products;
        let operator = OPERATORS[rng.index(if may_multiply { 3 } else { 2 })];
        expression += &format!("{operator}{}", rng.roll(0..=most));
    }
    json!([expression])
}
