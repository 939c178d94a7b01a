//! One more test, in a condition or before a statement.

use super::cells::other_cells;
use super::containers::{lengths_near, range_tests};
use super::proposer::{Proposer, sort_by_distance};
use crate::diagnose::edits::edit::EditKind;
use crate::diagnose::edits::source::{integer, is_comparison, is_condition, is_read, last_name};
use crate::syntax::{Node, Role};

/// How many values are tested, and how many of the program's own comparisons are borrowed.
const MOST_VALUES: usize = 4;
const MOST_CONTAINERS: usize = 2;
const MOST_BORROWED: usize = 3;
/// A statement with one of these in it is taken to read the input.
const READING_WORDS: [&str; 5] = ["input", "read", "cin", "scanf", "next"];

pub fn propose(proposer: &mut Proposer, node: Node) {
    if is_condition(node) && !node.is(Role::Truth) {
        guard_condition(proposer, node);
    } else if node.is(Role::Statement) && may_be_skipped(proposer, node) {
        guard_statement(proposer, node);
    }
}

/// The new test comes first, since it may be what keeps an index in range.
fn guard_condition(proposer: &mut Proposer, condition: Node) {
    let idiom = proposer.idiom;
    let text = condition.text();
    let is_loose = condition.operator() == idiom.or || condition.kind().contains("conditional");
    let operand = if is_loose { format!("({text})") } else { text.to_owned() };
    let only_if = |test: &str| format!("{test} {} {operand}", idiom.and);
    let also_if = |test: &str| format!("{test} {} {text}", idiom.or);
    for cell in other_cells(proposer, condition) {
        let versions = [only_if(&cell.is_other), also_if(&cell.is_same)];
        proposer.replace_by_each(EditKind::OtherCell, condition, versions);
    }
    for test in range_tests(proposer, condition) {
        let is_out = format!("{}({test})", idiom.not);
        proposer.replace_by_each(EditKind::InRange, condition, [only_if(&test), also_if(&is_out)]);
    }
    for test in tests(proposer, condition) {
        proposer.replace_by_each(EditKind::Guard, condition, [only_if(&test), also_if(&test)]);
    }
}

fn guard_statement(proposer: &mut Proposer, statement: Node) {
    let guarded = proposer.idiom.guarded;
    for cell in other_cells(proposer, statement) {
        proposer.replace(EditKind::OtherCell, statement, guarded(&cell.is_other, statement.text()));
    }
    for test in range_tests(proposer, statement) {
        proposer.replace(EditKind::InRange, statement, guarded(&test, statement.text()));
    }
    proposer.replace(EditKind::Guard, statement, proposer.idiom.empty_statement);
    for test in tests(proposer, statement) {
        proposer.replace(EditKind::Guard, statement, guarded(&test, statement.text()));
    }
}

fn may_be_skipped(proposer: &Proposer, statement: Node) -> bool {
    let Some(inner) = statement.first() else { return false };
    let reads_input = READING_WORDS.iter().any(|word| inner.text().contains(word));
    if reads_input || inner.is(Role::Text) || gives_first_value(proposer, inner) {
        return false;
    }
    if proposer.idiom.has_indented_blocks {
        let before = &proposer.syntax.text[..statement.span().start];
        return before.trim_end_matches([' ', '\t']).ends_with('\n');
    }
    // A new `if` would take the `else` that follows.
    statement.parent().is_some_and(|parent| parent.child("alternative").is_none())
}

fn gives_first_value(proposer: &Proposer, expression: Node) -> bool {
    if expression.operator() != "=" {
        return false;
    }
    let Some(name) = expression.first().map(last_name) else { return false };
    let is_first_mention = proposer.variables.mentions(name.text()).first() == Some(&name);
    is_first_mention || proposer.variables.get(name).is_some_and(|variable| !variable.is_assignable)
}

/// On the values that the node itself uses, and then on those near it.
fn tests(proposer: &Proposer, node: Node) -> Vec<String> {
    let (numbers, others): (Vec<Node>, Vec<Node>) =
        own_values(proposer, node).into_iter().partition(|&value| proposer.is_number(value));
    let values = values_to_test(proposer, node, &numbers);
    let mut tests = comparisons(&values);
    // With the line's own constant, as in `n < 100` and `n % 100 != 0`.
    if let Some(constant) = node.within().find(|&inner| integer(inner) > Some(2))
        && let Some(value) = values.first()
    {
        tests.push(format!("{value} % {} == 0", constant.text()));
        tests.push(format!("{value} % {} != 0", constant.text()));
    }
    let containers = others.into_iter().filter(|other| other.is(Role::Name));
    tests.extend(containers.take(MOST_CONTAINERS).filter_map(|name| not_empty(proposer, name)));
    let lengths = lengths_near(proposer, node, MOST_CONTAINERS + 1);
    for length in &lengths {
        tests.extend(["> 1", "== 0", "== 1", "< 2"].map(|test| format!("{length} {test}")));
    }
    if let Some(length) = lengths.first() {
        tests.extend(values.iter().take(2).map(|value| format!("{value} < {length}")));
    }
    tests.extend(borrowed_comparisons(proposer, node));
    tests
}

/// The calls that it compares, and then its variables and elements.
fn own_values<'a>(proposer: &Proposer, node: Node<'a>) -> Vec<Node<'a>> {
    let compared = node.within().filter(|&inner| is_comparison(inner)).flat_map(Node::children);
    let mut values: Vec<Node> = compared.filter(|side| side.is(Role::Call)).collect();
    for inner in node.within().filter(|inner| matches!(inner.role(), Role::Name | Role::Index)) {
        if is_read(inner) || inner.field() == "left" {
            values.push(inner);
        }
    }
    let can_repeat = proposer.can_repeat_at(node);
    values.retain(|&value| can_repeat(value));
    values
}

fn values_to_test<'a>(proposer: &Proposer<'a>, place: Node, own: &[Node<'a>]) -> Vec<&'a str> {
    let own = own.iter().take(MOST_VALUES).map(|value| value.text());
    let mut values = Vec::new();
    for value in own.chain(proposer.numbers_near(place, 2 * MOST_VALUES)) {
        if !values.contains(&value) {
            values.push(value);
        }
    }
    values.truncate(MOST_VALUES);
    values
}

/// Of each value with small numbers, and with the values before it.
fn comparisons(values: &[&str]) -> Vec<String> {
    let mut tests = Vec::new();
    for (index, value) in values.iter().enumerate() {
        for test in ["> 0", "== 0", ">= 0", "> 1", "== 1", "% 2 == 0"] {
            tests.push(format!("{value} {test}"));
        }
        for earlier in &values[..index] {
            for sign in ["<", ">", "==", "!=", "<=", ">="] {
                tests.push(format!("{earlier} {sign} {value}"));
            }
        }
    }
    tests
}

/// The nearest that the program makes elsewhere.
fn borrowed_comparisons(proposer: &Proposer, node: Node) -> Vec<String> {
    let mut all: Vec<Node> = proposer.syntax.nodes().filter(|&it| is_comparison(it)).collect();
    all.retain(|comparison| !node.text().contains(comparison.text()));
    sort_by_distance(&mut all, node);
    let can_repeat = proposer.can_repeat_at(node);
    let usable = all.into_iter().filter(|&comparison| can_repeat(comparison));
    usable.take(MOST_BORROWED).map(|comparison| comparison.text().to_owned()).collect()
}

fn not_empty(proposer: &Proposer, name: Node) -> Option<String> {
    let variable = proposer.variables.get(name)?;
    if proposer.idiom.is_typed && !declares_collection(variable.declaration) {
        return None;
    }
    (proposer.idiom.not_empty)(name.text(), &variable.element)
}

/// Whether its type is generic, and it is no array of such.
fn declares_collection(declaration: Node) -> bool {
    let is_generic = declaration.child("type").is_some_and(|it| it.text().ends_with('>'));
    is_generic && !declaration.text().contains('[')
}
