//! Each cell that was touched points to a slot with its value, and merged cells share one. O(n²).

use std::collections::HashMap;

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Promise, Rng, Size};

const INPUT: &str = r#"
    commands = list 1..1000 of (
        "UPDATE {1..50} {1..50} {text 1..10 of "a-z0-9"}"
        | "UPDATE {text 1..10 of "a-z0-9"} {text 1..10 of "a-z0-9"}"
        | "MERGE {1..50} {1..50} {1..50} {1..50}"
        | "UNMERGE {1..50} {1..50}"
        | "PRINT {1..50} {1..50}")
"#;
const PROMISE: Promise = Promise {
    ko: "PRINT 명령어가 하나 이상 있어야 합니다.",
    en: "There must be at least one PRINT.",
};
const EMPTY: &str = "EMPTY";

const MERGING_AGAIN_ERASES: Mistake = Mistake::new(
    "merging-again-erases",
    "이미 병합되어 있는 두 위치를 다시 병합하면 값을 지워 버리는",
    "erase the value when two places that are already one cell are merged again",
);
const SECOND_VALUE_LOST: Mistake = Mistake::new(
    "second-value-lost",
    "병합할 때 첫 번째 셀이 비어 있으면 두 번째 셀의 값을 잃어버리는",
    "lose the second cell's value when it is merged with an empty first one",
);
const MERGES_ONE_PLACE: Mistake = Mistake::new(
    "merges-one-place",
    "병합할 때 두 번째 위치와 이미 병합되어 있던 다른 셀들은 함께 병합하지 않는",
    "merge only the second place itself, and not the cells already merged with it",
);

pub fn listing() -> Listing {
    Listing::programmers(150366, "표 병합", solution)
        .level(3)
        .input(INPUT)
        .example(
            r#"["UPDATE 1 1 menu","UPDATE 1 2 category","UPDATE 2 1 bibimbap","UPDATE 2 2 korean",
                "UPDATE 2 3 rice","UPDATE 3 1 ramyeon","UPDATE 3 2 korean","UPDATE 3 3 noodle",
                "UPDATE 3 4 instant","UPDATE 4 1 pasta","UPDATE 4 2 italian","UPDATE 4 3 noodle",
                "MERGE 1 2 1 3","MERGE 1 3 1 4","UPDATE korean hansik","UPDATE 1 3 group",
                "UNMERGE 1 4","PRINT 1 3","PRINT 1 4"]"#,
            r#"["EMPTY","group"]"#,
        )
        .example(
            r#"["UPDATE 1 1 a","UPDATE 1 2 b","UPDATE 2 1 c","UPDATE 2 2 d","MERGE 1 1 1 2",
                "MERGE 2 2 2 1","MERGE 2 1 1 1","PRINT 1 1","UNMERGE 2 2","PRINT 1 1"]"#,
            r#"["d","EMPTY"]"#,
        )
        .validator(is_legal, PROMISE)
        .generator(edits)
        .mistake(MERGING_AGAIN_ERASES, |commands: Vec<String>| run(&commands, erases_if_merged))
        .mistake(SECOND_VALUE_LOST, |commands: Vec<String>| run(&commands, keeps_the_first_value))
        .mistake(MERGES_ONE_PLACE, |commands: Vec<String>| run(&commands, merges_one_place))
}

type Place<'a> = [&'a str; 2];

#[derive(Default)]
struct Table<'a> {
    slots: HashMap<Place<'a>, usize>,
    values: Vec<&'a str>,
}

impl<'a> Table<'a> {
    fn slot(&mut self, place: Place<'a>) -> usize {
        *self.slots.entry(place).or_insert_with(|| {
            self.values.push(EMPTY);
            self.values.len() - 1
        })
    }

    fn value(&mut self, place: Place<'a>) -> &mut &'a str {
        let slot = self.slot(place);
        &mut self.values[slot]
    }
}

fn solution(commands: Vec<String>) -> Vec<String> {
    run(&commands, merge)
}

fn run<'a>(commands: &'a [String], merge: fn(&mut Table<'a>, Place<'a>, Place<'a>)) -> Vec<String> {
    let (mut table, mut printed) = (Table::default(), Vec::new());
    for command in commands {
        match command.split(' ').collect::<Vec<_>>()[..] {
            ["UPDATE", r, c, value] => *table.value([r, c]) = value,
            ["UPDATE", old, new] => {
                for value in table.values.iter_mut().filter(|value| **value == old) {
                    *value = new;
                }
            }
            ["MERGE", r1, c1, r2, c2] => merge(&mut table, [r1, c1], [r2, c2]),
            ["UNMERGE", r, c] => {
                let shared = table.slot([r, c]);
                table.slots.retain(|&place, &mut slot| slot != shared || place == [r, c]);
            }
            [_, r, c] => printed.push(table.value([r, c]).to_string()),
            _ => unreachable!("the description has no other command"),
        }
    }
    printed
}

fn merge<'a>(table: &mut Table<'a>, first: Place<'a>, second: Place<'a>) {
    if *table.value(first) == EMPTY {
        *table.value(first) = *table.value(second);
    }
    keeps_the_first_value(table, first, second);
}

fn keeps_the_first_value<'a>(table: &mut Table<'a>, first: Place<'a>, second: Place<'a>) {
    let (kept, dropped) = (table.slot(first), table.slot(second));
    for slot in table.slots.values_mut().filter(|slot| **slot == dropped) {
        *slot = kept;
    }
}

fn erases_if_merged<'a>(table: &mut Table<'a>, first: Place<'a>, second: Place<'a>) {
    if first != second && table.slot(first) == table.slot(second) {
        *table.value(first) = EMPTY;
    }
    merge(table, first, second);
}

fn merges_one_place<'a>(table: &mut Table<'a>, first: Place<'a>, second: Place<'a>) {
    if *table.value(first) == EMPTY {
        *table.value(first) = *table.value(second);
    }
    let kept = table.slot(first);
    table.slots.insert(second, kept);
}

fn is_legal(commands: Vec<String>) -> bool {
    commands.iter().any(|command| command.starts_with("PRINT"))
}

/// Few places and few values, so that the commands bear on each other.
fn edits(rng: &mut Rng, size: Size) -> Json {
    let count =
        if size.is_largest() { size.count(rng, 1, 990) } else { 3 * size.count(rng, 1, 300) };
    // Rows and columns such as 1 11 and 11 1 tell apart the keys that a program makes of them.
    let lines: &[u32] =
        rng.pick(&[&[1, 2][..], &[1, 2, 3], &[1, 11], &[1, 2, 49, 50], &[7, 25, 50]]);
    let mut places = Vec::new();
    for _ in 0..3 + rng.index(2 + count / 8) {
        places.push(format!("{} {}", rng.pick(lines), rng.pick(lines)));
    }
    let values = ["a", "b", "ab", "0", "1", "empty", "abcdefgh89"];
    let mut commands = Vec::new();
    for _ in 0..count {
        let (place, value) = (rng.pick(&places), rng.pick(&values));
        commands.push(match rng.roll(1..=10) {
            1..=3 => format!("UPDATE {place} {value}"),
            4 => format!("UPDATE {value} {}", rng.pick(&values)),
            5..=8 => format!("MERGE {place} {}", rng.pick(&places)),
            9 => format!("UNMERGE {place}"),
            _ => format!("PRINT {place}"),
        });
    }
    commands.extend(places.iter().take(10).map(|place| format!("PRINT {place}")));
    json!([commands])
}
