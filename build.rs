//! Links the command at a fixed address on x86-64 Linux.
//!
//! Relocating the tables of its parsers would be a tenth of a short `solve`. A random address
//! guards little here: the only text that its C code reads is a source that it also runs.

use std::env;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    let setting = |name| env::var(name).unwrap_or_default();
    // The flag would undo a static link.
    let is_dynamic = !setting("CARGO_CFG_TARGET_FEATURE").contains("crt-static");
    if setting("TARGET") == "x86_64-unknown-linux-gnu" && is_dynamic {
        println!("cargo::rustc-link-arg-bins=-no-pie");
    }
}
