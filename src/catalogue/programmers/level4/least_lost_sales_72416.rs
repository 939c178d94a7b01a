//! From the bottom up, find the least loss under each employee, with and without that one
//! attending. O(n).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Size};

const INPUT: &str = "
    sales = list 2..300000 of 0..10000
    links = tree list len(sales)-1 of [1..len(sales), 1..len(sales)]
    where distinct(column(links, 1)) and min(column(links, 1)) >= 2
    where answer >= 1
";

const SENDS_THE_LOWEST_SELLER: Mistake = Mistake::new(
    "sends-the-lowest-seller",
    "팀장이 빠질 때, 아래 팀에 미치는 영향은 보지 않고 매출액이 가장 적은 팀원을 보내는",
    "send the member with the lowest sales when a leader stays away, whatever that does to the \
     teams below",
);

pub fn listing() -> Listing {
    Listing::programmers(72416, "매출 하락 최소화", solution)
        .level(4)
        .input(INPUT)
        .example(
            "[14,17,15,18,19,14,13,16,28,17],
             [[10,8],[1,9],[9,7],[5,4],[1,5],[5,10],[10,6],[1,3],[10,2]]",
            "44",
        )
        .example("[5,6,5,3,4], [[2,3],[1,4],[2,5],[1,2]]", "6")
        .example("[5,6,5,1,4], [[2,3],[1,4],[2,5],[1,2]]", "5")
        .example("[10,10,1,1], [[3,2],[4,3],[1,4]]", "2")
        .generator(company)
        .mistake(SENDS_THE_LOWEST_SELLER, |sales: Vec<i64>, links: Vec<[usize; 2]>| {
            least_loss(sales, links, |own, _| own)
        })
}

fn solution(sales: Vec<i64>, links: Vec<[usize; 2]>) -> i64 {
    least_loss(sales, links, |_, extra| extra)
}

/// If the leader stays away, the member of the lowest `rank` goes. It takes a member's sales, and
/// what sending that one adds to the loss.
fn least_loss(sales: Vec<i64>, links: Vec<[usize; 2]>, rank: fn(i64, i64) -> i64) -> i64 {
    let mut teams = vec![Vec::new(); sales.len()];
    for [leader, member] in links {
        teams[leader - 1].push(member - 1);
    }
    let mut top_down = vec![0];
    for i in 0..sales.len() {
        top_down.extend(&teams[top_down[i]]);
    }
    let (mut attending, mut least) = (vec![0; sales.len()], vec![0; sales.len()]);
    for leader in top_down.into_iter().rev() {
        let below: i64 = teams[leader].iter().map(|&member| least[member]).sum();
        let extras =
            teams[leader].iter().map(|&member| (sales[member], attending[member] - least[member]));
        let (_, extra) =
            extras.min_by_key(|&(own, extra)| (rank(own, extra), extra)).unwrap_or_default();
        attending[leader] = below + sales[leader];
        least[leader] = attending[leader].min(below + extra);
    }
    least[0]
}

/// The largest is shallow, since accepted solutions recurse once for each level.
fn company(rng: &mut Rng, size: Size) -> Json {
    let count = size.count(rng, 2, 300_000);
    let mut employees: Vec<_> = (1..=count).collect();
    rng.shuffle(&mut employees[1..]);
    let reach = if size.is_largest() { count } else { rng.pick(&[1, 3, count]) };
    let mut links: Vec<_> =
        (1..count).map(|i| [employees[i - 1 - rng.index(reach.min(i))], employees[i]]).collect();
    rng.shuffle(&mut links);
    let sales = if size.is_largest() {
        0..=10_000
    } else {
        rng.pick(&[0..=3, 1..=20, 0..=10_000, 9_990..=10_000])
    };
    json!([rng.rolls(count as u32, sales), links])
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use crate::catalogue::proof::Proof;

    fn brute_force(sales: Vec<i64>, links: Vec<[usize; 2]>) -> Option<i64> {
        if sales.len() > 10 {
            return None;
        }
        let is_enough = |sent: &Vec<usize>| {
            links.iter().all(|&[leader, _]| {
                links
                    .iter()
                    .any(|link| link[0] == leader && link.iter().any(|one| sent.contains(one)))
            })
        };
        (1..=sales.len())
            .powerset()
            .filter(is_enough)
            .map(|sent| sent.iter().map(|one| sales[one - 1]).sum())
            .min()
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
