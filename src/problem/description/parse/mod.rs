//! Text to a description, by recursive descent. Every refusal has a place and a way to mend it.

mod cursor;
mod expression;
mod lines;
mod values;

use super::grammar::Description;
use crate::input::ReadError;
use crate::problem::notation::Notation;
use cursor::Cursor;

const LONGEST_BYTES: usize = 64 << 10;

impl Description {
    /// The description is `text` from byte `start` on, so that places count from the top of its
    /// file.
    pub fn parse(text: &str, start: usize, notation: Notation) -> Result<Self, ReadError> {
        if text.len() - start > LONGEST_BYTES {
            let cause = t!("description-too-long", most = LONGEST_BYTES >> 10);
            return Err(ReadError::at(start..start, cause, t!("mend-too-many")));
        }
        let mut cursor = Cursor {
            text,
            at: start,
            notation,
            scope: Vec::new(),
            is_count: Vec::new(),
            guarantees: Vec::new(),
            brackets: 0,
            depth: 0,
        };
        let root = cursor.description()?;
        let Cursor { is_count, guarantees, .. } = cursor;
        let (source, listed) = (text.to_owned(), Default::default());
        Ok(Self { source, start, notation, root, is_count, guarantees, listed })
    }
}
