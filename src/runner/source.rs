//! A solution's text, and the means to search and edit its code without parsing it.

use std::fs::File;
use std::io::Read;
use std::ops::Range;
use std::path::Path;

use encoding_rs::{EUC_KR, Encoding};
use regex_lite::Regex;

use super::{Language, PrepareError};

/// The file's name during builds and runs. Toolchains trip on spaces and on Hangul.
const STAND_IN: &str = "banrye_solution";
const LARGEST_SOURCE: u64 = 16 << 20;

/// UTF-8, UTF-16 with a byte order mark, or else CP949.
pub fn decode(bytes: &[u8]) -> String {
    if let Some((encoding, mark)) = Encoding::for_bom(bytes) {
        return encoding.decode_without_bom_handling(&bytes[mark..]).0.into_owned();
    }
    let text = str::from_utf8(bytes).map(Into::into).ok();
    let text = text.or_else(|| EUC_KR.decode_without_bom_handling_and_without_replacement(bytes));
    text.unwrap_or_else(|| String::from_utf8_lossy(bytes)).into_owned()
}

/// For patterns written in banrye's source, with any text from elsewhere escaped.
pub fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the pattern is valid")
}

/// A replacement for a range of the text.
pub type Edit = (Range<usize>, String);

#[derive(Debug, Clone)]
pub struct Source {
    pub language: Language,
    /// The file's name, for messages.
    pub name: String,
    pub text: String,
    /// `text` byte for byte, with comments and the insides of strings blanked.
    pub code: String,
}

/// A match of a pattern that ends in an opening bracket.
pub struct Call {
    /// From the start of the match through the closing bracket.
    pub whole: Range<usize>,
    pub arguments: Vec<Range<usize>>,
}

impl Source {
    pub fn read(path: &Path) -> Result<Self, PrepareError> {
        let shown = path.display();
        let unable = |message| Err(PrepareError::Unable(message));
        if path.is_dir() {
            return unable(t!("runner-is-folder", path = shown));
        }
        if !path.exists() {
            return unable(t!("runner-no-file", path = shown));
        }
        let Some(language) = Language::of_file(path) else {
            return unable(t!("runner-unknown-extension", path = shown));
        };
        let mut bytes = Vec::new();
        match File::open(path).and_then(|file| file.take(LARGEST_SOURCE).read_to_end(&mut bytes)) {
            Err(cause) => unable(t!("runner-unreadable", path = shown, cause = cause)),
            Ok(length) if length as u64 == LARGEST_SOURCE => {
                unable(t!("runner-too-large", path = shown))
            }
            Ok(_) => {
                let name = path.file_name().unwrap_or_default().to_string_lossy();
                let text = decode(&bytes).replace("\r\n", "\n").replace('\r', "\n");
                Ok(Self::new(language, &name, text))
            }
        }
    }

    pub fn new(language: Language, name: &str, text: String) -> Self {
        Self { language, name: name.to_owned(), code: blank_prose(language, &text), text }
    }

    pub fn stand_in_name(&self) -> String {
        format!("{STAND_IN}.{}", self.language.extension())
    }

    pub fn mentions(&self, pattern: &str) -> bool {
        regex(pattern).is_match(&self.code)
    }

    pub fn find(&self, pattern: &str) -> Vec<Range<usize>> {
        regex(pattern).find_iter(&self.code).map(|found| found.range()).collect()
    }

    /// How many braces are open at this byte.
    pub fn depth_at(&self, position: usize) -> usize {
        let before = &self.code[..position];
        before.matches('{').count().saturating_sub(before.matches('}').count())
    }

    /// The line of code that holds this byte.
    pub fn line_at(&self, position: usize) -> &str {
        let start = self.code[..position].rfind('\n').map_or(0, |newline| newline + 1);
        self.code[start..].lines().next().unwrap_or_default()
    }

    /// Calls and declarations alike: `pattern` ends in the bracket that opens the list.
    pub fn calls(&self, pattern: &str) -> Vec<Call> {
        self.find(pattern).into_iter().filter_map(|head| self.call_after(head)).collect()
    }

    fn call_after(&self, head: Range<usize>) -> Option<Call> {
        let (mut arguments, mut start, mut depth) = (Vec::new(), head.end, 0);
        for (position, byte) in self.code.bytes().enumerate().skip(head.end) {
            match byte {
                b'(' | b'[' | b'{' => depth += 1,
                b')' | b']' | b'}' if depth > 0 => depth -= 1,
                b',' | b')' | b']' | b'}' if depth == 0 => {
                    if !self.code[start..position].trim().is_empty() {
                        arguments.push(start..position);
                    }
                    start = position + 1;
                    if byte != b',' {
                        return Some(Call { whole: head.start..start, arguments });
                    }
                }
                _ => {}
            }
        }
        None
    }

    /// Every line keeps its number. Of edits that overlap, the first in the text wins.
    pub fn edited(&self, mut edits: Vec<Edit>) -> Self {
        edits.sort_by_key(|(range, _)| range.start);
        let (mut text, mut copied) = (String::new(), 0);
        for (range, replacement) in edits {
            if range.start >= copied {
                text += &self.text[copied..range.start];
                text += &replacement;
                text.extend(self.text[range.clone()].matches('\n'));
                copied = range.end;
            }
        }
        Self::new(self.language, &self.name, text + &self.text[copied..])
    }

    /// Replaces every match of `pattern` in the code.
    pub fn replacing(&self, pattern: &str, replacement: &str) -> Vec<Edit> {
        self.find(pattern).into_iter().map(|range| (range, replacement.to_owned())).collect()
    }
}

fn blank_prose(language: Language, text: &str) -> String {
    const SLASH_COMMENT: &str = r"//[^\n]*|/\*(?s:.*?)\*/";
    const DOUBLE: &str = r#""(?:\\(?s:.)|[^"\\\n])*""#;
    const SINGLE: &str = r"'(?:\\(?s:.)|[^'\\\n])*'";
    // One letter only, so that neither a lifetime nor `1'000'000` starts one.
    const LETTER: &str = r"'(?:\\[^\n][^'\n]*|[^'\\\n])'";
    const TRIPLE: &str = r#""""(?s:.*?)""""#;
    let kinds: &[&str] = match language {
        Language::Python => &[r"#[^\n]*", TRIPLE, "'''(?s:.*?)'''", DOUBLE, SINGLE],
        Language::JavaScript => &[SLASH_COMMENT, r"`(?:\\(?s:.)|[^`\\])*`", DOUBLE, SINGLE],
        Language::Java | Language::Kotlin => &[SLASH_COMMENT, TRIPLE, DOUBLE, LETTER],
        Language::C | Language::Cpp => &[SLASH_COMMENT, r#"\bR"\((?s:.*?)\)""#, DOUBLE, LETTER],
        Language::Rust => &[SLASH_COMMENT, r#""(?:\\(?s:.)|[^"\\])*""#, LETTER],
    };
    let blank = |found: &regex_lite::Captures<'_>| {
        let prose = &found[0];
        let keeps_ends = !prose.starts_with(['/', '#']);
        let blank_byte = |(index, byte): (usize, u8)| {
            let is_end = index == 0 || index == prose.len() - 1;
            if byte == b'\n' || keeps_ends && is_end { char::from(byte) } else { ' ' }
        };
        prose.bytes().enumerate().map(blank_byte).collect::<String>()
    };
    regex(&kinds.join("|")).replace_all(text, blank).into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_encodings_of_korean_editors_are_read() {
        let utf16: Vec<u8> = "\u{feff}포탑".encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in ["포탑".as_bytes(), "\u{feff}포탑".as_bytes(), b"\xc6\xf7\xc5\xbe", &utf16]
        {
            assert_eq!(decode(bytes), "포탑");
        }
    }

    #[test]
    fn comments_and_strings_are_not_code() {
        let text = "f(\"가, //\", '\"', 1'000'000); // g(\n/* { */ h();";
        let source = Source::new(Language::Cpp, "a.cpp", text.to_owned());
        assert_eq!(source.code, "f(\"       \", ' ', 1'000'000);      \n        h();");
        assert_eq!(source.calls(r"f\(")[0].arguments.len(), 3);
    }

    #[test]
    fn edits_keep_line_numbers() {
        let source = Source::new(Language::C, "a.c", "f(a,\n  b);\ng();".to_owned());
        assert_eq!(source.edited(source.replacing(r"a,\s*b", "c")).text, "f(c\n);\ng();");
    }
}
