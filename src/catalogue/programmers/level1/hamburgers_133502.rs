//! Pile the ingredients on a stack, and take off the top four whenever they are a burger. O(n).

use itertools::Itertools;
use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Scope, Size};

const BURGER: [u8; 4] = [1, 2, 3, 1];

const NO_REJOINING: Mistake = Mistake::new(
    "no-rejoining",
    "햄버거를 빼낸 뒤 그 아래에 남은 재료가 새 재료와 이어지는 것을 놓치는",
    "miss that what lay under a packed burger can join the ingredients that come later",
);
const PACKS_OUT_OF_ORDER: Mistake = Mistake::new(
    "packs-out-of-order",
    "완성되는 순서대로 포장하지 않고, 눈에 보이는 햄버거를 한꺼번에 빼내는",
    "take out all the burgers in sight at once, and not in the order in which they are finished",
);
const COUNTS_ROUNDS: Mistake = Mistake::new(
    "counts-rounds",
    "햄버거 여러 개를 한꺼번에 빼내고 한 개로 세는",
    "take out several burgers at once, and count them as one",
);

pub fn listing() -> Listing {
    Listing::programmers(133502, "햄버거 만들기", solution)
        .level(1)
        .input("ingredient = list 1..1000000 of 1..3")
        .example("[2,1,1,2,3,1,2,3,1]", "2")
        .example("[1,3,2,1,2,1,3,1,2]", "0")
        .shape("nested", Scope::Aimed, nested)
        .shape("many-nested", Scope::Random, nested)
        .shape("largest-nested", Scope::Large, nested)
        .mistake(NO_REJOINING, |ingredient: Vec<u8>| {
            rounds(ingredient).first().copied().unwrap_or(0)
        })
        .mistake(PACKS_OUT_OF_ORDER, |ingredient: Vec<u8>| rounds(ingredient).iter().sum::<usize>())
        .mistake(COUNTS_ROUNDS, |ingredient: Vec<u8>| rounds(ingredient).len())
}

fn solution(ingredient: Vec<u8>) -> usize {
    let (mut pile, mut burgers) = (Vec::new(), 0);
    for next in ingredient {
        pile.push(next);
        if pile.ends_with(&BURGER) {
            pile.truncate(pile.len() - BURGER.len());
            burgers += 1;
        }
    }
    burgers
}

/// How many burgers each round takes, if it takes all that are in sight.
fn rounds(ingredient: Vec<u8>) -> Vec<usize> {
    let (mut text, mut rounds) = (ingredient.iter().join(""), Vec::new());
    while text.contains("1231") {
        rounds.push(text.matches("1231").count());
        text = text.replace("1231", "");
    }
    rounds
}

/// Burgers put inside one another, some of them with no bottom bread.
fn nested(rng: &mut Rng, size: Size) -> Json {
    let mut ingredient = Vec::new();
    for _ in 0..size.count(rng, 1, 250_000) {
        let at = ingredient.len().saturating_sub(rng.index(7));
        let start = usize::from(rng.chance(25));
        ingredient.splice(at..at, BURGER[start..].to_vec());
    }
    json!([ingredient])
}
