//! Calls with their arguments, and functions with their parameters.
//!
//! Both are found from a name and the list after it, not from the node above them. So they are
//! found in a macro too, and where the parser took one for something else or stumbled nearby.

use std::iter::successors;
use std::ops::Range;

use super::grammar::Role;
use super::tree::{Node, Syntax};

/// In nodes. A longer list is taken to lack its closing bracket.
const LONGEST_LIST: usize = 1000;

/// One argument or parameter: the nodes between two commas.
#[derive(Clone)]
pub struct ListItem<'a> {
    first: Node<'a>,
    rest: Vec<Node<'a>>,
}

impl<'a> ListItem<'a> {
    pub fn span(&self) -> Range<usize> {
        self.first.span().start..self.rest.last().unwrap_or(&self.first).span().end
    }

    pub fn text(&self) -> &'a str {
        &self.first.syntax.text[self.span()]
    }

    pub fn line(&self) -> usize {
        self.first.line()
    }

    pub fn leaves(&self) -> Vec<Node<'a>> {
        [self.first].iter().chain(&self.rest).flat_map(|node| node.leaves()).collect()
    }

    /// Of an item that is one string.
    pub fn string_content(&self) -> Option<&'a str> {
        match self.leaves()[..] {
            [only] => only.string_content(),
            _ => None,
        }
    }
}

/// A name with a list in brackets after it.
#[derive(Clone)]
pub struct Call<'a> {
    pub name: Node<'a>,
    pub arguments: Vec<ListItem<'a>>,
    pub closing: Node<'a>,
}

impl<'a> Call<'a> {
    /// The list may be in round brackets or in braces.
    pub fn after(name: Node<'a>) -> Option<Self> {
        let opening = name.next().filter(|next| matches!(next.kind(), "(" | "{"))?;
        let by_tree = Self::closed_among(name, opening.later_parts());
        // The parser may have lost the closing bracket, or made one up too early.
        let by_leaves = || Self::closed_among(name, successors(opening.next(), |leaf| leaf.next()));
        by_tree.filter(|call| !call.closing.text().is_empty()).or_else(by_leaves)
    }

    /// `nodes` start after the opening bracket.
    fn closed_among(name: Node<'a>, nodes: impl Iterator<Item = Node<'a>>) -> Option<Self> {
        let mut inside = Vec::new();
        let mut depth = 0;
        for node in nodes.take(LONGEST_LIST) {
            depth += node.nesting();
            if depth < 0 {
                return Some(Self { name, arguments: split_at_commas(&inside), closing: node });
            }
            inside.push(node);
        }
        None
    }

    /// From its name, with any `a.` or `a::` before that, through its closing bracket.
    pub fn span(&self) -> Range<usize> {
        let mut start = self.name;
        if self.name.follows(&[".", "::"])
            && let Some(sign) = self.name.previous()
        {
            let is_attached = |owner: &Node| owner.span().end == sign.span().start;
            let owner = sign.previous().filter(|owner| owner.word().is_some());
            start = owner.filter(is_attached).unwrap_or(sign);
        }
        start.span().start..self.closing.span().end
    }

    pub fn text(&self) -> &'a str {
        &self.name.syntax.text[self.span()]
    }

    /// Whether the parser took its list for parameters, as in a prototype.
    pub fn has_parameters(&self) -> bool {
        self.closing.is_in(Role::Parameters)
    }

    /// Whether it is a function's head, before its body.
    pub fn is_head(&self) -> bool {
        if is_function_name(self.name) {
            return true;
        }
        let Some(list) = self.closing.parent() else { return false };
        if list.is(Role::Arguments) && !list.has_error() {
            return false;
        }
        // The node around the parameters holds what may follow them, such as `const`.
        let whole_head = list.parent().filter(|head| head.field() == "declarator");
        self.closing.precedes(&["{"]) || whole_head.is_some_and(|head| head.precedes(&["{"]))
    }
}

fn is_function_name(name: Node) -> bool {
    let is_named_by_tree = name.field() == "name" && name.is_in(Role::Function);
    is_named_by_tree || name.follows(name.syntax.grammar().function_keyword.as_slice())
}

fn split_at_commas<'a>(parts: &[Node<'a>]) -> Vec<ListItem<'a>> {
    let mut depth = 0;
    let items = parts.split(|part| {
        depth += part.nesting();
        depth == 0 && part.kind() == ","
    });
    let split_items = items.filter_map(<[Node]>::split_first);
    split_items.map(|(&first, rest)| ListItem { first, rest: rest.to_vec() }).collect()
}

impl Node<'_> {
    /// 1 for an opening bracket, -1 for a closing one, and 0 for all else.
    pub fn nesting(self) -> isize {
        match self.kind() {
            "(" | "[" | "{" => 1,
            ")" | "]" | "}" => -1,
            _ => 0,
        }
    }

    /// Whether it is a function that the source defines under this name.
    pub fn is_defined_as(self, name: &str) -> bool {
        self.syntax.definitions(name).iter().any(|definition| definition.function == Some(self))
    }
}

/// A function that the source defines, or assigns to a name.
pub struct Definition<'a> {
    pub name: Node<'a>,
    /// `None` if they cannot be made out.
    pub parameters: Option<Vec<ListItem<'a>>>,
    /// `None` if the parser stumbled on it.
    pub function: Option<Node<'a>>,
}

impl<'a> Definition<'a> {
    /// `None` unless the function is defined here.
    pub fn at(name: Node<'a>) -> Option<Self> {
        if let Some(function) = assigned_function(name) {
            return Some(Self::of_function(name, function));
        }
        if name.precedes(&["("])
            && let Some(head) = Call::after(name)
        {
            if !head.is_head() {
                return None;
            }
            return Some(Self {
                name,
                parameters: Some(head.arguments),
                function: name.function(),
            });
        }
        if !is_function_name(name) {
            return None;
        }
        // Its list is never closed, or follows type parameters.
        match name.parent().filter(|parent| parent.is(Role::Function)) {
            Some(function) => Some(Self::of_function(name, function)),
            None => Some(Self { name, parameters: None, function: None }),
        }
    }

    fn of_function(name: Node<'a>, function: Node<'a>) -> Self {
        let mut parts = Vec::new();
        if let Some(list) = function.children().find(|child| child.is(Role::Parameters)) {
            parts.extend(list.parts().filter(|part| part.nesting() == 0));
        }
        // An arrow function's only parameter needs no brackets.
        parts.extend(function.child("parameter"));
        Self { name, parameters: Some(split_at_commas(&parts)), function: Some(function) }
    }

    pub fn body(&self) -> Option<Node<'a>> {
        self.function?.child("body")
    }
}

/// The function in `name = function`.
fn assigned_function(name: Node<'_>) -> Option<Node<'_>> {
    if !name.precedes(&["="]) {
        return None;
    }
    name.parent()?.last().filter(|value| value.is(Role::Function))
}

impl<'a> Syntax<'a> {
    /// Each of `names`, a `NameList`, that has round brackets after it: calls and heads alike.
    pub fn calls_and_heads(&'a self, names: &str) -> Vec<Call<'a>> {
        let with_brackets = self.words(names).into_iter().filter(|name| name.precedes(&["("]));
        let mut found: Vec<_> = with_brackets.filter_map(Call::after).collect();
        found.sort_by_key(|call| call.name.span().start);
        found
    }

    /// In the order of the text.
    pub fn calls(&'a self, names: &str) -> Vec<Call<'a>> {
        let mut found = self.calls_and_heads(names);
        found.retain(|call| !call.is_head());
        found
    }

    pub fn definitions(&'a self, names: &str) -> Vec<Definition<'a>> {
        self.words(names).into_iter().filter_map(Definition::at).collect()
    }
}
