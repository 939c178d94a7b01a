//! Cut the roads at each crossing, city and camera, and spread from city 1, the fastest first.
//! O(m² log m).

use std::collections::{BinaryHeap, HashMap};

use itertools::Itertools;
use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Promise, Rng, Size};
use crate::catalogue::tools::Groups;

const INPUT: &str = "
    city = distinct list 2..100 of [-10^9..10^9, -10^9..10^9]
    road = list 1..1000 of [x1 = -10^9..10^9, y1 = -10^9..10^9, x1..10^9, y1..10^9, 1..10^6]
";
const PROMISE: Promise = Promise {
    ko: "도로는 축에 평행하고 길이가 짝수이며, 겹치지 않고 모두 이어져야 합니다. 도시는 카메라가 \
         없는 도로 위에 있어야 합니다.",
    en: "Roads must follow an axis, be of even length, and be joined with no overlap. A city must \
         be on a road, and not at a camera.",
};
const NO_LIMIT: i64 = i64::MAX;

const LAST_CAMERA_WINS: Mistake = Mistake::new(
    "last-camera-wins",
    "한 지점에 카메라가 여러 개일 때 가장 낮은 제한 속도를 따르지 않는",
    "follow a limit other than the lowest where several cameras share a point",
);

type Point = [i64; 2];
type Road = [i64; 5];

pub fn listing() -> Listing {
    Listing::programmers(468376, "최고 속도", solution)
        .level(3)
        .input(INPUT)
        .validator(is_legal, PROMISE)
        .generator(make)
        // The page does not say whether a road can be a single point.
        .avoids(|_: Vec<Point>, road: Vec<Road>| road.iter().any(|road| road[..2] == road[2..4]))
        .example(
            "[[-1,3],[7,3],[1,-1],[-2,6]],
             [[-1,7,7,7,80],[-3,3,9,3,45],[-2,-4,-2,6,60],[1,-4,1,8,50],[5,1,5,7,70]]",
            "[70,50,0]",
        )
        .example(
            "[[3,5],[3,3],[2,1],[9,1],[7,-1]],
             [[3,-2,3,4,30],[5,1,9,1,29],[3,4,3,8,99],[1,1,5,1,99],[7,-3,7,5,99]]",
            "[0,30,29,29]",
        )
        .mistake(LAST_CAMERA_WINS, |city: Vec<Point>, road: Vec<Road>| speeds(&city, &road))
}

fn solution(city: Vec<Point>, mut road: Vec<Road>) -> Vec<i64> {
    road.sort_unstable_by_key(|road| -road[4]);
    speeds(&city, &road)
}

/// Of the cameras at one point, the last in `roads` counts.
fn speeds(cities: &[Point], roads: &[Road]) -> Vec<i64> {
    let limits: HashMap<Point, i64> = roads.iter().map(|road| (camera(road), road[4])).collect();
    let mut links: HashMap<Point, Vec<Point>> = HashMap::new();
    for road in roads {
        let mut stops = vec![camera(road)];
        stops.extend(cities.iter().filter(|city| is_on(road, city)));
        stops.extend(roads.iter().filter_map(|other| shared(road, other)).flatten());
        for (one, other) in stops.into_iter().sorted_unstable().dedup().tuple_windows() {
            links.entry(one).or_default().push(other);
            links.entry(other).or_default().push(one);
        }
    }
    let mut speeds = HashMap::from([(cities[0], NO_LIMIT)]);
    let mut heap = BinaryHeap::from([(NO_LIMIT, cities[0])]);
    while let Some((speed, point)) = heap.pop() {
        for &next in &links[&point] {
            // No later way to a point can be faster than the first.
            speeds.entry(next).or_insert_with(|| {
                let speed = speed.min(limits.get(&next).copied().unwrap_or(NO_LIMIT));
                heap.push((speed, next));
                speed
            });
        }
    }
    cities[1..].iter().map(|city| if speeds[city] == NO_LIMIT { 0 } else { speeds[city] }).collect()
}

fn camera(&[x1, y1, x2, y2, _]: &Road) -> Point {
    [(x1 + x2) / 2, (y1 + y2) / 2]
}

fn is_on(&[x1, y1, x2, y2, _]: &Road, [x, y]: &Point) -> bool {
    (x1..=x2).contains(x) && (y1..=y2).contains(y)
}

/// The two ends of what the roads have in common.
fn shared(one: &Road, other: &Road) -> Option<[Point; 2]> {
    let low = [one[0].max(other[0]), one[1].max(other[1])];
    let high = [one[2].min(other[2]), one[3].min(other[3])];
    (low[0] <= high[0] && low[1] <= high[1]).then_some([low, high])
}

fn overlap(one: &Road, other: &Road) -> bool {
    shared(one, other).is_some_and(|[low, high]| low != high)
}

fn is_legal(cities: Vec<Point>, roads: Vec<Road>) -> bool {
    let (mut groups, mut joins) = (Groups::new(roads.len()), 0);
    for [one, other] in (0..roads.len()).array_combinations() {
        if overlap(&roads[one], &roads[other]) {
            return false;
        }
        if shared(&roads[one], &roads[other]).is_some() && groups.join(one, other) {
            joins += 1;
        }
    }
    let is_straight =
        |&[x1, y1, x2, y2, _]: &Road| (x1 == x2 || y1 == y2) && (x2 - x1 + y2 - y1) % 2 == 0;
    let is_placed = |city: &Point| {
        roads.iter().any(|road| is_on(road, city)) && roads.iter().all(|road| camera(road) != *city)
    };
    joins + 1 == roads.len() && roads.iter().all(is_straight) && cities.iter().all(is_placed)
}

/// Lays each road through a point of an earlier one, and then perhaps stretches the map.
fn make(rng: &mut Rng, size: Size) -> Json {
    let count = size.count(rng, 1, 1000);
    let reach = if size.is_largest() { 5000 } else { rng.pick(&[2, 3, 6, 20]) };
    let fastest = rng.pick(&[9, 99, 1_000_000]);
    let mut roads = vec![[-reach, 0, reach, 0, rng.between(1, fastest)]];
    for _ in 0..count * 20 {
        let [x, y] = point_on(&roads, rng);
        let length = 2 * rng.between(1, reach);
        let anywhere = rng.between(0, length);
        let back = rng.pick(&[0, length / 2, length, anywhere]);
        let (ahead, limit) = (length - back, rng.between(1, fastest));
        let road =
            rng.pick(&[[x - back, y, x + ahead, y, limit], [x, y - back, x, y + ahead, limit]]);
        if roads.len() < count && !roads.iter().any(|other| overlap(&road, other)) {
            roads.push(road);
        }
    }
    let (wanted, mut cities) = (size.count(rng, 2, 100), Vec::new());
    for _ in 0..wanted * 20 {
        let city = point_on(&roads, rng);
        if cities.len() < wanted
            && !cities.contains(&city)
            && roads.iter().all(|road| camera(road) != city)
        {
            cities.push(city);
        }
    }
    let farthest =
        roads.iter().flat_map(|road| &road[..4]).fold(1, |most, end| end.abs().max(most));
    let scale = if rng.chance(25) { 1_000_000_000 / farthest } else { 1 };
    cities.iter_mut().flatten().for_each(|coordinate| *coordinate *= scale);
    roads.iter_mut().flat_map(|road| &mut road[..4]).for_each(|coordinate| *coordinate *= scale);
    rng.shuffle(&mut roads);
    json!([cities, roads])
}

fn point_on(roads: &[Road], rng: &mut Rng) -> Point {
    let [x1, y1, x2, y2, _] = rng.pick(roads);
    [rng.between(x1, x2), rng.between(y1, y2)]
}

#[cfg(test)]
mod tests {
    use super::{Point, Road, camera, is_on};
    use crate::catalogue::proof::Proof;
    use crate::catalogue::tools::steps_from;

    /// Drives a unit at a time, at each speed from the highest down.
    fn brute_force(cities: Vec<Point>, roads: Vec<Road>) -> Option<Vec<i64>> {
        if roads.len() > 12 || roads.iter().any(|road| road[2] - road[0] + road[3] - road[1] > 40) {
            return None;
        }
        let mut speeds: Vec<i64> = roads.iter().map(|road| road[4]).chain([10_000_000]).collect();
        speeds.sort_unstable();
        let mut best = vec![0; cities.len()];
        for speed in speeds {
            let reached = steps_from(cities[0], |&[x, y]| {
                let mut around = vec![[x - 1, y], [x + 1, y], [x, y - 1], [x, y + 1]];
                around.retain(|next| {
                    roads.iter().any(|road| is_on(road, &[x, y]) && is_on(road, next))
                });
                around.retain(|next| {
                    roads.iter().all(|road| camera(road) != *next || speed <= road[4])
                });
                around
            });
            for i in (0..cities.len()).filter(|&i| reached.contains_key(&cities[i])) {
                best[i] = speed % 10_000_000;
            }
        }
        Some(best.split_off(1))
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
