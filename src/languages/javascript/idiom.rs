//! What the edit search must know of JavaScript.

use crate::syntax::{Idiom, Node, Role};

/// By itself `sort` takes numbers for strings.
const ORDERS: [&str; 5] =
    ["(a, b) => a - b", "(a, b) => b - a", "(a, b) => a[0] - b[0]", "(a, b) => a[1] - b[1]", ""];

pub static IDIOM: Idiom = Idiom {
    is_typed: false,

    number_functions: &["parseInt", "Number", "nextInt", "indexOf", "charAt", "charCodeAt"],
    twins: &[
        "some every",
        "indexOf lastIndexOf",
        "toUpperCase toLowerCase",
        "startsWith endsWith includes",
        "replace replaceAll",
        "parseInt Number",
        "MAX_VALUE MIN_VALUE",
    ],
    is_print: |node| node.text().starts_with("console.log"),

    number_operators: &["* ** ^", "< <= > >= == !=", "=== !== < <= > >=", "+ - * / %", "/= %="],

    number_of_string: Some("Number"),
    not_empty: |name, _| Some(format!("{name}.length > 0")),
    length: |container| Some(format!("{}.length", container.text)),
    sorts: |list, _| ORDERS.map(|order| format!("{}.sort({order})", list.text)).into(),
    beginning: |text, count| Some(format!("{text}.slice(0, {count})")),
    without_fraction: |number| Some(format!("Math.floor({})", number.text())),
    letter_of_code: |_| None,
    other_divisions: |text| vec![format!("Math.floor({text})"), format!("Math.ceil({text})")],
    other_containers: |container| {
        vec![format!("[...{container}]"), format!("[...new Set({container})]")]
    },
    without_trap,
    ..Idiom::BRACES
};

fn without_trap(node: Node) -> Vec<String> {
    let text = node.text();
    // NaN equals nothing, not even itself.
    if let Some((value, _)) = node.sides().filter(|(_, other)| other.text() == "NaN") {
        let not = if node.operator().starts_with('!') { "!" } else { "" };
        return vec![format!("{not}isNaN({})", value.text())];
    }
    // An empty string has no first letter, but `charAt` gives an empty one.
    if let Some(indexed) = text.strip_suffix("[0]").filter(|_| node.is_in(Role::Member)) {
        return vec![format!("{indexed}.charAt(0)")];
    }
    match node.callee() {
        "sort" => {
            let function = node.child("function").map_or("", Node::text);
            ORDERS.map(|order| format!("{function}({order})")).into()
        }
        // The input ends in a newline.
        "toString" => vec![format!("{text}.trim()")],
        _ => Vec::new(),
    }
}
