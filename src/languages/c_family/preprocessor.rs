//! Follows `#if` as the judge's compiler would.
//!
//! The grammar takes a directive only between whole statements, and stumbles on one elsewhere. So
//! each directive's line is parsed by itself, and the branches that are left out are blanked.

use std::collections::HashMap;
use std::ops::Range;

use super::dialect::Dialect;
use super::grammar::GRAMMAR;
use crate::syntax::{Node, Role, Syntax};

struct Directive<'a> {
    /// Of its line, and those that continue it.
    span: Range<usize>,
    keyword: &'a str,
    rest: &'a str,
}

fn directives<'a>(syntax: &Syntax<'a>) -> Vec<Directive<'a>> {
    let mut found = Vec::new();
    let mut span = 0..0;
    for line in syntax.text.split_inclusive('\n') {
        span.end += line.len();
        if line.ends_with("\\\n") {
            continue;
        }
        let code = syntax.text[span.clone()].trim_start();
        if let Some(words) = code.strip_prefix('#').map(str::trim_start)
            && !syntax.is_prose(span.end - code.len())
        {
            let keyword = leading_word(words);
            found.push(Directive { span: span.clone(), keyword, rest: &words[keyword.len()..] });
        }
        span.start = span.end;
    }
    found
}

fn leading_word(text: &str) -> &str {
    let mut words = text.trim_start().split(|it: char| !it.is_alphanumeric() && it != '_');
    words.next().unwrap_or_default()
}

/// From each outermost `#if` to its `#endif`.
pub fn conditional_spans(syntax: &Syntax) -> Vec<Range<usize>> {
    let mut spans = Vec::new();
    let mut starts = Vec::new();
    for directive in directives(syntax) {
        if directive.keyword.starts_with("if") {
            starts.push(directive.span.start);
        } else if directive.keyword == "endif"
            && let Some(start) = starts.pop()
            && starts.is_empty()
        {
            spans.push(start..directive.span.end);
        }
    }
    spans
}

/// Where an `#if` stands, at one of its branches.
#[derive(Clone, Copy, PartialEq, Eq)]
enum IfBranch {
    /// No condition has held yet.
    Waiting,
    Taken,
    /// An earlier one was taken, or the whole `#if` is left out.
    Passed,
}

/// The text with spaces for every condition and for all that they leave out, so that each byte
/// keeps its place. `None` if it has no condition.
pub fn as_compiled(syntax: &Syntax, dialect: &Dialect) -> Option<String> {
    let mut macros = Macros::predefined(dialect);
    let mut branches = Vec::new();
    let mut text = String::new();
    for directive in directives(syntax) {
        let is_live = branches.last().is_none_or(|&branch| branch == IfBranch::Taken);
        match (directive.keyword, branches.last_mut()) {
            ("if" | "ifdef" | "ifndef", _) if is_live => branches.push(macros.branch(&directive)),
            ("if" | "ifdef" | "ifndef", _) => branches.push(IfBranch::Passed),
            ("elif" | "else", Some(last @ IfBranch::Waiting)) => *last = macros.branch(&directive),
            ("elif" | "else", Some(last)) => *last = IfBranch::Passed,
            ("endif", _) => _ = branches.pop(),
            _ => {
                if is_live {
                    macros.obey(&directive);
                }
                continue;
            }
        }
        if is_live {
            text += &syntax.text[text.len()..directive.span.start];
        }
        let left_out = &syntax.text[text.len()..directive.span.end];
        text.extend(left_out.bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' }));
    }
    if text.is_empty() {
        return None;
    }
    text += &syntax.text[text.len()..];
    Some(text)
}

/// Each macro that is defined, with its value if that is a plain number.
struct Macros<'a>(HashMap<&'a str, Option<i64>>);

impl<'a> Macros<'a> {
    fn predefined(dialect: &Dialect) -> Self {
        let system = match std::env::consts::OS {
            "windows" => "_WIN32",
            "macos" => "__APPLE__",
            _ => "__linux__",
        };
        let mut values = HashMap::from([("ONLINE_JUDGE", Some(1)), (system, Some(1))]);
        values.insert("__GNUC__", None);
        values.extend(dialect.macros.iter().map(|&(name, value)| (name, Some(value))));
        Self(values)
    }

    fn obey(&mut self, directive: &Directive<'a>) {
        let name = leading_word(directive.rest);
        if directive.keyword == "define" {
            let value = leading_word(&directive.rest.trim_start()[name.len()..]);
            self.0.insert(name, value.parse().ok());
        } else if directive.keyword == "undef" {
            self.0.remove(name);
        }
    }

    /// A condition that cannot be worked out is taken to hold.
    fn branch(&self, directive: &Directive) -> IfBranch {
        let holds = match directive.keyword {
            "ifdef" => self.0.contains_key(leading_word(directive.rest)),
            "ifndef" => !self.0.contains_key(leading_word(directive.rest)),
            "else" => true,
            _ => self.evaluate(directive.rest) != Some(0),
        };
        if holds { IfBranch::Taken } else { IfBranch::Waiting }
    }

    fn evaluate(&self, condition: &str) -> Option<i64> {
        let alone = format!("#if {condition}\n#endif\n");
        let syntax = Syntax::parse(&GRAMMAR, &alone);
        self.value(syntax.top_level().next()?.child("condition")?)
    }

    fn value(&self, node: Node) -> Option<i64> {
        if node.kind() == "preproc_defined" {
            return Some(self.0.contains_key(node.first()?.text()).into());
        }
        match node.role() {
            Role::Number => node.text().trim_end_matches(['l', 'L', 'u', 'U']).parse().ok(),
            Role::Name if node.text() == "true" => Some(1),
            Role::Name => self.0.get(node.text()).copied().unwrap_or(Some(0)),
            Role::Brackets => self.value(node.first()?),
            Role::Unary if node.operator() == "!" => Some((self.value(node.first()?)? == 0).into()),
            Role::Binary => self.holds(node).map(i64::from),
            _ => None,
        }
    }

    fn holds(&self, operation: Node) -> Option<bool> {
        let (left, right) = operation.sides()?;
        let left = self.value(left)?;
        let right = || self.value(right);
        match operation.operator() {
            "&&" => Some(left != 0 && right()? != 0),
            "||" => Some(left != 0 || right()? != 0),
            "==" => Some(left == right()?),
            "!=" => Some(left != right()?),
            "<" => Some(left < right()?),
            "<=" => Some(left <= right()?),
            ">" => Some(left > right()?),
            ">=" => Some(left >= right()?),
            _ => None,
        }
    }
}
