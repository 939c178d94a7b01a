//! The border fixes width plus height, so each height leaves one width to try. O(brown).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Promise, Rng, Scope, Size};

// The page says nothing of counts that no carpet has, so those are left out.
const INPUT: &str = "
    brown = 8..5000
    yellow = 1..2000000
";

const PROMISE: Promise = Promise {
    ko: "brown과 yellow에 맞는 카펫이 실제로 있어야 합니다.",
    en: "Some carpet must have just these numbers of brown and yellow cells.",
};

const TAKES_THE_SQUAREST: Mistake = Mistake::new(
    "takes-the-squarest",
    "테두리의 격자 수가 맞는지 보지 않고 정사각형에 가장 가까운 크기를 고르는",
    "take the size nearest to a square, whether or not its border fits",
);
const HEIGHT_FIRST: Mistake = Mistake::new(
    "height-first",
    "세로 길이를 가로 길이보다 먼저 담는",
    "give the height before the width",
);
const SQUARE_CARPET: Mistake = Mistake::new(
    "square-carpet",
    "가로와 세로의 길이가 같은 카펫을 처리하지 못하는",
    "miss the case of a square carpet",
);
const TAKES_THE_THINNEST: Mistake = Mistake::new(
    "takes-the-thinnest",
    "테두리의 격자 수가 맞는지 보지 않고 가장 납작한 크기를 고르는",
    "take the thinnest size, whether or not its border fits",
);

pub fn listing() -> Listing {
    Listing::programmers(42842, "카펫", solution)
        .level(2)
        .input(INPUT)
        .example("10, 2", "[4,3]")
        .example("8, 1", "[3,3]")
        .example("24, 24", "[8,6]")
        .validator(|brown, yellow| solution(brown, yellow).is_some(), PROMISE)
        .generator(carpet)
        .shape("any-sides", Scope::Aimed, any_sides)
        .mistake(TAKES_THE_SQUAREST, |brown: i64, yellow: i64| squarest(brown + yellow))
        .mistake(TAKES_THE_SQUAREST, |_: i64, yellow: i64| squarest(yellow).map(|side| side + 2))
        .mistake(HEIGHT_FIRST, |brown, yellow| {
            solution(brown, yellow).map(|[width, height]| [height, width])
        })
        .missed_case(SQUARE_CARPET, |brown, yellow| {
            solution(brown, yellow).is_some_and(|[width, height]| width == height)
        })
        .mistake(TAKES_THE_SQUAREST, |brown: i64, yellow: i64| {
            let height = (brown + yellow).isqrt();
            [(brown + yellow) / height, height]
        })
        .mistake(TAKES_THE_THINNEST, |brown: i64, yellow: i64| thinnest(brown + yellow))
}

fn solution(brown: i64, yellow: i64) -> Option<[i64; 2]> {
    let both_sides = brown / 2 + 2;
    let mut sizes = (3..=both_sides / 2).map(|height| [both_sides - height, height]);
    sizes.find(|[width, height]| {
        (width - 2) * (height - 2) == yellow && width * height == brown + yellow
    })
}

fn carpet(rng: &mut Rng, size: Size) -> Json {
    // The yellow part's width and height together. A large carpet is as short an input as any.
    let is_any_size = !size.is_largest() && rng.chance(30);
    let both_sides = if is_any_size { 2 + rng.index(2497) } else { size.count(rng, 2, 2498) };
    let any_height = 1 + rng.index(both_sides / 2);
    let height = rng.pick(&[1, both_sides / 2, any_height, any_height, any_height]);
    json!([2 * both_sides + 4, (both_sides - height) * height])
}

fn squarest(cells: i64) -> [i64; 2] {
    let height = (1..=cells.isqrt()).rfind(|height| cells % height == 0).unwrap_or(1);
    [cells / height, height]
}

fn any_sides(rng: &mut Rng, _: Size) -> Json {
    let width = rng.between(1, 60);
    let height = if rng.chance(25) { width } else { rng.between(1, width) };
    json!([2 * (width + height) + 4, width * height])
}

fn thinnest(cells: i64) -> [i64; 2] {
    let height = (3..=cells).find(|height| cells % height == 0).unwrap_or(1);
    [cells / height, height]
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;

    /// Every rectangle with so many cells.
    fn rectangles(cells: i64) -> impl Iterator<Item = [i64; 2]> {
        let heights = (3..=cells.isqrt()).filter(move |height| cells % height == 0);
        heights.map(move |height| [cells / height, height])
    }

    fn brute_force(brown: i64, yellow: i64) -> Option<[i64; 2]> {
        rectangles(brown + yellow).find(|[width, height]| 2 * width + 2 * (height - 2) == brown)
    }

    #[test]
    fn small_inputs_include_carpets_whose_counts_overflow_when_multiplied() {
        let problem = super::listing().problem();
        let inputs = crate::check::sample(&problem, 1, 100);
        let product = |input: &String| -> i64 {
            input.split(',').map(|count| count.trim().parse::<i64>().unwrap()).product()
        };
        assert!(inputs.iter().any(|input| product(input) > i32::MAX.into()));
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
