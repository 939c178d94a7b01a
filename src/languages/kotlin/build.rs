//! Finds kotlinc, and builds a source with it.

use crate::languages::common::{
    BuildJob, BuiltProgram, PrepareError, ProgramBuilder, blame, require_entry,
};
use crate::languages::jvm::form::leetcode_imports;
use crate::languages::jvm::jdk::{ClassPlace, Jdk, find_javac, jvm_tool};
use crate::problem::Entry;
use crate::process::{Cancel, RunError, Tool, split_words};
use crate::syntax::{Node, Query, Replacement, Syntax};

const JAR: &str = "solution.jar";
/// The judges take `toLowerCase` and the like, which Kotlin 2.1 made errors.
const OLD_LIBRARY: &str = "@file:Suppress(\"DEPRECATION_ERROR\") ";
const LEETCODE_IMPORTS: &str = "import java.util.*; import kotlin.math.*; ";

pub fn find(cancel: &Cancel) -> Result<Tool, RunError> {
    let missing = RunError::NoToolchain { tool: "kotlinc", kit: "kotlin" };
    // Asking its version would take seconds.
    let mut tool = jvm_tool(which::which("kotlinc").or(Err(missing))?, cancel);
    find_javac(cancel)?;
    let options = "-Xmx1g -XX:+UseSerialGC -XX:-UsePerfData -XX:TieredStopAtLevel=1";
    tool.environment.push(("JAVA_OPTS".into(), options.into()));
    // conda's launcher works only in an activated environment.
    if let Some(prefix) = tool.path.ancestors().nth(2)
        && prefix.join("conda-meta").is_dir()
    {
        tool.environment.push(("CONDA_PREFIX".into(), prefix.into()));
    }
    Ok(tool)
}

pub struct Kotlinc(pub Tool);

impl ProgramBuilder for Kotlinc {
    fn build(&self, job: &BuildJob) -> Result<BuiltProgram, PrepareError> {
        let additions = additions(&job.source.syntax(), job.entry);
        let text = job.text_with(&additions);
        let name = job.source.stand_in.as_str();
        // Lambdas as classes spare each fresh class loader a bootstrap.
        let arguments =
            split_words(&format!("{name} -nowarn -Xlambdas=class -include-runtime -d {JAR}"));
        let compile = || self.0.build(&[(name, &text)], &arguments).map_err(blame);

        let jdk = Jdk::of(find_javac(&self.0.cancel)?);
        let as_written = |words: &str| {
            additions.iter().fold(words.to_owned(), |words, added| words.replace(&added.text, ""))
        };
        let outcome = jdk.launcher(job, ClassPlace { path: JAR, flags: &[] }, compile);
        let mut launcher = outcome.map_err(|error| error.reworded(as_written))?;
        launcher.enter_by(require_entry(launcher.inspect_cached()?)?);
        launcher.rename("Banrye_solutionKt.", "");
        Ok(launcher.into())
    }
}

fn additions(syntax: &Syntax, entry: &Entry) -> Vec<Replacement> {
    let mut additions = Vec::new();
    // A file may suppress only once.
    let is_of_file = |name: Node| name.previous().is_some_and(|colon| colon.follows(&["file"]));
    if !syntax.words("Suppress").into_iter().any(is_of_file) {
        additions.push(Replacement::insertion(0, OLD_LIBRARY));
    }
    let mut imports = LEETCODE_IMPORTS.to_owned();
    if means_kotlins_deque(syntax) {
        imports += "import kotlin.collections.ArrayDeque; ";
    }
    additions.extend(leetcode_imports(syntax, entry, &imports));
    additions
}

/// `java.util.*` hides Kotlin's own `ArrayDeque`. Java's is told by its methods and its interfaces.
fn means_kotlins_deque(syntax: &Syntax) -> bool {
    let means_another = syntax.has_class("ArrayDeque")
        || syntax.words("Deque Queue").iter().any(|name| name.precedes(&["<"]))
        || syntax
            .uses(&[Query::Method("offer* poll* peek* push pop"), Query::Import("ArrayDeque")]);
    syntax.has_word("ArrayDeque") && !means_another
}
