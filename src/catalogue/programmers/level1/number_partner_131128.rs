//! Write each digit as often as both numbers have it, the largest first. O(n).

use itertools::Itertools;
use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Scope, Size};

const INPUT: &str = r#"
    X = "{1..9}{text 2..2999999 of "0-9"}"
    Y = "{1..9}{text 2..2999999 of "0-9"}"
"#;

const SEVERAL_ZEROS: Mistake = Mistake::new(
    "several-zeros",
    "짝꿍이 0으로만 이루어져 있을 때 0을 여러 개 이어서 반환하는",
    "return several zeros when the numbers share only zeros",
);
const UNPAIRED_DIGITS: Mistake = Mistake::new(
    "unpaired-digits",
    "한쪽에 더 많아서 짝을 짓지 못하는 숫자까지 쓰는",
    "use digits that are left without a partner in the other number",
);
const THROUGH_A_NUMBER: Mistake = Mistake::new(
    "through-a-number",
    "아주 긴 짝꿍을 수로 바꾸었다가 자릿수를 잃는",
    "turn the long result into a number, which cannot hold all its digits",
);

pub fn listing() -> Listing {
    Listing::programmers(131128, "숫자 짝꿍", solution)
        .level(1)
        .input(INPUT)
        .example(r#""100", "2345""#, r#""-1""#)
        .example(r#""100", "203045""#, r#""0""#)
        .example(r#""100", "123450""#, r#""10""#)
        .example(r#""12321", "42531""#, r#""321""#)
        .example(r#""5525", "1255""#, r#""552""#)
        .shape("shared-zeros", Scope::Aimed, shared_zeros)
        .mistake(SEVERAL_ZEROS, |x: String, y: String| shared(&x, &y, usize::min))
        .mistake(UNPAIRED_DIGITS, uses_all_of_x)
        .mistake(UNPAIRED_DIGITS, |x: String, y: String| uses_all_of_x(y, x))
        .mistake(THROUGH_A_NUMBER, goes_through_a_float)
}

fn solution(x: String, y: String) -> String {
    single_zero(shared(&x, &y, usize::min))
}

fn shared(x: &str, y: &str, pairs: fn(usize, usize) -> usize) -> String {
    let mut shared = String::new();
    for digit in (b'0'..=b'9').rev() {
        let [in_x, in_y] = [x, y].map(|text| text.bytes().filter(|&byte| byte == digit).count());
        shared += &char::from(digit).to_string().repeat(pairs(in_x, in_y));
    }
    if shared.is_empty() { "-1".to_owned() } else { shared }
}

fn single_zero(shared: String) -> String {
    if shared.starts_with('0') { "0".to_owned() } else { shared }
}

fn uses_all_of_x(x: String, y: String) -> String {
    single_zero(shared(&x, &y, |in_x, in_y| if in_y > 0 { in_x } else { 0 }))
}

/// Written back as JavaScript does.
fn goes_through_a_float(x: String, y: String) -> String {
    let value: f64 = solution(x, y).parse().unwrap_or_default();
    if value.is_infinite() {
        "Infinity".to_owned()
    } else if value >= 1e21 {
        format!("{value:e}").replace('e', "e+")
    } else {
        value.to_string()
    }
}

fn shared_zeros(rng: &mut Rng, size: Size) -> Json {
    json!([1, 2].map(|digit| {
        let count = size.count(rng, 2, 100);
        format!("{digit}{}", (0..count).map(|_| rng.pick(&[0, digit, digit + 7])).join(""))
    }))
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use crate::catalogue::proof::Proof;

    /// Strikes each digit of x out of y.
    fn brute_force(x: String, mut y: String) -> Option<String> {
        let mut paired = String::new();
        for digit in x.chars().sorted().rev() {
            if let Some(place) = y.find(digit) {
                paired.push(y.remove(place));
            }
        }
        Some(match paired.chars().max() {
            None => "-1".to_owned(),
            Some('0') => "0".to_owned(),
            _ => paired,
        })
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
