//! Whom to believe, row by row.

use std::collections::HashSet;
use std::sync::Mutex;
use std::sync::atomic::Ordering;

use super::*;
use crate::check::execute::{Execute, Start};
use crate::check::fake::{
    Fake, checked, conclude, crashes, oracle, plan, prints, problem, takes, try_oracle,
    with_example,
};
use crate::check::hint::Advice;
use crate::check::oracle::Doubt;
use crate::check::plan::CheckPlan;
use crate::problem::Problem;
use crate::process::{Limits, Run, RunError};

const LIST: &str = "n = 1..2000\nlist n of 0..1000";

fn first_input(findings: &Findings) -> &str {
    &findings.failures[0].trial.input
}

#[test]
fn a_reference_that_fails_an_example_is_refused() {
    let problem = with_example(problem(LIST), "1\n5\n", "0\n");
    let outcome = try_oracle(problem, &[&Fake::right(), &Fake::wrong_when(|_| true)]);
    let Err(CheckError::ReferenceFailsExample { reference, example, .. }) = outcome else {
        panic!("it was believed")
    };
    assert_eq!((reference.as_str(), example), ("blog2", 1));
}

#[test]
fn a_failed_example_is_certain_and_shrinks_unless_the_description_is_a_draft() {
    let with_example = || with_example(problem(LIST), "3\n5 70 9\n", "0\n");
    let solution = Fake::wrong_when(|all| all.contains(&70));
    let findings = checked(with_example(), &solution, &[&Fake::right()]);
    assert_eq!((findings.verdict(), first_input(&findings)), (Verdict::WrongAnswer, "1\n70\n"));
    let findings =
        checked(Problem { is_draft: true, ..with_example() }, &solution, &[&Fake::right()]);
    assert_eq!((findings.verdict(), first_input(&findings)), (Verdict::WrongAnswer, "3\n5 70 9\n"));
}

#[test]
fn a_brute_force_serves_on_small_inputs_and_the_largest_still_run() {
    let brute_force = Fake::of(|all| takes(2_f64.powi(all[0] as i32 - 20)));
    let findings = checked(problem(LIST), &Fake::right(), &[&brute_force]);
    assert!(findings.verdict() == Verdict::Passed && findings.skips.too_slow > 0);
    let timeouts = brute_force
        .inputs
        .lock()
        .unwrap()
        .iter()
        .filter(|input| input.split(' ').count() > 20)
        .count();
    assert!(timeouts <= 6, "it waited for {timeouts} hopeless runs");

    let findings = checked(problem(LIST), &Fake::wrong_when(|all| all[0] == 9), &[&brute_force]);
    assert_eq!(findings.verdict(), Verdict::WrongAnswer);
    let small_array = Fake::of(|all| if all[0] > 1500 { crashes() } else { prints(0) });
    let findings = checked(problem(LIST), &small_array, &[&brute_force]);
    assert!(
        findings.verdict() == Verdict::RuntimeError && first_input(&findings).starts_with("1501\n")
    );
}

#[test]
fn where_a_reference_crashes_or_two_disagree_nobody_is_blamed() {
    let is_odd = |all: &[i64]| all[0] == 1;
    let crasher = Fake::of(move |all| if is_odd(all) { crashes() } else { prints(0) });
    let findings = checked(problem(LIST), &Fake::wrong_when(is_odd), &[&crasher]);
    let (input, doubt) = findings.skips.smallest.as_ref().unwrap();
    assert_eq!((findings.verdict(), input.as_str()), (Verdict::Passed, "1\n0\n"));
    assert!(matches!(**doubt, Doubt::Crashed { .. }) && findings.skips.doubtful > 1);

    let findings =
        checked(problem(LIST), &Fake::right(), &[&Fake::wrong_when(is_odd), &Fake::right()]);
    assert_eq!(findings.verdict(), Verdict::Passed);
    assert!(matches!(*findings.skips.smallest.unwrap().1, Doubt::Disagree(_)));
}

#[test]
fn after_a_warning_or_under_a_draft_a_failure_only_differs() {
    let crasher = Fake::of(|all| if all == [1, 0] { crashes() } else { prints(0) });
    for solution in [
        Fake::wrong_when(|all| all[0] > 4),
        Fake::of(|all| if all[0] > 4 { crashes() } else { prints(0) }),
    ] {
        assert_eq!(checked(problem(LIST), &solution, &[&crasher]).verdict(), Verdict::Differs);
        let draft = Problem { is_draft: true, ..problem(LIST) };
        assert_eq!(checked(draft, &solution, &[&Fake::right()]).verdict(), Verdict::Differs);
        assert_ne!(
            checked(problem(LIST), &solution, &[&Fake::right()]).verdict(),
            Verdict::Differs
        );
    }
}

#[test]
fn with_no_reference_only_examples_and_crashes_count() {
    let with_example = || with_example(problem(LIST), "1\n5\n", "0\n");
    let verdict = |solution: Fake| checked(with_example(), &solution, &[]).verdict();
    assert_eq!(verdict(Fake::wrong_when(|all| all[0] > 1)), Verdict::Inconclusive);
    assert_eq!(verdict(Fake::wrong_when(|all| all[1] == 5)), Verdict::WrongAnswer);
    assert_eq!(
        verdict(Fake::of(|all| if all[0] > 1 { crashes() } else { prints(0) })),
        Verdict::RuntimeError
    );
}

#[test]
fn an_input_whose_answer_breaks_a_guarantee_is_never_run() {
    let (square, solution) =
        (Fake::of(|all| prints(all[0] * all[0])), Fake::of(|all| prints(all[0] * all[0] % 2001)));
    let findings = checked(problem("1..500\nwhere answer <= 2000"), &solution, &[&square]);
    assert_eq!(
        (findings.verdict(), findings.cases(), findings.is_exhaustive),
        (Verdict::Passed, 44, true)
    );

    let impossible = oracle(problem("1..500\nwhere answer < 0"), &[&square]);
    assert!(matches!(
        conclude(&solution, &impossible, &plan(1000)),
        Err(CheckError::NothingToTry(None))
    ));
}

#[test]
fn each_answer_is_worked_out_once() {
    let reference = Fake::right();
    checked(
        with_example(problem(LIST), "1\n5\n", "0\n"),
        &Fake::wrong_when(|all| all[0] > 30),
        &[&reference],
    );
    let inputs = reference.inputs.lock().unwrap();
    let distinct = HashSet::<&String>::from_iter(inputs.iter()).len();
    // The input that failed, and what it shrank to, are asked for again in a new process.
    assert!(distinct > 100 && inputs.len() <= distinct + 2, "{distinct} of {}", inputs.len());
}

#[test]
fn state_is_said_to_leak_only_when_each_case_passes_alone() {
    let (description, each) = ("T = 1..5\nrepeat T:\n  1..9", |all: &[i64]| {
        all[1..].iter().map(|it| format!("{it}\n")).collect::<String>()
    });
    let running_sum = Fake::of(|all| {
        prints(
            (1..all.len())
                .map(|end| format!("{}\n", all[1..=end].iter().sum::<i64>()))
                .collect::<String>(),
        )
    });
    let findings =
        checked(problem(description), &running_sum, &[&Fake::of(move |all| prints(each(all)))]);
    assert_eq!(
        (first_input(&findings), &findings.hints[..]),
        ("2\n1\n1\n", &[Hint::StateLeaks][..])
    );
}

#[test]
fn a_wrong_answer_from_an_ordinary_process_stands_though_it_varies() {
    let runs = std::sync::atomic::AtomicU32::new(0);
    let solution =
        Fake::of(move |_| prints(u32::from(runs.fetch_add(1, Ordering::Relaxed) % 30 == 29)));
    solution.is_cold.store(true, Ordering::Relaxed);
    let findings = checked(problem("1..1000"), &solution, &[&Fake::right()]);
    assert_eq!(findings.verdict(), Verdict::WrongAnswer);
    assert!(matches!(findings.failures[0].advice, Some(Advice::Varies)));
}

#[test]
fn a_faster_runtime_is_advised_only_where_the_method_is_fast_enough() {
    for (power, is_advised) in [(1, true), (2, false)] {
        let slow =
            Fake::of(move |numbers| takes(5.0 * (numbers.len() as f64 / 5000.0).powi(power)));
        let solution = Fake { faster: Some(Fake::right().into()), ..slow };
        let findings = checked(problem("list 1..5000 of 1..9"), &solution, &[&Fake::right()]);
        assert_eq!(findings.verdict(), Verdict::TimeLimit);
        assert_eq!(findings.failures[0].advice.is_some(), is_advised);
    }
}

#[test]
fn an_endless_loop_is_given_the_full_limit_once_and_is_shown_before() {
    let (full_waits, shown) = (Mutex::new(Vec::new()), Mutex::new(Vec::new()));
    struct Loops<'a>(Fake, &'a Mutex<Vec<String>>);
    impl Execute for Loops<'_> {
        fn run(&self, input: &str, limits: Limits, start: Start) -> Result<Run, RunError> {
            let run = self.0.run(input, limits, start)?;
            if run.cpu == plan(0).limits.cpu {
                self.1.lock().unwrap().push(input.to_owned());
            }
            Ok(run)
        }
    }
    let solution =
        Loops(Fake::of(|all| takes(if all.contains(&7) { 1e6 } else { 0.0 })), &full_waits);
    let problem = with_example(problem("n = 1..5\nlist n of 1..9"), "4\n1 7 3 9\n", "0\n");
    let may_hang = |input: &str| {
        shown.lock().unwrap().push((input.to_owned(), full_waits.lock().unwrap().len()))
    };
    let plan = CheckPlan { may_hang: &may_hang, ..plan(100) };
    let findings = conclude(&solution, &oracle(problem, &[&Fake::right()]), &plan).unwrap();
    assert!(findings.failures[0].hangs);
    assert_eq!(*full_waits.lock().unwrap(), ["1\n7\n"]);
    assert_eq!(*shown.lock().unwrap(), [("4\n1 7 3 9\n".to_owned(), 0)]);
}

#[test]
fn a_solution_that_is_slow_but_within_the_limit_is_no_endless_loop() {
    let solution = Fake::of(|all| takes(if all.len() > 3 { 1.5 } else { 0.0 }));
    let problem = with_example(problem("n = 1..5\nlist n of 1..2"), "4\n1 2 1 2\n", "0\n");
    assert_eq!(checked(problem, &solution, &[&Fake::right()]).verdict(), Verdict::Passed);
}

#[test]
fn what_leaks_in_a_references_server_blames_nobody() {
    let leaky = Fake::new(|_, start| prints(i64::from(start == Start::Warm)));
    let findings = checked(problem("1..50"), &Fake::right(), &[&leaky]);
    assert_eq!((findings.verdict(), findings.cases()), (Verdict::Passed, 50));
}

#[test]
fn slowness_is_the_judges_to_miss_only_on_the_inputs_that_it_leaves_out() {
    let is_accepted = |leniency, is_slow: fn(&[i64]) -> bool| {
        let problem = Problem { leniency, ..problem("n = 1..3000\nlist n of 1..9") };
        let program = Fake::of(move |numbers| takes(if is_slow(numbers) { 9.0 } else { 0.0 }));
        let findings = checked(problem, &program, &[&Fake::right()]);
        assert_eq!(findings.verdict(), Verdict::TimeLimit);
        findings.failures[0].judge_accepts
    };
    let on_any = |numbers: &[i64]| numbers[0] > 2000;
    let on_sorted = |numbers: &[i64]| numbers[0] > 2000 && numbers[1..].is_sorted();
    assert!(!is_accepted(None, on_sorted));
    assert!(is_accepted(Some(Leniency::LargestInputs), on_any));
    assert!(!is_accepted(Some(Leniency::WorstCases), on_any));
    assert!(is_accepted(Some(Leniency::WorstCases), on_sorted));
}
