//! From the leaves up, a lighthouse that is still dark has its parent lit. O(n).

use crate::catalogue::listing::{Listing, Mistake};
use crate::catalogue::tools::steps_from;

const INPUT: &str = "
    n = 2..100000
    lighthouse = tree list n-1 of [1..n, 1..n]
";

const ONLY_NEXT_TO_LEAVES: Mistake = Mistake::new(
    "only-next-to-leaves",
    "뱃길이 하나뿐인 등대의 이웃만 켜고 안쪽의 뱃길은 확인하지 않는",
    "light only the neighbours of dead ends, and leave the inner routes unchecked",
);
const EVERY_OTHER_DEPTH: Mistake = Mistake::new(
    "every-other-depth",
    "켜진 등대와 꺼진 등대가 항상 번갈아 나와야 한다고 보는",
    "assume that lit and dark lighthouses must alternate along every route",
);

pub fn listing() -> Listing {
    Listing::programmers(133500, "등대", solution)
        .level(3)
        .input(INPUT)
        .example("8, [[1,2],[1,3],[1,4],[1,5],[5,6],[5,7],[5,8]]", "2")
        .example("10, [[4,1],[5,1],[5,6],[7,6],[1,2],[1,3],[6,8],[2,9],[9,10]]", "3")
        .judge_is_lenient()
        .mistake(ONLY_NEXT_TO_LEAVES, lights_only_next_to_leaves)
        .mistake(EVERY_OTHER_DEPTH, lights_every_other_depth)
}

fn solution(n: usize, lighthouse: Vec<[usize; 2]>) -> usize {
    let joined = joined(n, &lighthouse);
    // Each lighthouse with its parent, and after it.
    let mut order = vec![(1, 0)];
    for i in 0..n {
        let (tower, parent) = order[i];
        order.extend(
            joined[tower].iter().filter(|&&next| next != parent).map(|&next| (next, tower)),
        );
    }
    let mut is_lit = vec![false; n + 1];
    for &(tower, parent) in order[1..].iter().rev() {
        is_lit[parent] |= !is_lit[tower];
    }
    is_lit.into_iter().filter(|&is_lit| is_lit).count()
}

fn joined(n: usize, lighthouse: &[[usize; 2]]) -> Vec<Vec<usize>> {
    let mut joined = vec![Vec::new(); n + 1];
    for &[a, b] in lighthouse {
        joined[a].push(b);
        joined[b].push(a);
    }
    joined
}

fn lights_only_next_to_leaves(n: usize, lighthouse: Vec<[usize; 2]>) -> usize {
    let joined = joined(n, &lighthouse);
    joined.iter().filter(|around| around.iter().any(|&next| joined[next].len() == 1)).count()
}

fn lights_every_other_depth(n: usize, lighthouse: Vec<[usize; 2]>) -> usize {
    let joined = joined(n, &lighthouse);
    let depths = steps_from(1, |&tower| joined[tower].clone());
    let even = depths.values().filter(|&depth| depth % 2 == 0).count();
    even.min(n - even)
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;

    fn brute_force(n: usize, lighthouse: Vec<[usize; 2]>) -> Option<u32> {
        if n > 11 {
            return None;
        }
        let is_safe = |lit: &u32| lighthouse.iter().all(|[a, b]| lit & (1 << a | 1 << b) != 0);
        (0..2 << n).filter(is_safe).map(u32::count_ones).min()
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
