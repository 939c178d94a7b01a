//! Breadth-first search over where the two carts are and have been. Exponential in the 16 cells.

use itertools::Itertools;
use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Scope, Size};
use crate::catalogue::tools::{Cell, neighbours};

const INPUT: &str = "
    let m = 1..4
    maze = list 1..4 of list m of (0 | 5) with 1 1 with 1 2 with 1 3 with 1 4
";

const SWAP_ALLOWED: Mistake = Mistake::new(
    "swap-allowed",
    "두 수레가 서로 자리를 바꾸는 이동을 허용하는",
    "let the two carts change places",
);
const CANNOT_FOLLOW: Mistake = Mistake::new(
    "cannot-follow",
    "다른 수레가 같은 턴에 떠나는 칸으로 들어가는 이동까지 막는",
    "keep a cart out of a cell that the other leaves in the same turn",
);

/// Whether a turn is barred, by whether red takes blue's old cell and blue takes red's.
type Barred = fn(bool, bool) -> bool;

/// Where it is, and where it has been as bits.
type Cart = (Cell, u16);

pub fn listing() -> Listing {
    Listing::programmers(250134, "[PCCP 기출문제] 4번 / 수레 움직이기", solution)
        .level(3)
        .other_names(&["수레 움직이기"])
        .input(INPUT)
        .example("[[1,4],[0,0],[2,3]]", "3")
        .example("[[1,0,2],[0,0,0],[5,0,5],[4,0,3]]", "7")
        .example("[[1,5],[2,5],[4,5],[3,5]]", "0")
        .example("[[4,1,2,3]]", "0")
        .shape("few-walls", Scope::Aimed, few_walls)
        .shape("more-with-few-walls", Scope::Random, few_walls)
        .mistake(SWAP_ALLOWED, |maze: Vec<Vec<u8>>| turns(&maze, |_, _| false))
        .mistake(CANNOT_FOLLOW, |maze: Vec<Vec<u8>>| turns(&maze, |red, blue| red || blue))
        .mistake(CANNOT_FOLLOW, |maze: Vec<Vec<u8>>| turns(&maze, |red, _| red))
        .mistake(CANNOT_FOLLOW, |maze: Vec<Vec<u8>>| turns(&maze, |_, blue| blue))
}

fn solution(maze: Vec<Vec<u8>>) -> usize {
    turns(&maze, |red, blue| red && blue)
}

fn turns(maze: &[Vec<u8>], is_barred: Barred) -> usize {
    let [red, blue, red_goal, blue_goal] = [1, 2, 3, 4].map(|mark| find(maze, mark));
    let mut states = vec![((red, bit(red)), (blue, bit(blue)))];
    for turn in 1..16 {
        let mut next_states = Vec::new();
        for (red, blue) in states {
            let (reds, blues) = (moves(maze, red, red_goal), moves(maze, blue, blue_goal));
            for (next_red, next_blue) in reds.into_iter().cartesian_product(blues) {
                if next_red.0 == next_blue.0
                    || is_barred(next_red.0 == blue.0, next_blue.0 == red.0)
                {
                    continue;
                }
                if (next_red.0, next_blue.0) == (red_goal, blue_goal) {
                    return turn;
                }
                next_states.push((next_red, next_blue));
            }
        }
        states = next_states;
    }
    0
}

fn find(maze: &[Vec<u8>], mark: u8) -> Cell {
    let place = maze.iter().flatten().position(|&cell| cell == mark).unwrap_or_default();
    (place / maze[0].len(), place % maze[0].len())
}

fn bit((row, column): Cell) -> u16 {
    1 << (4 * row + column)
}

fn moves(maze: &[Vec<u8>], (cell, visited): Cart, goal: Cell) -> Vec<Cart> {
    if cell == goal {
        return vec![(cell, visited)];
    }
    let is_open = |&next: &Cell| maze[next.0][next.1] != 5 && visited & bit(next) == 0;
    let open = neighbours(cell, maze.len(), maze[0].len()).filter(is_open);
    open.map(|next| (next, visited | bit(next))).collect()
}

fn few_walls(rng: &mut Rng, _: Size) -> Json {
    let (height, width) = (2 + rng.index(3), 2 + rng.index(3));
    let mut cells = vec![1, 2, 3, 4];
    cells.resize(4 + rng.index(6), 5);
    cells.resize(height * width, 0);
    rng.shuffle(&mut cells);
    json!([cells.chunks(width).collect_vec()])
}

#[cfg(test)]
mod tests {
    use super::{Cell, find, neighbours};
    use crate::catalogue::proof::Proof;

    fn paths(maze: &[Vec<u8>], path: Vec<Cell>, goal: u8) -> Vec<Vec<Cell>> {
        let last = path[path.len() - 1];
        if maze[last.0][last.1] == goal {
            return vec![path];
        }
        neighbours(last, maze.len(), maze[0].len())
            .filter(|next| maze[next.0][next.1] != 5 && !path.contains(next))
            .flat_map(|next| paths(maze, [&path[..], &[next]].concat(), goal))
            .collect()
    }

    /// Pairs every path of one cart with every path of the other.
    fn brute_force(maze: Vec<Vec<u8>>) -> Option<usize> {
        let [reds, blues] = [1, 2].map(|mark| paths(&maze, vec![find(&maze, mark)], mark + 2));
        let at = |path: &[Cell], turn: usize| path[turn.min(path.len() - 1)];
        let mut lengths = Vec::new();
        for (red, blue) in itertools::iproduct!(&reds, &blues) {
            let clashes = |turn: usize| {
                let now = (at(red, turn), at(blue, turn));
                now.0 == now.1 || now == (at(blue, turn - 1), at(red, turn - 1))
            };
            if !(1..16).any(clashes) {
                lengths.push(red.len().max(blue.len()) - 1);
            }
        }
        lengths.into_iter().min().or(Some(0))
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
