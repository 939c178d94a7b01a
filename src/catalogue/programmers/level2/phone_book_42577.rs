//! Once sorted, a number that starts any other starts the very next one. O(n log n) comparisons.

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Scope, Size, TimeLimits};

// The page names no alphabet; its examples have digits alone.
const INPUT: &str = r#"phone_book = distinct list 1..1000000 of text 1..20 of "0-9""#;

const FOUND_ANYWHERE: Mistake = Mistake::new(
    "found-anywhere",
    "한 번호가 다른 번호의 중간이나 끝에 들어 있어도 접두어로 보는",
    "take a number in the middle or at the end of another for a prefix",
);
const ONE_CANDIDATE: Mistake = Mistake::new(
    "one-candidate",
    "번호 하나만 골라 그것이 접두어인지만 확인하는",
    "check only one of the numbers for being a prefix",
);
const EARLIER_ONLY: Mistake = Mistake::new(
    "earlier-only",
    "접두어가 되는 번호가 배열에서 더 뒤에 있으면 놓치는",
    "miss a prefix that comes later in the array than the longer number",
);
const WRONG_NEIGHBOURS: Mistake = Mistake::new(
    "wrong-neighbours",
    "길이나 수의 크기 순으로 놓고 바로 옆 번호끼리만 비교하는",
    "compare only neighbours in order of length or value",
);

pub fn listing() -> Listing {
    Listing::programmers(42577, "전화번호 목록", solution)
        .level(2)
        .input(INPUT)
        .example(r#"["119","97674223","1195524421"]"#, "false")
        .example(r#"["123","456","789"]"#, "true")
        .example(r#"["12","123","1235","567","88"]"#, "false")
        .shape("one-prefix-at-most", Scope::Random, one_prefix_at_most)
        .shape("largest-without-prefix", Scope::Large, one_prefix_at_most)
        // Looking up every prefix in a set is an intended method, and needs more than usual.
        .time_limits(TimeLimits::seconds(2, 5, 6))
        .mistake(FOUND_ANYWHERE, finds_it_anywhere_in_the_next)
        .mistake(FOUND_ANYWHERE, finds_it_anywhere)
        .mistake(ONE_CANDIDATE, |book: Vec<String>| starts_none(book.first(), &book))
        .mistake(ONE_CANDIDATE, |book: Vec<String>| starts_none(book.iter().min(), &book))
        .mistake(ONE_CANDIDATE, |book: Vec<String>| {
            starts_none(book.iter().min_by_key(|number| number.len()), &book)
        })
        .mistake(EARLIER_ONLY, looks_only_ahead)
        .mistake(WRONG_NEIGHBOURS, sorts_by_value)
}

fn solution(mut phone_book: Vec<String>) -> bool {
    phone_book.sort_unstable();
    !phone_book.windows(2).any(|pair| pair[1].starts_with(&pair[0]))
}

/// The numbers differ within their first six digits; then a longer copy of one may join them.
/// The largest has no such copy, so that comparing every pair cannot stop early.
fn one_prefix_at_most(rng: &mut Rng, size: Size) -> Json {
    let (mut book, mut start) = (Vec::new(), 100000);
    // So many leave time for looking up every prefix in Python.
    for _ in 0..size.count(rng, 1, 200000) {
        start += rng.roll(1..=4);
        let most_digits = if size.is_largest() { 3 } else { 13 };
        let ending: String = (0..rng.roll(0..=most_digits)).map(|_| digit(rng)).collect();
        book.push(format!("{start}{ending}"));
    }
    if !size.is_largest() && rng.chance(50) {
        book.push(format!("{}{}", rng.pick(&book), digit(rng)));
    }
    rng.shuffle(&mut book);
    json!([book])
}

fn digit(rng: &mut Rng) -> char {
    char::from(rng.pick(b"0123456789"))
}

fn finds_it_anywhere_in_the_next(mut book: Vec<String>) -> bool {
    book.sort_unstable();
    !book.windows(2).any(|pair| pair[1].contains(&pair[0]))
}

fn finds_it_anywhere(book: Vec<String>) -> bool {
    book.iter().all(|one| book.iter().all(|other| one == other || !other.contains(one)))
}

fn starts_none(candidate: Option<&String>, book: &[String]) -> bool {
    candidate.is_none_or(|one| book.iter().all(|other| one == other || !other.starts_with(one)))
}

fn looks_only_ahead(book: Vec<String>) -> bool {
    (0..book.len()).all(|i| starts_none(book.get(i), &book[i..]))
}

fn sorts_by_value(mut book: Vec<String>) -> bool {
    book.sort_by_key(|number| (number.len(), number.clone()));
    !book.windows(2).any(|pair| pair[1].starts_with(&pair[0]))
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;

    fn brute_force(book: Vec<String>) -> Option<bool> {
        Some(
            book.iter().all(|one| book.iter().all(|other| one == other || !other.starts_with(one))),
        )
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
