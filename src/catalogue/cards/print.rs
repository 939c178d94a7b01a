//! The answers as the judge's lines.

use std::io::{self, Write};

use crate::solvers::cards::tuned::Answers;

const CAPACITY: usize = 64 << 10;
const WIDEST: usize = 16;

/// Each answer is formatted once for its whole run, then stamped out.
pub fn lines(answers: &Answers, out: &mut dyn Write) -> io::Result<()> {
    let mut buffer = vec![0; CAPACITY + WIDEST];
    let mut filled = 0;
    for (answer, mut count) in answers.runs() {
        let (line, width) = line(answer);
        if count * width > CAPACITY {
            out.write_all(&buffer[..std::mem::take(&mut filled)])?;
            count = write_blocks(&line[..width], count, out)?;
        }
        while count > 0 {
            // Without link-time optimisation, `copy_from_slice` would be a call.
            *buffer[filled..].first_chunk_mut().expect("the buffer has room to spare") = line;
            filled += width;
            count -= 1;
            if filled >= CAPACITY {
                out.write_all(&buffer[..filled])?;
                filled = 0;
            }
        }
    }
    out.write_all(&buffer[..filled])
}

/// Most of a long run, as one block again and again. Returns how many lines are left.
fn write_blocks(line: &[u8], count: usize, out: &mut dyn Write) -> io::Result<usize> {
    let lines = CAPACITY / line.len();
    let block = line.repeat(lines);
    (0..count / lines).try_for_each(|_| out.write_all(&block))?;
    Ok(count % lines)
}

fn line(answer: Option<u32>) -> ([u8; WIDEST], usize) {
    let Some(mut rest) = answer else { return (*b"-1\n             ", 3) };
    let (mut text, mut width) = (u128::from(b'\n'), 1);
    loop {
        text = text << 8 | u128::from(b'0' + (rest % 10) as u8);
        (rest, width) = (rest / 10, width + 1);
        if rest == 0 {
            return (text.to_le_bytes(), width);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solvers::cards::{Game, solve};

    #[test]
    fn short_runs_and_those_longer_than_the_buffer_keep_their_order() {
        let mut draws = vec![1; 100_000];
        draws.extend([30_000, 50_000].into_iter().flat_map(|card| [card; 40_000]));
        let game = Game::new(50_000, vec![1], draws).unwrap();
        let mut printed = Vec::new();
        lines(&Answers::of(&game), &mut printed).unwrap();
        let line = |answer: Option<u32>| format!("{}\n", answer.map_or(-1, i64::from));
        assert!(printed == solve(&game).into_iter().map(line).collect::<String>().as_bytes());
    }
}
