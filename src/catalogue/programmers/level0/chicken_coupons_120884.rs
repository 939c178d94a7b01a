//! Trade coupons for chickens until fewer than ten are left. O(log n).

use crate::catalogue::listing::{Listing, Mistake};

const INPUT: &str = "chicken = 0..1000000";

const DROPS_SPARE_COUPONS: Mistake = Mistake::new(
    "drops-spare-coupons",
    "교환하고 남은 쿠폰을 버리는",
    "throw away the coupons left over from a trade",
);
const BORROWS_A_COUPON: Mistake = Mistake::new(
    "borrows-a-coupon",
    "쿠폰이 아홉 장뿐일 때도 서비스 치킨을 받는",
    "take a free chicken with only nine coupons left",
);

pub fn listing() -> Listing {
    Listing::programmers(120884, "치킨 쿠폰", solution)
        .level(0)
        .input(INPUT)
        .example("100", "11")
        .example("1081", "120")
        .mistake(DROPS_SPARE_COUPONS, drops_spare_coupons)
        .mistake(BORROWS_A_COUPON, |chicken: i64| chicken / 9)
}

fn solution(chicken: i64) -> i64 {
    let (mut coupons, mut free) = (chicken, 0);
    while coupons >= 10 {
        free += coupons / 10;
        coupons = coupons / 10 + coupons % 10;
    }
    free
}

fn drops_spare_coupons(chicken: i64) -> i64 {
    (1..=6).map(|round| chicken / 10_i64.pow(round)).sum()
}
