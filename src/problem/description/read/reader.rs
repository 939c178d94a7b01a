//! Reads the value that one node describes.

use std::collections::HashMap;

use super::misfit::{Flaw, Misfit};
use super::tape::{Tape, TapePosition, TapeSyntax};
use crate::input::{is_line_end, is_space};
use crate::problem::description::choices::Choices;
use crate::problem::description::evaluate::{Names, Suggestion, elements};
use crate::problem::description::grammar::{Description, Made};
use crate::problem::description::syntax::{
    Alphabet, Expression, Form, GrammarNode, Joint, Marker, Range, Slot,
};
use crate::problem::description::value::Value;

pub struct Reader<'a> {
    pub description: &'a Description,
    pub names: Names,
    /// Past this much work, nothing is tried a second way.
    pub most_work: usize,
    /// Values of hidden integers under which a misfit would have fitted.
    pub suggestions: Vec<Suggestion>,
    /// The elements of each hidden list that have shown so far, each with its index.
    pub shown: HashMap<Slot, HashMap<Value, (usize, Choices)>>,
    /// For each `from`, by its place.
    indexes: HashMap<usize, Index>,
}

/// Finds an element of an earlier list by its text.
struct Index {
    list: Value,
    places: HashMap<String, (usize, Value)>,
    /// Of those texts, the longest first.
    lengths: Vec<usize>,
}

impl<'a> Reader<'a> {
    pub fn new(description: &'a Description, most_work: usize) -> Self {
        Self {
            description,
            names: Names::new(description.is_count.len()),
            most_work,
            suggestions: Vec::new(),
            shown: HashMap::new(),
            indexes: HashMap::new(),
        }
    }

    /// After a failure the tape may stand anywhere.
    pub fn read(&mut self, node: &GrammarNode, tape: &mut Tape) -> Option<Made> {
        self.names.work += 1;
        let is_one_string = match &node.form {
            Form::List(list) if tape.syntax() == TapeSyntax::Json => list.is_text,
            Form::List(list) => !matches!(&*list.separator, " " | "\n"),
            Form::Sequence(sequence) => sequence.joint == Joint::Pattern,
            _ => false,
        };
        match (&node.form, tape.syntax()) {
            (_, TapeSyntax::Json) if is_one_string => self.quoted(node, tape),
            (_, TapeSyntax::Words) if is_one_string => self.word(node, tape),
            (Form::Exactly(_) | Form::From(_), TapeSyntax::Words) => self.word(node, tape),
            (Form::Integer(range), _) => self.integer(node, range, tape),
            (Form::Exactly(expression), _) => self.exactly(expression, tape),
            (Form::Letter(alphabet), _) => letter(node, alphabet, tape),
            (Form::From(list), _) => self.element_of(node, list, tape),
            (Form::FromHidden { slot, element, .. }, _) => {
                let Made { value, choices } = self.read(element, tape)?;
                let shown = self.shown.entry(*slot).or_default();
                let next = shown.len();
                let (index, _) = shown.entry(value.clone()).or_insert((next, choices));
                Some(Made::new(value, Choices::Number(*index as i64)))
            }
            (Form::Decimal(pattern), _) => self.decimal(pattern, tape),
            (Form::OneOf(options), _) => self.longest(node, options, tape),
            (Form::List(list), _) => self.list(node, list, tape),
            (Form::Grid(grid), _) => self.grid(node, grid, tape),
            (Form::Cell(usual, markers), _) => self.cell(usual, markers, tape),
            (Form::Sequence(sequence), _) => self.sequence(node, sequence, tape),
        }
    }

    /// Reads all of a text that stands apart from the tape. Its misfit is the error.
    pub fn read_apart(&mut self, node: &GrammarNode, text: &str) -> Result<Made, Option<Misfit>> {
        let mut tape = Tape::new(text, TapeSyntax::Exact);
        let made = self.read(node, &mut tape).and_then(|made| match tape.rest() {
            "" => Some(made),
            rest => tape.miss(Flaw::LeftOver, text.len() - rest.len()..text.len(), &node.span),
        });
        made.ok_or(tape.misfit)
    }

    fn quoted(&mut self, node: &GrammarNode, tape: &mut Tape) -> Option<Made> {
        tape.skip_to_value();
        let start = tape.at();
        let Some(text) = tape.string() else {
            return tape.miss_word(Flaw::Symbol("\""), &node.span);
        };
        let misfit = match self.read_apart(node, &text) {
            Ok(made) => return Some(made),
            Err(misfit) => misfit?,
        };
        // With escapes in it, places inside the string are lost.
        let mut place = start..tape.at();
        if !misfit.place.is_empty()
            && let Some(offset) = tape.text[place.clone()].find(&*text)
        {
            place = start + offset + misfit.place.start..start + offset + misfit.place.end;
        }
        tape.miss(misfit.flaw, place, &misfit.rule)
    }

    fn decimal(&mut self, pattern: &GrammarNode, tape: &mut Tape) -> Option<Made> {
        tape.skip_to_value();
        let word = tape.word();
        let is_number = serde_json::from_str::<f64>(word).is_ok();
        match self.read_apart(pattern, word) {
            Ok(made) if is_number => {
                tape.advance(word.len());
                Some(Made::new(Value::Decimal(word.into()), made.choices))
            }
            _ => tape.miss_word(Flaw::Unexpected, &pattern.span),
        }
    }

    fn word(&mut self, node: &GrammarNode, tape: &mut Tape) -> Option<Made> {
        // A text may start with spaces of its own, or be an empty line.
        let has_spaces =
            matches!(&node.form, Form::List(list) if self.read_apart(&list.element, " ").is_ok());
        let may_be_empty = self.may_be_empty(node);
        if has_spaces {
            let is_at_line_start = tape.at() == 0 || tape.text[..tape.at()].ends_with(is_line_end);
            if is_at_line_start && !may_be_empty {
                tape.skip(is_line_end);
            }
        } else if may_be_empty {
            tape.skip(is_space);
        } else {
            tape.skip_to_value();
        }
        tape.position.syntax = TapeSyntax::Exact;
        let made = self.read(node, tape)?;
        tape.position.syntax = TapeSyntax::Words;
        if tape.is_at_word_end() { Some(made) } else { tape.miss_word(Flaw::LeftOver, &node.span) }
    }

    pub fn range(&mut self, range: &Range, tape: &mut Tape) -> Option<(i64, i64)> {
        let span = range.low.span.start..range.high.span.end;
        self.names.range(range).or_else(|| tape.miss_word(Flaw::Condition, &span))
    }

    /// Notes how a hidden integer could bring `found` into the range.
    pub fn suggest(&mut self, range: &Range, found: i64) {
        let is_below = self.names.number(&range.low) > Some(found.into());
        let solved = self.names.solve_for(if is_below { &range.low } else { &range.high }, found);
        self.suggestions.extend(solved.map(|(suggestion, _)| suggestion));
    }

    fn integer(&mut self, node: &GrammarNode, range: &Range, tape: &mut Tape) -> Option<Made> {
        let (low, high) = self.range(range, tape)?;
        tape.skip_to_value();
        let mut word = tape.word();
        if tape.syntax() == TapeSyntax::Exact {
            // Digits may run on into the next piece, so take the most that make a fitting number.
            let fits = |digits: &&str| {
                digits
                    .parse()
                    .is_ok_and(|n: i64| (low..=high).contains(&n) && n.to_string() == *digits)
            };
            let sign = usize::from(word.starts_with('-'));
            word = &word[..sign + word[sign..].bytes().take_while(u8::is_ascii_digit).count()];
            let Some(digits) = (1..=word.len().min(20)).rev().map(|end| &word[..end]).find(fits)
            else {
                return self.refuse_number(node, range, word, tape);
            };
            word = digits;
        }
        let Some(number) = word.parse().ok().filter(|number| (low..=high).contains(number)) else {
            return self.refuse_number(node, range, word, tape);
        };
        tape.advance(word.len());
        let is_whole = tape.syntax() != TapeSyntax::Words || tape.is_at_word_end();
        is_whole.then(|| Made::new(Value::Int(number), Choices::Number(number)))
    }

    fn refuse_number(
        &mut self,
        node: &GrammarNode,
        range: &Range,
        word: &str,
        tape: &mut Tape,
    ) -> Option<Made> {
        let (low, high) = self.range(range, tape)?;
        match word.parse::<i128>() {
            Ok(number) if !(low.into()..=high.into()).contains(&number) => {
                self.suggest(range, number.clamp(i64::MIN.into(), i64::MAX.into()) as i64);
                tape.miss(
                    Flaw::OutOfRange { low, high },
                    tape.at()..tape.at() + word.len(),
                    &node.span,
                )
            }
            _ => tape.miss_word(Flaw::Unexpected, &node.span),
        }
    }

    fn exactly(&mut self, expression: &Expression, tape: &mut Tape) -> Option<Made> {
        tape.skip_to_value();
        let start = tape.position;
        let value = self.names.value(expression);
        if let Some(value) = value.clone().filter(|value| eat_value(value, tape)) {
            return Some(Made::new(value, Choices::Fixed));
        }
        tape.position = start;
        let digits = tape.word().trim_end_matches(|letter: char| !letter.is_ascii_digit());
        let Ok(found) = digits.parse() else {
            return tape.miss_word(Flaw::Unexpected, &expression.span);
        };
        let solved = self.names.solve_for(expression, found);
        self.suggestions.extend(solved.map(|(suggestion, _)| suggestion));
        let flaw = match value {
            Some(Value::Int(only)) if solved.is_none() => {
                Flaw::OutOfRange { low: only, high: only }
            }
            _ => Flaw::Unexpected,
        };
        tape.miss_word(flaw, &expression.span)
    }

    fn element_of(
        &mut self,
        node: &GrammarNode,
        list: &Expression,
        tape: &mut Tape,
    ) -> Option<Made> {
        let list =
            self.names.value(list).or_else(|| tape.miss_word(Flaw::Condition, &node.span))?;
        let syntax = tape.syntax();
        if self.indexes.get(&node.span.start).is_none_or(|index| !index.list.is_same_object(&list))
        {
            let elements = elements(&list);
            self.names.work += elements.len();

            let numbered = elements.iter().enumerate().rev();
            let places: HashMap<_, _> = numbered
                .map(|(index, value)| (syntax.spell(value), (index, value.clone())))
                .collect();
            let mut lengths: Vec<usize> = places.keys().map(String::len).collect();
            lengths.sort_unstable_by(|one, other| other.cmp(one));
            lengths.dedup();
            self.indexes.insert(node.span.start, Index { list: list.clone(), places, lengths });
        }
        let Index { places, lengths, .. } = &self.indexes[&node.span.start];
        tape.skip_to_value();
        let start = tape.position;
        let found = match syntax {
            TapeSyntax::Json => {
                tape.json(node.kind.depth() + 1).and_then(|value| places.get(&value.json()))
            }
            TapeSyntax::Words | TapeSyntax::Exact => {
                let rest = tape.rest();
                let found = lengths.iter().find_map(|&end| places.get_key_value(rest.get(..end)?));
                found.inspect(|(text, _)| tape.advance(text.len())).map(|(_, found)| found)
            }
        };
        let Some((index, value)) = found else {
            tape.position = start;
            return tape.miss_word(Flaw::Unexpected, &node.span);
        };
        Some(Made::new(value.clone(), Choices::Number(*index as i64)))
    }

    /// The option that reads the most text.
    fn longest(
        &mut self,
        node: &GrammarNode,
        options: &[GrammarNode],
        tape: &mut Tape,
    ) -> Option<Made> {
        let start = tape.position;
        let mut best = None;
        let earlier_misfit = tape.misfit.take();
        for (which, option) in options.iter().enumerate() {
            tape.position = start;
            if let Some(Made { value, choices }) = self.read(option, tape)
                && best.as_ref().is_none_or(|(_, end): &(_, TapePosition)| end.at < tape.at())
            {
                best =
                    Some((Made::new(value, Choices::Option(which, choices.into())), tape.position));
            }
        }
        // When no option got anywhere, none of them is more to blame than the others.
        let own_misfit = std::mem::replace(&mut tape.misfit, earlier_misfit);
        tape.position = start;
        tape.skip_to_value();
        match own_misfit {
            Some(misfit) if misfit.progress > tape.at() => tape.note(misfit),
            _ if best.is_none() => return tape.miss_word(Flaw::Unexpected, &node.span),
            _ => (),
        }
        let (made, end) = best?;
        tape.position = end;
        Some(made)
    }

    fn cell(&mut self, usual: &GrammarNode, markers: &[Marker], tape: &mut Tape) -> Option<Made> {
        tape.skip_to_value();
        let start = tape.position;
        let made = self.read(usual, tape);
        for (index, marker) in markers.iter().enumerate() {
            let value = self.names.value(&marker.value)?;
            let is_there = match &made {
                Some(made) => made.value == value,
                None => {
                    tape.position = start;
                    eat_value(&value, tape)
                        && (start.syntax != TapeSyntax::Words || tape.is_at_word_end())
                }
            };
            if is_there {
                return Some(Made::new(value, Choices::Marker(index)));
            }
        }
        made
    }
}

fn eat_value(value: &Value, tape: &mut Tape) -> bool {
    match (tape.syntax(), value) {
        (TapeSyntax::Json, _) => tape.json(4).is_some_and(|found| found.json() == value.json()),
        (_, Value::Text(text)) => tape.eat(text),
        _ => tape.eat(&value.to_string()),
    }
}

fn letter(node: &GrammarNode, alphabet: &Alphabet, tape: &mut Tape) -> Option<Made> {
    let found = tape.rest().chars().next();
    let place = |letter| alphabet.places.get(&letter);
    let plain = |letter| if is_space(letter) { ' ' } else { letter };
    let index = found.and_then(|found| place(found).or_else(|| place(plain(found))));
    let length = found.map_or(0, char::len_utf8);
    let Some(&index) = index else {
        let shown = if found.is_some_and(is_line_end) { 0 } else { length };
        return tape.miss(Flaw::Unexpected, tape.at()..tape.at() + shown, &node.span);
    };
    tape.advance(length);
    Some(Made::new(alphabet.letters[index].clone(), Choices::Number(index as i64)))
}
