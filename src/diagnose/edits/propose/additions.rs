//! A statement that is missing: a sort, a way out of a loop, or one that is needed in two places.

use super::containers::{containers_near, lacks, lengths_near};
use super::flow::is_in_loop;
use super::proposer::Proposer;
use crate::diagnose::edits::edit::EditKind;
use crate::diagnose::edits::source::{is_read, is_target};
use crate::syntax::{Idiom, Node, Role};

/// How many lists are sorted or tested at a place, and how many statements are copied to it.
const MOST_CONTAINERS: usize = 3;
const MOST_COPIES: usize = 6;
const REMOVALS: [&str; 6] = ["pop", "popleft", "shift", "poll", "pop_front", "pop_back"];

pub fn propose(proposer: &mut Proposer, statement: Node) {
    if !proposer.has_room_above(statement) {
        return;
    }
    let Some(block) = statement.parent() else { return };
    let is_at_top = block.is_in(Role::Function);
    let is_first = proposer.is_first_with_room(statement);
    let may_come_first = |function: Node| match proposer.clues.function {
        Some(_) => proposer.is_entry(function),
        None => function.function().is_none(),
    };
    let is_start = is_at_top && is_first;
    if proposer.clues.has_full_stack && is_start && block.parent().is_some_and(may_come_first) {
        let deeper = proposer.idiom.deeper_stack.map(str::to_owned);
        proposer.add_above(EditKind::Declaration, statement, deeper);
    }
    if is_at_top && (is_first || statement.is_loop() || statement.is(Role::Return)) {
        proposer.add_above(EditKind::Wrap, statement, sorts(proposer, statement));
    }
    let mut additions = Vec::new();
    if is_in_loop(statement) {
        additions.extend(ways_out_of_loop(proposer, statement));
    }
    if let Some(ended) = statement.previous_sibling().filter(|it| it.is_loop()) {
        additions.extend(last_round(proposer, ended, statement));
    }
    if is_first && block.parent().is_some_and(Node::is_loop) || statement.is_loop() {
        additions.extend(fresh_starts(proposer, statement));
    }
    additions.extend(for_other_lists(proposer, statement));
    proposer.add_above(EditKind::Addition, statement, additions);
}

/// What is taken from one of two lists that run side by side is due from the other too.
fn for_other_lists(proposer: &Proposer, statement: Node) -> Vec<String> {
    let call = statement.first().filter(|_| statement.is(Role::Statement));
    let Some(call) = call.filter(|call| REMOVALS.contains(&call.callee())) else {
        return Vec::new();
    };
    let Some((list, rest)) = statement.text().split_once('.') else { return Vec::new() };
    if call.text().contains('\n') {
        return Vec::new();
    }
    let others = containers_near(proposer, statement).into_iter().filter(|it| it.text != list);
    others.take(MOST_COPIES).map(|other| format!("{}.{rest}", other.text)).collect()
}

fn sorts(proposer: &Proposer, place: Node) -> Vec<String> {
    let idiom = proposer.idiom;
    let lists = containers_near(proposer, place).into_iter().take(MOST_CONTAINERS);
    let sorts = lists.flat_map(|list| (idiom.sorts)(list, proposer.syntax.text));
    sorts.map(|sort| sort + idiom.statement_end).collect()
}

/// Before a statement that takes what a list may not have.
fn ways_out_of_loop(proposer: &Proposer, statement: Node) -> Vec<String> {
    let Idiom { guarded, statement_end, .. } = proposer.idiom;
    let mut ways = Vec::new();
    for test in lacks(proposer, statement) {
        for jump in ["break", "continue"] {
            ways.push(guarded(&test, &format!("{jump}{statement_end}")));
        }
    }
    ways
}

/// What a loop does as each group ends is also due when the loop itself does.
fn last_round(proposer: &Proposer, ended: Node, place: Node) -> Vec<String> {
    let Idiom { guarded, .. } = proposer.idiom;
    let numbers = proposer.numbers_near(place, MOST_CONTAINERS).into_iter().map(str::to_owned);
    let left_over: Vec<String> =
        numbers.chain(lengths_near(proposer, place, MOST_CONTAINERS)).collect();
    let statements = ended.within().filter(|&inner| can_be_copied(proposer, inner, place));
    let mut copies = Vec::new();
    for statement in statements.take(MOST_COPIES) {
        copies.push(statement.text().to_owned());
        copies.extend(left_over.iter().map(|it| guarded(&format!("{it} > 0"), statement.text())));
    }
    copies
}

/// A variable's first value, given to it again.
fn fresh_starts(proposer: &Proposer, place: Node) -> Vec<String> {
    let can_repeat = proposer.can_repeat_at(place);
    let mut starts = Vec::new();
    for variable in proposer.variables.near(place) {
        let Some(value) = variable.first_value() else { continue };
        let is_own = variable.declaration.function() == place.function();
        let is_before_loop = variable.declaration.parent() != place.parent();
        let is_plain = can_repeat(value) && !value.text().contains('\n');
        if is_own && is_before_loop && is_plain && variable.is_assignable {
            starts.push(format!(
                "{} = {}{}",
                variable.name,
                value.text(),
                proposer.idiom.statement_end
            ));
        }
    }
    starts.truncate(MOST_COPIES);
    starts
}

/// Whether it is a statement of one line whose variables can all be used at a place.
fn can_be_copied(proposer: &Proposer, statement: Node, place: Node) -> bool {
    if !statement.is(Role::Statement) || statement.text().contains('\n') {
        return false;
    }
    let near = proposer.variables.near(place);
    let is_usable = |name: Node| {
        proposer.variables.get(name).is_none_or(|variable| variable.is_function)
            || near.iter().any(|variable| variable.name == name.text())
    };
    let names = statement.within().filter(|inner| inner.is(Role::Name));
    names.filter(|&name| is_read(name) || is_target(name)).all(is_usable)
}
