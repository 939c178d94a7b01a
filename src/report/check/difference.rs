//! The expected and the actual output side by side, around their first difference.

use crate::report::style::inert;

const BEFORE: usize = 4;
const ROWS: usize = 9;
const WIDEST: usize = 44;

pub struct Difference {
    /// The index of the first line that differs.
    pub first: usize,
    pub rows: Vec<Line>,
    /// Lines after the last row.
    pub more: usize,
}

pub struct Line {
    pub number: usize,
    pub expected: String,
    /// Safe for a terminal.
    pub actual: String,
    pub is_first: bool,
}

pub fn of(expected: &str, actual: &str) -> Difference {
    let expected: Vec<&str> = expected.lines().collect();
    let mut actual: Vec<&str> = actual.lines().filter(|line| !line.trim().is_empty()).collect();
    // Answers on one line are accepted, so they are compared one by one.
    if let ([line], [_, _, ..]) = (actual.as_slice(), expected.as_slice()) {
        actual = line.split_whitespace().collect();
    }
    let length = expected.len().max(actual.len());
    let words = |lines: &[&'_ str], index: usize| {
        lines.get(index).map(|line| line.split_whitespace().collect::<Vec<_>>().join(" "))
    };
    let first =
        (0..length).find(|&index| words(&expected, index) != words(&actual, index)).unwrap_or(0);
    let start = first.saturating_sub(BEFORE);
    let end = length.min(start + ROWS);
    let cell = |lines: &[&str], index| {
        words(lines, index).map_or_else(|| t!("check-nothing").to_string(), |line| clipped(&line))
    };
    let row = |index| Line {
        number: index + 1,
        expected: cell(&expected, index),
        actual: cell(&actual, index),
        is_first: index == first,
    };
    Difference { first, rows: (start..end).map(row).collect(), more: length - end }
}

fn clipped(line: &str) -> String {
    match line.char_indices().nth(WIDEST) {
        Some((end, _)) => inert(&line[..end]) + "…",
        None => inert(line),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_window_holds_the_first_difference() {
        let difference = of(&"7\n".repeat(100), &format!("{}8\x1b[2J\n", "7 \r\n\n".repeat(50)));
        assert_eq!((difference.first, difference.more), (50, 45));
        let marked = difference.rows.iter().find(|row| row.is_first).unwrap();
        assert_eq!((marked.number, marked.actual.as_str()), (51, "8\\u{1b}[2J"));
        assert_eq!(of("1\n2\n3\n", "1 2 4").first, 2);
    }
}
