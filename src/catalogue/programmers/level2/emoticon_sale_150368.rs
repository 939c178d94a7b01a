//! Try every way to give each emoticon one of the four discounts. O(4ᵐ · n · m).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Promise, Rng, Size};
use crate::catalogue::mistake::LOST_DIGITS;

const INPUT: &str = "
    users = list 1..100 of [1..40, 100..1000000]
    emoticons = list 1..7 of 100..1000000
";

const HUNDREDS: Promise = Promise {
    ko: "금액은 모두 100으로 나누어떨어져야 합니다.",
    en: "Every amount of money must be divisible by 100.",
};

const EXACT_LIMIT: Mistake = Mistake::new(
    "exact-limit",
    "구매 비용이 기준 가격과 정확히 같은 사용자를 가입시키지 않는",
    "not sign up a user who spends exactly the limit",
);
const EXACT_DISCOUNT: Mistake = Mistake::new(
    "exact-discount",
    "할인율이 기준 비율과 정확히 같은 이모티콘을 사지 않는",
    "not buy an emoticon with exactly the discount that a user asks for",
);

pub fn listing() -> Listing {
    Listing::programmers(150368, "이모티콘 할인행사", solution)
        .level(2)
        .input(INPUT)
        .example("[[40,10000],[25,10000]], [7000,9000]", "[1,5400]")
        .example(
            "[[40,2900],[23,10000],[11,5200],[5,5900],[40,3100],[27,9200],[32,6900]],
             [1300,1500,1600,4900]",
            "[4,13860]",
        )
        .validator(is_legal, HUNDREDS)
        .generator(sale)
        .mistake(LOST_DIGITS, |users: Vec<[i64; 2]>, emoticons: Vec<i64>| {
            best_sale(&users, &emoticons, |price, discount| {
                (price as f64 * (1.0 - discount as f64 / 100.0)) as i64
            })
        })
        .mistake(EXACT_LIMIT, |users: Vec<[i64; 2]>, emoticons| {
            solution(
                users.iter().map(|&[discount, limit]| [discount, limit + 1]).collect(),
                emoticons,
            )
        })
        .mistake(EXACT_DISCOUNT, |users: Vec<[i64; 2]>, emoticons| {
            solution(
                users.iter().map(|&[discount, limit]| [discount + 1, limit]).collect(),
                emoticons,
            )
        })
}

fn solution(users: Vec<[i64; 2]>, emoticons: Vec<i64>) -> [i64; 2] {
    best_sale(&users, &emoticons, |price, discount| price / 100 * (100 - discount))
}

fn best_sale(users: &[[i64; 2]], prices: &[i64], discounted: fn(i64, i64) -> i64) -> [i64; 2] {
    let mut best = [0, 0];
    // Each digit of a plan, in base 4, is the discount of one emoticon.
    for plan in 0..1_i64 << (2 * prices.len()) {
        let discount = |emoticon: usize| 10 + 10 * (plan >> (2 * emoticon) & 3);
        let (mut subscribers, mut sales) = (0, 0);
        for &[least_discount, limit] in users {
            let bought = (0..prices.len()).filter(|&it| discount(it) >= least_discount);
            let spent: i64 = bought.map(|it| discounted(prices[it], discount(it))).sum();
            if spent >= limit {
                subscribers += 1;
            } else {
                sales += spent;
            }
        }
        best = best.max([subscribers, sales]);
    }
    best
}

fn is_legal(users: Vec<[i64; 2]>, emoticons: Vec<i64>) -> bool {
    users.iter().map(|[_, limit]| limit).chain(&emoticons).all(|price| price % 100 == 0)
}

/// Limits are near what a user could spend, and round prices often make the two equal.
fn sale(rng: &mut Rng, size: Size) -> Json {
    let kinds = if size.is_largest() { size.count(rng, 1, 7) } else { 1 + rng.index(4) };
    let (unit, most) = rng.pick(&[(100, 10), (100, 100), (1000, 10), (100, 10000)]);
    let emoticons: Vec<i64> = (0..kinds).map(|_| unit * rng.between(1, most)).collect();
    let highest_limit = (emoticons.iter().sum::<i64>() / 100).min(10000);
    let users: Vec<[i64; 2]> = (0..size.count(rng, 1, 100))
        .map(|_| {
            let discount = if rng.chance(30) { 10 * rng.between(1, 4) } else { rng.between(1, 40) };
            [discount, 100 * rng.between(1, highest_limit)]
        })
        .collect();
    json!([users, emoticons])
}
