//! Take the strongest ants first. O(1).

use crate::catalogue::listing::Listing;

const INPUT: &str = "hp = 0..1000";

pub fn listing() -> Listing {
    Listing::programmers(120837, "개미 군단", solution)
        .level(0)
        .input(INPUT)
        .example("23", "5")
        .example("24", "6")
        .example("999", "201")
}

fn solution(hp: usize) -> usize {
    hp / 5 + hp % 5 / 3 + hp % 5 % 3
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;

    fn brute_force(hp: usize) -> Option<usize> {
        let with_generals = |generals: usize| {
            let left = hp - 5 * generals;
            generals + left / 3 + left % 3
        };
        (0..=hp / 5).map(with_generals).min()
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
