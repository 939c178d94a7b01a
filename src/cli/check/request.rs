//! From the arguments of `check` to a request.

use std::path::{Path, PathBuf};

use crate::cli::args::CheckArgs;
use crate::cli::names::ProblemOrSolution;
use crate::cli::outcome::{Stop, show_note};
use crate::cli::usage;
use crate::engine::{
    Depth, Document, Error, Note, ProblemName, Request, Solution, SolutionError, Solutions,
};
use crate::languages::Language;
use crate::messages::Message;

const STDIN: &str = "-";
const COMMAND: Option<&str> = Some("check");

pub fn from_arguments(args: &CheckArgs) -> Result<Request, Stop> {
    let (problem, paths) = problem_and_paths(args)?;
    if paths.iter().any(|path| path == STDIN) {
        require_lone_pipe(args, problem.as_ref(), &paths)?;
    }
    let solutions = solutions(args, paths)?;
    if args.watch && matches!(solutions, Solutions::Group(_)) {
        return Err(t!("group-watched").into());
    }
    if args.watch && problem.as_ref().is_some_and(ProblemName::takes_standard_input) {
        return Err(t!("page-piped-and-watched").into());
    }
    Ok(Request {
        is_batch: args.batch,
        against: args.against.clone(),
        language: args.language,
        inputs: args.input.clone(),
        seed: args.seed,
        cases: args.cases,
        jobs: args.jobs,
        time_limit: args.time_limit,
        memory_megabytes: args.memory_limit,
        uses_pypy: args.pypy,
        depth: depth(args),
        ..Request::new(problem, solutions)
    })
}

/// A source file that stands alone is the solution, and a folder holds solutions of any problems.
fn problem_and_paths(args: &CheckArgs) -> Result<(Option<ProblemName>, Vec<PathBuf>), Stop> {
    let stands_alone = args.solution.is_empty() && args.run.is_none();
    match &args.problem {
        ProblemOrSolution::Solution(file) if stands_alone => Ok((None, vec![file.clone()])),
        ProblemOrSolution::Folder(folder, name) if stands_alone || is_all_folders(args, name) => {
            refuse_options_of_one_problem(args)?;
            Ok((None, [std::slice::from_ref(folder), &args.solution].concat()))
        }
        ProblemOrSolution::Solution(file) | ProblemOrSolution::Folder(file, None) => {
            Err(usage::no_such_problem(&file.to_string_lossy(), COMMAND))
        }
        ProblemOrSolution::Problem(name) if stands_alone && name.takes_standard_input() => {
            Ok((None, vec![STDIN.into()]))
        }
        ProblemOrSolution::Problem(_) if stands_alone => {
            let name = format!("<{}>", t!("help-value-solution"));
            Err(usage::wrong_use(t!("usage-missing-argument", name = name), COMMAND))
        }
        ProblemOrSolution::Problem(name) | ProblemOrSolution::Folder(_, Some(name)) => {
            let paths = args.solution.iter().cloned().flat_map(matching).collect();
            Ok((Some(name.clone()), paths))
        }
    }
}

/// Whether the first folder names no problem, and only more folders follow it.
fn is_all_folders(args: &CheckArgs, name: &Option<ProblemName>) -> bool {
    name.is_none() && args.run.is_none() && args.solution.iter().all(|path| path.is_dir())
}

fn refuse_options_of_one_problem(args: &CheckArgs) -> Result<(), Message> {
    let options = [
        ("--against", !args.against.is_empty()),
        ("--input", !args.input.is_empty()),
        ("--batch", args.batch),
    ];
    match options.into_iter().find(|(_, is_given)| *is_given) {
        Some((option, _)) => Err(t!("group-needs-problem", option = option)),
        None => Ok(()),
    }
}

/// Standard input can be read only once.
fn require_lone_pipe(
    args: &CheckArgs,
    problem: Option<&ProblemName>,
    paths: &[PathBuf],
) -> Result<(), Message> {
    let is_taken = problem.is_some_and(ProblemName::takes_standard_input)
        || args.input.iter().any(|path| path == STDIN);
    if is_taken {
        return Err(t!("solution-piped-with-other"));
    }
    if args.watch || args.markdown || paths.len() > 1 {
        return Err(t!("solution-piped-not-alone"));
    }
    Ok(())
}

fn piped_solution() -> Result<Solution, Error> {
    let document = Document::open(Path::new(STDIN), || show_note(&Note::TypeInput));
    let text = document.and_then(Document::text).map_err(SolutionError::Unread)?;
    Ok(Solution::Text(text.into()))
}

fn solutions(args: &CheckArgs, paths: Vec<PathBuf>) -> Result<Solutions, Stop> {
    if let Some(line) = &args.run {
        return Ok(Solutions::One(Solution::Command(line.clone())));
    }
    if let [file] = &paths[..]
        && !file.is_dir()
    {
        if file == STDIN {
            return Ok(Solutions::One(piped_solution()?));
        }
        // Markdown is a table, which may have a single row.
        if args.markdown {
            return Ok(Solutions::Group(paths));
        }
        return Ok(Solutions::One(Solution::File(file.clone())));
    }
    let is_stray = |path: &&PathBuf| !path.is_dir() && Language::of_file(path).is_none();
    if let Some(stray) = paths.iter().find(is_stray) {
        return Err(usage::wrong_use(t!("usage-extra-argument", name = stray.display()), COMMAND));
    }
    Ok(Solutions::Group(paths))
}

/// Windows' shells leave `*.py` to the program.
fn matching(path: PathBuf) -> Vec<PathBuf> {
    let pattern = path.to_str().unwrap_or_default();
    if !pattern.contains('*') || path.exists() {
        return vec![path];
    }
    let Ok(matches) = glob::glob(pattern) else { return vec![path] };
    let files: Vec<PathBuf> = matches.flatten().collect();
    if files.is_empty() { vec![path] } else { files }
}

fn depth(args: &CheckArgs) -> Depth {
    if args.no_diagnosis {
        Depth::Counterexample
    } else if args.no_fix {
        Depth::Cause
    } else if args.fix {
        Depth::Change
    } else {
        Depth::Line
    }
}
