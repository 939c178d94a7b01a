//! Numbers as plain text.

use std::fmt::Write;

/// The values parted by `separator`, then a line end.
pub fn line(values: &[u32], separator: &str) -> String {
    let mut text = String::with_capacity(values.len() * 4);
    for (index, value) in values.iter().enumerate() {
        // Writing to a String cannot fail.
        let _ = write!(text, "{}{value}", if index == 0 { "" } else { separator });
    }
    text + "\n"
}
