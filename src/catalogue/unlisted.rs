//! The problems of Programmers that cannot be listed, so that asking for one can say why.

use super::site::{Site, links};
use crate::text::spelling;

/// The judge hands their solutions a function to call, and banrye passes only values.
const TAKE_A_FUNCTION: [(u32, &str); 2] = [(451808, "숫자 야구"), (468378, "보물 찾기")];

/// The number and the title of the one that a name stands for.
pub fn unlisted(name: &str) -> Option<(u32, &'static str)> {
    let (typed, links) = (spelling(name), links(name));
    TAKE_A_FUNCTION.into_iter().find(|&(number, title)| {
        let (digits, title) = (number.to_string(), spelling(title));
        let rest = typed.replacen(&digits, "", 1);
        typed == digits || rest == title || links.contains(&Site::Programmers(number).link())
    })
}
