//! For each command, copy the slice, sort it and pick. O(commands × n log n).

use crate::catalogue::listing::{Listing, Mistake};
use crate::catalogue::mistake::SORTS_AS_TEXT;

// The page does not bound i, j and k, so they always name a slice and a place in it.
const INPUT: &str = "
    array = list 1..100 of 1..100
    commands = list 1..50 of [i = 1..len(array), j = i..len(array), 1..j-i+1]
";

const SORTS_THE_ORIGINAL: Mistake = Mistake::new(
    "sorts-the-original",
    "앞의 명령에서 정렬한 결과가 남아 있는 array에 다음 명령을 적용하는",
    "apply each command to an array that earlier commands have sorted in part",
);

pub fn listing() -> Listing {
    Listing::programmers(42748, "K번째수", solution)
        .level(1)
        .input(INPUT)
        .example("[1,5,2,6,3,7,4], [[2,5,3],[4,4,1],[1,7,3]]", "[5,6,3]")
        .mistake(SORTS_AS_TEXT, sorts_as_text)
        .mistake(SORTS_THE_ORIGINAL, sorts_in_place)
}

fn solution(array: Vec<i64>, commands: Vec<[usize; 3]>) -> Vec<i64> {
    let mut picked = Vec::new();
    for [i, j, k] in commands {
        let mut slice = array[i - 1..j].to_vec();
        slice.sort_unstable();
        picked.push(slice[k - 1]);
    }
    picked
}

fn sorts_as_text(array: Vec<i64>, commands: Vec<[usize; 3]>) -> Vec<i64> {
    let mut picked = Vec::new();
    for [i, j, k] in commands {
        let mut slice = array[i - 1..j].to_vec();
        slice.sort_by_cached_key(i64::to_string);
        picked.push(slice[k - 1]);
    }
    picked
}

fn sorts_in_place(mut array: Vec<i64>, commands: Vec<[usize; 3]>) -> Vec<i64> {
    let mut picked = Vec::new();
    for [i, j, k] in commands {
        array[i - 1..j].sort_unstable();
        picked.push(array[i + k - 2]);
    }
    picked
}
