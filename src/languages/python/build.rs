//! Finds Python, and sets a source beside the harness that runs it.

use std::path::Path;
use std::process::Command;
use std::sync::OnceLock;

use super::habits;
use crate::languages::common::{
    Adaptation, BuildJob, BuildPurpose, BuiltProgram, Kit, PrepareError, ProgramBuilder,
    require_entry,
};
use crate::process::{
    Cancel, HarnessMode, Launcher, RunError, Scratch, Tool, entry_word, write_files,
};

const COMPILER: &str = "python_compile.py";
const HARNESS: [(&str, &str); 4] = [
    (COMPILER, include_str!("harness/python_compile.py")),
    ("python_run.py", include_str!("harness/python_run.py")),
    ("python_warm.py", include_str!("harness/python_warm.py")),
    ("python_switch.py", include_str!("harness/python_switch.py")),
];
const RECORDER: (&str, &str) = ("python_watch.py", include_str!("harness/python_watch.py"));
const PROFILER: (&str, &str) = ("python_profile.py", include_str!("harness/python_profile.py"));

/// Fails on Python 2. The answer skips launchers such as pyenv's, which take longer than Python.
const WHERE_ARE_YOU: &str = "import sys; assert sys.version_info >= (3, 7); \
    sys.stdout.buffer.write(sys.executable.encode() + b'\\n')";

const CPYTHON_NAMES: &[&str] =
    if cfg!(windows) { &["python", "py", "python3"] } else { &["python3", "python"] };

pub const CPYTHON: Kit = Kit {
    name: "Python",
    id: "python",
    find: |cancel| find(CPYTHON_NAMES, "python", cancel),
    version_flag: "--version",
};
pub const PYPY: Kit = Kit {
    name: "PyPy",
    id: "pypy",
    find: |cancel| find(&["pypy3", "pypy"], "pypy", cancel),
    version_flag: "--version",
};

fn find(names: &[&'static str], kit: &'static str, cancel: &Cancel) -> Result<Tool, RunError> {
    let tool = Tool::find(names, &["-c", WHERE_ARE_YOU], cancel).map(Tool::past_its_launcher);
    tool.ok_or(RunError::NoToolchain { tool: names[0], kit })
}

pub struct Interpreter {
    python: Tool,
    spare_memory: u64,
    /// As the first source has it, so that an edited copy need not be parsed.
    starts_processes: OnceLock<bool>,
}

impl Interpreter {
    pub fn new(kit: &Kit, python: Tool) -> Self {
        let spare_memory = if kit.id == PYPY.id { 128 << 20 } else { 32 << 20 };
        Self { python, spare_memory, starts_processes: OnceLock::new() }
    }
}

impl ProgramBuilder for Interpreter {
    fn build(&self, job: &BuildJob) -> Result<BuiltProgram, PrepareError> {
        let folder = Scratch::new()?;
        write_files(folder.path(), &HARNESS)?;
        write_files(folder.path(), &[(&job.source.stand_in, job.source.text())])?;
        let python = self.python.clone();
        let entry = entry_word(job.entry);
        let tracer = match job.purpose {
            BuildPurpose::Watch => Some(RECORDER),
            BuildPurpose::Profile => Some(PROFILER),
            _ => None,
        };
        write_files(folder.path(), tracer.as_slice())?;
        let mut launcher = Launcher::new(&self.python.cancel, move |mode, _| {
            let mut command = command(&python, folder.path(), mode, &entry);
            command
                .env("BANRYE_TRACER", tracer.map_or("", |(file, _)| file.trim_end_matches(".py")));
            command
        });
        launcher.enter_by(require_entry(launcher.inspect()?)?);
        let starts_processes = || habits::starts_processes(&job.source.syntax());
        launcher.serves_warm = !self.starts_processes.get_or_init(starts_processes);
        launcher.spare_memory = self.spare_memory;

        let mut built = BuiltProgram::from(launcher);
        if job.purpose == BuildPurpose::Judge
            && let Some(call) = habits::debugger_call(&job.source.syntax())
        {
            built.adaptations.push(Adaptation::Skipped { call: call.text().to_owned() });
        }
        Ok(built)
    }
}

fn command(python: &Tool, folder: &Path, mode: HarnessMode, entry: &str) -> Command {
    let mut command = python.command();
    // The compiler leaves the harness compiled too.
    let script = if mode == HarnessMode::Inspect { COMPILER } else { "python_run.pyc" };
    // Finding the installed packages can take longer than all the rest of a start.
    command.arg("-S").arg(folder.join(script)).args([mode.word(), entry]);
    for upsetting in ["PYTHONINSPECT", "PYTHONOPTIMIZE", "PYTHONUNBUFFERED", "PYTHONWARNINGS"] {
        command.env_remove(upsetting);
    }
    // The fixed seed gives a set the same order in every run.
    command.env("PYTHONHASHSEED", "0");
    // Programmers' Python is older than the limit of 4,300 digits on `int` and `str`.
    command.env("PYTHONINTMAXSTRDIGITS", "0");
    command.envs([("PYTHONUTF8", "1"), ("PYTHONIOENCODING", "utf-8")]);
    command
}
