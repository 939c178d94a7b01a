//! Elements that came into a set together never part, so each such batch is one group of a
//! union-find. A query joins the batches that it moves into one. O((n + q) log n).

use std::collections::BTreeMap;

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Promise, Rng, Size};
use crate::catalogue::tools::Groups;

const INPUT: &str = "
    n = 1..500000
    queries = list 1..500000 of [1..3, 0..n-1, 0..n-1]
";

pub fn listing() -> Listing {
    Listing::programmers(214291, "집합과 쿼리", solution)
        .level(5)
        .input(INPUT)
        .example(
            "4, [[3,2,3],[1,3,2],[3,2,3],[1,2,0],[3,0,1],[2,2,0],[3,2,3],[3,0,2]]",
            r#"["No","Yes","No","No","Yes"]"#,
        )
        .example(
            "7, [[1,0,1],[1,2,3],[3,1,3],[1,2,0],[3,1,3],[1,1,5],[1,5,4],[3,4,5],[2,2,5],[3,4,5]]",
            r#"["No","Yes","Yes","No"]"#,
        )
        .validator(is_legal, PROMISE)
        .generator(session)
}

const PROMISE: Promise = Promise {
    ko: "2번 쿼리의 x와 y는 같은 집합에 있고, 3번 쿼리가 하나 이상 있어야 합니다",
    en: "x and y of a query 2 are in one set, and there is a query 3",
};

/// A set, and the query by which a batch came into it.
type Place = (usize, usize);

struct Sets {
    batches: Groups,
    /// By a batch's leader.
    places: Vec<Place>,
    leaders: BTreeMap<Place, usize>,
    time: usize,
}

impl Sets {
    fn new(n: usize) -> Self {
        let places: Vec<_> = (0..n).map(|set| (set, 0)).collect();
        let leaders = places.iter().copied().zip(0..).collect();
        Self { batches: Groups::new(n), places, leaders, time: 0 }
    }

    fn place(&mut self, element: usize) -> Place {
        self.places[self.batches.leader(element)]
    }

    /// Tells whether x and y were in one set.
    fn run(&mut self, [kind, x, y]: [usize; 3]) -> bool {
        self.time += 1;
        let (x, y) = (self.place(x), self.place(y));
        if kind == 1 && x.0 != y.0 {
            self.gather((y.0, 0), (y.0, self.time), x.0);
        } else if kind == 2 && x.0 == y.0 && x <= y {
            self.gather(x, y, self.places.len() + self.time);
        }
        x.0 == y.0
    }

    fn gather(&mut self, first: Place, last: Place, set: usize) {
        let moved: Vec<_> =
            self.leaders.range(first..=last).map(|(&place, &leader)| (place, leader)).collect();
        let member = moved[0].1;
        for (place, leader) in moved {
            self.leaders.remove(&place);
            self.batches.join(member, leader);
        }
        let leader = self.batches.leader(member);
        self.places[leader] = (set, self.time);
        self.leaders.insert((set, self.time), leader);
    }
}

fn solution(n: usize, queries: Vec<[usize; 3]>) -> Vec<&'static str> {
    let (mut sets, mut answers) = (Sets::new(n), Vec::new());
    for query in queries {
        let is_together = sets.run(query);
        if query[0] == 3 {
            answers.push(if is_together { "Yes" } else { "No" });
        }
    }
    answers
}

fn is_legal(n: usize, queries: Vec<[usize; 3]>) -> bool {
    let mut sets = Sets::new(n);
    queries.iter().any(|query| query[0] == 3)
        && queries.into_iter().all(|query| sets.run(query) || query[0] != 2)
}

/// Queries on few elements, or on ones that earlier queries named, so that sets grow and split.
fn session(rng: &mut Rng, size: Size) -> Json {
    let n = size.count(rng, 1, if size.is_largest() { 500_000 } else { 12 });
    let (mut sets, mut named) = (Sets::new(n), vec![rng.index(n)]);
    let mut queries = Vec::new();
    let count = size.count(rng, 3, 250_000) * 2;
    while queries.len() < count {
        let kind = if queries.len() + 1 == count { 3 } else { rng.pick(&[1, 1, 2, 3]) };
        let x = rng.pick(&named);
        let y = if kind == 1 { rng.index(n) } else { rng.pick(&named) };
        if kind != 2 || sets.place(x).0 == sets.place(y).0 {
            sets.run([kind, x, y]);
            queries.push([kind, x, y]);
            named.push(y);
        }
    }
    json!([n, queries])
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;

    fn brute_force(n: usize, queries: Vec<[usize; 3]>) -> Option<Vec<&'static str>> {
        let (mut places, mut answers): (Vec<_>, _) =
            ((0..n).map(|set| (set, 0)).collect(), Vec::new());
        for ([kind, x, y], time) in queries.into_iter().zip(1..) {
            let (x, y) = (places[x], places[y]);
            for place in &mut places {
                if kind == 1 && x.0 != y.0 && place.0 == y.0 {
                    *place = (x.0, time);
                } else if kind == 2 && (x..=y).contains(place) {
                    *place = (n + time, time);
                }
            }
            if kind == 3 {
                answers.push(if x.0 == y.0 { "Yes" } else { "No" });
            }
        }
        Some(answers)
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
