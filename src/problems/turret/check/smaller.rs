//! Turret games that are smaller than a given one, or much like it.

use crate::problem::{Dice, Edit};
use crate::problems::lists::{divided, lower, nudged, ranks};
use crate::problems::turret::game::{POWER, ROWS};
use crate::problems::turret::{Battle, Game};

pub fn edits(game: &Game) -> Vec<Edit<'_, Game>> {
    let mut edits: Vec<Edit<'_, Game>> = Vec::new();
    let with_powers = move |powers| Game { powers, ..game.clone() };
    for turns in lower(game.turns.into(), 1).map(|turns| turns as u32) {
        edits.push(Box::new(move || Game { turns, ..game.clone() }));
        edits.push(Box::new(move || last_turns(game, turns)));
    }
    edits.extend(
        (0..game.rows).map(|row| Box::new(move || without_row(game, row)) as Edit<'_, Game>),
    );
    for column in 0..game.columns {
        edits.push(Box::new(move || transposed(&without_row(&transposed(game), column))));
        // Both at once keeps a square board square.
        edits.push(Box::new(move || {
            without_row(&transposed(&without_row(&transposed(game), column)), column % game.rows)
        }));
    }

    let standing: Vec<usize> =
        (0..game.powers.len()).filter(|&cell| game.powers[cell] > 0).collect();
    let blocks = std::iter::successors(Some(standing.len() / 2), |block| Some(block / 2));
    for cells in blocks.take_while(|&block| block > 0).flat_map(|block| standing.chunks(block)) {
        let cells = cells.to_vec();
        edits.push(Box::new(move || {
            changed(game, |cell, power| if cells.contains(&cell) { 0 } else { power })
        }));
    }

    edits.push(Box::new(move || with_powers(ranks(&game.powers))));
    edits.extend(
        [100, 10, 2]
            .map(|by| Box::new(move || with_powers(divided(&game.powers, by))) as Edit<'_, Game>),
    );
    let mut levels: Vec<u32> = standing.iter().map(|&cell| game.powers[cell]).collect();
    levels.sort_unstable();
    levels.dedup();
    for level in levels {
        for cut in lower(level.into(), 1).map(|to| level - to as u32) {
            // Lowering equals together keeps their tie; lowering all above them keeps the gaps too.
            edits.push(Box::new(move || {
                changed(game, |_, power| if power >= level { power - cut } else { power })
            }));
            edits.push(Box::new(move || {
                changed(game, |_, power| if power == level { power - cut } else { power })
            }));
        }
    }
    edits
}

fn changed(game: &Game, change: impl Fn(usize, u32) -> u32) -> Game {
    let powers = game.powers.iter().enumerate().map(|(cell, &power)| change(cell, power)).collect();
    Game { powers, ..*game }
}

/// Starts from the board as it is with only `turns` left to play.
fn last_turns(game: &Game, turns: u32) -> Game {
    let played = Battle::new(game).count() as u32;
    let mut battle = Battle::new(game);
    battle.by_ref().take(game.turns.min(played + 1).saturating_sub(turns) as usize).for_each(drop);
    let powers =
        battle.grid().concat().into_iter().map(|power| power.min(*POWER.judge.end()) as u32);
    Game { turns, powers: powers.collect(), ..*game }
}

fn without_row(game: &Game, row: usize) -> Game {
    let mut powers = game.powers.clone();
    powers.drain(row * game.columns..(row + 1) * game.columns);
    Game { rows: game.rows - 1, powers, ..*game }
}

fn rebuilt(
    game: &Game,
    rows: usize,
    columns: usize,
    from: impl Fn(usize, usize) -> (usize, usize),
) -> Game {
    let power = |(row, column)| match row < game.rows && column < game.columns {
        true => game.powers[row * game.columns + column],
        false => 0,
    };
    let powers =
        (0..rows * columns).map(|cell| power(from(cell / columns, cell % columns))).collect();
    Game { rows, columns, powers, ..*game }
}

fn transposed(game: &Game) -> Game {
    rebuilt(game, game.columns, game.rows, |row, column| (column, row))
}

/// The board's top left corner at each size from the judge's smallest up to the whole.
pub fn corners(game: &Game) -> impl Iterator<Item = Game> {
    (*ROWS.judge.start() as usize..=game.rows.max(game.columns)).map(|side| {
        rebuilt(game, side.min(game.rows), side.min(game.columns), |row, column| (row, column))
    })
}

pub fn nearby(game: &Game, dice: &mut Dice) -> Game {
    let Game { rows, columns, .. } = *game;
    let (cell, other) = (dice.index(rows * columns), dice.index(rows * columns));
    let resized = |rows, columns| rebuilt(game, rows, columns, |row, column| (row, column));
    let mut near = game.clone();
    match dice.roll(0..=9) {
        0 => near = transposed(game),
        1 => near = resized(rows.max(columns), rows.max(columns)),
        2 => near = resized(rows + dice.index(2), columns + dice.index(2)),
        3 | 4 => {
            let (down, right) = (cell / columns, cell % columns);
            near = rebuilt(game, rows, columns, |row, column| {
                ((row + down) % rows, (column + right) % columns)
            });
        }
        5 => near.turns = nudged(game.turns.into(), dice) as u32,
        6 => near.powers.swap(cell, other),
        7 => near.powers[cell] = dice.magnitude(game.powers.iter().copied().max().unwrap_or(1)),
        _ => near = changed(game, |at, power| power + u32::from(power > 0 && (at + cell) % 3 == 0)),
    }
    near
}
