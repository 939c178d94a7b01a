//! A place holds its largest proper divisor of at most ten million. Each divisor up to the root
//! visits its multiples in the range. O(√end + range × log end).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Scope, Size, TimeLimits};

const INPUT: &str = "
    begin = 1..10^9
    end = begin..min(begin+5000, 10^9)
";
const LAST_BLOCK: usize = 10_000_000;

const NO_LAST_BLOCK: Mistake = Mistake::new(
    "no-last-block",
    "10,000,000보다 큰 숫자가 적힌 블록도 설치하는",
    "lay blocks with numbers above 10,000,000",
);
const MISSES_SMALL_BLOCKS: Mistake = Mistake::new(
    "misses-small-blocks",
    "큰 약수가 모두 10,000,000을 넘는 위치에 남는 작은 블록을 놓치고 1을 적는",
    "give 1 where the large divisors are all above 10,000,000, though a small block lies there",
);
const STOPS_BEFORE_THE_LAST: Mistake = Mistake::new(
    "stops-before-the-last",
    "10,000,000이 적힌 블록은 설치하지 않는",
    "leave out the block numbered exactly 10,000,000",
);

pub fn listing() -> Listing {
    Listing::programmers(12923, "숫자 블록", solution)
        .level(2)
        .input(INPUT)
        .example("1, 10", "[0,1,1,2,1,3,1,4,3,5]")
        .shape("short-stretch", Scope::Aimed, short_stretch)
        .shape("end-of-the-road", Scope::Large, |rng, size| {
            json!([1_000_000_000 - size.count(rng, 0, 5000), 1_000_000_000])
        })
        // Trial division of five thousand places takes Python several seconds.
        .time_limits(TimeLimits::seconds(2, 5, 20))
        .mistake(NO_LAST_BLOCK, |begin, end| blocks(begin, end, |_, large| large))
        .mistake(MISSES_SMALL_BLOCKS, |begin, end| {
            blocks(begin, end, |_, large| if large <= LAST_BLOCK { large } else { 1 })
        })
        .mistake(STOPS_BEFORE_THE_LAST, |begin, end| {
            blocks(begin, end, |small, large| if large < LAST_BLOCK { large } else { small })
        })
}

fn solution(begin: usize, end: usize) -> Vec<usize> {
    blocks(begin, end, |small, large| if large <= LAST_BLOCK { large } else { small })
}

/// `choose` takes two divisors whose product is the place.
fn blocks(begin: usize, end: usize, choose: fn(usize, usize) -> usize) -> Vec<usize> {
    let mut blocks: Vec<usize> = (begin..=end).map(|place| usize::from(place > 1)).collect();
    for small in 2..=end.isqrt() {
        for large in begin.div_ceil(small).max(small)..=end / small {
            let block = &mut blocks[small * large - begin];
            *block = choose(small, large).max(*block);
        }
    }
    blocks
}

/// A few places, anywhere or where the last block lies.
fn short_stretch(rng: &mut Rng, _: Size) -> Json {
    let place = if rng.chance(30) {
        rng.between(2, 100) * LAST_BLOCK as i64
    } else {
        rng.between(1, 1_000_000_000)
    };
    json!([(place - rng.between(0, 6)).max(1), place])
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;

    fn brute_force(begin: usize, end: usize) -> Option<Vec<usize>> {
        let block = |place: usize| {
            let small = (1..=place.isqrt()).filter(|&divisor| place.is_multiple_of(divisor));
            let divisors = small.flat_map(|divisor| [divisor, place / divisor]);
            divisors.filter(|&divisor| divisor < place && divisor <= 10_000_000).max().unwrap_or(0)
        };
        (end - begin < 20).then(|| (begin..=end).map(block).collect())
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
