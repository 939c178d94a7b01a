//! Try each command step by step, and keep the move only if every step is free. O(HW + routes).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Scope, Size};
use crate::catalogue::tools::number;

const INPUT: &str = r#"
    let width = 3..50
    park = list 3..50 of text width of "OX" with 1 "S"
    routes = list 1..50 of "{text 1 of "NSWE"} {1..9}"
"#;

const START_IS_OBSTACLE: Mistake = Mistake::new(
    "start-is-obstacle",
    "시작 지점(S)을 지나갈 수 없는 칸으로 보는",
    "take the start for a cell that cannot be entered",
);
const CHECKS_ONLY_THE_END: Mistake = Mistake::new(
    "checks-only-the-end",
    "도착하는 칸만 확인하고 가는 길의 장애물은 보지 않는",
    "check only the cell where a move ends, and not those on the way",
);
const MISSES_THE_END: Mistake = Mistake::new(
    "misses-the-end",
    "도착하는 칸에 있는 장애물은 확인하지 않는",
    "overlook an obstacle on the cell where a move ends",
);
const BLIND_NORTH_AND_WEST: Mistake = Mistake::new(
    "blind-north-and-west",
    "북쪽이나 서쪽으로 갈 때 장애물을 확인하지 않는",
    "overlook obstacles when it goes north or west",
);

pub fn listing() -> Listing {
    Listing::programmers(172928, "공원 산책", stroll(|way, _| way.contains('X')))
        .level(1)
        .input(INPUT)
        .example(r#"["SOO","OOO","OOO"], ["E 2","S 2","W 1"]"#, "[2,1]")
        .example(r#"["SOO","OXX","OOO"], ["E 2","S 2","W 1"]"#, "[0,1]")
        .example(r#"["OSO","OOO","OXO","OOO"], ["E 2","S 3","W 1"]"#, "[0,0]")
        .shape("open-park", Scope::Aimed, open_park)
        .shape("wide-open-park", Scope::Random, open_park)
        .shape("largest-open-park", Scope::Large, open_park)
        .mistake(START_IS_OBSTACLE, stroll(|way, _| way[1..].contains(['X', 'S'])))
        .mistake(CHECKS_ONLY_THE_END, stroll(|way, _| way.ends_with('X')))
        .mistake(MISSES_THE_END, stroll(|way, _| way[1..way.len() - 1].contains('X')))
        .mistake(
            BLIND_NORTH_AND_WEST,
            stroll(|way, heading| "SE".contains(heading) && way.contains('X')),
        )
        .mistake(
            BLIND_NORTH_AND_WEST,
            stroll(|way, heading| "SE".contains(heading) && way[1..].contains('X')),
        )
}

/// The solution, given which cells on the way block a move in a direction.
fn stroll(is_blocked: fn(&str, &str) -> bool) -> impl Fn(Vec<String>, Vec<String>) -> [usize; 2] {
    move |park, routes| {
        let start = park.concat().find('S').expect("there is a start");
        let mut place = [start / park[0].len(), start % park[0].len()];
        for route in routes {
            let Some((end, way)) = walk(&park, place, &route) else { continue };
            if !is_blocked(&way, &route[..1]) {
                place = end;
            }
        }
        place
    }
}

/// Where the command ends and the cells from here to there, unless it leaves the park.
fn walk(
    park: &[String],
    [mut row, mut column]: [usize; 2],
    route: &str,
) -> Option<([usize; 2], String)> {
    let mut way = park[row][column..=column].to_owned();
    for _ in 0..number(&route[2..]) {
        match &route[..1] {
            "N" => row = row.checked_sub(1)?,
            "S" => row += 1,
            "W" => column = column.checked_sub(1)?,
            _ => column += 1,
        }
        way += park.get(row)?.get(column..=column)?;
    }
    Some(([row, column], way))
}

/// Few obstacles and moves that suit the park's size, so that many commands are carried out.
fn open_park(rng: &mut Rng, size: Size) -> Json {
    let (height, width) = (size.count(rng, 3, 50), size.count(rng, 3, 50));
    let (start, percent) = (rng.index(height * width), rng.pick(&[3, 10, 20]));
    let mut park = vec![String::new(); height];
    for cell in 0..height * width {
        let ground = if rng.chance(percent) { 'X' } else { 'O' };
        park[cell / width].push(if cell == start { 'S' } else { ground });
    }
    let mut routes = Vec::new();
    for _ in 0..size.count(rng, 1, 50) {
        let distance = 1 + rng.index((height.max(width) / 2 + 1).min(9));
        routes.push(format!("{} {distance}", rng.pick(&['N', 'S', 'W', 'E'])));
    }
    json!([park, routes])
}
