//! What is reported of an edit that passed everything.

/// One or two changed lines.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Fix {
    pub changes: Vec<ChangedLine>,
    /// How many inputs the changed program passed.
    pub cases: usize,
}

/// A change that mends many of the failures and breaks nothing, where no fix was found.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct PartialFix {
    pub change: ChangedLine,
    /// Of the inputs that the program fails, so many pass with the change.
    pub mended: usize,
    pub failing: usize,
}

impl PartialFix {
    /// Of the failures, that it mends.
    pub fn percent(&self) -> usize {
        100 * self.mended / self.failing
    }
}

/// Whole lines, without their ends.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ChangedLine {
    /// Counting from 1.
    pub line: usize,
    pub before: String,
    /// Where a line is added, that one and then this one as it was.
    pub after: String,
}

impl ChangedLine {
    /// The new line above it, if that is the change.
    pub fn addition(&self) -> Option<&str> {
        let (added, rest) = self.after.split_once('\n')?;
        (rest == self.before).then_some(added)
    }
}

impl Fix {
    /// An edit changes a line or adds one above it, and none removes any.
    pub(super) fn between(original: &str, changed: &str, cases: usize) -> Self {
        let old: Vec<&str> = original.lines().collect();
        let mut new = &Vec::from_iter(changed.lines())[..];
        let mut changes = Vec::new();
        for (index, &before) in old.iter().enumerate() {
            // So many lines have yet to be added. They go where the old line turns up further down.
            let spare = new.len().saturating_sub(old.len() - index);
            let found = new.iter().take(spare + 1).position(|&line| line == before);
            let is_last = index + 1 == old.len();
            let next_is_late = !is_last && new.get(1) != old.get(index + 1);
            let added = found.unwrap_or(if is_last || next_is_late { spare.min(1) } else { 0 });
            let Some((taken, rest)) = new.split_at_checked(added + 1) else { break };
            if taken != [before] {
                let (before, after) = (before.to_owned(), taken.join("\n"));
                changes.push(ChangedLine { line: index + 1, before, after });
            }
            new = rest;
        }
        Self { changes, cases }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_added_line_belongs_to_the_line_below_it() {
        let changes = |changed: &str| -> Vec<(usize, String)> {
            let fix = Fix::between("a\nb\nc\nd\n", changed, 0);
            fix.changes.into_iter().map(|change| (change.line, change.after)).collect()
        };
        assert_eq!(changes("a\nB\nc\nd\n"), [(2, "B".into())]);
        assert_eq!(changes("a\nx\nb\nc\nD\n"), [(2, "x\nb".into()), (4, "D".into())]);
        assert_eq!(changes("A\nb\nc\nx\nd\n"), [(1, "A".into()), (4, "x\nd".into())]);
        assert_eq!(changes("a\nx\ny\nb\nc\nd\n"), [(2, "x\ny\nb".into())]);
        assert_eq!(changes("a\nx\nB\nc\nd\n"), [(2, "x\nB".into())]);
    }
}
