//! Another string or letter in a literal's place.

use super::clues::FailureClues;
use super::proposer::{Proposer, nearest_literals};
use crate::diagnose::edits::edit::EditKind;
use crate::syntax::{Node, Role};

/// How many of the program's other strings are tried in a string's place.
const MOST_OTHERS: usize = 5;

pub fn propose(proposer: &mut Proposer, node: Node) {
    let Some((quote, old)) = quote_and_content(node) else { return };
    match_precision(proposer, node);
    proposer.replace_by_reading(node, proposer.idiom.read_line);
    // A format is no value, and a wrong one can overrun memory.
    let is_format = old.contains('%') && proposer.idiom.is_typed;
    if is_format || proposer.idiom.boilerplate.contains(&old) || node.is_in(Role::Statement) {
        return;
    }
    let is_letter = quote == '\'' && proposer.idiom.is_typed;
    for new in other_contents(old, proposer.clues) {
        let fits = !is_letter || new.len() == 1;
        if fits && is_harmless(&new) {
            proposer.replace(EditKind::Constant, node, format!("{quote}{new}{quote}"));
        }
    }
    let is_alike = |other: Node| {
        other.kind() == node.kind() && other.text() != node.text() && !other.text().contains('%')
    };
    let others = nearest_literals(node, MOST_OTHERS, is_alike);
    proposer.replace_by_each(EditKind::FarConstant, node, others.into_iter().map(Node::text));
}

/// `None` unless it is a literal in one pair of plain quotes.
fn quote_and_content(node: Node<'_>) -> Option<(char, &str)> {
    let quote = node.text().chars().next()?;
    if !node.is(Role::Text) || !['\'', '"'].contains(&quote) {
        return None;
    }
    let content = node.text()[1..].strip_suffix(quote)?;
    if content.starts_with(quote) { None } else { Some((quote, content)) }
}

fn other_contents(old: &str, clues: &FailureClues) -> Vec<String> {
    let mut contents = vec![old.to_uppercase(), old.to_lowercase()];
    if let Some((actual, expected)) = &clues.words {
        contents.extend([old.replace(actual, expected), expected.clone()]);
        let mut letters = actual.chars().zip(expected.chars());
        if let Some((wrong, right)) = letters.find(|(one, other)| one != other) {
            contents.push(old.replace(wrong, &right.to_string()));
        }
    }
    contents.extend(clues.answer.clone());
    if old.len() > 1 {
        contents.extend(clues.input_words.iter().cloned());
    }
    if let [letter] = old.as_bytes() {
        let neighbours = [letter.wrapping_sub(1), letter + 1];
        contents.extend(neighbours.map(|code| char::from(code).to_string()));
    }
    // An alphabet that was typed out may lack a letter, or have two swapped.
    if old.len() > 20 && old.chars().all(|letter| letter.is_ascii_alphabetic()) {
        contents.extend([String::from_iter('a'..='z'), String::from_iter('A'..='Z')]);
    }
    if old.len() <= 2 {
        contents.extend([String::new(), " ".to_owned()]);
    }
    contents
}

/// It may come from an output, and must stay one plain literal.
fn is_harmless(content: &str) -> bool {
    !content.contains(|letter: char| letter.is_control() || "'\"\\%".contains(letter))
}

/// The `4` of `%.4f` or `{:.4f}`, as the right answer has it.
fn match_precision(proposer: &mut Proposer, literal: Node) {
    let Some((_, expected)) = &proposer.clues.words else { return };
    let Some((_, decimals)) = expected.split_once('.') else { return };
    let Some((before, after)) = around_precision(literal.text()) else { return };
    proposer.replace(EditKind::Constant, literal, format!("{before}{}{after}", decimals.len()));
}

/// What stands before and after the digits of the first `.4f` or `.4lf`.
fn around_precision(format: &str) -> Option<(&str, &str)> {
    for (point, _) in format.match_indices('.') {
        let (before, rest) = format.split_at(point + 1);
        let after = rest.trim_start_matches(|letter: char| letter.is_ascii_digit());
        let has_digits = after.len() < rest.len();
        if has_digits && (after.starts_with('f') || after.starts_with("lf")) {
            return Some((before, after));
        }
    }
    None
}
