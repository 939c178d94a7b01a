//! Which loop a program that never ends was going round.

use std::ops::RangeInclusive;

use crate::runner::Profile;
use crate::syntax::{Node, Role, Syntax};

/// Its lines. `None` unless exactly one loop went on all through the second half of the run.
pub fn endless_loop(syntax: &Syntax, profile: &Profile) -> Option<RangeInclusive<usize>> {
    let loops: Vec<Node> = syntax.nodes().filter(|node| node.is_loop()).collect();
    let goes_round = |&outer: &Node| {
        let inner = loops.iter().filter(|inner| inner.ancestors().any(|it| it == outer));
        let theirs: Vec<usize> = inner.flat_map(|&inner| inner.lines()).collect();
        outer.lines().any(|line| profile.is_busy_late(line) && !theirs.contains(&line))
    };
    let busy: Vec<Node> = loops.iter().copied().filter(goes_round).collect();
    // A loop that is begun again and again must end each time.
    let is_begun_again = |node: Node| {
        node.ancestors().any(|outer| busy.contains(&outer)) || is_called_late(node, profile)
    };
    let endless: Vec<Node> = busy.iter().copied().filter(|&node| !is_begun_again(node)).collect();
    match endless[..] {
        [only] => Some(only.lines()),
        _ => None,
    }
}

/// Whether the function that it stands in was called in the second half.
fn is_called_late(node: Node, profile: &Profile) -> bool {
    let Some(function) = node.function() else { return false };
    let calls = node.syntax.nodes().filter(|call| call.is(Role::Call));
    let mut late_calls = calls.filter(|call| profile.is_busy_late(call.line()));
    late_calls.any(|call| function.is_defined_as(call.callee()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::languages::Language;
    use crate::runner::LineCost;

    const SOURCE: &str = "def scan(xs):
    for x in xs:
        print(x)
for round in range(9):
    while xs:
        scan(xs)
        for x in xs:
            pass
";

    fn found(busy: &[usize]) -> Option<RangeInclusive<usize>> {
        let lines = busy.iter().map(|&line| (line, LineCost { runs: 9, ..LineCost::default() }));
        let profile = Profile { lines: lines.collect(), ..Profile::default() };
        endless_loop(&Language::named("py").unwrap().syntax(SOURCE), &profile)
    }

    #[test]
    fn it_is_the_outermost_loop_that_goes_on() {
        assert_eq!(found(&[2, 3, 5, 6, 7, 8]), Some(5..=8));
        assert_eq!(found(&[7, 8]), Some(7..=8));
        assert_eq!(found(&[2, 3]), Some(2..=3));
        assert_eq!(found(&[]), None);
    }
}
