//! Lay out half of each food in order, then the water, then the same backwards. O(total food).

use crate::catalogue::listing::{Listing, Mistake};

const INPUT: &str = "
    food = list 2..9 of 1..1000
    where food[0] == 1
    where max(food) >= 2
";

const EQUAL_AMOUNTS: Mistake = Mistake::new(
    "equal-amounts",
    "양이 같은 음식들에 모두 같은 번호를 붙이는",
    "give one number to different foods of the same amount",
);

pub fn listing() -> Listing {
    Listing::programmers(134240, "푸드 파이트 대회", solution)
        .level(1)
        .input(INPUT)
        .example("[1,3,4,6]", r#""1223330333221""#)
        .example("[1,7,1,2]", r#""111303111""#)
        .mistake(EQUAL_AMOUNTS, finds_the_food_by_its_amount)
}

fn solution(food: Vec<usize>) -> String {
    table(&food, |kind| kind)
}

fn table(food: &[usize], label: impl Fn(usize) -> usize) -> String {
    let mut left = String::new();
    for (kind, amount) in food.iter().enumerate() {
        left += &label(kind).to_string().repeat(amount / 2);
    }
    let right: String = left.chars().rev().collect();
    format!("{left}0{right}")
}

fn finds_the_food_by_its_amount(food: Vec<usize>) -> String {
    table(&food, |kind| food.iter().position(|&amount| amount == food[kind]).unwrap_or(kind))
}
