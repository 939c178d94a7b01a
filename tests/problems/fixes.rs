//! Pointing at the line.

use serde_json::{Value, json};

use crate::Folder;

/// The sum of the numbers that are at least k.
const PROGRAM: &str = "version = 1\nreferences = ['right.py']\n\
    input = '''\nn = 1..300, k = 1..100\nlist n of 1..100\n'''\n";
const RIGHT: &str = "n, k = map(int, input().split())\n\
    print(sum(x for x in map(int, input().split()) if x >= k))\n";

const PYTHON: &str = "n, k = map(int, input().split())
xs = list(map(int, input().split()))
total = 0
for i in range(n):
    if xs[i] >= k: total += xs[i]
print(total)
";
const JAVA: &str = "package study;
import java.util.*;
public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), k = in.nextInt();
        int total = 0;
        for (int i = 0; i < n; i++) {
            int x = in.nextInt();
            if (x >= k) total += x;
        }
        System.out.println(total);
    }
}
";
const C: &str = r#"#include <stdio.h>
#define MOST 300
int xs[MOST];
int main() {
    int n, k;
    int total = 0;
    scanf("%d %d", &n, &k);
    for (int i = 0; i < n; i++) scanf("%d", &xs[i]);
    for (int i = 0; i < n; i++)
        if (xs[i] >= k) total += xs[i];
    printf("%d\n", total);
}
"#;
const JAVASCRIPT: &str =
    "const [n, k, ...xs] = require('fs').readFileSync(0, 'utf8').trim().split(/\\s+/).map(Number)
let total = 0
for (const x of xs) {
  if (x >= k) total += x
}
console.log(total)
";

fn folder(name: &str, source: &str) -> Folder {
    Folder::with(&[("p.toml", PROGRAM), ("right.py", RIGHT), (name, source)])
}

/// Also holds the check to leaving the file as it was.
fn report(folder: &Folder, name: &str) -> Option<Value> {
    let before = std::fs::read(folder.path().join(name)).unwrap();
    let output = folder.run(&format!("check p.toml {name} --json --cases 150"))?;
    assert_eq!(std::fs::read(folder.path().join(name)).unwrap(), before);
    assert_eq!(output.status, 1, "{output:?}");
    serde_json::from_str(&output.stdout).unwrap()
}

#[track_caller]
fn assert_mended(name: &str, right: &str, (meant, written): (&str, &str)) {
    let wrong = right.replacen(meant, written, 1);
    let Some(report) = report(&folder(name, &wrong), name) else { return };
    let index = wrong.lines().zip(right.lines()).position(|(one, other)| one != other).unwrap();
    let before = wrong.lines().nth(index);
    let after = right.lines().nth(index);
    let fix = json!([{ "line": index + 1, "before": before, "after": after }]);
    assert!(report["fixes"].as_array().unwrap().contains(&fix), "{name}: {}", report["fixes"]);
}

#[test]
fn a_slip_is_found_in_each_language() {
    let languages =
        [("a.py", PYTHON), ("A.java", JAVA), ("a.c", C), ("a.cpp", C), ("a.js", JAVASCRIPT)];
    for (name, right) in languages {
        assert_mended(name, right, (">= k", "> k"));
    }
}

#[test]
fn so_are_a_crash_and_an_endless_loop() {
    assert_mended("a.py", PYTHON, ("+= xs[i]", "+= xs[n]"));
    let counted = PYTHON.replace("for i in range(n):", "i = -1\nwhile i < n - 1:\n    i += 1");
    let wrong = counted.replace("i += 1", "i += 0");
    let folder = folder("a.py", &wrong);
    let Some(output) = folder.run("check p.toml a.py --time-limit 1 --cases 50") else { return };
    assert!(
        output.stdout.contains("time-limit") && output.stdout.contains("6 | i += 0"),
        "{output:?}"
    );
}

#[test]
fn so_is_a_debug_print() {
    assert_mended("a.py", &PYTHON.replace("total = 0", "total = 0\npass"), ("pass", "print(xs)"));
}

#[test]
fn a_type_is_widened_and_an_array_made_larger() {
    let wide = folder("A.java", JAVA);
    wide.write("p.toml", PROGRAM.replace("of 1..100", "of 1..10^9"));
    if let Some(report) = report(&wide, "A.java") {
        assert_eq!(report["fixes"][0][0]["after"].as_str().unwrap().trim(), "long total = 0;");
    }
    // Past the end of a global there may be nothing to harm.
    let local = C.replace("int xs[MOST];\nint main() {", "int main() {\nint xs[MOST];");
    if let Some(report) = report(&folder("a.c", &local.replace("MOST 300", "MOST 30")), "a.c") {
        assert_eq!(report["fixes"][0][0]["line"], 2, "{report}");
    }
}

#[test]
fn an_overrun_that_only_spoils_the_answer_is_told_and_mended() {
    let wrong = C
        .replace("MOST 300", "MOST 30")
        .replace("int xs[MOST];", "struct { int xs[MOST]; volatile int next[300]; } all;")
        .replace("xs[i]", "all.xs[i]")
        .replace("\", total)", "\", total + all.next[0])");
    let folder = folder("a.c", &wrong);
    let Some(output) = folder.run("check p.toml a.c --cases 50 --jobs 2") else { return };
    assert!(output.stdout.contains("(wrong-answer)"), "{output:?}");
    // MinGW has no sanitizers.
    if !cfg!(windows) {
        assert!(output.stdout.contains("a.c:10, main"), "{output:?}");
        assert!(output.stdout.contains("2 | #define MOST 30"), "{output:?}");
    }
}

#[test]
fn a_function_is_edited_too_and_under_a_draft_only_agrees() {
    let wrong = "def solution(xs):\n    best = 0\n    for x in xs:\n        best = max(best, x)\n    return best\n\
        print(solution([1, 2]))\n";
    let file = crate::LARGEST.replace("version = 1", "version = 1\ndraft = true");
    let folder = Folder::with(&[("p.toml", &file), crate::RIGHT, ("a.py", wrong)]);
    let Some(output) = folder.run("check p.toml a.py --cases 50") else { return };
    let claim = "A one-line change at line 2 makes it agree with the reference on";
    assert!(output.stdout.contains(claim) && !output.stdout.contains("passes"), "{output:?}");
}

#[test]
fn two_slips_are_mended_only_together() {
    let wrong = PYTHON.replace(">= k", "> k").replace("print(total)", "print(total % 1000)");
    let Some(report) = report(&folder("a.py", &wrong), "a.py") else { return };
    let lines: Vec<&Value> =
        report["fixes"][0].as_array().unwrap().iter().map(|it| &it["line"]).collect();
    assert_eq!(lines, [5, 6]);
}

#[test]
fn nothing_is_said_of_a_wrong_method_or_of_an_edit_that_fails_on_large_inputs() {
    let other = "n, k = map(int, input().split())\nprint(max(map(int, input().split())))\n";
    let limited = PYTHON.replace(">= k", "> k") + "assert n < 299 or __import__('sys').exit(3)\n";
    let limited = limited.replace("total = 0", "total = 0\nassert n < 298");
    for wrong in [other, &limited] {
        let Some(report) = report(&folder("a.py", wrong), "a.py") else { return };
        assert_eq!(report["fixes"], json!([]), "{wrong}");
    }
}

#[test]
fn the_change_is_shown_only_when_it_is_asked_for() {
    let wrong = PYTHON.replace(">= k: total += xs[i]", "> k: total += xs[i] # <b>\u{1b}[31m");
    let folder = folder("a.py", &wrong);
    let Some(hidden) = folder.run("check p.toml a.py --cases 50 --html a.html") else { return };
    let page = std::fs::read_to_string(folder.path().join("a.html")).unwrap();
    let (report, place) = hidden.stdout.split_once("A one-line change at line 5 passes ").unwrap();
    assert!(report.contains("expected") && place.contains("5 | if xs[i] > k: total"), "{hidden:?}");
    assert!(!hidden.stdout.contains(">=") && !hidden.stdout.contains('\u{1b}'), "{hidden:?}");
    assert!(page.contains("line 5 passes") && !page.contains("<b>") && !page.contains("= k:"));

    let shown = folder.run("check p.toml a.py --cases 50 --fix --lang ko").unwrap().stdout;
    assert!(shown.contains("5번째 줄 하나만 고치면"), "{shown}");
    assert!(
        shown.contains("@@ -5 +5 @@\n-    if xs[i] > k:")
            && shown.contains("\n+    if xs[i] >= k:")
    );
    let skipped = folder.run("check p.toml a.py --cases 50 --no-fix").unwrap().stdout;
    assert!(skipped.contains("expected") && !skipped.contains("line 5"), "{skipped}");
}

#[test]
fn without_confinement_a_program_that_may_change_a_file_is_not_edited_and_is_told_so() {
    let folder = folder("a.py", &(PYTHON.replace(">= k", "> k") + "import shutil\n"));
    let mut check = crate::common::command(&["check", "p.toml", "a.py", "--json", "--trust"]);
    check.current_dir(folder.path()).env("BANRYE_CONFINEMENT", "off");
    let output = crate::common::finish(&mut check, b"");
    if crate::common::is_skipped(&output) {
        return;
    }
    let report: serde_json::Value = serde_json::from_str(&output.stdout).unwrap();
    assert_eq!(report["fixes"], json!([]));
    assert!(report["hints"].to_string().contains("line 7 may change a real file"), "{report}");
}

#[test]
fn a_named_mistake_and_its_line_are_one_finding() {
    let file =
        std::path::absolute("tests/corpus/solutions/defense/exact_soldiers_lose.py").unwrap();
    let folder = Folder::with(&[("a.py", &std::fs::read_to_string(file).unwrap())]);
    let Some(output) = folder.run("check defense a.py --cases 50") else { return };
    let words = output.words();
    assert!(words.contains("mends this mistake, and passes"), "{words}");
}

#[test]
fn a_search_that_finds_no_line_says_that_it_ran_to_its_end() {
    let other = "n, k = map(int, input().split())\nprint(max(map(int, input().split())))\n";
    let Some(output) = folder("a.py", other).run("check p.toml a.py --cases 50") else { return };
    let words = output.words();
    assert!(words.ends_with("makes it pass, though the search ran to its end."), "{output:?}");
}

/// Each gives the first place of a number in a list, and lacks the case that returns -1.
#[test]
fn a_missing_case_is_a_new_line_in_each_language() {
    let problem = "version = 1\nfunction = 'solution'\nreferences = ['right.py']\n\
        input = '''\nxs = list 1..30 of 1..9\nx = 1..9\n'''\n";
    let right = "def solution(xs, x):\n    return xs.index(x) if x in xs else -1\n";
    let body =
        |length: &str| format!("  while (at < {length} && xs[at] != x) at++;\n  return at;\n}}\n");
    let programs = [
        (
            "a.py",
            "def solution(xs, x):\n  at = 0\n  while at < len(xs) and xs[at] != x: at += 1\n  return at\n"
                .to_owned(),
        ),
        ("a.js", format!("function solution(xs, x) {{\n  let at = 0;\n{}", body("xs.length"))),
        (
            "A.java",
            format!(
                "class Solution {{ public int solution(int[] xs, int x) {{\n  int at = 0;\n{}}}\n",
                body("xs.length")
            ),
        ),
        (
            "a.cpp",
            format!(
                "#include <vector>\nint solution(std::vector<int> xs, int x) {{ int at = 0;\n{}",
                body("xs.size()")
            ),
        ),
    ];
    for (name, source) in programs {
        let folder = Folder::with(&[("p.toml", problem), ("right.py", right), (name, &source)]);
        let Some(report) = report(&folder, name) else { continue };
        let change = &report["fixes"][0][0];
        let (added, kept) = change["after"].as_str().expect(name).split_once('\n').expect(name);
        assert_eq!((&change["line"], kept), (&json!(4), change["before"].as_str().unwrap()));
        assert!(added.starts_with("  if ") && added.contains("return -1"), "{added}");
    }
}

#[test]
fn a_slip_beside_a_fault_that_no_edit_mends_is_shown_as_part_of_the_way() {
    // Only the first 40 numbers are read, in a way that no edit sees.
    let short = "list(map(int, eval('input().split()[:40]')))\nn = len(xs)";
    let wrong = PYTHON.replace(">= k", "> k").replace("list(map(int, input().split()))", short);
    let folder = folder("a.py", &wrong);
    let Some(report) = report(&folder, "a.py") else { return };
    assert_eq!(report["fixes"], json!([]), "{wrong}");
    assert_eq!(report["partial_fix"]["change"]["line"], 6, "{wrong}");
}

#[test]
fn a_slip_in_a_function_that_uses_a_namespace_is_found() {
    let source = "#include <vector>\n#include <algorithm>\nusing namespace std;\n\
        int solution(vector<int> people, int limit) {\n  sort(people.begin(), people.end());\n  \
        int light = 0, heavy = people.size() - 1, boats = 0;\n  while (light <= heavy) {\n    \
        if (people[light] + people[light] <= limit) light++;\n    heavy--, boats++;\n  }\n  \
        return boats;\n}\n";
    let folder = Folder::with(&[("a.cpp", source)]);
    let Some(output) = folder.run("check 42885 a.cpp --cases 50") else { return };
    assert!(output.stdout.contains("8 | if (people[light] + people[light]"), "{output:?}");
}
