//! Any value as a table, so that a board, a list of records and a map are all read in one way.
//!
//! It has a row for each element so many levels down. Its columns are the indexes that lead to that
//! element, and each number and each length inside it.

use std::cell::OnceCell;
use std::collections::BTreeMap;

use serde_json::Value as Json;

/// At level 0 the whole value is the one row.
pub const LEVELS: usize = 4;
/// A longer list is no record, so its items are not columns.
const MOST_FIELDS: usize = 12;
/// How deep into an element its columns go, at each level.
const DEPTHS: [usize; LEVELS] = [3, 3, 2, 1];
/// They go less deep if there would be more than this.
const MOST_COLUMNS: [usize; LEVELS] = [80, 32, 16, 10];

/// The way to a column's number, a hexadecimal digit for each step.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct ColumnId(u32);

impl ColumnId {
    const ELEMENT: Self = Self(4);
    /// Of a long list, such as a sorted one of candidates.
    const FIRST: usize = 13;
    const LAST: usize = 14;
    const LENGTH: usize = 15;

    fn index(level: usize) -> Self {
        Self(1 + level as u32)
    }

    fn inner(self, step: usize) -> Self {
        Self(self.0 * 16 + step as u32)
    }

    pub fn is_index(self) -> bool {
        self < Self::ELEMENT
    }
}

pub struct Column {
    pub id: ColumnId,
    /// One for each row.
    pub cells: Vec<Option<i64>>,
    /// A bit for each number from 0 to 127 that it has.
    small_numbers: u128,
    rows_by_number: OnceCell<BTreeMap<i64, Vec<usize>>>,
}

impl Column {
    pub fn has(&self, number: i64) -> bool {
        match number {
            0..128 => self.small_numbers >> number & 1 == 1,
            _ => self.cells.contains(&Some(number)),
        }
    }

    /// In rising order. An array may have thousands of rows, and a game only a few pieces.
    pub fn rows_with(&self, number: i64) -> &[usize] {
        let rows_by_number = self.rows_by_number.get_or_init(|| {
            let mut all: BTreeMap<i64, Vec<usize>> = BTreeMap::new();
            for (row, cell) in self.cells.iter().enumerate() {
                if let Some(number) = cell {
                    all.entry(*number).or_default().push(row);
                }
            }
            all
        });
        rows_by_number.get(&number).map_or(&[], Vec::as_slice)
    }
}

#[derive(Default)]
pub struct Table {
    pub rows: usize,
    pub columns: Vec<Column>,
}

impl Table {
    pub fn of(value: &Json, level: usize) -> Self {
        let mut elements = vec![(Vec::new(), value)];
        for _ in 0..level {
            let mut deeper = Vec::new();
            for (indexes, outer) in elements {
                for (index, inner) in (0..).zip(outer.as_array().into_iter().flatten()) {
                    deeper.push(([&indexes[..], &[index]].concat(), inner));
                }
            }
            elements = deeper;
        }

        let mut table = Self { rows: elements.len(), columns: Vec::new() };
        let mut numbers = Vec::new();
        for (row, (indexes, element)) in elements.into_iter().enumerate() {
            for depth in (0..=DEPTHS[level]).rev() {
                numbers.clear();
                gather(element, ColumnId::ELEMENT, depth, level == 0, &mut numbers);
                if numbers.len() <= MOST_COLUMNS[level] {
                    break;
                }
            }
            numbers.extend((0..).map(ColumnId::index).zip(indexes));
            numbers.iter().for_each(|&(id, number)| table.set(id, row, number));
        }
        table
    }

    pub fn column(&self, id: ColumnId) -> Option<&Column> {
        self.columns.iter().find(|column| column.id == id)
    }

    fn set(&mut self, id: ColumnId, row: usize, number: i64) {
        let place = self.columns.iter().position(|column| column.id == id).unwrap_or_else(|| {
            let cells = vec![None; self.rows];
            self.columns.push(Column {
                id,
                cells,
                small_numbers: 0,
                rows_by_number: OnceCell::new(),
            });
            self.columns.len() - 1
        });
        let column = &mut self.columns[place];
        column.cells[row] = Some(number);
        if (0..128).contains(&number) {
            column.small_numbers |= 1 << number;
        }
    }
}

/// The numbers up to `depth` steps inside a value.
fn gather(
    value: &Json,
    id: ColumnId,
    depth: usize,
    has_ends: bool,
    into: &mut Vec<(ColumnId, i64)>,
) {
    let mut inner: Vec<(usize, &Json)> = Vec::new();
    match value {
        Json::Number(number) => into.extend(number.as_i64().map(|number| (id, number))),
        Json::Object(fields) => inner.extend(fields.values().take(MOST_FIELDS).enumerate()),
        Json::Array(items) => {
            into.push((id.inner(ColumnId::LENGTH), items.len() as i64));
            if items.len() <= MOST_FIELDS {
                inner.extend(items.iter().enumerate());
            }
            if has_ends && let (Some(first), Some(last)) = (items.first(), items.last()) {
                inner.extend([(ColumnId::FIRST, first), (ColumnId::LAST, last)]);
            }
        }
        _ => (),
    }
    if depth > 0 {
        for (step, part) in inner {
            gather(part, id.inner(step), depth - 1, false, into);
        }
    }
}
