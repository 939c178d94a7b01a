//! Rows of equal length, drawn as a board.

use std::collections::BTreeSet;

use askama::Template;
use askama::filters::HtmlSafe;

use crate::problem::description::value::Value;

/// With up to so many kinds of cell, as in a maze, each kind has a shade of its own.
const SHADES: usize = 5;

#[derive(Template)]
#[template(path = "grid.html")]
pub struct Grid {
    rows: Vec<Vec<GridCell>>,
    /// Whether the rows and columns are numbered, from 0 as the code has them.
    has_indexes: bool,
}

struct GridCell {
    text: String,
    shade: Option<usize>,
    differs: bool,
}

impl HtmlSafe for Grid {}

impl Grid {
    /// `None` unless the value is lists or texts of one length.
    pub fn of(value: &Value) -> Option<Self> {
        let texts: Vec<Vec<String>> = value.items().iter().map(cells_of).collect::<Option<_>>()?;
        let width = texts.first()?.len();
        if width == 0 || texts.iter().any(|row| row.len() != width) {
            return None;
        }
        let kinds: BTreeSet<&String> = texts.iter().flatten().collect();
        let cell = |text: &String| {
            let place = kinds.iter().position(|&kind| kind == text);
            let shade = if kinds.len() <= SHADES { place } else { None };
            GridCell { text: text.clone(), shade, differs: false }
        };
        let rows = texts.iter().map(|row| row.iter().map(cell).collect()).collect();
        Some(Self { rows, has_indexes: false })
    }

    pub fn with_indexes(self) -> Self {
        Self { has_indexes: true, ..self }
    }

    /// Marks the cells that are not as in `right`, in place of any shades.
    pub fn compare_with(&mut self, right: &mut Self) {
        for (row, cells) in self.rows.iter_mut().enumerate() {
            for (column, cell) in cells.iter_mut().enumerate() {
                let other = right.rows.get(row).and_then(|cells| cells.get(column));
                cell.differs = other.is_none_or(|other| other.text != cell.text);
            }
        }
        for cell in self.rows.iter_mut().chain(&mut right.rows).flatten() {
            cell.shade = None;
        }
    }
}

fn cells_of(row: &Value) -> Option<Vec<String>> {
    match row {
        Value::Text(text) => Some(text.chars().map(String::from).collect()),
        Value::List(list) => Some(list.items.iter().map(Value::to_string).collect()),
        Value::Int(_) | Value::Bool(_) | Value::Decimal(_) => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn grid(json: &str) -> Option<Grid> {
        Grid::of(&Value::from_json(&serde_json::from_str(json).unwrap()).unwrap())
    }

    #[test]
    fn only_rows_of_one_length_are_a_grid() {
        for json in ["7", "[]", "[[]]", "[1, 2]", "[[1], [2, 3]]", r#"["ab", "c"]"#] {
            assert!(grid(json).is_none(), "{json}");
        }
        assert_eq!(grid(r#"["S<", "가X"]"#).unwrap().to_string().matches("<td").count(), 4);
    }

    #[test]
    fn a_cell_differs_if_the_right_grid_has_another_or_none() {
        let mut actual = grid("[[1, 2], [3, 4]]").unwrap();
        actual.compare_with(&mut grid("[[1, 5]]").unwrap());
        let marks: Vec<bool> = actual.rows.iter().flatten().map(|cell| cell.differs).collect();
        assert_eq!(marks, [false, true, true, true]);
    }
}
