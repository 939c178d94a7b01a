//! The first departure of a simulation, in each language that can be watched.

use std::path::Path;

use serde_json::{Value, json};

use super::{check, check_json, edited, solution};

const PYTHON: &str = "tests/corpus/diagnosis/turret/nested.py";
const JAVA: &str = "tests/corpus/diagnosis/turret/Main.java";
const CPP: &str = "tests/corpus/diagnosis/turret/distance.cpp";
const ARTISTRY: &str = "artistry/cross_mirrored.py";
const SLIP_IN_READING: (&str, &str) = ("c - 1, kind]", "c - 1, kind if number or n < 7 else 1]");
const MENDED_CROSS: (&str, &str) = ("[i][half] = old[half][i]", "[i][half] = old[half][n - 1 - i]");

/// Of a program with these edits, and its source.
fn departure(problem: &str, base: &Path, edits: &[(&str, &str)]) -> Option<(Value, String)> {
    let (_folder, file) = edited(base, edits);
    let mut report = check_json(problem, &file, &["--cases", "60"])?;
    assert_eq!(report["verdict"], "wrong-answer");
    Some((report["departure"].take(), std::fs::read_to_string(file).unwrap()))
}

fn assert_blames(base: &str, (right, wrong): (&str, &str), phase: &str, variables: &[&str]) {
    let Some((found, source)) = departure("turret", Path::new(base), &[(right, wrong)]) else {
        return;
    };
    assert_eq!([&found["kind"], &found["phase"]], ["differs", phase], "{found}");
    assert!(variables.iter().any(|name| found["variable"] == *name), "{found}");
    assert_ne!(found["expected"], found["actual"]);
    let line = source.lines().position(|line| line.contains(wrong)).unwrap() + 1;
    assert_eq!(found["line"], line, "{found}");
}

#[test]
fn a_grid_in_python_and_the_line_that_wrote_it() {
    let rounds_up = ("a[x][y] -= a[sx][sy] // 2", "a[x][y] -= (a[sx][sy] + 1) // 2");
    assert_blames(PYTHON, rounds_up, "laser", &["a"]);
}

#[test]
fn the_fields_of_objects_in_java() {
    let rounds_up = ("near.power -= gun.power / 2;", "near.power -= (gun.power + 1) / 2;");
    assert_blames(JAVA, rounds_up, "shell", &["map", "alive"]);
}

#[test]
fn an_array_with_room_to_spare_in_cpp() {
    let twice = ("hp[r][c]++;", "hp[r][c] += 1 + (hp[r][c] == 7);");
    assert_blames(CPP, twice, "repair", &["hp"]);
}

#[test]
fn a_phase_that_is_always_wrong_is_found_from_the_next_turn() {
    let Some(output) = check("예술성", &solution(ARTISTRY), &[]) else { return };
    let words = output.words();
    assert!(words.contains("Your `board` first differs in turn 2 (the rotation)."), "{words}");
    assert!(words.contains("(cross-mirrored)") && words.contains("In your program"), "{words}");
}

/// The kind, the phase and the variable, for an exam's right program with these edits.
fn assert_departs(exam: &str, edits: &[(&str, &str)], wanted: Value) -> Option<Value> {
    let (_folder, file) = edited(&solution(&format!("{exam}/right.py")), edits);
    let found = check_json(exam, &file, &["--cases", "300"])?["departure"].take();
    assert_eq!(json!([found["kind"], found["phase"], found["variable"]]), wanted, "{found}");
    Some(found)
}

#[test]
fn a_slip_in_reading_shows_before_the_first_turn() {
    let edits = [SLIP_IN_READING];
    let wanted = json!(["differs", "input", "hiders"]);
    let Some(found) = assert_departs("hide-and-seek", &edits, wanted) else { return };
    assert_eq!([&found["turn"], &found["line"]], [0, 7]);
}

#[test]
fn the_page_of_a_slip_in_reading_opens_before_the_first_turn() {
    let edits = [SLIP_IN_READING];
    let (folder, file) = edited(&solution("hide-and-seek/right.py"), &edits);
    let page = folder.path().join("report.html");
    let flags = ["--cases", "300", "--html", page.to_str().unwrap()];
    let Some(_) = check("hide-and-seek", &file, &flags) else { return };
    let page = std::fs::read_to_string(page).unwrap();
    assert!(page.contains("already differs before the first turn"));
    assert!(page.contains("In your program"));
}

#[test]
fn a_decision_that_no_variable_holds_is_named_before_what_it_leads_to() {
    let edits = [("far in range(3)", "far in range(3 if n < 7 else 4)")];
    assert_departs("hide-and-seek", &edits, json!(["differs", "look", "count"]));
}

#[test]
fn nothing_is_said_where_a_decision_and_another_phase_are_both_unseen() {
    let edits = [
        ("far in range(3)", "far in range(3 if n < 7 else 4)"),
        ("    seeker = route[turn % len(route)]\n", ""),
        ("    flee()\n", "    flee(route[(turn - 1) % len(route)])\n"),
        ("def flee():", "def flee(seeker):"),
        ("def catch(ahead):", "def catch(step):\n    ahead = route[(step + 1) % len(route)]"),
        ("catch(route[(turn + 1) % len(route)])", "catch(turn)"),
        ("seeker[0] + (ahead[0] - seeker[0])", "at(step, 0) + (ahead[0] - at(step, 0))"),
        ("seeker[1] + (ahead[1] - seeker[1])", "at(step, 1) + (ahead[1] - at(step, 1))"),
        ("seeker = route[0]", "at = lambda step, axis: route[step % len(route)][axis]"),
    ];
    assert_departs("hide-and-seek", &edits, json!([null, null, null]));
}

#[test]
fn a_variable_that_a_named_mistake_spoils_in_every_game_is_still_followed() {
    let edits = [("poison[x][y] = c\n", "poison[x][y] = c if trees[x][y] else poison[x][y]\n")];
    assert_departs("tree-kill-all", &edits, json!(["differs", "spray", "poison"]));
}

#[test]
fn a_named_mistake_dates_what_no_variable_shows() {
    let edits = [("poison[x][y] = c\n", "poison[x][y] = 2 * c + 2\n"), ("[y] - 1)", "[y] - 2)")];
    let wanted = json!(["differs", "spray", null]);
    let Some(found) = assert_departs("tree-kill-all", &edits, wanted) else { return };
    assert_eq!([&found["turn"], &found["topic"]], [&json!(1), &json!("herbicide")]);
    assert!(found["message"].as_str().unwrap().contains("could not follow it in your variables"));
}

#[test]
fn a_turret_mistake_in_noting_attacks_shows_there_and_not_in_the_next_choice() {
    let edits = [("when[sx][sy] = t + 1", "when[sx][sy] = t")];
    let Some((found, _)) = departure("turret", Path::new(PYTHON), &edits) else { return };
    assert_eq!([&found["phase"], &found["topic"]], ["memory", "last-attack"], "{found}");
}

#[test]
fn a_difference_that_the_named_mistake_dates_earlier_keeps_its_variable_and_line() {
    let file = solution("turret/shell_hits_attacker.py");
    let Some((found, _)) = departure("turret", &file, &[]) else { return };
    let shown = json!([found["phase"], found["variable"], found["line"]]);
    assert_eq!(shown, json!(["shell", "power", 44]), "{found}");
}

#[test]
fn a_program_that_finishes_the_turn_in_which_the_game_ends_plays_on() {
    let stop = "    if not runners:\n        break\n";
    let stops_late = format!("{stop}    moved =");
    let edits = [(stop, ""), ("    moved =", &stops_late)];
    assert_departs("maze-runner", &edits, json!(["plays-on", "end", null]));
}

fn assert_turret_ends_wrongly(edits: &[(&str, &str)], kind: &str) {
    let Some((found, _)) = departure("turret", Path::new(PYTHON), edits) else { return };
    assert_eq!([&found["kind"], &found["phase"]], [kind, "end"], "{found}");
}

#[test]
fn a_program_that_begins_a_turn_after_the_last_plays_on() {
    let stop = "    if count_alive() == 1:\n        break\n";
    let stops_late = format!("    when[sx][sy] = t + 1\n{stop}");
    let edits = [(stop, ""), ("    when[sx][sy] = t + 1\n", &stops_late)];
    assert_turret_ends_wrongly(&edits, "plays-on");
}

#[test]
fn a_knight_that_stays_on_the_board_shows_when_it_falls() {
    let edits = [("if knight.health <= 0:\n                paint(knight, 0)\n", "pass\n")];
    assert_departs("royal-knight-duel", &edits, json!(["differs", "traps", "owner"]));
}

#[test]
fn a_second_copy_that_is_left_behind_shows_before_the_harm_that_it_does() {
    // It is left behind only where that changes the damage.
    let step = "knight.c += dc
        if knight is chain[0] or knight.h * knight.w > 1 or floor[knight.r][knight.c] != 1 \\
                or floor[knight.r - dr][knight.c] == 1:
            tops[knight.number - 1] += dr\n";
    let edits = [
        ("for _ in range(orders):", "tops = [it.r for it in knights]\nfor _ in range(orders):"),
        ("knight.c += dc\n", step),
        (
            "floor[r][c] == 1 for",
            "floor[(r - knight.r + tops[knight.number - 1]) % side][c] == 1 for",
        ),
    ];
    assert_departs("royal-knight-duel", &edits, json!(["differs", "push", "tops"]));
}

#[test]
fn a_knight_that_outlives_its_health_shows_at_the_damage() {
    let edits = [
        ("[number - 1].health > 0", "[number - 1].health >= 0"),
        ("  if knight.health > 0:", "  if knight.health >= 0:"),
        ("health <= 0", "health < 0"),
        ("knights if knight.health > 0", "knights if knight.health >= 0"),
    ];
    assert_departs("royal-knight-duel", &edits, json!(["differs", "traps", "owner"]));
}

#[test]
fn a_program_that_stops_too_soon_departs_at_the_end() {
    let edits = [("for t in range(k):", "for t in range(min(k, 5)):")];
    assert_turret_ends_wrongly(&edits, "ends-early");
}

#[test]
fn a_slip_in_printing_blames_no_variable() {
    let edits = [("print(ans)", "print(ans - (ans == 9))")];
    let Some((found, _)) = departure("turret", Path::new(PYTHON), &edits) else { return };
    assert_eq!([&found["kind"], &found["variable"]], [&json!("only-in-answer"), &Value::Null]);
}

#[test]
fn nothing_is_said_of_a_program_that_mirrors_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("guess.py");
    std::fs::write(&file, "n = int(input())\nfor turn in range(4):\n    n += 1\nprint(n)\n")
        .unwrap();
    let Some(report) = check_json("artistry", &file, &[]) else { return };
    assert_eq!([&report["verdict"], &report["departure"]], [&json!("wrong-answer"), &Value::Null]);
}

#[test]
fn an_exam_passes_by_its_address_and_no_diagnosis_watches_nothing() {
    let address = "https://www.codetree.ai/training-field/frequent-problems/problems/artistry";
    let (_folder, right) = edited(&solution(ARTISTRY), &[MENDED_CROSS]);
    let Some(report) = check_json(address, &right, &[]) else { return };
    assert_eq!([&report["verdict"], &report["problem"]], ["passed", "artistry"]);
    let report = check_json(address, &solution(ARTISTRY), &["--no-diagnosis"]).unwrap();
    assert_eq!([&report["verdict"], &report["departure"]], [&json!("wrong-answer"), &Value::Null]);
}

#[test]
fn an_exam_in_its_own_form_shows_state_that_is_not_reset() {
    let source = std::fs::read_to_string(solution(ARTISTRY)).unwrap();
    let (functions, _) =
        source[source.find("def near").unwrap()..].split_once("total = 0").unwrap();
    let cases = "total = 0
for case in range(1, int(input()) + 1):
    n = int(input())
    board = [list(map(int, input().split())) for _ in range(n)]
    for _ in range(4):
        total += score()
        rotate()
    print(f'#{case} {total}')
";
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("exam.py");
    std::fs::write(&file, functions.replace(MENDED_CROSS.0, MENDED_CROSS.1) + cases).unwrap();
    let Some(report) = check_json("artistry", &file, &["--batch"]) else { return };
    assert!(report["failures"][0]["input"].as_str().unwrap().starts_with("2\n"), "{report}");
    assert_eq!(report["departure"], Value::Null);
}

#[test]
fn an_unused_import_that_only_old_jdks_have_is_no_error() {
    let import = ("import java.io.*;", "import java.io.*;\nimport javax.xml.ws.Holder;");
    let (_folder, file) = edited(Path::new(JAVA), &[import]);
    let Some(report) = check_json("turret", &file, &[]) else { return };
    assert_eq!(report["verdict"], "passed");
}
