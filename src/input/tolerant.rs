//! Numbers parted by white space.

use std::borrow::Cow;
use std::str::{FromStr, SplitWhitespace};

use crate::messages::Message;

#[derive(Debug)]
pub struct ReadError(pub Message);

impl From<crate::Error> for ReadError {
    fn from(error: crate::Error) -> Self {
        Self(t!("input-bad", cause = error))
    }
}

pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, ReadError> {
    str::from_utf8(bytes)
        .map(Cow::Borrowed)
        .map_err(|cause| ReadError(t!("input-bad", cause = cause)))
}

pub struct Numbers<'a>(SplitWhitespace<'a>);

impl<'a> Numbers<'a> {
    pub fn new(text: &'a str) -> Self {
        Self(text.split_whitespace())
    }

    pub fn next<T: FromStr>(&mut self) -> Result<T, ReadError> {
        parse(self.0.next().unwrap_or_default())
    }

    pub fn rest(self) -> Result<Vec<u32>, ReadError> {
        self.0.map(parse).collect()
    }
}

fn parse<T: FromStr>(word: &str) -> Result<T, ReadError> {
    word.parse().map_err(|_| ReadError(t!("input-bad", cause = word.escape_debug())))
}
