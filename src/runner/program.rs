//! A solution that is ready to run, and the workers that run it.

use std::mem::discriminant;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, OnceLock};

use super::cleanup::lock;
use super::languages::{self, Language, c};
use super::launch::Launcher;
use super::run::{Ending, Limits, Run};
use super::source::Source;
use super::warm::{Served, Server};
use super::workspace::Workspace;
use super::{PrepareError, Setup, Solution, could_not_run};
use crate::messages::Message;

/// On a larger input the start hardly counts, and a process of its own measures truly.
const LARGEST_WARM_INPUT: usize = 256 << 10;

pub struct Program {
    launcher: Launcher,
    source: Option<Source>,
    setup: Setup,
    notes: Vec<Message>,
    idle_workspaces: Mutex<Vec<Workspace>>,
    sanitized: OnceLock<Option<Launcher>>,
    serves_warm: AtomicBool,
    /// Whether a warm run that finished, and one that crashed, has been held against a fresh one.
    compared: [AtomicBool; 2],
}

impl Program {
    pub fn prepare(solution: &Solution, setup: &Setup) -> Result<Self, PrepareError> {
        match solution {
            Solution::File(path) => Self::from_source(Source::read(path)?, *setup),
            Solution::Command(line) => {
                Ok(Self::new(languages::command::prepare(line)?, None, *setup, Vec::new()))
            }
        }
    }

    fn from_source(source: Source, setup: Setup) -> Result<Self, PrepareError> {
        let (launcher, notes) = languages::prepare(&source, setup)?;
        Ok(Self::new(launcher, Some(source), setup, notes))
    }

    fn new(launcher: Launcher, source: Option<Source>, setup: Setup, notes: Vec<Message>) -> Self {
        Self {
            serves_warm: launcher.serves_warm.into(),
            launcher,
            source,
            setup,
            notes,
            idle_workspaces: Mutex::default(),
            sanitized: OnceLock::new(),
            compared: Default::default(),
        }
    }

    pub fn language(&self) -> Option<Language> {
        self.source.as_ref().map(|source| source.language)
    }

    /// One line for each thing that was adapted.
    pub fn notes(&self) -> &[Message] {
        &self.notes
    }

    /// For one thread. It starts nothing until its first run.
    pub fn worker(&self) -> Worker<'_> {
        Worker { program: self, server: None }
    }

    /// Runs an ordinary new process. An error means that banrye could not.
    pub fn run_fresh(&self, input: &[u8], limits: Limits) -> Result<Run, Message> {
        self.run_with(&self.launcher, input, limits)
    }

    fn run_with(&self, launcher: &Launcher, input: &[u8], limits: Limits) -> Result<Run, Message> {
        let idle = lock(&self.idle_workspaces).pop();
        let workspace = idle.map_or_else(Workspace::new, Ok).map_err(could_not_run)?;
        let run = launcher.run_once(&workspace, input, limits)?;
        lock(&self.idle_workspaces).push(workspace);
        Ok(run)
    }

    /// What the sanitizers say about a C or C++ program on this input, where they exist.
    pub fn locate_crash(&self, input: &[u8], limits: Limits) -> Option<String> {
        let source = self.source.as_ref().filter(|source| source.language.is_c_family())?;
        let build = || languages::prepare_sanitized(source, self.setup);
        let launcher = self.sanitized.get_or_init(build).as_ref()?;
        let run = self.run_with(launcher, input, languages::sanitizer::limits(limits)).ok()?;
        languages::sanitizer::summarise(&run.stderr, source)
    }

    /// The same source with the judge's 64-bit `long`, where this system's has 32 bits.
    pub fn with_wide_long(&self) -> Option<Self> {
        if size_of::<std::ffi::c_long>() == size_of::<i64>() {
            return None;
        }
        let source = self.source.as_ref().filter(|source| source.language.is_c_family())?;
        Self::from_source(c::widen_long(source)?, self.setup).ok()
    }

    #[cfg(test)]
    pub(super) fn is_warm(&self) -> bool {
        self.serves_warm.load(Ordering::Relaxed)
    }

    fn go_cold(&self) {
        self.serves_warm.store(false, Ordering::Relaxed);
    }
}

/// Runs many inputs quickly: in a warm harness where one can serve, else in fresh processes.
pub struct Worker<'a> {
    program: &'a Program,
    server: Option<Server>,
}

impl Worker<'_> {
    pub fn run(&mut self, input: &[u8], limits: Limits) -> Result<Run, Message> {
        let program = self.program;
        let Some(warm) = self.run_warm(input, limits) else {
            return program.run_fresh(input, limits);
        };
        let compared = match warm.ending {
            Ending::Finished => &program.compared[0],
            Ending::Crashed(_) => &program.compared[1],
            Ending::TimeLimit | Ending::OutputLimit => return Ok(warm),
            // The memory may be what earlier runs left in the harness.
            Ending::MemoryLimit => return program.run_fresh(input, limits),
        };
        if compared.swap(true, Ordering::Relaxed) {
            return Ok(warm);
        }
        // A harness imitates a new process. One solution in many will see through it.
        let fresh = program.run_fresh(input, limits)?;
        let same_ending = discriminant(&fresh.ending) == discriminant(&warm.ending);
        if !same_ending || fresh.ending == Ending::Finished && fresh.output != warm.output {
            program.go_cold();
        }
        Ok(fresh)
    }

    fn run_warm(&mut self, input: &[u8], limits: Limits) -> Option<Run> {
        let Program { launcher, serves_warm, .. } = self.program;
        if !serves_warm.load(Ordering::Relaxed) {
            self.server = None;
            return None;
        }
        if input.len() > LARGEST_WARM_INPUT {
            return None;
        }
        let running = self.server.take().filter(|server| server.can_serve(limits));
        let served = running
            .map_or_else(|| Server::start(launcher, limits), Ok)
            .and_then(|server| self.server.insert(server).run(launcher, input, limits));
        match served {
            Ok(Served::Ran(run)) => Some(run),
            Ok(Served::Lost) => None,
            Ok(Served::Unfit) | Err(_) => {
                self.program.go_cold();
                None
            }
        }
    }
}
