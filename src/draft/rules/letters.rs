//! What strings are made of: "알파벳 소문자와 '_'로만", and a fixed few words such as "on" and
//! "off".

use super::drafter::Drafter;
use super::mentions::mentions;
use super::subject::about;
use crate::draft::korean::clauses;
use crate::draft::outline::{Id, Part, PartNote, escaped, literal};
use crate::problem::description::value::Value;

/// A kind of letter: its words, its run, and whether a letter is of it.
type Class = (&'static str, &'static str, fn(&char) -> bool);

const CLASSES: [Class; 4] = [
    ("소문자", "a-z", char::is_ascii_lowercase),
    ("대문자|대소문자|대/소문자", "A-Z", char::is_ascii_uppercase),
    ("숫자|자연수|정수", "0-9", char::is_ascii_digit),
    ("공백|띄어쓰기|스페이스", " ", |letter| *letter == ' '),
];
/// How far a legend such as "S : 시작 지점" may stand from the sentence that announces it.
const LONGEST_LEGEND: usize = 12;

pub fn read(drafter: &mut Drafter) {
    let made_of = regex!(
        "이루어|이뤄|구성|이외|[중만] (하나|주어|포함|사용)|문자열(입니다|이다|이며|이고|로)|숫자입니다|[대소]문자|혹은|또는"
    );
    let all = drafter.page.sentences.iter().enumerate();
    let (rules, story): (Vec<_>, Vec<_>) = all.partition(|(_, sentence)| sentence.is_rule());
    let names_a_part = |text: &str| !mentions(&drafter.outline, text).is_empty();
    let story: Vec<_> = story
        .into_iter()
        .filter(|(_, it)| it.text.contains("주어") && names_a_part(&it.text))
        .collect();
    for (index, sentence) in
        rules.into_iter().chain(story).filter(|(_, it)| made_of.is_match(&it.text))
    {
        let listed = listed(drafter, index);
        let is_for_all = regex!("모[든두]|^각 ").is_match(&sentence.text);
        for roots in about(drafter, index) {
            let texts: Vec<Id> =
                roots.iter().flat_map(|&root| drafter.outline.leaves(root)).collect();
            let spelled = texts.into_iter().filter(|&id| spell(drafter, id, index, &listed));
            let is_spelled = spelled.count() > 0;
            if is_spelled {
                let is_of_letters = |clause: &String| {
                    regex!("이외|이루어|이뤄|구성|[중만] (하나|주어|포함|사용)|또는|혹은")
                        .is_match(clause)
                };
                let kept = clauses(&sentence.text).into_iter().filter(is_of_letters);
                drafter.readings[index]
                    .kept
                    .extend(kept.filter(|it| it.contains("이외") || !regex!("없|않").is_match(it)));
            }
            if is_spelled && !is_for_all {
                break;
            }
        }
    }
}

/// The words and letters that a sentence quotes, or that the legend under it explains.
fn listed(drafter: &Drafter, index: usize) -> Vec<String> {
    let sentences = &drafter.page.sentences;
    let quoted = regex!(r#""([^"]+)"|'([^']+)'|\b([A-Z\d])\b|[\s(]([_.#*@+-])[\s),와과로]"#);
    let text = regex!(r"\d+\s?[가-힣]?\s?(이[상하]|글자|차원|개|자리)|\[\w\]")
        .replace_all(&sentences[index].text, " ");
    let own = quoted
        .captures_iter(&text)
        .filter_map(|it| Some(it.iter().skip(1).flatten().next()?.as_str().to_owned()));
    let entry = |sentence: &crate::draft::page::Sentence| {
        Some(regex!(r#"^["']?([!-~]+?)["']? ?: "#).captures(&sentence.text)?[1].to_owned())
    };
    own.chain(sentences[index + 1..].iter().take(LONGEST_LEGEND).map_while(entry)).collect()
}

/// Tries the narrowest reading first: the listed words, the listed letters, and then whole classes.
fn spell(drafter: &mut Drafter, id: Id, index: usize, listed: &[String]) -> bool {
    let (part, note) = (&drafter.outline[id], PartNote::Sentence(index));
    if !part.is_text() || part.letters.is_some() || part.form.is_some() {
        return false;
    }
    let words: Vec<String> =
        listed.iter().map(|word| literal(&Value::Text(word.as_str().into()))).collect();
    let single =
        |word: &&String| word.chars().count() == 1 && mentions(&drafter.outline, word).is_empty();
    let mut letters: Vec<char> = Vec::new();
    for letter in listed.iter().filter(single).flat_map(|word| word.chars()) {
        letters.extend((!letters.contains(&letter)).then_some(letter));
    }
    let written = |letters: String| escaped(&letters).replace('-', "\\-");
    let classes = classes(&drafter.page.sentences[index].text, part);
    // A whole argument that is said to be made of letters is more than one of them.
    let is_word = |word: &String| word.chars().count() > 1;
    let has_words = words.len() > 1 && (part.parent.is_some() || listed.iter().any(is_word));
    if has_words
        && drafter.attempt(id, &note, |it| it[id].form = Some(format!("({})", words.join(" | "))))
    {
        return true;
    }
    let is_in_class =
        |letter: &char| CLASSES.iter().any(|(_, run, has)| has(letter) && classes.contains(run));
    let signs = letters.iter().filter(|it| !it.is_ascii_digit() && !is_in_class(it)).collect();
    let alphabets = [written(letters.iter().collect()), classes + &written(signs)];
    let mut alphabets = alphabets.into_iter().filter(|letters| !letters.is_empty());
    alphabets.any(|letters| drafter.attempt(id, &note, |it| it[id].letters = Some(letters)))
}

/// A sentence also names what a string must not have, or what parts two strings. So a class must
/// be listed among the makings, or else be in an example.
fn classes(text: &str, part: &Part) -> String {
    let seen: String = part.seen.iter().map(Value::to_string).collect();
    let any_case =
        regex!("알파벳|영문|영어").is_match(text) && !regex!("[대소]문자").is_match(text);
    let makings = regex!(r"((알파벳|영문자?|영어|[대소/]+문자|숫자|공백( ?문자)?)(\([^()]*\))?(,|와|과| 및| 또는| 혹은|이?나|, 그리고)? ?)+만?으?로만? (이루|이뤄|구성|된)").find(text);
    let makings = makings.map_or("", |found| found.as_str());
    let digits = regex!(r"\b(\d)\s?(?:~|과|와|부터|에서)\s?(\d)\s?(?:까지|사이)").captures(text);
    let run = |&(words, run, has): &Class| {
        let is_named = words.split('|').any(|word| text.contains(word))
            || (any_case && run.contains(char::is_alphabetic));
        let is_listed = words.split('|').any(|word| makings.contains(word))
            || (any_case
                && run.contains(char::is_alphabetic)
                && regex!("알파벳|영[문어]").is_match(makings));
        let run = match &digits {
            Some(found) if run == "0-9" => format!("{}-{}", &found[1], &found[2]),
            None if run == "0-9" && !is_listed && regex!("^[01]{12,}$").is_match(&seen) => {
                return None;
            }
            _ => run.to_owned(),
        };
        (is_listed || (is_named && seen.chars().any(|letter| has(&letter)))).then_some(run)
    };
    CLASSES.iter().filter_map(run).collect()
}
