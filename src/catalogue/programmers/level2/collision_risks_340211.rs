//! List where each robot is at each second, and count the entries that come more than once.
//! O(steps log steps).

use itertools::{Itertools, iproduct};
use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Promise, Rng, Size};

const INPUT: &str = "
    points = distinct list 2..100 of [1..100, 1..100]
    let m = 2..100
    routes = list 2..100 of list m of 1..len(points)
";

const PROMISE: Promise = Promise {
    ko: "경로에서 같은 포인트를 연속으로 방문할 수 없습니다.",
    en: "No route may visit one point twice in a row.",
};

const COLUMN_FIRST: Mistake =
    Mistake::new("column-first", "r 좌표보다 c 좌표를 먼저 움직이는", "move along c before r");
const MISSES_THE_START: Mistake = Mistake::new(
    "misses-the-start",
    "0초에 같은 곳에서 출발하는 위험 상황을 세지 않는",
    "miss the risks at second 0",
);
const ONLY_TWO_POINTS: Mistake = Mistake::new(
    "only-two-points",
    "경로의 처음 두 포인트만 방문하는",
    "visit only the first two points of a route",
);
const WAITS_AT_POINTS: Mistake = Mistake::new(
    "waits-at-points",
    "중간 포인트에서 로봇이 1초 더 머무는",
    "keep a robot for an extra second at each point on its way",
);

pub fn listing() -> Listing {
    Listing::programmers(340211, "[PCCP 기출문제] 3번 / 충돌위험 찾기", solution)
        .level(2)
        .input(INPUT)
        .example("[[3,2],[6,4],[4,7],[1,4]], [[4,2],[1,3],[2,4]]", "1")
        .example("[[3,2],[6,4],[4,7],[1,4]], [[4,2],[1,3],[4,2],[4,3]]", "9")
        .example("[[2,2],[2,3],[2,7],[6,6],[5,2]], [[2,3,4,5],[1,3,4,5]]", "0")
        .validator(
            |_: Json, routes: Vec<Vec<usize>>| {
                routes.iter().all(|route| route.windows(2).all(|leg| leg[0] != leg[1]))
            },
            PROMISE,
        )
        .generator(warehouse)
        .mistake(COLUMN_FIRST, |points: Vec<[u8; 2]>, routes| {
            solution(points.iter().map(|&[r, c]| [c, r]).collect(), routes)
        })
        .mistake(MISSES_THE_START, |points, routes: Vec<Vec<usize>>| {
            let at_start = routes.iter().map(|route| route[0]).duplicates().count();
            solution(points, routes) - at_start
        })
        .mistake(ONLY_TWO_POINTS, |points, routes: Vec<Vec<usize>>| {
            solution(points, routes.iter().map(|route| route[..2].to_vec()).collect())
        })
        .mistake(WAITS_AT_POINTS, |points, routes| risks(points, routes, true))
}

fn solution(points: Vec<[u8; 2]>, routes: Vec<Vec<usize>>) -> usize {
    risks(points, routes, false)
}

fn risks(points: Vec<[u8; 2]>, routes: Vec<Vec<usize>>, waits: bool) -> usize {
    let mut sightings = Vec::new();
    for route in routes {
        let mut place = points[route[0] - 1];
        let mut path = vec![place];
        for (leg, point) in route[1..].iter().enumerate() {
            if waits && leg > 0 {
                path.push(place);
            }
            let goal = points[point - 1];
            while place != goal {
                let axis = if place[0] != goal[0] { 0 } else { 1 };
                place[axis] =
                    if place[axis] < goal[axis] { place[axis] + 1 } else { place[axis] - 1 };
                path.push(place);
            }
        }
        sightings.extend(path.into_iter().enumerate());
    }
    sightings.sort_unstable();
    sightings.into_iter().dedup_with_count().filter(|&(robots, _)| robots > 1).count()
}

/// Mostly a small floor, where robots do meet.
fn warehouse(rng: &mut Rng, size: Size) -> Json {
    let side = if size.is_largest() { 100 } else { rng.pick(&[3, 4, 6, 10, 100]) };
    let mut points = iproduct!(1..=side, 1..=side).collect_vec();
    rng.shuffle(&mut points);
    points.truncate(size.count(rng, 2, 100));
    let stops = size.count(rng, 2, if size.is_largest() { 100 } else { 6 });
    let mut routes = Vec::new();
    for _ in 0..size.count(rng, 2, 100) {
        let (mut route, mut point) = (Vec::new(), rng.index(points.len()));
        for _ in 0..stops {
            route.push(point + 1);
            point = (point + 1 + rng.index(points.len() - 1)) % points.len();
        }
        routes.push(route);
    }
    json!([points, routes])
}
