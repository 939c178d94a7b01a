//! The least time to each pair of skills, both capped at what the hardest problems ask for.
//! O(150² × problems).

use itertools::{Itertools, iproduct};
use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Scope, Size, TimeLimits};

const INPUT: &str = "
    alp = 0..150
    cop = 0..150
    problems = list 1..100 of [0..150, 0..150, 0..30, 0..30, 1..100]
";

const STARTS_ABOVE: Mistake = Mistake::new(
    "starts-above",
    "처음부터 알고력이나 코딩력이 필요한 값보다 높은 경우를 처리하지 못하는",
    "miss the case where a skill starts above all that the problems ask for",
);
const NEVER_OVERSHOOTS: Mistake = Mistake::new(
    "never-overshoots",
    "알고력이나 코딩력이 목표를 넘어서게 되는 문제는 풀지 않는",
    "never solve a problem that would take a skill past its goal",
);
const IN_LISTED_ORDER: Mistake = Mistake::new(
    "in-listed-order",
    "공부를 먼저 끝낸 뒤 문제를 주어진 순서대로만 푸는",
    "study first, and then solve problems only in the order of the list",
);

type Problem = [usize; 5];
const STUDIES: [Problem; 2] = [[0, 0, 1, 0, 1], [0, 0, 0, 1, 1]];

pub fn listing() -> Listing {
    Listing::programmers(118668, "코딩 테스트 공부", solution)
        .level(3)
        .input(INPUT)
        .example("10, 10, [[10,15,2,1,2],[20,20,3,3,4]]", "15")
        .example("0, 0, [[0,0,2,1,2],[4,5,3,1,2],[4,11,4,0,2],[10,4,0,4,2]]", "13")
        .shape("worth-solving", Scope::Aimed, worth_solving)
        .shape("many-worth-solving", Scope::Random, worth_solving)
        .shape("largest-worth-solving", Scope::Large, worth_solving)
        // Two million moves take Python a few seconds.
        .time_limits(TimeLimits::seconds(1, 3, 10))
        .missed_case(STARTS_ABOVE, |alp: usize, cop: usize, problems: Vec<Problem>| {
            alp > goal(&problems)[0] || cop > goal(&problems)[1]
        })
        .mistake(NEVER_OVERSHOOTS, |alp, cop, problems: Vec<Problem>| {
            least_time([alp, cop], goal(&problems), &[[&STUDIES, &problems[..]].concat()], false)
        })
        .mistake(IN_LISTED_ORDER, |alp, cop, problems: Vec<Problem>| {
            let rounds =
                STUDIES.iter().chain(&problems).map(|&problem| vec![problem]).collect_vec();
            least_time([alp, cop], goal(&problems), &rounds, true)
        })
}

fn solution(alp: usize, cop: usize, problems: Vec<Problem>) -> usize {
    least_time([alp, cop], goal(&problems), &[[&STUDIES, &problems[..]].concat()], true)
}

fn goal(problems: &[Problem]) -> [usize; 2] {
    [0, 1].map(|skill| problems.iter().map(|problem| problem[skill]).max().unwrap_or(0))
}

/// Each round goes over the table once with its moves. One round with all of them is right.
fn least_time(
    start: [usize; 2],
    [goal_alp, goal_cop]: [usize; 2],
    rounds: &[Vec<Problem>],
    may_overshoot: bool,
) -> usize {
    let (first_alp, first_cop) = (start[0].min(goal_alp), start[1].min(goal_cop));
    let mut times = vec![vec![usize::MAX / 2; goal_cop + 1]; goal_alp + 1];
    times[first_alp][first_cop] = 0;
    for (moves, alp, cop) in iproduct!(rounds, first_alp..=goal_alp, first_cop..=goal_cop) {
        for &[alp_req, cop_req, alp_rwd, cop_rwd, cost] in moves {
            let overshoots = alp + alp_rwd > goal_alp || cop + cop_rwd > goal_cop;
            if alp >= alp_req && cop >= cop_req && (may_overshoot || !overshoots) {
                let time = times[alp][cop] + cost;
                let best = &mut times[goal_alp.min(alp + alp_rwd)][goal_cop.min(cop + cop_rwd)];
                *best = time.min(*best);
            }
        }
    }
    times[goal_alp][goal_cop]
}

/// A low start, easy problems that beat studying, and one hard problem as the goal.
fn worth_solving(rng: &mut Rng, size: Size) -> Json {
    let top = if size.is_largest() { 150 } else { rng.pick(&[6, 12, 20, 60]) };
    let (easy, reward) = if size.is_largest() { (5, 30) } else { (top / 2, rng.pick(&[3, 5, 30])) };
    let mut problems = Vec::new();
    for _ in 0..size.count(rng, 2, 100) {
        problems.push(
            [rng.rolls(2, 0..=easy), rng.rolls(2, 0..=reward), rng.rolls(1, 1..=reward)].concat(),
        );
    }
    let hardest = rng.index(problems.len());
    problems[hardest][..2].copy_from_slice(&rng.rolls(2, top - 3..=top));
    json!([rng.roll(0..=3), rng.roll(0..=3), problems])
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;
    use crate::catalogue::tools::costs_from;

    /// Dijkstra's search, with the skills capped only at 25.
    fn brute_force(alp: i64, cop: i64, mut problems: Vec<[i64; 5]>) -> Option<i64> {
        if problems.iter().any(|problem| problem[0].max(problem[1]) > 25) {
            return None;
        }
        problems.extend([[0, 0, 1, 0, 1], [0, 0, 0, 1, 1]]);
        let open =
            |[alp, cop]: [i64; 2]| problems.iter().filter(move |it| alp >= it[0] && cop >= it[1]);
        let times = costs_from([alp, cop], |&[alp, cop]| {
            open([alp, cop]).map(move |it| ([25.min(alp + it[2]), 25.min(cop + it[3])], it[4]))
        });
        times
            .into_iter()
            .filter(|&(skills, _)| open(skills).count() == problems.len())
            .map(|(_, time)| time)
            .min()
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
