//! `bits/stdc++.h`, compiled once. Reading it is most of the time that a short program builds in.

use crate::process::{Prelude, Tool, split_words};
use crate::syntax::Syntax;

const HEADER: (&str, &str) = ("banrye_all.h", "#include <bits/stdc++.h>\n");

/// Only for a source that opens with it, since a macro or a pragma before it would change it.
///
/// Only for GCC on Linux. That reads the header's text if the compiled one does not fit, where
/// Clang stops with an error, and so may MinGW.
pub fn header(syntax: &Syntax, compiler: &Tool, flags: &str) -> Option<Prelude> {
    let first = syntax.leaves().next()?;
    let opens_with_it = first.kind() == "#include" && first.precedes(&["<bits/stdc++.h>"]);
    let is_gcc = cfg!(target_os = "linux") && compiler.version.contains("Free Software Foundation");
    if !opens_with_it || !is_gcc {
        return None;
    }
    let arguments = split_words(&format!("{flags} -x c++-header {}", HEADER.0));
    let build = compiler.build(&[HEADER], &arguments).ok()?;
    Some(Prelude {
        arguments: vec!["-include".into(), build.path().join(HEADER.0).into()],
        _build: build,
    })
}
