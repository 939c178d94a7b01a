//! Turn every card so that its longer side lies the same way. O(n).

use crate::catalogue::listing::{Listing, Mistake};
use crate::catalogue::mistake::SORTS_AS_TEXT;

const INPUT: &str = "sizes = list 1..10000 of [1..1000, 1..1000]";

const SKIPS_SQUARES: Mistake = Mistake::new(
    "skips-squares",
    "가로와 세로의 길이가 같은 명함을 빠뜨리는",
    "leave out a card whose two sides are equal",
);

pub fn listing() -> Listing {
    Listing::programmers(86491, "최소직사각형", solution)
        .level(1)
        .input(INPUT)
        .example("[[60,50],[30,70],[60,30],[80,40]]", "4000")
        .example("[[10,7],[12,3],[8,15],[14,7],[5,15]]", "120")
        .example("[[14,4],[19,6],[6,16],[18,7],[7,11]]", "133")
        .mistake(SKIPS_SQUARES, skips_squares)
        .mistake(SORTS_AS_TEXT, turns_by_text)
}

fn solution(sizes: Vec<[i64; 2]>) -> i64 {
    let (mut long, mut short) = (0, 0);
    for [width, height] in sizes {
        long = long.max(width.max(height));
        short = short.max(width.min(height));
    }
    long * short
}

fn skips_squares(mut sizes: Vec<[i64; 2]>) -> i64 {
    sizes.retain(|[width, height]| width != height);
    solution(sizes)
}

fn turns_by_text(sizes: Vec<[i64; 2]>) -> i64 {
    let (mut width, mut height) = (0, 0);
    for mut sides in sizes {
        sides.sort_by_key(i64::to_string);
        width = width.max(sides[0]);
        height = height.max(sides[1]);
    }
    width * height
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;

    /// Tries every choice of cards to turn.
    fn brute_force(sizes: Vec<[i64; 2]>) -> Option<i64> {
        if sizes.len() > 10 {
            return None;
        }
        let side = |turned: usize| (0..sizes.len()).map(|at| sizes[at][turned >> at & 1]).max();
        (0..1 << sizes.len()).map(|turned| Some(side(turned)? * side(!turned)?)).min()?
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
