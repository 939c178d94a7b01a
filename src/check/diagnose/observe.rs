//! Runs the program on small games and notes what it does.

use std::time::{Duration, Instant};

use crate::check::judge::{Judge, Trial};
use crate::check::ladder::Ladder;
use crate::check::novelty::Novelty;
use crate::check::verdict::is_like_an_answer;
use crate::check::{Plan, Stage, Verdict};
use crate::messages::Message;
use crate::problem::{Checkable, Dice};

/// The ladder ends here once it has seen `ENOUGH` games, and at `LONGEST` in any case.
const USUAL: Duration = Duration::from_secs(2);
const LONGEST: Duration = Duration::from_secs(10);
const ENOUGH: usize = 500;
const MOST_RUNAWAYS: usize = 30;
/// With fewer failures than this, more are sought near those that there are.
const FEW_FAILURES: usize = 25;

pub struct Observation<P: Checkable> {
    pub trial: Trial<P>,
    pub right_answer: String,
    /// In the form that the models print; `None` if the program did not finish.
    pub answer: Option<String>,
    pub is_wrong: bool,
}

impl<P: Checkable> Observation<P> {
    fn new(trial: Trial<P>) -> Self {
        let right_answer = P::solve(&trial.games[0]);
        let answer = match trial.verdict {
            Verdict::Passed | Verdict::ExtraOutput => Some(right_answer.clone()),
            Verdict::WrongAnswer => {
                Some(answer_in(&trial.run.output, right_answer.lines().count() == 1))
            }
            _ => None,
        };
        Self { is_wrong: answer.as_ref() != Some(&right_answer), trial, right_answer, answer }
    }

    pub fn game(&self) -> &P::Game {
        &self.trial.games[0]
    }
}

/// The numbers alone: without debug prints, a `#1` before an answer or a `.0` after it.
fn answer_in(output: &str, is_single: bool) -> String {
    let mut lines: Vec<&str> = output.lines().filter(|line| is_like_an_answer(line)).collect();
    if lines.is_empty() {
        lines.push(output);
    } else if is_single {
        lines.drain(..lines.len() - 1);
    }
    let numbers = lines.into_iter().flat_map(str::split_whitespace).filter(|word| *word != "#1");
    numbers.flat_map(|word| [word.strip_suffix(".0").unwrap_or(word), "\n"]).collect()
}

pub struct Observer<'a, 'j, P: Checkable> {
    judge: &'a Judge<'j, P>,
    plan: &'a Plan<'a, P>,
    hangs: bool,
    novelty: Novelty,
    pub seen: Vec<Observation<P>>,
}

impl<'a, 'j, P: Checkable> Observer<'a, 'j, P> {
    pub fn new(judge: &'a Judge<'j, P>, plan: &'a Plan<'a, P>, hangs: bool) -> Self {
        Self { judge, plan, hangs, novelty: Novelty::default(), seen: Vec::new() }
    }

    pub fn seed(&self) -> u64 {
        self.plan.seed
    }

    pub fn climb_ladder(&mut self, found: &Trial<P>) -> Result<(), Message> {
        if found.verdict != Verdict::TimeLimit || self.hangs {
            self.novelty.is_new(&found.games[0]);
            self.seen.push(Observation::new(found.clone()));
        }
        let Ladder { witnesses, rungs } = Ladder::<P>::load();
        let (began, usual) = (Instant::now(), self.plan.patience(USUAL));
        let most = self.plan.cases.map_or(usize::MAX, |cases| cases.saturating_mul(8).max(ENOUGH));
        self.observe(witnesses.into_iter().chain(rungs).take(most).collect(), |count| {
            count < ENOUGH || began.elapsed() < usual
        })?;

        let failures: Vec<&P::Game> =
            self.seen.iter().filter(|seen| seen.is_wrong).map(Observation::game).collect();
        if (1..FEW_FAILURES).contains(&failures.len()) {
            let games =
                near::<P>(&failures, &mut Dice::new(self.plan.seed, "near", 0)).take(100).collect();
            self.try_all(games)?;
        }
        Ok(())
    }

    /// Whether there was time for all of them.
    pub fn try_all(&mut self, games: Vec<P::Game>) -> Result<bool, Message> {
        self.observe(games, |_| true)
    }

    fn observe(
        &mut self,
        mut games: Vec<P::Game>,
        has_time: impl Fn(usize) -> bool,
    ) -> Result<bool, Message> {
        games.retain(|game| self.novelty.is_new(game));
        let (began, longest, total) = (Instant::now(), self.plan.patience(LONGEST), games.len());
        let (mut done, mut runaways) = (0, 0);
        self.judge.each(games.into_iter().map(|game| vec![game]), |trial| {
            done += 1;
            (self.plan.progress)(Stage::Diagnosing, done as u64, total as u64);
            runaways += usize::from(trial.verdict.is_runaway());
            // Otherwise a timeout under the short limit says nothing: the answer may yet have come.
            if trial.verdict != Verdict::TimeLimit || self.hangs {
                self.seen.push(Observation::new(trial));
            }
            Ok(runaways < MOST_RUNAWAYS && has_time(done) && began.elapsed() < longest)
        })?;
        Ok(done == total || runaways >= MOST_RUNAWAYS)
    }
}

/// Legal games a change or two away from these, which must not be none.
pub fn near<'a, P: Checkable>(
    games: &'a [&'a P::Game],
    dice: &'a mut Dice,
) -> impl Iterator<Item = P::Game> + 'a {
    let vary = move || {
        let game = P::nearby(dice.pick(games), dice);
        let is_legal = P::beyond_judge(&game).is_none();
        if is_legal && dice.chance(50) { P::nearby(&game, dice) } else { game }
    };
    std::iter::repeat_with(vary).filter(|game| P::beyond_judge(game).is_none())
}
