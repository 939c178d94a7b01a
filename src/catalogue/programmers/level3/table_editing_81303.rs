//! A doubly linked list, in which a deleted row keeps its links for when it comes back.
//! O(n + commands + the sum of X).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Promise, Rng, Scope, Size, TimeLimits};
use crate::catalogue::tools::number;

const INPUT: &str = r#"
    n = 5..1000000
    k = 0..n-1
    cmd = list 1..200000 of ("C" | "Z" | "U {1..300000}" | "D {1..300000}")
"#;

const MOST_STEPS: usize = 1_000_000;

const READS_ONE_DIGIT: Mistake = Mistake::new(
    "reads-one-digit",
    "이동할 칸 수 X가 두 자리 이상이어도 첫 자리만 읽는",
    "read only the first digit of X, the number of rows to move",
);

pub fn listing() -> Listing {
    Listing::programmers(81303, "표 편집", solution)
        .level(3)
        .input(INPUT)
        .example(r#"8, 2, ["D 2","C","U 3","C","D 4","C","U 2","Z","Z"]"#, r#""OOOOXOOO""#)
        .example(
            r#"8, 2, ["D 2","C","U 3","C","D 4","C","U 2","Z","Z","U 1","C"]"#,
            r#""OOXOXOOO""#,
        )
        .validator(
            |n: usize, k: usize, cmd: Vec<String>| {
                cmd.iter().map(|command| distance(command)).sum::<usize>() <= MOST_STEPS
                    && solution(n, k, cmd).is_some()
            },
            Promise {
                ko: "표를 벗어나거나, 모든 행을 지우거나, 복구할 행 없이 Z를 쓰면 안 되고, X의 \
                 합은 1,000,000 이하여야 합니다.",
                en: "No command may leave the table, delete its only row or restore nothing, and \
                 the X add up to at most 1,000,000.",
            },
        )
        .generator(session)
        .shape("largest-gap", Scope::Large, across_a_gap)
        // Linking a million rows takes Python a second or two.
        .time_limits(TimeLimits::seconds(2, 4, 6))
        // The shorter moves can lead off the table, where programs end in many ways.
        .missed_case(READS_ONE_DIGIT, |n: usize, k: usize, cmd: Vec<String>| {
            let shortened = cmd.iter().map(|command| command.chars().take(3).collect()).collect();
            solution(n, k, shortened) != solution(n, k, cmd)
        })
}

/// Gives `None` if a command cannot be carried out.
fn solution(n: usize, k: usize, cmd: Vec<String>) -> Option<String> {
    let mut table = Table::new(n, k);
    for command in cmd {
        match &command[..1] {
            "C" => table.delete()?,
            "Z" => table.restore()?,
            way => {
                for _ in 0..distance(&command) {
                    table.step(way)?;
                }
            }
        }
    }
    let mut marks = vec![b'O'; n];
    for row in table.deleted {
        marks[row - 1] = b'X';
    }
    String::from_utf8(marks).ok()
}

fn distance(command: &str) -> usize {
    command.get(2..).map_or(0, number) as usize
}

/// Rows count from 1, and row 0 stands for what is beyond either end.
struct Table {
    above: Vec<usize>,
    below: Vec<usize>,
    selected: usize,
    deleted: Vec<usize>,
}

impl Table {
    fn new(n: usize, k: usize) -> Self {
        let (above, below) = ((n..=n).chain(0..n).collect(), (1..=n).chain([0]).collect());
        Self { above, below, selected: k + 1, deleted: Vec::new() }
    }

    fn step(&mut self, way: &str) -> Option<()> {
        let next = if way == "U" { self.above[self.selected] } else { self.below[self.selected] };
        (next != 0).then(|| self.selected = next)
    }

    fn delete(&mut self) -> Option<()> {
        let row = self.selected;
        self.step("D").or_else(|| self.step("U"))?;
        self.below[self.above[row]] = self.below[row];
        self.above[self.below[row]] = self.above[row];
        self.deleted.push(row);
        Some(())
    }

    fn restore(&mut self) -> Option<()> {
        let row = self.deleted.pop()?;
        self.below[self.above[row]] = row;
        self.above[self.below[row]] = row;
        Some(())
    }
}

fn session(rng: &mut Rng, size: Size) -> Json {
    let n = size.count(rng, 5, 1_000_000);
    let (k, count) = (rng.index(n), size.count(rng, 3, 200_000));
    let farthest = if size.is_largest() { 12 } else { rng.pick(&[2, 150]) };
    let (mut table, mut steps_left, mut cmd) = (Table::new(n, k), MOST_STEPS, Vec::new());
    while cmd.len() < count {
        let command = match rng.pick(&["C", "C", "Z", "U", "D"]) {
            "C" => table.delete().map(|()| "C".to_owned()),
            "Z" => table.restore().map(|()| "Z".to_owned()),
            way => {
                let wanted = steps_left.min(1 + rng.index(farthest));
                let steps = (0..wanted).map_while(|_| table.step(way)).count();
                steps_left -= steps;
                (steps > 0).then(|| format!("{way} {steps}"))
            }
        };
        cmd.extend(command);
    }
    json!([n, k, cmd])
}

/// Deletes many rows near the top, and then steps over them again and again.
fn across_a_gap(rng: &mut Rng, size: Size) -> Json {
    let count = size.count(rng, 1, 50_000);
    let cmd = [["C"; 2].repeat(count), ["U 1", "D 1"].repeat(count)].concat();
    json!([20 * count, 1, cmd])
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;

    fn brute_force(n: usize, mut k: usize, cmd: Vec<String>) -> Option<String> {
        let (mut rows, mut deleted): (Vec<_>, _) = ((0..n).collect(), Vec::new());
        for command in cmd {
            match &command[..1] {
                "U" => k -= super::distance(&command),
                "D" => k += super::distance(&command),
                "C" => {
                    deleted.push((k, rows.remove(k)));
                    k = k.min(rows.len() - 1);
                }
                _ => {
                    let (at, row) = deleted.pop()?;
                    rows.insert(at, row);
                    k += usize::from(at <= k);
                }
            }
        }
        Some((0..n).map(|row| if rows.binary_search(&row).is_ok() { 'O' } else { 'X' }).collect())
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
