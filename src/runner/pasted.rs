//! What copying code from a blog does to it: characters that only look like spaces, or like
//! nothing.

use super::source::SolutionSource;
use crate::input::{is_invisible, is_space};

pub struct Strays {
    pub line: usize,
    pub first: char,
    pub count: usize,
}

fn is_from_page(letter: char) -> bool {
    !letter.is_ascii() && (is_invisible(letter) || is_space(letter))
}

/// Strings too: a page has changed the space of `split(" ")` like any other.
pub fn cleaned(source: &SolutionSource) -> SolutionSource {
    let mut text = String::new();
    for letter in source.file.text().chars() {
        if !is_from_page(letter) {
            text.push(letter);
        } else if !is_invisible(letter) {
            text.push(' ');
        }
    }
    source.with_text(text)
}

/// Those outside strings and comments that the language does not take.
pub fn stray_characters(source: &SolutionSource) -> Option<Strays> {
    let text = source.file.text();
    let takes_any_space = source.language.facts().takes_any_space;
    let is_stray = |letter| is_from_page(letter) && (is_invisible(letter) || !takes_any_space);
    if !text.contains(is_stray) {
        return None;
    }
    // The parser would stumble on them too, so it reads spaces of the same length in their place.
    let mut readable = text.to_owned();
    for (position, stray) in text.match_indices(is_stray) {
        readable.replace_range(position..position + stray.len(), &" ".repeat(stray.len()));
    }
    let syntax = source.language.syntax(&readable);
    let mut strays = text
        .char_indices()
        .filter(|&(position, letter)| is_stray(letter) && !syntax.is_prose(position));
    let (position, first) = strays.next()?;
    let line = text[..position].matches('\n').count() + 1;
    Some(Strays { line, first, count: 1 + strays.count() })
}
