//! Look up each person of a photo in a map of scores. O(people in all the photos).

use std::collections::HashMap;

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Scope, Size};

const INPUT: &str = r#"
    name = distinct list 3..100 of text 3..7 of "a-z"
    yearning = list len(name) of 1..100
    photo = list 3..100 of distinct list 1..100 of (from name | text 3..7 of "a-z")
"#;

const MATCHES_PART_OF_NAME: Mistake = Mistake::new(
    "matches-part-of-name",
    "이름의 일부만 같은 사람도 같은 사람으로 보는",
    "take a name for another one that only contains it",
);

pub fn listing() -> Listing {
    Listing::programmers(176963, "추억 점수", solution)
        .level(1)
        .input(INPUT)
        .example(
            r#"["may","kein","kain","radi"], [5,10,1,3], [["may","kein","kain","radi"],
               ["may","kein","brin","deny"],["kon","kain","may","coni"]]"#,
            "[19,15,6]",
        )
        .example(
            r#"["kali","mari","don"], [11,1,55],
               [["kali","mari","don"],["pony","tom","teddy"],["con","mona","don"]]"#,
            "[67,0,55]",
        )
        .example(
            r#"["may","kein","kain","radi"], [5,10,1,3],
               [["may"],["kein","deny","may"],["kon","coni"]]"#,
            "[5,15,0]",
        )
        .shape("similar-names", Scope::Aimed, similar_names)
        .mistake(MATCHES_PART_OF_NAME, matches_part_of_a_name)
}

fn solution(name: Vec<String>, yearning: Vec<i64>, photo: Vec<Vec<String>>) -> Vec<i64> {
    let scores: HashMap<String, i64> = name.into_iter().zip(yearning).collect();
    let total = |people: &Vec<String>| people.iter().filter_map(|person| scores.get(person)).sum();
    photo.iter().map(total).collect()
}

fn matches_part_of_a_name(
    name: Vec<String>,
    yearning: Vec<i64>,
    photo: Vec<Vec<String>>,
) -> Vec<i64> {
    let mut totals = vec![0; photo.len()];
    for (total, people) in totals.iter_mut().zip(&photo) {
        for (missed, score) in name.iter().zip(&yearning) {
            *total += score * people.iter().filter(|person| person.contains(missed)).count() as i64;
        }
    }
    totals
}

fn similar_names(rng: &mut Rng, size: Size) -> Json {
    let some_names = |rng: &mut Rng, least: usize| {
        let mut names = vec!["ann", "anna", "annie", "hanna", "joann", "dan", "dana", "jordan"];
        rng.shuffle(&mut names);
        names.truncate(size.count(rng, least, 5));
        names
    };
    let name = some_names(rng, 3);
    let yearning = rng.rolls(name.len() as u32, 1..=100);
    let photo: Vec<_> = (0..3).map(|_| some_names(rng, 1)).collect();
    json!([name, yearning, photo])
}
