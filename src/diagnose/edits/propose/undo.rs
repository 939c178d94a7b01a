//! A step of a search that is not taken back when the recursion returns.

use super::proposer::Proposer;
use crate::diagnose::edits::edit::EditKind;
use crate::syntax::{Idiom, Node, Role};

/// Each way to put an element at a list's end, and the call that takes it off again.
const PUTS: [(&str, &str); 4] = [
    ("append", "pop()"),
    ("push", "pop()"),
    ("push_back", "pop_back()"),
    ("add", "remove({}.size() - 1)"),
];
const OPPOSITES: [[&str; 2]; 3] = [["+=", "-="], ["++", "--"], ["1", "0"]];

pub fn propose(proposer: &mut Proposer, statement: Node) {
    if !statement.is(Role::Statement) || !recurses(statement) {
        return;
    }
    let Some(block) = statement.parent().filter(|it| it.is(Role::Block)) else { return };
    let earlier = block.children().take_while(|&it| it != statement);
    let steps = earlier.filter(|it| it.is(Role::Statement)).filter_map(Node::first);
    let mut undoings: Vec<String> = steps.filter_map(|it| undoing(it, proposer.idiom)).collect();
    if undoings.len() > 1 {
        undoings.push(undoings.join("; "));
    }
    let (call, end) = (statement.text().trim_end_matches(';'), proposer.idiom.statement_end);
    for undoing in undoings {
        proposer.replace(EditKind::Wrap, statement, format!("{call}; {undoing}{end}"));
    }
}

fn recurses(statement: Node) -> bool {
    let Some(function) = statement.function() else { return false };
    statement.within().any(|it| it.is(Role::Call) && function.is_defined_as(it.callee()))
}

fn undoing(step: Node, idiom: &Idiom) -> Option<String> {
    if let Some((put, take)) = PUTS.iter().find(|(put, _)| *put == step.callee()) {
        let (list, _) = step.text().split_once(&format!(".{put}("))?;
        return Some(format!("{list}.{}", take.replace("{}", list)));
    }
    let opposite = |word: &str| {
        let mut pairs = OPPOSITES.iter().chain([&idiom.truths]);
        pairs.find_map(|pair| pair.iter().position(|it| *it == word).map(|side| pair[1 - side]))
    };
    let (target, value) = (step.first()?.text(), step.last()?.text());
    match (step.role(), step.operator()) {
        (Role::Update, sign) => Some(format!("{target}{}", opposite(sign)?)),
        (Role::Assignment, "=") => Some(format!("{target} = {}", opposite(value)?)),
        (Role::Assignment, sign) => Some(format!("{target} {} {value}", opposite(sign)?)),
        _ => None,
    }
}
