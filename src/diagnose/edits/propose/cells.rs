//! Tests that tell the cell of a grid that a line is about from another that the program names.

use std::cell::LazyCell;
use std::collections::HashMap;

use itertools::Itertools;

use super::proposer::Proposer;
use crate::diagnose::edits::source::{Variable, integer, is_condition};
use crate::syntax::{Idiom, Node, Role};

const MOST_CELLS: usize = 4;

pub struct CellTests {
    pub is_other: String,
    pub is_same: String,
}

/// Its row and its column, as they can be written at the place that is edited.
#[derive(Clone, PartialEq, Eq, Hash)]
struct GridCell([String; 2]);

impl GridCell {
    fn tests_against(&self, other: &Self, idiom: &Idiom) -> CellTests {
        let (Self([row, column]), Self([x, y])) = (self, other);
        CellTests {
            is_other: format!("({row} != {x} {} {column} != {y})", idiom.or),
            is_same: format!("({row} == {x} {} {column} == {y})", idiom.and),
        }
    }
}

pub fn other_cells(proposer: &Proposer, node: Node) -> Vec<CellTests> {
    let can_repeat = proposer.can_repeat_at(node);
    let is_usable =
        |part: &Node| integer(*part).is_none() && can_repeat(*part) && proposer.is_number(*part);
    let written = |parts: [Node; 2]| {
        parts.iter().all(is_usable).then(|| GridCell(parts.map(|part| part.text().to_owned())))
    };
    // Most statements are about no cell, and need no look at the whole source.
    let cell_types = LazyCell::new(|| cell_types(proposer));
    let held = |name: Node| held_by(proposer.variables.get(name)?, &cell_types);

    let mut own = subject(node).within().filter_map(row_and_column).find_map(written);
    if own.is_none() && proposer.idiom.is_typed {
        let names =
            subject(node).within().filter(|&it| it.is_in(Role::Arguments) && can_repeat(it));
        own = names.filter(|it| it.is(Role::Name)).find_map(held);
    }
    let Some(own) = own else { return Vec::new() };

    let variables = proposer.variables.near(node).into_iter();
    let others = likeliest_cells(node).into_iter().filter_map(written);
    let others = others.chain(variables.filter_map(|variable| held_by(variable, &cell_types)));
    let others = others.filter(|other| *other != own).unique().take(MOST_CELLS);
    others.map(|other| own.tests_against(&other, proposer.idiom)).collect()
}

/// The two parts of `grid[x][y]` or of `(x, y)`.
fn row_and_column(node: Node<'_>) -> Option<[Node<'_>; 2]> {
    if node.is(Role::List) {
        return node.sides().map(Into::into);
    }
    Some([node.first()?.subscript()?, node.subscript()?])
}

/// Each type whose fields the program indexes a grid with, as in `grid[p.r][p.c]`, and those fields.
type CellTypes<'a> = HashMap<&'a str, [&'a str; 2]>;

fn cell_types<'a>(proposer: &'a Proposer) -> CellTypes<'a> {
    let type_and_field = |part: Node<'a>| {
        let (owner, field) = part.sides().filter(|_| part.is(Role::Member))?;
        Some((proposer.variables.get(owner)?.element.as_str(), field.text()))
    };
    let mut types = CellTypes::new();
    for cell in proposer.syntax.nodes().filter_map(row_and_column) {
        if let [Some((kind, row)), Some((same_kind, column))] = cell.map(type_and_field)
            && kind == same_kind
        {
            types.entry(kind).or_insert([row, column]);
        }
    }
    types
}

fn held_by(variable: &Variable, cell_types: &CellTypes) -> Option<GridCell> {
    if variable.element.is_empty() || variable.holds_numbers || variable.depth > 0 {
        return None;
    }
    let fields = cell_types.get(variable.element.as_str())?;
    Some(GridCell(fields.map(|field| format!("{}.{field}", variable.name))))
}

/// Where to look for the cell that a node is about: for a condition, in all of its `if`.
fn subject(node: Node) -> Node {
    if !is_condition(node) {
        return node;
    }
    node.ancestors().find(|outer| outer.is(Role::If)).unwrap_or(node)
}

/// All of the program's: plain ones before calculated ones, and then the nearest first.
fn likeliest_cells(place: Node<'_>) -> Vec<[Node<'_>; 2]> {
    let function = place.function();
    let mut cells: Vec<[Node; 2]> = place.syntax.nodes().filter_map(row_and_column).collect();
    cells.sort_by_cached_key(|[row, _]| {
        // A calculated cell is most often the line's own, before it is given a name.
        let is_calculated = row.is(Role::Binary);
        let is_elsewhere = row.function() != function;
        (is_calculated, is_elsewhere, row.span().start.abs_diff(place.span().start))
    });
    cells
}
