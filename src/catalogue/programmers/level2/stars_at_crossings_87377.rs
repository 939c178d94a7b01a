//! Solve each pair of lines in integers, and draw the box around the stars. O(n² + area).

use itertools::Itertools;
use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Promise, Rng, Scope, Size};
use crate::catalogue::mistake::OVERFLOW;

const INPUT: &str = "
    line = list 2..1000 of [
        A = -100000..100000, B = -100000..100000, -100000..100000, where A != 0 or B != 0
    ]
";

const PROMISE: Promise = Promise {
    ko: "겹치는 직선이 없어야 하고, 별이 하나 이상 있으며 모두 1,000 × 1,000 안에 들어가야 합니다.",
    en: "No two lines may coincide, and there must be stars, all within a box of 1,000 by 1,000.",
};

const UPSIDE_DOWN: Mistake =
    Mistake::new("upside-down", "그림의 위아래를 뒤집어 그리는", "draw the picture upside down");

type Line = [i64; 3];

pub fn listing() -> Listing {
    Listing::programmers(87377, "교점에 별 만들기", solution)
        .level(2)
        .input(INPUT)
        .example(
            "[[2,-1,4],[-2,-1,4],[0,-1,1],[5,-8,-12],[5,8,12]]",
            r#"["....*....",".........",".........","*.......*",".........",".........",
               ".........",".........","*.......*"]"#,
        )
        .example("[[0,1,-1],[1,0,-1],[1,0,1]]", r#"["*.*"]"#)
        .example("[[1,-1,0],[2,-1,0]]", r#"["*"]"#)
        .example("[[1,-1,0],[2,-1,0],[4,-1,0]]", r#"["*"]"#)
        .validator(is_legal, PROMISE)
        .generator(through_near_points)
        .shape("far-stars", Scope::Aimed, far_stars)
        .mistake(UPSIDE_DOWN, |line| solution(line).into_iter().rev().collect_vec())
        .missed_case(OVERFLOW, has_star_past_32_bits)
}

fn solution(line: Vec<Line>) -> Vec<String> {
    let stars = stars(&line);
    let ([left, right], [bottom, top]) = (span(&stars, 0), span(&stars, 1));
    let mut rows = vec![vec!['.'; (right - left + 1) as usize]; (top - bottom + 1) as usize];
    for [x, y] in stars {
        rows[(top - y) as usize][(x - left) as usize] = '*';
    }
    rows.into_iter().map(String::from_iter).collect()
}

/// Where two lines cross: the numerators of x and of y, and their denominator.
fn crossing(&[a, b, e]: &Line, &[c, d, f]: &Line) -> [i64; 3] {
    [b * f - e * d, e * c - a * f, a * d - b * c]
}

fn star([x, y, divisor]: [i64; 3]) -> Option<[i64; 2]> {
    (divisor != 0 && x % divisor == 0 && y % divisor == 0).then(|| [x / divisor, y / divisor])
}

fn crossings(line: &[Line]) -> impl Iterator<Item = [i64; 3]> {
    (0..line.len()).flat_map(move |i| line[..i].iter().map(move |other| crossing(&line[i], other)))
}

fn stars(line: &[Line]) -> Vec<[i64; 2]> {
    crossings(line).filter_map(star).collect()
}

fn span(stars: &[[i64; 2]], axis: usize) -> [i64; 2] {
    let places = stars.iter().map(|star| star[axis]);
    [places.clone().min().unwrap_or(0), places.max().unwrap_or(0)]
}

fn is_legal(line: Vec<Line>) -> bool {
    let stars = stars(&line);
    let fits = |[low, high]: [i64; 2]| high - low < 1000;
    crossings(&line).all(|crossing| crossing != [0; 3])
        && !stars.is_empty()
        && fits(span(&stars, 0))
        && fits(span(&stars, 1))
}

fn has_star_past_32_bits(line: Vec<Line>) -> bool {
    crossings(&line).any(|crossing| {
        star(crossing).is_some() && crossing.iter().any(|&part| i32::try_from(part).is_err())
    })
}

/// Lines through a few points of the grid. Steep coefficients seldom make other stars.
fn through_near_points(rng: &mut Rng, size: Size) -> Json {
    let styles = [(490, 100), (3, 2), (6, 5), (40, 30), (1, 100_000), (2, 100_000)];
    let (reach, steepest) = if size.is_largest() { styles[0] } else { rng.pick(&styles) };
    let points: Vec<_> = (0..size.count(rng, 1, 12))
        .map(|_| [rng.between(-reach, reach), rng.between(-reach, reach)])
        .collect();
    let mut line: Vec<Line> = Vec::new();
    let count = size.count(rng, 2, 1000);
    for _ in 0..20 * count {
        let [x, y] = if line.len() < 2 { points[0] } else { rng.pick(&points) };
        let [a, b] = [(); 2].map(|()| rng.between(-steepest, steepest));
        let new = [a, b, -a * x - b * y];
        let crossings = line.iter().map(|old| crossing(old, &new)).collect_vec();
        let is_near = |star: [i64; 2]| star.iter().all(|place| place.abs() < 500);
        let is_line = [a, b] != [0, 0] && new[2].abs() <= 100_000 && !crossings.contains(&[0; 3]);
        if is_line && crossings.into_iter().filter_map(star).all(is_near) {
            line.push(new);
        }
        if line.len() == count {
            break;
        }
    }
    json!([line])
}

/// Upright lines side by side, and a steep one that crosses them far from the origin.
fn far_stars(rng: &mut Rng, _: Size) -> Json {
    let x = rng.pick(&[-1, 1]) * rng.between(1000, 99_990);
    let (slope, uprights) =
        if rng.chance(50) { (rng.between(-100_000, 100_000), 1) } else { (rng.between(-3, 3), 2) };
    let mut line = vec![[slope, 1, rng.between(-100_000, 100_000)]];
    line.extend((0..uprights).map(|upright| [1, 0, x + 2 * upright]));
    if rng.chance(50) {
        line.iter_mut().for_each(|line| line.swap(0, 1));
    }
    json!([line])
}

#[cfg(test)]
mod tests {
    use itertools::{Itertools, iproduct};

    use crate::catalogue::proof::Proof;

    /// Tries each point of the grid where small lines can cross.
    fn brute_force(line: Vec<[i64; 3]>) -> Option<Vec<String>> {
        if line.len() > 6 || line.iter().any(|[a, b, c]| a.abs() > 2 || b.abs() > 2 || c.abs() > 12)
        {
            return None;
        }
        let is_star =
            |x: i64, y: i64| line.iter().filter(|[a, b, c]| a * x + b * y + c == 0).count() > 1;
        let stars = iproduct!(-48..=48, -48..=48).filter(|&(x, y)| is_star(x, y)).collect_vec();
        let (left, right) = stars.iter().map(|star| star.0).minmax().into_option()?;
        let (bottom, top) = stars.iter().map(|star| star.1).minmax().into_option()?;
        let row = |y| (left..=right).map(|x| if is_star(x, y) { '*' } else { '.' }).collect();
        Some((bottom..=top).rev().map(row).collect())
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
