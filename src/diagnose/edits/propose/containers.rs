//! The lists and strings that can be used at a place, and the numbers that they give.

use super::proposer::{Proposer, changes_nothing};
use crate::diagnose::edits::source::{Variable, last_name};
use crate::syntax::{Container, Node, Role};

/// From the nearest on.
pub fn containers_near<'a>(proposer: &'a Proposer, place: Node) -> Vec<Container<'a>> {
    let mut containers = Vec::new();
    for variable in proposer.variables.near(place) {
        let container = container(variable, variable.name, 0);
        if !variable.is_number() && (proposer.idiom.length)(container).is_some() {
            containers.push(container);
        }
    }
    containers
}

pub fn lengths_near(proposer: &Proposer, place: Node, count: usize) -> Vec<String> {
    let containers = containers_near(proposer, place).into_iter().take(count);
    containers.filter_map(proposer.idiom.length).collect()
}

/// Of the first rows of the nearest grids.
pub fn widths_near(proposer: &Proposer, place: Node, count: usize) -> Vec<String> {
    let grids = containers_near(proposer, place).into_iter().filter(|it| it.depth > 1);
    grids.take(count).filter_map(|grid| width(proposer, grid)).collect()
}

/// A grid's width for its height, and the reverse.
pub fn other_side(proposer: &Proposer, length: Node) -> Option<String> {
    if !matches!(length.role(), Role::Call | Role::Member) || !proposer.is_number(length) {
        return None;
    }
    for grid in containers_near(proposer, length).into_iter().filter(|it| it.depth > 0) {
        let (height, width) = ((proposer.idiom.length)(grid)?, width(proposer, grid));
        // A length may be spelled with a cast that the source lacks.
        if height.ends_with(length.text()) {
            return width;
        }
        if width.is_some_and(|width| width.ends_with(length.text())) {
            return Some(height);
        }
    }
    None
}

fn width(proposer: &Proposer, grid: Container) -> Option<String> {
    let row = format!("{}[0]", grid.text);
    (proposer.idiom.length)(Container { text: &row, depth: grid.depth - 1, ..grid })
}

/// For each element that a node takes from a list: the tests that there is such an element.
pub fn range_tests(proposer: &Proposer, node: Node) -> Vec<String> {
    let can_repeat = proposer.can_repeat_at(node);
    let mut tests = Vec::new();
    for (list, index) in node.within().filter_map(list_and_index) {
        let is_slice = index.is(Role::Subscript);
        if is_slice || !list.within().all(changes_nothing) || !can_repeat(index) {
            continue;
        }
        let Some(length) = length_of(proposer, list) else { continue };
        if index.text() == "0" || index.text() == "-1" {
            tests.push(format!("{length} > 0"));
        } else {
            tests.push(format!("{} < {length}", index.text()));
        }
        if index.is(Role::Binary) || index.is(Role::Name) {
            tests.push(format!("{} >= 0", index.text()));
        }
    }
    tests
}

/// The tests that a list lacks what a statement is about to take from it.
pub fn lacks(proposer: &Proposer, statement: Node) -> Vec<String> {
    let head = statement.child("condition").unwrap_or(statement);
    let mut tests = Vec::new();
    if !head.within().any(|inner| inner.is(Role::Block)) {
        let not = proposer.idiom.not;
        tests.extend(range_tests(proposer, head).iter().map(|test| format!("{not}({test})")));
    }
    if head.within().any(|inner| inner.is(Role::Call)) {
        for length in lengths_near(proposer, statement, 1) {
            tests.extend([format!("{length} == 0"), format!("{length} < 2")]);
        }
    }
    tests
}

/// Of the list that a node is an index into, unless it is a constant or a slice.
pub fn length_at_index(proposer: &Proposer, node: Node) -> Option<String> {
    let (list, index) = node.ancestors().take(2).find_map(list_and_index)?;
    let is_plain = index == node && !node.is(Role::Number) && !node.is(Role::Subscript);
    length_of(proposer, list).filter(|_| is_plain && list.within().all(changes_nothing))
}

/// Of `a[i]`, `a.get(i)` and `a.charAt(i)`.
fn list_and_index(node: Node<'_>) -> Option<(Node<'_>, Node<'_>)> {
    if ["get", "charAt"].contains(&node.callee()) {
        return node.child("object").zip(node.arguments().first().copied());
    }
    node.first().zip(node.subscript())
}

fn length_of(proposer: &Proposer, list: Node) -> Option<String> {
    let (mut root, mut indexes) = (list, 0);
    while root.subscript().is_some() {
        (root, indexes) = (root.first()?, indexes + 1);
    }
    let variable = proposer.variables.get(last_name(root))?;
    (proposer.idiom.length)(container(variable, list.text(), indexes))
}

/// `text` is the variable with so many indexes.
fn container<'a>(variable: &'a Variable, text: &'a str, indexes: usize) -> Container<'a> {
    let before_value = variable.declaration.text().split(['=', '(', '{']).next();
    let is_array = before_value.is_some_and(|head| head.matches('[').count() > indexes);
    let depth = variable.depth.saturating_sub(indexes);
    Container { text, element: &variable.element, depth, is_array }
}
