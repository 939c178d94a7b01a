//! Binary search for the size of a group. From the leaves up, a hall takes in the smaller groups
//! below it while they fit. O(n log(people)).

use std::collections::HashSet;

use itertools::Itertools;
use serde_json::{Value as Json, json};

use crate::catalogue::listing::{EFFICIENCY_TEST, Listing, Mistake, Promise, Rng, Scope, Size};
use crate::catalogue::tools::least_enough;

const INPUT: &str = "
    k = 1..10000
    num = list k..10000 of 1..10000
    links = list len(num) of list 2 of -1..len(num)-1
";

const BELOW_THE_LARGEST_HALL: Mistake = Mistake::new(
    "below-the-largest-hall",
    "시험장 하나의 응시자 수보다도 작은 값을 답으로 허용하는",
    "allow an answer that is less than the people in a single hall",
);

pub fn listing() -> Listing {
    Listing::programmers(81305, "시험장 나누기", solution)
        .level(5)
        .input(INPUT)
        .example(
            "3, [12,30,1,8,8,6,20,7,5,10,4,1], [[-1,-1],[-1,-1],[-1,-1],[-1,-1],[8,5],[2,10],
             [3,0],[6,1],[11,-1],[7,4],[-1,-1],[-1,-1]]",
            "40",
        )
        .example("1, [6,9,7,5], [[-1,-1],[-1,-1],[-1,0],[2,1]]", "27")
        .example("2, [6,9,7,5], [[-1,-1],[-1,-1],[-1,0],[2,1]]", "14")
        .example("4, [6,9,7,5], [[-1,-1],[-1,-1],[-1,0],[2,1]]", "9")
        .validator(
            |_k: usize, _num: Json, links: Vec<[i64; 2]>| {
                children(&links).all_unique() && top_down(&links).len() == links.len()
            },
            Promise {
                ko: "links는 하나의 이진 트리여야 합니다.",
                en: "The links must make one binary tree.",
            },
        )
        .generator(|rng, size| tree(rng, size, false))
        .shape("deep", Scope::Aimed, |rng, size| tree(rng, size, true))
        .shape("largest-deep", Scope::Large, |rng, size| tree(rng, size, true))
        .time_limits(EFFICIENCY_TEST)
        .mistake(BELOW_THE_LARGEST_HALL, |k: usize, num: Vec<i64>, links: Vec<[i64; 2]>| {
            search_from(1, k, &num, &links)
        })
        .mistake(BELOW_THE_LARGEST_HALL, |k: usize, num: Vec<i64>, links: Vec<[i64; 2]>| {
            search_from(num.iter().sum::<i64>() / k as i64, k, &num, &links)
        })
}

fn solution(k: usize, num: Vec<i64>, links: Vec<[i64; 2]>) -> i64 {
    let largest_hall = num.iter().copied().max().unwrap_or(1);
    search_from(largest_hall, k, &num, &links)
}

fn search_from(low: i64, k: usize, num: &[i64], links: &[[i64; 2]]) -> i64 {
    let halls = top_down(links);
    least_enough(low, num.iter().sum(), |limit| {
        let (mut sizes, mut groups) = (num.to_vec(), 1);
        for &hall in halls.iter().rev() {
            let mut below =
                links[hall].map(|child| if child < 0 { 0 } else { sizes[child as usize] });
            below.sort_unstable();
            for size in below {
                if size == 0 || sizes[hall] + size <= limit {
                    sizes[hall] += size;
                } else {
                    groups += 1;
                }
            }
        }
        groups <= k
    })
}

fn children(links: &[[i64; 2]]) -> impl Iterator<Item = usize> {
    links.iter().flatten().filter_map(|&child| usize::try_from(child).ok())
}

/// The halls under the first one that is nobody's child, each before its children.
fn top_down(links: &[[i64; 2]]) -> Vec<usize> {
    let have_parents: HashSet<_> = children(links).collect();
    let mut halls = Vec::from_iter((0..links.len()).find(|hall| !have_parents.contains(hall)));
    let mut done = 0;
    while let Some(&hall) = halls.get(done) {
        halls.extend(children(&links[hall..=hall]));
        done += 1;
    }
    halls
}

fn tree(rng: &mut Rng, size: Size, is_deep: bool) -> Json {
    let count = size.count(rng, 1, 10_000);
    let mut halls: Vec<_> = (0..count).collect();
    rng.shuffle(&mut halls);
    let (mut links, mut free) = (vec![[-1; 2]; count], Vec::new());
    for hall in halls {
        if !free.is_empty() {
            let place = if is_deep { free.len() - 1 - rng.index(2) } else { rng.index(free.len()) };
            let (parent, side): (usize, usize) = free.swap_remove(place);
            links[parent][side] = hall as i64;
        }
        free.extend([(hall, 0), (hall, 1)]);
    }
    let most = if size.is_largest() { 10_000 } else { rng.pick(&[3, 20, 10_000]) };
    json!([rng.magnitude(count as u32), rng.rolls(count as u32, 1..=most), links])
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use crate::catalogue::proof::Proof;
    use crate::catalogue::tools::Groups;

    /// Tries every choice of the links to keep.
    fn brute_force(k: usize, num: Vec<i64>, links: Vec<[i64; 2]>) -> Option<i64> {
        let n = num.len();
        if n > 11 {
            return None;
        }
        let edges = (0..n)
            .flat_map(|hall| super::children(&links[hall..=hall]).map(move |child| (hall, child)));
        let largest = |kept: Vec<(usize, usize)>| {
            let (mut groups, mut sizes) = (Groups::new(n), vec![0; n]);
            for (hall, child) in kept {
                groups.join(hall, child);
            }
            for (hall, people) in num.iter().enumerate() {
                sizes[groups.leader(hall)] += people;
            }
            sizes.into_iter().max()
        };
        edges.combinations(n - k).filter_map(largest).min()
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
