use std::collections::HashSet;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};

use super::*;
use crate::check::execute::{Execute, Start};
use crate::check::fake::{Fake, checked, numbers, oracle, plan, prints, problem, takes};
use crate::check::growth::Order;
use crate::check::plan::CheckPlan;
use crate::check::verdict::Verdict;
use crate::problem::{Example, Problem, Rng, Shape};

const LIST: &str = "n = 1..2000\nlist n of 1..10^9";

fn searched(description: &str, solution: &Fake, plan: &CheckPlan) -> SearchResult {
    search(&Judge::new(solution, &oracle(problem(description), &[&Fake::right()]), plan)).unwrap()
}

#[test]
fn few_inputs_are_all_tried_once_and_then_it_ends() {
    let solution = Fake::right();
    let search = searched(
        "a = 1..5, b = 1..5\nwhere a != b",
        &solution,
        &CheckPlan { cases: None, ..plan(0) },
    );
    assert!(search.is_exhaustive);
    assert_eq!(search.tried, [(Stage::Tiny, 20)]);
    assert_eq!(HashSet::<&String>::from_iter(solution.inputs.lock().unwrap().iter()).len(), 20);
}

#[test]
fn fewer_cases_than_inputs_is_not_called_all() {
    let search = searched("1..100", &Fake::right(), &plan(60));
    assert!(!search.is_exhaustive);
}

#[test]
fn a_source_that_runs_dry_ends_its_stage() {
    // Too many to list, and too few of each shape for the cases that are asked for.
    let search = searched("1..6000", &Fake::right(), &plan(1_000_000));
    assert!(search.cases() <= 6000);
}

#[test]
fn the_larger_random_inputs_are_tried_though_the_smaller_ones_only_repeat() {
    let mut problem = problem("1..10^9");
    let make = |_: &mut Rng, scale| Some(format!("{}\n", if scale < 60 { 1 } else { 70_000 }));
    problem.extras.shapes = vec![Shape::new("random", Scope::Random, make)];
    let solution = Fake::wrong_when(|numbers| numbers[0] == 70_000);
    let (oracle, plan) = (oracle(problem, &[&Fake::right()]), plan(2000));
    assert!(search(&Judge::new(&solution, &oracle, &plan)).unwrap().fault.is_some());
}

#[test]
fn the_stages_go_from_tiny_to_the_largest() {
    let solution = Fake::right();
    let search = searched(LIST, &solution, &plan(200));
    let stages: Vec<Stage> = search.tried.iter().map(|(stage, _)| *stage).collect();
    assert_eq!(stages, [Stage::Tiny, Stage::Aimed, Stage::Random, Stage::Large]);
    assert_eq!(search.cases(), 200);
    assert_eq!(numbers(solution.inputs.lock().unwrap().last().unwrap()).len(), 2001);
}

#[test]
fn the_budget_can_keep_the_large_inputs_smaller() {
    let longest = |large_scale| {
        let (solution, usual) = (Fake::right(), plan(10));
        let plan = CheckPlan { budget: budget::Budget { large_scale, ..usual.budget }, ..usual };
        searched("n = 1..100000\nlist n of 1..9", &solution, &plan);
        solution.inputs.lock().unwrap().iter().map(|input| numbers(input)[0]).max().unwrap()
    };
    assert_eq!(longest(100), 100_000);
    assert!((10_000..=62_500).contains(&longest(25)));
}

#[test]
fn what_even_chance_would_miss_is_found() {
    let bugs: [fn(&[i64]) -> bool; 6] = [
        |all| {
            all[1..]
                .windows(3)
                .any(|three| three[0] > 9 && three[0] == three[1] && three[1] == three[2])
        },
        |all| all[1..].windows(3).any(|three| three[0] > 99 && three[0] + three[1] == three[2]),
        |all| all.len() > 6 && all[1..].is_sorted_by(|one, other| one > other),
        |all| all.len() < 6 && all.iter().sum::<i64>() > i32::MAX.into(),
        |all| all.contains(&1_000_000_000) && all[1..].contains(&1),
        |all| all[0] == 2000,
    ];
    for (index, bug) in bugs.into_iter().enumerate() {
        assert!(searched(LIST, &Fake::wrong_when(bug), &plan(3000)).fault.is_some(), "bug {index}");
    }
}

#[test]
fn the_fault_does_not_depend_on_the_jobs() {
    let solution = Fake::wrong_when(|all| all.iter().sum::<i64>() % 97 == 96);
    let [one, many] =
        [1, 6].map(|jobs| searched(LIST, &solution, &CheckPlan { jobs, ..plan(2000) }));
    assert_eq!(one.fault.unwrap().trial.input, many.fault.unwrap().trial.input);
    assert_eq!(one.tried, many.tried);
}

#[test]
fn extra_output_does_not_end_the_search() {
    let solution = Fake::of(|all| prints(format!("debug\n{}", i64::from(all[0] > 3))));
    let search = searched(LIST, &solution, &plan(300));
    assert!(
        search.blemish.is_some() && search.fault.unwrap().trial.verdict == Verdict::WrongAnswer
    );
}

#[test]
fn a_timeout_on_a_large_input_is_timed() {
    let solution = Fake::of(|all| takes((all[0] as f64 / 20_000.0).powi(2)));
    let search = searched("n = 1..100000\nlist n of 1..9", &solution, &plan(50));
    assert_eq!(search.fault.unwrap().growth.unwrap().order, Some(Order::Quadratic));
}

#[test]
fn a_program_that_is_slow_on_small_inputs_meets_the_large_ones_early() {
    let slow_runs = |seconds_on_large: f64| {
        let (stage, runs) = (Arc::new(Mutex::new(Stage::Given)), Arc::new(Mutex::new(0)));
        let (seen, counted) = (stage.clone(), runs.clone());
        let solution = Fake::of(move |_| match *seen.lock().unwrap() {
            Stage::Random => {
                *counted.lock().unwrap() += 1;
                takes(0.6)
            }
            Stage::Large | Stage::Timing => takes(seconds_on_large),
            _ => takes(0.0),
        });
        let progress = |now: Stage, _: u64, _: u64| *stage.lock().unwrap() = now;
        let plan = CheckPlan { cases: None, progress: &progress, ..plan(0) };
        let fails = searched(LIST, &solution, &plan).fault.is_some();
        (fails, *runs.lock().unwrap())
    };
    let ((fails, before_timeout), (fails_too, in_all)) = (slow_runs(9.0), slow_runs(0.0));
    assert!(fails && !fails_too && 2 * before_timeout < in_all, "{before_timeout} of {in_all}");
}

fn with_two_examples() -> Problem {
    let example = |input: &str| Example { input: input.into(), output: Some("0\n".into()) };
    Problem { examples: vec![example("1\n5\n"), example("1\n6\n")], ..problem(LIST) }
}

/// What a check finds, and the inputs that it ran in new processes.
fn fresh_runs(is_wrong: fn(&[i64], Start) -> bool) -> (Vec<String>, Vec<String>) {
    let fresh = Arc::new(Mutex::new(Vec::new()));
    let noted = fresh.clone();
    let solution = Fake::new(move |input, start| {
        if start == Start::Fresh {
            noted.lock().unwrap().push(input.to_owned());
        }
        prints(i64::from(is_wrong(&numbers(input), start)))
    });
    let failures = checked(with_two_examples(), &solution, &[&Fake::right()]).failures;
    let fresh = fresh.lock().unwrap().clone();
    (failures.into_iter().map(|failure| failure.trial.input).collect(), fresh)
}

#[test]
fn a_common_bug_takes_two_new_processes() {
    let (found, fresh) = fresh_runs(|all, _| all[0] > 1 && all[1] > 700);
    assert_eq!(found, ["2\n701 1\n"]);
    assert_eq!(fresh, ["1\n5\n", "2\n701 1\n"]);
}

#[test]
fn what_fails_only_when_warm_is_not_reported_and_hides_nothing() {
    let (found, _) = fresh_runs(|all, start| start == Start::Warm && all[1] > 700);
    assert!(found.is_empty());
    let (found, _) = fresh_runs(|all, start| start == Start::Warm && all[1] == 6);
    assert!(found.is_empty());
    let (found, _) = fresh_runs(|all, start| start == Start::Warm && all[1] > 700 || all[0] > 30);
    assert!(found[0].starts_with("31\n"));
}

#[test]
fn a_later_example_that_fails_only_in_a_new_process_is_found() {
    let (found, _) = fresh_runs(|all, start| start == Start::Fresh && all == [1, 6]);
    assert_eq!(found, ["1\n6\n"]);
}

#[test]
fn a_later_example_that_fails_once_in_a_new_process_stands() {
    let has_failed = AtomicBool::new(false);
    let solution =
        Fake::wrong_when(move |all| all == [1, 6] && !has_failed.swap(true, Ordering::Relaxed));
    solution.go_cold();
    let trial = &checked(with_two_examples(), &solution, &[&Fake::right()]).failures[0].trial;
    assert!(trial.input == "1\n6\n" && trial.varies);
}
