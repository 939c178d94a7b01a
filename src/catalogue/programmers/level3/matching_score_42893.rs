//! Count the word on each page, and share that count out along the page's links. O(letters).

use itertools::Itertools;
use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Promise, Rng, Size};

const INPUT: &str = r#"
    word = text 1..12 of "a-zA-Z"
    pages = list 1..20 of text 1..1500 of " -~\n\t"
"#;

const PROMISE: Promise = Promise {
    ko: "웹페이지마다 서로 다른 url이 meta 태그에 있어야 합니다.",
    en: "Each page must have a url of its own in its meta tag.",
};

// Solutions lean on the examples' layout, and differ on whether a word in a tag counts. So we keep
// to that layout, and to letters that no tag has.
const GENERATED: &str = r#"
    word = text 1..12 of "qzQZ"
    pages = list 1..20 of "<html lang=\"ko\" xml:lang=\"ko\" xmlns=\"http://www.w3.org/1999/xhtml\">\n<head>\n  <meta charset=\"utf-8\">\n  <meta property=\"og:url\" content=\"https://s{1..25}.com\"/>\n</head>  \n<body>\n{
        text 0..300 of (text 1 of "qzQZ0@ \n" | "<a href=\"https://s{1..25}.com\"> </a>")
    }\n</body>\n</html>"
"#;

const BLIND: &str = r#""blind", [
    "<html lang=\"ko\" xml:lang=\"ko\" xmlns=\"http://www.w3.org/1999/xhtml\">\n<head>\n  <meta charset=\"utf-8\">\n  <meta property=\"og:url\" content=\"https://a.com\"/>\n</head>  \n<body>\nBlind Lorem Blind ipsum dolor Blind test sit amet, consectetur adipiscing elit. \n<a href=\"https://b.com\"> Link to b </a>\n</body>\n</html>",
    "<html lang=\"ko\" xml:lang=\"ko\" xmlns=\"http://www.w3.org/1999/xhtml\">\n<head>\n  <meta charset=\"utf-8\">\n  <meta property=\"og:url\" content=\"https://b.com\"/>\n</head>  \n<body>\nSuspendisse potenti. Vivamus venenatis tellus non turpis bibendum, \n<a href=\"https://a.com\"> Link to a </a>\nblind sed congue urna varius. Suspendisse feugiat nisl ligula, quis malesuada felis hendrerit ut.\n<a href=\"https://c.com\"> Link to c </a>\n</body>\n</html>",
    "<html lang=\"ko\" xml:lang=\"ko\" xmlns=\"http://www.w3.org/1999/xhtml\">\n<head>\n  <meta charset=\"utf-8\">\n  <meta property=\"og:url\" content=\"https://c.com\"/>\n</head>  \n<body>\nUt condimentum urna at felis sodales rutrum. Sed dapibus cursus diam, non interdum nulla tempor nec. Phasellus rutrum enim at orci consectetu blind\n<a href=\"https://a.com\"> Link to a </a>\n</body>\n</html>"]"#;
const MUZI: &str = r#""Muzi", [
    "<html lang=\"ko\" xml:lang=\"ko\" xmlns=\"http://www.w3.org/1999/xhtml\">\n<head>\n  <meta charset=\"utf-8\">\n  <meta property=\"og:url\" content=\"https://careers.kakao.com/interview/list\"/>\n</head>  \n<body>\n<a href=\"https://programmers.co.kr/learn/courses/4673\"></a>#!MuziMuzi!)jayg07con&&\n\n</body>\n</html>",
    "<html lang=\"ko\" xml:lang=\"ko\" xmlns=\"http://www.w3.org/1999/xhtml\">\n<head>\n  <meta charset=\"utf-8\">\n  <meta property=\"og:url\" content=\"https://www.kakaocorp.com\"/>\n</head>  \n<body>\ncon%\tmuzI92apeach&2<a href=\"https://hashcode.co.kr/tos\"></a>\n\n\t^\n</body>\n</html>"]"#;

const MINDS_CASE: Mistake = Mistake::new(
    "minds-case",
    "검색어를 찾을 때 대소문자를 구분하는",
    "tell capitals from small letters when it counts the word",
);
const COUNTS_PARTS: Mistake = Mistake::new(
    "counts-parts",
    "더 긴 단어의 일부인 검색어도 세는",
    "count the word where it is only part of a longer one",
);
const DIGITS_JOIN_WORDS: Mistake = Mistake::new(
    "digits-join-words",
    "숫자를 단어의 일부로 보는",
    "take a digit for part of a word",
);

const OWN_URL: &str = r#"<meta property="og:url" content=""#;
const LINK: &str = r#"<a href=""#;

pub fn listing() -> Listing {
    Listing::programmers(42893, "매칭 점수", solution)
        .level(3)
        .input(INPUT)
        .example(BLIND, "0")
        .example(MUZI, "1")
        .validator(is_legal, PROMISE)
        .generated(GENERATED)
        .avoids(is_unclear)
        .generator(linked_pages)
        .mistake(MINDS_CASE, |word: String, pages: Vec<String>| {
            best(&pages, |page| words(page).filter(|&other| other == word).count())
        })
        .mistake(COUNTS_PARTS, |word: String, pages: Vec<String>| {
            best(&pages, |page| page.to_lowercase().matches(&word.to_lowercase()).count())
        })
        .mistake(DIGITS_JOIN_WORDS, |word: String, pages: Vec<String>| {
            best(&pages, |page| count(&word, &page.replace(char::is_numeric, "d")))
        })
}

fn solution(word: String, pages: Vec<String>) -> usize {
    best(&pages, |page| count(&word, page))
}

fn words(page: &str) -> impl Iterator<Item = &str> {
    page.split(|letter: char| !letter.is_ascii_alphabetic())
}

fn count(word: &str, page: &str) -> usize {
    words(page).filter(|other| other.eq_ignore_ascii_case(word)).count()
}

/// What stands between each such opening and the next quote.
fn urls<'a>(page: &'a str, opening: &str) -> Vec<&'a str> {
    page.split(opening).skip(1).filter_map(|rest| rest.split('"').next()).collect()
}

/// The pages whose score is the highest, but for the rounding of fractions.
fn leaders(pages: &[String], basic_score: impl Fn(&str) -> usize) -> Vec<usize> {
    let own_urls = pages.iter().map(|page| urls(page, OWN_URL)[0]).collect_vec();
    let mut scores = vec![0.0; pages.len()];
    for (i, page) in pages.iter().enumerate() {
        let (basic, links) = (basic_score(page) as f64, urls(page, LINK));
        scores[i] += basic;
        for link in &links {
            if let Some(target) = own_urls.iter().position(|url| url == link) {
                scores[target] += basic / links.len() as f64;
            }
        }
    }
    let highest = scores.iter().copied().fold(0.0, f64::max);
    scores.iter().positions(|score| highest - score < 1e-9).collect()
}

fn best(pages: &[String], basic_score: impl Fn(&str) -> usize) -> usize {
    leaders(pages, basic_score)[0]
}

fn is_legal(_word: String, pages: Vec<String>) -> bool {
    pages.iter().all(|page| urls(page, OWN_URL).len() == 1)
        && pages.iter().map(|page| urls(page, OWN_URL)).all_unique()
}

/// The page does not say how a repeated link or one to the page itself counts. And rounding may
/// break a tie of thirds or fifths.
fn is_unclear(word: String, pages: Vec<String>) -> bool {
    let repeats_a_url =
        |page: &String| !urls(page, LINK).into_iter().chain(urls(page, OWN_URL)).all_unique();
    let is_rounded = |page: &String| urls(page, LINK).len().count_ones() > 1;
    pages.iter().any(repeats_a_url)
        || pages.iter().any(is_rounded) && leaders(&pages, |page| count(&word, page)).len() > 1
}

fn linked_pages(rng: &mut Rng, size: Size) -> Json {
    let word: String = (0..size.count(rng, 1, 12)).map(|_| rng.pick(&['q', 'z', 'Q'])).collect();
    let spellings = [word.clone(), word.to_lowercase(), word.to_uppercase(), "z".to_owned()];
    let most = if size.is_largest() { 20 } else { 5 };
    let page_count = size.count(rng, 1, most);
    let mut pages = Vec::new();
    for own in 1..=page_count {
        let mut pieces = Vec::new();
        for _ in 0..size.count(rng, 0, most) {
            pieces.push(rng.pick(&spellings) + rng.pick(&["", " ", " ", "0", "@", "\n"]));
        }
        // The last of these is a page that is not given.
        for target in (1..=page_count + 1).filter(|&target| target != own) {
            if rng.chance(40) {
                pieces.push(format!(r#"{LINK}https://s{target}.com"> </a>"#));
            }
        }
        rng.shuffle(&mut pieces);
        pages.push(page(own, &pieces.concat()));
    }
    json!([word, pages])
}

fn page(number: usize, body: &str) -> String {
    let start = r#"<html lang="ko" xml:lang="ko" xmlns="http://www.w3.org/1999/xhtml">"#;
    let head = format!("  <meta charset=\"utf-8\">\n  {OWN_URL}https://s{number}.com\"/>");
    format!("{start}\n<head>\n{head}\n</head>  \n<body>\n{body}\n</body>\n</html>")
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;

    /// In whole numbers, which 232,792,560 makes of every share among up to 22 links.
    fn brute_force(word: String, pages: Vec<String>) -> Option<usize> {
        let basic = |page: &String| {
            let spaced = page.to_lowercase().replace(|sign: char| !sign.is_alphabetic(), " ");
            232_792_560 * spaced.split(' ').filter(|other| *other == word.to_lowercase()).count()
        };
        let score = |page: &String| {
            let url = page.split("content=").nth(1).unwrap().split("/>").next().unwrap();
            let linking = pages.iter().filter(|other| other.contains(&format!("href={url}")));
            let shares = linking.map(|other| basic(other) / other.matches("<a ").count());
            basic(page) + shares.sum::<usize>()
        };
        (0..pages.len()).rev().max_by_key(|&i| score(&pages[i]))
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
