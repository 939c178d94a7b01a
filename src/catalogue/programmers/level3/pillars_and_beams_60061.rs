//! Do each command, and undo it if a piece nearby then has no support. O(commands × n log n).

use std::collections::BTreeSet;

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Promise, Rng, Size};

const INPUT: &str = "
    n = 5..100
    build_frame = list 1..1000 of [0..n, 0..n, 0..1, 0..1]
";
const PROMISE: Promise = Promise {
    ko: "벽면 밖, 바닥의 보, 겹치는 설치, 없는 구조물의 삭제는 주어지지 않습니다.",
    en: "No command may leave the wall, lay a beam on the floor, overlap, or remove what is not \
         there.",
};
const PILLAR: i64 = 0;
const BEAM: i64 = 1;

const PILLAR_ON_ONE_END: Mistake = Mistake::new(
    "pillar-on-one-end",
    "보의 두 끝 가운데 한쪽에만 기둥을 세울 수 있다고 보는",
    "let a pillar stand on only one of a beam's two ends",
);
const REMOVES_A_SUPPORT: Mistake = Mistake::new(
    "removes-a-support",
    "다른 구조물을 받치고 있는 기둥이나 보도 삭제하는",
    "remove a pillar or a beam that another piece needs",
);

/// Its x, its y and its kind.
type Piece = [i64; 3];
type Wall = BTreeSet<Piece>;
type Commands = Vec<[i64; 4]>;
/// Whether a piece is supported.
type Rule = fn(&Wall, Piece) -> bool;

pub fn listing() -> Listing {
    Listing::programmers(60061, "기둥과 보 설치", solution)
        .level(3)
        .input(INPUT)
        .validator(is_legal, PROMISE)
        .generator(make)
        // The page does not say what to return for an empty wall.
        .avoids(|n, build_frame| solution(n, build_frame).is_empty())
        .example(
            "5, [[1,0,0,1],[1,1,1,1],[2,1,0,1],[2,2,1,1],[5,0,0,1],[5,1,0,1],[4,2,1,1],[3,2,1,1]]",
            "[[1,0,0],[1,1,1],[2,1,0],[2,2,1],[3,2,1],[4,2,1],[5,0,0],[5,1,0]]",
        )
        .example(
            "5, [[0,0,0,1],[2,0,0,1],[4,0,0,1],[0,1,1,1],[1,1,1,1],[2,1,1,1],[3,1,1,1],[2,0,0,0],
                 [1,1,1,0],[2,2,0,1]]",
            "[[0,0,0],[0,1,1],[1,1,1],[2,1,1],[3,1,1],[4,0,0]]",
        )
        .mistake(PILLAR_ON_ONE_END, |_: i64, build_frame| build(build_frame, not_on_a_left_end))
        .mistake(REMOVES_A_SUPPORT, removes_anything)
}

fn solution(_n: i64, build_frame: Commands) -> Wall {
    build(build_frame, stands)
}

fn build(build_frame: Commands, rule: Rule) -> Wall {
    let mut wall = Wall::new();
    for command in build_frame {
        obey(&mut wall, command, rule);
    }
    wall
}

fn obey(wall: &mut Wall, [x, y, kind, installs]: [i64; 4], rule: Rule) {
    let piece = [x, y, kind];
    if installs == 1 {
        if rule(wall, piece) {
            wall.insert(piece);
        }
    } else if wall.remove(&piece) {
        let mut nearby = wall.range([x - 1, 0, 0]..[x + 2, 0, 0]);
        if !nearby.all(|&other| rule(wall, other)) {
            wall.insert(piece);
        }
    }
}

fn stands(wall: &Wall, [x, y, kind]: Piece) -> bool {
    let has = |x, y, kind| wall.contains(&[x, y, kind]);
    if kind == PILLAR {
        y == 0 || has(x, y - 1, PILLAR) || has(x - 1, y, BEAM) || has(x, y, BEAM)
    } else {
        has(x, y - 1, PILLAR)
            || has(x + 1, y - 1, PILLAR)
            || has(x - 1, y, BEAM) && has(x + 1, y, BEAM)
    }
}

fn not_on_a_left_end(wall: &Wall, [x, y, kind]: Piece) -> bool {
    if kind == BEAM {
        return stands(wall, [x, y, kind]);
    }
    y == 0 || wall.contains(&[x, y - 1, PILLAR]) || wall.contains(&[x - 1, y, BEAM])
}

fn removes_anything(_n: i64, build_frame: Commands) -> Wall {
    let mut wall = Wall::new();
    for [x, y, kind, installs] in build_frame {
        if installs == 0 {
            wall.remove(&[x, y, kind]);
        } else if stands(&wall, [x, y, kind]) {
            wall.insert([x, y, kind]);
        }
    }
    wall
}

fn fits(n: i64, [x, y, kind]: Piece) -> bool {
    if kind == PILLAR { y < n } else { x < n && y > 0 }
}

fn is_legal(n: i64, build_frame: Commands) -> bool {
    let mut wall = Wall::new();
    for [x, y, kind, installs] in build_frame {
        if !fits(n, [x, y, kind]) || wall.contains(&[x, y, kind]) == (installs == 1) {
            return false;
        }
        obey(&mut wall, [x, y, kind, installs], stands);
    }
    true
}

/// Works on a narrow strip of the wall, mostly with pieces that can stand, so that they lean on
/// each other.
fn make(rng: &mut Rng, size: Size) -> Json {
    let n = if rng.chance(60) && !size.is_largest() { 5 } else { size.count(rng, 5, 100) as i64 };
    let count = if size.is_largest() { 1000 } else { size.count(rng, 1, 250) * (1 + rng.index(4)) };
    let (width, height) = (rng.between(1, n.min(6)), rng.pick(&[1, 2, 3, n]));
    let left = rng.pick(&[0, n - width]);
    let (mut wall, mut commands) = (Wall::new(), Vec::new());
    while commands.len() < count {
        let piece = [left + rng.between(0, width), rng.between(0, height), rng.between(0, 1)];
        let is_there = wall.contains(&piece);
        let percent = if is_there {
            40
        } else if stands(&wall, piece) {
            100
        } else {
            8
        };
        if fits(n, piece) && rng.chance(percent) {
            let command = [piece[0], piece[1], piece[2], i64::from(!is_there)];
            obey(&mut wall, command, stands);
            commands.push(command);
        }
    }
    json!([n, commands])
}
