//! Kotlin, compiled to one jar with its runtime.

mod build;

use super::common::{
    EntryForm, Facts, Integers, Kit, LimitClass, Opening, ParameterStyle, ProgramBuilder, Refusal,
    RejectionCause, Support, TypeNames, leetcode,
};
use super::jvm::{self, files, form};
use crate::process::Tool;
use crate::syntax::{Grammar, Node, Role, Syntax};

static GRAMMAR: Grammar = Grammar {
    parser: || tree_sitter_kotlin_ng::LANGUAGE.into(),
    role: |kind| match kind {
        "number_literal" | "float_literal" => Role::Number,
        "character_literal" | "multiline_string_literal" => Role::Text,
        "navigation_expression" => Role::Member,
        "value_arguments" => Role::Arguments,
        "function_value_parameters" => Role::Parameters,
        "object_declaration" => Role::Class,
        "import" => Role::Import,
        "lambda_literal" => Role::Block,
        _ => Role::usual(kind),
    },
    other_strings: &[],
    interpolation: Some("interpolation"),
    macro_text: None,
    function_keyword: Some("fun"),
    class_keywords: &["class", "object", "interface"],
};

static FACTS: Facts = Facts {
    name: "Kotlin",
    ids: &["kotlin"],
    extensions: &["kt"],
    limit_class: LimitClass::Jvm,
    integers: Integers::FixedWidth,
    slows_on_long_lists: false,
    kit: Kit { name: "Kotlin", id: "kotlin", find: build::find, version_flag: "-version" },
    other_kit: None,
    grammar: &GRAMMAR,
    idiom: None,
    telltales: "fun val when Int Long IntArray println readLine readln until downTo \
                mutableListOf",
    parameters: ParameterStyle::NameFirst(TypeNames {
        lists: "*Array *List",
        texts: "String",
        letters: "",
        numbers: "Int Long Double",
        implied: "",
    }),
    file_readers: files::FILE_READERS,
    questions_to_the_machine: jvm::QUESTIONS_TO_THE_MACHINE,
    is_adapted_by_harness: false,
    takes_any_space: false,
    symptoms: jvm::SYMPTOMS,
};

pub struct Kotlin;

impl Support for Kotlin {
    fn facts(&self) -> &'static Facts {
        &FACTS
    }

    fn builder(&self, _kit: &Kit, kotlinc: Tool) -> Box<dyn ProgramBuilder> {
        Box::new(build::Kotlinc(kotlinc))
    }

    fn reads_stdin(&self, syntax: &Syntax) -> bool {
        files::reads_system_in(syntax) || syntax.has_word("readLine readln readlnOrNull")
    }

    fn openings(&self, syntax: &Syntax) -> Vec<Opening> {
        files::openings(syntax)
    }

    fn effects<'a>(&self, syntax: &'a Syntax) -> Vec<Node<'a>> {
        files::effects(syntax)
    }

    fn cause_of_rejection(&self, syntax: &Syntax) -> Option<RejectionCause> {
        form::test_library(syntax)
    }

    fn refusals_of_file(&self, syntax: &Syntax) -> Vec<Refusal> {
        form::package_refusals(syntax)
    }

    fn refusals_of_entry(&self, entered: &EntryForm) -> Vec<Refusal> {
        let Some(function) = entered.entry.signature() else { return Vec::new() };
        let of_class = form::wrong_class(entered, &[leetcode::CLASS]);
        of_class.into_iter().chain(form::private_entry(entered, &function.name)).collect()
    }
}
