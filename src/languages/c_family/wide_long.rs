//! A bare `long` has 64 bits at the judge, and 32 on Windows.

use std::iter::successors;

use crate::syntax::{Node, Replacement, Role, Syntax, replaced};

const TYPE_WORDS: &str = "long int double signed unsigned";
const WIDER_NAMES: [(&str, &str); 7] = [
    ("LONG_MAX", "LLONG_MAX"),
    ("LONG_MIN", "LLONG_MIN"),
    ("ULONG_MAX", "ULLONG_MAX"),
    ("stol", "stoll"),
    ("atol", "atoll"),
    ("strtol", "strtoll"),
    ("labs", "llabs"),
];

/// The text with `long long` for each bare `long`. `None` if it has none, or if they are alike
/// here.
pub fn with_wide_long(syntax: &Syntax) -> Option<String> {
    if size_of::<std::ffi::c_long>() == size_of::<i64>() {
        return None;
    }
    widened(syntax)
}

fn widened(syntax: &Syntax) -> Option<String> {
    let types = syntax.words(TYPE_WORDS).into_iter().filter(|&word| starts_bare_long(word));
    let mut changes: Vec<_> =
        types.map(|word| Replacement::insertion(word.span().start, "long ")).collect();
    if changes.is_empty() {
        return None;
    }
    for number in syntax.leaves().filter(|&leaf| is_long_literal(leaf)) {
        let end = number.span().end;
        changes.push(Replacement::new(end - 1..end, "LL"));
    }
    for (old, new) in WIDER_NAMES {
        changes.extend(syntax.words(old).iter().map(|name| Replacement::new(name.span(), new)));
    }
    changes.extend(syntax.strings().flat_map(with_wide_formats));
    Some(replaced(syntax.text, &changes))
}

fn starts_bare_long(word: Node) -> bool {
    if word.previous().is_some_and(|previous| previous.is_word(TYPE_WORDS)) {
        return false;
    }
    let words = successors(Some(word), |it| it.next()).take_while(|it| it.is_word(TYPE_WORDS));
    let spelled: Vec<_> = words.map(Node::text).collect();
    spelled.iter().filter(|&&word| word == "long").count() == 1 && !spelled.contains(&"double")
}

fn is_long_literal(leaf: Node) -> bool {
    let Some(digits) = leaf.text().strip_suffix(['l', 'L']) else { return false };
    leaf.is(Role::Number) && !digits.ends_with(['l', 'L']) && !digits.contains('.')
}

/// `%ld` becomes `%lld`.
fn with_wide_formats(string: Node) -> Vec<Replacement> {
    let mut changes = Vec::new();
    for (percent, _) in string.text().match_indices('%') {
        let after_width = string.text()[percent + 1..].trim_start_matches(char::is_numeric);
        if ["ld", "li", "lu"].iter().any(|format| after_width.starts_with(format)) {
            changes.push(Replacement::insertion(string.span().end - after_width.len(), "l"));
        }
    }
    changes
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::languages::c_family::grammar::GRAMMAR;

    #[test]
    fn a_bare_long_is_widened_with_its_formats_and_literals() {
        let widened = |text| widened(&Syntax::parse(&GRAMMAR, text));
        assert_eq!(
            widened(r#"unsigned long a = 1L * b%ld; long long c = 1LL; printf("%ld %lld");"#)
                .unwrap(),
            r#"long unsigned long a = 1LL * b%ld; long long c = 1LL; printf("%lld %lld");"#
        );
        assert_eq!(widened("#define ll long\n").unwrap(), "#define ll long long\n");
        assert_eq!(widened("long long a; long double b; int longest; // long"), None);
    }
}
