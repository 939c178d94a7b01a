//! Another number or truth value in the place of a literal or a length.

use super::containers::{lengths_near, other_side, widths_near};
use super::proposer::{Proposer, nearest_literals};
use crate::diagnose::edits::edit::EditKind;
use crate::diagnose::edits::source::{integer, is_comparison, is_condition};
use crate::syntax::{Node, Role};

/// The two that contest problems take their answers modulo.
const MODULI: [i128; 2] = [1_000_000_007, 998_244_353];
/// The usual stand-in for infinity, since two of them still add up within 32 bits.
const BILLION: i128 = 1_000_000_000;
/// How many of the program's other numbers, and of its variables, are tried in a literal's place.
const MOST_OTHERS: usize = 5;
/// A longer list of numbers is a table.
const LONGEST_TUPLE: usize = 4;

pub fn propose(proposer: &mut Proposer, node: Node) {
    if node.is(Role::Truth) && !is_condition(node) {
        flip(proposer, node);
    }
    proposer.replace_by_each(EditKind::Partner, node, other_side(proposer, node));
    // The `7` of `-7` is edited with its sign.
    let is_signed = node.parent().and_then(integer).is_some();
    if let Some(old) = integer(node)
        && !is_signed
    {
        near_numbers(proposer, node, old);
        far_numbers(proposer, node, old);
        other_expressions(proposer, node, old);
    }
}

fn flip(proposer: &mut Proposer, truth: Node) {
    let [yes, no] = proposer.idiom.truths;
    if truth.text() == yes {
        proposer.replace(EditKind::Constant, truth, no);
    } else if truth.text() == no {
        proposer.replace(EditKind::Constant, truth, yes);
    }
}

/// Whether it is what a variable is set to, or a part of a short tuple.
fn is_set_value(literal: Node) -> bool {
    let Some(parent) = literal.parent() else { return false };
    let is_assigned = ["value", "right"].contains(&literal.field()) && !parent.is(Role::Binary);
    is_assigned || (parent.is(Role::List) && parent.children().count() <= LONGEST_TUPLE)
}

fn is_in_table(literal: Node) -> bool {
    literal.is_in(Role::List) && !is_set_value(literal)
}

fn near_numbers(proposer: &mut Proposer, literal: Node, old: i128) {
    // Before its neighbours, which may pass a search and still be too small for a sentinel.
    if is_set_value(literal) && (100..BILLION).contains(&old.abs()) {
        offer(proposer, EditKind::Constant, literal, old.signum() * BILLION);
    }
    for new in [old + 1, old - 1, 0, 1, -old] {
        offer(proposer, EditKind::Constant, literal, new);
    }
    // A digit that was read as a letter equals no number.
    if (0..=9).contains(&old) && literal.parent().is_some_and(is_comparison) {
        proposer.replace(EditKind::Constant, literal, format!("'{old}'"));
    }
}

fn far_numbers(proposer: &mut Proposer, literal: Node, old: i128) {
    let mut far = Vec::new();
    let is_result = literal.is_in(Role::Return) || literal.is_in(Role::Arguments);
    let may_shift_answer = is_result || is_set_value(literal) || old.abs() > 1;
    if may_shift_answer && let Some((actual, expected)) = proposer.clues.numbers() {
        far.extend([old + expected - actual, old - expected + actual]);
    }
    if old.abs() > 1 && !is_in_table(literal) {
        far.extend(related_numbers(proposer, literal, old));
    }
    if is_set_value(literal) || old.abs() >= 100 {
        let huge = largest_sentinel(proposer, literal, old);
        far.extend([-1, BILLION, -BILLION, huge, -huge]);
    }
    for new in far {
        offer(proposer, EditKind::FarConstant, literal, new);
    }
}

/// Slips of the hand, the problem's bounds, and the program's other constants.
fn related_numbers(proposer: &Proposer, literal: Node, old: i128) -> Vec<i128> {
    let mut related = vec![old + 2, old - 2, old * 2, old * 10, old / 2, old / 10];
    if old >= 4 {
        for &bound in proposer.clues.bounds.iter().filter(|&&bound| bound * 10 >= old).take(2) {
            related.extend([bound, bound + 1]);
        }
    }
    let is_other = |node: Node| integer(node).is_some_and(|number| number > 1 && number != old);
    related
        .extend(nearest_literals(literal, MOST_OTHERS, is_other).into_iter().filter_map(integer));
    if old > 1_000_000 {
        related.extend(MODULI);
    }
    related
}

fn largest_sentinel(proposer: &Proposer, literal: Node, old: i128) -> i128 {
    let largest_narrow = i128::from(i32::MAX);
    let is_wide = old.abs() > largest_narrow || literal.text().ends_with(['l', 'L']);
    if is_wide || !proposer.idiom.is_typed { BILLION * BILLION } else { largest_narrow }
}

/// Infinity, the input, a length, or a variable, as where `1` was typed for `i`.
fn other_expressions(proposer: &mut Proposer, literal: Node, old: i128) {
    if let Some(infinity) = proposer.idiom.infinity
        && is_set_value(literal)
        && old.abs() >= BILLION
    {
        let sign = if old < 0 { "-" } else { "" };
        proposer.replace(EditKind::FarConstant, literal, format!("{sign}{infinity}"));
    }
    proposer.replace_by_reading(literal, proposer.idiom.read_number);
    let is_macro = literal.kind() == "preproc_arg";
    if !is_in_table(literal) && !is_macro {
        let names = proposer.numbers_near(literal, MOST_OTHERS);
        proposer.replace_by_each(EditKind::Name, literal, names);
        proposer.replace_by_each(EditKind::Name, literal, lengths_near(proposer, literal, 2));
        if old > 1 {
            proposer.replace_by_each(EditKind::Name, literal, widths_near(proposer, literal, 2));
        }
    }
}

fn offer(proposer: &mut Proposer, kind: EditKind, literal: Node, number: i128) {
    if i64::try_from(number).is_err() || integer(literal) == Some(number) {
        return;
    }
    let old = literal.text();
    let mut suffix = &old[old.trim_end_matches(['l', 'L', 'n']).len()..];
    if i32::try_from(number).is_err() {
        suffix = proposer.idiom.wide_suffix.unwrap_or(suffix);
    }
    let mut text = format!("{number}{suffix}");
    // Two signs in a row would read as `--`.
    if number < 0 && proposer.syntax.text[..literal.span().start].ends_with('-') {
        text = format!("({text})");
    }
    proposer.replace(kind, literal, text);
}
