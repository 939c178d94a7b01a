//! A call or an operation around a value, such as `max(0, ...)`, or one taken away.

use super::containers::length_at_index;
use super::proposer::Proposer;
use crate::diagnose::edits::edit::EditKind;
use crate::diagnose::edits::source::{integer, is_arithmetic, is_comparison, is_read};
use crate::syntax::{Idiom, Node, Role};

/// Each gives much the same kind of thing as it takes, so it may be one too many.
const NEEDLESS: [&str; 12] = [
    "abs", "min", "max", "int", "float", "round", "list", "set", "sorted", "reversed", "floor",
    "ceil",
];
const MOST_MODULI: usize = 3;
const USUAL_MODULUS: &str = "1000000007";
/// How many variables are tried as a value's least or greatest.
const MOST_LIMITS: usize = 4;

pub fn propose(proposer: &mut Proposer, node: Node) {
    let is_number = proposer.is_number(node) && is_read(node);
    let mut versions = Vec::new();
    if is_number && integer(node).is_none() && is_result(node) {
        for operation in reduced(proposer, node) {
            proposer.replace_by_operation(EditKind::Wrap, node, operation);
        }
        proposer.replace_by_each(EditKind::Clamp, node, clamped(proposer, node));
        versions.extend(converted(proposer, node));
    }
    if is_number && node.is(Role::Name) && node.is_in(Role::Binary) {
        versions.extend((proposer.idiom.math_call)("abs", node.text()));
    }
    if let Some(length) = length_at_index(proposer, node) {
        versions.push(format!("{} % {length}", Idiom::operand(node)));
    }
    widen_cast(proposer, node);
    versions.extend(divided_last(proposer, node));
    versions.extend(cast_last(node));
    if is_number && is_arithmetic(node) {
        for factor in neglected_numbers(proposer, node) {
            let product = format!("{} * {factor}", Idiom::operand(node));
            proposer.replace_by_operation(EditKind::Wrap, node, product);
        }
    }
    versions.extend(exact(proposer, node));
    versions.extend(unwrapped(node));
    versions.extend((proposer.idiom.without_trap)(node));
    versions.extend(other_containers(proposer, node));
    versions.extend(number_of_string(proposer, node));
    proposer.replace_by_each(EditKind::Wrap, node, versions);
}

/// A parameter that is used at most once may be a factor that is 1 in the examples.
fn neglected_numbers<'a>(proposer: &Proposer<'a>, place: Node) -> Vec<&'a str> {
    let mut variables = proposer.variables.near(place);
    variables.retain(|it| it.is_number() && it.declaration.kind().contains("parameter"));
    variables.retain(|it| proposer.variables.mentions(it.name).len() <= 2);
    variables.iter().map(|it| it.name).take(MOST_LIMITS).collect()
}

/// What is assigned, returned or printed, or a calculation that is not part of a larger one.
fn is_result(node: Node) -> bool {
    let Some(parent) = node.parent() else { return false };
    match parent.role() {
        Role::Binary if parent.operator() == "<<" => true,
        Role::Binary => is_arithmetic(node) && is_comparison(parent),
        Role::Arguments if parent.parent().is_some_and(gives_output) => true,
        // What is read from the input is as it should be.
        Role::Assignment | Role::Return => !["int", "nextInt", "parseInt"].contains(&node.callee()),
        _ => is_arithmetic(node),
    }
}

fn gives_output(call: Node) -> bool {
    ["print", "log", "append"].iter().any(|start| call.callee().starts_with(start))
}

fn clamped(proposer: &Proposer, number: Node) -> Vec<String> {
    let math_call = proposer.idiom.math_call;
    let text = number.text();
    let mut calls = vec![
        math_call("max", &format!("0, {text}")),
        math_call("max", &format!("1, {text}")),
        math_call("abs", text),
    ];
    // `best = x` may be meant to keep the better of the two.
    let assignment = number.parent().filter(|parent| parent.operator() == "=");
    let target = assignment.and_then(Node::first).map(Node::text);
    for limit in target.into_iter().chain(proposer.numbers_near(number, MOST_LIMITS)) {
        if limit != text {
            let both = format!("{text}, {limit}");
            calls.extend([math_call("min", &both), math_call("max", &both)]);
        }
    }
    calls.into_iter().flatten().collect()
}

/// A whole number where a fraction is printed, or a letter where its code is.
fn converted(proposer: &Proposer, number: Node) -> Option<String> {
    let (actual, expected) = proposer.clues.words.as_ref()?;
    if actual.contains('.') && !expected.contains('.') {
        return (proposer.idiom.without_fraction)(number);
    }
    if actual.parse::<f64>().is_ok() && expected.parse::<f64>().is_err() {
        return (proposer.idiom.letter_of_code)(number);
    }
    None
}

/// Taken modulo what the program or most problems take things modulo, or negated.
fn reduced(proposer: &Proposer, number: Node) -> Vec<String> {
    let operand = Idiom::operand(number);
    let mut versions = Vec::new();
    for modulus in moduli_at(proposer, number) {
        versions.push(format!("{operand} % {modulus}"));
    }
    versions.push(format!("-{operand}"));
    versions
}

fn moduli_at<'a>(proposer: &Proposer<'a>, place: Node) -> Vec<&'a str> {
    let near: Vec<&str> = proposer.variables.near(place).iter().map(|it| it.name).collect();
    let remainders = proposer.syntax.nodes().filter(|node| ["%", "%="].contains(&node.operator()));
    let mut moduli = Vec::new();
    for divisor in remainders.filter_map(Node::last) {
        if divisor.is(Role::Number) || near.contains(&divisor.text()) {
            moduli.push(divisor.text());
        }
    }
    moduli.extend(near.iter().filter(|name| name.eq_ignore_ascii_case("mod")));
    moduli.sort_unstable();
    moduli.dedup();
    moduli.truncate(MOST_MODULI);
    if moduli.is_empty() && proposer.clues.has_large_numbers {
        moduli.push(USUAL_MODULUS);
    }
    moduli
}

/// The same operation without a lost fraction, a negative remainder or an overflow.
fn exact(proposer: &Proposer, node: Node) -> Vec<String> {
    let Some((left, right)) = node.sides() else { return Vec::new() };
    let shifts_literal = node.operator() == "<<" && integer(left).is_some();
    if !is_arithmetic(node) && !shifts_literal {
        return Vec::new();
    }
    let text = node.text();
    let divisor = right.text();
    match node.operator() {
        sign @ ("/" | "//") => {
            let mut versions = vec![format!("({} + {divisor} - 1) {sign} {divisor}", left.text())];
            versions.extend((proposer.idiom.other_divisions)(text));
            versions
        }
        "%" if proposer.idiom.has_negative_remainders => {
            vec![format!("({text} + {divisor}) % {divisor}")]
        }
        _ => widened(proposer, node, left).into_iter().collect(),
    }
}

/// `a / b * c` loses the quotient's fraction, or its last digits.
fn divided_last(proposer: &Proposer, product: Node) -> Option<String> {
    let (mut quotient, factor) = product.sides().filter(|_| product.operator() == "*")?;
    if quotient.is(Role::Name) {
        quotient = proposer.variables.get(quotient)?.first_value()?;
    }
    let quotient = if quotient.is(Role::Brackets) { quotient.first()? } else { quotient };
    let sign = Some(quotient.operator()).filter(|sign| ["/", "//"].contains(sign))?;
    let (dividend, divisor) = quotient.sides()?;
    Some(format!("{} * {} {sign} {}", dividend.text(), factor.text(), divisor.text()))
}

/// `(int) a * b` loses the fraction before it is scaled.
fn cast_last(product: Node) -> Option<String> {
    let (cast, factor) = product.sides().filter(|_| product.operator() == "*")?;
    let (kind, value) = cast.sides().filter(|_| cast.kind() == "cast_expression")?;
    Some(format!("({}) ({} * {})", kind.text(), value.text(), factor.text()))
}

/// The cast applies to the leftmost operand, so only the innermost operation gets one.
fn widened(proposer: &Proposer, operation: Node, left: Node) -> Option<String> {
    let wide_type = proposer.idiom.wide_type?;
    if !proposer.clues.has_large_numbers || left.is(Role::Binary) || !proposer.is_number(left) {
        return None;
    }
    Some(format!("({wide_type}) {}", operation.text()))
}

fn widen_cast(proposer: &mut Proposer, node: Node) {
    let Some(narrow) = node.child("type").filter(|_| node.kind() == "cast_expression") else {
        return;
    };
    let wide = match narrow.text() {
        "int" => proposer.idiom.wide_type,
        "float" => Some("double"),
        _ => None,
    };
    if let Some(wide) = wide {
        proposer.replace_within(EditKind::Wrap, node, narrow.span(), wide);
    }
}

/// Each argument of a call that may be needless.
fn unwrapped(call: Node) -> Vec<String> {
    if !NEEDLESS.contains(&call.callee()) {
        return Vec::new();
    }
    let mut values = call.arguments();
    values.retain(|value| !value.kind().contains("keyword") && !value.kind().contains("splat"));
    values.into_iter().map(Idiom::operand).collect()
}

fn other_containers(proposer: &Proposer, node: Node) -> Vec<String> {
    let may_be_container = matches!(node.role(), Role::Name | Role::Call | Role::Index);
    if !may_be_container || !is_handed_over(node) || proposer.is_number(node) {
        return Vec::new();
    }
    (proposer.idiom.other_containers)(node.text())
}

fn number_of_string(proposer: &Proposer, node: Node) -> Option<String> {
    let function = proposer.idiom.number_of_string?;
    let is_variable = matches!(node.role(), Role::Name | Role::Index) && is_read(node);
    let is_used = node.is_in(Role::Binary) || is_handed_over(node);
    (is_variable && is_used).then(|| format!("{function}({})", node.text()))
}

/// Whether all of it is assigned, looped over, returned or passed by its name.
fn is_handed_over(node: Node) -> bool {
    let Some(parent) = node.parent() else { return false };
    match parent.role() {
        Role::Binary | Role::Index => false,
        Role::Return => true,
        Role::Arguments => node.is(Role::Name),
        _ => ["right", "value"].contains(&node.field()),
    }
}
