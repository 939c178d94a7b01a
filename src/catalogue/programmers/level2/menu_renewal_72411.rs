//! Count every subset of every order, and keep the commonest of each size. O(orders × 2^10).

use std::collections::HashMap;

use itertools::Itertools;
use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Promise, Rng, Scope, Size};

// Nine is the most different sizes that there are.
const INPUT: &str = r#"
    orders = list 2..20 of distinct text 2..10 of "A-Z"
    course = distinct sorted list 1..9 of 2..10
"#;

const PROMISE: Promise = Promise {
    ko: "만들 수 있는 코스요리가 하나는 있어야 합니다.",
    en: "At least one course must come out.",
};

const SIZES_NOT_ASKED_FOR: Mistake = Mistake::new(
    "sizes-not-asked-for",
    "course에 없는 크기의 코스요리도 만드는",
    "make courses of sizes that are not in course",
);
const DISHES_NOT_SORTED: Mistake = Mistake::new(
    "dishes-not-sorted",
    "같은 메뉴 조합이라도 주문에 적힌 순서가 다르면 다른 조합으로 세는",
    "count the same dishes in another order as another menu",
);
const ONE_GUEST_IS_ENOUGH: Mistake = Mistake::new(
    "one-guest-is-enough",
    "한 명만 주문한 조합도 코스요리로 만드는",
    "make a course of dishes that only one guest ordered",
);

pub fn listing() -> Listing {
    Listing::programmers(72411, "메뉴 리뉴얼", solution)
        .level(2)
        .input(INPUT)
        .example(
            r#"["ABCFG","AC","CDE","ACDE","BCFG","ACDEH"], [2,3,4]"#,
            r#"["AC","ACDE","BCFG","CDE"]"#,
        )
        .example(
            r#"["ABCDE","AB","CD","ADE","XYZ","XYZ","ACD"], [2,3,5]"#,
            r#"["ACD","AD","ADE","CD","XYZ"]"#,
        )
        .example(r#"["XYZ","XWY","WXA"], [2,3,4]"#, r#"["WX","XY"]"#)
        .validator(|orders, course| !solution(orders, course).is_empty(), PROMISE)
        .shape("few-dishes", Scope::Random, few_dishes)
        .mistake(SIZES_NOT_ASKED_FOR, tries_the_sizes_between)
        .mistake(DISHES_NOT_SORTED, |orders, course| commonest(orders, course, 2))
        .mistake(ONE_GUEST_IS_ENOUGH, |orders: Vec<String>, course| {
            commonest(with_dishes_sorted(&orders), course, 1)
        })
}

fn solution(orders: Vec<String>, course: Vec<usize>) -> Vec<String> {
    commonest(with_dishes_sorted(&orders), course, 2)
}

fn with_dishes_sorted(orders: &[String]) -> Vec<String> {
    orders.iter().map(|order| order.chars().sorted().collect()).collect()
}

/// A menu keeps the order that its dishes have in `orders`.
fn commonest(orders: Vec<String>, course: Vec<usize>, least_guests: usize) -> Vec<String> {
    let mut counts: HashMap<String, usize> = HashMap::new();
    for order in orders {
        let mut menus = vec![String::new()];
        for dish in order.chars() {
            for at in 0..menus.len() {
                menus.push(format!("{}{dish}", menus[at]));
            }
        }
        for menu in menus {
            *counts.entry(menu).or_default() += 1;
        }
    }
    let mut most = [least_guests; 11];
    for (menu, &count) in &counts {
        most[menu.len()] = most[menu.len()].max(count);
    }
    counts.retain(|menu, count| course.contains(&menu.len()) && *count == most[menu.len()]);
    let mut chosen: Vec<_> = counts.into_keys().collect();
    chosen.sort_unstable();
    chosen
}

/// Orders from a short menu, so that they share large courses too.
fn few_dishes(rng: &mut Rng, size: Size) -> Json {
    let mut dishes: Vec<char> = ('A'..='Z').collect();
    rng.shuffle(&mut dishes);
    dishes.truncate(3 + rng.index(10));
    let mut orders = Vec::new();
    for _ in 0..size.count(rng, 2, 20) {
        rng.shuffle(&mut dishes);
        orders.push(String::from_iter(&dishes[..2 + rng.index(dishes.len().min(10) - 1)]));
    }
    let sure = rng.roll(2..=4);
    let course: Vec<_> = (2..=10).filter(|&count| count == sure || rng.chance(50)).collect();
    json!([orders, course])
}

fn tries_the_sizes_between(orders: Vec<String>, course: Vec<usize>) -> Vec<String> {
    solution(orders, (course[0]..=course[course.len() - 1]).collect())
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;

    /// Holds every set of the dishes that anyone ordered against every order.
    fn brute_force(orders: Vec<String>, course: Vec<usize>) -> Option<Vec<String>> {
        let dishes: Vec<_> = ('A'..='Z').filter(|&dish| orders.concat().contains(dish)).collect();
        let menu = |set: usize| -> String {
            (0..dishes.len()).filter(|at| set >> at & 1 == 1).map(|at| dishes[at]).collect()
        };
        let guests = |menu: &String| {
            orders.iter().filter(|order| menu.chars().all(|dish| order.contains(dish))).count()
        };
        let sets = (dishes.len() <= 10).then(|| 0..1 << dishes.len())?;
        let mut chosen = Vec::new();
        for size in course {
            let menus = sets.clone().map(menu).filter(|menu| menu.len() == size);
            let most = menus.clone().map(|menu| guests(&menu)).max().unwrap_or(0);
            chosen.extend(menus.filter(|menu| most >= 2 && guests(menu) == most));
        }
        chosen.sort_unstable();
        Some(chosen)
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
