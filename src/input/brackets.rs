//! Keeps track of open brackets, without recursion and without allocating.

use super::ReadError;
use super::tokens::{Kind, Token};

/// A call inside a test inside a class needs about six.
pub const MAX_DEPTH: usize = 12;

#[derive(Debug, Clone)]
pub struct Brackets {
    open: [Token; MAX_DEPTH],
    depth: usize,
}

impl Brackets {
    pub fn new() -> Self {
        Self { open: [Token { kind: Kind::End, start: 0, end: 0 }; MAX_DEPTH], depth: 0 }
    }

    pub fn depth(&self) -> usize {
        self.depth
    }

    /// Opens, closes, or at the end of the text checks that nothing is open.
    pub fn see(&mut self, token: Token) -> Result<(), ReadError> {
        let refuse = |cause, expected| Err(ReadError::at(token.span(), cause, expected));
        let innermost = self.open[..self.depth].last().map(|open| open.kind);
        match (token.kind, innermost) {
            (Kind::Open(_), _) if self.depth == MAX_DEPTH => {
                return refuse(t!("input-too-deep"), t!("expected-shallow", max = MAX_DEPTH));
            }
            (Kind::Open(_), _) => {
                self.open[self.depth] = token;
                self.depth += 1;
            }
            (Kind::Close(pair), Some(Kind::Open(open))) if pair == open => self.depth -= 1,
            (Kind::Close(_), None) => return refuse(t!("input-unopened"), t!("expected-opening")),
            (Kind::Close(_) | Kind::End, Some(Kind::Open(open))) => {
                let bracket = match open {
                    '(' => ')',
                    '[' => ']',
                    _ => '}',
                };
                return refuse(t!("input-unclosed"), t!("expected-closing", bracket = bracket));
            }
            _ => {}
        }
        Ok(())
    }
}
