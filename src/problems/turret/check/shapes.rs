//! Families of turret games.

use crate::problem::{Dice, Scope, Shape};
use crate::problems::turret::Game;
use crate::problems::turret::game::{POWER, ROWS, TURNS};

const SHORTEST: u32 = *ROWS.judge.start() as u32;
const LONGEST: u32 = *ROWS.judge.end() as u32;
const STRONGEST: u32 = *POWER.judge.end() as u32;
const MOST_TURNS: u32 = *TURNS.judge.end() as u32;

pub const ALL: &[Shape<Game>] = &[
    Shape::new("few-turrets", Scope::Aimed, few_turrets),
    Shape::new("ties", Scope::Aimed, ties),
    Shape::new("recent-ties", Scope::Aimed, recent_ties),
    Shape::new("lasers", Scope::Aimed, lasers),
    Shape::new("shells", Scope::Aimed, shells),
    Shape::new("isolated", Scope::Aimed, isolated),
    Shape::new("corridor", Scope::Aimed, corridor),
    Shape::new("random", Scope::Random, random),
    Shape::new("largest", Scope::Large, |dice, _| {
        largest(dice, |dice, _| dice.roll(1..=STRONGEST))
    }),
    Shape::new("largest-equal", Scope::Large, |dice, _| largest(dice, |_, _| STRONGEST)),
    Shape::new("largest-lasting", Scope::Large, |dice, _| {
        // A weak turret keeps the damage low, so the board stays full for longest.
        largest(dice, |dice, _| dice.pick(&[1, STRONGEST, STRONGEST, STRONGEST - 1]))
    }),
    Shape::new("largest-walled", Scope::Large, |dice, _| {
        // No path exists, so a search must exhaust the open part.
        largest(dice, |dice, (row, column)| match (row, column) {
            (1, 1) => STRONGEST,
            (0..=2, 0..=2) => 0,
            _ => dice.roll(1..=400),
        })
    }),
];

/// Two turrets anywhere on the smallest board, level or far apart, for one turn or two.
pub fn tiny() -> Vec<Game> {
    let side = SHORTEST as usize;
    let mut games = Vec::new();
    for (weak, strong) in
        (0..side * side).flat_map(|one| (0..side * side).map(move |other| (one, other)))
    {
        for (power, turns) in [(1, 2), (30, 1)] {
            if weak < strong || (weak > strong && power > 1) {
                let mut powers = vec![0; side * side];
                (powers[weak], powers[strong]) = (1, power);
                games.push(Game { rows: side, columns: side, turns, powers });
            }
        }
    }
    games
}

/// Mostly the smallest board; else about as often square as not.
fn blank(dice: &mut Dice, turns: u32) -> Game {
    let side = |dice: &mut Dice| SHORTEST + dice.magnitude(LONGEST - SHORTEST + 1) - 1;
    let (rows, columns) = match dice.roll(1..=10) {
        1..=6 => (SHORTEST, SHORTEST),
        7 => [side(dice); 2].into(),
        _ => (side(dice), side(dice)),
    };
    sized(rows, columns, turns)
}

fn sized(rows: u32, columns: u32, turns: u32) -> Game {
    Game {
        rows: rows as usize,
        columns: columns as usize,
        turns,
        powers: vec![0; (rows * columns) as usize],
    }
}

/// Puts `count` turrets, and at least two, on different cells.
fn scatter(mut game: Game, dice: &mut Dice, count: u32, power: impl Fn(&mut Dice) -> u32) -> Game {
    let mut cells: Vec<usize> = (0..game.powers.len()).collect();
    dice.shuffle(&mut cells);
    for &cell in cells.iter().take(count.max(2) as usize) {
        game.powers[cell] = power(dice);
    }
    game
}

fn few_turrets(dice: &mut Dice, _: u32) -> Game {
    let (turns, count, most) = (dice.magnitude(4), dice.roll(2..=6), dice.pick(&[4, 15, 30, 60]));
    scatter(blank(dice, turns), dice, count, |dice| dice.roll(1..=most))
}

/// Two or three levels of power, so that position decides.
fn ties(dice: &mut Dice, _: u32) -> Game {
    let (turns, count) = (dice.magnitude(3), dice.roll(3..=7));
    let levels = [dice.roll(1..=12), dice.roll(8..=30), dice.roll(1..=30)];
    let levels = &levels[..dice.roll(2..=3) as usize];
    scatter(blank(dice, turns), dice, count, |dice| dice.pick(levels))
}

/// Powers a handicap apart, so that a past attacker draws level with others.
fn recent_ties(dice: &mut Dice, _: u32) -> Game {
    let (turns, count, base) = (dice.roll(2..=5), dice.roll(3..=6), dice.roll(1..=12));
    let game = blank(dice, turns);
    let handicap = (game.rows + game.columns) as u32;
    let offsets =
        [0, 0, 1, handicap - 1, handicap - 1, handicap - 2, handicap, 2 * handicap + base, 45];
    scatter(game, dice, count, |dice| base + dice.pick(&offsets))
}

/// Nearly level powers, with one weakest and one strongest, so that the answer shows who was hit.
fn level_field(dice: &mut Dice, percent_standing: u32) -> Game {
    let turns = dice.pick(&[1, 1, 1, 2]);
    let game = blank(dice, turns);
    let (count, level) = (game.powers.len() as u32 * percent_standing / 100, dice.roll(20..=60));
    let mut game = scatter(game, dice, count, |dice| level + dice.roll(0..=3));
    for power in [level + 5, level + 6, dice.roll(1..=6)] {
        let cell = dice.index(game.powers.len());
        game.powers[cell] = power;
    }
    game
}

fn lasers(dice: &mut Dice, _: u32) -> Game {
    let percent_standing = dice.roll(40..=100);
    level_field(dice, percent_standing)
}

fn shells(dice: &mut Dice, _: u32) -> Game {
    let percent_standing = dice.roll(5..=35);
    level_field(dice, percent_standing)
}

/// Turrets out of each other's splash, so that powers climb past the starting limit.
fn isolated(dice: &mut Dice, _: u32) -> Game {
    let turns = dice.roll(1..=5);
    let mut game = blank(dice, turns);
    let (spread, down, right) = (dice.pick(&[0, 1, 3, 12]), dice.index(2), dice.index(2));
    for row in 0..game.rows / 2 {
        for column in 0..game.columns / 2 {
            if row == 0 || dice.chance(80) {
                game.powers[(2 * row + down) * game.columns + 2 * column + right] =
                    STRONGEST - dice.roll(0..=spread);
            }
        }
    }
    game
}

/// One winding path that never touches itself, from the weakest turret to the strongest.
fn corridor(dice: &mut Dice, _: u32) -> Game {
    let (rows, columns) =
        (dice.roll(SHORTEST + 1..=LONGEST + 3), dice.roll(SHORTEST + 1..=LONGEST + 3));
    let columns = if dice.chance(50) { rows } else { columns };
    let mut game = sized(rows.min(LONGEST), columns.min(LONGEST), 1);
    let walks: Vec<Vec<usize>> = (0..dice.pick(&[1, 4, 40])).map(|_| walk(&game, dice)).collect();
    let path = walks.into_iter().max_by_key(Vec::len).unwrap_or_default();
    for &cell in &path {
        game.powers[cell] = 30;
    }
    game.powers[path[0]] = 1;
    game.powers[path[path.len() - 1]] = 31;
    game
}

fn walk(game: &Game, dice: &mut Dice) -> Vec<usize> {
    let Game { rows, columns, .. } = *game;
    let neighbours = |cell: usize| {
        let (row, column) = (cell / columns, cell % columns);
        [(0, 1), (1, 0), (0, columns - 1), (rows - 1, 0)]
            .map(|(down, right)| (row + down) % rows * columns + (column + right) % columns)
    };
    let mut touches = vec![0; rows * columns];
    let mut path = vec![dice.index(rows * columns)];
    loop {
        let mut onward = neighbours(path[path.len() - 1]).to_vec();
        onward.iter().for_each(|&cell| touches[cell] += 1);
        onward.retain(|cell| touches[*cell] == 1 && !path.contains(cell));
        if onward.is_empty() {
            return path;
        }
        path.push(dice.pick(&onward));
    }
}

fn random(dice: &mut Dice, scale: u32) -> Game {
    let longest = SHORTEST + (LONGEST - SHORTEST) * scale.min(60) / 60;
    let game = sized(
        dice.roll(SHORTEST..=longest),
        dice.roll(SHORTEST..=longest),
        dice.magnitude(scale + 1),
    );
    let count = game.powers.len() as u32 * dice.roll(15..=100) / 100;
    let most = dice.pick(&[10, 40, 200, 1000, STRONGEST]);
    let least = dice.pick(&[1, 1, most / 2, most - 4]);
    scatter(game, dice, count, |dice| dice.roll(least..=most))
}

fn largest(dice: &mut Dice, power: fn(&mut Dice, (u32, u32)) -> u32) -> Game {
    let powers =
        (0..LONGEST * LONGEST).map(|cell| power(dice, (cell / LONGEST, cell % LONGEST))).collect();
    Game { powers, ..sized(LONGEST, LONGEST, MOST_TURNS) }
}
