//! Another variable or field in a name's place.

use super::proposer::Proposer;
use crate::diagnose::edits::edit::EditKind;
use crate::diagnose::edits::source::{Variable, is_read, is_target};
use crate::syntax::{Node, Role};

/// How many variables are tried in the place of one, and as many of its partners.
const MOST_NAMES: usize = 5;
const MOST_LISTS: usize = 2;
const MOST_FIELDS: usize = 20;
/// A whole program may stand on one line.
const MOST_NODES_OF_A_LINE: usize = 200;

pub fn propose(proposer: &mut Proposer, node: Node) {
    if node.is(Role::Name) && (is_read(node) || is_target(node)) {
        replace_variable(proposer, node);
    } else if is_field_access(node) {
        replace_field(proposer, node);
    }
}

fn replace_variable(proposer: &mut Proposer, name: Node) {
    let Some(old) = proposer.variables.get(name) else { return };
    let is_fixed = old.declaration.is(Role::For) || !old.is_assignable;
    if old.is_function || (is_fixed && is_target(name)) {
        return;
    }
    let is_number = is_read(name) && proposer.is_number(name) && !name.is_in(Role::Member);
    let is_counter =
        (is_number && old.declaration.is(Role::For)) || old.declaration.is_in(Role::For);

    let (partners, mut others) = other_variables(proposer, name, old);
    if is_number {
        others.extend(["0".to_owned(), "1".to_owned()]);
    }
    if is_counter && is_read(name) && !name.is_in(Role::Index) {
        others.extend(elements_at(proposer, name));
    }
    proposer.replace_by_each(EditKind::Partner, name, partners);
    proposer.replace_by_each(EditKind::Name, name, others);
}

/// The names that could stand for `old` here: its partners, and the rest.
fn other_variables(proposer: &Proposer, name: Node, old: &Variable) -> (Vec<String>, Vec<String>) {
    let idiom = proposer.idiom;
    let mut partners = Vec::new();
    let mut rest = Vec::new();
    for new in proposer.variables.near(name) {
        if new.name == old.name || !(is_read(name) || may_assign(proposer, new, old)) {
            continue;
        }
        let is_alike = new.is_like(old, idiom);
        if new.is_partner_of(old) && (is_alike || !idiom.is_typed) {
            partners.push(new);
        } else if is_alike {
            rest.push(new);
        }
    }
    // In `x == ex && y == sy`, the partner of `ex` is the likeliest.
    let names_on_line = on_line(name).filter(|node| node.is(Role::Name));
    let named: Vec<&Variable> = names_on_line.filter_map(|it| proposer.variables.get(it)).collect();
    rest.sort_by_key(|new| !named.iter().any(|variable| variable.is_partner_of(new)));
    (first_names(&partners), first_names(&rest))
}

fn may_assign(proposer: &Proposer, new: &Variable, old: &Variable) -> bool {
    // Assigning to a global would make it the function's own.
    let would_shadow = proposer.idiom.declares_by_assigning && !new.shares_function(old);
    new.is_assignable && !would_shadow
}

fn first_names(variables: &[&Variable]) -> Vec<String> {
    variables.iter().take(MOST_NAMES).map(|variable| variable.name.to_owned()).collect()
}

fn on_line(node: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    let line = node.line();
    node.syntax.nodes().filter(move |other| other.line() == line).take(MOST_NODES_OF_A_LINE)
}

/// `xs[i]` where `i` was written.
fn elements_at(proposer: &Proposer, index: Node) -> Vec<String> {
    let mut lists = proposer.variables.near(index);
    lists.retain(|variable| variable.depth == 1 && variable.holds_numbers);
    lists.iter().take(MOST_LISTS).map(|list| format!("{}[{}]", list.name, index.text())).collect()
}

/// Whether it is `a.b`, and no method that is called.
fn is_field_access(node: Node) -> bool {
    node.is(Role::Member) && node.field() != "function"
}

/// `a.x` for `a.y`, among the fields that the source uses on the same thing.
fn replace_field(proposer: &mut Proposer, access: Node) {
    let Some((owner, field)) = access.sides() else { return };
    if proposer.idiom.boilerplate.contains(&owner.text()) {
        return;
    }
    let uses = proposer.variables.mentions(owner.text()).iter().filter_map(|name| name.parent());
    let mut fields: Vec<Node> =
        uses.filter(|&it| is_field_access(it)).filter_map(Node::last).collect();
    fields.retain(|other| other.text() != owner.text());
    fields.retain(|&other| proposer.is_number(other) == proposer.is_number(field));
    fields.truncate(MOST_FIELDS);
    proposer.replace_by_each(EditKind::Partner, field, fields.into_iter().map(Node::text));
}
