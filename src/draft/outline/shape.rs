//! Types from values: which part is a number, a list, a tuple or a string.

use super::parts::{Id, InputOutline, Kind};
use super::strings;
use crate::draft::page::Page;
use crate::problem::Notation;
use crate::problem::description::value::Value;

/// Rows that always have the same few cells are tuples.
const WIDEST_TUPLE: usize = 6;
/// No real input has more, and a description could not hold many more.
pub const MOST_PARTS: usize = 60;

/// `None` unless the examples agree on a type for each argument.
pub fn from_arguments(page: &Page) -> Option<InputOutline> {
    let mut examples = Vec::new();
    for example in &page.examples {
        let json = serde_json::from_str(&format!("[{}]", example.input)).ok()?;
        examples.push(Value::from_json(&json)?);
    }
    let mut outline = InputOutline { notation: Notation::Json, ..InputOutline::default() };
    for index in 0..page.arguments.len() {
        add(&mut outline, None, column(&examples, index), page)?;
    }
    if examples.is_empty() { None } else { Some(outline) }
}

pub fn column(rows: &[Value], index: usize) -> Vec<Value> {
    rows.iter().filter_map(|row| row.items().get(index).cloned()).collect()
}

pub fn elements(lists: &[Value]) -> Vec<Value> {
    lists.iter().flat_map(Value::items).cloned().collect()
}

/// Adds the part that has these values, and all inside it.
pub fn add(
    outline: &mut InputOutline,
    parent: Option<Id>,
    seen: Vec<Value>,
    page: &Page,
) -> Option<Id> {
    let is_like = |one: &Value| std::mem::discriminant(one) == std::mem::discriminant(&seen[0]);
    if !seen.iter().all(is_like) || outline.parts.len() > MOST_PARTS {
        return None;
    }
    match seen.first()? {
        Value::Int(_) => Some(outline.add(Kind::Number, parent, seen)),
        Value::Decimal(_) => None,
        Value::Bool(_) => Some(outline.add(Kind::Flag, parent, seen)),
        Value::Text(_) => strings::add(outline, parent, seen),
        Value::List(first) if is_tuple(outline, parent, &seen, page) => {
            let id = outline.add(Kind::Tuple, parent, seen.clone());
            for index in 0..first.items.len() {
                add(outline, Some(id), column(&seen, index), page)?;
            }
            Some(id)
        }
        Value::List(_) => {
            let id = outline.add(Kind::List, parent, seen.clone());
            add(outline, Some(id), elements(&seen), page)?;
            Some(id)
        }
    }
}

fn is_tuple(outline: &InputOutline, parent: Option<Id>, rows: &[Value], page: &Page) -> bool {
    let Some(list) = parent else { return false };
    let width = rows[0].items().len();
    if !(2..=WIDEST_TUPLE).contains(&width) || rows.iter().any(|row| row.items().len() != width) {
        return false;
    }
    let is_square = outline[list].sizes().all(|height| height == width as i64);
    let is_grid = regex!(
        r"\]\s?\[[jc]\]|\w\s?[x*]\s?\w+ ?(크기|격자|배열|행렬)|행과 열|열의 길이는 \d+ ?이상|열\(column"
    );
    let spelled = regex!(r"\[[^\[\],]*[^\[\],\d\s][^\[\],]*(,[^\[\],]+)+\]");
    let is_spelled_out = page.sentences.iter().any(|sentence| {
        spelled.find_iter(&sentence.text).any(|form| form.as_str().split(',').count() == width)
    });
    is_spelled_out || !(is_square || (width > 2 && page.says(is_grid)))
}
