//! At each stage, try both buying its bundle and not, and use all the hints that fit. O(2^n × k).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Promise, Rng, Size};

const INPUT: &str = "
    let n = 2..16
    let k = 1..19
    cost = list n of list n of 1..100000
    hint = list n-1 of list k+1 of 0..10^6
";

const PROMISE: Promise = Promise {
    ko: "해결 비용은 힌트권을 더 쓸수록 줄어야 하고, 번들에는 이후 스테이지의 힌트권만 있어야 \
         합니다.",
    en: "A stage must cost less with each hint, and a bundle must hold hints for later stages \
         only.",
};

const TOO_MANY_HINTS: Mistake = Mistake::new(
    "too-many-hints",
    "한 스테이지의 힌트권이 n-1장보다 많이 모이는 경우를 처리하지 못하는",
    "mishandle having more than n - 1 hints for one stage",
);

pub fn listing() -> Listing {
    Listing::programmers(468377, "힌트 스테이지", solution)
        .level(2)
        .input(INPUT)
        .example(
            "[[160,140,120,110,60],[290,270,260,120,10],[160,130,120,60,20],[160,120,80,70,20],
             [110,70,60,30,20]], [[40,2,3],[40,5,3],[20,5,4],[50,5,5]]",
            "810",
        )
        .example(
            "[[110,100,90,80,70,50,10],[170,160,150,140,130,110,30],
             [260,250,190,180,170,130,100],[170,150,120,90,60,40,30],[220,140,110,100,70,60,50],
             [290,180,150,130,100,20,10],[110,100,90,70,50,40,30]],
             [[40,3,4,3],[80,3,7,4],[40,7,6,5],[40,7,5,5],[50,6,7,6],[30,7,7,7]]",
            "1080",
        )
        .example(
            "[[290,270,170,100,60,20],[210,190,180,170,120,80],[200,180,170,80,40,20],
             [100,90,70,60,40,10],[230,200,170,150,90,80],[150,100,80,60,40,10]],
             [[230,2,2,2,2],[330,5,3,4,3],[180,5,4,4,6],[280,5,5,6,6],[260,6,6,6,6]]",
            "1180",
        )
        .example(
            "[[49250,42271,40724,36310,32560,30670,24100,10378],
             [58510,56101,54078,32864,31443,19451,18098,7187],
             [68812,66112,65024,60529,53992,39865,31325,17700],
             [13768,12866,11379,10425,6853,6176,5655,2556],
             [51748,48647,41478,39756,25302,18081,16504,811],
             [52690,34113,32370,29555,19343,11763,7566,5962],
             [9306,9190,8196,7573,6275,4723,1316,212],
             [40713,40158,31449,22349,20956,20377,19489,14450]], [[0,2,4,6,2],[0,6,3,3,4],
             [0,6,4,5,5],[0,7,5,8,7],[0,7,7,7,7],[0,7,7,7,8],[0,8,8,8,8]]",
            "267789",
        )
        .example(
            "[[330,300,277,162,126],[640,392,358,345,231],[960,872,678,392,113],
             [210,195,176,42,37],[980,964,623,327,154]],
             [[976,2,2,3,5,3,3],[746,3,3,3,3,4,3],[319,5,4,4,4,4,4],[966,5,5,5,5,5,5]]",
            "3004",
        )
        .example(
            "[[230,223,192,93,59,33],[290,240,193,117,113,42],[950,908,796,598,574,328],
             [720,692,588,237,102,61],[780,569,522,450,337,293],[850,837,768,568,382,124]],
             [[158,2,2,3],[260,5,4,3],[268,4,4,4],[426,5,5,6],[330,6,6,6]]",
            "3426",
        )
        .validator(is_legal, PROMISE)
        .generator(stages)
        .missed_case(TOO_MANY_HINTS, has_too_many_hints)
}

fn solution(cost: Vec<Vec<usize>>, hint: Vec<Vec<usize>>) -> usize {
    least_from(0, &cost, &hint, &mut vec![0; cost.len()])
}

/// `held` is the number of hints in hand for each stage.
fn least_from(stage: usize, cost: &[Vec<usize>], hint: &[Vec<usize>], held: &mut [usize]) -> usize {
    let solving = cost[stage][held[stage].min(cost.len() - 1)];
    let Some(bundle) = hint.get(stage) else { return solving };
    let without = least_from(stage + 1, cost, hint, held);
    for number in &bundle[1..] {
        held[number - 1] += 1;
    }
    let with = bundle[0] + least_from(stage + 1, cost, hint, held);
    for number in &bundle[1..] {
        held[number - 1] -= 1;
    }
    solving + without.min(with)
}

fn has_too_many_hints(cost: Vec<Vec<usize>>, hint: Vec<Vec<usize>>) -> bool {
    let mut held = vec![0; cost.len()];
    for number in hint.iter().flat_map(|bundle| &bundle[1..]) {
        held[number - 1] += 1;
    }
    held.iter().any(|&count| count >= cost.len())
}

fn is_legal(cost: Vec<Vec<usize>>, hint: Vec<Vec<usize>>) -> bool {
    let is_for_later = |(stage, bundle): (usize, &Vec<usize>)| {
        bundle[1..].iter().all(|&number| stage < number && number <= cost.len())
    };
    cost.iter().all(|row| row.is_sorted_by(|one, next| one > next))
        && (1..).zip(&hint).all(is_for_later)
}

/// A bundle costs about what it saves, so that some are worth buying and some are not.
fn stages(rng: &mut Rng, size: Size) -> Json {
    let n = size.count(rng, 2, if size.is_largest() { 16 } else { 11 }) as u32;
    let k = if size.is_largest() { 19 } else { rng.pick(&[1, 1, 2, 2, 2, 3, 4, 19]) };
    let step = rng.pick(&[3, 30, 100_000 / n]);
    let mut cost = Vec::new();
    for _ in 0..n {
        let mut row = rng.rolls(n, 1..=step);
        for i in (1..row.len()).rev() {
            row[i - 1] += row[i];
        }
        cost.push(row);
    }
    let fair = step * k.min(n);
    let dearest = rng.pick(&[0, fair / 2, fair, fair, fair, 1_000_000]);
    let hint: Vec<_> = (1..n)
        .map(|stage| [rng.rolls(1, 0..=dearest), rng.rolls(k, stage + 1..=n)].concat())
        .collect();
    json!([cost, hint])
}
