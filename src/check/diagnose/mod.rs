//! Names the rule that a program gets wrong, from its behaviour alone.
//!
//! The program runs on a ladder of small games. If a few known mistakes account
//! for all that it does there, and go on to predict fresh games, they are named.
//! If not, the events that best separate its failures point at a rule.

mod fit;
mod fresh;
mod observe;
mod suspects;
mod theory;

pub use theory::Theory;

use super::judge::{Judge, Trial};
use super::{Cause, Evidence, Plan};
use crate::messages::Message;
use crate::problem::{Checkable, Model};
use observe::{Observation, Observer};

/// A longer failing input is a matter of size, which small games say nothing about.
const LONGEST_INPUT: usize = 128 << 10;
/// How often a theory that fails on fresh games may give way to another.
const ROUNDS: u64 = 4;
/// A mistake is named only if it accounts for so many games that nothing else does.
const LEAST_SUPPORT: usize = 5;

pub struct Diagnosis<P: Checkable> {
    pub causes: Vec<Diagnosed<P>>,
    pub suspects: Vec<&'static str>,
    pub mistakes: Vec<&'static str>,
}

pub struct Diagnosed<P: Checkable> {
    pub cause: Cause<P>,
    /// Not yet shrunk, nor confirmed.
    pub example: Trial<P>,
    pub is_shown_by: Showing<P>,
}

/// Whether a game shows one cause, and none of the others.
type Showing<P> = Box<dyn Fn(&<P as crate::problem::Problem>::Game) -> bool + Sync>;

/// If the program `hangs`, a timeout on a small game is a failure too.
pub fn run<P: Checkable>(
    judge: &Judge<'_, P>,
    plan: &Plan<'_, P>,
    found: &Trial<P>,
    hangs: bool,
) -> Result<Diagnosis<P>, Message> {
    let mut observer = Observer::new(judge, plan, hangs);
    if judge.input(&found.games).len() <= LONGEST_INPUT {
        observer.climb_ladder(found)?;
    }
    if observer.seen.iter().any(|seen| seen.is_wrong) {
        let models = P::models();
        if let Some(theories) = surviving_theories(&mut observer, &models)?
            && let Some(diagnosis) = named(&theories, &observer.seen, found)
        {
            return Ok(diagnosis);
        }
    }
    Ok(suspects::rank(&observer.seen, found))
}

/// The simplest theories that fit, once the first of them has predicted fresh games.
fn surviving_theories<P: Checkable>(
    observer: &mut Observer<'_, '_, P>,
    models: &[Model<P>],
) -> Result<Option<Vec<Theory<P>>>, Message> {
    for round in 0..ROUNDS {
        let mut theories = fit::simplest(models, &observer.seen);

        if theories.is_empty() {
            break;
        }
        let games = fresh::testing(&theories, &observer.seen, observer.seed(), round);
        if !observer.try_all(games)? {
            break;
        }
        let first = theories[0].clone();
        theories.retain(|theory| theory.fits(&observer.seen));
        if theories.first().is_some_and(|theory| theory.is(&first)) {
            return Ok(Some(theories));
        }
    }
    Ok(None)
}

/// `None` unless the theories agree on the mistakes, and each is well supported.
fn named<P: Checkable>(
    theories: &[Theory<P>],
    seen: &[Observation<P>],
    found: &Trial<P>,
) -> Option<Diagnosis<P>> {
    let theory = theories.first()?;
    let mut mistakes = theory.mistakes();
    if theories.iter().any(|other| other.mistakes() != mistakes) {
        return None;
    }
    let mut causes = Vec::new();
    for &id in &mistakes {
        let (own, others) = theory.split(id);
        let bears = |game: &P::Game| theory.differs_from(&others, game) && !others.is_excused(game);
        let evidence =
            Evidence::of(seen.iter().map(|seen| (bears(seen.game()), !others.predicts(seen))));
        if evidence.wrong_with < LEAST_SUPPORT {
            return None;
        }
        let forms: Vec<&Model<P>> = theories
            .iter()
            .flat_map(|theory| theory.models())
            .filter(|model| model.mistake == id)
            .collect();
        let form = if forms.iter().all(|model| model.form == forms[0].form) {
            forms[0].form
        } else {
            "any"
        };
        let rules = forms.iter().map(|model| model.rules).max_by_key(|rules| rules.len())?;
        let followed = own.is_exact().then(|| own.rules().clone());

        let whole = theory.clone();
        let is_shown_by: Showing<P> = Box::new(move |game| {
            whole.differs_from(&others, game)
                && !others.differs_from(&Theory::new(Vec::new()), game)
                && own.differs_from(&Theory::new(Vec::new()), game)
        });
        // A mistake that never shows on its own is still named, with no example.
        if let Some(example) = best_example(seen, found, &is_shown_by) {
            causes.push(Diagnosed {
                cause: Cause::Mistake { id, form, rules, evidence, followed },
                example,
                is_shown_by,
            });
        }
    }
    causes.sort_by_key(|diagnosed| !(diagnosed.is_shown_by)(&found.games[0]));
    let id_of = |diagnosed: &Diagnosed<P>| match diagnosed.cause {
        Cause::Mistake { id, .. } => id,
        Cause::Suspect { .. } => "",
    };
    mistakes.sort_by_key(|&id| {
        causes.iter().position(|diagnosed| id_of(diagnosed) == id).unwrap_or(usize::MAX)
    });
    let mut suspects = Vec::new();
    for model in
        mistakes.iter().flat_map(|id| theory.models().filter(move |model| model.mistake == *id))
    {
        suspects.extend(
            model.rules.iter().filter(|rule| !suspects.contains(*rule)).collect::<Vec<_>>(),
        );
    }
    Some(Diagnosis { causes, suspects, mistakes })
}

/// The smallest failure that shows a cause; if there is a choice, one that fails like the first.
fn best_example<P: Checkable>(
    seen: &[Observation<P>],
    found: &Trial<P>,
    is_shown_by: &Showing<P>,
) -> Option<Trial<P>> {
    let mut failures: Vec<&Observation<P>> = seen.iter().filter(|seen| seen.is_wrong).collect();
    failures.sort_by_cached_key(|seen| (seen.trial.verdict != found.verdict, P::size(seen.game())));
    failures.into_iter().find(|seen| is_shown_by(seen.game())).map(|seen| seen.trial.clone())
}
