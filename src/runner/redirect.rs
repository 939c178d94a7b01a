//! Points the files that a solution opens at the workspace's.
//!
//! Learners read `input.txt`, by any path, while they work. Only the path is replaced, so the
//! stream behaves as they wrote it. Some languages' harnesses do the same as the program runs.

use std::collections::HashSet;

use super::source::SolutionSource;
use crate::languages::{Access, Adaptation, Opening};
use crate::process::{INPUT, WRITTEN};
use crate::syntax::{Query, Replacement};

/// No workspace has a file of this name.
const ABSENT: &str = "banrye.absent";

/// Every file that it reads is the input, and every one that it writes is a stand-in.
pub fn to_workspace(source: &SolutionSource) -> Vec<Replacement> {
    with_paths(source, INPUT)
}

/// The same, but every file that it reads is absent, as at the judge.
pub fn to_no_files(source: &SolutionSource) -> Vec<Replacement> {
    with_paths(source, if names_standard_input(source) { INPUT } else { ABSENT })
}

fn with_paths(source: &SolutionSource, read_file: &str) -> Vec<Replacement> {
    if source.language.facts().is_adapted_by_harness {
        return Vec::new();
    }
    let redirect = |opening: Opening| {
        let name = match opening.access {
            Access::Read => read_file.to_owned(),
            Access::Write => stand_in(&opening.path),
            Access::Log => stand_in("stderr"),
        };
        Replacement::new(opening.span, format!("\"{name}\""))
    };
    foreign_openings(source).into_iter().map(redirect).collect()
}

/// The harnesses name them alike. The end of a path tells an answer from a log.
fn stand_in(path: &str) -> String {
    let name = path.rsplit(['/', '\\']).next().unwrap_or(path);
    let letters: String = name.chars().filter(char::is_ascii_alphanumeric).take(40).collect();
    format!("{WRITTEN}{letters}")
}

/// One for the first file that it is sure to read, and one for the first that it is sure to write.
pub fn adaptations(source: &SolutionSource) -> Vec<Adaptation> {
    let mut files = opened_files(source);
    files.retain(|file| !file.is_conditional);
    if files.is_empty() || names_standard_input(source) {
        return Vec::new();
    }
    let mut adaptations = Vec::new();
    if let Some(file) = files.iter().find(|file| file.access == Access::Read) {
        adaptations.push(Adaptation::Input { line: file.line, path: file.path.clone() });
    }
    if let Some(file) = files.iter().find(|file| file.access == Access::Write) {
        adaptations.push(Adaptation::Output { line: file.line, path: file.path.clone() });
    }
    adaptations
}

/// The files that the source reads or writes, and the judge does not have.
pub fn opened_files(source: &SolutionSource) -> Vec<Opening> {
    let mut files = foreign_openings(source);
    files.retain(|file| {
        let is_stream = matches!(file.literal.as_deref(), Some("/dev/stdin" | "/dev/stdout"));
        file.access != Access::Log && !is_stream
    });
    files
}

/// All but those of the solution's own scratch files, which it both writes and reads.
fn foreign_openings(source: &SolutionSource) -> Vec<Opening> {
    let mut openings = source.support().openings(&source.syntax());
    let paths = |access| -> HashSet<String> {
        openings.iter().filter(|it| it.access == access).map(|it| it.path.clone()).collect()
    };
    let read = paths(Access::Read);
    let written = paths(Access::Write);
    openings.retain(|opening| {
        let has_scratch_name = opening.literal.as_deref().is_some_and(is_scratch_name);
        !(has_scratch_name && read.contains(&opening.path) && written.contains(&opening.path))
    });
    openings
}

/// A name with no folder, unless it is that of an input which a part of the file can generate.
fn is_scratch_name(name: &str) -> bool {
    let name = name.to_lowercase();
    let mut words = name.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
    let names_input = words.any(|word| word == "in")
        || ["input", "sample", "test", "입력"].iter().any(|part| name.contains(part));
    !names_input && !name.contains(['/', '\\'])
}

/// If so, any other file is most likely its choice for when it is off the judge.
fn names_standard_input(source: &SolutionSource) -> bool {
    source.syntax().uses(&[Query::Text("/dev/stdin")])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::process::regex;
    use crate::runner::tests::support::source;
    use crate::syntax::replaced;

    /// `IN` and `OUT` in `expected` stand for the workspace's files.
    #[track_caller]
    fn assert_redirects(language: &str, text: &str, expected: &str) {
        let redirected = replaced(text, &to_workspace(&source(language, text)));
        let shown = redirected.replace(&format!("{INPUT:?}"), "IN");
        assert_eq!(regex(&format!(r#""{WRITTEN}\w*""#)).replace_all(&shown, "OUT"), expected);
    }

    #[test]
    fn c_and_cpp_paths_are_replaced() {
        for (text, expected) in [
            (r#"freopen("C:\\입력, 1.txt", "r", stdin);"#, r#"freopen(IN, "r", stdin);"#),
            (r#"std::freopen(name(1), "w", stdout);"#, r#"std::freopen(OUT, "w", stdout);"#),
            (
                "#define READ freopen(\"a\", \"r\", stdin)\n",
                "#define READ freopen(IN, \"r\", stdin)\n",
            ),
            (
                r#"void f() { FAST freopen("a", "r", stdin); }"#,
                r#"void f() { FAST freopen(IN, "r", stdin); }"#,
            ),
            ("void f() { ifstream in(name); }", "void f() { ifstream in(IN); }"),
            (r#"ifstream cin("a"); ofstream o{"b"};"#, "ifstream cin(IN); ofstream o{OUT};"),
            (
                r#"fopen("input.txt", "w"); fopen("input.txt", "r");"#,
                r#"fopen(OUT, "w"); fopen(IN, "r");"#,
            ),
            (r#"fstream f; f.open("a", ios::out);"#, "fstream f; f.open(OUT, ios::out);"),
        ] {
            assert_redirects("cpp", text, expected);
        }
    }

    #[test]
    fn jvm_paths_are_replaced() {
        for (text, expected) in [
            (r#"setIn(new FileInputStream(new File("a")));"#, "setIn(new FileInputStream(IN));"),
            (r#"new Scanner(new File(dir, "a"));"#, "new Scanner(new File(IN));"),
            (r#"setOut(new PrintStream("a"));"#, "setOut(new PrintStream(OUT));"),
            ("f = new File(p);\nnew PrintWriter(f);", "f = new File(OUT);\nnew PrintWriter(f);"),
            (r#"Files.readAllLines(Paths.get("a"));"#, "Files.readAllLines(Paths.get(IN));"),
            (r#"File("a").bufferedReader()"#, "File(IN).bufferedReader()"),
        ] {
            assert_redirects("java", text, expected);
        }
    }

    #[test]
    fn kotlin_and_rust_paths_are_replaced_in_templates_and_macros_too() {
        for (language, text) in [
            ("kt", "fun main() { val 파일: File = File(IN)\n파일.forEachLine { println(it) } }"),
            ("kt", "fun main() = println(\"${java.io.File(IN).readText()}\")"),
            ("rs", "fn main() { print!(\"{}\", std::fs::read_to_string(IN).unwrap()); }"),
        ] {
            assert_redirects(language, &text.replace("IN", "\"입력.txt\""), text);
        }
    }

    #[test]
    fn what_only_looks_like_a_redirect_is_left_alone() {
        for (language, text) in [
            ("cpp", r#"// freopen("a", "r", stdin);"#),
            ("cpp", r#"fopen("memo", "w"); fopen("memo", "r");"#),
            ("cpp", "ifstream source(string name) { return {}; }"),
            ("java", "new PrintWriter(System.out); new FileReader(FileDescriptor.in);"),
            ("java", "class Path {} Path p = new Path(reader.next(), 2);"),
            ("rs", "stdin().read_to_string(&mut text);"),
        ] {
            assert_redirects(language, text, text);
        }
    }

    #[test]
    fn a_note_names_a_file_but_not_a_standard_stream() {
        let notes = |text| adaptations(&source("py", text));
        let expected = Adaptation::Input { line: 2, path: "'../in.txt'".to_owned() };
        assert_eq!(
            notes("import sys\nsys.stdin = open('../in.txt', 'r')"),
            std::slice::from_ref(&expected)
        );
        assert_eq!(notes("open(0).read(); open('/dev/stdin')"), []);
        assert_eq!(notes("open('/dev/stdin' if judge else 'in.txt')"), []);
        assert_eq!(notes("# open('/dev/stdin')\nopen('../in.txt')"), [expected]);
    }
}
