//! What must hold of the readers on any bytes at all. The fuzzer and the tests both call it.

use crate::input::{ReadError, Source, decode};
use crate::problem::{Pending, Problem};
use crate::problems::cards::Cards;
use crate::problems::defense::Defense;
use crate::problems::turret::{self, Turret};
use crate::progress::UNWATCHED;
use crate::report::read_error;

/// Reads the bytes as each problem's input, and panics when a reader goes wrong.
pub fn read(bytes: &[u8]) {
    // A million turns would leave the fuzzer little time for reading.
    read_as::<Turret>(bytes, |game: &turret::Game| game.turns() < 50);
    read_as::<Cards>(bytes, |_| true);
    read_as::<Defense>(bytes, |_| true);
}

fn read_as<P: Problem>(bytes: &[u8], is_quick: fn(&P::Game) -> bool) {
    let source = Source::Bytes(bytes.to_vec());
    let scanned = P::scan(&source, UNWATCHED);
    let Ok(text) = decode(bytes) else {
        return assert!(scanned.is_none(), "only the scanner reads it");
    };
    match P::read(&text) {
        Ok(game) => {
            assert_eq!(P::read(&P::write(&game)).ok().as_ref(), Some(&game));
            if let Some(scanned) = scanned.filter(|_| is_quick(&game)) {
                assert_eq!(answer(scanned), answer(Pending::of::<P>(game)));
            }
        }
        Err(error) => {
            assert!(scanned.is_none(), "only the scanner reads it: {error:?}");
            check_message(&error, &text);
        }
    }
    if let Some(read_batch) = P::READ_BATCH {
        let games = read_batch(&text).inspect_err(|error| check_message(error, &text)).ok();
        assert!(P::scan_batch(&source).is_none_or(|scanned| Some(scanned) == games));
    }
}

fn answer(pending: Pending) -> Vec<u8> {
    let mut out = Vec::new();
    assert!((pending.finish)(&mut out, UNWATCHED).is_ok());
    out
}

fn check_message(error: &ReadError, text: &str) {
    assert!(error.place().is_none_or(|place| text.get(place).is_some()), "{error:?}");
    let drawn = read_error::draw(error, "input", text);
    let steers = |letter: char| letter.is_control() && !matches!(letter, '\n' | '\u{1b}');
    assert!(drawn.len() < 2000 && !drawn.contains(steers), "{drawn:?}");
    // The colours are the only escape sequences.
    let colours = read_error::draw(error, "input", &text.replace('\u{1b}', "\u{7}"));
    assert_eq!(drawn.matches('\u{1b}').count(), colours.matches('\u{1b}').count());
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;
    use proptest::sample::select;

    use crate::testing::seeded;

    const PIECES: &[&str] = &[
        "0",
        "1",
        "2",
        "3",
        "500",
        "４",
        "99999999999999999999",
        " ",
        " ",
        "\n",
        "\n",
        "\r",
        ",",
        ";",
        "[",
        "]",
        "(",
        ")",
        "{",
        "}",
        "=",
        ":",
        "-",
        ".",
        "#",
        "\"",
        "```",
        "n",
        "k",
        "enemy",
        "solution",
        "new int",
        "입력",
        "출력",
        "\u{200b}",
        "\u{1b}",
        "\u{85}",
        "〉",
        "？",
    ];

    proptest! {
        #![proptest_config(seeded(512))]

        #[test]
        fn any_bytes_are_read_or_refused(bytes in vec(any::<u8>(), 0..64)) {
            super::read(&bytes);
        }

        #[test]
        fn any_mix_of_an_input_s_pieces_is_read_or_refused(pieces in vec(select(PIECES), 0..24)) {
            super::read(pieces.concat().as_bytes());
        }
    }
}
