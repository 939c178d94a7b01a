//! A substring's beauty is the distance of its ends, unless they are the same letter: then it loses
//! the shorter of the runs at its two ends, or all if it is one run. Count the losses by run. O(n).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Rng, Scope, Size};

const INPUT: &str = r#"s = text 1..300000 of "a-z""#;

pub fn listing() -> Listing {
    Listing::programmers(68938, "문자열의 아름다움", solution)
        .level(5)
        .input(INPUT)
        .example(r#""baby""#, "9")
        .example(r#""oo""#, "0")
        .shape("runs", Scope::Aimed, runs)
        .shape("random-runs", Scope::Random, runs)
        .shape("largest-runs", Scope::Large, runs)
}

fn solution(s: String) -> usize {
    let mut beauty = all_distances(s.len());
    // For each letter and each t, the places in earlier runs with more than t letters left in their
    // run.
    let mut earlier = vec![Vec::new(); 26];
    for run in s.as_bytes().chunk_by(|one, next| one == next) {
        beauty -= all_distances(run.len());
        let places = &mut earlier[usize::from(run[0] - b'a')];
        places.resize(places.len().max(run.len()), 0);
        for (t, starts) in places[..run.len()].iter_mut().enumerate() {
            let ends = run.len() - t;
            beauty -= *starts * ends;
            *starts += ends;
        }
    }
    beauty
}

/// Of every two places in a text of this length.
fn all_distances(length: usize) -> usize {
    (length - 1) * length * (length + 1) / 6
}

fn runs(rng: &mut Rng, size: Size) -> Json {
    let length = size.count(rng, 1, 300_000);
    let longest = if size.is_largest() { 1000 } else { 8 };
    let mut s = String::new();
    while s.len() < length {
        s += &rng.pick(&["a", "a", "z", "z", "b"]).repeat(rng.magnitude(longest) as usize);
    }
    json!([s[..length]])
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;

    fn brute_force(s: String) -> Option<usize> {
        let (letters, n) = (s.as_bytes(), s.len());
        let pairs =
            |from: usize, to: usize| (from..to).flat_map(move |i| (i..to).map(move |j| (i, j)));
        let beauty = |(first, last): (usize, usize)| {
            pairs(first, last + 1)
                .filter(|&(i, j)| letters[i] != letters[j])
                .map(|(i, j)| j - i)
                .max()
        };
        (n <= 25).then(|| pairs(0, n).filter_map(beauty).sum())
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
