//! Compare each cell with its mirror image. O(n²).

use itertools::iproduct;
use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Rng, Scope, Size};

const INPUT: &str = "
    let n = 1..100
    arr = list n of list n of 1..1000
";

pub fn listing() -> Listing {
    Listing::programmers(181831, "특별한 이차원 배열 2", solution)
        .level(0)
        .input(INPUT)
        .example("[[5,192,33],[192,72,95],[33,95,999]]", "1")
        .example("[[19,498,258,587],[63,93,7,754],[258,7,1000,723],[587,754,723,81]]", "0")
        .shape("nearly-symmetric", Scope::Aimed, nearly_symmetric)
        .shape("largest-nearly-symmetric", Scope::Large, nearly_symmetric)
}

fn solution(arr: Vec<Vec<i64>>) -> i64 {
    i64::from(iproduct!(0..arr.len(), 0..arr.len()).all(|(i, j)| arr[i][j] == arr[j][i]))
}

fn nearly_symmetric(rng: &mut Rng, size: Size) -> Json {
    let n = size.count(rng, 2, 100);
    let mut arr = vec![vec![0; n]; n];
    for (i, j) in iproduct!(0..n, 0..n) {
        arr[i][j] = if j < i { arr[j][i] } else { rng.roll(1..=1000) };
    }
    if rng.chance(50) {
        arr[rng.index(n)][rng.index(n)] = rng.roll(1..=1000);
    }
    json!([arr])
}
