//! Finds the sources in the files and folders that a user named, and runs nothing.

use std::collections::HashSet;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::candidate::{Candidate, LARGEST_BYTES};
use super::error::SolutionError;
use super::mismatch::{LeftOut, LeftOutReason};
use crate::languages::Language;

const MOST_SOURCES: usize = 10_000;
/// Tools keep their own sources in these.
const TOOLS_FOLDERS: [&str; 6] =
    ["node_modules", "venv", "site-packages", "target", "cmake-build-debug", "cmake-build-release"];
/// A member may have written a solution in one of these, and is told that it was not checked.
const OTHER_EXTENSIONS: [&str; 11] =
    ["cs", "dart", "go", "ipynb", "php", "rb", "scala", "sql", "swift", "ts", "lua"];

/// Given a source and the folders between it and the one that was named: what it is a solution of.
pub type Sort<'a, T> = &'a dyn Fn(&Candidate, &Path) -> Result<T, LeftOutReason>;

pub struct SortedFiles<T> {
    pub solutions: Vec<(PathBuf, T)>,
    pub left_out: Vec<LeftOut>,
}

impl<T> SortedFiles<T> {
    pub fn new() -> Self {
        Self { solutions: Vec::new(), left_out: Vec::new() }
    }

    pub fn add_folder(&mut self, root: &Path, sort: Sort<T>) -> Result<(), SolutionError> {
        let before = self.count();
        let mut entries = WalkDir::new(root).min_depth(1).sort_by_file_name().into_iter();
        while let Some(entry) = entries.next() {
            if self.count() - before > MOST_SOURCES {
                return Err(SolutionError::TooManySources { most: MOST_SOURCES });
            }
            let entry = match entry {
                Ok(entry) => entry,
                Err(error) => {
                    self.leave_out(error.path().unwrap_or(root), LeftOutReason::Unreadable);
                    continue;
                }
            };
            let path = entry.path();
            if !path.is_dir() {
                self.add_file(root, path, sort);
            } else if let Some(reason) = reason_not_to_enter(path) {
                if !entry.path_is_symlink() {
                    entries.skip_current_dir();
                }
                if let Some(name) = one_name_for(path) {
                    self.leave_out(&name, reason);
                }
            }
        }
        if self.count() == before {
            return Err(SolutionError::NoSourceIn(root.to_owned()));
        }
        Ok(())
    }

    /// Keeps each file once, by whatever paths it was reached.
    pub fn deduplicated(mut self) -> Self {
        let mut seen = HashSet::new();
        self.solutions.retain(|(file, _)| seen.insert(real(file)));
        self.left_out.retain(|left_out| seen.insert(real(&left_out.path)));
        self
    }

    fn add_file(&mut self, root: &Path, file: &Path, sort: Sort<T>) {
        if !is_source(file) {
            return;
        }
        let folders = file.strip_prefix(root).ok().and_then(Path::parent).unwrap_or(Path::new(""));
        match read(file).and_then(|candidate| sort(&candidate, folders)) {
            Ok(sorted) => self.solutions.push((file.to_owned(), sorted)),
            Err(reason) => self.leave_out(file, reason),
        }
    }

    fn leave_out(&mut self, path: &Path, reason: LeftOutReason) {
        self.left_out.push(LeftOut { path: path.to_owned(), reason });
    }

    fn count(&self) -> usize {
        self.solutions.len() + self.left_out.len()
    }
}

fn read(file: &Path) -> Result<Candidate<'_>, LeftOutReason> {
    if is_hidden(file) {
        return Err(LeftOutReason::Hidden);
    }
    if Language::of_file(file).is_none() {
        return Err(LeftOutReason::OtherLanguage);
    }
    Candidate::read(file, None).map_err(|error| match error.kind() {
        ErrorKind::FileTooLarge => LeftOutReason::TooLarge { most_bytes: LARGEST_BYTES },
        _ => LeftOutReason::Unreadable,
    })
}

fn reason_not_to_enter(folder: &Path) -> Option<LeftOutReason> {
    let name = folder.file_name().unwrap_or_default();
    if TOOLS_FOLDERS.iter().any(|it| name == *it) || folder.join("pyvenv.cfg").is_file() {
        Some(LeftOutReason::OfTools)
    } else if is_hidden(folder) {
        Some(LeftOutReason::Hidden)
    } else if folder.is_symlink() {
        Some(LeftOutReason::Linked)
    } else {
        None
    }
}

/// Its only source, or the folder itself if it has more. With none it is not worth a line.
fn one_name_for(folder: &Path) -> Option<PathBuf> {
    let paths = WalkDir::new(folder).into_iter().flatten().map(|entry| entry.into_path());
    let mut sources = paths.filter(|path| is_source(path));
    let first = sources.next()?;
    Some(if sources.next().is_none() { first } else { folder.to_owned() })
}

fn is_source(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
    Language::of_file(path).is_some() || OTHER_EXTENSIONS.iter().any(|it| extension == *it)
}

fn is_hidden(path: &Path) -> bool {
    path.file_name().unwrap_or_default().as_encoded_bytes().starts_with(b".")
}

pub fn real(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| path.to_owned())
}
