//! Add digit by digit from the right, with a carry. O(digits).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Scope, Size};

const INPUT: &str = r#"
    a = ("0" | "{1..9}{text 0..99999 of "0-9"}")
    b = ("0" | "{1..9}{text 0..99999 of "0-9"}")
"#;

const LOSES_THE_LAST_CARRY: Mistake = Mistake::new(
    "loses-the-last-carry",
    "맨 앞자리에서 생긴 올림을 빠뜨리는",
    "lose the carry from the first digit",
);

pub fn listing() -> Listing {
    Listing::programmers(181846, "두 수의 합", solution)
        .level(0)
        .input(INPUT)
        .example(r#""582", "734""#, r#""1316""#)
        .example(r#""18446744073709551615", "287346502836570928366""#, r#""305793246910280479981""#)
        .example(r#""0", "0""#, r#""0""#)
        .shape("long-carry", Scope::Aimed, long_carry)
        .mistake(LOSES_THE_LAST_CARRY, |a: String, b: String| {
            let length = a.len().max(b.len());
            let sum = solution(a, b);
            sum[sum.len() - length..].to_owned()
        })
}

fn solution(a: String, b: String) -> String {
    let (mut a, mut b) = (a.into_bytes(), b.into_bytes());
    let (mut sum, mut carry) = (Vec::new(), 0);
    while !a.is_empty() || !b.is_empty() || carry > 0 {
        let column = (a.pop().unwrap_or(b'0') - b'0') + (b.pop().unwrap_or(b'0') - b'0') + carry;
        sum.push(char::from(b'0' + column % 10));
        carry = column / 10;
    }
    sum.into_iter().rev().collect()
}

fn long_carry(rng: &mut Rng, _: Size) -> Json {
    let mut numbers = ["9".repeat(1 + rng.index(30)), rng.magnitude(1000).to_string()];
    rng.shuffle(&mut numbers);
    json!(numbers)
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;

    fn brute_force(a: String, b: String) -> Option<String> {
        Some(a.parse::<u128>().ok()?.checked_add(b.parse().ok()?)?.to_string())
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
