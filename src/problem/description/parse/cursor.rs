//! The parser's place in the text, and the names in scope there.

use std::sync::Arc;

use crate::input::{ReadError, Span, is_space};
use crate::messages::Message;
use crate::problem::description::syntax::{DataKind, Expression, GrammarNode, Slot};
use crate::problem::notation::Notation;

/// Deeper brackets, lists or formulas are refused, since all that walks them is recursive.
pub const DEEPEST: usize = 32;

pub type Parsed<T> = Result<T, ReadError>;

pub struct NamedSlot {
    pub name: String,
    pub slot: Slot,
    pub kind: DataKind,
    /// For a list that `let` hides: what describes its elements.
    pub hidden_element: Option<Arc<GrammarNode>>,
}

pub struct Cursor<'a> {
    pub text: &'a str,
    pub at: usize,
    pub notation: Notation,
    pub scope: Vec<NamedSlot>,
    /// For each slot: whether it sets a length.
    pub is_count: Vec<bool>,
    /// The conditions on `answer`.
    pub guarantees: Vec<Expression>,
    /// Open brackets, inside which a line may break.
    pub brackets: usize,
    pub depth: usize,
}

impl<'a> Cursor<'a> {
    pub fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    /// What comes after spaces and comments, which it passes.
    pub fn ahead(&mut self) -> &'a str {
        loop {
            let breaks = self.brackets > 0;
            let rest = self.rest().trim_start_matches(|c| is_space(c) || breaks && c == '\n');
            self.at = self.text.len() - rest.len();
            if !rest.starts_with('#') {
                return rest;
            }
            self.at += rest.find('\n').unwrap_or(rest.len());
        }
    }

    pub fn start(&mut self) -> usize {
        self.ahead();
        self.at
    }

    /// From `start` up to here, without the spaces that looking ahead has passed.
    pub fn since(&self, start: usize) -> Span {
        let text = &self.text[start..self.at];
        let code = text.rfind('#').filter(|&at| !text[at..].contains(['"', '\'', '\n']));
        start..start + text[..code.unwrap_or(text.len())].trim_end().len()
    }

    pub fn is_at_line_end(&mut self) -> bool {
        self.ahead().chars().next().is_none_or(|letter| letter == '\n')
    }

    pub fn eat(&mut self, symbol: &str) -> bool {
        let is_there = self.ahead().starts_with(symbol);
        self.at += if is_there { symbol.len() } else { 0 };
        is_there
    }

    /// The letters and digits ahead; perhaps none.
    pub fn word(&mut self) -> &'a str {
        let rest = self.ahead();
        let end = rest.find(|letter: char| !letter.is_alphanumeric() && letter != '_');
        &rest[..end.unwrap_or(rest.len())]
    }

    pub fn eat_word(&mut self, word: &str) -> bool {
        self.word() == word && self.eat(word)
    }

    pub fn expect(&mut self, symbol: &str) -> Parsed<()> {
        if self.eat(symbol) {
            return Ok(());
        }
        Err(self.unexpected(t!("mend-put", symbol = symbol)))
    }

    /// An error about whatever comes next.
    pub fn unexpected(&mut self, mend: Message) -> ReadError {
        let (start, word) = (self.start(), self.word());
        let Some(letter) = self.rest().chars().next().filter(|&letter| letter != '\n') else {
            let end = self.text[..start].trim_end().len();
            return ReadError::at(end..end, t!("description-ends-early"), mend);
        };
        let found = &self.text[start..start + word.len().max(letter.len_utf8())];
        // What people write from habit, or copy from a page.
        let mend = match letter {
            '~' | '∼' | '～' | '…' => t!("mend-range"),
            '≤' | '≥' | '≠' | '×' | '“' | '”' | '‘' | '’' | '−' => {
                t!("mend-ascii")
            }
            '&' | '!' => t!("mend-logic"),
            '=' => t!("mend-equals"),
            '.' => t!("mend-fraction"),
            _ => mend,
        };
        let cause = t!("description-unexpected", found = crate::text::clipped(found, 24));
        ReadError::at(start..start + found.len(), cause, mend)
    }

    /// Parses something one level deeper.
    pub fn nested<T>(&mut self, parse: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        if self.depth >= DEEPEST {
            return Err(too_deep(self.at..self.at));
        }
        self.depth += 1;
        let parsed = parse(self);
        self.depth -= 1;
        parsed
    }

    /// Parses what follows an opening bracket, and the closing one.
    pub fn enclosed<T>(
        &mut self,
        closing: &str,
        parse: impl FnOnce(&mut Self) -> Parsed<T>,
    ) -> Parsed<T> {
        let opening = self.at - 1..self.at;
        self.brackets += 1;
        let parsed = self.nested(parse).and_then(|parsed| {
            let passed = self.start();
            match self.expect(closing) {
                // What stands on a later line is not to blame.
                Err(_)
                    if self.text[opening.end..passed].contains('\n') || self.rest().is_empty() =>
                {
                    let mend = t!("mend-close", symbol = closing);
                    Err(ReadError::at(opening, t!("description-unclosed"), mend))
                }
                closed => closed.map(|()| parsed),
            }
        });
        self.brackets -= 1;
        parsed
    }

    /// Parses something whose names end with it.
    pub fn scoped<T>(&mut self, parse: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        let outer = self.scope.len();
        let parsed = parse(self);
        self.scope.truncate(outer);
        parsed
    }

    pub fn find(&self, name: &str) -> Option<&NamedSlot> {
        self.scope.iter().rfind(|known| known.name == name)
    }

    /// One character of a string, and whether a backslash came before it; `None` at its end.
    pub fn string_letter(&mut self, opening: usize) -> Parsed<Option<(char, bool)>> {
        let quote = char::from(self.text.as_bytes()[opening]);
        let mut letters = self.rest().chars();
        let (letter, length) = match (letters.next(), letters.next()) {
            (None | Some('\n'), _) => {
                let mend = t!("mend-close", symbol = quote);
                return Err(ReadError::at(opening..opening + 1, t!("description-unclosed"), mend));
            }
            (Some('\\'), Some(escaped)) if escaped.is_ascii_punctuation() => {
                (Some((escaped, true)), 2)
            }
            // Only an argument can hold these: in lines of words they part the values.
            (Some('\\'), Some('n')) if self.notation == Notation::Json => (Some(('\n', true)), 2),
            (Some('\\'), Some('t')) if self.notation == Notation::Json => (Some(('\t', true)), 2),
            (Some(letter), _) if letter == '\\' || letter.is_control() => {
                let place = self.at..self.at + letter.len_utf8();
                return Err(ReadError::at(place, t!("description-escape"), t!("mend-escape")));
            }
            (Some(letter), _) => ((letter != quote).then_some((letter, false)), letter.len_utf8()),
        };
        self.at += length;
        Ok(letter)
    }

    /// The characters of a string without holes.
    pub fn string_letters(&mut self) -> Parsed<Vec<(char, bool)>> {
        let opening = self.start();
        if !(self.eat("\"") || self.eat("'")) {
            return Err(self.unexpected(t!("mend-string")));
        }
        std::iter::from_fn(|| self.string_letter(opening).transpose()).collect()
    }

    pub fn string(&mut self) -> Parsed<String> {
        Ok(self.string_letters()?.into_iter().map(|(letter, _)| letter).collect())
    }
}

pub fn too_deep(place: Span) -> ReadError {
    ReadError::at(place, t!("description-too-deep", most = DEEPEST), t!("mend-too-deep"))
}
