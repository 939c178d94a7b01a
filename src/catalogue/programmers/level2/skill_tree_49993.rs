//! A tree is possible if its skills that are in the order spell a start of the order. O(letters).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Scope, Size};

const INPUT: &str = r#"
    skill = distinct text 1..26 of "A-Z"
    skill_trees = list 1..20 of distinct text 2..26 of "A-Z"
"#;

const NEEDS_AN_ORDERED_SKILL: Mistake = Mistake::new(
    "needs-an-ordered-skill",
    "선행 순서에 있는 스킬이 하나도 없는 스킬트리를 제대로 처리하지 못하는",
    "mishandle a tree that has none of the ordered skills",
);
const SKIPS_A_SKILL: Mistake = Mistake::new(
    "skips-a-skill",
    "순서만 맞으면 선행 스킬을 건너뛰어도 된다고 보는",
    "let a required skill be skipped, as long as the others are in order",
);
const NEEDS_EVERY_SKILL: Mistake = Mistake::new(
    "needs-every-skill",
    "선행 순서에 있는 스킬을 끝까지 다 배우지 않은 스킬트리를 불가능하다고 보는",
    "refuse a tree that does not learn every one of the ordered skills",
);

pub fn listing() -> Listing {
    Listing::programmers(49993, "스킬트리", solution)
        .level(2)
        .input(INPUT)
        .example(r#""CBD", ["BACDE","CBADF","AECB","BDA"]"#, "2")
        .shape("nearly-in-order", Scope::Random, nearly_in_order)
        .shape("largest-nearly-in-order", Scope::Large, nearly_in_order)
        .mistake(NEEDS_AN_ORDERED_SKILL, needs_the_first_skill)
        .mistake(SKIPS_A_SKILL, takes_any_stretch)
        .mistake(SKIPS_A_SKILL, checks_only_the_order)
        .mistake(SKIPS_A_SKILL, checks_the_first_and_the_order)
        .missed_case(NEEDS_AN_ORDERED_SKILL, |skill: String, skill_trees: Vec<String>| {
            skill_trees.iter().any(|tree| ordered_part(tree, &skill).is_empty())
        })
        .mistake(NEEDS_EVERY_SKILL, |skill: String, skill_trees: Vec<String>| {
            skill_trees.iter().filter(|tree| ordered_part(tree, &skill) == skill).count()
        })
}

fn solution(skill: String, skill_trees: Vec<String>) -> usize {
    skill_trees.iter().filter(|tree| skill.starts_with(&ordered_part(tree, &skill))).count()
}

fn ordered_part(tree: &str, skill: &str) -> String {
    tree.chars().filter(|&letter| skill.contains(letter)).collect()
}

/// Trees that keep the order, with other skills between; in half of them two letters are swapped.
fn nearly_in_order(rng: &mut Rng, size: Size) -> Json {
    let mut letters: Vec<char> = ('A'..='Z').collect();
    rng.shuffle(&mut letters);
    let (skill, others) = letters.split_at(size.count(rng, 2, 26));
    let mut trees = Vec::new();
    for _ in 0..size.count(rng, 1, 20) {
        let mut tree = skill[..2 + rng.index(skill.len() - 1)].to_vec();
        for &other in &others[..rng.index(others.len() + 1)] {
            tree.insert(rng.index(tree.len() + 1), other);
        }
        if rng.chance(50) {
            let (one, other) = (rng.index(tree.len()), rng.index(tree.len()));
            tree.swap(one, other);
        }
        trees.push(String::from_iter(&tree));
    }
    json!([String::from_iter(skill), trees])
}

fn needs_the_first_skill(skill: String, mut skill_trees: Vec<String>) -> usize {
    skill_trees.retain(|tree| tree.contains(&skill[..1]));
    solution(skill, skill_trees)
}

fn takes_any_stretch(skill: String, skill_trees: Vec<String>) -> usize {
    skill_trees.iter().filter(|tree| skill.contains(&ordered_part(tree, &skill))).count()
}

fn checks_only_the_order(skill: String, skill_trees: Vec<String>) -> usize {
    skill_trees
        .iter()
        .filter(|tree| ordered_part(tree, &skill) == ordered_part(&skill, tree))
        .count()
}

fn checks_the_first_and_the_order(skill: String, mut skill_trees: Vec<String>) -> usize {
    skill_trees.retain(|tree| tree.contains(&skill[..1]) || ordered_part(tree, &skill).is_empty());
    checks_only_the_order(skill, skill_trees)
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;

    /// Each skill that is learnt must come after the one before it in the order.
    fn brute_force(skill: String, skill_trees: Vec<String>) -> Option<usize> {
        let is_possible = |tree: &&String| {
            let mut pairs = skill.chars().zip(skill.chars().skip(1));
            pairs.all(|(first, next)| tree.find(next).is_none_or(|at| tree[..at].contains(first)))
        };
        Some(skill_trees.iter().filter(is_possible).count())
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
