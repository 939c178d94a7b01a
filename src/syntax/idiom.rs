//! What the edit search must know of a language: its rules, and how it spells what an edit writes.
//!
//! A wrong or missing spelling costs only an edit that crashes, does not compile or is not tried.

use super::grammar::Role;
use super::tree::Node;

/// A test, and the code that runs if it is the first to hold.
type Branch = (String, String);

/// An expression for a list, a string or the like.
#[derive(Clone, Copy)]
pub struct Container<'a> {
    pub text: &'a str,
    /// What is left of its type without arrays. Empty where no type is written.
    pub element: &'a str,
    /// How many indexes lead to an element.
    pub depth: usize,
    /// Whether it was declared with square brackets.
    pub is_array: bool,
}

/// A language states how it differs from [`Idiom::BRACES`].
///
/// A *row* is words parted by spaces, any of which a learner may have written for another.
#[derive(Clone, Copy)]
pub struct Idiom {
    // The rules of the language.
    /// Whether variables have declared types.
    pub is_typed: bool,
    /// Whether a number of one type may stand where another type is wanted.
    pub converts_numbers: bool,
    /// Whether assigning to a name declares it, for the whole of the function.
    pub declares_by_assigning: bool,
    /// Whether a global or a field can be used above its declaration.
    pub sees_later_globals: bool,
    /// Whether the compiler refuses to read a variable that may have no value yet.
    pub checks_definite_assignment: bool,
    /// Whether the first value of a global or a static variable must be a constant.
    pub needs_constant_statics: bool,
    /// Whether indentation makes the blocks, so that an `if` must start a line.
    pub has_indented_blocks: bool,
    /// Whether `-1 % 3` is negative.
    pub has_negative_remainders: bool,
    /// Whether a build takes longer than trying all its edits does.
    pub has_slow_builds: bool,
    /// Whether the compiler's words say that a function is too long for it.
    pub says_too_large: fn(words: &str) -> bool,

    // Its types and its library.
    /// The words of which the types of numbers are made.
    pub number_types: &'static [&'static str],
    /// Its own functions that return a number, beside common names such as `sum`.
    pub number_functions: &'static [&'static str],
    /// Of a written type and the count of its `[` and `*`: the type of an element, and how many
    /// indexes lead to one.
    pub element_and_depth: fn(written: &str, dimensions: usize) -> (String, usize),
    /// The integer of 64 bits, where types are declared.
    pub wide_type: Option<&'static str>,
    /// Each name that stands for 32 bits, with the one for 64.
    pub wider_names: &'static [(&'static str, &'static str)],
    /// Rows of library names, beside common ones such as `min max`.
    pub twins: &'static [&'static str],
    /// Whether this name of a row is seldom a slip, or has no twin where it stands.
    pub is_twinless: fn(name: Node) -> bool,
    /// Words that no edit changes: a string with this content, or the fields of a thing with this
    /// name.
    pub boilerplate: &'static [&'static str],
    /// Whether an expression prints, beside a call with a common name such as `print`.
    pub is_print: fn(Node) -> bool,

    // Its words and signs.
    /// Logical and.
    pub and: &'static str,
    /// Logical or.
    pub or: &'static str,
    /// Logical not, with the space that must follow it.
    pub not: &'static str,
    /// True and false.
    pub truths: [&'static str; 2],
    /// Rows of operators between numbers.
    pub number_operators: &'static [&'static str],
    /// Operators that are words, each with the one that may have been meant.
    pub word_operators: &'static [(&'static str, &'static str)],
    /// The statement that does nothing.
    pub empty_statement: &'static str,
    /// What ends any other simple statement.
    pub statement_end: &'static str,
    /// What must follow a literal that passes 32 bits.
    pub wide_suffix: Option<&'static str>,
    /// Infinity, where integers have no bound that could serve as a sentinel.
    pub infinity: Option<&'static str>,

    // Its expressions. An edit is not tried where there is no spelling for it.
    /// An expression that reads a number from the input.
    pub read_number: Option<&'static str>,
    /// An expression that reads a line from the input.
    pub read_line: Option<&'static str>,
    /// The call that ends the program, where learners expect a `break` to leave every loop.
    pub exit_call: Option<&'static str>,
    /// The function that prints a value, where a notebook would show the value without it.
    pub notebook_print: Option<&'static str>,
    /// The function that counts from 0 up to its one argument, or from the first of two.
    pub range_function: Option<&'static str>,
    /// The function that compares objects by value, where `==` compares their identities.
    pub equals_function: Option<&'static str>,
    /// The function that makes a number of a string, where operators take either in silence.
    pub number_of_string: Option<&'static str>,
    /// A call of `min`, `max` or `abs`.
    pub math_call: fn(function: &str, arguments: &str) -> Option<String>,
    /// A statement that runs only if a test holds.
    pub guarded: fn(test: &str, statement: &str) -> String,
    /// The test that a collection with elements of this type is not empty.
    pub not_empty: fn(name: &str, element: &str) -> Option<String>,
    /// How many elements there are, as a number with a sign.
    pub length: fn(Container) -> Option<String>,
    /// Numbers beside its length that tell of a list of numbers, such as its first.
    pub summaries: fn(Container) -> Vec<String>,
    /// Expressions that sort a list where it is.
    pub sorts: fn(list: Container, source: &str) -> Vec<String>,
    /// The test that a string begins with another.
    pub starts_with: fn(text: &str, start: &str) -> Option<String>,
    /// The first so many letters of a string, or elements of a list where that is spelled alike.
    pub beginning: fn(text: &str, count: &str) -> Option<String>,
    /// A result that is written in JSON, as a literal for a function that has this written type.
    pub result_literal: fn(json: &str, written: &str) -> String,
    /// The statement that lets a recursion go deeper.
    pub deeper_stack: Option<&'static str>,
    /// A number without its fraction.
    pub without_fraction: fn(number: Node) -> Option<String>,
    /// The letter of which a number is the code.
    pub letter_of_code: fn(number: Node) -> Option<String>,
    /// A number as a string, by a pattern of `printf`.
    pub formatted: fn(pattern: &str, number: Node) -> Option<String>,
    /// A division that keeps its fraction or loses it, where the plain one does the opposite.
    pub other_divisions: fn(division: &str) -> Vec<String>,
    /// What else a list or a string may have been meant to be: sorted, copied and so on.
    pub other_containers: fn(container: &str) -> Vec<String>,
    /// Other ways to hand a value to a print.
    pub other_printed: fn(argument: Node) -> Vec<String>,
    /// What an expression should be if it is one of the language's well-known traps.
    pub without_trap: fn(Node) -> Vec<String>,

    // How edits are written behind a switch. Each branch must start a line of its own.
    /// What stands before the names of the functions that the harness supplies.
    pub switch_prefix: &'static str,
    /// What gives every version of a condition the same type.
    pub condition_cast: &'static str,
    /// What gives every version of a value the type that its place needs.
    pub value_cast: fn(value: Node) -> String,
    /// One statement that runs the first branch whose test holds. `before` is what stands before
    /// it on its line. `otherwise` is never reached, but a compiler may need it.
    pub statement_chain: fn(branches: &[Branch], otherwise: &str, before: &str) -> String,
    /// The same as one expression.
    pub value_chain: fn(branches: &[Branch], otherwise: &str) -> String,
}

impl Idiom {
    /// Stands on the line after a chain's last branch, to tell where that branch ends.
    pub const END_OF_CHAIN: &str = "banrye_end";

    /// What the languages with braces and semicolons have in common.
    pub const BRACES: Self = Self {
        is_typed: true,
        converts_numbers: true,
        declares_by_assigning: false,
        sees_later_globals: true,
        checks_definite_assignment: false,
        needs_constant_statics: false,
        has_indented_blocks: false,
        has_negative_remainders: true,
        has_slow_builds: false,
        says_too_large: |_| false,

        number_types: &[],
        number_functions: &[],
        element_and_depth: |_, _| (String::new(), 0),
        wide_type: None,
        wider_names: &[],
        twins: &[],
        is_twinless: |_| false,
        boilerplate: &[],
        is_print: |_| false,

        and: "&&",
        or: "||",
        not: "!",
        truths: ["true", "false"],
        number_operators: &["* ^", "< <= > >= == !=", "+ - * / %", "/= %="],
        word_operators: &[],
        empty_statement: ";",
        statement_end: ";",
        wide_suffix: None,
        infinity: None,

        read_number: None,
        read_line: None,
        exit_call: None,
        notebook_print: None,
        range_function: None,
        equals_function: None,
        number_of_string: None,
        math_call: |function, arguments| Some(format!("Math.{function}({arguments})")),
        guarded: |test, statement| format!("if ({test}) {statement}"),
        not_empty: |_, _| None,
        length: |_| None,
        summaries: |list| vec![format!("{}[0]", list.text)],
        sorts: |_, _| Vec::new(),
        starts_with: |text, start| Some(format!("{text}.startsWith({start})")),
        beginning: |_, _| None,
        result_literal: |json, _| json.to_owned(),
        deeper_stack: None,
        without_fraction: |_| None,
        letter_of_code: |number| Some(format!("(char) {}", Self::operand(number))),
        formatted: |_, _| None,
        other_divisions: |division| vec![format!("((double) {division})")],
        other_containers: |_| Vec::new(),
        other_printed: |_| Vec::new(),
        without_trap: |_| Vec::new(),

        switch_prefix: "",
        condition_cast: "",
        value_cast: |_| String::new(),
        statement_chain: if_chain,
        value_chain: conditional_chain,
    };

    /// A node's text as an operand of any operator: in brackets, unless it needs none.
    pub fn operand(node: Node) -> String {
        match node.role() {
            Role::Number
            | Role::Name
            | Role::Member
            | Role::Index
            | Role::Call
            | Role::Brackets => node.text().to_owned(),
            _ => format!("({})", node.text()),
        }
    }

    /// The value of a literal such as `7`, `-7`, `1e9` or `1_000L`.
    pub fn integer(node: Node) -> Option<i128> {
        if node.is(Role::Unary) && node.operator() == "-" {
            return Some(-literal_integer(node.last()?)?);
        }
        literal_integer(node)
    }

    /// Whether an operator is logical and, or logical or.
    pub fn is_logical(&self, operator: &str) -> bool {
        operator == self.and || operator == self.or
    }
}

fn literal_integer(node: Node) -> Option<i128> {
    if !node.is(Role::Number) {
        return None;
    }
    let digits = node.text().replace(['_', '\''], "");
    let digits = digits.trim_end_matches(['l', 'L', 'u', 'U', 'n']);
    if let Ok(exact) = digits.parse::<i64>() {
        return Some(exact.into());
    }
    let number: f64 = digits.parse().ok()?;
    let is_whole = number.fract() == 0.0 && number.abs() < 1e19;
    is_whole.then_some(number as i128)
}

/// A `switch` would catch the statement's own `break`.
fn if_chain(branches: &[Branch], otherwise: &str, _before: &str) -> String {
    let mut chain = String::new();
    for (test, statement) in branches {
        chain += &format!("if ({test}) {{ {statement} }}\nelse ");
    }
    format!("{{ {chain}/* {} */ {{ {otherwise} }} }}", Idiom::END_OF_CHAIN)
}

fn conditional_chain(branches: &[Branch], otherwise: &str) -> String {
    let mut chain = String::new();
    for (test, value) in branches {
        chain += &format!("{test} ? {value}\n: ");
    }
    format!("({chain}/* {} */ {otherwise})", Idiom::END_OF_CHAIN)
}
