//! Real programs through real toolchains. A language with none here is skipped, aloud.

mod accidents;
mod functions;
mod habits;
mod warmth;

use std::fs;
use std::io::Write;
use std::time::Duration;

use super::{Ending, Limits, PrepareError, Program, Run, Setup, Solution};
use crate::problem::Entry;

const LIMITS: Limits =
    Limits { cpu: Duration::from_secs(20), memory_bytes: 1 << 30, output_bytes: 1 << 20 };
const STDIN: Setup = Setup { entry: Entry::Stdin, pypy: false };

/// `None` when the toolchain is missing; the error is the compiler's words.
fn try_prepare(name: &str, text: &[u8], setup: Setup) -> Option<Result<Program, String>> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    fs::write(&path, text).unwrap();
    let outcome = Program::prepare(&Solution::File(path), &setup);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1, "a file was left beside {name}");
    match outcome {
        Ok(program) => Some(Ok(program)),
        Err(PrepareError::Compile(words)) => Some(Err(words)),
        Err(PrepareError::Unable(why)) => {
            let is_required = std::env::var("BANRYE_REQUIRE_TOOLCHAINS").is_ok_and(|on| on == "1");
            assert!(why.key() == "runner-no-toolchain" && !is_required, "{name}: {why}");
            // `eprintln!` would be captured.
            writeln!(std::io::stderr(), "skipped {name}: {why}").unwrap();
            None
        }
    }
}

fn prepare(name: &str, text: impl AsRef<[u8]>, setup: Setup) -> Option<Program> {
    let outcome = try_prepare(name, text.as_ref(), setup)?;
    Some(outcome.unwrap_or_else(|words| panic!("{name} does not compile:\n{words}")))
}

/// A fresh run, then two by one worker. The worker checks its first against a fresh one.
fn runs(program: &Program, input: &str, limits: Limits) -> [Run; 3] {
    let (input, mut worker) = (input.as_bytes(), program.worker());
    [program.run_fresh(input, limits), worker.run(input, limits), worker.run(input, limits)]
        .map(Result::unwrap)
}

#[track_caller]
fn assert_answers(program: &Program, input: &str, expected: &str) {
    let was_warm = program.is_warm();
    for run in runs(program, input, LIMITS) {
        assert_eq!(
            (&run.ending, run.output.trim()),
            (&Ending::Finished, expected),
            "{}",
            run.stderr
        );
    }
    assert_eq!(program.is_warm(), was_warm, "the warm harness gave up");
}

fn note_keys(program: &Program) -> Vec<&str> {
    program.notes().iter().map(|note| note.key()).collect()
}
