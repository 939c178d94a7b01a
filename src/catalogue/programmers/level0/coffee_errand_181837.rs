//! A latte costs 5000, and all else is an americano. O(n).

use crate::catalogue::listing::Listing;

const INPUT: &str = r#"
    order = list 1..1000 of ("americano" | "cafelatte" | "anything"
        | "iceamericano" | "americanoice" | "hotamericano" | "americanohot"
        | "icecafelatte" | "cafelatteice" | "hotcafelatte" | "cafelattehot")
"#;

pub fn listing() -> Listing {
    Listing::programmers(181837, "커피 심부름", solution)
        .level(0)
        .input(INPUT)
        .example(r#"["cafelatte","americanoice","hotcafelatte","anything"]"#, "19000")
        .example(r#"["americanoice","americano","iceamericano"]"#, "13500")
}

fn solution(order: Vec<String>) -> i64 {
    order.iter().map(|drink| if drink.contains("latte") { 5000 } else { 4500 }).sum()
}
