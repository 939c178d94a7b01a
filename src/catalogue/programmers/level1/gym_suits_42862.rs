//! From the lowest number up, a student with no kit borrows from below if possible, else from
//! above. O(n).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Scope, Size};

const INPUT: &str = "
    n = 2..30
    lost = distinct list 1..n of 1..n
    reserve = distinct list 1..n of 1..n
";

const ORDER_GIVEN: Mistake = Mistake::new(
    "order-given",
    "lost와 reserve가 번호순으로 주어진다고 보고 입력된 순서대로 빌려주는",
    "lend in the order given, as if lost and reserve were sorted",
);
const WRONG_NEIGHBOUR: Mistake = Mistake::new(
    "wrong-neighbour",
    "앞번호와 뒷번호가 모두 가능한 경우를 잘못 처리해서 빌릴 수 있는 학생을 놓치는",
    "mishandle a choice between two neighbours, and leave a student without needlessly",
);
const ROBBED_LENDS: Mistake = Mistake::new(
    "robbed-lends",
    "여벌을 가져왔지만 도난당한 학생도 체육복을 빌려주거나 빌리게 하는",
    "let a robbed student who brought a spare lend or borrow",
);
const LENDS_TWICE: Mistake = Mistake::new(
    "lends-twice",
    "여벌 하나를 앞뒤 두 학생에게 모두 빌려주는",
    "lend one spare to both neighbours",
);
const BORROWS_TWICE: Mistake = Mistake::new(
    "borrows-twice",
    "한 학생이 앞뒤 두 학생에게서 모두 빌린 것으로 세는",
    "count a student as borrowing from both neighbours",
);

pub fn listing() -> Listing {
    Listing::programmers(42862, "체육복", solution)
        .level(1)
        .input(INPUT)
        .example("5, [2,4], [1,3,5]", "5")
        .example("5, [2,4], [3]", "4")
        .example("3, [3], [1]", "2")
        .shape("alternating", Scope::Aimed, alternating)
        .mistake(ORDER_GIVEN, lenders_in_the_order_given)
        .mistake(ORDER_GIVEN, borrowers_in_the_order_given)
        .mistake(WRONG_NEIGHBOUR, lends_upwards_first)
        .mistake(WRONG_NEIGHBOUR, borrows_from_above_first)
        .mistake(ROBBED_LENDS, overlooks_own_spares)
        .mistake(ROBBED_LENDS, sees_own_spares_late)
        .mistake(ROBBED_LENDS, misses_some_own_spares)
        .mistake(ROBBED_LENDS, |n: usize, lost: Vec<usize>, reserve: Vec<usize>| {
            n - lost.len() + pairs(lost, reserve, &[-1, 1, 0])
        })
        .mistake(ROBBED_LENDS, |n: usize, lost: Vec<usize>, reserve: Vec<usize>| {
            n - lost.len() + pairs(lost, reserve, &[-1, 1])
        })
        .mistake(LENDS_TWICE, lends_twice)
        .mistake(BORROWS_TWICE, borrows_twice)
}

fn solution(n: usize, lost: Vec<usize>, reserve: Vec<usize>) -> usize {
    // One more place at each end gives every student two neighbours.
    let mut kits = vec![1; n + 2];
    lost.iter().for_each(|&student| kits[student] -= 1);
    reserve.iter().for_each(|&student| kits[student] += 1);
    for student in 1..=n {
        for lender in [student - 1, student + 1] {
            if kits[student] == 0 && kits[lender] == 2 {
                (kits[student], kits[lender]) = (1, 1);
            }
        }
    }
    kits[1..=n].iter().filter(|&&count| count > 0).count()
}

/// Borrowers and lenders mostly take turns, so that it matters who borrows from whom.
fn alternating(rng: &mut Rng, size: Size) -> Json {
    let n = size.count(rng, 4, 30);
    let mut lists = [Vec::new(), Vec::new()];
    for student in 1..=n {
        lists[student % 2].push(student);
        if rng.chance(10) {
            lists[1 - student % 2].push(student);
        }
    }
    lists.iter_mut().for_each(|list| rng.shuffle(list));
    rng.shuffle(&mut lists);
    json!([n, lists[0], lists[1]])
}

fn without(these: &[usize], those: &[usize]) -> Vec<usize> {
    these.iter().copied().filter(|student| !those.contains(student)).collect()
}

/// Each chooser in turn pairs with the first free student at these distances.
fn pairs(choosers: Vec<usize>, mut free: Vec<usize>, distances: &[isize]) -> usize {
    let before = free.len();
    for chooser in choosers {
        let mut wanted = distances.iter().map(|&distance| chooser.wrapping_add_signed(distance));
        let chosen = wanted.find(|student| free.contains(student));
        free.retain(|&student| Some(student) != chosen);
    }
    before - free.len()
}

fn sorted(mut students: Vec<usize>) -> Vec<usize> {
    students.sort_unstable();
    students
}

fn lenders_in_the_order_given(n: usize, lost: Vec<usize>, reserve: Vec<usize>) -> usize {
    let (needy, lenders) = (without(&lost, &reserve), without(&reserve, &lost));
    n - needy.len() + pairs(lenders, needy, &[-1, 1])
}

fn borrowers_in_the_order_given(n: usize, lost: Vec<usize>, reserve: Vec<usize>) -> usize {
    let (needy, lenders) = (without(&lost, &reserve), without(&reserve, &lost));
    n - needy.len() + pairs(needy, lenders, &[-1, 1])
}

fn lends_upwards_first(n: usize, lost: Vec<usize>, reserve: Vec<usize>) -> usize {
    let (needy, lenders) = (without(&lost, &reserve), without(&reserve, &lost));
    n - needy.len() + pairs(sorted(lenders), needy, &[1, -1])
}

fn borrows_from_above_first(n: usize, lost: Vec<usize>, reserve: Vec<usize>) -> usize {
    let (needy, lenders) = (without(&lost, &reserve), without(&reserve, &lost));
    n - needy.len() + pairs(sorted(needy), lenders, &[1, -1])
}

fn overlooks_own_spares(n: usize, lost: Vec<usize>, reserve: Vec<usize>) -> usize {
    n - lost.len() + pairs(sorted(lost), reserve, &[-1, 1])
}

fn sees_own_spares_late(n: usize, lost: Vec<usize>, reserve: Vec<usize>) -> usize {
    n - lost.len() + pairs(sorted(lost), reserve, &[0, -1, 1])
}

fn lends_twice(n: usize, lost: Vec<usize>, reserve: Vec<usize>) -> usize {
    let (mut needy, lenders) = (without(&lost, &reserve), without(&reserve, &lost));
    needy.retain(|student| lenders.iter().all(|lender| lender.abs_diff(*student) != 1));
    n - needy.len()
}

/// Removing from a list while going through it skips the next student.
fn misses_some_own_spares(n: usize, mut lost: Vec<usize>, reserve: Vec<usize>) -> usize {
    let (mut lenders, mut at) = (sorted(reserve), 0);
    while at < lenders.len() {
        if lost.contains(&lenders[at]) {
            lost = without(&lost, &[lenders.remove(at)]);
        }
        at += 1;
    }
    n - lost.len() + pairs(lenders, lost, &[-1, 1])
}

fn borrows_twice(n: usize, lost: Vec<usize>, reserve: Vec<usize>) -> usize {
    let (needy, mut lenders) = (without(&lost, &reserve), without(&reserve, &lost));
    lenders.retain(|lender| needy.iter().any(|student| student.abs_diff(*lender) == 1));
    n.min(n - needy.len() + lenders.len())
}

#[cfg(test)]
mod tests {
    use super::without;
    use crate::catalogue::proof::Proof;

    /// The first lender keeps the spare, or gives it to either side.
    fn fewest_left(needy: &[usize], lenders: &[usize]) -> usize {
        let [lender, rest @ ..] = lenders else { return needy.len() };
        let takers = [*lender, lender - 1, lender + 1];
        takers.map(|taker| fewest_left(&without(needy, &[taker]), rest)).into_iter().min().unwrap()
    }

    fn brute_force(n: usize, lost: Vec<usize>, reserve: Vec<usize>) -> Option<usize> {
        let (needy, lenders) = (without(&lost, &reserve), without(&reserve, &lost));
        (lenders.len() <= 7).then(|| n - fewest_left(&needy, &lenders))
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
