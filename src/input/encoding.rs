//! Bytes to text: UTF-8, UTF-16 or CP949.

use std::borrow::Cow;

use encoding_rs::{EUC_KR, Encoding, UTF_8, UTF_16BE, UTF_16LE};

use super::ReadError;

/// How much of a file is looked at to tell what it is.
const SAMPLE: usize = 4096;

/// Borrows UTF-8, and refuses what is not text.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, ReadError> {
    let strictly = |encoding: &'static Encoding, bytes| {
        encoding.decode_without_bom_handling_and_without_replacement(bytes)
    };
    let sample = &bytes[..bytes.len().min(SAMPLE)];
    let text = match Encoding::for_bom(bytes) {
        Some((encoding, mark)) => strictly(encoding, &bytes[mark..]),
        None if sample.contains(&0) => unmarked_utf16(sample).and_then(|utf| strictly(utf, bytes)),
        None => strictly(UTF_8, bytes).or_else(|| strictly(EUC_KR, bytes)),
    };
    match text {
        Some(text) if !text.contains('\0') => Ok(text),
        None if !sample.iter().any(|byte| matches!(byte, 0..=8 | 14..=26)) => {
            Err(ReadError::new(t!("input-encoding")))
        }
        _ => Err(ReadError::new(t!("input-binary"))),
    }
}

/// An input is largely ASCII, which in UTF-16 has a zero for every other byte.
fn unmarked_utf16(sample: &[u8]) -> Option<&'static Encoding> {
    let zeros = |offset| sample.iter().skip(offset).step_by(2).filter(|&&byte| byte == 0).count();
    let (even, odd) = (zeros(0), zeros(1));
    (even.max(odd) * 8 >= sample.len()).then_some(if odd > even { UTF_16LE } else { UTF_16BE })
}
