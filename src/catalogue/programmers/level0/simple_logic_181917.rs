//! Work out the formula. O(1).

use crate::catalogue::listing::Listing;

const INPUT: &str = "
    x1 = (true | false)
    x2 = (true | false)
    x3 = (true | false)
    x4 = (true | false)
";

pub fn listing() -> Listing {
    Listing::programmers(181917, "간단한 논리 연산", solution)
        .level(0)
        .input(INPUT)
        .example("false, true, true, true", "true")
        .example("true, false, false, false", "false")
}

fn solution(x1: bool, x2: bool, x3: bool, x4: bool) -> bool {
    (x1 || x2) && (x3 || x4)
}
