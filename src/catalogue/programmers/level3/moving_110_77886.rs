//! Take out every "110" with a stack, and put them all back after the last zero left. O(n).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Scope, Size};

const INPUT: &str = r#"
    s = list 1..10^6 of text 1..10^6 of "01"
    where count(s, "0") + count(s, "1") <= 10^6
"#;

const ONE_PASS: Mistake = Mistake::new(
    "one-pass",
    "\"110\"을 뽑은 뒤에 새로 생기는 \"110\"은 옮기지 않는",
    "miss a \"110\" that forms when another is taken out",
);
const AFTER_A_LAST_ONE: Mistake = Mistake::new(
    "after-a-last-one",
    "남은 문자열에 \"11\"이 없으면 \"110\"을 항상 맨 뒤에 붙이는",
    "put every \"110\" at the very end when no \"11\" is left",
);

pub fn listing() -> Listing {
    Listing::programmers(77886, "110 옮기기", solution)
        .level(3)
        .input(INPUT)
        .example(r#"["1110","100111100","0111111010"]"#, r#"["1101","100110110","0110110111"]"#)
        .generator(strings)
        .shape("largest-nested", Scope::Large, nested)
        .shape("most-strings", Scope::Large, |rng, size| {
            json!([vec!["1110"; size.count(rng, 1, 250_000)]])
        })
        .mistake(ONE_PASS, |s: Vec<String>| {
            rearranged(&s, |x| x.replace("110", ""), after_last_zero)
        })
        .mistake(AFTER_A_LAST_ONE, |s: Vec<String>| {
            rearranged(&s, without_110, |rest| rest.find("11").unwrap_or(rest.len()))
        })
}

fn solution(s: Vec<String>) -> Vec<String> {
    rearranged(&s, without_110, after_last_zero)
}

fn rearranged(s: &[String], take_out: fn(&str) -> String, place: fn(&str) -> usize) -> Vec<String> {
    let mut results = Vec::new();
    for x in s {
        let mut rest = take_out(x);
        rest.insert_str(place(&rest), &"110".repeat((x.len() - rest.len()) / 3));
        results.push(rest);
    }
    results
}

fn without_110(x: &str) -> String {
    let mut rest = String::new();
    for digit in x.chars() {
        rest.push(digit);
        if rest.ends_with("110") {
            rest.truncate(rest.len() - 3);
        }
    }
    rest
}

fn after_last_zero(rest: &str) -> usize {
    rest.rfind('0').map_or(0, |zero| zero + 1)
}

fn strings(rng: &mut Rng, size: Size) -> Json {
    let count = 1 + rng.index(3);
    let mut s: Vec<String> = Vec::new();
    for _ in 0..count {
        let (length, ones) = (size.count(rng, 1, 1_000_000 / count), rng.pick(&[40, 60, 70, 85]));
        s.push((0..length).map(|_| if rng.chance(ones) { '1' } else { '0' }).collect());
    }
    json!([s])
}

/// Each "110" forms only when the one inside it is gone.
fn nested(rng: &mut Rng, size: Size) -> Json {
    let depth = size.count(rng, 1, 333_333);
    json!([["11".repeat(depth) + &"0".repeat(depth)]])
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;
    use crate::catalogue::tools::steps_from;

    fn moves(x: &str) -> Vec<String> {
        let mut results = Vec::new();
        for (from, _) in x.match_indices("110") {
            let rest = [&x[..from], &x[from + 3..]].concat();
            results.extend((0..=rest.len()).map(|to| [&rest[..to], "110", &rest[to..]].concat()));
        }
        results
    }

    fn brute_force(s: Vec<String>) -> Option<Vec<String>> {
        if s.iter().any(|x| x.len() > 13) {
            return None;
        }
        s.into_iter().map(|x| steps_from(x, |x| moves(x)).into_keys().min()).collect()
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
