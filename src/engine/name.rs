//! The ways to name a problem.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use crate::catalogue::{self, Found, Listing};
use crate::languages::Language;

#[derive(Clone)]
pub enum ProblemName {
    Listed(Found),
    File(PathBuf),
    /// A problem's page, or `-` for one on standard input.
    Page(PathBuf),
}

impl ProblemName {
    pub fn parse(typed: &OsStr) -> Option<Self> {
        let text = typed.to_string_lossy();
        if is_problem_file(&text) {
            return Some(Self::File(typed.into()));
        }
        if let Some(found) = catalogue::find(&text) {
            return Some(Self::Listed(found));
        }
        is_page(typed.as_ref()).then(|| Self::Page(typed.into()))
    }

    pub fn exactly(listing: &'static Listing) -> Self {
        Self::Listed(Found::Exactly(listing))
    }

    /// The problem in the exam's form, with many cases to an input, if it has one.
    pub fn in_batches(&self) -> Option<Self> {
        Some(Self::exactly(self.listing()?.batch.as_deref()?))
    }

    pub fn listing(&self) -> Option<&'static Listing> {
        match self {
            Self::Listed(found) => Some(found.likeliest()),
            Self::File(_) | Self::Page(_) => None,
        }
    }

    /// The file that it is read from.
    pub fn path(&self) -> Option<&PathBuf> {
        match self {
            Self::Listed(_) => None,
            Self::File(path) | Self::Page(path) => Some(path),
        }
    }

    pub fn takes_standard_input(&self) -> bool {
        matches!(self, Self::Page(path) if path == Path::new("-"))
    }
}

pub fn is_problem_file(name: &str) -> bool {
    // Notepad adds a `.txt`, which Windows then hides.
    name.to_ascii_lowercase().trim_end_matches(".txt").ends_with(".toml")
}

fn is_page(path: &Path) -> bool {
    if path == Path::new("-") {
        return true;
    }
    // A missing `page.md` counts too, so that it is called a missing file and not an unknown
    // problem.
    let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
    if ["md", "html", "htm"].iter().any(|usual| extension == *usual) {
        return true;
    }
    path.exists() && !path.is_dir() && Language::of_file(path).is_none()
}
