//! An expression that the function has elsewhere, in the place of a number or of a near twin.

use itertools::Itertools;

use super::proposer::{Proposer, sort_by_distance};
use crate::diagnose::edits::edit::EditKind;
use crate::diagnose::edits::source::{is_arithmetic, is_comparison, is_read};
use crate::syntax::{Node, Role};

const MOST_ELEMENTS: usize = 3;
const MOST_TWINS: usize = 3;
/// Any two shorter expressions differ in little.
const LEAST_TOKENS_OF_A_TWIN: usize = 5;

pub fn propose(proposer: &mut Proposer, node: Node) {
    if !is_read(node) || !proposer.is_number(node) {
        return;
    }
    let is_whole_value = node.is_in(Role::Assignment) || node.parent().is_some_and(is_comparison);
    if node.is(Role::Name) || node.is(Role::Number) && is_whole_value {
        let is_element = |it: Node| it.is(Role::Index) && proposer.is_number(it);
        let elements = nearest(proposer, node, MOST_ELEMENTS, is_element);
        proposer.replace_by_each(EditKind::Name, node, elements);
    }
    if is_arithmetic(node) && tokens(node).count() >= LEAST_TOKENS_OF_A_TWIN {
        let twins = nearest(proposer, node, MOST_TWINS, |other| are_twins(node, other));
        proposer.replace_by_each(EditKind::Partner, node, twins);
    }
}

/// The texts of the function's other expressions that are wanted, and can be written at a place.
fn nearest(
    proposer: &Proposer,
    place: Node,
    count: usize,
    is_wanted: impl Fn(Node) -> bool,
) -> Vec<String> {
    let scope = place.function().or_else(|| place.ancestors().last()).unwrap_or(place);
    let is_apart = |other: &Node| !other.span().contains(&place.span().start);
    let mut wanted: Vec<Node> =
        scope.within().filter(is_apart).filter(|&it| is_wanted(it)).collect();
    sort_by_distance(&mut wanted, place);
    let can_repeat = proposer.can_repeat_at(place);
    let usable = wanted.into_iter().unique_by(|it| it.text()).filter(|&it| can_repeat(it));
    usable.take(count).map(|it| it.text().to_owned()).collect()
}

/// Whether they differ in one name or number, as `a * b - b * c` does from `a * d - b * c`.
fn are_twins(one: Node, other: Node) -> bool {
    other.operator() == one.operator()
        && tokens(one).count() == tokens(other).count()
        && tokens(one).zip(tokens(other)).filter(|(own, its)| own != its).count() == 1
}

/// Its names, numbers and operators.
fn tokens(expression: Node<'_>) -> impl Iterator<Item = &str> {
    expression.within().map(|it| if it.first().is_some() { it.operator() } else { it.text() })
}
