//! Every `console` block in the docs is what the command really prints.
//!
//! A line of `...` stands for any lines.
#![cfg(feature = "cli")]

mod common;

use std::path::PathBuf;

use common::{banrye, is_skipped};

/// Words, where double quotes hold some together.
fn words(line: &str) -> Vec<&str> {
    let parts = line.split('"').enumerate();
    parts
        .flat_map(
            |(index, part)| {
                if index % 2 == 1 { vec![part] } else { part.split_whitespace().collect() }
            },
        )
        .collect()
}

fn matches(shown: &[&str], printed: &[&str]) -> bool {
    match shown {
        [] => printed.is_empty(),
        ["...", rest @ ..] => (0..=printed.len()).any(|skipped| matches(rest, &printed[skipped..])),
        [line, rest @ ..] => {
            printed.first().map(|first| first.trim_end()) == Some(line)
                && matches(rest, &printed[1..])
        }
    }
}

#[test]
fn the_docs_show_real_output() {
    let docs = std::fs::read_dir("docs").unwrap().map(|entry| entry.unwrap().path());
    let pages =
        docs.filter(|path| path.is_file()).chain(["README.md", "README.ko.md"].map(PathBuf::from));
    let mut count = 0;
    for page in pages {
        let text = std::fs::read_to_string(&page).unwrap();
        let blocks =
            text.split("```console").skip(1).map(|rest| rest.split("\n```").next().unwrap());
        for transcript in blocks.flat_map(|block| block.split("\n$ banrye ").skip(1)) {
            let lines: Vec<&str> = transcript.trim_end().lines().collect();
            let output = banrye(&words(lines[0]), "");
            let printed = format!("{}{}", output.stderr, output.stdout);
            let is_true = is_skipped(&output)
                || matches(&lines[1..], &printed.trim_end().lines().collect::<Vec<_>>());
            assert!(is_true, "{page:?}: banrye {}\nprints:\n{printed}", lines[0]);
            count += 1;
        }
    }
    assert!(count >= 5, "only {count} transcripts were found");
}
