//! Keep the two outer columns and the rows between them as deques, so that each operation moves a
//! few values. O(cells + operations).

use std::collections::VecDeque;

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{EFFICIENCY_TEST, Listing, Rng, Scope, Size};

const INPUT: &str = r#"
    let columns = 2..50000
    rc = list 2..100000/columns of list columns of 1..1000000
    operations = list 1..100000 of ("ShiftRow" | "Rotate")
"#;

pub fn listing() -> Listing {
    Listing::programmers(118670, "행렬과 연산", solution)
        .level(4)
        .input(INPUT)
        .example(r#"[[1,2,3],[4,5,6],[7,8,9]], ["Rotate","ShiftRow"]"#, "[[8,9,6],[4,1,2],[7,5,3]]")
        .example(
            r#"[[8,6,3],[3,3,7],[8,4,9]], ["Rotate","ShiftRow","ShiftRow"]"#,
            "[[8,3,3],[4,9,7],[3,8,6]]",
        )
        .example(
            r#"[[1,2,3,4],[5,6,7,8],[9,10,11,12]], ["ShiftRow","Rotate","ShiftRow","Rotate"]"#,
            "[[1,6,7,8],[5,9,10,4],[2,3,12,11]]",
        )
        .shape("squarish", Scope::Aimed, squarish)
        .shape("random-squarish", Scope::Random, squarish)
        .shape("largest-tall", Scope::Large, |rng, size| thin(rng, size, true))
        .shape("largest-wide", Scope::Large, |rng, size| thin(rng, size, false))
        .time_limits(EFFICIENCY_TEST)
}

type Matrix = Vec<Vec<i64>>;

fn solution(rc: Matrix, operations: Vec<String>) -> Matrix {
    let (last_row, last_column) = (rc.len() - 1, rc[0].len() - 1);
    let mut left: VecDeque<_> = rc.iter().map(|row| row[0]).collect();
    let mut right: VecDeque<_> = rc.iter().map(|row| row[last_column]).collect();
    let mut middles: VecDeque<_> =
        rc.iter().map(|row| VecDeque::from(row[1..last_column].to_vec())).collect();
    for operation in operations {
        if operation == "ShiftRow" {
            left.rotate_right(1);
            right.rotate_right(1);
            middles.rotate_right(1);
        } else {
            // Each part is given a value before it gives one, so a middle may be empty.
            middles[0].push_front(left.pop_front().expect("there are two rows"));
            right.push_front(middles[0].pop_back().expect("it was just given one"));
            middles[last_row].extend(right.pop_back());
            left.extend(middles[last_row].pop_front());
        }
    }
    let mut rows = Vec::new();
    for (i, mut row) in middles.into_iter().enumerate() {
        row.push_front(left[i]);
        row.push_back(right[i]);
        rows.push(row.into());
    }
    rows
}

fn squarish(rng: &mut Rng, size: Size) -> Json {
    let (rows, columns) = (rng.roll(2..=7), rng.roll(3..=7));
    filled(rng, size, rows, columns)
}

/// Nearly every cell is on the edge.
fn thin(rng: &mut Rng, size: Size, is_tall: bool) -> Json {
    let length = size.count(rng, 2, 50_000) as u32;
    let (rows, columns) = if is_tall { (length, 2) } else { (2, length) };
    filled(rng, size, rows, columns)
}

fn filled(rng: &mut Rng, size: Size, rows: u32, columns: u32) -> Json {
    let rc: Vec<_> = (0..rows).map(|_| rng.rolls(columns, 1..=1_000_000)).collect();
    let operations: Vec<_> =
        (0..size.count(rng, 1, 100_000)).map(|_| rng.pick(&["ShiftRow", "Rotate"])).collect();
    json!([rc, operations])
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;

    fn brute_force(mut rc: super::Matrix, operations: Vec<String>) -> Option<super::Matrix> {
        let (bottom, right) = (rc.len() - 1, rc[0].len() - 1);
        if rc.len() * rc[0].len() > 400 {
            return None;
        }
        for operation in operations {
            if operation == "ShiftRow" {
                rc.rotate_right(1);
                continue;
            }
            let old = rc.clone();
            rc[0][1..].copy_from_slice(&old[0][..right]);
            rc[bottom][..right].copy_from_slice(&old[bottom][1..]);
            for i in 0..bottom {
                rc[i + 1][right] = old[i][right];
                rc[i][0] = old[i + 1][0];
            }
        }
        Some(rc)
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
