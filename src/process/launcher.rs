//! A built program: how to start it, and how to read what it leaves.

use std::io;
use std::process::{Command, ExitStatus};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::cancel::Cancel;
use super::confinement::can_confine;
use super::crash::Crash;
use super::error::RunError;
use super::os;
use super::pattern::first_group;
use super::run::{Ending, Limits, Run};
use super::watch::{Breach, Watch, Watched, Writes};
use super::workspace::{Judged, Workspace};
use crate::problem::{Entry, Signature};

/// A harness prints this for an argument that its parameter cannot hold, counting from 1.
const MISFIT_MARK: &str = r"<banrye misfit (\d+)>";
/// A harness prints this for rows that the function's one width cannot describe.
const RAGGED_MARK: &str = "<banrye ragged>";
const LONGEST_RECORDING: usize = 32 << 20;

/// What a harness is started for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum HarnessMode {
    /// To load the solution without running it, and say how it is entered.
    Inspect,
    Once,
    /// To run it once with nothing excused: the judge has no files, and skips no code.
    Unadapted,
    /// To run one input for each line on its stdin.
    Serve,
    /// To run it once with arguments, and with no file redirected.
    Helper,
}

impl HarnessMode {
    pub fn word(self) -> &'static str {
        match self {
            Self::Inspect => "inspect",
            Self::Once => "once",
            Self::Unadapted => "unadapted",
            Self::Serve => "serve",
            Self::Helper => "helper",
        }
    }
}

/// The entry as a harness takes it: `-`, or a name and each parameter's depth, as in `f:001`.
pub fn entry_word(entry: &Entry) -> String {
    let Some(signature) = entry.signature() else { return "-".to_owned() };
    let depths = signature.parameters.iter().map(|parameter| parameter.depth.min(9).to_string());
    format!("{}:{}", signature.name, String::from_iter(depths))
}

/// The class that has the entry.
#[derive(Serialize, Deserialize)]
pub struct Owner {
    /// `Outer$Inner` for a nested one.
    pub class: String,
    pub is_entry_private: bool,
}

/// A word of banrye's making in a program's messages, and the user's word for it.
pub struct Rename {
    pub ours: String,
    pub theirs: String,
}

type MakeCommand = dyn Fn(HarnessMode, Limits) -> Command + Send + Sync;

pub struct Launcher {
    /// Owns the build that the command refers to.
    pub(super) make_command: Box<MakeCommand>,
    pub(super) cancel: Cancel,
    pub calls_function: bool,
    /// Of the function that it calls, for messages.
    pub signature: Option<Signature>,
    pub serves_warm: bool,
    /// The file in which it records its variables or its times, if it was built to.
    pub recording_file: Option<&'static str>,
    /// Whether the system keeps its writes inside the workspace.
    pub is_confined: bool,
    pub owner: Option<Owner>,
    /// The user's own command line, when that is what runs.
    pub(super) command_line: Option<String>,
    /// The CPU time that the runtime takes to start, which is not the solution's.
    pub startup: Duration,
    /// What the runtime holds beside the solution's data.
    pub spare_memory: u64,
    pub renames: Vec<Rename>,
    /// Tells from stderr whether a crash was a runtime's way to say that it was refused memory.
    pub says_out_of_memory: fn(&str) -> bool,
}

impl Launcher {
    pub fn new(
        cancel: &Cancel,
        make_command: impl Fn(HarnessMode, Limits) -> Command + Send + Sync + 'static,
    ) -> Self {
        Self {
            make_command: Box::new(make_command),
            cancel: cancel.clone(),
            calls_function: false,
            signature: None,
            serves_warm: false,
            recording_file: None,
            is_confined: can_confine(),
            owner: None,
            command_line: None,
            startup: Duration::ZERO,
            spare_memory: 0,
            renames: Vec::new(),
            says_out_of_memory: |_| false,
        }
    }

    pub fn rename(&mut self, ours: &str, theirs: &str) {
        self.renames.push(Rename { ours: ours.to_owned(), theirs: theirs.to_owned() });
    }

    pub(super) fn command(&self, mode: HarnessMode, limits: Limits, place: &Workspace) -> Command {
        let mut command = (self.make_command)(mode, limits);
        if self.command_line.is_none() {
            command.current_dir(place.path());
        }
        place.take_temporary_files(&mut command);
        command
    }

    pub(super) fn writes(&self) -> Writes {
        if self.is_confined { Writes::Confined } else { Writes::Anywhere }
    }

    pub(super) fn watch<'a>(&'a self, workspace: &'a Workspace, limits: Limits) -> Watch<'a> {
        let memory_bytes = limits.memory_bytes.saturating_add(self.spare_memory);
        let judged = if self.calls_function { Judged::Result } else { Judged::Stdout };
        Watch { workspace, limits: Limits { memory_bytes, ..limits }, judged, cancel: &self.cancel }
    }

    /// Runs a new process in a workspace that holds its input.
    pub fn run_once(
        &self,
        mode: HarnessMode,
        arguments: &[&str],
        workspace: &Workspace,
        limits: Limits,
    ) -> Result<Run, RunError> {
        let mut watch = self.watch(workspace, limits);
        watch.limits.cpu = limits.cpu.saturating_add(self.startup);
        let mut command = self.command(mode, limits, workspace);
        command.args(arguments);
        let watched = watch.process(command, self.writes())?;
        workspace.require_room()?;

        let mut run = self.collect(workspace, limits, &watched)?;
        run.startup = self.startup.min(run.cpu);
        run.cpu -= run.startup;
        if mode == HarnessMode::Unadapted && !self.calls_function {
            // The judge reads no file that the program wrote.
            run.output = workspace.stdout(limits.output_bytes)?;
        }
        if let (Some(line), Ok(status)) = (&self.command_line, watched.outcome)
            && os::shell_could_not_start(status, line, &run.stderr)
        {
            let stderr = run.stderr.trim().to_owned();
            return Err(RunError::CommandFailed { command: line.clone(), stderr });
        }
        if let Some(signature) = &self.signature
            && run.stderr.contains(RAGGED_MARK)
        {
            return Err(RunError::RaggedRows(signature.clone()));
        }
        Ok(run)
    }

    /// Reads what a run has left in its workspace.
    pub(super) fn collect(
        &self,
        workspace: &Workspace,
        limits: Limits,
        watched: &Watched<ExitStatus>,
    ) -> io::Result<Run> {
        let mut run = Run {
            ending: Ending::Finished,
            output: String::new(),
            stderr: workspace.errors()?,
            debug_prints: String::new(),
            recording: String::new(),
            cpu: watched.usage.cpu,
            startup: Duration::ZERO,
            peak_memory: watched.usage.peak_memory,
            is_warm: false,
            was_idle: watched.outcome == Err(Breach::Idle),
        };
        if self.calls_function {
            run.output = workspace.result(limits.output_bytes)?;
            run.debug_prints = workspace.debug_prints()?;
        } else {
            run.output = workspace.printed(limits.output_bytes)?;
        }
        if let Some(file) = self.recording_file {
            run.recording = workspace.recording(file, LONGEST_RECORDING)?;
        }
        for Rename { ours, theirs } in &self.renames {
            run.stderr = run.stderr.replace(ours, theirs);
        }
        run.ending = match watched.outcome {
            Err(Breach::Cpu | Breach::Idle) => Ending::TimeLimit,
            Err(Breach::Memory) => Ending::MemoryLimit,
            Err(Breach::Output) => Ending::OutputLimit,
            Ok(status) => self.ending_of_exit(status, &run),
        };
        if let Ending::Crashed { how: Crash::Misfit { .. }, .. } = run.ending {
            // The mark is the harness's, and none of the program's code has run.
            run.stderr.clear();
        }
        Ok(run)
    }

    fn ending_of_exit(&self, status: ExitStatus, run: &Run) -> Ending {
        let crashed = |how| Ending::Crashed { status: status.code(), how };
        if status.success() {
            let never_returned = self.calls_function && run.output.is_empty();
            return if never_returned { crashed(Crash::NoReturn) } else { Ending::Finished };
        }
        if run.stderr.is_empty() {
            return crashed(os::describe_failure(status));
        }
        if (self.says_out_of_memory)(&run.stderr) {
            return Ending::MemoryLimit;
        }
        crashed(self.misfit(&run.stderr).unwrap_or_else(|| os::describe_failure(status)))
    }

    fn misfit(&self, stderr: &str) -> Option<Crash> {
        let function = self.signature.clone()?;
        let position = first_group(MISFIT_MARK, stderr)?.parse().ok()?;
        Some(Crash::Misfit { position, function })
    }
}
