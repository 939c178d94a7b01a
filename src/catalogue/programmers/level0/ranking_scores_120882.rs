//! A rank is one more than the number of students with a higher total. O(n²).

use crate::catalogue::listing::{Listing, Mistake};

const INPUT: &str = "score = distinct list 1..10 of [0..100, 0..100]";

const DROPS_THE_HALF: Mistake = Mistake::new(
    "drops-the-half",
    "평균의 소수점 아래를 버리는",
    "drop the fraction of an average",
);

pub fn listing() -> Listing {
    Listing::programmers(120882, "등수 매기기", solution)
        .level(0)
        .input(INPUT)
        .example("[[80,70],[90,50],[40,70],[50,80]]", "[1,2,4,3]")
        .example("[[80,70],[70,80],[30,50],[90,100],[100,90],[100,100],[10,30]]", "[4,4,6,2,2,1,7]")
        .mistake(DROPS_THE_HALF, drops_the_half)
}

fn solution(score: Vec<[i64; 2]>) -> Vec<usize> {
    ranks(score.iter().map(|[english, maths]| english + maths).collect())
}

fn ranks(marks: Vec<i64>) -> Vec<usize> {
    marks.iter().map(|own| 1 + marks.iter().filter(|other| *other > own).count()).collect()
}

fn drops_the_half(score: Vec<[i64; 2]>) -> Vec<usize> {
    ranks(score.iter().map(|[english, maths]| (english + maths) / 2).collect())
}
