//! The list of problems. A new one is a new line in it.

use crate::problem::Problem;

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
        Self::ALL.iter().copied().find(|id| id.names().contains(&name))
    }
}
