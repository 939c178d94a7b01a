//! Builds the value that a node describes. It follows the choices that it is given, as far as
//! they are legal, and asks a chooser for the rest.

use super::chooser::{ChoiceRequest, Chooser, Topic};
use crate::input::Span;
use crate::problem::description::choices::Choices;
use crate::problem::description::evaluate::{Names, Suggestion, elements};
use crate::problem::description::syntax::{
    Expression, Form, GrammarNode, Item, Joint, Range, Sequence,
};
use crate::problem::description::value::Value;
use crate::problem::description::{Description, Made};

/// A sequence that breaks a rule is chosen again this often, if it is cheap to build.
const MOST_REDRAWS: u32 = 16;
const CHEAP_WORK: usize = 5000;
/// How often one sequence may have an integer changed to suit what follows it.
const MOST_MENDS: u32 = 6;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum BuildMode {
    /// What breaks a rule is chosen again.
    Random,
    /// What breaks a rule is given up, since every other choice gets its turn.
    Exhaustive,
    /// The given choices are an edit of an input. What breaks a rule is left out or mended.
    Edited,
}

#[derive(Debug, Clone)]
pub struct Stuck {
    /// The rule that could not be kept.
    pub place: Span,
    pub obstacle: Obstacle,
    pub mend: Option<Suggestion>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Obstacle {
    Rule,
    /// By at least this factor.
    TooLarge(usize),
    /// It was built, but reading it back failed.
    Unreadable,
}

impl Stuck {
    pub fn at(place: &Span) -> Self {
        Self { place: place.clone(), obstacle: Obstacle::Rule, mend: None }
    }

    pub fn too_large(place: &Span, factor: usize) -> Self {
        Self { obstacle: Obstacle::TooLarge(factor), ..Self::at(place) }
    }

    pub fn is_too_large(&self) -> bool {
        matches!(self.obstacle, Obstacle::TooLarge(_))
    }

    pub fn mended_by(self, solution: Option<(Suggestion, bool)>) -> Self {
        Self { mend: solution.filter(|(_, is_exact)| *is_exact).map(|(mend, _)| mend), ..self }
    }
}

pub type Built = Result<Made, Stuck>;

pub struct Builder<'a> {
    description: &'a Description,
    pub chooser: &'a mut dyn Chooser,
    pub mode: BuildMode,
    pub names: Names,
    /// How many more values the input may have.
    pub room: usize,
    /// Past this much work, the input counts as too large.
    most_work: usize,
    pub widening: u32,
}

impl<'a> Builder<'a> {
    pub fn new(
        description: &'a Description,
        chooser: &'a mut dyn Chooser,
        mode: BuildMode,
        room: usize,
    ) -> Self {
        let names = Names::new(description.is_count.len());
        Self { description, chooser, mode, names, room, most_work: room * 4 + 20_000, widening: 0 }
    }

    pub fn input(&mut self, given: Option<&Choices>) -> Built {
        self.make(&self.description.root, given, Topic::Single)
    }

    pub fn make(&mut self, node: &GrammarNode, given: Option<&Choices>, topic: Topic) -> Built {
        let given = given.filter(|given| **given != Choices::Fixed);
        self.names.work += 1;
        self.spend(usize::from(!matches!(node.form, Form::Cell(..) | Form::OneOf(_))), node)?;
        match &node.form {
            Form::Integer(range) => {
                let range = self.range(range)?;
                let number = self.choose(node, given, topic, range, &[]);
                Ok(Made::new(Value::Int(number), Choices::Number(number)))
            }
            Form::Exactly(expression) => {
                Ok(Made::new(self.copy_of(expression, node)?, Choices::Fixed))
            }
            Form::Letter(alphabet) => {
                self.one_of(node, given, &alphabet.letters, &alphabet.landmarks)
            }
            Form::From(list) | Form::FromHidden { list, .. } => {
                let list = self.names.value(list).ok_or_else(|| Stuck::at(&node.span))?;
                self.names.work += if let Value::Text(text) = &list { text.len() } else { 0 };
                let made = self.one_of(node, given, &elements(&list), &[])?;
                self.spend(weight(&made.value), node).map(|()| made)
            }
            Form::Decimal(pattern) => {
                let Made { value, choices } = self.make(pattern, given, topic)?;
                Ok(Made::new(Value::Decimal(value.to_string().into()), choices))
            }
            Form::OneOf(options) => {
                let (which, inner) = match given {
                    Some(Choices::Option(which, inner)) => (Some(*which as i64), Some(&**inner)),
                    _ => (None, None),
                };
                let (which, last) = (which.map(Choices::Number), options.len() as i64 - 1);
                let which =
                    self.choose(node, which.as_ref(), Topic::Option, (0, last), &[]) as usize;
                let made = self.make(&options[which], inner, topic)?;
                Ok(Made::new(made.value, Choices::Option(which, made.choices.into())))
            }
            Form::List(list) => self.list(node, list, given),
            Form::Grid(grid) => self.grid(node, grid, given),
            Form::Cell(usual, markers) => self.cell(usual, markers, given),
            Form::Sequence(sequence) => self.sequence(sequence, given),
        }
    }

    pub fn spend(&mut self, values: usize, node: &GrammarNode) -> Result<(), Stuck> {
        if values > self.room || self.names.work > self.most_work {
            return Err(Stuck::too_large(&node.span, 1));
        }
        self.room -= values;
        Ok(())
    }

    pub fn copy_of(&mut self, expression: &Expression, node: &GrammarNode) -> Result<Value, Stuck> {
        let value = self.names.value(expression).ok_or_else(|| Stuck::at(&expression.span))?;
        self.spend(weight(&value), node).map(|()| value)
    }

    /// Never empty.
    pub fn range(&mut self, range: &Range) -> Result<(i64, i64), Stuck> {
        let ends = self.names.range(range).filter(|(low, high)| low <= high);
        ends.ok_or_else(|| Stuck::at(&(range.low.span.start..range.high.span.end)))
    }

    pub fn choose(
        &mut self,
        node: &GrammarNode,
        given: Option<&Choices>,
        topic: Topic,
        (low, high): (i64, i64),
        landmarks: &[i64],
    ) -> i64 {
        if let Some(number) = given.and_then(Choices::number) {
            return number.clamp(low, high);
        }
        let (site, widening) = (node.span.start, self.widening);
        self.chooser.choose(ChoiceRequest { site, topic, low, high, landmarks, widening })
    }

    fn one_of(
        &mut self,
        node: &GrammarNode,
        given: Option<&Choices>,
        values: &[Value],
        landmarks: &[i64],
    ) -> Built {
        let last = values.len().checked_sub(1).ok_or_else(|| Stuck::at(&node.span))?;
        let index = self.choose(node, given, Topic::Index, (0, last as i64), landmarks);
        Ok(Made::new(values[index as usize].clone(), Choices::Number(index)))
    }

    fn sequence(&mut self, sequence: &Sequence, given: Option<&Choices>) -> Built {
        let original = if let Some(Choices::Fields(fields)) = given { &fields[..] } else { &[] };
        let mut mended: Option<Vec<Choices>> = None;
        let (room, widening, work) = (self.room, self.widening, self.names.work);
        let (mut redraws, mut mends) = (0, 0);
        let built = loop {
            let mut choices = Vec::new();
            let stuck =
                match self.fields(sequence, mended.as_deref().unwrap_or(original), &mut choices) {
                    Ok(values) => {
                        break Ok(Made::new(
                            sequence.value(values),
                            Choices::Fields(choices.into()),
                        ));
                    }
                    Err(stuck) if stuck.is_too_large() || self.mode == BuildMode::Exhaustive => {
                        break Err(stuck);
                    }
                    Err(stuck) => stuck,
                };
            self.room = room;
            let mend = if mends < MOST_MENDS { stuck.mend } else { None };
            let own_mend = mend.and_then(|(slot, value)| {
                Some((sequence.fields().position(|field| field.slot == slot)?, value))
            });
            // A mend lands on the very edge of what is legal, so chance gets its turn first.
            let most_redraws = if own_mend.is_some() { MOST_REDRAWS / 4 } else { MOST_REDRAWS };
            let is_cheap = self.names.work - work < CHEAP_WORK;
            if self.mode == BuildMode::Random && redraws < most_redraws && is_cheap {
                redraws += 1;
                self.widening = widening + redraws / 2;
            } else if let Some((index, value)) = own_mend {
                mends += 1;
                choices.extend(
                    mended.as_deref().unwrap_or(original).iter().skip(choices.len()).cloned(),
                );
                choices[index] = Choices::Number(value);
                mended = Some(choices);
            } else {
                break Err(stuck);
            }
        };
        self.widening = widening;
        built
    }

    /// The fields' values. Their choices are left in `choices`, also after a failure.
    fn fields(
        &mut self,
        sequence: &Sequence,
        given: &[Choices],
        choices: &mut Vec<Choices>,
    ) -> Result<Vec<Value>, Stuck> {
        let mut values = Vec::new();
        for item in &sequence.items {
            let field = match item {
                Item::Field(field) => field,
                Item::Where(condition) if self.names.holds(condition) => continue,
                Item::Where(condition) => {
                    return Err(
                        Stuck::at(&condition.span).mended_by(self.names.solve_condition(condition))
                    );
                }
            };
            let topic = match sequence.joint {
                _ if self.description.is_count[field.slot] && field.node.kind.depth() == 0 => {
                    Topic::Length
                }
                Joint::Lines | Joint::Arguments => Topic::Single,
                Joint::Tuple | Joint::Pattern => Topic::Element,
            };
            let made = self.make(&field.node, given.get(choices.len()), topic)?;
            if field.name.is_some() {
                self.names.set(field.slot, made.value.clone());
                if let Form::Integer(range) = &field.node.form {
                    self.names.open[field.slot] = self.names.range(range);
                }
            }
            values.push(made.value);
            choices.push(self.description.marked(field.slot, made.choices));
        }
        Ok(values)
    }
}

/// How many values it counts as, beyond the first, once it is written out.
fn weight(value: &Value) -> usize {
    match value {
        Value::Text(text) => text.len() / 8,
        other => other.items().iter().map(|item| 1 + weight(item)).sum(),
    }
}
