//! Finds Node, and sets a source beside the harness that runs it.

use serde::Serialize;

use super::entry::{self, Home};
use super::modules;
use crate::languages::common::{
    BuildJob, BuildPurpose, BuiltProgram, PrepareError, ProgramBuilder, leetcode, require_entry,
};
use crate::problem::Entry;
use crate::process::{
    Cancel, Launcher, Owner, RunError, Scratch, Tool, entry_word, main_stack_bytes, write_files,
};
use crate::syntax::{Node, Query, Role, Syntax};

const START: &str = "node_run.js";
const HARNESS: [(&str, &str); 7] = [
    (START, include_str!("harness/node_run.js")),
    ("node_solution.js", include_str!("harness/node_solution.js")),
    ("node_json.js", include_str!("harness/node_json.js")),
    ("node_warm.js", include_str!("harness/node_warm.js")),
    ("node_switch.js", include_str!("harness/node_switch.js")),
    ("node_profile.js", include_str!("harness/node_profile.js")),
    // Or Node would obey a package.json in some folder above.
    ("package.json", "{}"),
];

/// What Baekjoon gives Node.
const STACK_BYTES: u64 = 64 << 20;

pub fn find(cancel: &Cancel) -> Result<Tool, RunError> {
    let answer = |tool| {
        let node = Tool { hidden_variables: &["NODE_OPTIONS", "FORCE_COLOR"], ..tool };
        node.answering(&["-p", "process.execPath"])
    };
    let node = Tool::on_path(&["node", "nodejs"], cancel).find_map(answer);
    node.map(Tool::past_its_launcher).ok_or(RunError::NoToolchain { tool: "node", kit: "node" })
}

/// What the harness must know of the source, which it does not parse itself.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct SourceFacts {
    is_module: bool,
    is_strict: bool,
    awaits: bool,
    reads_input: bool,
    has_switch: bool,
    has_line_marks: bool,
    /// The text to run where the judge calls a function.
    without_trials: Option<String>,
}

pub struct NodeRuntime(pub Tool);

impl ProgramBuilder for NodeRuntime {
    fn build(&self, job: &BuildJob) -> Result<BuiltProgram, PrepareError> {
        let syntax = job.source.syntax();
        let home = job.entry.signature().and_then(|signature| entry::find(&syntax, signature));
        let folder = write_folder(job, home)?;
        let entry = match home {
            None => entry_word(&Entry::Stdin),
            Some(Home::TopLevel) => entry_word(job.entry),
            Some(Home::Class) => format!("{}.{}", leetcode::CLASS, entry_word(job.entry)),
        };
        let node = self.0.clone();
        let mut launcher = Launcher::new(&self.0.cancel, move |mode, limits| {
            let mut command = node.command();
            command.arg(format!("--max-old-space-size={}", limits.heap_megabytes()));
            // A function gets Node's own stack, on which `Math.max(...list)` fails as at the judge.
            if home.is_none() {
                let bytes = STACK_BYTES.min(main_stack_bytes() / 8 * 7);
                command.arg(format!("--stack-size={}", bytes >> 10));
            }
            command.arg(folder.path().join(START)).args([mode.word(), &entry]);
            command
        });
        launcher.enter_by(require_entry(launcher.inspect()?)?);
        if home == Some(Home::Class) {
            let class = leetcode::CLASS.to_owned();
            launcher.owner = Some(Owner { class, is_entry_private: false });
        }
        launcher.serves_warm = true;
        launcher.spare_memory = 128 << 20;
        Ok(launcher.into())
    }
}

fn write_folder(job: &BuildJob, home: Option<Home>) -> Result<Scratch, RunError> {
    let syntax = job.source.syntax();
    let mut changes = modules::as_script(&syntax);
    let is_module = !changes.is_empty() || job.source.name.ends_with(".mjs");
    changes.extend(modules::with_own_import(&syntax));
    let text = job.text_with(&changes);

    let mut facts = SourceFacts {
        is_module,
        is_strict: is_module || opens_with_use_strict(&syntax),
        awaits: is_module || syntax.words("await").into_iter().any(is_top_level_keyword),
        reads_input: syntax.uses(&[Query::Name("stdin readFile*"), Query::Text("*stdin")]),
        has_switch: job.purpose == BuildPurpose::Switch,
        has_line_marks: job.purpose == BuildPurpose::Profile,
        without_trials: None,
    };
    if let (Some(signature), Some(home)) = (job.entry.signature(), home) {
        changes.extend(entry::without_trials(&syntax, signature, home));
        facts.without_trials = Some(job.text_with(&changes));
    }
    let facts = serde_json::to_string(&facts).map_err(std::io::Error::from)?;

    let folder = Scratch::new()?;
    write_files(folder.path(), &HARNESS)?;
    write_files(folder.path(), &[(&*job.source.stand_in, text), ("banrye_facts.json", facts)])?;
    Ok(folder)
}

fn opens_with_use_strict(syntax: &Syntax) -> bool {
    let first_statement = syntax.top_level().find(|node| node.kind() != "hash_bang_line");
    first_statement.and_then(Node::first).and_then(Node::string_content) == Some("use strict")
}

fn is_top_level_keyword(word: Node) -> bool {
    word.is(Role::Token) && !word.ancestors().any(entry::is_function)
}
