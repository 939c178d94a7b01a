//! Halve the longer side until the bill fits one way or the other. O(log of the sides).

use crate::catalogue::listing::{Listing, Mistake};

const INPUT: &str = "
    wallet = [10..100, 10..100]
    bill = [10..2000, 10..2000]
";

const KEEPS_FRACTIONS: Mistake = Mistake::new(
    "keeps-fractions",
    "홀수 길이를 접을 때 소수점 이하를 버리지 않는",
    "keep the fraction when it folds a side of odd length",
);

pub fn listing() -> Listing {
    Listing::programmers(340199, "[PCCE 기출문제] 9번 / 지폐 접기", solution)
        .level(1)
        .input(INPUT)
        .example("[30,15], [26,17]", "1")
        .example("[50,50], [100,241]", "4")
        .mistake(KEEPS_FRACTIONS, keeps_fractions)
}

fn solution(mut wallet: [i64; 2], mut bill: [i64; 2]) -> i64 {
    wallet.sort_unstable();
    bill.sort_unstable();
    let mut folds = 0;
    while bill[0] > wallet[0] || bill[1] > wallet[1] {
        bill[1] /= 2;
        bill.sort_unstable();
        folds += 1;
    }
    folds
}

/// In units this fine, no fold leaves a remainder.
fn keeps_fractions(wallet: [i64; 2], bill: [i64; 2]) -> i64 {
    solution(wallet.map(|side| side << 20), bill.map(|side| side << 20))
}
