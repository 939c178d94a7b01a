//! `banrye solve`, as a whole.
#![cfg(feature = "cli")]

mod common;

use std::io::Read;
use std::process::Stdio;

use common::{PROBLEMS, banrye, cases, command};

#[test]
fn every_case_by_file_stdin_and_text() {
    for problem in PROBLEMS {
        for path in cases(problem, "in") {
            let input = std::fs::read_to_string(&path).unwrap();
            let expected = std::fs::read_to_string(path.with_extension("out")).unwrap();
            for output in [
                banrye(&["solve", problem, path.to_str().unwrap()], ""),
                banrye(&["solve", problem, "--strict"], &input),
                banrye(&["solve", problem, "--text", &input], ""),
                // A label sends the same input through the tolerant reader.
                banrye(&["solve", problem], format!("input:\n{input}")),
            ] {
                assert_eq!(
                    (output.status, &*output.stdout, &*output.stderr),
                    (0, &*expected, ""),
                    "{path:?}"
                );
            }
        }
    }
}

#[test]
fn a_batch_is_answered_in_order() {
    let paths = cases("turret", "in");
    let (mut input, mut expected) = (format!("{}\n", paths.len() * 20), String::new());
    for (index, path) in paths.iter().cycle().take(paths.len() * 20).enumerate() {
        input += &std::fs::read_to_string(path).unwrap();
        expected += &format!(
            "#{} {}",
            index + 1,
            std::fs::read_to_string(path.with_extension("out")).unwrap()
        );
    }
    assert_eq!(banrye(&["solve", "turret", "--batch"], &input).stdout, expected);
    assert_eq!(
        banrye(&["solve", "turret", "--batch"], format!("input:\n{input}")).stdout,
        expected
    );
    assert_eq!(banrye(&["solve", "cards", "--batch"], "1").status, 2);
}

#[test]
fn between_the_limits_there_is_a_note_or_a_refusal() {
    for (problem, input, answer) in [
        ("turret", "1 2 1\n1 9\n", "5\n"),
        ("turret", "4 4 9\n0 0 0 0\n0 7 0 0\n0 0 0 0\n0 0 0 0\n", "7\n"),
        ("cards", "1000000001\n2 1\n1000000000 1\n5\n", "2\n2\n"),
        ("cards", "3\n0 1\n\n5\n", "-1\n1\n"),
        ("defense", "5 0\n2 3 1\n", "2\n"),
        ("defense", "5 1\n2000000 3 9\n", "2\n"),
    ] {
        let output = banrye(&["solve", problem], input);
        assert_eq!(
            (output.status, &*output.stdout, output.stderr.lines().count()),
            (0, answer, 1),
            "{input}"
        );
        let strict = banrye(&["solve", problem, "--strict"], input);
        assert_eq!((strict.status, &*strict.stdout), (2, ""), "{input}");
    }
}

#[test]
fn a_fault_at_the_very_end_leaves_stdout_empty() {
    let draws = "7\n".repeat(199_999);
    for last in ["0", "1000000001", "4294967303", "x", "7 7", ""] {
        let output = banrye(&["solve", "cards"], format!("10\n1 200000\n4\n{draws}{last}\n"));
        assert_eq!((output.status, &*output.stdout), (2, ""), "{last}");
    }
    // The game is lost in its second round, but the rest is still checked.
    let output = banrye(&["solve", "defense"], format!("1 1\n{}0\n", "9 ".repeat(100_000)));
    assert_eq!((output.status, &*output.stdout), (2, ""));
}

#[test]
fn a_long_list_reads_like_a_short_one() {
    let waves: Vec<u32> = (0..30_000_u32).map(|round| round * round % 997 + 1).collect();
    let expected = format!("{}\n", banrye::defense::solution(2_000_000, 5000, &waves).unwrap());
    let list = format!("{waves:?}");
    for input in [
        format!("2000000, 5000, {list}"),
        format!("print(solution(2000000, 5000, {}))  # 1", list.replace(' ', "")),
        format!(r#"{{"enemy": {list}, "k": 5000, "n": 2000000}}"#),
    ] {
        assert_eq!(banrye(&["solve", "defense"], input).stdout, expected);
    }
    for fault in ["1,500", "-3", "2.5", "0", "...", "1] [2"] {
        let output = banrye(
            &["solve", "defense"],
            format!("9, 9, [{0}, {fault}, {0}]", list.trim_matches(['[', ']'])),
        );
        assert_eq!((output.status, &*output.stdout), (2, ""), "{fault}");
    }
}

#[test]
fn a_closed_pipe_is_quiet() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, format!("10\n1 300000\n4\n{}", "7\n".repeat(300_000))).unwrap();
    let mut command = command(&["solve", "cards", file.path().to_str().unwrap()]);
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 3]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}
