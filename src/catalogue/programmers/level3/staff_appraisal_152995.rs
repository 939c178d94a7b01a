//! Go from the highest first score down, remembering the best second score so far: whoever is
//! below it is out. Count the others whose sum beats the first person's. O(n log n).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Scope, Size};

const INPUT: &str = "scores = list 1..100000 of [0..100000, 0..100000]";

const RANKS_THOSE_OUT: Mistake = Mistake::new(
    "ranks-those-out",
    "인센티브를 받지 못하는 사원도 석차에 넣는",
    "rank the staff who get no incentive too",
);
const EQUAL_SCORE_IS_OUT: Mistake = Mistake::new(
    "equal-score-is-out",
    "한 점수가 같고 다른 점수만 낮은 사원도 석차에서 빼는",
    "leave out someone who is lower in one score, but equal in the other",
);

pub fn listing() -> Listing {
    Listing::programmers(152995, "인사고과", solution)
        .level(3)
        .input(INPUT)
        .example("[[2,2],[1,4],[3,2],[3,2],[2,1]]", "4")
        .shape("close-rivals", Scope::Aimed, close_rivals)
        .shape("random-close-rivals", Scope::Random, close_rivals)
        .shape("largest-nobody-out", Scope::Large, nobody_out)
        .mistake(RANKS_THOSE_OUT, |scores: Vec<[i64; 2]>| rank_among_all(&scores, &scores))
        .mistake(RANKS_THOSE_OUT, compares_with_the_top_only)
        .mistake(EQUAL_SCORE_IS_OUT, |scores: Vec<[i64; 2]>| {
            rank_in_order(scores, |&[first, second]| (-first, -second))
        })
}

fn solution(scores: Vec<[i64; 2]>) -> i64 {
    // Equal first scores come with the second rising, so that they do not put one another out.
    rank_in_order(scores, |&[first, second]| (-first, second))
}

fn rank_in_order(mut scores: Vec<[i64; 2]>, order: fn(&[i64; 2]) -> (i64, i64)) -> i64 {
    let own = scores[0];
    if scores.iter().any(|other| other[0] > own[0] && other[1] > own[1]) {
        return -1;
    }
    scores.sort_unstable_by_key(order);
    let (mut rank, mut best_second) = (1, 0);
    for [first, second] in scores {
        if second >= best_second {
            best_second = second;
            rank += i64::from(first + second > own[0] + own[1]);
        }
    }
    rank
}

/// Whoever is high in one score is low in the other, so that the sums are close and few are out.
fn close_rivals(rng: &mut Rng, size: Size) -> Json {
    let count = size.count(rng, 3, 1000) as u32;
    let firsts = rng.rolls(count, 0..=count);
    let scores: Vec<_> =
        firsts.iter().map(|&first| [first, count - first + rng.roll(0..=3)]).collect();
    json!([scores])
}

/// All must be ranked, and the first person comes last: the worst case for comparing every pair.
fn nobody_out(rng: &mut Rng, size: Size) -> Json {
    let count = size.count(rng, 2, 100_000);
    let mut scores: Vec<_> = (0..count).map(|first| [first, count - first]).collect();
    scores[0][1] -= 1;
    rng.shuffle(&mut scores[1..]);
    json!([scores])
}

/// Only one of the `rivals` can put the first person out.
fn rank_among_all(scores: &[[i64; 2]], rivals: &[[i64; 2]]) -> i64 {
    let own = scores[0];
    if rivals.iter().any(|other| other[0] > own[0] && other[1] > own[1]) {
        return -1;
    }
    1 + scores.iter().filter(|other| other[0] + other[1] > own[0] + own[1]).count() as i64
}

fn compares_with_the_top_only(scores: Vec<[i64; 2]>) -> i64 {
    let top = scores.iter().min_by_key(|[first, second]| -first - second);
    rank_among_all(&scores, top.copied().as_slice())
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;

    fn is_out(one: [i64; 2], scores: &[[i64; 2]]) -> bool {
        scores.iter().any(|other| other[0] > one[0] && other[1] > one[1])
    }

    fn rank(scores: &[[i64; 2]], is_ranked: impl Fn([i64; 2]) -> bool) -> i64 {
        let own = scores[0];
        let ahead =
            scores.iter().filter(|&&one| one[0] + one[1] > own[0] + own[1] && is_ranked(one));
        if is_out(own, scores) { -1 } else { 1 + ahead.count() as i64 }
    }

    fn brute_force(scores: Vec<[i64; 2]>) -> Option<i64> {
        Some(rank(&scores, |one| !is_out(one, &scores)))
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
