//! Imports point one way.

use std::fs;
use std::path::{Path, PathBuf};

/// Each may use only those after it.
const LAYERS: [&str; 8] =
    ["cli", "report", "check", "runner", "problems", "problem", "input", "vector"];

fn sources(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let paths = entries.flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] });
    let is_test = |path: &PathBuf| {
        path.iter().any(|part| ["tests", "tests.rs", "build.rs"].iter().any(|name| part == *name))
    };
    paths
        .filter(|path| path.extension().is_some_and(|kind| kind == "rs") && !is_test(path))
        .collect()
}

#[test]
fn no_layer_uses_one_above_it() {
    for (index, layer) in LAYERS.iter().enumerate() {
        let mut forbidden = LAYERS[..index].to_vec();
        if ["check", "runner"].contains(layer) {
            forbidden.extend(["problems", "turret", "cards", "defense"]);
        }
        for path in sources(&Path::new("src").join(layer)) {
            let text = fs::read_to_string(&path).unwrap();
            for name in &forbidden {
                assert!(!text.contains(&format!("crate::{name}::")), "{path:?} uses {name}");
            }
        }
    }
}
