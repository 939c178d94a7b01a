//! Whole inputs: at random, one after another, or from edited choices.
//!
//! Each is read back before it is handed out, so the reader alone decides what is legal.

use std::collections::HashSet;

use super::build::{BuildMode, Builder, Obstacle, Stuck};
use super::odometer::Odometer;
use super::random::{Random, Style};
use crate::problem::description::choices::Choices;
use crate::problem::description::{Description, Made, Tiny};
use crate::problem::rng::Rng;

/// The most numbers, letters and lists in a generated input.
pub const MOST_VALUES: usize = 4_000_000;
const MOST_ATTEMPTS: u32 = 40;
/// After so many attempts, a style's habits may be what breaks the rules.
const FAITHFUL_ATTEMPTS: u32 = 4;
/// A description with no more inputs than this has them all tried.
const FEW_INPUTS: usize = 5000;
/// How many of the tiniest inputs are listed otherwise.
const TINY_INPUTS: usize = 1500;
/// The work that one listing may take, and the size of an input in it.
const LISTING_WORK: usize = 400_000;
const LISTED_VALUES: usize = 2000;

/// A generated input.
#[derive(Clone)]
pub struct Generated {
    pub text: String,
    /// Whether it is smaller than its style asks for, to fit its room or a `where`.
    pub is_cut: bool,
}

impl Description {
    /// The text of a built input, and the choices that reading finds in it.
    fn read_back(&self, made: Made) -> Option<(String, Choices)> {
        let text = self.write(&made.value);
        drop(made);
        let choices = self.read(&text).ok()?.choices;
        Some((text, choices))
    }

    /// An input in this style with about `room` values at most, or as near as is legal.
    pub fn generate(&self, style: Style, room: usize, rng: &mut Rng) -> Result<Generated, Stuck> {
        self.generate_with(style, room, rng, |made| Some(self.read_back(made)?.0))
    }

    #[cfg(any(fuzzing, test))]
    pub(super) fn attempt(&self, style: Style, room: usize, rng: &mut Rng) -> Option<String> {
        let built =
            Builder::new(self, &mut Random::new(rng, style), BuildMode::Random, room).input(None);
        Some(self.read_back(built.ok()?)?.0)
    }

    pub(super) fn generate_with(
        &self,
        mut style: Style,
        mut room: usize,
        rng: &mut Rng,
        finish: impl Fn(Made) -> Option<String>,
    ) -> Result<Generated, Stuck> {
        let (mut work, mut attempts, wanted_growth) = (0, 0, style.growth);
        let mut was_too_large = false;
        loop {
            let mut random = Random::new(rng, style);
            let mut builder = Builder::new(self, &mut random, BuildMode::Random, room);
            let built = builder.input(None);
            work += builder.names.work;
            let stuck = match built.map(&finish) {
                Ok(Some(text)) => {
                    return Ok(Generated { text, is_cut: style.growth < wanted_growth });
                }
                Ok(None) => Stuck { obstacle: Obstacle::Unreadable, ..Stuck::at(&self.root.span) },
                Err(stuck) => stuck,
            };
            let growth = random.greatest_growth.min(MOST_VALUES as i64);
            if let Obstacle::TooLarge(factor) = stuck.obstacle
                && growth.min(style.growth) > 0
            {
                // Lists are seldom nested deeper than a grid's.
                style.growth = growth.min(style.growth) * 3 / 4 / factor.isqrt() as i64;
            } else if stuck.is_too_large() && room < MOST_VALUES {
                // Even the smallest input is larger than was hoped.
                room = (room * 8).min(MOST_VALUES);
            } else {
                attempts += 1;
                // One such attempt may be bad luck, and each takes long.
                if stuck.is_too_large() && std::mem::replace(&mut was_too_large, true) {
                    return Err(stuck);
                }
                if attempts >= FAITHFUL_ATTEMPTS {
                    style = Style { growth: style.growth, fills: style.fills, ..Style::ANY };
                    // A `where` that large inputs break may hold for smaller ones.
                    style.growth = if style.fills { growth / 2 } else { style.growth + 1 };
                }
            }
            if attempts >= MOST_ATTEMPTS || work > 5 * room + 50_000 {
                return Err(stuck);
            }
        }
    }

    /// The legal input nearest to some edited choices, and its own choices.
    pub fn rebuild(&self, edited: &Choices) -> Option<(String, Choices)> {
        self.read_back(self.build_edited(edited)?)
    }

    pub(super) fn build_edited(&self, edited: &Choices) -> Option<Made> {
        let mut rng = Rng::new(0, "rebuild", 0);
        let mut simplest = Random::new(&mut rng, Style::SIMPLEST);
        // An input that the user gave may be larger than any that is generated.
        let room = 3 * edited.size().parts + LISTED_VALUES;
        Builder::new(self, &mut simplest, BuildMode::Edited, room).input(Some(edited)).ok()
    }

    /// Every input if there are few; else every input made of each range's first few values.
    pub fn tiny(&self) -> Tiny {
        self.listed.get_or_init(|| self.list_tiny()).clone()
    }

    fn list_tiny(&self) -> Tiny {
        let (everything, is_whole) = self.list_within(i64::MAX, FEW_INPUTS);
        if is_whole && everything.is_everything {
            return everything;
        }
        let mut tiny = Tiny::default();
        for width in [1, 2, 3, 4, 5, 7, 10, 15, 30, 100, 300, 1000] {
            let (Tiny { inputs, .. }, is_whole) = self.list_within(width, TINY_INPUTS);
            // Part of a listing is lopsided, but better than next to nothing.
            if is_whole || tiny.inputs.len() < TINY_INPUTS / 50 {
                tiny.inputs = inputs;
            }
            if !is_whole {
                break;
            }
        }
        tiny
    }

    /// The smallest first, and whether the listing came to its end before it had `most`.
    fn list_within(&self, width: i64, most: usize) -> (Tiny, bool) {
        let (mut odometer, mut work) = (Odometer::new(width), 0);
        let (mut listed, mut seen, mut is_everything) = (Vec::new(), HashSet::new(), true);
        let is_whole = loop {
            let mut builder =
                Builder::new(self, &mut odometer, BuildMode::Exhaustive, LISTED_VALUES);
            let built = builder.input(None);
            work += builder.names.work;
            match built.map(|made| self.read_back(made)) {
                Ok(Some((text, choices))) if seen.insert(text.clone()) => {
                    listed.push((choices.size(), text))
                }
                Ok(Some(_)) => (),
                Ok(None) => is_everything = false,
                Err(stuck) => is_everything &= !stuck.is_too_large(),
            }
            let is_whole = !odometer.advance();
            if is_whole || listed.len() >= most || work > LISTING_WORK {
                break is_whole;
            }
        };
        listed.sort();
        let inputs = listed.into_iter().map(|(_, text)| text).collect();
        (Tiny { inputs, is_everything: is_everything && !odometer.has_narrowed }, is_whole)
    }
}
