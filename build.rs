//! Links the command at a fixed address on Linux.
//!
//! At any other, the loader first has to adjust some 40,000 pointers in its tables. That is a fifth
//! of the time in which `solve` answers a largest input. The heap, the stack and the shared
//! libraries are still placed at random.

use std::env;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    if env::var("TARGET").is_ok_and(|target| target == "x86_64-unknown-linux-gnu") {
        println!("cargo::rustc-link-arg-bins=-no-pie");
    }
}
