//! Each hour, add just the servers that are lacking. O(24 k).

use itertools::Itertools;
use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Scope, Size};

const INPUT: &str = "
    players = list 24 of 0..1000
    m = 1..1000
    k = 1..24
";

const ONE_HOUR_TOO_LONG: Mistake = Mistake::new(
    "one-hour-too-long",
    "증설한 서버를 k시간보다 한 시간 더 운영하는",
    "keep a server running for one hour more than k",
);
const ALL_RENEWED: Mistake = Mistake::new(
    "all-renewed",
    "서버를 증설할 때 이미 운영 중인 서버의 반납 시각까지 늦추는",
    "put off the return of running servers whenever it adds more",
);

pub fn listing() -> Listing {
    Listing::programmers(389479, "서버 증설 횟수", solution)
        .level(2)
        .input(INPUT)
        .example("[0,2,3,3,1,2,0,0,0,0,4,2,0,6,0,4,2,13,3,5,10,0,1,5], 3, 5", "7")
        .example("[0,0,0,10,0,12,0,15,0,1,0,1,0,0,0,5,0,0,11,0,8,0,0,0], 5, 1", "11")
        .example("[0,0,0,0,0,2,0,0,0,1,0,5,0,2,0,1,0,0,0,0,0,0,0,1], 1, 1", "12")
        .shape("busy-day", Scope::Random, busy_day)
        .mistake(ONE_HOUR_TOO_LONG, |players: Vec<i64>, m: i64, k: usize| {
            solution(players, m, k + 1)
        })
        .mistake(ALL_RENEWED, renews_all)
}

fn solution(players: Vec<i64>, m: i64, k: usize) -> i64 {
    let mut added = [0; 24];
    for hour in 0..24 {
        let running: i64 = added[(hour + 1_usize).saturating_sub(k)..hour].iter().sum();
        added[hour] = (players[hour] / m - running).max(0);
    }
    added.iter().sum()
}

fn renews_all(players: Vec<i64>, m: i64, k: usize) -> i64 {
    let (mut running, mut added) = (vec![0; 24 + k], 0);
    for (hour, count) in players.into_iter().enumerate() {
        if count / m > running[hour] {
            added += count / m - running[hour];
            running[hour..hour + k].fill(count / m);
        }
    }
    added
}

fn busy_day(rng: &mut Rng, _: Size) -> Json {
    let m = rng.magnitude(100);
    json!([(0..24).map(|_| rng.roll(0..=m * 6)).collect_vec(), m, rng.roll(1..=24)])
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;

    /// The servers needed at hours that are k or more apart are all different, and the heaviest
    /// such choice of hours is also enough.
    fn brute_force(players: Vec<i64>, m: i64, k: usize) -> Option<i64> {
        let mut most = vec![0; 24 + k];
        for hour in (0..24).rev() {
            most[hour] = most[hour + 1].max(players[hour] / m + most[hour + k]);
        }
        Some(most[0])
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
