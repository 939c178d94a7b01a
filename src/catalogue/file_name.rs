//! How the name of a file or a folder bears on a problem.

use super::listing::Listing;
use super::site::Site;
use crate::text::spelling;

/// Words that people put beside a title, and that make it no other problem's.
const FILLER: [&str; 7] = ["프로그래머스", "백준", "코드트리", "레벨", "풀이", "문제", "연습"];
/// Baekjoon has a problem for nearly each number below this.
const PAST_BAEKJOONS_NUMBERS: u32 = 100_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Naming {
    Absent,
    /// It has the number or the title, and says more, as `가장 큰 수 만들기` and `카드2` do.
    AmongOtherWords,
    Plain,
}

pub struct FileName<'a> {
    spelled: String,
    numbers: Vec<&'a str>,
}

impl<'a> FileName<'a> {
    pub fn of(name: &'a str) -> Self {
        let numbers = name.split(|it: char| !it.is_ascii_digit()).filter(|it| !it.is_empty());
        Self { spelled: spelling(name), numbers: numbers.collect() }
    }

    pub fn has_number_of(&self, listing: &Listing) -> bool {
        listing.numbers().iter().any(|number| self.numbers.contains(number))
    }

    /// The longest of the listing's titles that it has.
    pub fn title_of<'b>(&self, listing: &'b Listing) -> Option<&'b str> {
        let titles = listing.spelled_titles().iter().map(String::as_str);
        titles.filter(|title| self.spelled.contains(title)).max_by_key(|title| title.len())
    }

    pub fn naming(&self, listing: &Listing) -> Naming {
        let (has_number, title) = (self.has_number_of(listing), self.title_of(listing));
        if !has_number && title.is_none() {
            return Naming::Absent;
        }
        let mut rest = self.spelled.replacen(title.unwrap_or_default(), "", 1);
        for word in FILLER.map(spelling) {
            rest = rest.replacen(&word, "", 1);
        }
        // Where no `solution` can confirm the problem, its title must stand alone, or its number
        // must be no other judge's.
        let is_shared = matches!(listing.site, Site::Programmers(..PAST_BAEKJOONS_NUMBERS));
        let is_by_number = has_number && (title.is_some() || !is_shared);
        if rest.is_empty() || (rest.is_ascii() && (listing.needs_function() || is_by_number)) {
            return Naming::Plain;
        }
        Naming::AmongOtherWords
    }
}
