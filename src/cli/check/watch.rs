//! `--watch`: checks again on each save.

use std::fs;
use std::path::Path;
use std::thread::sleep;
use std::time::{Duration, SystemTime};

use crate::check::Findings;
use crate::cli::outcome::{Outcome, Stop, complain, note};
use crate::problem::Checkable;

/// One file is simply polled. That also works where change notices do not
/// arrive, as on a Windows drive seen from WSL or on a network folder.
const PAUSE: Duration = Duration::from_millis(150);

pub fn run<P: Checkable>(
    file: &Path,
    check: impl Fn(&[Vec<P::Game>], &(dyn Fn() -> bool + Sync)) -> Result<Findings<P>, Stop>,
) -> Outcome {
    let mut counterexamples = Vec::new();
    let mut is_first = true;
    loop {
        // Taken before the check, so that a save during it is not missed.
        let checked = version(file);
        let is_outdated = || version(file) != checked;
        match check(&counterexamples, &is_outdated) {
            Ok(findings) => {
                let games = findings.failures.into_iter().map(|failure| failure.games);
                let games: Vec<_> = games.filter(|games| !games.is_empty()).collect();
                if !games.is_empty() {
                    counterexamples = games;
                }
            }
            Err(Stop::Error(_)) if is_outdated() => (),
            Err(Stop::Error(text)) if !is_first => complain(&text),
            Err(stop) => return Err(stop),
        }
        is_first = false;
        if !is_outdated() {
            note(t!("check-watching", path = file.display()));
        }
        wait_for_save(file, &checked);
        note(t!("check-saved"));
    }
}

type Version = Option<(Option<SystemTime>, Vec<u8>)>;

fn version(file: &Path) -> Version {
    Some((fs::metadata(file).ok()?.modified().ok(), fs::read(file).ok()?))
}

/// An editor may empty, remove or rename the file on the way, so a new version must last a moment.
fn wait_for_save(file: &Path, checked: &Version) {
    let mut last = None;
    loop {
        let now = version(file);
        if now.is_some() && now != *checked && now == last {
            return;
        }
        last = now;
        sleep(PAUSE);
    }
}
