//! The listed Programmers problems, from the command line.

use super::Folder;
use super::common::{command, finish};
use super::group::add;

const RIGHT: (&str, &str) = (
    "right.py",
    "def solution(people, limit):
    people.sort()
    light, boats = 0, 0
    while light < len(people):
        light += people[light] + people[-1] <= limit
        people.pop()
        boats += 1
    return boats
",
);
const WRONG: &str = "def solution(people, limit):
    people.sort()
    return len(people) - sum(a + b <= limit for a, b in zip(people[::2], people[1::2]))
";
const URL: &str = "https://school.programmers.co.kr/learn/courses/30/lessons/42885";

#[test]
fn a_solution_needs_nothing_beside_it() {
    let folder = Folder::with(&[RIGHT, ("my.py", WRONG)]);
    let Some(report) = folder.json("check 구명보트 right.py") else { return };
    assert_eq!((&report["verdict"], &report["problem"]), (&"passed".into(), &"42885".into()));
    let report = folder.json("check 구명보트 my.py").unwrap();
    assert_eq!(report["failures"][0]["input"], "[40,40,41,41], 81\n");
    assert_eq!(report["failures"][0]["expected"], "2\n");
}

#[test]
fn a_problem_goes_by_its_title_number_or_address() {
    let folder = Folder::with(&[]);
    let title = |name: &str| {
        let output = folder.run(&format!("rules {name}")).unwrap();
        output.stdout.lines().next().unwrap_or_default().to_owned()
    };
    for name in ["42885", "구명 보트", "42885. 구명보트", URL, &format!("{URL}?language=java")]
    {
        assert_eq!(title(name), "구명보트", "{name}");
    }
    for name in ["캐시", "[1차] 캐시", "[1차]캐시"] {
        assert_eq!(title(name), "[1차] 캐시");
    }
    assert_eq!(title("동영상 재생기"), "[PCCP 기출문제] 1번 / 동영상 재생기");
    assert_eq!(title("h-index"), "H-Index");
    assert_eq!(title("https://www.acmicpc.net/problem/32143"), "cards: Card Game (Hard)");
    let unquoted = folder.run("solve 게임 맵 최단거리 --text [[1,1],[0,1]]").unwrap();
    assert_eq!(unquoted.stdout, "3\n");
    // Its first word is a problem's name too.
    assert_eq!(
        folder.run("gen 카드 뭉치").unwrap().stdout,
        folder.run("gen 159994").unwrap().stdout
    );
}

#[test]
fn an_unknown_problem_gets_suggestions_and_a_way_on() {
    let folder = Folder::with(&[]);
    folder.refuses("check 구명보드 my.py", &["42885 구명보트"]);
    folder.refuses("check 최단거리 my.py", &["1844 게임 맵 최단거리"]);
    folder.refuses("check 451808 my.py", &["숫자 야구", "a function to call"]);
    folder.refuses("check 보물찾기 my.py", &["468378", "a function to call"]);
    folder.refuses("check 99999 my.py", &["page.txt my.py --against"]);
    folder.refuses("check https://www.acmicpc.net/problem/1844 my.py", &["--against"]);
}

#[test]
fn rules_lists_and_searches() {
    let folder = Folder::with(&[]);
    let numbers = |line: &str| -> Vec<u32> {
        let listed = folder.run(line).unwrap().stdout;
        listed.lines().filter_map(|row| row.split_whitespace().next()?.parse().ok()).collect()
    };
    assert_eq!(numbers("rules").len(), 561);
    assert_eq!(numbers("rules 괄호"), [12909, 60058, 76502, 12929]);
    assert_eq!(numbers("rules 괄호 level 4"), [12929]);
    assert_eq!(numbers("rules 회전 괄호"), [76502]);
    assert_eq!(numbers("rules level 1").len(), 88);
    folder.refuses("rules 없는문제", &["not the name of a problem"]);
}

#[test]
fn what_gen_makes_solve_answers_and_an_illegal_input_is_refused() {
    let folder = Folder::with(&[]);
    for problem in ["구명보트", "오픈채팅방"] {
        folder.write("input.txt", folder.run(&format!("gen {problem}")).unwrap().stdout);
        assert_eq!(folder.run(&format!("solve {problem} input.txt")).unwrap().status, 0);
    }
    folder.refuses("solve 구명보트 --text [70,50],60", &["60"]);
    folder.write("input.txt", r#"["Leave uid1"]"#);
    folder.refuses("solve 오픈채팅방 input.txt", &["not a legal input"]);
}

#[test]
fn a_lone_solution_is_placed_by_its_surroundings() {
    let folder = Folder::with(&[("my.py", WRONG), ("plain.py", "print(1)")]);
    folder.refuses("check my.py", &["banrye check 42885 my.py"]);
    folder.refuses("check plain.py", &["not clear which problem"]);
    folder.refuses("check missing.py", &["missing.py"]);

    std::fs::create_dir(folder.path().join("42885.구명보트")).unwrap();
    folder.write("42885.구명보트/my.py", WRONG);
    let Some(output) = folder.run("check 42885.구명보트/my.py") else { return };
    assert!(output.status == 1 && output.stderr.contains("구명보트 (42885), going by the folder"));

    folder.write("README.md", format!("[문제 링크]({URL})"));
    assert_eq!(folder.json("check my.py").unwrap()["problem"], "42885");
    folder.write("README.md", "[문제 링크](https://www.acmicpc.net/problem/1000)");
    folder.refuses("check my.py", &["banrye check README.md my.py --against"]);
}

/// Right for the other problem that is called 소수 찾기.
const COUNTS_PRIMES: &str = "def solution(n):
    return len([x for x in range(2, n + 1) if all(x % by for by in range(2, x))])
";
const SPELLS_PRIMES: &str = "import itertools
def solution(n):
    def is_prime(n):
        return n > 1 and all(n % by for by in range(2, int(n**0.5) + 1))
    orders = [it for size in range(1, 8) for it in itertools.permutations(n, size)]
    return sum(map(is_prime, {int(''.join(it)) for it in orders}))
";

#[test]
fn the_file_tells_which_of_two_problems_a_shared_title_means() {
    let folder = Folder::with(&[]);
    let sieve = "def solution(n):
    is_prime = bytearray([0, 0] + [1] * (n - 1))
    for by in range(2, int(n**0.5) + 1):
        is_prime[by * by :: by] = bytes(len(range(by * by, n + 1, by)))
    return sum(is_prime)
";
    for (file, source, problem) in [
        ("12921.소수찾기.py", sieve, "12921"),
        ("a/소수찾기.py", sieve, "12921"),
        ("b/소수찾기.py", "def solution(numbers):\n    return len(numbers)", "42839"),
    ] {
        add(&folder, file, source);
        for line in [format!("check {file}"), format!("check 소수 찾기 {file}")] {
            let Some(report) = folder.json(&line) else { return };
            assert_eq!(report["problem"], problem, "{line}");
        }
    }
    // Its parameter has the other problem's name.
    folder.write("renamed.py", SPELLS_PRIMES);
    assert_eq!(folder.json("check 소수찾기 renamed.py").unwrap()["problem"], "42839");
    folder.write("counts.py", "def solution(x):\n    return {10: 4, 5: 3}[x]");
    let group = folder.run("check 소수찾기 counts.py renamed.py --cases 50").unwrap().stdout;
    assert!(group.contains("12921"), "{group}");
    // With no file to go by, it is the one that the title has always meant.
    assert_eq!(folder.run(r#"solve 소수찾기 --text "17""#).unwrap().stdout, "3\n");
}

#[test]
fn a_title_does_not_pick_a_problem_that_the_file_disagrees_with() {
    let folder = Folder::with(&[]);
    let link = format!("# {}\n{WRONG}", URL.replace("42885", "42862"));
    for (file, source, reason) in [
        ("12921.구명보트.py", WRONG, "its name says 12921"),
        ("12921/my.py", WRONG, "its folder's name says 12921"),
        ("linked.py", &link, "leads to 체육복"),
        ("count.py", "def solution(n, k):\n    return len(range(n))", "n is meant for a number"),
        ("three.py", "def solution(a, b, c):\n    return 0", "it has solution(a, b, c)"),
        ("program.py", "input()\nprint(len(input().split()))", "reads standard input"),
    ] {
        add(&folder, file, source);
        folder.refuses(&format!("check 구명보트 {file}"), &[reason, "banrye check 42885"]);
    }
}

#[test]
fn a_number_other_names_or_a_mere_bug_keep_the_problem() {
    let folder = Folder::with(&[
        ("12921.py", COUNTS_PRIMES),
        ("renamed.py", SPELLS_PRIMES),
        ("wrong.py", "def solution(digits):\n    return len(digits)"),
        ("slip.py", "def solution(numbers):\n    return len(range(numbers))"),
    ]);
    for (arguments, verdict) in [
        ("42839 12921.py", "runtime-error"),
        ("42839.소수찾기 12921.py", "runtime-error"),
        ("소수찾기 renamed.py", "passed"),
        ("소수찾기 wrong.py", "wrong-answer"),
        ("소수찾기 slip.py", "runtime-error"),
    ] {
        let Some(report) = folder.json(&format!("check {arguments}")) else { return };
        assert_eq!(report["verdict"], verdict, "{arguments}");
    }
}

#[test]
fn a_suggested_command_quotes_the_file() {
    let folder = Folder::with(&[("my file.py", WRONG)]);
    let output = finish(command(&["check", "my file.py"]).current_dir(folder.path()), b"");
    assert!(output.stderr.contains(r#"banrye check 42885 "my file.py""#), "{output:?}");
}
