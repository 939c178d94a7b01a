//! In order of exit, each car that no camera has seen gets one at its exit. O(n log n).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{EFFICIENCY_TEST, Listing, Mistake, Rng, Scope, Size};

const INPUT: &str = "routes = list 1..10000 of [-30000..30000, -30000..30000]";
// The page does not say whether a car may drive backwards or not at all, so neither is made.
const GENERATED: &str = "routes = list 1..10000 of [entry = -30000..29999, entry+1..30000]";

const MISSES_THE_EARLY_EXIT: Mistake = Mistake::new(
    "misses-the-early-exit",
    "나중에 진입해서 먼저 나가는 차량이 카메라를 만나지 못하는데도 만난 것으로 세는",
    "count a car as seen though it enters later than another and leaves before the camera",
);
const ENDS_DO_NOT_COUNT: Mistake = Mistake::new(
    "ends-do-not-count",
    "진입 지점이나 진출 지점에 있는 카메라는 만나지 않은 것으로 보는",
    "overlook a camera that stands just where a car enters or leaves",
);
const CAMERA_AT_THE_START: Mistake = Mistake::new(
    "camera-at-the-start",
    "-30000 지점에 카메라가 이미 있는 것처럼 세는",
    "count as if a camera already stood at -30000",
);
const EXTRA_CAMERA_FOR_EARLY_EXIT: Mistake = Mistake::new(
    "extra-camera-for-early-exit",
    "나중에 진입해서 먼저 나가는 차량이 있으면 한 대로 충분한데도 카메라를 더 설치하는",
    "add a camera for a car that enters later than another and leaves earlier, though one would \
     see both",
);
const CAMERA_AT_ZERO: Mistake = Mistake::new(
    "camera-at-zero",
    "0 지점에 카메라가 이미 있는 것처럼 세는",
    "count as if a camera already stood at 0",
);
const ONE_CAMERA_FOR_A_CHAIN: Mistake = Mistake::new(
    "one-camera-for-a-chain",
    "경로가 서로 이어지기만 하면 모두가 지나는 지점이 없어도 카메라 한 대로 세는",
    "count one camera for a chain of overlapping routes, though no point lies on them all",
);

pub fn listing() -> Listing {
    Listing::programmers(42884, "단속카메라", solution)
        .level(3)
        .input(INPUT)
        .generated(GENERATED)
        .example("[[-20,-15],[-14,-5],[-18,-13],[-5,-3]]", "2")
        .shape("short-trips", Scope::Random, short_trips)
        .shape("largest-short-trips", Scope::Large, short_trips)
        .time_limits(EFFICIENCY_TEST)
        .mistake(MISSES_THE_EARLY_EXIT, |routes: Vec<[i64; 2]>| in_order_of(routes, |route| route))
        .mistake(MISSES_THE_EARLY_EXIT, |routes: Vec<[i64; 2]>| {
            in_order_of(routes, |[entry, _]| [entry, 0])
        })
        .mistake(ENDS_DO_NOT_COUNT, leaves_out_the_ends)
        .mistake(CAMERA_AT_THE_START, starts_with_a_camera)
        .mistake(EXTRA_CAMERA_FOR_EARLY_EXIT, |routes| never_moves_a_camera(routes, i64::MIN))
        .mistake(CAMERA_AT_ZERO, |routes| never_moves_a_camera(routes, 0))
        .mistake(ONE_CAMERA_FOR_A_CHAIN, counts_chains)
}

fn solution(routes: Vec<[i64; 2]>) -> usize {
    let forwards = routes.iter().map(|&[entry, exit]| [entry.min(exit), entry.max(exit)]);
    in_order_of(forwards.collect(), |[entry, exit]| [exit, entry])
}

fn in_order_of(mut routes: Vec<[i64; 2]>, key: fn([i64; 2]) -> [i64; 2]) -> usize {
    routes.sort_by_key(|&route| key(route));
    let (mut cameras, mut last_camera) = (0, i64::MIN);
    for [entry, exit] in routes {
        if entry > last_camera {
            cameras += 1;
            last_camera = exit;
        }
    }
    cameras
}

/// Many cameras are needed, and routes often touch at their ends.
fn short_trips(rng: &mut Rng, size: Size) -> Json {
    let cars = size.count(rng, 1, 10000) as i64;
    let mut routes = Vec::new();
    for _ in 0..cars {
        let entry = rng.between(-2 * cars, 2 * cars);
        routes.push([entry, entry + rng.between(1, 8)]);
    }
    json!([routes])
}

fn leaves_out_the_ends(routes: Vec<[i64; 2]>) -> usize {
    solution(routes.iter().map(|&[entry, exit]| [entry + 1, exit]).collect())
}

fn starts_with_a_camera(mut routes: Vec<[i64; 2]>) -> usize {
    routes.retain(|&[entry, _]| entry > -30000);
    solution(routes)
}

fn never_moves_a_camera(mut routes: Vec<[i64; 2]>, mut last_camera: i64) -> usize {
    routes.sort_unstable();
    let mut cameras = 0;
    for [entry, exit] in routes {
        if !(entry..=exit).contains(&last_camera) {
            cameras += 1;
            last_camera = exit;
        }
    }
    cameras
}

fn counts_chains(mut routes: Vec<[i64; 2]>) -> usize {
    routes.sort_unstable();
    let (mut chains, mut end) = (0, i64::MIN);
    for [entry, exit] in routes {
        chains += usize::from(entry > end);
        end = end.max(exit);
    }
    chains
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;

    /// Tries every set of entry points: a camera can always slide back to one.
    fn brute_force(routes: Vec<[i64; 2]>) -> Option<u32> {
        let cars = routes.len();
        if cars > 10 {
            return None;
        }
        let sees = |set: u32, [entry, exit]: [i64; 2]| {
            (0..cars).any(|car| set >> car & 1 == 1 && (entry..=exit).contains(&routes[car][0]))
        };
        let enough = (0..1 << cars).filter(|&set| routes.iter().all(|&route| sees(set, route)));
        enough.map(u32::count_ones).min()
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
