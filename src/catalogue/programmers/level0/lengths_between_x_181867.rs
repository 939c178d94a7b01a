//! Split at each x, keeping the empty pieces. O(n).

use itertools::Itertools;
use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Scope, Size};

const INPUT: &str = r#"myString = text 1..100000 of "a-z""#;

const DROPS_EMPTY_ENDING: Mistake = Mistake::new(
    "drops-empty-ending",
    "문자열이 x로 끝날 때 뒤쪽의 빈 문자열을 빠뜨리는",
    "leave out empty pieces at the end of a string that ends in x",
);

pub fn listing() -> Listing {
    Listing::programmers(181867, "x 사이의 개수", solution)
        .level(0)
        .input(INPUT)
        .example(r#""oxooxoxxox""#, "[1,2,1,0,1,0]")
        .example(r#""xabcxdefxghi""#, "[0,3,3,3]")
        .shape("many-x", Scope::Aimed, many_x)
        .shape("largest-many-x", Scope::Large, many_x)
        .mistake(DROPS_EMPTY_ENDING, |my_string: String| {
            my_string.split_terminator('x').map(str::len).collect_vec()
        })
        .mistake(DROPS_EMPTY_ENDING, |my_string: String| {
            my_string.trim_end_matches('x').split_terminator('x').map(str::len).collect_vec()
        })
        .mistake(DROPS_EMPTY_ENDING, |my_string: String| {
            // One zero is put back, however many were dropped.
            let pieces = my_string.trim_end_matches('x').split_terminator('x');
            pieces.map(str::len).chain(my_string.ends_with('x').then_some(0)).collect_vec()
        })
}

fn solution(my_string: String) -> Vec<usize> {
    my_string.split('x').map(str::len).collect()
}

fn many_x(rng: &mut Rng, size: Size) -> Json {
    json!([(0..size.count(rng, 1, 100_000)).map(|_| rng.pick(&['x', 'o'])).collect::<String>()])
}
