//! Hierholzer's method: fly on by the least ticket left, and write an airport down, from the end
//! of the route, once no ticket leaves it. O(n log n).

use std::collections::HashMap;

use itertools::Itertools;
use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Promise, Rng, Size};

// The page gives no bound on the tickets.
const INPUT: &str = r#"tickets = list 2..100000 of [text 3 of "A-Z", text 3 of "A-Z"]"#;
// The page allows 10,000 airports, but the accepted recursive backtracking copes with neither long
// routes nor many choices, so routes are short and the generator seldom comes back on a long one.
// A ticket may come twice. One from an airport to itself is left out as unclear.
const GENERATED: &str = r#"
    tickets = list 2..200 of [a = text 3 of "A-Z", b = text 3 of "A-Z", where a != b]
"#;

const PROMISE: Promise = Promise {
    ko: "공항은 3곳 이상 10,000곳 이하여야 하고, ICN에서 출발해 항공권을 다 쓰는 경로가 있어야 \
         합니다.",
    en: "There must be 3 to 10,000 airports, and a route from ICN that uses every ticket.",
};

const STOPS_AT_DEAD_END: Mistake = Mistake::new(
    "stops-at-dead-end",
    "알파벳 순으로만 공항을 고르다가 막히면 항공권을 남긴 채 끝내는",
    "always fly to the first airport in the alphabet, and stop with tickets left when it is stuck",
);
const KEEPS_DEAD_ENDS: Mistake = Mistake::new(
    "keeps-dead-ends",
    "막혀서 되돌아 나온 공항도 경로에 그대로 남기는",
    "leave a dead end in the route after it has backed out of it",
);
const TAKES_ANY_ROUTE: Mistake = Mistake::new(
    "takes-any-route",
    "경로가 여럿일 때 항공권이 주어진 순서대로 먼저 찾은 것을 고르는",
    "take the first route that it finds in the given order of the tickets",
);
const COMPARES_FIRST_LETTER: Mistake = Mistake::new(
    "compares-first-letter",
    "공항 이름의 첫 글자만 비교하는",
    "compare only the first letters of the airports",
);
const REPEATED_TICKET: Mistake = Mistake::new(
    "repeated-ticket",
    "같은 항공권이 여러 장 있는 경우를 처리하지 못하는",
    "mishandle several copies of one ticket",
);
const TICKETS_NOT_RETURNED: Mistake = Mistake::new(
    "tickets-not-returned",
    "막혀서 되돌아 나올 때, 그 길에서 쓴 항공권을 다시 쓸 수 있게 돌려놓지 않는",
    "leave the tickets of a dead end marked as used after it has backed out of it",
);
const TAKES_LAST_ROUTE: Mistake = Mistake::new(
    "takes-last-route",
    "경로가 여럿일 때 알파벳 순서가 가장 뒤인 것을 고르는",
    "take the route that is last in the alphabet",
);

pub fn listing() -> Listing {
    Listing::programmers(43164, "여행경로", solution)
        .level(3)
        .input(INPUT)
        .generated(GENERATED)
        .example(r#"[["ICN","JFK"],["HND","IAD"],["JFK","HND"]]"#, r#"["ICN","JFK","HND","IAD"]"#)
        .example(
            r#"[["ICN","SFO"],["ICN","ATL"],["SFO","ATL"],["ATL","ICN"],["ATL","SFO"]]"#,
            r#"["ICN","ATL","ICN","SFO","ATL","SFO"]"#,
        )
        .validator(is_legal, PROMISE)
        .generator(journey)
        .mistake(STOPS_AT_DEAD_END, stops_at_dead_end)
        .mistake(KEEPS_DEAD_ENDS, keeps_dead_ends)
        .mistake(TAKES_ANY_ROUTE, first_route)
        .mistake(COMPARES_FIRST_LETTER, compares_first_letter)
        .missed_case(REPEATED_TICKET, |tickets: Vec<[String; 2]>| !tickets.iter().all_unique())
        .mistake(KEEPS_DEAD_ENDS, keeps_every_try)
        .mistake(TICKETS_NOT_RETURNED, tickets_not_returned)
        .mistake(TAKES_LAST_ROUTE, |tickets: Vec<[String; 2]>| {
            first_route(tickets.into_iter().sorted().rev().collect())
        })
}

fn solution(mut tickets: Vec<[String; 2]>) -> Vec<String> {
    tickets.sort_unstable();
    first_route(tickets)
}

/// Of the routes that use every ticket, the one that prefers the earlier tickets.
fn first_route(tickets: Vec<[String; 2]>) -> Vec<String> {
    // Filled backwards, so that `pop` gives the earliest.
    let mut flights: HashMap<&str, Vec<&str>> = HashMap::new();
    for [from, to] in tickets.iter().rev() {
        flights.entry(from).or_default().push(to);
    }
    let (mut trail, mut route) = (vec!["ICN"], Vec::new());
    while let Some(here) = trail.pop() {
        match flights.get_mut(here).and_then(Vec::pop) {
            Some(next) => trail.extend([here, next]),
            None => route.push(here.to_string()),
        }
    }
    route.reverse();
    route
}

fn stops_at_dead_end(mut tickets: Vec<[String; 2]>) -> Vec<String> {
    tickets.sort_unstable();
    let mut route = vec!["ICN".to_string()];
    while let Some(at) = tickets.iter().position(|[from, _]| Some(from) == route.last()) {
        route.push(tickets.remove(at)[1].clone());
    }
    route
}

fn keeps_dead_ends(mut tickets: Vec<[String; 2]>) -> Vec<String> {
    tickets.sort_unstable();
    let mut route = vec!["ICN".to_string()];
    let mut trail = route.clone();
    while let Some(here) = trail.pop() {
        if let Some(at) = tickets.iter().position(|[from, _]| *from == here) {
            let [_, next] = tickets.remove(at);
            route.push(next.clone());
            trail.extend([here, next]);
        }
    }
    route
}

fn compares_first_letter(mut tickets: Vec<[String; 2]>) -> Vec<String> {
    tickets.sort_by_key(|[_, to]| to.chars().next());
    first_route(tickets)
}

/// Backs out of a dead end and takes its tickets back, but never shortens the route.
fn keeps_every_try(mut tickets: Vec<[String; 2]>) -> Vec<String> {
    tickets.sort_unstable();
    let (mut route, mut used, mut first) = (vec!["ICN".to_string()], Vec::<usize>::new(), 0);
    // The search is exponential at worst, so it is cut off.
    while used.len() < tickets.len() && route.len() < 2000 {
        let here = used.last().map_or("ICN", |&at| &tickets[at][1]);
        if let Some(at) =
            (first..tickets.len()).find(|at| tickets[*at][0] == here && !used.contains(at))
        {
            route.push(tickets[at][1].clone());
            used.push(at);
            first = 0;
        } else {
            let Some(at) = used.pop() else { break };
            first = at + 1;
        }
    }
    route
}

/// Writes each departure at its depth in an array, and the arrival of the last ticket after it.
fn tickets_not_returned(mut tickets: Vec<[String; 2]>) -> Vec<Option<String>> {
    tickets.sort_unstable();
    let (mut route, mut trail) = (vec![None; tickets.len() + 1], vec!["ICN".to_string()]);
    while let Some(here) = trail.pop() {
        if trail.len() + 1 == route.len() {
            route[trail.len()] = Some(here);
        } else if let Some(at) = tickets.iter().position(|[from, _]| *from == here) {
            route[trail.len()] = Some(here);
            trail.extend(tickets.remove(at));
        }
    }
    route
}

fn is_legal(mut tickets: Vec<[String; 2]>) -> bool {
    let route = solution(tickets.clone());
    let mut flown = legs(&route);
    flown.sort_unstable();
    tickets.sort_unstable();
    flown == tickets && (3..=10_000).contains(&route.iter().unique().count())
}

fn legs(route: &[String]) -> Vec<[String; 2]> {
    route.windows(2).map(|leg| [leg[0].clone(), leg[1].clone()]).collect()
}

/// The shuffled tickets of a route, into which a few returns to its own airports are put.
fn journey(rng: &mut Rng, size: Size) -> Json {
    let airports = size.count(rng, 3, 195);
    let airports = if size.is_largest() || rng.chance(50) { airports } else { airports.min(4) };
    let mut route = vec!["ICN".to_string()];
    while route.len() < airports {
        let name = (0..3).map(|_| char::from(rng.pick(b"ABCIJNYZ"))).collect();
        if !route.contains(&name) {
            route.push(name);
        }
    }
    for _ in 0..rng.index(7) {
        let (again, at) = (rng.pick(&route), 1 + rng.index(route.len()));
        if route[at - 1] != again && route.get(at) != Some(&again) {
            route.insert(at, again);
        }
    }
    let mut tickets = legs(&route);
    rng.shuffle(&mut tickets);
    json!([tickets])
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;

    /// The least of all the routes that use every ticket.
    fn least_route(here: &str, tickets: &[[String; 2]]) -> Option<Vec<String>> {
        let routes = (0..tickets.len()).filter(|&at| tickets[at][0] == here).filter_map(|at| {
            least_route(&tickets[at][1], &[&tickets[..at], &tickets[at + 1..]].concat())
        });
        let rest = if tickets.is_empty() { Vec::new() } else { routes.min()? };
        Some([vec![here.to_string()], rest].concat())
    }

    fn brute_force(tickets: Vec<[String; 2]>) -> Option<Vec<String>> {
        (tickets.len() <= 16).then(|| least_route("ICN", &tickets).unwrap())
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
