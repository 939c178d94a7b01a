//! Draws why an input was refused: the cause, the line, and a mark under the place.
//!
//! ```text
//! '1O' is not a number
//!  --> board.txt, line 3, column 5
//!   |
//! 3 | 8 0 1O 13
//!   |     ^^ expected a turret's power, a whole number from 0 to 1000000000
//! ```

use unicode_width::UnicodeWidthStr;

use crate::draw::style::{BAD, FAINT, inert, paint, safe};
use crate::input::{ReadError, Span, is_invisible, is_line_end};
use crate::text::clipped;

/// How many characters of a long line are shown before, in and after the place.
const BEFORE: usize = 24;
const MARKED: usize = 40;
const AFTER: usize = 16;

/// `text` is what was read, and `name` is where it came from.
pub fn draw(error: &ReadError, name: &str, text: &str) -> String {
    let cause = safe(error.cause());
    let name = visible(name);
    let Some(line) = error.place().and_then(|place| MarkedLine::at(place, text)) else {
        return format!("{name}: {cause}");
    };
    let number = line.number;
    let location = t!("input-place", name = name, line = number, column = line.column());
    let expected = error.expected().map(ToString::to_string).unwrap_or_default();

    let margin = " ".repeat(number.to_string().len());
    let arrow = paint(FAINT, "-->");
    let bar = paint(FAINT, "|");
    let rows = [
        cause,
        format!("{margin}{arrow} {location}"),
        format!("{margin} {bar}"),
        format!("{number} {bar} {}", line.shown()),
        format!("{margin} {bar} {} {expected}", line.underline()),
    ];
    rows.join("\n")
}

/// The line that holds the refused place, in three parts.
struct MarkedLine<'a> {
    number: usize,
    before: &'a str,
    marked: &'a str,
    after: &'a str,
}

impl<'a> MarkedLine<'a> {
    /// `None` if the place is not in the text. One that runs over several lines is cut at the
    /// first.
    fn at(place: Span, text: &'a str) -> Option<Self> {
        let length = text.get(place.clone())?.len();
        let (above, below) = text.split_at(place.start);
        let before = above.rsplit(is_line_end).next().unwrap_or_default();
        let rest = below.split(is_line_end).next().unwrap_or_default();
        let (marked, after) = rest.split_at(length.min(rest.len()));
        // `\r\n` is two characters that end one line.
        let lines_above = above.matches(is_line_end).count() - above.matches("\r\n").count();
        Some(Self { number: lines_above + 1, before, marked, after })
    }

    fn column(&self) -> usize {
        self.before.chars().count() + 1
    }

    /// As much of it as fits around the place.
    fn shown(&self) -> String {
        let mut text = self.shown_before() + &self.shown_marked();
        let is_mark_whole = self.marked.chars().count() <= MARKED;
        if is_mark_whole {
            text += &visible(&clipped(self.after, AFTER));
        }
        text
    }

    /// The `^` signs that go under the place.
    fn underline(&self) -> String {
        let indent = " ".repeat(self.shown_before().width());
        let signs = "^".repeat(self.shown_marked().width().max(1));
        indent + &paint(BAD, signs)
    }

    fn shown_before(&self) -> String {
        visible(&last_letters(self.before, BEFORE))
    }

    fn shown_marked(&self) -> String {
        visible(&clipped(self.marked, MARKED))
    }
}

/// At most this many, after `...` if there were more.
fn last_letters(text: &str, most: usize) -> String {
    let count = text.chars().count();
    if count <= most {
        return text.to_owned();
    }
    let last: String = text.chars().skip(count - most).collect();
    format!("...{last}")
}

/// Text whose width on a terminal is known, so that the mark lines up.
fn visible(text: &str) -> String {
    let mut shown = String::new();
    for letter in text.chars() {
        if letter == '\t' {
            shown.push(' ');
        } else if is_invisible(letter) || is_line_end(letter) {
            shown.extend(letter.escape_default());
        } else {
            shown.push(letter);
        }
    }
    inert(&shown)
}
