//! A case that the function lacks, such as the one that returns -1.

use itertools::Itertools;

use super::containers::{containers_near, lacks, lengths_near};
use super::proposer::{Proposer, changes_nothing};
use crate::diagnose::edits::edit::EditKind;
use crate::diagnose::edits::source::{integer, is_comparison};
use crate::syntax::{Idiom, Node, Role};

/// How many numbers, lists and comparisons near a place are put into its tests.
const MOST_NUMBERS: usize = 4;
const MOST_CONTAINERS: usize = 3;
const MOST_BORROWED: usize = 6;
/// A constant of this size may stand for "none found".
const LEAST_SENTINEL: i128 = 100;

/// Such a case is told at the function's start, before one of its results, as a loop goes round, or
/// where a list runs out.
pub fn propose(proposer: &mut Proposer, statement: Node) {
    let Some(function) = statement.function().filter(|&it| proposer.is_entry(it)) else { return };
    let Some(block) = statement.parent().filter(|_| proposer.has_room_above(statement)) else {
        return;
    };
    let is_first = proposer.is_first_with_room(statement);
    let is_at_top = block.parent() == Some(function);
    let is_return = statement.is(Role::Return);
    if is_return {
        cut_result(proposer, statement);
    }
    let idiom = proposer.idiom;
    let written_type = function.child("type").map_or("", Node::text);
    let literal = proposer.clues.result.as_ref().map(|it| (idiom.result_literal)(it, written_type));
    if let Some(literal) = &literal {
        add_returns(proposer, EditKind::Addition, statement, &lacks(proposer, statement), literal);
    }
    if !(is_return && is_at_top || is_first && (is_at_top || block.is_in(Role::While))) {
        return;
    }
    let mut results = Vec::from_iter(literal.clone().map(|it| (EditKind::Addition, it)));
    // At the start, the answer may be one of the arguments. These are many, so they come last.
    let returns_number = proposer.clues.result.as_ref().is_some_and(|it| it.parse::<i64>().is_ok());
    if is_first && is_at_top && returns_number {
        results.extend(values(proposer, statement).into_iter().map(|it| (EditKind::Pair, it)));
    }
    let mut tests = tests(proposer, statement);
    if let Some(literal) = literal.filter(|literal| literal.starts_with('"'))
        && let Some(returned) =
            statement.first().filter(|it| is_return && !it.text().contains('\n'))
    {
        tests.extend((idiom.starts_with)(&Idiom::operand(returned), &literal));
    }
    for (kind, result) in results {
        add_returns(proposer, kind, statement, &tests, &result);
    }
}

fn add_returns(
    proposer: &mut Proposer,
    kind: EditKind,
    place: Node,
    tests: &[String],
    result: &str,
) {
    let Idiom { guarded, statement_end, .. } = proposer.idiom;
    let way_out = format!("return {result}{statement_end}");
    proposer.add_above(kind, place, tests.iter().map(|test| guarded(test, &way_out)));
}

/// A result that is longer than it should be, as when some removals were never used.
fn cut_result(proposer: &mut Proposer, statement: Node) {
    let Some(result) = statement.first() else { return };
    if !proposer.clues.result.as_ref().is_some_and(|result| result.starts_with('"')) {
        return;
    }
    let lengths = lengths_near(proposer, statement, 2 * MOST_CONTAINERS);
    for number in proposer.numbers_near(statement, MOST_NUMBERS) {
        let counts = lengths.iter().map(|length| format!("{length} - {number}"));
        let cuts = counts.filter_map(|it| (proposer.idiom.beginning)(&Idiom::operand(result), &it));
        let cuts: Vec<String> = cuts.collect();
        proposer.replace_by_each(EditKind::Guard, result, cuts);
    }
}

/// The numbers that say most of the state at a place.
fn values(proposer: &Proposer, place: Node) -> Vec<String> {
    let mut values = Vec::new();
    let returned = place.first().filter(|&it| place.is(Role::Return) && proposer.is_number(it));
    values.extend(returned.filter(|it| it.within().all(changes_nothing)).map(Idiom::operand));
    values.extend(proposer.numbers_near(place, MOST_NUMBERS).into_iter().map(str::to_owned));
    values.extend(lengths_near(proposer, place, MOST_CONTAINERS));
    let mut lists = containers_near(proposer, place);
    let is_of_numbers = |element: &str| {
        element.split_whitespace().all(|word| proposer.idiom.number_types.contains(&word))
    };
    lists.retain(|list| list.depth == 1 && is_of_numbers(list.element));
    values.extend(lists.into_iter().take(2).flat_map(proposer.idiom.summaries));
    values.into_iter().filter(|value| !value.contains('\n')).unique().collect()
}

fn tests(proposer: &Proposer, place: Node) -> Vec<String> {
    let values = values(proposer, place);
    let mut tests = Vec::new();
    for value in &values {
        for test in ["== 0", "== 1", "< 0", "> 0", "<= 2", "% 2 != 0"] {
            tests.push(format!("{value} {test}"));
        }
    }
    if place.is(Role::Return) {
        for (value, sentinel) in values.iter().take(2).cartesian_product(sentinels(proposer)) {
            tests.extend(["==", ">="].map(|sign| format!("{value} {sign} {sentinel}")));
        }
    }
    let can_repeat = proposer.can_repeat_at(place);
    let comparisons = proposer.syntax.nodes().filter(|&it| is_comparison(it) && can_repeat(it));
    for borrowed in comparisons.map(Node::text).filter(|it| !it.contains('\n')).take(MOST_BORROWED)
    {
        tests.extend([borrowed.to_owned(), format!("{}({borrowed})", proposer.idiom.not)]);
    }
    for [one, other] in values.iter().array_combinations() {
        tests
            .extend(["<", ">", "==", "!=", "<=", ">="].map(|sign| format!("{one} {sign} {other}")));
    }
    tests
}

/// The program's large constants, and its words for infinity.
fn sentinels<'a>(proposer: &Proposer<'a>) -> Vec<&'a str> {
    let is_sentinel = |node: &Node| {
        let is_infinity = matches!(node.role(), Role::Call | Role::Member | Role::Name)
            && ["inf')", "inf\")", ".inf", "Infinity", "MAX_VALUE", "maxsize", "INT_MAX"]
                .iter()
                .any(|end| node.text().ends_with(end));
        is_infinity && !node.is_in(Role::Member) || integer(*node) >= Some(LEAST_SENTINEL)
    };
    proposer.syntax.nodes().filter(is_sentinel).map(Node::text).unique().take(2).collect()
}
