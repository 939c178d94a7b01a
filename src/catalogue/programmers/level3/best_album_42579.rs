//! Group the songs by genre, sort the genres by their totals, and take two from each. O(n log n).

use std::collections::HashMap;

use itertools::Itertools;
use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Promise, Rng, Scope, Size};

const INPUT: &str = r#"
    genres = list 1..10000 of text 1..100 of "a-zA-Z0-9가-힣 &_-"
    plays = list len(genres) of 0..2^31-1
"#;
// The page says nothing of the names or the counts. Names are short words in small letters, and
// counts are positive and small enough for any total to fit 32 bits.
const GENERATED: &str = r#"
    let names = distinct list 1..99 of text 1..10 of "a-z"
    genres = list 1..10000 of from names
    plays = list len(genres) of 1..100000
"#;

const PROMISE: Promise = Promise {
    ko: "장르는 100개 미만이고, 재생 횟수의 합이 같은 두 장르가 있으면 안 됩니다.",
    en: "There must be under 100 genres, and no two with the same total of plays.",
};

const TIES_BACKWARDS: Mistake = Mistake::new(
    "ties-backwards",
    "재생 횟수가 같을 때 고유 번호가 높은 노래를 먼저 수록하는",
    "put the higher number first when two songs have equal plays",
);
const FINDS_SONG_BY_PLAYS: Mistake = Mistake::new(
    "finds-song-by-plays",
    "재생 횟수로 노래를 찾아서, 횟수가 같은 노래들을 구별하지 못하는",
    "look a song up by its plays, and so confuse songs with equal plays",
);
const PARTIAL_TOTAL: Mistake = Mistake::new(
    "partial-total",
    "장르의 순서를 모든 노래가 아니라 많이 재생된 한두 곡만으로 정하는",
    "rank a genre by its best song or two, and not by all its songs",
);
const LONE_SONG: Mistake = Mistake::new(
    "lone-song",
    "노래가 하나뿐인 장르를 제대로 처리하지 못하는",
    "mishandle a genre that has only one song",
);
const DROPS_EQUAL_PLAYS: Mistake = Mistake::new(
    "drops-equal-plays",
    "한 장르에서 재생 횟수가 같은 노래들 중 하나만 남기는",
    "keep only one of a genre's songs that have equal plays",
);

pub fn listing() -> Listing {
    Listing::programmers(42579, "베스트앨범", solution)
        .level(3)
        .input(INPUT)
        .generated(GENERATED)
        .example(
            r#"["classic","pop","classic","classic","pop"], [500,600,150,800,2500]"#,
            "[4,1,3,0]",
        )
        .validator(is_legal, PROMISE)
        .shape("few-genres", Scope::Aimed, few_genres)
        .mistake(TIES_BACKWARDS, breaks_ties_backwards)
        .mistake(FINDS_SONG_BY_PLAYS, |genres, plays| finds_by_plays(genres, plays, |_, _| true))
        .mistake(FINDS_SONG_BY_PLAYS, |genres, plays| finds_by_plays(genres, plays, str::eq))
        .mistake(PARTIAL_TOTAL, |genres, plays| ranks_by_the_best(genres, plays, 1))
        .mistake(PARTIAL_TOTAL, |genres, plays| ranks_by_the_best(genres, plays, 2))
        .mistake(LONE_SONG, skips_lone_songs)
        .mistake(LONE_SONG, two_places_for_each_genre)
        .mistake(DROPS_EQUAL_PLAYS, |genres, plays| keyed_by_plays(genres, plays, false))
        .mistake(DROPS_EQUAL_PLAYS, |genres, plays| keyed_by_plays(genres, plays, true))
}

fn solution(genres: Vec<String>, plays: Vec<i64>) -> Vec<usize> {
    let mut album = Vec::new();
    for (_, mut songs) in ranked_genres(&genres, &plays) {
        songs.sort_unstable_by_key(|&song| (-plays[song], song));
        album.extend(songs.into_iter().take(2));
    }
    album
}

/// Each genre's total and its songs, the greatest total first.
fn ranked_genres(genres: &[String], plays: &[i64]) -> Vec<(i64, Vec<usize>)> {
    let mut by_name: HashMap<&str, (i64, Vec<usize>)> = HashMap::new();
    for (song, genre) in genres.iter().enumerate() {
        let (total, songs) = by_name.entry(genre).or_default();
        *total += plays[song];
        songs.push(song);
    }
    let mut ranked: Vec<_> = by_name.into_values().collect();
    ranked.sort_unstable_by_key(|(total, _)| -total);
    ranked
}

fn is_legal(genres: Vec<String>, plays: Vec<i64>) -> bool {
    let ranked = ranked_genres(&genres, &plays);
    ranked.len() < 100 && ranked.windows(2).all(|pair| pair[0].0 != pair[1].0)
}

fn breaks_ties_backwards(mut genres: Vec<String>, mut plays: Vec<i64>) -> Vec<usize> {
    let last = plays.len() - 1;
    genres.reverse();
    plays.reverse();
    solution(genres, plays).into_iter().map(|song| last - song).collect()
}

fn finds_by_plays(
    genres: Vec<String>,
    plays: Vec<i64>,
    is_searched: fn(&str, &str) -> bool,
) -> Vec<usize> {
    let first_like = |song: usize| {
        let is_like = |&other: &usize| {
            plays[other] == plays[song] && is_searched(&genres[other], &genres[song])
        };
        (0..song).find(is_like).unwrap_or(song)
    };
    solution(genres.clone(), plays.clone()).into_iter().map(first_like).collect()
}

fn ranks_by_the_best(genres: Vec<String>, plays: Vec<i64>, counted: usize) -> Vec<usize> {
    let album = solution(genres.clone(), plays.clone());
    let mut parts: Vec<_> = album.chunk_by(|&one, &other| genres[one] == genres[other]).collect();
    parts.sort_by_key(|songs| -songs.iter().take(counted).map(|&song| plays[song]).sum::<i64>());
    parts.concat()
}

fn skips_lone_songs(genres: Vec<String>, plays: Vec<i64>) -> Vec<usize> {
    let counts = genres.iter().counts();
    solution(genres.clone(), plays).into_iter().filter(|&song| counts[&genres[song]] > 1).collect()
}

/// Genres of several songs each, whose plays are close.
fn few_genres(rng: &mut Rng, size: Size) -> Json {
    let (count, most) = (size.count(rng, 4, 20), rng.pick(&[3, 1000]));
    let genres: Vec<_> = (0..count).map(|_| rng.pick(&["pop", "jazz", "rock"])).collect();
    json!([genres, rng.rolls(count as u32, 1..=most)])
}

/// The places that are not used stay 0.
fn two_places_for_each_genre(genres: Vec<String>, plays: Vec<i64>) -> Vec<usize> {
    let places = 2 * genres.iter().unique().count();
    let mut album = solution(genres, plays);
    album.resize(places, 0);
    album
}

fn keyed_by_plays(genres: Vec<String>, plays: Vec<i64>, keeps_the_last: bool) -> Vec<usize> {
    let mut album = Vec::new();
    for (_, mut songs) in ranked_genres(&genres, &plays) {
        if keeps_the_last {
            songs.reverse();
        }
        songs.sort_by_key(|&song| -plays[song]);
        songs.dedup_by_key(|song| plays[*song]);
        album.extend(songs.into_iter().take(2));
    }
    album
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;

    /// A song is in if fewer than two of its genre beat it.
    fn brute_force(genres: Vec<String>, plays: Vec<i64>) -> Option<Vec<usize>> {
        let (genres, all) = (&genres, || 0..plays.len());
        let kin = |song: usize| all().filter(move |&other| genres[other] == genres[song]);
        let rank = |song: usize| (-kin(song).map(|at| plays[at]).sum::<i64>(), -plays[song], song);
        let is_in = |&song: &usize| kin(song).filter(|&other| rank(other) < rank(song)).count() < 2;
        let mut album: Vec<_> = (plays.len() <= 30).then(|| all().filter(is_in).collect())?;
        album.sort_by_key(|&song| rank(song));
        Some(album)
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
