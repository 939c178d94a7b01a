//! A stable sort by the head in small letters, then by the number's value. O(n log n).

use itertools::Itertools;
use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Promise, Rng, Size};
use crate::catalogue::mistake::SORTS_AS_TEXT;
use crate::catalogue::tools::number;

const INPUT: &str = r#"files = distinct list 0..1000 of text 2..100 of "a-zA-Z0-9 .-""#;

const PROMISE: Promise = Promise {
    ko: "파일명은 알파벳으로 시작해야 하고, 숫자가 하나 이상 들어 있어야 합니다.",
    en: "Each name must start with a letter, and have a digit.",
};

const JOINS_ALL_DIGITS: Mistake = Mistake::new(
    "joins-all-digits",
    "TAIL에 다시 나오는 숫자까지 NUMBER에 이어 붙이는",
    "add the digits of the tail to the number",
);
const MINDS_CASE: Mistake = Mistake::new(
    "minds-case",
    "HEAD를 비교할 때 대소문자를 구분하는",
    "tell capitals from small letters in the head",
);
const REORDERS_TIES: Mistake = Mistake::new(
    "reorders-ties",
    "HEAD와 NUMBER가 같은 파일들의 원래 순서를 바꾸는",
    "change the order of files with the same head and number",
);
const SPACE_IS_A_DIGIT: Mistake = Mistake::new(
    "space-is-a-digit",
    "공백을 숫자로 여겨 그 자리에서 HEAD를 끝내는",
    "take a space for a digit, and end the head there",
);
const NO_TAIL: Mistake = Mistake::new(
    "no-tail",
    "TAIL 없이 NUMBER로 끝나는 파일명을 처리하지 못하는",
    "miss the case of a name that ends with its number",
);
const HEAD_OF_LETTERS: Mistake = Mistake::new(
    "head-of-letters",
    "공백, 마침표, 빼기 부호가 나오면 그 뒤를 HEAD로 보지 않는",
    "end the head at a space, a dot or a dash",
);

pub fn listing() -> Listing {
    Listing::programmers(17686, "[3차] 파일명 정렬", solution)
        .level(2)
        .input(INPUT)
        .example(
            r#"["img12.png","img10.png","img02.png","img1.png","IMG01.GIF","img2.JPG"]"#,
            r#"["img1.png","IMG01.GIF","img02.png","img2.JPG","img10.png","img12.png"]"#,
        )
        .example(
            r#"["F-5 Freedom Fighter","B-50 Superfortress","A-10 Thunderbolt II","F-14 Tomcat"]"#,
            r#"["A-10 Thunderbolt II","B-50 Superfortress","F-5 Freedom Fighter","F-14 Tomcat"]"#,
        )
        .validator(is_legal, PROMISE)
        .avoids(is_unclear)
        .generator(alike_names)
        .mistake(JOINS_ALL_DIGITS, |files| sorted_by(files, key_with_all_digits))
        .mistake(JOINS_ALL_DIGITS, |files| {
            sorted_by(files, |file| {
                (key_with_all_digits(file), tail(file).to_lowercase().replace(char::is_numeric, ""))
            })
        })
        .mistake(MINDS_CASE, |files| {
            sorted_by(files, |file| (head_and_number(file).0.to_owned(), key(file).1))
        })
        .mistake(REORDERS_TIES, |files| sorted_by(files, |file| (key(file), file.to_owned())))
        .mistake(SPACE_IS_A_DIGIT, |files| sorted_by(files, key_with_space_as_digit))
        .missed_case(NO_TAIL, |files: Vec<String>| files.iter().any(|file| tail(file).is_empty()))
        .mistake(REORDERS_TIES, |files| {
            sorted_by(files, |file| (key(file), tail(file).to_lowercase()))
        })
        .mistake(SORTS_AS_TEXT, |files| {
            sorted_by(files, |file| (key(file).0, head_and_number(file).1.to_owned()))
        })
        .mistake(HEAD_OF_LETTERS, |files| {
            sorted_by(files, |file| {
                let (head, number) = key(file);
                (head.chars().take_while(char::is_ascii_alphabetic).collect::<String>(), number)
            })
        })
}

fn solution(files: Vec<String>) -> Vec<String> {
    sorted_by(files, key)
}

fn sorted_by<Key: Ord>(mut files: Vec<String>, key: fn(&str) -> Key) -> Vec<String> {
    files.sort_by_cached_key(|file| key(file));
    files
}

fn key(file: &str) -> (String, i64) {
    let (head, digits) = head_and_number(file);
    (head.to_ascii_lowercase(), number(&digits[..digits.len().min(5)]))
}

fn head_and_number(file: &str) -> (&str, &str) {
    let start = file.bytes().take_while(|sign| !sign.is_ascii_digit()).count();
    let length = file.bytes().skip(start).take_while(u8::is_ascii_digit).count();
    (&file[..start], &file[start..start + length])
}

fn is_legal(files: Vec<String>) -> bool {
    files
        .iter()
        .all(|file| file.as_bytes()[0].is_ascii_alphabetic() && !head_and_number(file).1.is_empty())
}

/// The page is unclear on an empty list, on a first run of more than five digits, and on where a
/// space, a dot or a dash sorts among the letters.
fn is_unclear(files: Vec<String>) -> bool {
    let heads = files.iter().map(|file| head_and_number(file).0.to_ascii_lowercase()).sorted();
    files.is_empty()
        || files.iter().any(|file| head_and_number(file).1.len() > 5)
        || heads.tuple_windows().any(|(one, other)| part_at_a_sign(&one, &other))
}

fn part_at_a_sign(one: &str, other: &str) -> bool {
    let difference = one.chars().zip(other.chars()).find(|(one, other)| one != other);
    difference.is_some_and(|(one, other)| !one.is_alphabetic() || !other.is_alphabetic())
}

/// Names made of a few heads and numbers, so that many differ only in case, zeros or tail.
fn alike_names(rng: &mut Rng, size: Size) -> Json {
    let text = |rng: &mut Rng, signs: &[u8], length: usize| -> String {
        (0..length).map(|_| char::from(rng.pick(signs))).collect()
    };
    let longest = if size.is_largest() { 47 } else { rng.pick(&[1, 3, 8]) };
    let tail_chance = rng.pick(&[60, 100]);
    let (mut heads, mut numbers) = (Vec::<String>::new(), Vec::new());
    for _ in 0..rng.roll(1..=6) {
        let length = rng.index(longest);
        // Some heads carry on from another, so that they differ only after a sign.
        let start = if heads.is_empty() || rng.chance(60) {
            text(rng, b"abz", 1)
        } else {
            rng.pick(&heads)
        };
        let mut head = start + &text(rng, b"aabz .-", length);
        head.truncate(47);
        if !heads.iter().any(|other| part_at_a_sign(&head, other)) {
            heads.push(head);
        }
        numbers.extend([rng.magnitude(100_000) - 1, rng.pick(&[0, 1, 2, 9, 10, 99_999])]);
    }
    let mut files = Vec::new();
    for _ in 0..size.count(rng, 1, 1000) {
        let mut head = rng.pick(&heads);
        let capitals = rng.index(head.len() + 1);
        head[..capitals].make_ascii_uppercase();
        let (number, width, length) = (rng.pick(&numbers), rng.index(6), rng.index(longest + 1));
        let mut file = format!("{head}{number:0width$}");
        if rng.chance(tail_chance) {
            file += &(text(rng, b"..aZ -", 1) + &text(rng, b"abZ019 .-", length));
        }
        if !files.contains(&file) {
            files.push(file);
        }
    }
    json!([files])
}

fn key_with_space_as_digit(file: &str) -> (String, i64) {
    let spaces_as_zeros = file.replace(' ', "0");
    let (head, digits) = head_and_number(&spaces_as_zeros);
    let digits = &file[head.len()..][..digits.len().min(5)];
    (head.to_ascii_lowercase(), digits.trim().parse().unwrap_or(0))
}

fn key_with_all_digits(file: &str) -> (String, u128) {
    let digits = file.replace(|sign: char| !sign.is_ascii_digit(), "");
    (key(file).0, digits.parse().unwrap_or(u128::MAX))
}

fn tail(file: &str) -> &str {
    let (head, digits) = head_and_number(file);
    &file[head.len() + digits.len()..]
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;

    /// Takes out the first of the least names, again and again.
    fn brute_force(mut files: Vec<String>) -> Option<Vec<String>> {
        let key = |file: &str| {
            let head = file.split(char::is_numeric).next().unwrap();
            let digits = file[head.len()..].chars().map_while(|sign| sign.to_digit(10));
            (head.to_uppercase(), digits.fold(0, |number, digit| number * 10 + digit))
        };
        let mut sorted = Vec::new();
        while let Some(least) = (0..files.len()).min_by_key(|&at| key(&files[at])) {
            sorted.push(files.remove(least));
        }
        Some(sorted)
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
