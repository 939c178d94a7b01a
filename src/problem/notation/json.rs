//! A function's arguments and its result.

use serde_json::{Number, Value as Json};

use super::compare::{Compare, Likeness, ROUNDING, is_within};
use crate::problem::description::value::Value;

/// JSON's parser rounds an integer from here on.
const PAST_64_BITS: f64 = u64::MAX as f64;

pub fn write_arguments(values: &[Value]) -> String {
    let arguments: Vec<String> = values.iter().map(Value::json).collect();
    arguments.join(", ") + "\n"
}

pub fn parse(result: &str) -> Option<Json> {
    serde_json::from_str(result).ok()
}

/// The same text for results that are equal, however they are spaced, and for `5.0` as for `5`.
pub fn plain_spelling(result: &str) -> String {
    match parse(result) {
        Some(value) => with_whole_numbers(value).to_string(),
        None => result.to_owned(),
    }
}

fn with_whole_numbers(value: Json) -> Json {
    if let Json::Array(items) = value {
        return items.into_iter().map(with_whole_numbers).collect();
    }
    match value.as_f64() {
        Some(real) if value.is_f64() && real == (real as i64) as f64 => Json::from(real as i64),
        _ => value,
    }
}

/// The magnitude of the largest integer among some values, leaving out those inside strings.
pub fn largest_integer(values: &str) -> u64 {
    let outside_strings = values.split('"').step_by(2);
    let words = outside_strings.flat_map(|part| part.split([',', '[', ']', ' ', '-', '\n']));
    words.filter_map(|word| word.parse().ok()).max().unwrap_or(0)
}

pub fn read_answer(result: &str) -> Option<Value> {
    Value::from_json(&parse(result)?)
}

pub fn compare(rules: &Compare, actual: &str, expected: &str) -> Likeness {
    if same_spelling(actual, expected) {
        return Likeness::Same;
    }
    match (parse(actual), parse(expected)) {
        (Some(actual), Some(expected)) if same_value(&actual, &expected, rules.tolerance) => {
            Likeness::Same
        }
        _ => Likeness::Different,
    }
}

/// This needs no parser, and so is exact for integers of any length.
fn same_spelling(actual: &str, expected: &str) -> bool {
    if actual.trim() == expected.trim() {
        return true;
    }
    // Spaces count only inside strings.
    let without_spaces = |text: &str| text.split_whitespace().collect::<String>();
    !expected.contains('"') && without_spaces(actual) == without_spaces(expected)
}

fn same_value(actual: &Json, expected: &Json, tolerance: Option<f64>) -> bool {
    match (actual, expected) {
        (Json::Array(actual), Json::Array(expected)) => {
            actual.len() == expected.len()
                && actual.iter().zip(expected).all(|(one, other)| same_value(one, other, tolerance))
        }
        (Json::Number(actual), Json::Number(expected)) => same_number(actual, expected, tolerance),
        _ => actual == expected,
    }
}

fn same_number(actual: &Number, expected: &Number, tolerance: Option<f64>) -> bool {
    if let (Some(actual), Some(expected)) = (actual.as_i128(), expected.as_i128()) {
        return actual == expected;
    }
    let (Some(one), Some(other)) = (actual.as_f64(), expected.as_f64()) else { return false };
    if let Some(tolerance) = tolerance {
        return is_within(one, other, tolerance);
    }
    match expected.as_i128() {
        // `5.0` is 5, but a float that has only come near a large integer is not that.
        Some(whole) => one.fract() == 0.0 && one as i128 == whole,
        None => other.abs() < PAST_64_BITS && is_within(one, other, ROUNDING),
    }
}

/// Whether a result holds a number that is written as a fraction.
pub fn has_fraction(result: &str) -> bool {
    result.contains('.') && parse(result).is_some_and(|value| holds_float(&value))
}

fn holds_float(value: &Json) -> bool {
    match value {
        Json::Array(items) => items.iter().any(holds_float),
        _ => value.is_f64(),
    }
}

/// Whether it is made only of what a problem's answer can hold.
pub fn is_plain(value: &Json) -> bool {
    match value {
        Json::Null | Json::Object(_) => false,
        Json::Array(items) => items.iter().all(is_plain),
        _ => true,
    }
}
