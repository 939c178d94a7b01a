//! From B's weakest up, each player takes on A's weakest unbeaten one if that wins. O(n log n).

use crate::catalogue::listing::{EFFICIENCY_TEST, Listing, Mistake};

const INPUT: &str = "
    A = list 1..100000 of 1..10^9
    B = list len(A) of 1..10^9
";

const DRAW_WINS: Mistake =
    Mistake::new("draw-wins", "숫자가 같은 경기도 이긴 것으로 세는", "count a draw as a win");
const SAME_RANKS: Mistake = Mistake::new(
    "same-ranks",
    "양 팀에서 크기 순위가 같은 사원끼리만 겨루게 하는",
    "only match players who have the same rank in their teams",
);
const ORDER_GIVEN: Mistake = Mistake::new(
    "order-given",
    "B팀의 출전 순서를 바꾸지 않고 주어진 그대로 겨루게 하는",
    "send out team B in the order given",
);
const WASTES_LARGE_NUMBERS: Mistake = Mistake::new(
    "wastes-large-numbers",
    "더 작은 수로도 이길 수 있는 경기에 큰 수를 써 버리는",
    "spend a large number on a match that a smaller one would win",
);

pub fn listing() -> Listing {
    Listing::programmers(12987, "숫자 게임", solution)
        .level(3)
        .input(INPUT)
        .example("[5,1,3,7], [2,2,6,8]", "3")
        .example("[2,2,2,2], [1,1,1,1]", "0")
        .time_limits(EFFICIENCY_TEST)
        .judge_skips_worst_cases()
        .mistake(DRAW_WINS, |a: Vec<i64>, b: Vec<i64>| {
            solution(a, b.iter().map(|number| number + 1).collect())
        })
        .mistake(SAME_RANKS, matches_the_same_ranks)
        .mistake(ORDER_GIVEN, |a: Vec<i64>, b: Vec<i64>| {
            a.iter().zip(&b).filter(|(theirs, ours)| ours > theirs).count()
        })
        .mistake(WASTES_LARGE_NUMBERS, sends_the_first_winner)
}

fn solution(mut a: Vec<i64>, mut b: Vec<i64>) -> usize {
    a.sort_unstable();
    b.sort_unstable();
    let mut wins = 0;
    for number in b {
        if number > a[wins] {
            wins += 1;
        }
    }
    wins
}

fn matches_the_same_ranks(mut a: Vec<i64>, mut b: Vec<i64>) -> usize {
    a.sort_unstable();
    b.sort_unstable();
    a.iter().zip(&b).filter(|(theirs, ours)| ours > theirs).count()
}

fn sends_the_first_winner(a: Vec<i64>, mut b: Vec<i64>) -> usize {
    for &theirs in &a {
        if let Some(winner) = b.iter().position(|&ours| ours > theirs) {
            b.remove(winner);
        }
    }
    a.len() - b.len()
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;

    /// A's first player meets each of B's in turn.
    fn brute_force(a: Vec<i64>, b: Vec<i64>) -> Option<usize> {
        if a.len() > 6 {
            return None;
        }
        let mut best = 0;
        for (index, &number) in b.iter().enumerate() {
            let rest = brute_force(a[1..].to_vec(), [&b[..index], &b[index + 1..]].concat())?;
            best = best.max(rest + usize::from(number > a[0]));
        }
        Some(best)
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
