//! The draft in the making, and the one way in which it changes.

use crate::draft::outline::{Id, InputOutline, PartNote};
use crate::draft::page::{Page, Sentence};
use crate::problem::{Description, Notation, Problem, Scope};

/// More than real pages need. It keeps an absurd page from taking long.
const MOST_ATTEMPTS: usize = 400;
/// A change is refused if inputs become so rare that half of so many tries find none.
const TRIES_TO_GENERATE: usize = 6;

/// What became of a sentence.
#[derive(Debug, Clone, Default)]
pub struct SentenceUse {
    pub is_used: bool,
    /// Its clauses whose promise is in the description.
    pub kept: Vec<String>,
    /// It has a limit that is not.
    pub has_loose_end: bool,
}

pub struct Drafter<'a> {
    pub page: &'a Page,
    pub outline: InputOutline,
    /// For each sentence, the arguments or lines that were last spoken of.
    pub topics: Vec<Vec<Id>>,
    pub readings: Vec<SentenceUse>,
    /// Each is a part, and a later one that it cannot exceed.
    pub ceilings: Vec<(Id, Id)>,
    attempts: usize,
}

impl<'a> Drafter<'a> {
    pub fn new(page: &'a Page, outline: InputOutline, topics: Vec<Vec<Id>>) -> Option<Self> {
        let readings = vec![SentenceUse::default(); page.sentences.len()];
        let is_usable = fits(&outline, page);
        is_usable.then_some(Self { page, outline, topics, readings, ceilings: vec![], attempts: 0 })
    }

    /// Those that may say something of the input, each with its place in the page.
    pub fn sentences(&self) -> impl Iterator<Item = (usize, &'a Sentence)> + use<'a> {
        self.page.sentences.iter().enumerate().filter(|(_, sentence)| sentence.is_rule())
    }

    /// Keeps a change to a part only if all the examples fit it, and inputs can still be made.
    pub fn attempt(
        &mut self,
        id: Id,
        note: &PartNote,
        change: impl FnOnce(&mut InputOutline),
    ) -> bool {
        self.attempts += 1;
        if self.attempts > MOST_ATTEMPTS {
            return false;
        }
        let mut changed = self.outline.clone();
        change(&mut changed);
        if !fits(&changed, self.page) {
            return false;
        }
        changed.note(id, note.clone());
        self.outline = changed;
        if let PartNote::Sentence(index) = *note {
            self.readings[index].is_used = true;
        }
        true
    }

    /// Credits a sentence with what was done under a guess, now that the guess is known to be
    /// right.
    pub fn confirm(&mut self, guess: &PartNote, sentence: usize) {
        for id in self.outline.all(|part| part.notes.contains(guess)) {
            self.outline[id].notes.retain(|note| note != guess);
            self.outline.note(id, PartNote::Sentence(sentence));
        }
        self.readings[sentence].is_used = true;
    }

    /// Puts "둘째 줄에 ...가 주어진다" above the line that it announces.
    pub fn credit_layout(&mut self) {
        if self.page.notation == Notation::Json {
            return;
        }
        let announces = |text: &str| text.contains('줄') && text.contains("주어");
        for (index, sentence) in self.sentences() {
            if announces(&sentence.text)
                && let Some(&line) = self.topics[index].first()
            {
                self.outline.note(line, PartNote::Sentence(index));
                self.readings[index].is_used = true;
            }
        }
    }

    /// Puts a `where` at the first place that knows all its names.
    pub fn require(&mut self, condition: &str, note: &PartNote) -> bool {
        let tuples = self.outline.all(|part| part.parent.is_some() && part.has_fields());
        self.outline.roots().into_iter().chain(tuples).any(|id| {
            self.outline[id].conditions.iter().any(|known| known == condition)
                || self.attempt(id, note, |it| it[id].conditions.push(condition.to_owned()))
        })
    }

    /// Puts `distinct` or the like before a list.
    pub fn structure(&mut self, id: Id, word: &'static str, note: &PartNote) -> bool {
        let part = &self.outline[id];
        (part.is_list() || part.is_text())
            && part.form.is_none()
            && self.attempt(id, note, |outline| {
                outline[id].structure.retain(|known| *known != word);
                outline[id].structure.push(word);
            })
    }
}

/// The note for a guess about a part.
pub fn guess(outline: &InputOutline, key: &'static str, id: Id) -> PartNote {
    PartNote::Guess(t!(key, part = outline.label(id)))
}

fn fits(outline: &InputOutline, page: &Page) -> bool {
    let Ok(description) = Description::parse(&outline.text(|_| Vec::new()), 0, outline.notation)
    else {
        return false;
    };
    let all_fit = page.examples.iter().all(|example| {
        description.read(&example.input).is_ok()
            && description.broken_guarantee(&example.input, &example.output).is_none()
    });
    all_fit && {
        let problem = Problem::new("draft", description);
        let small = problem.shapes(Scope::Aimed).next();
        let made = (0..TRIES_TO_GENERATE).filter_map(|index| small?.input(0, index as u64, 100));
        made.take(TRIES_TO_GENERATE / 2).count() == TRIES_TO_GENERATE / 2
    }
}
