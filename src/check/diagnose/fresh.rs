//! Chooses games that the program has not seen, to put a theory at risk.

use super::Theory;
use super::observe::{Observation, near};
use crate::check::search::{aimed, shapes};
use crate::problem::{Checkable, Dice, Scope};

/// How many games to choose from: near the failures, and of the aimed shapes.
const POOL: usize = 500;
const POOL_BYTES: usize = 2 << 20;
const FOR_EACH_MISTAKE: usize = 24;
const RIVALS: usize = 5;
const FOR_EACH_RIVAL: usize = 5;
const AT_RANDOM: u64 = 20;

/// Games on which each mistake of the first theory acts, games just outside its
/// triggers, games on which its rivals disagree with it, and some at random.
pub fn testing<P: Checkable>(
    theories: &[Theory<P>],
    seen: &[Observation<P>],
    seed: u64,
    round: u64,
) -> Vec<P::Game> {
    let Some((theory, rivals)) = theories.split_first() else { return Vec::new() };
    let mut dice = Dice::new(seed, "fresh", round);
    let seed = dice.roll(0..=u32::MAX).into();
    let shaped: Vec<P::Game> = affordable::<P>(aimed::<P>(seed));
    let mut games = Vec::new();
    let mut all_near = Vec::new();

    for mistake in theory.mistakes() {
        let (own, others) = theory.split(mistake);
        let failures: Vec<&P::Game> =
            seen.iter().filter(|seen| !others.predicts(seen)).map(Observation::game).collect();
        let nearby = if failures.is_empty() {
            Vec::new()
        } else {
            affordable::<P>(near::<P>(&failures, &mut dice))
        };
        let acts = |game: &&P::Game| theory.differs_from(&others, game) && !others.is_excused(game);
        games.extend(nearby.iter().filter(acts).take(FOR_EACH_MISTAKE / 2).cloned());
        games.extend(shaped.iter().filter(acts).take(FOR_EACH_MISTAKE / 2).cloned());
        let near_misses = if own.is_exact() { FOR_EACH_MISTAKE / 2 } else { FOR_EACH_MISTAKE * 2 };
        games.extend(nearby.iter().filter(|game| !acts(game)).take(near_misses).cloned());
        all_near.extend(nearby);
    }

    // Rivals with other mistakes come first; the rest differ only in form.
    let mut rivals: Vec<&Theory<P>> = rivals.iter().collect();
    rivals.sort_by_key(|rival| rival.mistakes() == theory.mistakes());
    for rival in rivals.into_iter().take(RIVALS) {
        let separates =
            |game: &&P::Game| theory.differs_from(rival, game) || rival.differs_from(theory, game);
        games
            .extend(all_near.iter().chain(&shaped).filter(separates).take(FOR_EACH_RIVAL).cloned());
    }

    let random = shapes::<P>(Scope::Random)
        .flat_map(|shape| (0..AT_RANDOM).map(move |index| shape.game(seed, index, 20)));
    games.extend(random);
    games
}

fn affordable<P: Checkable>(games: impl Iterator<Item = P::Game>) -> Vec<P::Game> {
    let mut bytes = 0;
    let has_room = |game: &P::Game| {
        bytes += P::write(game).len();
        bytes < POOL_BYTES
    };
    games.take(POOL).take_while(has_room).collect()
}
