//! Answers clean text as it streams by.

use super::game::{CARD, check_sizes};
use super::print;
use super::problem::beyond_judge;
use super::tuned::{Answers, Hand};
use crate::input::{Scanner, Source};
use crate::problem::Pending;
use crate::progress::Progress;

pub fn answer(source: &Source, progress: Progress<'_>) -> Option<Pending> {
    let mut scanner = Scanner::new(source, progress)?;
    let [health] = *scanner.header()? else { return None };
    let [hand_size, draws] = *scanner.header()? else { return None };
    check_sizes(health, hand_size, draws).ok()?;

    let mut hand = Hand::new(health).ok()?;
    if hand_size > 0 {
        let dealt = scanner.line(|cards| hand.deal(cards))?;
        (dealt.count == hand_size && dealt.is_within(&CARD)).then_some(())?;
    }
    let mut answers = Answers::starting_with(&hand);
    let drawn = scanner.rest(|cards| answers.draw(&mut hand, cards))?;
    let excess = beyond_judge(health, hand_size, draws);
    (drawn.count == draws && drawn.is_within(&CARD))
        .then(|| Pending::new(excess, move |out, _| print::lines(&answers, out)))
}
