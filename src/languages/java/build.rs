//! Builds a Java source.

use super::names::{self, PACKAGE};
use super::warm_javac::WarmJavac;
use crate::languages::common::{
    Adaptation, BuildJob, BuildPurpose, BuiltProgram, PrepareError, ProgramBuilder, require_entry,
};
use crate::languages::jvm::form::{Package, leetcode_imports};
use crate::languages::jvm::jdk::{ClassPlace, Jdk, USUAL_ERRORS};
use crate::process::{Launcher, Tool};

const SWITCH: (&str, &str) = ("Switch.java", include_str!("harness/Switch.java"));
const RECORDER: (&str, &str) = ("Watch.java", include_str!("harness/Watch.java"));
const PROFILER: (&str, &str) = ("Profile.java", include_str!("harness/Profile.java"));
const LEETCODE_IMPORTS: &str = "import java.util.*; import java.util.function.*; \
    import java.util.stream.*; import java.math.*; ";
/// Lets the harness empty the reader that `IO.readln` keeps. Java 8 does not know the second.
const OPEN_IO: &[&str] =
    &["-XX:+IgnoreUnrecognizedVMOptions", "--add-opens=java.base/java.lang=ALL-UNNAMED"];

pub struct JavaBuilder {
    jdk: Jdk,
    warm_javac: WarmJavac,
}

impl ProgramBuilder for JavaBuilder {
    fn build(&self, job: &BuildJob) -> Result<BuiltProgram, PrepareError> {
        let syntax = job.source.syntax();
        let mut changes = names::with_any_file_name(&syntax);
        changes.extend(leetcode_imports(&syntax, job.entry, LEETCODE_IMPORTS));
        if job.entry.signature().is_none() {
            changes.extend(names::without_unused_old_imports(&syntax));
        }
        let mut adaptations = Vec::new();
        if let Some(package) = Package::of(&syntax) {
            changes.extend(names::with_plain_package(&syntax, &package));
            adaptations.push(Adaptation::Package { name: syntax.text[package.span()].to_owned() });
        }

        let our_package = format!("{PACKAGE}.");
        let as_written =
            |words: &str| words.replace(LEETCODE_IMPORTS, "").replace(&our_package, "");
        let outcome = self.launcher(job, &job.text_with(&changes));
        let mut launcher = outcome.map_err(|error| error.reworded(as_written))?;
        launcher.rename(&our_package, "");
        Ok(BuiltProgram { launcher, adaptations })
    }
}

impl JavaBuilder {
    pub fn new(javac: Tool) -> Self {
        Self { jdk: Jdk::of(javac), warm_javac: WarmJavac::default() }
    }

    fn launcher(&self, job: &BuildJob, text: &str) -> Result<Launcher, PrepareError> {
        let mut files = vec![(job.source.stand_in.as_str(), text)];
        match job.purpose {
            BuildPurpose::Switch => files.push(SWITCH),
            BuildPurpose::Watch => files.push(RECORDER),
            BuildPurpose::Profile => files.push(PROFILER),
            _ => (),
        }
        let flags = if job.source.syntax().has_word("readln") { OPEN_IO } else { &[] };
        let place = ClassPlace { path: ".", flags };
        if job.purpose != BuildPurpose::Judge {
            // An inspection takes a JVM's start, and a copy is entered as its original is.
            return self.jdk.launcher(job, place, || self.warm_javac.compile(&self.jdk, &files));
        }
        let mut launcher =
            self.jdk.launcher(job, place, || self.jdk.compile(&files, USUAL_ERRORS))?;
        launcher.enter_by(require_entry(launcher.inspect_cached()?)?);
        Ok(launcher)
    }
}
