//! The values of an input, and their two written forms: plain text and JSON.

use std::fmt::{self, Write};
use std::sync::{Arc, LazyLock};

#[derive(Debug, Clone, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Value {
    Int(i64),
    Bool(bool),
    Text(Arc<str>),
    /// A number with a fraction, as it is written.
    Decimal(Arc<str>),
    List(Arc<Items>),
}

#[derive(Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Items {
    pub items: Vec<Value>,
    /// What stands between the items in plain text.
    pub separator: Arc<str>,
}

impl Value {
    pub fn list(items: Vec<Self>, separator: impl Into<Arc<str>>) -> Self {
        Self::List(Arc::new(Items { items, separator: separator.into() }))
    }

    /// Values parted by spaces. An input can have a million, which share one separator.
    pub fn row(items: Vec<Self>) -> Self {
        static SPACE: LazyLock<Arc<str>> = LazyLock::new(|| " ".into());
        Self::list(items, SPACE.clone())
    }

    /// One text made of these pieces.
    pub fn joined(pieces: &[Self]) -> Self {
        let mut text = String::new();
        for piece in pieces {
            match piece {
                Self::Text(piece) => text += piece,
                // Writing to a String cannot fail.
                other => _ = write!(text, "{other}"),
            }
        }
        Self::Text(text.into())
    }

    /// `None` for what no description has, such as `null`. A fraction is rounded away from zero.
    pub fn from_json(json: &serde_json::Value) -> Option<Self> {
        use serde_json::Value as Json;
        Some(match json {
            Json::Bool(flag) => Self::Bool(*flag),
            Json::String(text) => Self::Text(text.as_str().into()),
            Json::Number(number) => Self::Int(number.as_i64().or_else(|| {
                let real = number.as_f64().filter(|real| real.abs() < i64::MAX as f64)?;
                Some(real.abs().ceil().copysign(real) as i64)
            })?),
            Json::Array(items) => {
                Self::row(items.iter().map(Self::from_json).collect::<Option<_>>()?)
            }
            Json::Null | Json::Object(_) => return None,
        })
    }

    pub fn as_int(&self) -> Option<i64> {
        if let Self::Int(number) = self { Some(*number) } else { None }
    }

    /// Empty for anything but a list.
    pub fn items(&self) -> &[Self] {
        if let Self::List(list) = self { &list.items } else { &[] }
    }

    /// Equality that never looks inside a list or a text, so `false` may be wrong.
    pub fn is_same_object(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::List(own), Self::List(other)) => Arc::ptr_eq(own, other),
            (Self::Text(own), Self::Text(other)) => Arc::ptr_eq(own, other),
            _ => self == other,
        }
    }

    /// Visits all that is not a list, at any depth.
    pub fn for_each_leaf(&self, visit: &mut impl FnMut(&Self)) {
        match self {
            Self::List(list) => list.items.iter().for_each(|item| item.for_each_leaf(visit)),
            leaf => visit(leaf),
        }
    }

    pub fn json(&self) -> String {
        let mut text = String::new();
        self.write_json(&mut text);
        text
    }

    fn write_json(&self, out: &mut String) {
        match self {
            Self::Text(text) => *out += &serde_json::Value::from(&**text).to_string(),
            Self::List(list) => {
                out.push('[');
                for (index, item) in list.items.iter().enumerate() {
                    *out += if index == 0 { "" } else { "," };
                    item.write_json(out);
                }
                out.push(']');
            }
            // Writing to a String cannot fail.
            plain => _ = write!(out, "{plain}"),
        }
    }

    /// `lines 0 of ...` leaves no line at all, where an empty row leaves an empty one.
    pub fn has_no_lines(&self) -> bool {
        matches!(self, Self::List(list)
            if &*list.separator == "\n" && list.items.iter().all(Self::has_no_lines))
    }
}

/// The plain text form, without a last line end.
impl fmt::Display for Value {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Int(number) => number.fmt(out),
            Self::Bool(flag) => flag.fmt(out),
            Self::Text(text) | Self::Decimal(text) => out.write_str(text),
            Self::List(list) => {
                let items = list.items.iter().filter(|item| !item.has_no_lines());
                for (index, item) in items.enumerate() {
                    out.write_str(if index == 0 { "" } else { &list.separator })?;
                    item.fmt(out)?;
                }
                Ok(())
            }
        }
    }
}
