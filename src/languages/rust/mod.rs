//! Rust, by `rustc` alone: the judges offer no crates.

mod build;

use super::common::{
    Access, Facts, Integers, Kit, LimitClass, Opening, ParameterStyle, ProgramBuilder, Support,
    Symptoms, TypeNames, first_arguments, names_stdin,
};
use crate::process::Tool;
use crate::syntax::{Call, Grammar, Node, Query, Role, Syntax};

static GRAMMAR: Grammar = Grammar {
    parser: || tree_sitter_rust::LANGUAGE.into(),
    role: |kind| match kind {
        "integer_literal" | "float_literal" => Role::Number,
        "char_literal" | "raw_string_literal" => Role::Text,
        "field_expression" => Role::Member,
        "function_item" | "closure_expression" => Role::Function,
        "closure_parameters" => Role::Parameters,
        "impl_item" | "trait_item" => Role::Class,
        "use_declaration" => Role::Import,
        _ => Role::usual(kind),
    },
    other_strings: &[],
    interpolation: None,
    macro_text: None,
    function_keyword: Some("fn"),
    class_keywords: &["struct", "enum", "type"],
};

static FACTS: Facts = Facts {
    name: "Rust",
    ids: &["rust"],
    extensions: &["rs"],
    limit_class: LimitClass::Native,
    integers: Integers::FixedWidth,
    slows_on_long_lists: false,
    kit: Kit { name: "Rust", id: "rust", find: build::find, version_flag: "--version" },
    other_kit: None,
    grammar: &GRAMMAR,
    idiom: None,
    telltales: "fn mut impl pub use usize i32 i64 Vec unwrap",
    parameters: ParameterStyle::NameFirst(TypeNames {
        lists: "Vec *List",
        texts: "String str",
        letters: "char",
        numbers: "i32 i64 usize",
        implied: "",
    }),
    file_readers: "read read_to_string",
    questions_to_the_machine: &[
        Query::Name("cfg"),
        Query::Method("exists is_file"),
        Query::Function("exists"),
    ],
    is_adapted_by_harness: false,
    takes_any_space: false,
    symptoms: Symptoms {
        out_of_memory: Some(r"(?m)^\s*memory allocation of "),
        refused_write: Some("PermissionDenied"),
        ..Symptoms::NONE
    },
};

const EFFECTS: &[Query] = &[
    Query::Name("Command OpenOptions remove_file remove_dir* create_dir*"),
    Query::Member { owner: "File", names: "options" },
    Query::Member { owner: "fs", names: "rename copy" },
];
/// These are harmless where they are called, since their paths are redirected.
const WRITERS: &[Query] = &[
    Query::Member { owner: "File", names: "create" },
    Query::Member { owner: "fs", names: "write" },
];
const READERS: &[Query] = &[
    Query::Member { owner: "File", names: "open" },
    Query::Member { owner: "fs", names: "read read_to_string" },
];

pub struct Rust;

impl Support for Rust {
    fn facts(&self) -> &'static Facts {
        &FACTS
    }

    fn builder(&self, _kit: &Kit, rustc: Tool) -> Box<dyn ProgramBuilder> {
        Box::new(build::Rustc(rustc))
    }

    fn reads_stdin(&self, syntax: &Syntax) -> bool {
        names_stdin(syntax)
    }

    fn openings(&self, syntax: &Syntax) -> Vec<Opening> {
        let calls =
            |queries| Vec::from_iter(syntax.find(queries).into_iter().filter_map(Call::after));
        let mut openings = first_arguments(&calls(READERS), Access::Read);
        openings.extend(first_arguments(&calls(WRITERS), Access::Write));
        openings
    }

    fn effects<'a>(&self, syntax: &'a Syntax) -> Vec<Node<'a>> {
        let mut effects = syntax.find(WRITERS);
        effects.retain(|&writer| Call::after(writer).is_none());
        effects.extend(syntax.find(EFFECTS));
        effects
    }
}
