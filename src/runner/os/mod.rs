//! System calls, behind the same few names on every system.

#[cfg(all(unix, not(target_os = "macos")))]
mod linux;
#[cfg(target_os = "macos")]
mod macos;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

use std::process::ExitStatus;
use std::time::Duration;

#[cfg(unix)]
use unix as system;
#[cfg(windows)]
use windows as system;

pub use system::{
    Group, Process, command_exists, describe_failure, exit_status, has_strays, kill_strays,
    main_stack_bytes, shell, shell_could_not_start,
};

/// Room for a recursion a million calls deep.
pub const STACK_BYTES: u64 = 256 << 20;

#[derive(Debug, Clone, Copy, Default)]
pub struct Usage {
    pub cpu: Duration,
    /// Resident memory, as the judges count it.
    pub peak_memory: Option<u64>,
}

impl Usage {
    /// Of two processes side by side.
    fn plus(self, other: Self) -> Self {
        let memories = [self.peak_memory, other.peak_memory].into_iter().flatten();
        Self { cpu: self.cpu + other.cpu, peak_memory: memories.reduce(|sum, more| sum + more) }
    }

    /// Of two measurements of one run.
    pub fn max(self, other: Self) -> Self {
        Self { cpu: self.cpu.max(other.cpu), peak_memory: self.peak_memory.max(other.peak_memory) }
    }
}

#[derive(Debug, Clone, Copy)]
pub struct Exit {
    pub status: ExitStatus,
    pub usage: Usage,
}
