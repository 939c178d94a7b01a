//! Follow the page's steps, one shortest balanced piece at a time. O(n²).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Promise, Rng, Size};

const BALANCED: Promise = Promise {
    ko: "여는 괄호와 닫는 괄호의 개수가 같아야 합니다.",
    en: "There must be as many opening brackets as closing ones.",
};

const ORDER_REVERSED: Mistake = Mistake::new(
    "order-reversed",
    "4-4단계에서 괄호의 방향이 아니라 문자열의 순서를 뒤집는",
    "reverse the order of the brackets in step 4-4, and not their direction",
);
const FLIPS_IN_PLACE: Mistake = Mistake::new(
    "flips-in-place",
    "올바르지 않은 u를 4단계대로 조립하지 않고 제자리에서 뒤집기만 하는",
    "only flip a wrong u where it stands, and not build the string of step 4",
);
const REARRANGES_THE_INSIDE: Mistake = Mistake::new(
    "rearranges-the-inside",
    "4-4단계에서 괄호의 방향을 하나씩 뒤집지 않고 올바른 모양으로 새로 배열하는",
    "rearrange the brackets in step 4-4, and not flip each one",
);
const V_NOT_CONVERTED: Mistake = Mistake::new(
    "v-not-converted",
    "4-2단계에서 v를 변환하지 않고 그대로 붙이는",
    "put v in as it is in step 4-2, without converting it",
);

pub fn listing() -> Listing {
    Listing::programmers(60058, "괄호 변환", solution)
        .level(2)
        .input(r#"p = text 2..1000 of "()""#)
        .validator(|p: String| 2 * p.matches('(').count() == p.len(), BALANCED)
        .generator(brackets)
        .example(r#""(()())()""#, r#""(()())()""#)
        .example(r#"")(""#, r#""()""#)
        .example(r#""()))((()""#, r#""()(())()""#)
        .mistake(ORDER_REVERSED, |p: String| converted(&p, |inner| inner.chars().rev().collect()))
        .mistake(FLIPS_IN_PLACE, flips_in_place)
        .mistake(REARRANGES_THE_INSIDE, |p: String| {
            converted(&p, |inner| "(".repeat(inner.len() / 2) + &")".repeat(inner.len() / 2))
        })
        .mistake(V_NOT_CONVERTED, leaves_v_as_it_is)
}

fn solution(p: String) -> String {
    converted(&p, flipped)
}

fn converted(p: &str, turn: fn(&str) -> String) -> String {
    let mut result = String::new();
    for u in pieces(p).into_iter().rev() {
        result = if u.starts_with('(') {
            format!("{u}{result}")
        } else {
            format!("({result}){}", turn(&u[1..u.len() - 1]))
        };
    }
    result
}

fn pieces(p: &str) -> Vec<&str> {
    let mut depth = 0;
    let (mut pieces, mut start) = (Vec::new(), 0);
    for (i, bracket) in p.char_indices() {
        depth += if bracket == '(' { 1 } else { -1 };
        if depth == 0 {
            pieces.push(&p[start..=i]);
            start = i + 1;
        }
    }
    pieces
}

fn flipped(brackets: &str) -> String {
    brackets.chars().map(|bracket| if bracket == '(' { ')' } else { '(' }).collect()
}

fn flips_in_place(p: String) -> String {
    pieces(&p)
        .into_iter()
        .map(|u| if u.starts_with('(') { u.to_owned() } else { flipped(u) })
        .collect()
}

fn brackets(rng: &mut Rng, size: Size) -> Json {
    let mut brackets = ['(', ')'].repeat(size.count(rng, 1, 500));
    // Shuffling within short stretches makes many pieces.
    for stretch in brackets.chunks_mut(rng.pick(&[2, 8, 1000, 1000])) {
        rng.shuffle(stretch);
    }
    json!([String::from_iter(brackets)])
}

fn leaves_v_as_it_is(p: String) -> String {
    let mut start = 0;
    for u in pieces(&p) {
        if u.starts_with(')') {
            let (before, v) = (&p[..start], &p[start + u.len()..]);
            return format!("{before}({v}){}", flipped(&u[1..u.len() - 1]));
        }
        start += u.len();
    }
    p
}
