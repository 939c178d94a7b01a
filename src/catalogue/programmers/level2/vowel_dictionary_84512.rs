//! Each letter passes the word that ends before it, and all that go on with an earlier vowel.
//! O(length).

use crate::catalogue::listing::Listing;

const INPUT: &str = r#"word = text 1..5 of "AEIOU""#;

/// How many words share one start of one letter, of two, and so on.
const WORDS_PER_START: [usize; 5] = [781, 156, 31, 6, 1];

pub fn listing() -> Listing {
    Listing::programmers(84512, "모음사전", solution)
        .other_names(&["모음 사전"])
        .level(2)
        .input(INPUT)
        .example(r#""AAAAE""#, "6")
        .example(r#""AAAE""#, "10")
        .example(r#""I""#, "1563")
        .example(r#""EIO""#, "1189")
}

fn solution(word: String) -> usize {
    let mut place = 0;
    for (letter, words) in word.chars().zip(WORDS_PER_START) {
        let earlier_vowels = "AEIOU".find(letter).expect("it is a vowel");
        place += 1 + earlier_vowels * words;
    }
    place
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;

    /// How many words that go on from `start` come no later than `word`.
    fn words_up_to(word: &str, start: &str) -> usize {
        let longer = "AEIOU".chars().map(|vowel| format!("{start}{vowel}"));
        let earlier = longer.filter(|other| other.len() <= 5 && other.as_str() <= word);
        earlier.map(|other| 1 + words_up_to(word, &other)).sum()
    }

    fn brute_force(word: String) -> Option<usize> {
        Some(words_up_to(&word, ""))
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
