//! Count degrees: each bar has one dead end, each eight one fork, and the rest are donuts.
//! O(m log m).

use itertools::Itertools;
use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Promise, Rng, Size};
use crate::catalogue::tools::Groups;

const PROMISE: Promise = Promise {
    ko: "생성한 정점 하나가 둘 이상의 도넛, 막대, 8자 모양 그래프로 간선을 하나씩 보내야 합니다.",
    en: "One vertex must have one edge to each of two or more donuts, bars and eights.",
};

const UNUSED_NUMBERS: Mistake = Mistake::new(
    "unused-numbers",
    "간선에 나오지 않는 번호도 정점으로 보고 막대 모양 그래프로 세는",
    "count a number that is in no edge as a bar",
);

pub fn listing() -> Listing {
    Listing::programmers(258711, "도넛과 막대 그래프", solution)
        .level(2)
        .input("edges = list 1..1000000 of [1..1000000, 1..1000000]")
        .validator(is_legal, PROMISE)
        .generator(make)
        .example("[[2,3],[4,3],[1,1],[2,1]]", "[2,1,1,0]")
        .example(
            "[[4,11],[1,12],[8,3],[12,7],[4,2],[7,11],[4,8],[9,6],[10,11],[6,10],[3,5],[11,1],
              [5,3],[11,9],[3,8]]",
            "[4,0,1,2]",
        )
        .mistake(UNUSED_NUMBERS, counts_unused_numbers)
}

/// Its vertices are counted from 0, with no gaps.
struct Graph {
    numbers: Vec<i64>,
    targets: Vec<Vec<usize>>,
    incoming: Vec<usize>,
}

impl Graph {
    fn new(edges: &[[i64; 2]]) -> Self {
        let numbers = edges.iter().flatten().copied().sorted_unstable().dedup().collect_vec();
        let (mut targets, mut incoming) = (vec![Vec::new(); numbers.len()], vec![0; numbers.len()]);
        for edge in edges {
            let [from, to] = edge.map(|end| numbers.partition_point(|&number| number < end));
            targets[from].push(to);
            incoming[to] += 1;
        }
        Self { numbers, targets, incoming }
    }

    fn added_vertex(&self) -> Option<usize> {
        (0..self.numbers.len())
            .find(|&vertex| self.incoming[vertex] == 0 && self.targets[vertex].len() >= 2)
    }

    /// Where the one way on from a vertex ends, and after how many steps.
    fn follow(&self, mut vertex: usize) -> (usize, usize) {
        let mut steps = 0;
        while self.targets[vertex].len() == 1 && steps < self.numbers.len() {
            vertex = self.targets[vertex][0];
            steps += 1;
        }
        (vertex, steps)
    }
}

fn solution(edges: Vec<[i64; 2]>) -> [i64; 4] {
    let mut graph = Graph::new(&edges);
    let added = graph.added_vertex().expect("the validator found it");
    let pieces = graph.targets.remove(added).len() as i64;
    let with_exits =
        |count| graph.targets.iter().filter(|exits| exits.len() == count).count() as i64;
    let (bars, eights) = (with_exits(0), with_exits(2));
    [graph.numbers[added], pieces - bars - eights, bars, eights]
}

fn counts_unused_numbers(edges: Vec<[i64; 2]>) -> [i64; 4] {
    let numbers = Graph::new(&edges).numbers;
    let unused = numbers[numbers.len() - 1] - numbers.len() as i64;
    let [added, donuts, bars, eights] = solution(edges);
    [added, donuts - unused, bars + unused, eights]
}

fn is_legal(edges: Vec<[i64; 2]>) -> bool {
    let mut graph = Graph::new(&edges);
    let Some(added) = graph.added_vertex() else { return false };
    let entries = std::mem::take(&mut graph.targets[added]);
    for &entry in &entries {
        graph.incoming[entry] -= 1;
    }
    let mut groups = Groups::new(graph.numbers.len());
    let mut pieces = graph.numbers.len() - 1;
    for (vertex, targets) in graph.targets.iter().enumerate() {
        let fits = match (graph.incoming[vertex], &targets[..]) {
            (0 | 1, [] | [_]) => true,
            (2, &[one, other]) => {
                let (end, steps) = graph.follow(one);
                end == vertex && steps > 0 && graph.follow(other) == (end, steps)
            }
            _ => false,
        };
        if !fits {
            return false;
        }
        pieces -= targets.iter().filter(|&&target| groups.join(vertex, target)).count();
    }
    entries.len() == pieces && entries.iter().map(|&entry| groups.leader(entry)).all_unique()
}

fn make(rng: &mut Rng, size: Size) -> Json {
    let room = size.count(rng, 6, 1_000_000);
    let longest = rng.magnitude(room as u32 / 2) as usize;
    // Vertex 0 is the added one. A piece has at most 2 edges more than it has vertices.
    let (mut edges, mut first, mut pieces) = (Vec::new(), 1, 0);
    while pieces < 2 && !size.is_largest() || edges.len() + longest + 4 <= room {
        let mut last = first + rng.index(longest.min(400_000));
        match rng.index(3) {
            0 => edges.push([last, first]),
            1 => {}
            _ => {
                let arm = ((last - first) / 2).max(1);
                last = first + 2 * arm;
                edges.extend([[first + arm, first], [last, first + arm]]);
            }
        }
        edges.extend((first..last).map(|vertex| [vertex, vertex + 1]));
        edges.push([0, first + rng.index(last - first + 1)]);
        (first, pieces) = (last + 1, pieces + 1);
    }
    let widest = 1_000_000 / first;
    let spacing = rng.pick(&[1, 1, 2, widest]).min(widest);
    let mut numbers = (1..=first).map(|place| place * spacing - rng.index(spacing)).collect_vec();
    rng.shuffle(&mut numbers);
    rng.shuffle(&mut edges);
    json!([edges.iter().map(|edge| edge.map(|vertex| numbers[vertex])).collect_vec()])
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;
    use crate::catalogue::tools::steps_from;

    /// Counts the vertices and the edges that can be reached in each piece.
    fn brute_force(edges: Vec<[i64; 2]>) -> Option<[i64; 4]> {
        let targets = |from: &i64| -> Vec<i64> {
            edges.iter().filter(|edge| edge[0] == *from).map(|edge| edge[1]).collect()
        };
        let is_added =
            |vertex: &i64| targets(vertex).len() > 1 && edges.iter().all(|edge| edge[1] != *vertex);
        let added = edges.iter().map(|edge| edge[0]).find(is_added)?;
        let mut answer = [added, 0, 0, 0];
        for entry in targets(&added) {
            let reached = steps_from(entry, targets);
            let inside = edges.iter().filter(|edge| reached.contains_key(&edge[0])).count();
            answer[[2, 1, 3][inside + 1 - reached.len()]] += 1;
        }
        Some(answer)
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
