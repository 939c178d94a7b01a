//! Each letter costs its shorter turn. The cursor skips one run of A's, and goes over one side of
//! the start twice. O(n²).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Scope, Size};

const INPUT: &str = r#"name = text 1..20 of "A-Z""#;

const NEAREST_FIRST: Mistake = Mistake::new(
    "nearest-first",
    "바꿀 글자 중 항상 가장 가까운 것으로 커서를 옮기는",
    "always move the cursor to the nearest letter that is still to change",
);
const NEVER_LEFT_THEN_RIGHT: Mistake = Mistake::new(
    "never-left-then-right",
    "커서가 왼쪽으로 먼저 갔다가 오른쪽으로 되돌아오는 경우를 빠뜨리는",
    "overlook that the cursor may go left first and then turn back",
);
const NEVER_TURNS: Mistake = Mistake::new(
    "never-turns",
    "커서를 한 방향으로만 옮기는",
    "move the cursor in one direction only",
);
const ONLY_AS: Mistake = Mistake::new(
    "only-as",
    "이름이 A로만 이루어진 경우를 처리하지 못하는",
    "mishandle a name that is all A's",
);
const A_TO_Z_IS_FREE: Mistake = Mistake::new(
    "a-to-z-is-free",
    "A에서 Z로 넘어가는 한 번의 조작을 세지 않는",
    "leave out the move that takes A round to Z",
);
const LETTERS_ONLY_UP: Mistake = Mistake::new(
    "letters-only-up",
    "알파벳을 다음 글자 쪽으로만 바꾸는",
    "change a letter only forwards through the alphabet",
);

pub fn listing() -> Listing {
    Listing::programmers(42860, "조이스틱", solution)
        .level(2)
        .input(INPUT)
        .example(r#""JEROEN""#, "56")
        .example(r#""JAN""#, "23")
        .shape("runs-of-a", Scope::Aimed, runs_of_a)
        .mistake(NEAREST_FIRST, |name| nearest_first(name, false))
        .mistake(NEAREST_FIRST, |name| nearest_first(name, true))
        .mistake(NEVER_LEFT_THEN_RIGHT, |name| fewest(name, |right, left| 2 * right + left))
        .mistake(NEVER_LEFT_THEN_RIGHT, turns_back_or_goes_right)
        .mistake(NEVER_TURNS, never_turns)
        .mistake(NEVER_TURNS, |name: String| letter_moves(&name) + name.len() - 1)
        .missed_case(ONLY_AS, |name: String| letter_moves(&name) == 0)
        .mistake(NEVER_TURNS, |name: String| {
            letter_moves(&name) + name.trim_end_matches('A').len().saturating_sub(1)
        })
        // It goes left if the second letter is an A, and so saves one move.
        .mistake(NEVER_TURNS, |name: String| {
            letter_moves(&name) + name.len() - 1 - usize::from(name[1..].starts_with('A'))
        })
        .mistake(A_TO_Z_IS_FREE, |name| with_letter_cost(name, |up| up.min(25 - up)))
        .mistake(LETTERS_ONLY_UP, |name| with_letter_cost(name, |up| up))
}

fn solution(name: String) -> usize {
    fewest(name, |right, left| right + left + right.min(left))
}

/// `walk` gives the moves that reach so far to the right of the start and so far to the left.
fn fewest(name: String, walk: fn(usize, usize) -> usize) -> usize {
    let mut cursor_moves = name.len() - 1;
    for right in 0..name.len() {
        let left = name[right + 1..].trim_start_matches('A').len();
        cursor_moves = cursor_moves.min(walk(right, left));
    }
    letter_moves(&name) + cursor_moves
}

fn letter_moves(name: &str) -> usize {
    name.bytes().map(|letter| usize::from((letter - b'A').min(b'Z' + 1 - letter))).sum()
}

fn turns_back_or_goes_right(name: String) -> usize {
    fewest(name, |right, left| if left == 0 { right } else { 2 * right + left })
}

fn never_turns(name: String) -> usize {
    fewest(name, |right, left| if right.min(left) == 0 { right + left } else { usize::MAX })
}

fn nearest_first(name: String, prefers_left: bool) -> usize {
    let length = name.len();
    let mut places: Vec<_> = (1..length).filter(|&i| name.as_bytes()[i] != b'A').collect();
    let (mut cursor, mut moves) = (0, letter_moves(&name));
    loop {
        let way_to = |&place: &usize| {
            let right = (place + length - cursor) % length;
            (right, prefers_left, place).min((length - right, !prefers_left, place))
        };
        let Some((steps, _, nearest)) = places.iter().map(way_to).min() else { return moves };
        places.retain(|&place| place != nearest);
        cursor = nearest;
        moves += steps;
    }
}

fn runs_of_a(rng: &mut Rng, _: Size) -> Json {
    let percent = rng.pick(&[0, 15, 25, 25, 40, 40, 60]);
    let mut name = String::new();
    for _ in 0..rng.roll(1..=20) {
        name.push(if rng.chance(percent) { rng.pick(&['B', 'M', 'N', 'O', 'Z']) } else { 'A' });
    }
    json!([name])
}

/// `cost` gets how far a letter comes after A.
fn with_letter_cost(name: String, cost: fn(usize) -> usize) -> usize {
    let letters: usize = name.bytes().map(|letter| cost(usize::from(letter - b'A'))).sum();
    solution(name.clone()) - letter_moves(&name) + letters
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;
    use crate::catalogue::tools::steps_from;

    /// Searches over the cursor's place and the set of places that it has been to.
    fn brute_force(name: String) -> Option<i64> {
        let length = name.len();
        let steps = steps_from((0, 1), |&(cursor, seen): &(usize, u32)| {
            [(cursor + 1) % length, (cursor + length - 1) % length].map(|to| (to, seen | 1 << to))
        });
        let is_done =
            |seen: u32| name.char_indices().all(|(i, it)| it == 'A' || seen >> i & 1 == 1);
        let walk = steps.iter().filter(|(state, _)| is_done(state.1)).map(|it| it.1).min()?;
        Some(walk + super::letter_moves(&name) as i64)
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
