//! Notices that files have been saved.
//!
//! They are simply polled. That also works where change notices do not arrive, as on a Windows
//! drive seen from WSL or on a network folder.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

/// Between two polls. A save is noticed within two of these.
pub const POLL_PAUSE: Duration = Duration::from_millis(100);
/// Of a file, to tell two saves apart that have the same time and length.
const COMPARED_BYTES: u64 = 1 << 20;

#[derive(Clone, PartialEq, Eq)]
struct FileVersion {
    modified: Option<SystemTime>,
    length: u64,
    start: Vec<u8>,
}

/// A file that cannot be read has no version.
type Versions = BTreeMap<PathBuf, Option<FileVersion>>;

#[derive(Default)]
pub struct Saves {
    /// As the present check saw them.
    checked: Versions,
    last_polled: Versions,
}

impl Saves {
    /// A file that is watched already keeps its version, so that a save during a check is not
    /// missed.
    pub fn watch(&mut self, file: &Path) {
        self.checked.entry(file.to_owned()).or_insert_with(|| version(file));
    }

    /// Whether a file is not as the present check saw it, though its save may not be over.
    pub fn has_change(&self) -> bool {
        self.now() != self.checked
    }

    /// The files that have been saved since this last returned any.
    pub fn poll(&mut self) -> Vec<PathBuf> {
        let now = self.now();
        // An editor may empty, remove or rename a file on the way, so a new version must last.
        if now != self.last_polled {
            self.last_polled = now;
            return Vec::new();
        }
        let mut saved = Vec::new();
        for (file, version) in now {
            if version.is_some() && version != self.checked[&file] {
                self.checked.insert(file.clone(), version);
                saved.push(file);
            }
        }
        saved
    }

    fn now(&self) -> Versions {
        self.checked.keys().map(|file| (file.clone(), version(file))).collect()
    }
}

fn version(path: &Path) -> Option<FileVersion> {
    let file = File::open(path).ok()?;
    let metadata = file.metadata().ok()?;
    let mut start = Vec::new();
    file.take(COMPARED_BYTES).read_to_end(&mut start).ok()?;
    Some(FileVersion { modified: metadata.modified().ok(), length: metadata.len(), start })
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn a_save_counts_once_it_has_lasted_and_a_missing_file_is_none() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("my.py");
        fs::write(&file, "old").unwrap();
        let mut saves = Saves::default();
        saves.watch(&file);
        let mut polls_after = |change: &dyn Fn()| {
            change();
            [(); 3].map(|()| saves.poll().len())
        };
        assert_eq!(polls_after(&|| ()), [0, 0, 0]);
        assert_eq!(polls_after(&|| fs::remove_file(&file).unwrap()), [0, 0, 0]);
        assert_eq!(polls_after(&|| fs::write(&file, "new").unwrap()), [0, 1, 0]);
    }
}
