//! A room fails if a person has a person beside them, or an empty table has two. O(cells).

use itertools::{Itertools, iproduct};
use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Scope, Size};
use crate::catalogue::tools::neighbours;

const INPUT: &str = r#"places = list 5 of list 5 of text 5 of "OXP""#;

const EXAMPLE: &str = r#"[
    ["POOOP","OXXOX","OPXPX","OOXOX","POXXP"], ["POOPX","OXPXP","PXXXO","OXXXO","OOOPP"],
    ["PXOPX","OXOXP","OXPOX","OXXOP","PXPOX"], ["OOOXX","XOOOX","OOOXX","OXOOX","OOOOO"],
    ["PXPXP","XPXPX","PXPXP","XPXPX","PXPXP"]
]"#;

type Places = Vec<Vec<String>>;
type Room = [[char; 5]; 5];

const ONE_PARTITION: Mistake = Mistake::new(
    "one-partition",
    "대각선에 앉은 두 사람 사이에 파티션이 한쪽에만 있어도 허용하는",
    "allow two people on a diagonal with a partition on one side only",
);
const MISSES_STRAIGHT_PAIRS: Mistake = Mistake::new(
    "misses-straight-pairs",
    "빈 테이블 하나를 사이에 두고 일직선으로 앉은 두 사람을 놓치는",
    "miss two people in a straight line with an empty table between them",
);
const MISSES_DIAGONAL_PAIRS: Mistake = Mistake::new(
    "misses-diagonal-pairs",
    "대각선으로 앉은 두 사람을 놓치는 경우가 있는",
    "miss some pairs of people who sit on a diagonal",
);
const MISSES_NEIGHBOURS: Mistake = Mistake::new(
    "misses-neighbours",
    "바로 옆에 붙어 앉은 두 사람을 놓치는",
    "miss two people who sit right next to each other",
);
const IGNORES_PARTITIONS: Mistake = Mistake::new(
    "ignores-partitions",
    "파티션으로 막혀 있어도 거리가 2인 두 사람을 위반으로 보는",
    "refuse two people who are 2 apart even with partitions between them",
);
const LOOKS_TOO_FAR: Mistake = Mistake::new(
    "looks-too-far",
    "거리가 3인 두 사람도 위반으로 보는",
    "refuse two people who are 3 apart",
);
const SHARES_VISITS: Mistake = Mistake::new(
    "shares-visits",
    "다른 사람 주변을 살필 때 지나간 칸을 다시 보지 않아 위반을 놓치는",
    "miss a pair by skipping cells that another person's search has passed",
);

pub fn listing() -> Listing {
    Listing::programmers(81302, "거리두기 확인하기", solution)
        .level(2)
        .input(INPUT)
        .example(EXAMPLE, "[1,0,1,1,1]")
        .shape("nearly-safe", Scope::Aimed, nearly_safe)
        .shape("nearly-safe-random", Scope::Random, nearly_safe)
        .mistake(ONE_PARTITION, |places: Places| {
            by_pairs(&places, |_, between| between.contains(&b'X'))
        })
        .mistake(MISSES_STRAIGHT_PAIRS, |places: Places| {
            by_pairs(&places, |gap, between| between.len() == 1 || is_parted(gap, between))
        })
        .mistake(MISSES_DIAGONAL_PAIRS, |places: Places| {
            by_pairs(&places, |gap, between| between.len() == 2 || is_parted(gap, between))
        })
        // A gap of 4 is the diagonal that goes down and to the left.
        .mistake(MISSES_DIAGONAL_PAIRS, |places: Places| {
            by_pairs(&places, |gap, between| gap == 4 || is_parted(gap, between))
        })
        .mistake(MISSES_NEIGHBOURS, |places: Places| {
            by_pairs(&places, |_, between| !between.contains(&b'O'))
        })
        .mistake(IGNORES_PARTITIONS, |places: Places| by_pairs(&places, |_, _| false))
        .mistake(LOOKS_TOO_FAR, |places: Places| by_search(&places, 3, false))
        .mistake(SHARES_VISITS, |places: Places| by_search(&places, 2, true))
}

fn solution(places: Vec<Vec<String>>) -> Vec<i64> {
    places.iter().map(|rows| i64::from(is_safe(&room(rows)))).collect()
}

fn room(rows: &[String]) -> Room {
    std::array::from_fn(|row| std::array::from_fn(|column| rows[row].as_bytes()[column].into()))
}

fn is_safe(room: &Room) -> bool {
    (0..25).all(|cell: usize| {
        let (row, column) = (cell / 5, cell % 5);
        let people = neighbours((row, column), 5, 5)
            .filter(|&(row, column)| room[row][column] == 'P')
            .count();
        match room[row][column] {
            'P' => people == 0,
            'O' => people <= 1,
            _ => true,
        }
    })
}

/// A random room all but always fails, and in several places. These fail in one place or none.
fn nearly_safe(rng: &mut Rng, _: Size) -> Json {
    let mut places: Vec<Vec<String>> = Vec::new();
    for _ in 0..5 {
        let mut room = [['X'; 5]; 5];
        for _ in 0..rng.roll(10..=80) {
            let mut changed = room;
            changed[rng.index(5)][rng.index(5)] = rng.pick(&['P', 'O']);
            if is_safe(&changed) {
                room = changed;
            }
        }
        room[rng.index(5)][rng.index(5)] = rng.pick(&['P', 'O']);
        places.push(room.iter().map(String::from_iter).collect());
    }
    json!([places])
}

/// Looks at each pair of people who are at most 2 apart. Cells are numbered row by row, and
/// `may_sit` gets the gap between the pair's numbers, and the cells that touch both.
fn by_pairs(places: &[Vec<String>], may_sit: fn(usize, &[u8]) -> bool) -> Vec<i64> {
    let distance =
        |one: usize, other: usize| (one / 5).abs_diff(other / 5) + (one % 5).abs_diff(other % 5);
    let is_safe = |cells: &[u8]| {
        let people = (0..25).filter(|&cell| cells[cell] == b'P');
        people.array_combinations().all(|[one, other]| {
            let between =
                (0..25).filter(|&cell| distance(one, cell) == 1 && distance(cell, other) == 1);
            distance(one, other) > 2
                || may_sit(other - one, &between.map(|cell| cells[cell]).collect_vec())
        })
    };
    places.iter().map(|rows| i64::from(is_safe(rows.concat().as_bytes()))).collect()
}

fn is_parted(_gap: usize, between: &[u8]) -> bool {
    !between.is_empty() && between.iter().all(|&cell| cell == b'X')
}

/// Searches so many steps from each person.
fn by_search(places: &[Vec<String>], steps: usize, shares_visits: bool) -> Vec<i64> {
    let is_safe = |room: Room| {
        let mut visited = [[false; 5]; 5];
        for person in iproduct!(0..5, 0..5).filter(|&(row, column)| room[row][column] == 'P') {
            if !shares_visits {
                visited = [[false; 5]; 5];
            }
            visited[person.0][person.1] = true;
            let mut reached = vec![person];
            for _ in 0..steps {
                reached = reached.iter().flat_map(|&cell| neighbours(cell, 5, 5)).collect();
                reached.retain(|&(row, column)| {
                    room[row][column] != 'X' && !std::mem::replace(&mut visited[row][column], true)
                });
                if reached.iter().any(|&(row, column)| room[row][column] == 'P') {
                    return false;
                }
            }
        }
        true
    };
    places.iter().map(|rows| i64::from(is_safe(room(rows)))).collect()
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;

    fn brute_force(places: Vec<Vec<String>>) -> Option<Vec<i64>> {
        Some(super::by_pairs(&places, super::is_parted))
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
