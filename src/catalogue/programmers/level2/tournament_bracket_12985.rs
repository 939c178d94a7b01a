//! Each round halves both numbers, rounding up; the two have met once those are equal. O(log N).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Scope, Size};

const INPUT: &str = "
    let rounds = 1..20
    N = 2^rounds
    A = 1..N
    B = 1..N
    where A != B
";

const NEIGHBOURS_MEET: Mistake = Mistake::new(
    "neighbours-meet",
    "두 번호의 차이가 1이면 2번과 3번처럼 서로 다른 경기여도 만난다고 보는",
    "take any two numbers in a row to meet, even those in different games, such as 2 and 3",
);
const ROUNDS_DOWN: Mistake = Mistake::new(
    "rounds-down",
    "홀수 번호인 참가자의 다음 라운드 번호를 하나 작게 구하는",
    "give an odd-numbered player a number that is one too low in the next round",
);

pub fn listing() -> Listing {
    Listing::programmers(12985, "예상 대진표", solution)
        .level(2)
        .input(INPUT)
        .example("8, 4, 7", "3")
        .shape("neighbours", Scope::Aimed, neighbours)
        .mistake(NEIGHBOURS_MEET, stops_at_neighbours)
        .mistake(
            NEIGHBOURS_MEET,
            |n, a: usize, b| if a.abs_diff(b) == 1 { 1 } else { solution(n, a, b) },
        )
        .mistake(ROUNDS_DOWN, |n, a: usize, b: usize| solution(n, a + 1, b + 1))
}

fn solution(_n: usize, mut a: usize, mut b: usize) -> usize {
    let mut rounds = 0;
    while a != b {
        (a, b) = (a.div_ceil(2), b.div_ceil(2));
        rounds += 1;
    }
    rounds
}

/// Two numbers in a row, which meet in a round chosen evenly.
fn neighbours(rng: &mut Rng, _: Size) -> Json {
    let rounds = rng.roll(1..=20);
    let (n, side) = (1 << rounds, 1 << rng.roll(0..=rounds - 1));
    let mut players = [side * (2 * rng.index(n / side / 2) + 1); 2];
    players[rng.index(2)] += 1;
    json!([n, players[0], players[1]])
}

fn stops_at_neighbours(_n: usize, mut a: usize, mut b: usize) -> usize {
    let mut round = 1;
    while a.abs_diff(b) > 1 {
        (a, b) = (a.div_ceil(2), b.div_ceil(2));
        round += 1;
    }
    round
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;

    /// Plays every game.
    fn brute_force(n: usize, a: usize, b: usize) -> Option<usize> {
        let mut players: Vec<_> = (n <= 1 << 14).then(|| (1..=n).collect())?;
        (1..).find(|_| {
            let do_meet = players.chunks(2).any(|game| game.contains(&a) && game.contains(&b));
            let winner = |game: &[usize]| game[usize::from(game[1] == a || game[1] == b)];
            players = players.chunks(2).map(winner).collect();
            do_meet
        })
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
