//! The side belt is a stack: push boxes up to the wanted one, which must then be on top. O(n).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Scope, Size};

const INPUT: &str = "
    let n = 1..1000000
    order = distinct list n of 1..n
";

const STOPS_AT_A_DROP: Mistake = Mistake::new(
    "stops-at-a-drop",
    "상자 번호가 2 이상 작아지면 보조 벨트에서 꺼낼 수 있어도 멈추는",
    "stop wherever the box number falls by two or more, even if that box is within reach",
);
const SIDE_BELT_TOO_LATE: Mistake = Mistake::new(
    "side-belt-too-late",
    "보조 벨트의 상자를 실을 수 있는데도 그 위에 다음 상자를 쌓는",
    "put the next box on the side belt while the box in front there could be loaded",
);

pub fn listing() -> Listing {
    Listing::programmers(131704, "택배상자", solution)
        .level(2)
        .input(INPUT)
        .example("[4,3,1,2,5]", "2")
        .example("[5,4,3,2,1]", "5")
        .shape("nearly-loadable", Scope::Random, nearly_loadable)
        .shape("largest-loadable", Scope::Large, nearly_loadable)
        .mistake(STOPS_AT_A_DROP, stops_at_any_drop_of_two)
        .mistake(SIDE_BELT_TOO_LATE, |order| loads_few_at_a_time(order, 1))
        .mistake(SIDE_BELT_TOO_LATE, |order| loads_few_at_a_time(order, 2))
}

fn solution(order: Vec<usize>) -> usize {
    let (mut side_belt, mut next) = (Vec::new(), 1);
    for (loaded, &wanted) in order.iter().enumerate() {
        while next <= wanted {
            side_belt.push(next);
            next += 1;
        }
        if side_belt.pop() != Some(wanted) {
            return loaded;
        }
    }
    order.len()
}

/// A random order is stuck after a few boxes. This one comes off a stack, but for one swap.
fn nearly_loadable(rng: &mut Rng, size: Size) -> Json {
    let n = size.count(rng, 1, 1_000_000);
    let (mut order, mut side_belt) = (Vec::new(), Vec::new());
    for next in 1..=n {
        side_belt.push(next);
        while !side_belt.is_empty() && rng.chance(45) {
            order.extend(side_belt.pop());
        }
    }
    order.extend(side_belt.iter().rev());
    if !size.is_largest() && rng.chance(70) {
        order.swap(rng.index(n), rng.index(n));
    }
    json!([order])
}

fn stops_at_any_drop_of_two(order: Vec<usize>) -> usize {
    1 + order.windows(2).take_while(|pair| pair[1] + 1 >= pair[0]).count()
}

/// Until the main belt is empty, each new box lets so many be loaded, itself among them.
fn loads_few_at_a_time(order: Vec<usize>, most: usize) -> usize {
    let (mut side_belt, mut loaded) = (Vec::new(), 0);
    for next in 1..=order.len() {
        side_belt.push(next);
        for _ in 0..if next == order.len() { next } else { most } {
            if side_belt.pop_if(|front| *front == order[loaded]).is_some() {
                loaded += 1;
            }
        }
    }
    loaded
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;

    /// A box is buried if a later one was taken off the belt and is not loaded yet.
    fn brute_force(order: Vec<usize>) -> Option<usize> {
        let is_buried = |&at: &usize| {
            let taken = order[..at].iter().copied().max().unwrap_or(0);
            order[at..].iter().any(|&other| order[at] < other && other < taken)
        };
        (order.len() <= 1000).then(|| (0..order.len()).find(is_buried).unwrap_or(order.len()))
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
