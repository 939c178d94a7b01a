//! Keep the digits on a stack; while removals are left, a larger digit throws out smaller ones
//! before it. O(n).

use itertools::Itertools;
use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Scope, Size};
use crate::catalogue::mistake::LOST_DIGITS;

// The page calls it a number, so it does not start with a zero.
const INPUT: &str = r#"
    number = "{1..9}{text 1..999999 of "0-9"}"
    k = 1..len(number)-1
"#;

const REMOVES_TOO_FEW: Mistake = Mistake::new(
    "removes-too-few",
    "뒤에 더 큰 숫자가 나오지 않으면 k개를 다 제거하지 않고 끝내는",
    "stop short of k removals when no larger digit follows",
);
const CUTS_THE_WRONG_LENGTH: Mistake = Mistake::new(
    "cuts-the-wrong-length",
    "일부만 제거하고 끝까지 갔을 때, 뒤에서 잘라 낼 개수를 잘못 계산하는",
    "cut too few digits from the end when only some of the removals were made on the way",
);
const REMOVES_THE_SMALLEST: Mistake = Mistake::new(
    "removes-the-smallest",
    "자리와 상관없이 가장 작은 숫자 k개를 제거하는",
    "remove the k smallest digits, wherever they stand",
);
const REMOVES_EQUAL_DIGITS: Mistake = Mistake::new(
    "removes-equal-digits",
    "같은 숫자가 다시 나오면 앞의 것을 제거하는",
    "remove a digit in favour of an equal one after it",
);
const LOOKS_BACK_ONCE: Mistake = Mistake::new(
    "looks-back-once",
    "더 큰 숫자가 나와도 바로 앞의 숫자 하나만 제거하고 그 앞은 다시 보지 않는",
    "remove only the one digit just before a larger one, and never look further back",
);
const REORDERS_DIGITS: Mistake = Mistake::new(
    "reorders-digits",
    "남은 숫자의 순서를 바꿔 큰 것부터 늘어놓는",
    "change the order of the digits, to put the largest first",
);
const EMPTY_WHEN_NONE_LEFT: Mistake = Mistake::new(
    "empty-when-none-left",
    "끝에서 더 제거할 숫자가 없을 때 빈 문자열을 반환하는",
    "return an empty string when no removal is left for the end",
);

pub fn listing() -> Listing {
    Listing::programmers(42883, "큰 수 만들기", solution)
        .level(2)
        .input(INPUT)
        .example(r#""1924", 2"#, r#""94""#)
        .example(r#""1231234", 3"#, r#""3234""#)
        .example(r#""4177252841", 4"#, r#""775841""#)
        .shape("largest-half-removed", Scope::Large, half_removed)
        .judge_is_lenient()
        .mistake(CUTS_THE_WRONG_LENGTH.judge_accepts(), cuts_the_wrong_length)
        .mistake(REMOVES_TOO_FEW, |number: String, k| without_small_digits(&number, k, char::lt))
        .mistake(REMOVES_THE_SMALLEST, removes_the_smallest)
        .mistake(REMOVES_EQUAL_DIGITS, removes_equal_digits)
        .mistake(LOOKS_BACK_ONCE, looks_back_once)
        .mistake(REORDERS_DIGITS, |number: String, k: usize| {
            number.chars().sorted().skip(k).rev().collect::<String>()
        })
        .mistake(EMPTY_WHEN_NONE_LEFT, empty_when_none_left)
        .mistake(LOST_DIGITS, passes_through_a_float)
}

fn solution(number: String, k: usize) -> String {
    let mut kept = without_small_digits(&number, k, char::lt);
    // The digits now never rise if removals are left over, so the last ones go.
    kept.truncate(number.len() - k);
    kept
}

fn without_small_digits(
    number: &str,
    mut removals: usize,
    gives_way: fn(&char, &char) -> bool,
) -> String {
    let mut kept = String::new();
    for digit in number.chars() {
        while removals > 0 && kept.ends_with(|last| gives_way(&last, &digit)) {
            kept.pop();
            removals -= 1;
        }
        kept.push(digit);
    }
    kept
}

/// The worst case for a search of the next k digits for each digit that is kept.
fn half_removed(rng: &mut Rng, size: Size) -> Json {
    let length = size.count(rng, 2, 1_000_000);
    let digit = |at| char::from(b'0' + rng.roll(u32::from(at == 0)..=9) as u8);
    json!([(0..length).map(digit).collect::<String>(), length / 2])
}

/// It takes the removals that are left from the first length, and not from the length by then.
fn cuts_the_wrong_length(number: String, k: usize) -> String {
    let mut kept = without_small_digits(&number, k, char::lt);
    let removals_left = kept.len() + k - number.len();
    kept.truncate(number.len() - removals_left);
    kept
}

fn removes_the_smallest(number: String, k: usize) -> String {
    let kept = number.char_indices().sorted_by_key(|&(_, digit)| digit).skip(k);
    kept.sorted().map(|(_, digit)| digit).collect()
}

fn removes_equal_digits(number: String, k: usize) -> String {
    without_small_digits(&number, k, char::le)[..number.len() - k].to_owned()
}

fn looks_back_once(number: String, k: usize) -> String {
    let (mut kept, mut removals) = (String::new(), k);
    for digit in number.chars() {
        if removals > 0 && kept.ends_with(|last| last < digit) {
            kept.pop();
            removals -= 1;
        }
        kept.push(digit);
    }
    kept[..number.len() - k].to_owned()
}

/// As Python's `kept[:-k]` does, once k has come down to 0.
fn empty_when_none_left(number: String, k: usize) -> String {
    let is_done = without_small_digits(&number, k, char::lt).len() == number.len() - k;
    if is_done { String::new() } else { solution(number, k) }
}

/// Written as JavaScript writes a number.
fn passes_through_a_float(number: String, k: usize) -> String {
    let value: f64 = solution(number, k).parse().unwrap_or_default();
    if value < 1e21 { value.to_string() } else { format!("{value:e}").replace('e', "e+") }
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;

    /// Tries every choice of digits to remove.
    fn brute_force(number: String, k: u32) -> Option<String> {
        if number.len() > 12 {
            return None;
        }
        let rest = |set: u32| number.char_indices().filter(move |(at, _)| set >> at & 1 == 0);
        let sets = (0..1u32 << number.len()).filter(|set| set.count_ones() == k);
        sets.map(|set| rest(set).map(|(_, digit)| digit).collect()).max()
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
