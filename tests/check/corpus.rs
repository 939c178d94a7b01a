//! Every solution in the corpus gets the verdict that it must.

use serde::Deserialize;

use super::{check_json, solution};

#[derive(Deserialize)]
struct Verdicts {
    solution: Vec<Listed>,
}

#[derive(Deserialize)]
struct Listed {
    file: String,
    verdict: String,
    #[serde(default)]
    flags: Vec<String>,
}

fn gets_its_verdicts(problem: &str) {
    let verdicts: Verdicts =
        toml::from_str(include_str!("../corpus/solutions/verdicts.toml")).unwrap();
    let listed: Vec<&Listed> =
        verdicts.solution.iter().filter(|listed| listed.file.starts_with(problem)).collect();
    let files = || std::fs::read_dir(solution(problem)).unwrap().count();
    assert_eq!(listed.len(), files(), "every file has a verdict");
    for Listed { file, verdict, flags } in &listed {
        let flags: Vec<&str> = flags.iter().map(String::as_str).collect();
        let Some(report) = check_json(problem, &solution(file), &flags) else { continue };
        assert_eq!(report["verdict"], *verdict, "{file}: {:.2000}", report.to_string());
    }
    assert_eq!(listed.len(), files(), "nothing is written beside a solution");
}

#[test]
fn turret() {
    gets_its_verdicts("turret");
}

#[test]
fn cards() {
    gets_its_verdicts("cards");
}

#[test]
fn defense() {
    gets_its_verdicts("defense");
}
