//! Row by row, keep the best score that ends in each of the four columns. O(n).

use crate::catalogue::listing::{EFFICIENCY_TEST, Listing, Mistake};

const INPUT: &str = "land = list 1..100000 of list 4 of 1..100";

const BEST_OF_EACH_ROW: Mistake = Mistake::new(
    "best-of-each-row",
    "아래 행에 미칠 영향은 보지 않고 행마다 당장 밟을 수 있는 가장 큰 점수를 고르는",
    "take the best score that it may in each row, whatever that costs in the rows below",
);
const SINGLE_ROW: Mistake = Mistake::new(
    "single-row",
    "행이 하나뿐인 경우를 제대로 처리하지 못하는",
    "mishandle a land of just one row",
);

pub fn listing() -> Listing {
    Listing::programmers(12913, "땅따먹기", solution)
        .level(2)
        .input(INPUT)
        .example("[[1,2,3,5],[5,6,7,8],[4,3,2,1]]", "16")
        .time_limits(EFFICIENCY_TEST)
        // Of equal scores, some take the leftmost and some the rightmost.
        .mistake(BEST_OF_EACH_ROW, |land: Vec<[i64; 4]>| greedy(&land, None, [3, 2, 1, 0]))
        .mistake(BEST_OF_EACH_ROW, |land: Vec<[i64; 4]>| greedy(&land, None, [0, 1, 2, 3]))
        .mistake(BEST_OF_EACH_ROW, greedy_from_each_start)
        .missed_case(SINGLE_ROW, |land: Vec<[i64; 4]>| land.len() == 1)
}

fn solution(land: Vec<[i64; 4]>) -> i64 {
    let mut best = [0; 4];
    for row in land {
        let above = best;
        for column in 0..4 {
            let others = (0..4).filter(|&other| other != column);
            best[column] = row[column] + others.map(|other| above[other]).fold(0, i64::max);
        }
    }
    best.into_iter().fold(0, i64::max)
}

/// A tie goes to the column that comes last in `order`.
fn greedy(land: &[[i64; 4]], mut barred: Option<usize>, order: [usize; 4]) -> i64 {
    let mut score = 0;
    for row in land {
        let open = order.into_iter().filter(|&column| Some(column) != barred);
        barred = open.max_by_key(|&column| row[column]);
        score += barred.map_or(0, |column| row[column]);
    }
    score
}

fn greedy_from_each_start(land: Vec<[i64; 4]>) -> i64 {
    let score = |start: usize| land[0][start] + greedy(&land[1..], Some(start), [3, 2, 1, 0]);
    (0..4).map(score).fold(0, i64::max)
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;

    fn every_way(land: &[[i64; 4]], barred: Option<usize>) -> i64 {
        let [row, below @ ..] = land else { return 0 };
        let columns = (0..4).filter(|&column| Some(column) != barred);
        columns.map(|column| row[column] + every_way(below, Some(column))).max().unwrap()
    }

    fn brute_force(land: Vec<[i64; 4]>) -> Option<i64> {
        (land.len() <= 8).then(|| every_way(&land, None))
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
