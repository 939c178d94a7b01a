//! Sets all disks but the largest aside, moves that one, and puts the others back on it. O(2^n).

use crate::catalogue::listing::Listing;

const INPUT: &str = "n = 1..15";

pub fn listing() -> Listing {
    Listing::programmers(12946, "하노이의 탑", solution)
        .level(2)
        .input(INPUT)
        .example("2", "[[1,2],[1,3],[2,3]]")
}

fn solution(n: usize) -> Vec<[i64; 2]> {
    let mut moves = Vec::new();
    move_tower(n, 1, 3, &mut moves);
    moves
}

fn move_tower(disks: usize, from: i64, to: i64, moves: &mut Vec<[i64; 2]>) {
    if disks > 0 {
        let spare = 1 + 2 + 3 - from - to;
        move_tower(disks - 1, from, spare, moves);
        moves.push([from, to]);
        move_tower(disks - 1, spare, to, moves);
    }
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;

    /// Goes round the pairs of pegs, making the one legal move between each.
    fn by_turns(n: usize, pairs: [[usize; 2]; 3]) -> Vec<[usize; 2]> {
        let mut pegs = [vec![], Vec::from_iter(1..=n), vec![], vec![]];
        let mut moves = Vec::new();
        for [one, other] in pairs.into_iter().cycle().take((1 << n) - 1) {
            // Disk 1 is the largest.
            let [from, to] =
                if pegs[one].last() > pegs[other].last() { [one, other] } else { [other, one] };
            let disk = pegs[from].pop().unwrap();
            pegs[to].push(disk);
            moves.push([from, to]);
        }
        moves
    }

    fn without_recursion(n: usize) -> Option<Vec<[usize; 2]>> {
        Some(by_turns(n, [[1, 2 + n % 2], [1, 3 - n % 2], [2, 3]]))
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(without_recursion);
    }
}
