//! Keep the best k scores in a sorted list. O(nk).

use crate::catalogue::listing::{Listing, Mistake};
use crate::catalogue::mistake::SORTS_AS_TEXT;

const INPUT: &str = "
    k = 3..100
    score = list 7..1000 of 0..2000
";

const FEWER_DAYS_THAN_K: Mistake = Mistake::new(
    "fewer-days-than-k",
    "k가 score의 길이보다 큰 경우를 처리하지 않는",
    "mishandle a k that is larger than the number of days",
);
const MERGES_EQUAL_SCORES: Mistake = Mistake::new(
    "merges-equal-scores",
    "같은 점수를 명예의 전당에 한 번만 올리는",
    "let a score stand only once in the hall of fame",
);

pub fn listing() -> Listing {
    Listing::programmers(138477, "명예의 전당 (1)", solution)
        .level(1)
        .input(INPUT)
        .example("3, [10,100,20,150,1,100,200]", "[10,10,10,20,20,100,100]")
        .example("4, [0,300,40,300,20,70,150,50,500,1000]", "[0,0,0,0,20,40,70,70,150,300]")
        .missed_case(FEWER_DAYS_THAN_K, |k: usize, score: Vec<i64>| k > score.len())
        .mistake(MERGES_EQUAL_SCORES, merges_equal_scores)
        .mistake(SORTS_AS_TEXT, sorts_as_text)
}

fn solution(k: usize, score: Vec<i64>) -> Vec<i64> {
    announced(k, score, |hall| hall.sort())
}

/// `arrange` puts the lowest score first.
fn announced(k: usize, score: Vec<i64>, arrange: fn(&mut Vec<i64>)) -> Vec<i64> {
    let (mut hall, mut lowest) = (Vec::new(), Vec::new());
    for today in score {
        hall.push(today);
        arrange(&mut hall);
        if hall.len() > k {
            hall.remove(0);
        }
        lowest.push(hall[0]);
    }
    lowest
}

fn merges_equal_scores(k: usize, score: Vec<i64>) -> Vec<i64> {
    announced(k, score, |hall| {
        hall.sort();
        hall.dedup();
    })
}

fn sorts_as_text(k: usize, score: Vec<i64>) -> Vec<i64> {
    announced(k, score, |hall| hall.sort_by_cached_key(i64::to_string))
}
