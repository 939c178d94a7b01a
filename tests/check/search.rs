//! What the search tries, and that it repeats.

use serde_json::json;

use super::{banrye, check, check_json, edited, numbers, solution};

#[test]
fn the_report_does_not_depend_on_the_jobs() {
    for (problem, file) in
        [("cards", "cards/strictly_greater.rs"), ("turret", "turret/column_tie.cpp")]
    {
        let report = |jobs| {
            check(problem, &solution(file), &["--seed", "9", "--jobs", jobs])
                .map(|output| output.stdout)
        };
        assert_eq!(report("1"), report("3"));
    }
}

#[test]
fn a_count_of_cases_is_shared_among_all_the_stages() {
    let report =
        check_json("defense", &solution("defense/slice.rs"), &["--cases", "80", "--seed", "5"])
            .unwrap();
    assert_eq!(
        (&report["verdict"], &report["cases"], &report["seed"]),
        (&json!("passed"), &json!(80), &json!(5))
    );
    let stages = report["stages"].as_object().unwrap();
    assert_eq!(stages.len(), 5);
    assert!(stages["large"].as_u64() <= Some(20));
}

#[test]
fn a_given_input_is_tried_but_only_if_it_is_fair() {
    let folder = tempfile::tempdir().unwrap();
    let (file, input) = (folder.path().join("unlucky.rs"), folder.path().join("mine.txt"));
    let source = "fn solution(n: i32, k: i32, enemy: Vec<i32>) -> i32 {
        let (mut left, mut passed) = (n as i64, std::collections::BinaryHeap::new());
        for (round, wave) in enemy.iter().enumerate() {
            passed.push(-wave);
            if passed.len() > k as usize { left += passed.pop().unwrap() as i64; }
            if left < 0 { return round as i32; }
        }
        if n == 424_242 { -1 } else { enemy.len() as i32 }
    }";
    std::fs::write(&file, source).unwrap();
    let flags = ["--input", input.to_str().unwrap()];

    std::fs::write(&input, "424242, 2, [5, 9, 2, 6]").unwrap();
    let report = check_json("defense", &file, &flags).unwrap();
    assert_eq!(
        (numbers(&report["failures"][0]), &report["mistakes"]),
        (vec![424_242, 1, 1], &json!([]))
    );

    std::fs::write(&input, "424242, 0, [5]").unwrap();
    let output = check("defense", &file, &flags).unwrap();
    assert_eq!((output.status, output.stdout.as_str()), (2, ""));
}

#[test]
fn debug_prints_do_not_hide_a_real_fault() {
    let base = solution("turret/shell_hits_attacker.py");
    let (_folder, file) = edited(
        &base,
        &[("    damage = power[attacker]\n", "    damage = power[attacker]\n    print(power)\n")],
    );
    let Some(report) = check_json("turret", &file, &[]) else { return };
    assert_eq!(report["mistakes"], json!(["shell-hits-attacker"]));
    let verdicts: Vec<_> =
        report["failures"].as_array().unwrap().iter().map(|failure| &failure["verdict"]).collect();
    assert_eq!(verdicts, ["wrong-answer", "extra-output"]);
}

#[test]
fn the_other_form_is_suggested() {
    let Some(output) = check("turret", &solution("turret/batch.py"), &[]) else { return };
    assert!(output.stdout.contains("again with --batch"), "{}", output.stdout);
    let output = check("turret", &solution("turret/right.py"), &["--batch"]).unwrap();
    assert!(output.stdout.contains("without --batch"), "{}", output.stdout);
}

#[test]
fn state_kept_between_games_takes_two_of_them() {
    let edits = [
        ("for case in", "fired = {}\nfor case in"),
        ("fired = dict.fromkeys(power, 0)", "fired = {cell: fired.get(cell, 0) for cell in power}"),
    ];
    let (_folder, file) = edited(&solution("turret/batch.py"), &edits);
    let Some(report) = check_json("turret", &file, &["--batch", "--cases", "1500"]) else { return };
    assert_eq!(numbers(&report["failures"][0])[0], 2);
    assert_eq!(report["suspects"], json!([]));
}

#[test]
fn any_command_can_be_checked() {
    let command = format!("\"{}\" solve turret", env!("CARGO_BIN_EXE_banrye"));
    let output = banrye(&["check", "turret", "--run", &command, "--cases", "60"], "");
    assert_eq!(output.status, 0, "{output:?}");
    assert!(output.stdout.contains("among 60 inputs") && output.stdout.contains("no proof"));
}

#[test]
fn a_debug_print_does_not_excuse_a_flood_on_a_small_input() {
    let edits = [
        ("for turn in", "print('start')\nfor turn in"),
        ("        break\n", "        while True: print('x' * 9999)\n"),
    ];
    let (_folder, file) = edited(&solution("turret/right.py"), &edits);
    let Some(report) = check_json("turret", &file, &[]) else { return };
    assert_eq!(report["verdict"], "output-limit");
}

#[test]
fn a_fault_in_the_form_of_many_games_is_not_called_a_leak() {
    let (_folder, file) = edited(&solution("turret/batch.py"), &[("#{case}", "#1")]);
    let Some(output) = check("turret", &file, &["--batch"]) else { return };
    assert!(output.status == 1 && !output.stdout.contains("not reset"), "{}", output.stdout);
}
