//! Another keyword, so that control goes elsewhere.

use super::proposer::Proposer;
use crate::diagnose::edits::edit::EditKind;
use crate::diagnose::edits::source::is_target;
use crate::syntax::{Node, Role};

pub fn propose(proposer: &mut Proposer, node: Node) {
    if node.is(Role::Statement) {
        break_after(proposer, node);
    }
    if !matches!(node.role(), Role::Return | Role::Jump | Role::If | Role::While) {
        return;
    }
    let Some(keyword) = node.tokens().next() else { return };
    if let Some(other) = other_keyword(node, keyword.text()) {
        proposer.replace_within(EditKind::Operator, node, keyword.span(), other);
    }
    // A `break` leaves only the innermost loop.
    if keyword.text() == "break"
        && let Some(exit_call) = proposer.idiom.exit_call
    {
        let way_out = if node.function().is_some() { "return" } else { exit_call };
        proposer.replace(EditKind::Operator, node, way_out);
    }
    if node.is(Role::Jump) && !is_in_switch(node) {
        proposer.replace(EditKind::Wrap, node, proposer.idiom.empty_statement);
    }
    if node.is(Role::If) && is_else_branch(node) {
        detach_branch(proposer, node, keyword);
    }
}

/// A loop that has found what it looks for may be meant to stop there.
fn break_after(proposer: &mut Proposer, statement: Node) {
    let Some(parent) = statement.parent() else { return };
    let ends_block = parent.is(Role::Block) && parent.last() == Some(statement);
    let is_in_if = if ends_block { parent.is_in(Role::If) } else { parent.is(Role::If) };
    if !is_in_if || !is_in_loop(statement) || is_in_switch(statement) {
        return;
    }
    let text = statement.text().trim_end_matches(';');
    let version = if proposer.idiom.has_indented_blocks {
        format!("{text}; break")
    } else if ends_block {
        format!("{text}; break;")
    } else {
        format!("{{ {text}; break; }}")
    };
    proposer.replace(EditKind::Wrap, statement, version);
}

fn other_keyword(statement: Node, keyword: &str) -> Option<&'static str> {
    match keyword {
        "return" if statement.first().is_none() && is_in_loop(statement) => Some("break"),
        "break" if !is_in_switch(statement) => Some("continue"),
        "continue" => Some("break"),
        "while" if could_run_once(statement) => Some("if"),
        "if" if could_loop(statement) => Some("while"),
        _ => None,
    }
}

pub fn is_in_loop(node: Node) -> bool {
    let mut in_function = node.ancestors().take_while(|outer| !outer.is(Role::Function));
    in_function.any(Node::is_loop)
}

fn is_in_switch(node: Node) -> bool {
    node.ancestors().any(|outer| outer.kind().starts_with("switch"))
}

fn is_else_branch(node: Node) -> bool {
    node.field() == "alternative" || node.parent().is_some_and(|it| it.kind() == "else_clause")
}

/// Whether a `while` would still compile as an `if`.
fn could_run_once(statement: Node) -> bool {
    let is_endless = statement.child("condition").is_some_and(|test| test.text().contains("true"));
    !is_endless && !statement.within().any(|inner| inner.is(Role::Jump))
}

/// Whether an `if` stands alone, and changes something that its condition looks at. An endless
/// loop would count no steps, and so would have to be stopped by the clock.
fn could_loop(statement: Node) -> bool {
    if statement.child("alternative").is_some() || is_else_branch(statement) {
        return false;
    }
    let Some(condition) = statement.child("condition") else { return false };
    let Some(body) = statement.child("consequence") else { return false };
    let changes = body.within().filter(|&inner| is_target(inner) || inner.is(Role::Call));
    let mut changed_names = changes.flat_map(Node::within).filter(|inner| inner.is(Role::Name));
    changed_names.any(|name| condition.within().any(|tested| tested.text() == name.text()))
}

/// `else if` as `if`. The branch becomes a statement of its own, so the site is the whole chain.
fn detach_branch(proposer: &mut Proposer, branch: Node, keyword: Node) {
    let is_link = |outer: &Node| outer.is(Role::If) || outer.kind() == "else_clause";
    let Some(chain) = branch.ancestors().take_while(is_link).last() else { return };
    let before = proposer.syntax.text[..keyword.span().start].trim_end_matches(' ');
    // `elif` is one word.
    let start = before.strip_suffix("else").map_or(keyword.span().start, str::len);
    proposer.replace_within(EditKind::Operator, chain, start..keyword.span().end, "if");
}
