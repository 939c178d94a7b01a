//! The list of problems. A new one is a new line in it.

use std::str::FromStr;

use super::usage::suggest;
use crate::messages::Message;
use crate::problem::Problem;

/// The Jaro-Winkler likeness from which a name is suggested.
const NEAR_MISS: f64 = 0.8;

macro_rules! problems {
    ($dollar:tt $($name:ident in $module:ident),* $(,)?) => {
        #[derive(Debug, Clone, Copy, PartialEq, Eq)]
        pub enum ProblemId {
            $($name),*
        }

        impl ProblemId {
            pub const ALL: &[Self] = &[$(Self::$name),*];
        }

        /// Calls a function that is generic over the problem: `with_problem!(id, run(&args))`.
        macro_rules! with_problem {
            ($dollar id:expr, $dollar($dollar function:ident)::+ ($dollar($dollar argument:expr),*)) => {
                match $dollar id {
                    $($dollar crate::cli::problems::ProblemId::$name => {
                        $dollar($dollar function)::+::<$dollar crate::problems::$module::$name>($dollar($dollar argument),*)
                    })*
                }
            };
        }
    };
}

problems! { $
    Turret in turret,
    Cards in cards,
    Defense in defense,
}

impl ProblemId {
    /// The id first, then the other names.
    pub fn names(self) -> Vec<&'static str> {
        fn names<P: Problem>() -> Vec<&'static str> {
            [&[P::ID], P::OTHER_NAMES].concat()
        }
        with_problem!(self, names())
    }

    pub fn from_name(name: &str) -> Option<Self> {
        let typed = spelling(name);
        Self::all_names().find(|(_, known)| spelling(known) == typed).map(|(id, _)| id)
    }

    fn all_names() -> impl Iterator<Item = (Self, &'static str)> {
        Self::ALL.iter().flat_map(|&id| id.names().into_iter().map(move |name| (id, name)))
    }

    fn nearest_name(name: &str) -> Option<&'static str> {
        let typed = spelling(name);
        let likeness = |known| strsim::jaro_winkler(&typed, &spelling(known));
        let scored = Self::all_names().map(|(_, known)| (likeness(known), known));
        let best = scored.max_by(|left, right| left.0.total_cmp(&right.0));
        best.filter(|&(likeness, _)| likeness >= NEAR_MISS).map(|(_, known)| known)
    }
}

impl FromStr for ProblemId {
    type Err = Message;

    fn from_str(name: &str) -> Result<Self, Message> {
        Self::from_name(name).ok_or_else(|| {
            let cause = t!("usage-unknown-problem", name = name);
            let cause = suggest(cause, Self::nearest_name(name).map(str::to_owned));
            let names: Vec<String> = Self::ALL.iter().map(|id| id.names().join(", ")).collect();
            t!("usage-problem-names", cause = cause, names = names.join("\n"))
        })
    }
}

/// A name in lower case, without spaces or dashes, and with its Hangul taken apart into
/// letters. That is how macOS hands it over, and it makes one wrong key a small difference.
fn spelling(name: &str) -> String {
    let mut letters = String::new();
    for letter in name.to_lowercase().chars().filter(|letter| letter.is_alphanumeric()) {
        if let '가'..='힣' = letter {
            let index = u32::from(letter) - u32::from('가');
            let last = (index % 28 > 0).then_some(0x11a7 + index % 28);
            let parts = [0x1100 + index / 588, 0x1161 + index % 588 / 28].into_iter().chain(last);
            letters.extend(parts.filter_map(char::from_u32));
        } else {
            letters.push(letter);
        }
    }
    letters
}
