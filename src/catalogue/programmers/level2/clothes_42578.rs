//! Each kind offers its items or nothing; multiply, and drop the outfit of nothing at all. O(n).

use itertools::Itertools;
use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Scope, Size};

const INPUT: &str = r#"
    clothes = list 1..30 of [text 1..20 of "a-z_", text 1..20 of "a-z_"]
    where distinct(column(clothes, 0))
"#;

const ONE_OR_EVERY_KIND: Mistake = Mistake::new(
    "one-or-every-kind",
    "의상을 하나만 입거나 모든 종류를 다 입는 경우만 세는",
    "count only the outfits of one item and those of every kind",
);
const COUNTS_WEARING_NOTHING: Mistake = Mistake::new(
    "counts-wearing-nothing",
    "아무것도 입지 않는 경우까지 세는",
    "count wearing nothing as an outfit",
);
const EVERY_KIND_ONLY: Mistake = Mistake::new(
    "every-kind-only",
    "모든 종류를 하나씩 다 입는 경우만 세는",
    "count only the outfits that have an item of every kind",
);
const TWO_ITEMS_AT_MOST: Mistake = Mistake::new(
    "two-items-at-most",
    "의상을 세 개 이상 입는 경우를 세지 않는",
    "leave out the outfits of three items or more",
);

pub fn listing() -> Listing {
    Listing::programmers(42578, "의상", solution)
        .level(2)
        .other_names(&["위장"])
        .input(INPUT)
        .example(
            r#"[["yellow_hat","headgear"],["blue_sunglasses","eyewear"],
               ["green_turban","headgear"]]"#,
            "5",
        )
        .example(
            r#"[["crow_mask","face"],["blue_sunglasses","face"],["smoky_makeup","face"]]"#,
            "3",
        )
        .shape("shared-kinds", Scope::Random, shared_kinds)
        .shape("few-shared-kinds", Scope::Aimed, shared_kinds)
        .mistake(ONE_OR_EVERY_KIND, wears_one_item_or_every_kind)
        .mistake(COUNTS_WEARING_NOTHING, |clothes| solution(clothes) + 1)
        .mistake(ONE_OR_EVERY_KIND, |clothes: Vec<[String; 2]>| {
            clothes.len() + wears_every_kind(clothes)
        })
        .mistake(EVERY_KIND_ONLY, wears_every_kind)
        .mistake(TWO_ITEMS_AT_MOST, wears_one_item_or_two)
}

fn solution(clothes: Vec<[String; 2]>) -> usize {
    let items_of_kind = clothes.iter().counts_by(|[_, kind]| kind);
    items_of_kind.values().map(|items| items + 1).product::<usize>() - 1
}

/// A different word for each number below 78. Some are the start of others.
fn word(number: usize) -> String {
    char::from(b'a' + (number / 3) as u8).to_string().repeat(1 + number % 3)
}

fn shared_kinds(rng: &mut Rng, size: Size) -> Json {
    let (items, kinds) = (size.count(rng, 2, 30), 1 + rng.index(8));
    json!([(0..items).map(|item| [word(item), word(rng.index(kinds))]).collect::<Vec<_>>()])
}

fn wears_one_item_or_every_kind(clothes: Vec<[String; 2]>) -> usize {
    let items_of_kind = clothes.iter().counts_by(|[_, kind]| kind);
    clothes.len() + if items_of_kind.len() > 1 { items_of_kind.values().product() } else { 0 }
}

fn wears_every_kind(clothes: Vec<[String; 2]>) -> usize {
    clothes.iter().counts_by(|[_, kind]| kind).values().product()
}

fn wears_one_item_or_two(clothes: Vec<[String; 2]>) -> usize {
    let mut outfits = clothes.len();
    for (i, [_, kind]) in clothes.iter().enumerate() {
        outfits += clothes[..i].iter().filter(|[_, other]| other != kind).count();
    }
    outfits
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use crate::catalogue::proof::Proof;

    /// Tries each set of items.
    fn brute_force(clothes: Vec<[String; 2]>) -> Option<usize> {
        let is_outfit = |set: &usize| {
            let mut kinds = HashSet::new();
            (0..clothes.len()).all(|item| set >> item & 1 == 0 || kinds.insert(&clothes[item][1]))
        };
        (clothes.len() <= 10).then(|| (1..1 << clothes.len()).filter(is_outfit).count())
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
