//! The commands that repeat and explain a check.

use std::path::Path;

use crate::draw::shell::{path, quoted};
use crate::engine::{Depth, GroupReport, Report, Request, Solution, Solutions};
use crate::messages::Lang;

pub fn repeat(report: &Report) -> String {
    check(Some(&report.ready.name), report.file.as_deref(), &report.request)
}

/// For any one member of a group.
pub fn repeat_for_member(group: &GroupReport) -> String {
    let problem = group.ready.as_ref().map(|ready| ready.name.as_str());
    check(problem, Some(Path::new("FILE")), &group.request)
}

fn check(problem: Option<&str>, file: Option<&Path>, request: &Request) -> String {
    let mut words = vec!["banrye check".to_owned()];
    words.extend(problem.map(|problem| quoted(&path(problem))));
    if let Some(file) = file {
        words.push(quoted(&path(file)));
    }
    for (option, value) in options(request) {
        words.push(format!("{option} {}", quoted(&value)));
    }
    if request.is_batch {
        words.push("--batch".to_owned());
    }
    if request.uses_pypy {
        words.push("--pypy".to_owned());
    }
    if request.depth == Depth::Counterexample {
        words.push("--no-diagnosis".to_owned());
    }
    words.join(" ") + &lang_option()
}

/// Those that have a value.
fn options(request: &Request) -> Vec<(&'static str, String)> {
    let mut options = Vec::new();
    for reference in &request.against {
        options.push(("--against", path(reference)));
    }
    if let Solutions::One(Solution::Command(line)) = &request.solutions {
        options.push(("--run", line.clone()));
    }
    if let Some(language) = request.language {
        options.push(("--language", language.id().to_owned()));
    }
    options.push(("--seed", request.seed.to_string()));
    if let Some(cases) = request.cases {
        options.push(("--cases", cases.to_string()));
    }
    if let Some(limit) = request.time_limit {
        options.push(("--time-limit", limit.as_secs_f64().to_string()));
    }
    if let Some(limit) = request.memory_megabytes {
        options.push(("--memory-limit", limit.to_string()));
    }
    for input in &request.inputs {
        options.push(("--input", path(input)));
    }
    options
}

fn lang_option() -> String {
    match Lang::chosen() {
        Some(lang) => format!(" --lang {}", lang.tag()),
        None => String::new(),
    }
}

pub fn explain_file(problem: &str, file: &Path) -> String {
    format!("banrye explain {problem} {}{}", quoted(&path(file)), lang_option())
}

pub fn explain_text(problem: &str, input: &str) -> String {
    let text = quoted(&input.trim_end().replace('\n', " / "));
    format!("banrye explain {problem} --text {text}{}", lang_option())
}
