//! Keeps the cache as a list, from the least recently used city to the most. O(cities × size).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Scope, Size};

const INPUT: &str = r#"
    cacheSize = 0..30
    cities = list 0..100000 of text 0..20 of "a-zA-Z"
"#;
// The page gives no least length, so neither the list nor a name is made empty.
const GENERATED: &str = r#"
    cacheSize = 0..30
    cities = list 1..100000 of text 1..20 of "a-zA-Z"
"#;

const HIT_DOES_NOT_REFRESH: Mistake = Mistake::new(
    "hit-does-not-refresh",
    "cache hit이 난 도시를 가장 최근에 쓴 것으로 갱신하지 않는",
    "leave a city as old as it was after a cache hit",
);
const HIT_TAKES_A_PLACE: Mistake = Mistake::new(
    "hit-takes-a-place",
    "cache hit이 난 도시를 캐시에 중복으로 넣는",
    "put a second copy of a city in the cache at a hit",
);
const MINDS_CASE: Mistake = Mistake::new(
    "minds-case",
    "도시 이름의 대소문자를 구분하는",
    "tell upper case from lower case in the names",
);
const NO_CACHE: Mistake = Mistake::new(
    "no-cache",
    "캐시 크기가 0인 경우를 처리하지 못하는",
    "mishandle a cache of size 0",
);

pub fn listing() -> Listing {
    Listing::programmers(17680, "[1차] 캐시", solution)
        .level(2)
        .input(INPUT)
        .generated(GENERATED)
        .example(
            r#"3, ["Jeju","Pangyo","Seoul","NewYork","LA","Jeju","Pangyo","Seoul","NewYork","LA"]"#,
            "50",
        )
        .example(
            r#"3, ["Jeju","Pangyo","Seoul","Jeju","Pangyo","Seoul","Jeju","Pangyo","Seoul"]"#,
            "21",
        )
        .example(
            r#"2, ["Jeju","Pangyo","Seoul","NewYork","LA","SanFrancisco","Seoul","Rome","Paris",
                "Jeju","NewYork","Rome"]"#,
            "60",
        )
        .example(
            r#"5, ["Jeju","Pangyo","Seoul","NewYork","LA","SanFrancisco","Seoul","Rome","Paris",
                "Jeju","NewYork","Rome"]"#,
            "52",
        )
        .example(r#"2, ["Jeju","Pangyo","NewYork","newyork"]"#, "16")
        .example(r#"0, ["Jeju","Pangyo","Seoul","NewYork","LA"]"#, "25")
        .shape("few-revisits", Scope::Aimed, revisits)
        .shape("revisits", Scope::Random, revisits)
        .mistake(HIT_DOES_NOT_REFRESH, hit_does_not_refresh)
        .mistake(HIT_TAKES_A_PLACE, hit_takes_a_place)
        .mistake(MINDS_CASE, total_time)
        .mistake(NO_CACHE, |size: usize, cities| solution(size.max(1), cities))
        .mistake(NO_CACHE, |size, cities| {
            solution(if size == 0 { usize::MAX } else { size }, cities)
        })
        .missed_case(NO_CACHE, |size: usize| size == 0)
}

fn solution(cache_size: usize, cities: Vec<String>) -> usize {
    total_time(cache_size, lowered(cities))
}

fn lowered(cities: Vec<String>) -> Vec<String> {
    cities.iter().map(|city| city.to_ascii_lowercase()).collect()
}

fn total_time(cache_size: usize, cities: Vec<String>) -> usize {
    let (mut cache, mut time) = (Vec::new(), 0);
    for city in cities {
        time += if cache.contains(&city) { 1 } else { 5 };
        cache.retain(|cached| *cached != city);
        cache.push(city);
        if cache.len() > cache_size {
            cache.remove(0);
        }
    }
    time
}

fn hit_does_not_refresh(cache_size: usize, cities: Vec<String>) -> usize {
    let (count, mut missed) = (cities.len(), Vec::new());
    for city in lowered(cities) {
        if !missed[missed.len().saturating_sub(cache_size)..].contains(&city) {
            missed.push(city);
        }
    }
    count + 4 * missed.len()
}

fn hit_takes_a_place(cache_size: usize, cities: Vec<String>) -> usize {
    let cities = lowered(cities);
    let is_hit = |i: usize| cities[i.saturating_sub(cache_size)..i].contains(&cities[i]);
    (0..cities.len()).map(|i| if is_hit(i) { 1 } else { 5 }).sum()
}

/// A few more cities than the cache holds, in either case, so that hits and evictions mix.
fn revisits(rng: &mut Rng, size: Size) -> Json {
    let cache_size = size.count(rng, 0, 30);
    let kinds = cache_size + 1 + rng.index(3);
    let mut cities = Vec::new();
    for _ in 0..size.count(rng, 4, 100000) {
        let (kind, first_letter) = (rng.index(kinds), rng.pick(b"aA"));
        cities.push(char::from(first_letter + (kind % 26) as u8).to_string().repeat(1 + kind / 26));
    }
    json!([cache_size, cities])
}
