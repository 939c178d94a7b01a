//! `--json`

use std::fs;

use serde_json::{Value, json};

use crate::common::{PROBLEMS, cases};
use crate::{CARDS, DEFENSE, TURRET, explain, input, long_turret_game};

fn trace(args: &[&str], game: &str) -> Value {
    serde_json::from_str(&explain(&[args, &["--json"]].concat(), game)).unwrap()
}

fn numbers(list: &Value) -> Vec<u64> {
    serde_json::from_value(list.clone()).unwrap()
}

fn each(list: &Value, key: &str) -> Value {
    list.as_array().unwrap().iter().map(|item| item[key].clone()).collect()
}

#[test]
fn the_samples_have_the_documented_keys() {
    let turns = &trace(&["turret"], TURRET)["turns"];
    assert_eq!(each(turns, "attacker"), json!([[1, 2], [1, 2]]));
    assert_eq!(each(turns, "attacker_by"), json!(["power", "last-attack"]));
    assert_eq!(each(turns, "target"), json!([[3, 4], [3, 4]]));
    assert_eq!(each(turns, "attack"), json!(["laser", "shell"]));
    assert_eq!(turns[0]["grid"][2], json!([9, 0, 12, 17]));
    let steps = &trace(&["cards"], CARDS)["steps"];
    assert_eq!(each(steps, "discarded"), json!([[], [], [], [2, 2, 3]]));
    assert_eq!(trace(&["defense"], DEFENSE)["passes"], json!([1, 3, 4]));
}

#[test]
fn every_case_gets_its_answer() {
    for problem in PROBLEMS {
        for case in cases(problem, "in") {
            let trace = trace(&[problem], &fs::read_to_string(&case).unwrap());
            let answers =
                trace["answers"].as_array().cloned().unwrap_or(vec![trace["answer"].clone()]);
            let lines: String = answers.iter().map(|answer| format!("{answer}\n")).collect();
            assert_eq!(lines, fs::read_to_string(case.with_extension("out")).unwrap(), "{case:?}");
        }
    }
}

#[test]
fn it_is_whole_unless_turns_are_chosen() {
    let whole = trace(&["turret"], &long_turret_game());
    assert_eq!(whole["turns"].as_array().unwrap().len(), 1000);
    let part = trace(&["turret", "--turns", "500..501"], &long_turret_game());
    assert_eq!(part["turns"], json!([whole["turns"][499], whole["turns"][500]]));
    assert_eq!(part["answer"], whole["answer"]);
}

#[test]
fn the_language_changes_nothing() {
    for (problem, game) in PROBLEMS.into_iter().zip([TURRET, CARDS, DEFENSE]) {
        assert_eq!(trace(&[problem, "--lang", "ko"], game), trace(&[problem], game));
    }
}

#[test]
fn a_large_hand_discards_all_but_its_largest_cards() {
    let game = input("5000\n3000 0", 3000, 1000);
    let mut hand: Vec<u64> =
        game.split_whitespace().skip(3).map(|it| it.parse().unwrap()).collect();
    hand.sort_unstable();
    let trace = trace(&["cards"], &game);
    hand.truncate(hand.len() - numbers(&trace["answers"])[0] as usize);
    assert_eq!(numbers(&trace["steps"][0]["discarded"]), hand);
}

#[test]
fn a_plan_is_affordable_and_one_more_round_is_not() {
    for (soldiers, passes) in [(0, 0), (0, 3), (40, 0), (40, 1), (57, 2), (90, 6), (130, 9)] {
        let trace = trace(&["defense"], &input(&format!("{soldiers} {passes}"), 40, 23));
        let waves = numbers(&each(&trace["rounds"], "wave"));
        let (held, passed) = (trace["answer"].as_u64().unwrap(), numbers(&trace["passes"]));
        let paid = (1..=held).filter(|round| !passed.contains(round));
        assert!(passed.len() <= passes);
        assert!(paid.map(|round| waves[round as usize - 1]).sum::<u64>() <= soldiers);

        let mut one_more = waves[..=held as usize].to_vec();
        one_more.sort_unstable();
        let needed: u64 = one_more.iter().rev().skip(passes).sum();
        assert!(needed > soldiers);
        assert_eq!(trace["needed_for_one_more"], needed);
    }
}
