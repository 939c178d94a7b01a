//! The boxes fall into cycles. Multiply the sizes of the two largest. O(n log n).

use crate::catalogue::listing::{Listing, Mistake};

const INPUT: &str = "
    let n = 2..100
    cards = distinct list n of 1..n
";

const SINGLE_GROUP: Mistake = Mistake::new(
    "single-group",
    "모든 상자가 한 그룹에 속하는 경우를 처리하지 않는",
    "mishandle a game in which all the boxes are in one group",
);
const FIRST_TWO_GROUPS: Mistake = Mistake::new(
    "first-two-groups",
    "다른 그룹은 보지 않고 먼저 찾은 두 그룹으로 점수를 내는",
    "score the first two groups that it finds, and try no others",
);

pub fn listing() -> Listing {
    Listing::programmers(131130, "혼자 놀기의 달인", solution)
        .level(2)
        .input(INPUT)
        .example("[8,6,3,7,2,5,1,4]", "12")
        .missed_case(SINGLE_GROUP, |cards: Vec<usize>| group_sizes(&cards).len() == 1)
        .mistake(FIRST_TWO_GROUPS, |cards: Vec<usize>| score(&group_sizes(&cards)))
}

fn solution(cards: Vec<usize>) -> usize {
    let mut sizes = group_sizes(&cards);
    sizes.sort_unstable_by(|one, other| other.cmp(one));
    score(&sizes)
}

fn score(sizes: &[usize]) -> usize {
    if sizes.len() < 2 { 0 } else { sizes[0] * sizes[1] }
}

fn group_sizes(cards: &[usize]) -> Vec<usize> {
    let (mut is_open, mut sizes) = (vec![false; cards.len()], Vec::new());
    for first in 0..cards.len() {
        let (mut place, mut size) = (first, 0);
        while !is_open[place] {
            is_open[place] = true;
            place = cards[place] - 1;
            size += 1;
        }
        if size > 0 {
            sizes.push(size);
        }
    }
    sizes
}
