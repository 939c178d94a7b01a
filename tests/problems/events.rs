//! `check --events`, and the log.

use std::io::{BufRead, BufReader, Lines};
use std::process::{Child, ChildStdout, Stdio};

use serde_json::Value;

use crate::common::{command, finish, is_skipped};
use crate::{Folder, LARGEST, RIGHT, WRONG};

const ENDLESS: &str = "def solution(xs):\n    while True:\n        pass\n";

/// `None` without Python.
fn largest() -> Option<Folder> {
    let folder = Folder::with(&[("p.toml", LARGEST), RIGHT, WRONG]);
    folder.run("solve p.toml --text [1]")?;
    Some(folder)
}

/// The exit status and the events. Nothing else may be printed.
fn events(folder: &Folder, line: &str) -> (i32, Vec<Value>) {
    let mut command = command(&line.split(' ').collect::<Vec<_>>());
    let output = finish(command.arg("--events").current_dir(folder.path()), b"");
    assert_eq!(output.stderr, "");
    (output.status, output.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect())
}

/// The name of each event that is no note, or for progress its stage. Repeats are left out.
fn course(events: &[Value]) -> Vec<&str> {
    let mut course = Vec::new();
    for event in events.iter().filter(|event| event["event"] != "note") {
        course.push(event.get("stage").unwrap_or(&event["event"]).as_str().unwrap());
    }
    course.dedup();
    course
}

fn keys(object: &Value) -> Vec<&str> {
    object.as_object().unwrap().keys().map(String::as_str).filter(|key| *key != "event").collect()
}

fn named<'a>(events: &'a [Value], name: &str) -> &'a Value {
    events.iter().find(|event| event["event"] == name).unwrap_or_else(|| panic!("no {name}"))
}

#[test]
fn the_counterexample_comes_before_the_search_for_the_line_and_the_report_last() {
    let Some(folder) = largest() else { return };
    let (status, events) = events(&folder, "check p.toml wrong.py --cases 150");
    let course = course(&events);
    assert_eq!(course[..3], ["references", "building", "given"]);
    assert!(course.ends_with(&["counterexample", "editing", "report"]), "{course:?}");
    assert_eq!(keys(named(&events, "progress")), ["done", "label", "stage", "total"]);
    assert!(named(&events, "note")["message"].as_str().unwrap().contains("right.py"));

    let json = folder.json("check p.toml wrong.py").unwrap();
    assert_eq!((status, keys(named(&events, "report"))), (1, keys(&json)));
    let counterexample = named(&events, "counterexample");
    assert_eq!(keys(counterexample), keys(&json["failures"][0]));
    assert_eq!(counterexample["input"], "[-1]\n");
}

#[test]
fn a_known_mistake_is_an_event_of_its_own() {
    let folder = Folder::with(&[]);
    std::fs::copy("tests/corpus/solutions/cards/strictly_greater.rs", folder.path().join("a.rs"))
        .unwrap();
    let (_, events) = events(&folder, "check cards a.rs --cases 60");
    let course = course(&events);
    assert!(course.windows(2).any(|pair| pair == ["counterexample", "diagnosing"]), "{course:?}");
    assert!(course.ends_with(&["cause", "report"]), "{course:?}");
    assert_eq!(named(&events, "counterexample")["mistake"], Value::Null);
    assert_eq!(named(&events, "cause")["mistake"], "strictly-greater");
}

#[test]
fn an_error_is_the_last_event_and_has_its_kind() {
    let Some(folder) = largest() else { return };
    folder.write("bad.toml", "version = 1\ninput = '9..1'");
    folder.write("lost.toml", LARGEST.replace("right.py", "gone.py"));
    folder.write("12922.py", "def solution(n):\n    return n\n");
    folder.write("bad.txt", "[1000]");
    for (line, kind) in [
        ("check p.toml wrong.py --cases 0", "usage"),
        ("check p.toml wrong.py --json", "usage"),
        ("check no-such-problem wrong.py", "unknown-problem"),
        ("check wrong.py", "unknown-problem"),
        ("check bad.toml wrong.py", "bad-problem"),
        ("check lost.toml wrong.py", "bad-problem"),
        ("check p.toml wrong.py --input bad.txt", "bad-input"),
        ("check p.toml gone.py", "bad-solution"),
        ("check 소수찾기 12922.py", "other-problem"),
        ("check p.toml wrong.py --html right.py", "output"),
    ] {
        let (status, events) = events(&folder, line);
        let last = events.last().unwrap();
        assert_eq!(
            (status, &last["event"], &last["kind"]),
            (2, &"error".into(), &kind.into()),
            "{line}"
        );
        assert!(!last["message"].as_str().unwrap().contains('\u{1b}'), "{last}");
    }
}

#[test]
fn what_this_machine_lacks_or_cannot_guard_has_its_kind() {
    let Some(folder) = largest() else { return };
    folder.write("starts.py", "import os\ndef solution(xs):\n    os.system('echo')\n");
    for (file, variable, value, kind) in [
        ("wrong.py", "PATH", "", "no-toolchain"),
        ("wrong.py", if cfg!(windows) { "TMP" } else { "TMPDIR" }, "no/such/folder", "environment"),
        ("starts.py", "BANRYE_CONFINEMENT", "off", "untrusted"),
    ] {
        let mut command = command(&["check", "p.toml", file, "--events"]);
        let output = finish(command.env(variable, value).current_dir(folder.path()), b"");
        let last: Value = serde_json::from_str(output.stdout.lines().last().unwrap()).unwrap();
        assert_eq!(last["kind"], kind, "{last}");
    }
}

#[test]
fn each_member_of_a_group_ends_with_its_own_report_or_error() {
    let Some(folder) = largest() else { return };
    std::fs::create_dir(folder.path().join("study")).unwrap();
    folder.write("study/a.py", WRONG.1);
    folder.write("study/b.go", "package main");
    let (status, events) = events(&folder, "check p.toml study gone.py --cases 60 --no-fix");
    let mut told = Vec::new();
    for event in events.iter().filter(|event| event["event"] != "progress") {
        let file = event["file"].as_str().unwrap_or_default().replace('\\', "/");
        told.push(format!("{} {file}", event["event"].as_str().unwrap()));
    }
    let expected = [
        "note ",
        "left-out study/b.go",
        "counterexample study/a.py",
        "report study/a.py",
        "error gone.py",
    ];
    assert_eq!((status, told), (1, expected.map(String::from).to_vec()));
}

struct Watching {
    child: Child,
    lines: Lines<BufReader<ChildStdout>>,
}

impl Watching {
    fn next_that(&mut self, is_wanted: impl Fn(&Value) -> bool) -> Value {
        let mut events =
            self.lines.by_ref().map(|line| serde_json::from_str(&line.unwrap()).unwrap());
        events.find(is_wanted).unwrap()
    }
}

impl Drop for Watching {
    fn drop(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }
}

/// The time limit is a day, so only cancelling can end the first check.
#[test]
fn a_save_ends_the_run_that_is_under_way() {
    let Some(folder) = largest() else { return };
    folder.write("my.py", ENDLESS);
    let mut watch = command(&["check", "p.toml", "my.py", "--watch", "--events", "--cases", "40"]);
    watch.args(["--time-limit", "86400"]).current_dir(folder.path()).stdout(Stdio::piped());
    let mut child = watch.spawn().unwrap();
    let lines = BufReader::new(child.stdout.take().unwrap()).lines();
    let mut watching = Watching { child, lines };
    let is_last = |event: &Value| event["event"] == "error" || event["event"] == "report";

    watching.next_that(|event| event["stage"] == "given");
    folder.write("my.py", RIGHT.1);
    assert_eq!(watching.next_that(is_last)["kind"], "cancelled");
    assert_eq!(watching.next_that(is_last)["verdict"], "passed");
}

#[test]
fn the_log_is_written_only_when_it_is_asked_for() {
    let Some(folder) = largest() else { return };
    let stderr = |value: &str| {
        let mut command = command(&["check", "p.toml", "wrong.py", "--cases", "150", "--no-fix"]);
        finish(command.env("BANRYE_LOG", value).current_dir(folder.path()), b"").stderr
    };
    let log = stderr("1");
    assert!(log.contains("right.py") && log.contains("verdict=\"wrong-answer\""), "{log}");
    assert!(!stderr("0").contains("verdict"));
}

#[test]
fn the_log_says_why_each_input_was_skipped() {
    let problem = "version = 1\nreferences = ['one.py', 'two.py']\nvalidator = 'valid.py'\n\
        input = \"1..6\\nwhere answer != 5\"\n";
    let folder = Folder::with(&[
        ("p.toml", problem),
        ("valid.py", "import sys\nif int(input()) == 2:\n    sys.exit('two is even')\n"),
        ("one.py", "n = int(input())\nprint(n + 0 // (n - 3))\n"),
        ("two.py", "n = int(input())\nprint(40 if n == 4 else n)\n"),
        ("my.py", "print(input())\n"),
    ]);
    let mut command = command(&["check", "p.toml", "my.py", "--cases", "50", "--no-fix"]);
    let output = finish(command.env("BANRYE_LOG", "1").current_dir(folder.path()), b"");
    if is_skipped(&output) {
        return;
    }
    let log = output.stderr;
    let skips: Vec<&str> = log.lines().filter(|line| line.contains("skipped an input")).collect();
    let reasons = [
        ("2", r#"the validator refused it, saying "two is even""#),
        ("3", r#"one.py crashed or gave no answer, saying "ZeroDivisionError"#),
        ("4", r#"the references disagree: one.py says "4", and two.py says "40""#),
        ("5", r#"its answer breaks the guarantee "answer != 5""#),
    ];
    assert_eq!(skips.len(), reasons.len(), "{log}");
    for (input, reason) in reasons {
        let input = format!("input={input:?}");
        assert!(skips.iter().any(|line| line.contains(&input) && line.contains(reason)), "{log}");
    }
    assert!(
        log.contains(r#"a stage ends stage="tiny" cases=2 skips=4 why=RanOutOfInputs"#),
        "{log}"
    );
}
