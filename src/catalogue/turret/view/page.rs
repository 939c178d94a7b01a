//! A turret game as a replay, alone or beside a mistaken one.

use askama::Template;
use serde::Serialize;

use super::recording::{PHASES, Side};
use super::{seek, words};
use crate::catalogue::turret::trace::{Trace, TracedTurn};
use crate::draw::chart::part_note;
use crate::draw::html::{Figure, embedded};
use crate::draw::turns::{Turns, around};
use crate::draw::view::Story;
use crate::messages::Message;
use crate::solvers::turret::Game;

const LONGEST_SIDE: usize = 30;
/// With [`MOST_CELLS`], the judge's largest game, which makes a page of under 2 MB.
const MOST_TURNS: usize = 1_000;
/// Summed over the turns.
const MOST_CELLS: usize = 100_000;
/// The turns in a figure that shares its page with others.
const NEARBY: usize = 50;
const ATTACK_PHASE: usize = 2;

#[derive(Template)]
#[template(path = "replay.html")]
struct ReplayFigure {
    /// One for each side.
    captions: Vec<Option<Message>>,
    note: Option<Message>,
    /// The turns of the whole game.
    played: usize,
    data: String,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Replay {
    columns: usize,
    first: usize,
    played: usize,
    start: usize,
    turn_label: String,
    end_label: String,
    missing_label: String,
    sides: Vec<Side>,
}

pub fn story(game: &Game, turns: Turns) -> Result<Story, Message> {
    check_size(game)?;
    let (trace, count) = seek::chosen(game, turns)?;
    let ending = seek::ending(game, &trace);
    let played = ending.as_ref().map_or(game.turns() as usize, |ending| ending.played);
    let count = count.min(played - trace.played());
    let most = MOST_TURNS.min(MOST_CELLS / game.powers().len());
    if count > most {
        let (first, last) = (trace.played() + 1, trace.played() + most);
        return Err(t!(
            "page-too-many-turns",
            count = count,
            most = most,
            first = first,
            last = last
        ));
    }
    Ok(Story {
        size: game.powers().len(),
        setting: words::setting(game),
        answer: ending.as_ref().map(words::answer),
        ending: ending.as_ref().map_or_else(|| t!("turret-end-unknown").to_string(), words::ending),
        figure: replay(game, vec![(None, trace)], count, 0, played),
    })
}

pub fn figure(game: &Game, step: Option<usize>) -> Figure {
    let mut trace = Trace::new(game);
    let ending = seek::ending(game, &trace);
    let (turn, played) =
        (seek::turn_of(step, ending.as_ref()), seek::turn_of(None, ending.as_ref()));
    let first = *around(turn, NEARBY, 1..=played).start();
    trace.play_through(first - 1);
    let start = turn.saturating_sub(first) * PHASES + ATTACK_PHASE;
    replay(game, vec![(None, trace)], NEARBY, start, played)
}

/// The right replay of a small game beside `mistaken`, a trace of the same game
/// that has not been started, from the phase in which they part.
pub fn comparison(game: &Game, mut mistaken: Trace) -> Figure {
    let mut right = Trace::new(game);
    let endings = [&right, &mistaken].map(|trace| seek::ending(game, trace));
    let start = loop {
        let (mut right_ahead, mut mistaken_ahead) = (right.clone(), mistaken.clone());
        let (Some(one), Some(other)) = (right_ahead.next(), mistaken_ahead.next()) else {
            break ATTACK_PHASE;
        };
        if let Some(phase) = first_difference(&one, &other) {
            break phase;
        }
        (right, mistaken) = (right_ahead, mistaken_ahead);
    };
    let played = endings.iter().flatten().map(|ending| ending.played).max().unwrap_or(0);
    let sides =
        ["replay-right", "replay-mistaken"].into_iter().zip(endings).map(|(key, ending)| {
            Some(t!(key, answer = ending.map_or("?".to_owned(), |it| it.answer.to_string())))
        });
    replay(game, sides.zip([right, mistaken]).collect(), NEARBY, start, played)
}

fn first_difference(one: &TracedTurn, other: &TracedTurn) -> Option<usize> {
    let differs_by_phase: [bool; PHASES] = [
        one.turn.attacker != other.turn.attacker,
        one.turn.target != other.turn.target || one.armed != other.armed,
        one.moves != other.moves || one.struck != other.struck,
        one.after != other.after,
    ];
    differs_by_phase.iter().position(|&differs| differs)
}

fn check_size(game: &Game) -> Result<(), Message> {
    if game.rows().max(game.columns()) > LONGEST_SIDE {
        return Err(t!("page-board-too-large", side = LONGEST_SIDE));
    }
    Ok(())
}

/// The next `count` turns of traces that are all at the same turn of `played`, opened at step
/// `start`.
fn replay(
    game: &Game,
    traces: Vec<(Option<Message>, Trace)>,
    count: usize,
    start: usize,
    played: usize,
) -> Figure {
    if let Err(refusal) = check_size(game) {
        return Figure::note(&refusal);
    }
    let first = traces.first().map_or(0, |(_, trace)| trace.played()) + 1;
    let is_comparison = traces.len() > 1;
    let (captions, sides) =
        traces.into_iter().map(|(caption, trace)| (caption, Side::record(trace, count))).unzip();
    let data = embedded(&Replay {
        columns: game.columns(),
        first,
        played,
        start,
        turn_label: t!("replay-turn", number = "#", played = played).to_string(),
        end_label: t!("replay-end").to_string(),
        missing_label: t!("replay-missing", number = "#").to_string(),
        sides,
    });
    let note = if is_comparison {
        (first > 1).then(|| t!("replay-agreed", turn = first - 1))
    } else {
        part_note(&(first..=played.min(first + count - 1)), &(1..=played), "turn")
    };
    Figure::of(&ReplayFigure { captions, note, played, data })
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;
    use crate::catalogue::turret::trace::tests::{
        corner_pair, odd_traces, sample, splashing_the_attacker,
    };

    fn data(figure: &Figure) -> Value {
        let html = figure.to_string();
        let (_, rest) = html.split_once("application/json\">").unwrap();
        serde_json::from_str(rest.split_once("</script>").unwrap().0).unwrap()
    }

    #[test]
    fn a_comparison_starts_where_the_replays_part() {
        // A laser, then a shell that misses the attacker, and only later one that reaches it.
        let game = sample(10);
        let pairs = Trace::new(&game).zip(splashing_the_attacker(&game));
        let agreeing = pairs.take_while(|(right, mistaken)| right.after == mistaken.after).count();
        assert!(agreeing >= 2);
        assert_eq!(data(&comparison(&game, splashing_the_attacker(&game)))["first"], agreeing + 1);
    }

    #[test]
    fn a_comparison_has_each_side_s_own_numbers() {
        let game = corner_pair(1);
        let data = data(&comparison(&game, splashing_the_attacker(&game)));
        assert_eq!(data["start"], ATTACK_PHASE);
        assert_eq!(data["sides"][0]["turns"][0]["hits"], json!([[5, 20]]));
        assert_eq!(data["sides"][1]["turns"][0]["hits"], json!([[0, 5], [5, 20]]));
    }

    #[test]
    fn any_mistaken_replay_has_a_turn_or_an_end_to_show() {
        for game in [sample(0), sample(20), corner_pair(20)] {
            for mistaken in odd_traces(&game) {
                let data = data(&comparison(&game, mistaken));
                let sides = data["sides"].as_array().unwrap();
                assert!(sides.len() == 2 && sides.iter().all(|side| side["end"].is_object()));
            }
        }
    }

    #[test]
    fn a_figure_opens_at_its_turn() {
        let game = Game::new(4, 4, 200, (4_000..4_016).collect()).unwrap();
        let opened = |step| {
            let data = data(&figure(&game, step));
            data["first"].as_u64().unwrap() + data["start"].as_u64().unwrap() / PHASES as u64
        };
        assert_eq!([Some(1), Some(2), Some(9)].map(opened), [1, 2, 9]);
        assert_eq!(opened(None), Trace::new(&game).count() as u64);
    }
}
