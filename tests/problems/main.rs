//! Problem files, from the command line.
#![cfg(feature = "cli")]

#[path = "../common/mod.rs"]
mod common;

mod catalogue;
mod commands;
mod drafts;
mod earned;
mod events;
mod files;
mod fixes;
mod group;
mod harm;
mod mistakes;
mod pages;
mod programs;
mod repository;
mod submitting;

use std::path::Path;

use common::{Output, command, finish, is_skipped};

/// A folder of files, in which banrye runs.
struct Folder(tempfile::TempDir);

impl Folder {
    fn with(files: &[(&str, &str)]) -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        files.iter().for_each(|(name, text)| folder.write(name, text));
        folder
    }

    fn path(&self) -> &Path {
        self.0.path()
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        std::fs::write(self.path().join(name), bytes).unwrap();
    }

    /// `None` if a language is not installed.
    fn run(&self, line: &str) -> Option<Output> {
        let output =
            finish(command(&line.split(' ').collect::<Vec<_>>()).current_dir(self.path()), b"");
        (!is_skipped(&output)).then_some(output)
    }

    fn json(&self, line: &str) -> Option<serde_json::Value> {
        let output = self.run(&format!("{line} --json --cases 150 --no-fix"))?;
        let report: serde_json::Value =
            serde_json::from_str(&output.stdout).unwrap_or_else(|_| panic!("{output:?}"));
        let status = match report["verdict"].as_str() {
            Some("passed") => 0,
            Some("inconclusive") => 2,
            _ => 1,
        };
        assert_eq!(output.status, status);
        Some(report)
    }

    /// It ends with status 2 and prints nothing, and its error has all these words.
    #[track_caller]
    fn refuses(&self, line: &str, words: &[&str]) {
        let Some(output) = self.run(line) else { return };
        assert_eq!((output.status, output.stdout.as_str()), (2, ""), "{output:?}");
        assert!(
            words.iter().all(|word| output.stderr.contains(word)),
            "{words:?}: {}",
            output.stderr
        );
    }
}

/// The largest of some numbers.
const LARGEST: &str = r#"version = 1
title = "<b>가장 큰 수</b>"
function = "solution"
references = ["right.py"]
input = '''
xs = list 1..1000 of -100..100
'''

[[examples]]
input = "[3, 9, 4]"
output = "9"
"#;
const RIGHT: (&str, &str) = ("right.py", "def solution(xs):\n    return max(xs)\n");
const WRONG: (&str, &str) = ("wrong.py", "def solution(xs):\n    return max([0] + xs)\n");

/// Reads standard input, and adds up its list.
const SUM: &str = "input()\nprint(sum(map(int, input().split())))\n";
const SUM_FILES: [(&str, &str); 2] = [
    ("sum.toml", "version = 1\nreferences = ['sum.py']\ninput = \"n = 1..20\\nlist n of 1..9\""),
    ("sum.py", SUM),
];
