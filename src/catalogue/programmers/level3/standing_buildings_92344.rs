//! Mark each skill at its four corners, and add the marks up along both axes. O(NM + skills).

use crate::catalogue::listing::{Listing, Mistake, TimeLimits};

const INPUT: &str = "
    let M = 1..1000
    board = list 1..1000 of list M of 1..1000
    skill = list 1..250000 of [1..2, r1 = 0..len(board)-1, c1 = 0..M-1, r1..len(board)-1, c1..M-1, 1..500]
";

const ZERO_STANDS: Mistake = Mistake::new(
    "zero-stands",
    "내구도가 정확히 0인 건물을 파괴되지 않은 것으로 세는",
    "count a building with a durability of exactly 0 as standing",
);

/// The type, two corners and the degree.
type Skill = (u8, usize, usize, usize, usize, i64);

pub fn listing() -> Listing {
    Listing::programmers(92344, "파괴되지 않은 건물", solution)
        .level(3)
        .input(INPUT)
        .example(
            "[[5,5,5,5,5],[5,5,5,5,5],[5,5,5,5,5],[5,5,5,5,5]],
             [[1,0,0,3,4,4],[1,2,0,2,3,2],[2,1,0,3,1,2],[1,0,1,3,3,1]]",
            "10",
        )
        .example("[[1,2,3],[4,5,6],[7,8,9]], [[1,1,1,2,2,4],[1,0,0,1,1,2],[2,2,0,2,0,100]]", "6")
        // A few passes over a million cells take Python over a second.
        .time_limits(TimeLimits::seconds(2, 4, 6))
        .mistake(ZERO_STANDS, |board, skill| count_at_least(board, skill, 0))
}

fn solution(board: Vec<Vec<i64>>, skill: Vec<Skill>) -> usize {
    count_at_least(board, skill, 1)
}

fn count_at_least(board: Vec<Vec<i64>>, skill: Vec<Skill>, least: i64) -> usize {
    let columns = board[0].len();
    let mut marks = vec![vec![0; columns + 1]; board.len() + 1];
    for (kind, r1, c1, r2, c2, degree) in skill {
        let change = if kind == 1 { -degree } else { degree };
        marks[r1][c1] += change;
        marks[r1][c2 + 1] -= change;
        marks[r2 + 1][c1] -= change;
        marks[r2 + 1][c2 + 1] += change;
    }
    let (mut changes, mut count) = (vec![0; columns], 0);
    for (row, row_marks) in board.iter().zip(marks) {
        let mut along_the_row = 0;
        for column in 0..columns {
            along_the_row += row_marks[column];
            changes[column] += along_the_row;
            count += usize::from(row[column] + changes[column] >= least);
        }
    }
    count
}

#[cfg(test)]
mod tests {
    use super::Skill;
    use crate::catalogue::proof::Proof;

    fn brute_force(mut board: Vec<Vec<i64>>, skill: Vec<Skill>) -> Option<usize> {
        for (kind, r1, c1, r2, c2, degree) in skill {
            for cell in board[r1..=r2].iter_mut().flat_map(|row| &mut row[c1..=c2]) {
                *cell += if kind == 2 { degree } else { -degree };
            }
        }
        Some(board.iter().flatten().filter(|&&cell| cell > 0).count())
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
