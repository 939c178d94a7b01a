//! Write each note as one letter, play each song for its minutes, and look for the melody.
//! O(songs × minutes).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Promise, Rng, Size};
use crate::catalogue::tools::clock;

const INPUT: &str = r##"
    m = text 1..1439 of ("C" | "C#" | "D" | "D#" | "E" | "F" | "F#" | "G" | "G#" | "A" | "A#" | "B")
    musicinfos = list 0..100 of "{("{0..1}{0..9}" | "2{0..3}")}:{0..5}{0..9},{("{0..1}{0..9}" | "2{0..3}")}:{0..5}{0..9},{text 1..64 of "A-Za-z0-9 !\"#$%&'()*+./:;<=>?@[\\]^_`\{|\}~-"},{text 1..1439 of ("C" | "C#" | "D" | "D#" | "E" | "F" | "F#" | "G" | "G#" | "A" | "A#" | "B")}"
"##;

const NOTES: [&str; 12] = ["C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B"];

const SHARP_IS_A_NOTE: Mistake = Mistake::new(
    "sharp-is-a-note",
    "C#처럼 #이 붙은 음을 두 개의 음으로 다루는",
    "take a sharp note such as C# for two notes",
);
const NEVER_CUT_SHORT: Mistake = Mistake::new(
    "never-cut-short",
    "재생 시간이 끝난 뒤에 올 음까지 재생된 것으로 보는",
    "take notes to be played that would come after the song's time is over",
);
const FIRST_MATCH: Mistake = Mistake::new(
    "first-match",
    "일치하는 음악이 여러 개일 때 재생 시간을 비교하지 않고 첫 번째 음악을 고르는",
    "pick the first song that matches, without comparing how long each was played",
);
const TIE_TO_THE_LATER: Mistake = Mistake::new(
    "tie-to-the-later",
    "재생 시간이 같을 때 나중에 입력된 음악을 고르는",
    "pick the later of two songs that were played equally long",
);
const NO_MATCH: Mistake = Mistake::new(
    "no-match",
    "일치하는 음악이 없는 경우를 처리하지 못하는",
    "fail when no song matches",
);

pub fn listing() -> Listing {
    Listing::programmers(17683, "[3차] 방금그곡", solution)
        .level(2)
        .input(INPUT)
        .example(
            r#""ABCDEFG", ["12:00,12:14,HELLO,CDEFGAB","13:00,13:05,WORLD,ABCDEF"]"#,
            r#""HELLO""#,
        )
        .example(
            r#""CC#BCC#BCC#BCC#B", ["03:00,03:30,FOO,CC#B","04:00,04:08,BAR,CC#BCC#BCC#B"]"#,
            r#""FOO""#,
        )
        .example(
            r#""ABC", ["12:00,12:14,HELLO,C#DEFGAB","13:00,13:05,WORLD,ABCDEF"]"#,
            r#""WORLD""#,
        )
        .validator(
            |_m: String, musicinfos: Vec<String>| {
                songs(&musicinfos).all(|song| song.start <= song.end || song.end == 0)
            },
            Promise {
                ko: "음악이 00:00을 넘겨서 재생되면 안 됩니다.",
                en: "No song may be played past 00:00.",
            },
        )
        // The page leaves open a song of no minutes and one that ends at 00:00. Nor does it say
        // that songs overlap or come out of order, where "entered first" would have two readings.
        .avoids(|_m: String, musicinfos: Vec<String>| {
            let times: Vec<_> =
                songs(&musicinfos).flat_map(|song| [song.start + 1, song.end]).collect();
            times.is_empty()
                || !times.is_sorted()
                || times[1..].chunks_exact(2).any(|pair| pair[0] == pair[1])
        })
        .generator(broadcast)
        .mistake(SHARP_IS_A_NOTE, |m: String, musicinfos: Vec<String>| {
            longest(&musicinfos, |song| play(song.score, song.minutes()).contains(&m))
        })
        .mistake(NEVER_CUT_SHORT, |m: String, musicinfos: Vec<String>| {
            plays_for(m, musicinfos, usize::max)
        })
        .mistake(NEVER_CUT_SHORT, |m: String, musicinfos: Vec<String>| {
            plays_for(m, musicinfos, |minutes, _| minutes + 1)
        })
        .mistake(NEVER_CUT_SHORT, |m: String, musicinfos: Vec<String>| {
            plays_for(m, musicinfos, usize::next_multiple_of)
        })
        .mistake(FIRST_MATCH, first_match)
        .mistake(TIE_TO_THE_LATER, |m: String, musicinfos: Vec<String>| {
            solution(m, musicinfos.into_iter().rev().collect())
        })
        .missed_case(NO_MATCH, |m: String, musicinfos: Vec<String>| {
            solution(m, musicinfos) == "(None)"
        })
}

struct Song<'a> {
    start: i64,
    end: i64,
    title: &'a str,
    score: &'a str,
}

impl Song<'_> {
    fn minutes(&self) -> usize {
        (self.end - self.start).rem_euclid(24 * 60) as usize
    }
}

fn songs(musicinfos: &[String]) -> impl Iterator<Item = Song<'_>> {
    musicinfos.iter().map(|info| {
        let parts: Vec<_> = info.split(',').collect();
        Song { start: clock(parts[0]), end: clock(parts[1]), title: parts[2], score: parts[3] }
    })
}

fn solution(m: String, musicinfos: Vec<String>) -> String {
    plays_for(m, musicinfos, |minutes, _| minutes)
}

/// `played` tells how many notes are heard, from a song's minutes and the length of its score.
fn plays_for(m: String, musicinfos: Vec<String>, played: fn(usize, usize) -> usize) -> String {
    let melody = one_letter_each(&m);
    longest(&musicinfos, |song| {
        let score = one_letter_each(song.score);
        play(&score, played(song.minutes(), score.len())).contains(&melody)
    })
}

fn longest(musicinfos: &[String], matches: impl Fn(&Song) -> bool) -> String {
    let (mut title, mut most) = ("(None)", 0);
    for song in songs(musicinfos) {
        if song.minutes() > most && matches(&song) {
            (title, most) = (song.title, song.minutes());
        }
    }
    title.to_owned()
}

fn one_letter_each(notes: &str) -> String {
    notes
        .replace("C#", "c")
        .replace("D#", "d")
        .replace("F#", "f")
        .replace("G#", "g")
        .replace("A#", "a")
}

fn play(score: &str, notes: usize) -> String {
    score.chars().cycle().take(notes).collect()
}

fn first_match(m: String, musicinfos: Vec<String>) -> String {
    let mut titles = musicinfos.into_iter().map(|info| solution(m.clone(), vec![info]));
    titles.find(|title| title != "(None)").unwrap_or("(None)".to_owned())
}

/// Songs one after another, of few notes, with the melody taken from one of their scores.
fn broadcast(rng: &mut Rng, size: Size) -> Json {
    let count = size.count(rng, 1, 100);
    let (lowest, longest) = (rng.index(10), if size.is_largest() { 1439 } else { 6 });
    let (mut now, mut scores, mut musicinfos) = (0, Vec::new(), Vec::new());
    let time = |minutes: usize| format!("{:02}:{:02}", minutes / 60, minutes % 60);
    for index in 0..count {
        let score: Vec<_> =
            (0..rng.roll(1..=longest)).map(|_| NOTES[lowest + rng.index(3)]).collect();
        let room = 1439 / count;
        let most = rng.pick(&[3, 7, 7, room]);
        let minutes = 1 + rng.index(most);
        let start = now + rng.index(room - minutes + 1);
        now = start + minutes;
        let title = rng.pick(&["SONG", "A", "my song ", "C#"]);
        musicinfos.push(format!("{},{},{title}{index},{}", time(start), time(now), score.concat()));
        scores.push(score);
    }
    let heard = rng.pick(&scores).into_iter().cycle().skip(rng.index(6));
    json!([heard.take(rng.magnitude(12) as usize).collect::<String>(), musicinfos])
}
