//! At best every unreadable number matches, and at worst none does. O(1).

use itertools::Itertools;
use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Promise, Rng, Scope, Size};

const INPUT: &str = "
    lottos = list 6 of 0..45
    win_nums = distinct list 6 of 1..45
";

const NO_REPEATS: Promise = Promise {
    ko: "lottos에서 0이 아닌 수는 모두 달라야 합니다.",
    en: "No number of lottos but 0 may come twice.",
};

const NOTHING_CAN_MATCH: Mistake = Mistake::new(
    "nothing-can-match",
    "맞힌 번호도 지워진 번호도 없는 경우를 처리하지 못하는",
    "fail when no number matches and none is unreadable",
);
const SEVENTH_PLACE: Mistake = Mistake::new(
    "seventh-place",
    "최저 순위로 있지도 않은 7등을 반환하는",
    "give a seventh place, which does not exist, as the worst rank",
);

pub fn listing() -> Listing {
    Listing::programmers(77484, "로또의 최고 순위와 최저 순위", solution)
        .level(1)
        .input(INPUT)
        .validator(is_legal, NO_REPEATS)
        .example("[44,1,0,0,31,25], [31,10,45,1,6,19]", "[3,5]")
        .example("[0,0,0,0,0,0], [38,19,20,40,15,25]", "[1,6]")
        .example("[45,4,35,20,3,9], [20,9,3,45,4,35]", "[1,1]")
        .shape("any-ranks", Scope::Aimed, any_ranks)
        .shape("more-ranks", Scope::Random, any_ranks)
        .missed_case(NOTHING_CAN_MATCH, nothing_can_match)
        .mistake(SEVENTH_PLACE, places)
}

fn solution(lottos: Vec<i64>, win_nums: Vec<i64>) -> [usize; 2] {
    places(lottos, win_nums).map(|place| place.min(6))
}

/// With a seventh place for no match.
fn places(lottos: Vec<i64>, win_nums: Vec<i64>) -> [usize; 2] {
    let matches = lottos.iter().filter(|number| win_nums.contains(number)).count();
    let unreadable = lottos.iter().filter(|&&number| number == 0).count();
    [7 - matches - unreadable, 7 - matches]
}

fn nothing_can_match(lottos: Vec<i64>, win_nums: Vec<i64>) -> bool {
    places(lottos, win_nums) == [7, 7]
}

fn is_legal(lottos: Vec<i64>, _: Vec<i64>) -> bool {
    lottos.iter().filter(|&&number| number != 0).all_unique()
}

fn any_ranks(rng: &mut Rng, _: Size) -> Json {
    let mut numbers = (1..=45).collect_vec();
    rng.shuffle(&mut numbers);
    let misses = rng.index(7);
    let mut lottos = numbers[misses..misses + 6].to_vec();
    rng.shuffle(&mut lottos);
    lottos[..rng.index(7)].fill(0);
    rng.shuffle(&mut lottos);
    json!([lottos, numbers[..6]])
}
