//! Each computer that no earlier search has reached starts a search, and a network. O(n²).

use itertools::Itertools;
use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Promise, Rng, Size};

// A link works both ways, so tables that are not symmetric are not legal.
const INPUT: &str = "
    n = 1..200
    computers = list n of list n of 0..1
";

const PROMISE: Promise = Promise {
    ko: "computers[i][i]는 1이고, computers[i][j]와 computers[j][i]는 같아야 합니다.",
    en: "The table must be symmetric, with 1 all along its diagonal.",
};

const ONE_PASS: Mistake = Mistake::new(
    "one-pass",
    "연결을 한 번만 훑어서, 나중에 이어지는 네트워크들을 하나로 합치지 못하는",
    "go over the links once, and miss networks that turn out later to be one",
);
const ONLY_TO_HIGHER: Mistake = Mistake::new(
    "only-to-higher",
    "번호가 더 큰 컴퓨터 쪽으로만 연결을 따라가는",
    "follow links only towards computers with higher numbers",
);
const EVERY_LINK_JOINS: Mistake = Mistake::new(
    "every-link-joins",
    "이미 같은 네트워크인 컴퓨터 사이의 연결에서도 개수를 줄이는",
    "lower the count even for a link within one network",
);
const STALE_PARENTS: Mistake = Mistake::new(
    "stale-parents",
    "네트워크를 합친 뒤에 갱신되지 않은 부모 번호까지 따로 세는",
    "count parents that were never updated after networks were merged",
);

pub fn listing() -> Listing {
    Listing::programmers(43162, "네트워크", solution)
        .level(3)
        .input(INPUT)
        .example("3, [[1,1,0],[1,1,0],[0,0,1]]", "2")
        .example("3, [[1,1,0],[1,1,1],[0,1,1]]", "1")
        .validator(is_legal, PROMISE)
        .generator(links)
        .mistake(ONE_PASS, passes_labels_on_once)
        .mistake(ONLY_TO_HIGHER, follows_links_upwards)
        .mistake(EVERY_LINK_JOINS, subtracts_every_link)
        .mistake(STALE_PARENTS, |_: usize, computers: Vec<Vec<i64>>| {
            parents(&computers, |i, j| i != j)
        })
        .mistake(STALE_PARENTS, |_: usize, computers: Vec<Vec<i64>>| {
            parents(&computers, |i, j| i < j)
        })
}

fn solution(n: usize, computers: Vec<Vec<i64>>) -> usize {
    let (mut is_reached, mut networks) = (vec![false; n], 0);
    for first in 0..n {
        if is_reached[first] {
            continue;
        }
        networks += 1;
        is_reached[first] = true;
        let mut waiting = vec![first];
        while let Some(computer) = waiting.pop() {
            for (other, &link) in computers[computer].iter().enumerate() {
                if link == 1 && !is_reached[other] {
                    is_reached[other] = true;
                    waiting.push(other);
                }
            }
        }
    }
    networks
}

fn is_legal(n: usize, computers: Vec<Vec<i64>>) -> bool {
    (0..n).all(|i| computers[i][i] == 1 && (0..i).all(|j| computers[i][j] == computers[j][i]))
}

/// Mostly about one link a computer, which makes long chains and several networks.
fn links(rng: &mut Rng, size: Size) -> Json {
    let n = size.count(rng, 1, 200);
    let mut computers: Vec<Vec<i64>> =
        (0..n).map(|i| (0..n).map(|j| i64::from(i == j)).collect()).collect();
    let most = rng.pick(&[n, 2 * n, 2 * n, n * n]);
    for _ in 0..rng.index(most + 1) {
        let (one, other) = (rng.index(n), rng.index(n));
        computers[one][other] = 1;
        computers[other][one] = 1;
    }
    json!([n, computers])
}

fn passes_labels_on_once(n: usize, computers: Vec<Vec<i64>>) -> usize {
    let mut labels = Vec::from_iter(0..n);
    for (i, j) in pairs(&computers) {
        labels[j] = labels[j].min(labels[i]);
    }
    labels.iter().unique().count()
}

/// The places of the table's ones, row by row.
fn pairs(computers: &[Vec<i64>]) -> impl Iterator<Item = (usize, usize)> {
    let n = computers.len();
    (0..n).cartesian_product(0..n).filter(|&(i, j)| computers[i][j] == 1)
}

fn follows_links_upwards(n: usize, mut computers: Vec<Vec<i64>>) -> usize {
    for (i, row) in computers.iter_mut().enumerate() {
        row[..i].fill(0);
    }
    solution(n, computers)
}

fn subtracts_every_link(n: i64, computers: Vec<Vec<i64>>) -> i64 {
    n - pairs(&computers).filter(|(i, j)| i < j).count() as i64
}

/// Union-find that counts the different parents, where it should count roots.
fn parents(computers: &[Vec<i64>], is_visited: fn(usize, usize) -> bool) -> usize {
    let mut parents = Vec::from_iter(0..computers.len());
    for (i, j) in pairs(computers).filter(|&(i, j)| is_visited(i, j)) {
        let (one, other) = (root(&mut parents, i), root(&mut parents, j));
        parents[one.max(other)] = one.min(other);
    }
    parents.iter().unique().count()
}

fn root(parents: &mut [usize], member: usize) -> usize {
    if parents[member] != member {
        parents[member] = root(parents, parents[member]);
    }
    parents[member]
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;

    /// Passes the lower label over every link, so many times, and counts the labels left.
    fn labels_after(rounds: usize, computers: &[Vec<i64>]) -> usize {
        let n = computers.len();
        let mut labels = Vec::from_iter(0..n);
        for i in (0..n).cycle().take(rounds * n) {
            for j in (0..n).filter(|&j| computers[i][j] == 1) {
                labels[j] = labels[j].min(labels[i]);
            }
        }
        (0..n).filter(|label| labels.contains(label)).count()
    }

    fn brute_force(n: usize, computers: Vec<Vec<i64>>) -> Option<usize> {
        Some(labels_after(n, &computers))
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
