//! Close the wins under transitivity; a rank is certain once a player is compared with every
//! other. O(n³).

use itertools::iproduct;
use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Promise, Rng, Size};

// A lone player can have no result.
const INPUT: &str = "
    n = 2..100
    results = list 1..4500 of [1..n, 1..n]
";
// The page does not say whether a result may be listed twice.
const GENERATED: &str = "
    n = 2..100
    results = simple list 1..min(4500, n*(n-1)/2) of [1..n, 1..n]
";

const CONSISTENT: Promise = Promise {
    ko: "이긴 관계를 따라가서 자기 자신에게 돌아오는 선수가 없어야 합니다.",
    en: "No chain of wins may lead from a player back to that player.",
};

const SHORT_CHAINS: Mistake = Mistake::new(
    "short-chains",
    "여러 선수를 거쳐야 알 수 있는 승패의 일부를 놓치는",
    "miss some of the wins that follow from a long chain of results",
);
const DIRECT_ONLY: Mistake = Mistake::new(
    "direct-only",
    "직접 치른 경기의 결과만 세는",
    "count only the matches that a player fought",
);

pub fn listing() -> Listing {
    Listing::programmers(49191, "순위", solution)
        .level(3)
        .input(INPUT)
        .generated(GENERATED)
        .example("5, [[4,3],[4,2],[3,2],[1,2],[2,5]]", "2")
        .validator(|n, results| solution(n, results).is_some(), CONSISTENT)
        .generator(tournament)
        .mistake(SHORT_CHAINS, looks_through_one_player_only)
        .mistake(SHORT_CHAINS, tries_the_middle_player_innermost)
        .mistake(DIRECT_ONLY, |n, results| ranked(&direct_wins(n, results)))
}

fn solution(n: usize, results: Vec<[usize; 2]>) -> Option<usize> {
    let mut beats = direct_wins(n, results);
    for middle in 0..n {
        let beaten_by_middle = beats[middle].clone();
        for row in beats.iter_mut().filter(|row| row[middle]) {
            row.iter_mut().zip(&beaten_by_middle).for_each(|(cell, beaten)| *cell |= beaten);
        }
    }
    let is_consistent = (0..n).all(|player| !beats[player][player]);
    is_consistent.then(|| ranked(&beats))
}

fn direct_wins(n: usize, results: Vec<[usize; 2]>) -> Vec<Vec<bool>> {
    let mut beats = vec![vec![false; n]; n];
    for [winner, loser] in results {
        beats[winner - 1][loser - 1] = true;
    }
    beats
}

fn ranked(beats: &[Vec<bool>]) -> usize {
    let n = beats.len();
    let is_known =
        |one: usize, other: usize| one == other || beats[one][other] || beats[other][one];
    (0..n).filter(|&one| (0..n).all(|other| is_known(one, other))).count()
}

/// Results that follow a hidden ranking. Matches of next-ranked players are what make it certain.
fn tournament(rng: &mut Rng, size: Size) -> Json {
    let n = size.count(rng, 2, 100);
    let mut ranking: Vec<usize> = (1..=n).collect();
    rng.shuffle(&mut ranking);
    let near = rng.pick(&[50, 80, 95, 100]);
    let far = if size.is_largest() { 90 } else { rng.pick(&[0, 5, 20, 60]) };
    let mut results = Vec::new();
    for loser in 1..n {
        for winner in 0..loser {
            if rng.chance(if winner + 1 == loser { near } else { far }) {
                results.push([ranking[winner], ranking[loser]]);
            }
        }
    }
    if results.is_empty() {
        results.push([ranking[0], ranking[1]]);
    }
    rng.shuffle(&mut results);
    results.truncate(4500);
    json!([n, results])
}

fn looks_through_one_player_only(n: usize, results: Vec<[usize; 2]>) -> usize {
    let won = direct_wins(n, results);
    let mut beats = won.clone();
    for (one, other) in iproduct!(0..n, 0..n) {
        beats[one][other] |= (0..n).any(|middle| won[one][middle] && won[middle][other]);
    }
    ranked(&beats)
}

fn tries_the_middle_player_innermost(n: usize, results: Vec<[usize; 2]>) -> usize {
    let mut beats = direct_wins(n, results);
    for (one, other) in iproduct!(0..n, 0..n) {
        beats[one][other] |= (0..n).any(|middle| beats[one][middle] && beats[middle][other]);
    }
    ranked(&beats)
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;

    /// Every ranking that starts with `top` and agrees with the results.
    fn rankings(n: usize, results: &[[usize; 2]], top: Vec<usize>) -> Vec<Vec<usize>> {
        if top.len() == n {
            return vec![top];
        }
        let may_follow = |player: &usize| {
            !top.contains(player) && results.iter().all(|[a, b]| b != player || top.contains(a))
        };
        let with = |player| rankings(n, results, [&top[..], &[player]].concat());
        (1..=n).filter(may_follow).flat_map(with).collect()
    }

    fn brute_force(n: usize, results: Vec<[usize; 2]>) -> Option<usize> {
        let all = (n <= 7).then(|| rankings(n, &results, Vec::new()))?;
        Some((0..n).filter(|&rank| all.iter().all(|it| it[rank] == all[0][rank])).count())
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
