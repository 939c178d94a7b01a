//! Try every code against every attempt, with sets as bits. O(C(n, 5) × m).

use itertools::Itertools;
use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Rng, Size};

const INPUT: &str = "
    n = 10..30
    q = list 1..10 of sorted distinct list 5 of 1..n
    ans = list len(q) of 0..5
    where answer >= 1
";

pub fn listing() -> Listing {
    Listing::programmers(388352, "비밀 코드 해독", solution)
        .level(2)
        .input(INPUT)
        .example(
            "10, [[1,2,3,4,5],[6,7,8,9,10],[3,7,8,9,10],[2,5,7,9,10],[3,4,5,6,7]], [2,3,4,3,3]",
            "3",
        )
        .example(
            "15, [[2,3,9,12,13],[1,4,6,7,9],[1,2,8,10,12],[6,7,11,13,15],[1,4,10,11,14]],
             [2,1,3,0,1]",
            "5",
        )
        .generator(attempts)
}

fn solution(n: u32, q: Vec<Vec<u32>>, ans: Vec<u32>) -> usize {
    let attempts: Vec<u32> = q.iter().map(|attempt| bits(attempt)).collect();
    let fits = |code: u32| {
        attempts.iter().zip(&ans).all(|(attempt, &shared)| (code & attempt).count_ones() == shared)
    };
    (1..=n).array_combinations::<5>().filter(|code| fits(bits(code))).count()
}

fn bits(numbers: &[u32]) -> u32 {
    numbers.iter().map(|number| 1 << number).sum()
}

/// The replies are those of a real code, so that at least one fits.
fn attempts(rng: &mut Rng, size: Size) -> Json {
    // Each run tries every code, so only the largest inputs take n to its limit.
    let n = size.count(rng, 10, if size.is_largest() { 30 } else { 16 }) as u32;
    let five = |rng: &mut Rng| {
        let mut numbers: Vec<u32> = (1..=n).collect();
        rng.shuffle(&mut numbers);
        numbers.into_iter().take(5).sorted().collect_vec()
    };
    let code = five(rng);
    let (mut q, mut ans) = (Vec::new(), Vec::new());
    for _ in 0..size.count(rng, 1, 10) {
        let attempt = if !size.is_largest() && rng.chance(4) { code.clone() } else { five(rng) };
        ans.push((bits(&code) & bits(&attempt)).count_ones());
        q.push(attempt);
    }
    json!([n, q, ans])
}
