//! Inputs that are much like a given one, for any description.

use super::description::Description;
use super::description::choices::Choices;
use super::rng::Rng;

impl Description {
    /// The input with one small change. `None` if that leads to nothing that fits.
    pub fn nearby(&self, input: &str, rng: &mut Rng) -> Option<String> {
        let choices = self.read(input).ok()?.choices;
        let mut paths = Vec::new();
        gather_paths(&choices, &mut Vec::new(), &mut paths);
        if paths.is_empty() {
            return None;
        }
        let path = &paths[rng.index(paths.len())];
        let node = path.iter().fold(&choices, |node, &index| &node.children()[index]);
        let changed = changed(node, &choices.numbers(), rng);
        Some(self.rebuild(&choices.changed_at(path, &|_| changed.clone()))?.0)
    }
}

/// The way to each node that holds a choice.
fn gather_paths(node: &Choices, path: &mut Vec<usize>, paths: &mut Vec<Vec<usize>>) {
    if !matches!(node, Choices::Fixed | Choices::Fields(_)) {
        paths.push(path.clone());
    }
    for (index, child) in node.children().iter().enumerate() {
        path.push(index);
        gather_paths(child, path, paths);
        path.pop();
    }
}

fn changed(node: &Choices, numbers: &[i64], rng: &mut Rng) -> Choices {
    match node {
        Choices::Number(number) => Choices::Number(nudged(*number, numbers, rng)),
        Choices::Count(count) => Choices::Count(count + rng.pick(&[-1, 1, 2])),
        Choices::Option(which, inner) => Choices::Option(rng.index(which + 3), inner.clone()),
        Choices::List(items) => Choices::List(rearranged(items, rng).into()),
        Choices::Marker(_) | Choices::Fixed | Choices::Fields(_) => Choices::Fixed,
    }
}

/// A little or a lot larger or smaller, or equal to one of the input's other `numbers`.
fn nudged(number: i64, numbers: &[i64], rng: &mut Rng) -> i64 {
    match rng.roll(0..=5) {
        0 => number / 2,
        1 => number.saturating_mul(2),
        2 => rng.pick(numbers),
        3 => number.saturating_add(rng.between(-10, 10)),
        _ => number.saturating_add(rng.pick(&[-1, 1])),
    }
}

fn rearranged(items: &[Choices], rng: &mut Rng) -> Vec<Choices> {
    let mut items = items.to_vec();
    let (one, other) = (rng.index(items.len()), rng.index(items.len()));
    match rng.roll(0..=3) {
        _ if items.is_empty() => items.push(Choices::Fixed),
        0 => items.swap(one, other),
        1 => _ = items.remove(one),
        2 => items.insert(one, Choices::Fixed),
        _ => items.insert(one, items[other].clone()),
    }
    items
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::problem::Notation;

    #[test]
    fn nearby_inputs_are_legal_varied_and_close() {
        let text = "k = 1..50\nxs = distinct list 1..9 of 1..k";
        let description = Description::parse(text, 0, Notation::Json).unwrap();
        let mut rng = Rng::new(1, "nearby", 0);
        let near: BTreeSet<String> =
            (0..300).filter_map(|_| description.nearby("20, [3,9,14]\n", &mut rng)).collect();
        assert!(near.len() > 40, "{near:?}");
        for input in ["21, [3,9,14]\n", "20, [3,14]\n", "20, [9,3,14]\n", "20, [3,10,14]\n"] {
            assert!(near.contains(input), "{input}");
        }
        assert!(near.iter().all(|input| description.read(input).is_ok()));
    }
}
