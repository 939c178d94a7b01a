//! Walk once round the outline, keeping the land on the left; the answer is the shorter of the two
//! arcs between the points. O(perimeter).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Promise, Rng, Size};
use crate::catalogue::tools::{Groups, steps_from};

// Both points are on the outer edge: the page gives no way to or from the edge of a hole.
const INPUT: &str = "
    rectangle = list 1..4 of [x = 1..49, y = 1..49, x+1..50, y+1..50]
    characterX = 1..50
    characterY = 1..50
    itemX = 1..50
    itemY = 1..50
    where characterX != itemX or characterY != itemY
";

const ONE_TERRAIN: Promise = Promise {
    ko: "직사각형들은 같은 x, y 좌표를 쓰거나 서로를 포함하지 않으면서 하나로 이어져야 하고, 두 \
         점은 바깥 테두리 위에 있어야 합니다.",
    en: "The rectangles must form one piece, with no shared x or y and none inside another, and \
         both points must be on its outer edge.",
};

/// Left, bottom, right and top.
type Rectangle = [i64; 4];

const JUMPS_GAPS: Mistake = Mistake::new(
    "jumps-gaps",
    "한 칸 떨어져 있을 뿐 테두리로 이어지지 않은 두 점 사이를 건너가는",
    "step between two points that are one apart, though no edge joins them",
);

pub fn listing() -> Listing {
    Listing::programmers(87694, "아이템 줍기", solution)
        .level(3)
        .input(INPUT)
        .example("[[1,1,7,4],[3,2,5,5],[4,3,6,9],[2,6,8,8]], 1, 3, 7, 8", "17")
        .example("[[1,1,8,4],[2,2,4,9],[3,6,9,8],[6,3,7,7]], 9, 7, 6, 1", "11")
        .example("[[1,1,5,7]], 1, 1, 4, 7", "9")
        .example("[[2,1,7,5],[6,4,10,10]], 3, 1, 7, 10", "15")
        .example("[[2,2,5,5],[1,3,6,4],[3,1,4,6]], 1, 4, 6, 3", "10")
        .validator(is_legal, ONE_TERRAIN)
        .generator(terrain)
        .mistake(
            JUMPS_GAPS,
            |rectangles: Vec<Rectangle>, x: i64, y: i64, item_x: i64, item_y: i64| {
                search(&rectangles, [x, y], [item_x, item_y], 1)
            },
        )
}

fn solution(rectangles: Vec<Rectangle>, x: i64, y: i64, item_x: i64, item_y: i64) -> Option<usize> {
    let outline = outline(&rectangles);
    let place = |point| outline.iter().position(|&other| other == point);
    let arc = place([x, y])?.abs_diff(place([item_x, item_y])?);
    Some(arc.min(outline.len() - arc))
}

/// The points of the outer edge, anticlockwise.
fn outline(rectangles: &[Rectangle]) -> Vec<[i64; 2]> {
    // Whether the unit square that lies diagonally from a point is covered.
    let is_land = |[x, y]: [i64; 2], dx: i64, dy: i64| {
        let (x, y) = (x + dx.min(0), y + dy.min(0));
        rectangles.iter().any(|it| (it[0]..it[2]).contains(&x) && (it[1]..it[3]).contains(&y))
    };
    let start = rectangles.iter().map(|it| [it[0], it[1]]).min().expect("there is a rectangle");
    let (mut points, mut point, mut dx, mut dy) = (Vec::new(), start, 1, 0);
    while points.is_empty() || point != start {
        points.push(point);
        point = [point[0] + dx, point[1] + dy];
        if !is_land(point, dx - dy, dy + dx) {
            (dx, dy) = (-dy, dx); // Nothing ahead on the left: turn left.
        } else if is_land(point, dx + dy, dy - dx) {
            (dx, dy) = (dy, -dx); // Land ahead on both sides: turn right.
        }
    }
    points
}

fn is_legal(rectangles: Vec<Rectangle>, x: i64, y: i64, item_x: i64, item_y: i64) -> bool {
    is_terrain(&rectangles) && solution(rectangles, x, y, item_x, item_y).is_some()
}

fn is_terrain(rectangles: &[Rectangle]) -> bool {
    let mut groups = Groups::new(rectangles.len());
    for (one, a) in rectangles.iter().enumerate() {
        for (other, b) in rectangles.iter().enumerate().filter(|&(other, _)| other != one) {
            let shares_a_line = (0..4).any(|side| a[side] == b[side] || a[side] == b[side ^ 2]);
            if shares_a_line || a[0] < b[0] && a[1] < b[1] && b[2] < a[2] && b[3] < a[3] {
                return false;
            }
            if a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3] {
                groups.join(one, other);
            }
        }
    }
    (0..rectangles.len()).all(|one| groups.leader(one) == groups.leader(0))
}

fn terrain(rng: &mut Rng, size: Size) -> Json {
    let count = if size.is_largest() { 4 } else { 1 + rng.index(4) };
    let width = size.count(rng, 2 * count, 50) as i64;
    let side = if rng.chance(15) { 50 } else { width };
    let mut xs: Vec<i64> = (side - width + 1..=side).collect();
    let mut ys = xs.clone();
    loop {
        rng.shuffle(&mut xs);
        rng.shuffle(&mut ys);
        let rectangles: Vec<Rectangle> = (xs.chunks(2).zip(ys.chunks(2)).take(count))
            .map(|(x, y)| [x[0].min(x[1]), y[0].min(y[1]), x[0].max(x[1]), y[0].max(y[1])])
            .collect();
        // Some rectangle must touch each far side, where a board that is too small shows.
        let fills_the_board =
            rectangles.iter().any(|it| it[2] == side) && rectangles.iter().any(|it| it[3] == side);
        if fills_the_board && is_terrain(&rectangles) {
            let mut points = outline(&rectangles);
            rng.shuffle(&mut points);
            return json!([rectangles, points[0][0], points[0][1], points[1][0], points[1][1]]);
        }
    }
}

/// Searches the points that are on a rectangle and inside none, on a grid `zoom` times finer.
fn search(rectangles: &[Rectangle], from: [i64; 2], to: [i64; 2], zoom: i64) -> Option<i64> {
    let is_within = |[x, y]: [i64; 2], margin: i64| {
        let spans = |low, at, high| low * zoom + margin <= at && at <= high * zoom - margin;
        rectangles.iter().any(|it| spans(it[0], x, it[2]) && spans(it[1], y, it[3]))
    };
    let steps = steps_from(from.map(|it| it * zoom), |&[x, y]| {
        let around = [[x - 1, y], [x + 1, y], [x, y - 1], [x, y + 1]];
        around.into_iter().filter(|&next| is_within(next, 0) && !is_within(next, 1))
    });
    Some(steps.get(&to.map(|it| it * zoom))? / zoom)
}

#[cfg(test)]
mod tests {
    use super::{Rectangle, search};
    use crate::catalogue::proof::Proof;

    fn brute_force(all: Vec<Rectangle>, x: i64, y: i64, item_x: i64, item_y: i64) -> Option<i64> {
        search(&all, [x, y], [item_x, item_y], 4)
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
