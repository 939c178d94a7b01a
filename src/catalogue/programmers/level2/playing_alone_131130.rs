//! The boxes fall into cycles. Multiply the sizes of the two largest. O(n log n).

use crate::catalogue::listing::{Listing, Mistake};

// The page calls the list cards.
const INPUT: &str = "
    let n = 2..100
    boxes = distinct list n of 1..n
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
        .missed_case(SINGLE_GROUP, |boxes: Vec<usize>| group_sizes(&boxes).len() == 1)
        .mistake(FIRST_TWO_GROUPS, |boxes: Vec<usize>| score(&group_sizes(&boxes)))
}

fn solution(boxes: Vec<usize>) -> usize {
    let mut sizes = group_sizes(&boxes);
    sizes.sort_unstable_by(|one, other| other.cmp(one));
    score(&sizes)
}

fn score(sizes: &[usize]) -> usize {
    if sizes.len() < 2 { 0 } else { sizes[0] * sizes[1] }
}

fn group_sizes(boxes: &[usize]) -> Vec<usize> {
    let (mut is_open, mut sizes) = (vec![false; boxes.len()], Vec::new());
    for first in 0..boxes.len() {
        let (mut place, mut size) = (first, 0);
        while !is_open[place] {
            is_open[place] = true;
            place = boxes[place] - 1;
            size += 1;
        }
        if size > 0 {
            sizes.push(size);
        }
    }
    sizes
}
