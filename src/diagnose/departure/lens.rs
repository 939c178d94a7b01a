//! The ways to read a fact out of a variable's table.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use itertools::iproduct;

use super::recording::{Store, ValueId};
use super::series::{Axis, Reading, Wanted};
use super::table::{Column, ColumnId, LEVELS, Table};
use crate::problem::journal::Spot;

/// A board may count from 1, or have rows and columns of padding.
const PADDINGS: RangeInclusive<i64> = 0..=4;
/// Or a square may be kept by its corner, and not its centre.
const POSITION_OFFSETS: RangeInclusive<i64> = -1..=4;
/// Pieces may be numbered from 0.
const ID_OFFSETS: RangeInclusive<i64> = -1..=0;
/// So may turns and directions, or they may count from 1 where the facts do not.
const NUMBER_OFFSETS: RangeInclusive<i64> = -1..=1;

/// A column whose numbers are `offset` more than a fact's.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Shifted {
    column: ColumnId,
    offset: i64,
}

/// What a row adds to its cell, by the number in one of its columns.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Weight {
    Plain,
    /// Where -1 stands for nothing.
    PlusOne,
    Negated,
    /// A flag, or a code for one kind of cell.
    OneIfEqual(i64),
    /// Where such numbers stand for pieces, among smaller ones.
    OneIfOverNine,
}

impl Weight {
    const ALL: [Self; 10] = [
        Self::Plain,
        Self::PlusOne,
        Self::Negated,
        Self::OneIfEqual(-1),
        Self::OneIfEqual(0),
        Self::OneIfEqual(1),
        Self::OneIfEqual(2),
        Self::OneIfEqual(3),
        Self::OneIfEqual(4),
        Self::OneIfOverNine,
    ];

    fn of(self, number: i64) -> i64 {
        match self {
            Self::Plain => number,
            Self::PlusOne => number.saturating_add(1),
            Self::Negated => number.saturating_neg(),
            Self::OneIfEqual(code) => (number == code).into(),
            Self::OneIfOverNine => (number > 9).into(),
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Lens {
    Number(Shifted),
    ByPiece {
        level: usize,
        id: Shifted,
        /// With none, it is 1 for a piece that the table has, and 0 for any other.
        number: Option<Shifted>,
        /// A flag that says the opposite, such as `dead` for alive.
        is_flipped: bool,
    },
    /// With no weight, each row counts as one.
    ByCell {
        level: usize,
        row: Shifted,
        column: Shifted,
        weight: Option<(ColumnId, Weight)>,
    },
}

impl Lens {
    /// What the value says of the fact. `None` if it has no such number.
    pub fn read(self, store: &Store, value: ValueId, wanted: &Wanted) -> Option<Reading> {
        match self {
            Self::Number(number) => {
                number.cells(store.table(value, 0)).next()?.map(Reading::Number)
            }
            Self::ByPiece { level, id, number, is_flipped } => {
                let Reading::ByPiece(pieces) = &wanted.reading else { return None };
                let table = store.table(value, level);
                let mut numbers = by_piece(table, id, number, pieces);
                if is_flipped {
                    numbers.values_mut().for_each(|number| *number = 1_i64.saturating_sub(*number));
                }
                Some(Reading::ByPiece(numbers))
            }
            Self::ByCell { level, row, column, weight } => {
                let table = store.table(value, level);
                Some(Reading::ByCell(weighed(
                    table,
                    &cells(table, row, column, wanted),
                    weight,
                    wanted,
                )))
            }
        }
    }

    /// All through which the value shows the fact, which must not be empty.
    pub fn all_showing(store: &Store, value: ValueId, wanted: &Wanted) -> Vec<Self> {
        let offsets = if wanted.axis == Axis::Whole { NUMBER_OFFSETS } else { POSITION_OFFSETS };
        let mut lenses = Vec::new();
        match &wanted.reading {
            Reading::Number(number) => {
                let columns = holding(store.table(value, 0), &[*number], offsets);
                lenses.extend(columns.into_iter().map(Self::Number));
            }
            Reading::ByPiece(pieces) => {
                for level in 1..LEVELS {
                    lenses.extend(for_pieces(store.table(value, level), level, pieces, &offsets));
                }
                lenses.retain(|lens| {
                    lens.read(store, value, wanted).as_ref() == Some(&wanted.reading)
                });
            }
            Reading::ByCell(numbers) => {
                for level in 1..LEVELS {
                    lenses.extend(by_cell(store.table(value, level), level, numbers, wanted));
                }
            }
        }
        lenses
    }
}

impl Shifted {
    /// Nothing if the table lacks the column, as an empty list does.
    fn cells(self, table: &Table) -> impl Iterator<Item = Option<i64>> {
        let cells = table.column(self.column).map_or(&[][..], |column| &column.cells);
        cells.iter().map(move |cell| cell.map(|number| number.saturating_sub(self.offset)))
    }
}

/// The number that the table has for each of these pieces.
fn by_piece(
    table: &Table,
    id: Shifted,
    number: Option<Shifted>,
    pieces: &BTreeMap<i64, i64>,
) -> BTreeMap<i64, i64> {
    let ids = table.column(id.column);
    let rows_of = |piece: i64| ids.map_or(&[][..], |ids| ids.rows_with(piece + id.offset));
    let Some(number) = number else {
        return pieces.keys().map(|&piece| (piece, (!rows_of(piece).is_empty()).into())).collect();
    };
    let Some(numbers) = table.column(number.column) else { return BTreeMap::new() };
    let number_of = |&piece: &i64| {
        // Of several rows for one piece, the last counts.
        let written = rows_of(piece).iter().rev().find_map(|&row| numbers.cells[row])?;
        Some((piece, written.saturating_sub(number.offset)))
    };
    pieces.keys().filter_map(number_of).collect()
}

/// Those whose columns have the numbers that it would take to show these.
fn for_pieces(
    table: &Table,
    level: usize,
    pieces: &BTreeMap<i64, i64>,
    offsets: &RangeInclusive<i64>,
) -> Vec<Lens> {
    let is_flag = pieces.values().all(|number| (0..=1).contains(number));
    let ids: Vec<i64> = pieces.keys().copied().collect();
    let mut lenses = Vec::new();
    for &is_flipped in if is_flag { &[false, true][..] } else { &[false] } {
        let numbers =
            Vec::from_iter(pieces.values().map(|&it| if is_flipped { 1 - it } else { it }));
        let columns = holding(table, &numbers, offsets.clone());
        for (id, &number) in iproduct!(holding(table, &ids, ID_OFFSETS), &columns) {
            if id.column != number.column {
                lenses.push(Lens::ByPiece { level, id, number: Some(number), is_flipped });
            }
        }
    }
    if is_flag {
        let present = Vec::from_iter(ids.into_iter().filter(|id| pieces[id] == 1));
        for id in holding(table, &present, ID_OFFSETS) {
            lenses.push(Lens::ByPiece { level, id, number: None, is_flipped: false });
        }
    }
    lenses
}

/// The columns that have all these numbers, under some offset.
fn holding(table: &Table, numbers: &[i64], offsets: RangeInclusive<i64>) -> Vec<Shifted> {
    let mut found = Vec::new();
    for (column, offset) in iproduct!(&table.columns, offsets) {
        if numbers.iter().all(|number| column.has(number + offset)) {
            found.push(Shifted { column: column.id, offset });
        }
    }
    found
}

/// The rows that stand for a cell that counts, each with that cell.
fn cells(table: &Table, row: Shifted, column: Shifted, wanted: &Wanted) -> Vec<(usize, Spot)> {
    let mut found = Vec::new();
    for (index, pair) in row.cells(table).zip(column.cells(table)).enumerate() {
        if let (Some(row), Some(column)) = pair
            && wanted.counts(Spot::new(row, column))
        {
            found.push((index, Spot::new(row, column)));
        }
    }
    found
}

fn weighed(
    table: &Table,
    cells: &[(usize, Spot)],
    weight: Option<(ColumnId, Weight)>,
    wanted: &Wanted,
) -> BTreeMap<Spot, i64> {
    let weight = weight.map(|(column, weight)| (table.column(column), weight));
    let mut sums = BTreeMap::new();
    for &(index, cell) in cells {
        let amount = match weight {
            Some((column, weight)) => amount(column, weight, index),
            None => 1,
        };
        if amount > 0 {
            let sum: &mut i64 = sums.entry(cell).or_default();
            *sum = if wanted.is_set() { 1 } else { sum.saturating_add(amount) };
        }
    }
    sums
}

fn amount(column: Option<&Column>, weight: Weight, index: usize) -> i64 {
    column.and_then(|column| column.cells[index]).map_or(0, |number| weight.of(number))
}

fn by_cell(
    table: &Table,
    level: usize,
    numbers: &BTreeMap<Spot, i64>,
    wanted: &Wanted,
) -> Vec<Lens> {
    let (rows, columns): (Vec<i64>, Vec<i64>) =
        numbers.keys().map(|it| (it.row, it.column)).unzip();
    let mut lenses = Vec::new();
    let pairs = iproduct!(holding(table, &rows, PADDINGS), holding(table, &columns, PADDINGS));
    for (row, column) in pairs {
        let is_position = row.column != column.column
            && row.column.is_index() == column.column.is_index()
            && (column.offset <= 1 || column.offset == row.offset);
        if !is_position {
            continue;
        }
        let cells = cells(table, row, column, wanted);
        let present: BTreeSet<Spot> = cells.iter().map(|&(_, cell)| cell).collect();
        if !numbers.keys().all(|cell| present.contains(cell)) {
            continue;
        }
        let others =
            table.columns.iter().filter(|it| ![row.column, column.column].contains(&it.id));
        // An index says something of a cell only as its place in a list of cells.
        let weights = iproduct!(others, Weight::ALL).filter(|&(other, weight)| {
            !other.id.is_index() || (weight == Weight::PlusOne && !row.column.is_index())
        });
        // Most weights put something on a cell that should have nothing, which is quick to see.
        let (marked, blank): (Vec<_>, Vec<_>) =
            cells.into_iter().partition(|(_, cell)| numbers.contains_key(cell));
        let stays_within = |&(other, weight): &(&Column, Weight)| {
            blank.iter().all(|&(at, _)| amount(Some(other), weight, at) <= 0)
        };
        let weights = weights.filter(stays_within).map(|(other, weight)| Some((other.id, weight)));
        for weight in blank.is_empty().then_some(None).into_iter().chain(weights) {
            if weighed(table, &marked, weight, wanted) == *numbers {
                lenses.push(Lens::ByCell { level, row, column, weight });
            }
        }
    }
    lenses
}
