//! From the bottom up, each cell adds the better of the two sums below it. O(height²).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{EFFICIENCY_TEST, Listing, Mistake, Promise, Rng, Scope, Size};

const INPUT: &str = "triangle = list 1..500 of list 1..500 of 0..9999";

const ONE_ROW: Mistake = Mistake::new(
    "one-row",
    "높이가 1인 삼각형을 처리하지 못하는",
    "mishandle a triangle of a single row",
);
const GREEDY_STEP: Mistake = Mistake::new(
    "greedy-step",
    "바로 아래의 두 수 중 큰 쪽으로만 내려가는",
    "always step to the larger of the two numbers just below",
);

pub fn listing() -> Listing {
    Listing::programmers(43105, "정수 삼각형", solution)
        .level(3)
        .input(INPUT)
        .example("[[7],[3,8],[8,1,0],[2,7,4,4],[4,5,2,6,5]]", "30")
        .validator(
            is_legal,
            Promise {
                ko: "위에서 i번째 줄에는 수가 i개 있어야 합니다.",
                en: "The i-th row from the top must have i numbers.",
            },
        )
        .generator(any_triangle)
        // A memo that takes 0 to mean "not known yet" never helps on this one.
        .shape("largest-zeros", Scope::Large, |rng, size| triangle(rng, size, 0))
        .shape("one-row", Scope::Aimed, |rng, _| json!([[[rng.roll(0..=9999)]]]))
        .time_limits(EFFICIENCY_TEST)
        .mistake(GREEDY_STEP, |triangle: Vec<Vec<i64>>| steps_greedily(&triangle, i64::gt))
        .mistake(GREEDY_STEP, |triangle: Vec<Vec<i64>>| steps_greedily(&triangle, i64::ge))
        .mistake(
            ONE_ROW,
            |triangle: Vec<Vec<i64>>| if triangle.len() == 1 { 0 } else { solution(triangle) },
        )
}

fn solution(triangle: Vec<Vec<i64>>) -> i64 {
    let mut best = vec![0; triangle.len() + 1];
    for row in triangle.iter().rev() {
        for (place, number) in row.iter().enumerate() {
            best[place] = number + best[place].max(best[place + 1]);
        }
    }
    best[0]
}

fn is_legal(triangle: Vec<Vec<i64>>) -> bool {
    triangle.iter().zip(1..).all(|(row, length)| row.len() == length)
}

fn any_triangle(rng: &mut Rng, size: Size) -> Json {
    let most = if size.is_largest() { 9999 } else { rng.pick(&[1, 9, 9999]) };
    triangle(rng, size, most)
}

fn triangle(rng: &mut Rng, size: Size, most: u32) -> Json {
    let height = size.count(rng, 1, if size.is_largest() { 500 } else { 30 }) as u32;
    let rows: Vec<_> = (1..=height).map(|length| rng.rolls(length, 0..=most)).collect();
    json!([rows])
}

fn steps_greedily(triangle: &[Vec<i64>], is_better: fn(&i64, &i64) -> bool) -> i64 {
    let (mut place, mut sum) = (0, triangle[0][0]);
    for row in &triangle[1..] {
        if is_better(&row[place + 1], &row[place]) {
            place += 1;
        }
        sum += row[place];
    }
    sum
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;

    fn best_path(rows: &[Vec<i64>], place: usize) -> i64 {
        let [row, below @ ..] = rows else { return 0 };
        row[place] + best_path(below, place).max(best_path(below, place + 1))
    }

    fn brute_force(triangle: Vec<Vec<i64>>) -> Option<i64> {
        (triangle.len() <= 14).then(|| best_path(&triangle, 0))
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
