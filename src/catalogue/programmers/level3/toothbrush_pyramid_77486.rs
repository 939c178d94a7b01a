//! Pass a tenth of each sale up the chain; after five steps nothing is left. O(members + sales).

use std::collections::HashMap;

use itertools::Itertools;
use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Promise, Rng, Scope, Size};
use crate::catalogue::tools::digits;

const INPUT: &str = r#"
    enroll = distinct list 1..10000 of text 1..10 of "a-z"
    referral = list len(enroll) of ("-" | from enroll)
    seller = list 1..100000 of from enroll
    amount = list len(seller) of 1..100
"#;

const PROMISE: Promise = Promise {
    ko: "추천인은 자신이 추천한 판매원보다 enroll에서 앞에 나와야 합니다.",
    en: "A referrer must come before those whom they referred in enroll.",
};

const ADDS_SALES_FIRST: Mistake = Mistake::new(
    "adds-sales-first",
    "판매 건마다 따로 분배하지 않고, 여러 건의 이익을 합친 뒤에 10%를 절사하는",
    "add several sales together before it rounds the 10% down, and not share each by itself",
);
const KEEPS_ONE_SALE: Mistake = Mistake::new(
    "keeps-one-sale",
    "한 판매원이 여러 번 판매했을 때 마지막 기록만 반영하는",
    "keep only the last sale of a seller who has several",
);

type Names = Vec<String>;

pub fn listing() -> Listing {
    Listing::programmers(77486, "다단계 칫솔 판매", solution)
        .level(3)
        .input(INPUT)
        .example(
            r#"["john","mary","edward","sam","emily","jaimie","tod","young"],
               ["-","-","mary","edward","mary","mary","jaimie","edward"],
               ["young","john","tod","emily","mary"], [12,4,2,5,10]"#,
            "[360,958,108,0,450,18,180,1080]",
        )
        .example(
            r#"["john","mary","edward","sam","emily","jaimie","tod","young"],
               ["-","-","mary","edward","mary","mary","jaimie","edward"],
               ["sam","emily","jaimie","edward"], [2,3,5,4]"#,
            "[0,110,378,180,270,450,0,0]",
        )
        .validator(is_legal, PROMISE)
        .generator(|rng, size| pyramid(rng, size, 10_000))
        .shape("chain", Scope::Aimed, |rng, size| pyramid(rng, size, 1))
        .shape("largest-chain", Scope::Large, |rng, size| pyramid(rng, size, 1))
        .mistake(ADDS_SALES_FIRST, adds_each_sellers_sales)
        .mistake(ADDS_SALES_FIRST, adds_all_income)
        .mistake(KEEPS_ONE_SALE, keeps_the_last_sale)
}

fn solution(enroll: Names, referral: Names, seller: Names, amount: Vec<i64>) -> Vec<i64> {
    let places = places(&enroll);
    let mut profits = vec![0; enroll.len()];
    for (mut name, count) in seller.iter().zip(amount) {
        let mut money = count * 100;
        while money > 0 && name != "-" {
            profits[places[name]] += money - money / 10;
            money /= 10;
            name = &referral[places[name]];
        }
    }
    profits
}

fn places(enroll: &[String]) -> HashMap<&String, usize> {
    enroll.iter().zip(0..).collect()
}

fn adds_each_sellers_sales(
    enroll: Names,
    referral: Names,
    seller: Names,
    amount: Vec<i64>,
) -> Vec<i64> {
    let (seller, amount) =
        seller.into_iter().zip(amount).into_grouping_map().sum().into_iter().unzip();
    solution(enroll, referral, seller, amount)
}

fn adds_all_income(enroll: Names, referral: Names, seller: Names, amount: Vec<i64>) -> Vec<i64> {
    let places = places(&enroll);
    let mut profits = vec![0; enroll.len()];
    for (name, count) in seller.iter().zip(amount) {
        profits[places[name]] += count * 100;
    }
    for member in (0..enroll.len()).rev() {
        let share = profits[member] / 10;
        profits[member] -= share;
        if let Some(&referrer) = places.get(&referral[member]) {
            profits[referrer] += share;
        }
    }
    profits
}

fn keeps_the_last_sale(
    enroll: Names,
    referral: Names,
    seller: Names,
    amount: Vec<i64>,
) -> Vec<i64> {
    let sales: HashMap<_, _> = seller.into_iter().zip(amount).collect();
    let (seller, amount) = sales.into_iter().unzip();
    solution(enroll, referral, seller, amount)
}

fn is_legal(enroll: Names, referral: Names, _seller: Names, _amount: Vec<i64>) -> bool {
    let places = places(&enroll);
    referral.iter().enumerate().all(|(member, name)| name == "-" || places[name] < member)
}

/// Each member is referred by one of the last `reach` before them, or by nobody.
fn pyramid(rng: &mut Rng, size: Size, reach: usize) -> Json {
    let name =
        |member| digits(member as i64, 26).into_iter().map(|digit| char::from(b'a' + digit as u8));
    let mut enroll: Names =
        (0..size.count(rng, 1, 10_000)).map(|member| name(member).collect()).collect();
    rng.shuffle(&mut enroll);
    let mut referral = Vec::new();
    for member in 0..enroll.len() {
        let back = 1 + rng.index(reach.min(member + 1));
        referral.push(if back > member { "-" } else { &enroll[member - back] });
    }
    let sales = size.count(rng, 1, 100_000);
    let seller: Names = (0..sales).map(|_| rng.pick(&enroll)).collect();
    json!([enroll, referral, seller, rng.rolls(sales as u32, 1..=100)])
}
