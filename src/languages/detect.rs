//! Tells a source's language from its text alone.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::Language;
use crate::syntax::NameList;

/// Every grammar reads this much, and a wrong one reads slowly.
const MOST_BYTES: usize = 16 << 10;
/// A text that parses without an error counts as having so many more telltales.
const WORTH_OF_CLEAN_PARSE: usize = 4;
/// One telltale in a text that does not parse may be chance.
const LEAST_SCORE: usize = 2;
/// Lines of C#, Go, Swift, Scala and Ruby. The judges take those, and they can pass for one of
/// ours.
const FOREIGN_OPENINGS: [&str; 5] =
    ["using System", "func solution(", "func main(", "import Foundation", "object Solution {"];
const FOREIGN_LINE: &str = "end";

impl Language {
    /// A source that does not compile is told too, so that its compiler can say why.
    pub fn of_text(text: &str) -> Option<Self> {
        let text = &text[..text.floor_char_boundary(MOST_BYTES)];
        if text.lines().any(is_foreign) {
            return None;
        }
        // A blog's no-break spaces would trip every parser.
        let text = text.replace('\u{a0}', " ");
        let scored = Self::all().map(|language| (language.resemblance(&text), language));
        // Of those that tie, the first in the list.
        let (score, language) = scored.min_by_key(|&(score, _)| Reverse(score))?;
        (score >= LEAST_SCORE).then_some(language)
    }

    fn resemblance(self, text: &str) -> usize {
        let syntax = self.syntax(text);
        let telltales = NameList::of(self.facts().telltales);
        let mut found = HashSet::new();
        for leaf in syntax.leaves().filter(|leaf| !leaf.is_string()) {
            // A parser that has lost its way makes one leaf of many words.
            let words = leaf.text().split(|letter: char| !letter.is_alphanumeric());
            found.extend(words.chain([leaf.text()]).filter(|word| telltales.has(word)));
        }
        if found.is_empty() || self.support().is_ruled_out(&syntax) {
            return 0;
        }
        let is_clean = syntax.nodes().next().is_some_and(|root| !root.has_error());
        if is_clean { found.len() + WORTH_OF_CLEAN_PARSE } else { found.len() }
    }
}

fn is_foreign(line: &str) -> bool {
    let line = line.trim();
    line == FOREIGN_LINE || FOREIGN_OPENINGS.iter().any(|opening| line.starts_with(opening))
}

#[cfg(test)]
mod tests {
    use walkdir::WalkDir;

    use super::*;

    fn told(text: &str) -> &'static str {
        Language::of_text(text).map_or("none", Language::id)
    }

    #[test]
    fn the_judges_templates_and_the_shortest_programs_are_told() {
        for (id, text) in [
            ("python", "def solution(n):\n    return n"),
            ("python", "print(sum(map(int, input().split())))"),
            ("java", "class Solution {\n    public int solution(int n) { return n; }\n}"),
            ("cpp", "#include <vector>\nusing namespace std;\nint solution(int n) { return n; }"),
            ("c", "#include <stdio.h>\n#include <stdbool.h>\nbool solution(int n) { return 1; }"),
            ("javascript", "function solution(n) {\n    return n;\n}"),
            ("javascript", "const solution = (n) => n"),
            ("kotlin", "class Solution {\n    fun solution(n: Int): Int = n\n}"),
            ("rust", "fn main() {}"),
        ] {
            assert_eq!(told(text), id, "{text}");
        }
    }

    #[test]
    fn a_source_that_does_not_compile_is_told_too() {
        for (id, text) in [
            ("python", "def solution(n)\nfor i in range(n):\nreturn i"),
            ("python", "def solution(n):\n\u{a0}\u{a0}return len(n)"),
            ("java", "class Solution {\n    public int solution(int n) { return n }"),
            ("cpp", "#include <iostream>\nint main() { std::cout << 1"),
            ("javascript", "function solution(n) {\n    let a = (;"),
        ] {
            assert_eq!(told(text), id, "{text}");
        }
    }

    #[test]
    fn the_style_of_c_does_not_make_a_source_c() {
        for rest in ["bool seen;", "void f(int &a) {}", "struct P { int x; }; P all[3];"] {
            assert_eq!(told(&format!("#include <stdio.h>\n{rest}\nint main() {{}}")), "cpp");
        }
        assert_eq!(told("#include <stdio.h>\nstruct P { int x; } p;\nint main() {}"), "c");
    }

    #[test]
    fn other_languages_and_other_texts_are_not_taken_for_one_of_ours() {
        for text in [
            "",
            "4 4 1\n0 1 4 4",
            "이 문제는 input 을 받아서 풉니다.",
            "SELECT NAME FROM ANIMAL_INS ORDER BY ANIMAL_ID;",
            "using System;\npublic class Solution { public int solution(int n) { return n; } }",
            "func solution(n int) int {\n    return len(n)\n}",
            "def solution(n)\n    print n\nend",
        ] {
            assert_eq!(told(text), "none", "{text}");
        }
    }

    #[test]
    fn every_solution_of_the_corpus_is_told_as_its_extension_has_it() {
        let mut count = 0;
        for entry in WalkDir::new("tests/corpus/solutions").into_iter().flatten() {
            let Some(language) = Language::of_file(entry.path()) else { continue };
            let text = super::super::read_text(entry.path()).unwrap();
            assert_eq!(told(&text), language.id(), "{:?}", entry.path());
            count += 1;
        }
        assert!(count > 30);
    }
}
