//! Every small change that is worth a try. Moving and indenting statements are not: on real
//! programs they mended none.

mod additions;
mod borrowed;
mod cases;
mod cells;
mod clues;
mod combined;
mod containers;
mod declarations;
mod flow;
mod guards;
mod loops;
mod names;
mod numbers;
mod offsets;
mod operands;
mod operators;
mod prints;
mod proposer;
#[cfg(test)]
mod tests;
mod texts;
mod twins;
mod undo;
mod wraps;

use std::collections::HashSet;

use super::edit::LineEdit;
use crate::languages::Language;
use crate::syntax::Node;
pub use clues::FailureClues;
use proposer::Proposer;

/// More than there is time to try.
const MOST_EDITS: usize = 12_000;

/// Each offers its edits of one node.
const PROPOSERS: [fn(&mut Proposer, Node); 17] = [
    operators::propose,
    operands::propose,
    twins::propose,
    operators::negate,
    flow::propose,
    loops::propose,
    numbers::propose,
    texts::propose,
    offsets::propose,
    names::propose,
    borrowed::propose,
    undo::propose,
    prints::propose,
    wraps::propose,
    guards::propose,
    cases::propose,
    additions::propose,
];

/// The cheap kinds first, and within a kind from the top of the source down.
pub fn propose(language: Language, text: &str, clues: &FailureClues) -> Vec<LineEdit> {
    let Some(idiom) = language.idiom() else { return Vec::new() };
    let Some(syntax) = language.parse(text) else { return Vec::new() };
    let mut proposer = Proposer::new(&syntax, idiom, clues);
    propose_singles(&mut proposer);
    let mut edits = tidied(text, proposer.edits);
    edits.extend(combined::propose(text, &edits));
    tidied(text, edits)
}

fn propose_singles(proposer: &mut Proposer) {
    let nodes: Vec<Node> = proposer.syntax.nodes().filter(|&it| proposer.may_edit(it)).collect();
    for &node in &nodes {
        prints::silence(proposer, node);
    }
    if proposer.clues.has_extra_output {
        return;
    }
    for node in nodes {
        for propose in PROPOSERS {
            propose(proposer, node);
        }
    }
    declarations::propose(proposer);
}

/// Puts the cheap kinds first, keeps one of those that make the same line, and drops the excess.
fn tidied(text: &str, mut edits: Vec<LineEdit>) -> Vec<LineEdit> {
    edits.sort_by_key(|edit| edit.kind);
    let mut seen = HashSet::new();
    edits.retain(|edit| {
        let line = edit.line_span(text);
        seen.insert((line.start, edit.within(text, line)))
    });
    // Declarations are too few to need a bound.
    let kept = edits.into_iter().enumerate();
    let kept = kept.filter(|(place, edit)| *place < MOST_EDITS || edit.site.is_none());
    kept.map(|(_, edit)| edit).collect()
}
