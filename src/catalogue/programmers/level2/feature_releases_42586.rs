//! A feature starts a new release if it takes more days than every one before it. O(n).

use crate::catalogue::listing::{Listing, Mistake};

// Speeds may tie, as in the example on the page.
const INPUT: &str = "
    progresses = list 0..100 of 1..99
    speeds = list len(progresses) of 1..100
";

const ROUNDS_DOWN: Mistake = Mistake::new(
    "rounds-down",
    "남은 작업 일수를 구할 때 소수점 아래를 버리는",
    "round the days that a feature needs down",
);
const KEEPS_FRACTIONS: Mistake = Mistake::new(
    "keeps-fractions",
    "남은 작업 일수를 하루 단위가 아니라 소수 그대로 비교하는",
    "compare the days that features need as fractions, and not as whole days",
);
const COMPARES_WITH_PREVIOUS: Mistake = Mistake::new(
    "compares-with-previous",
    "배포가 밀려 있는지를 바로 앞 기능의 작업 일수만 보고 판단하는",
    "compare a feature only with the one just before it",
);
const SPLITS_A_DAY: Mistake = Mistake::new(
    "splits-a-day",
    "같은 날 완성되는 기능을 따로 배포하는",
    "release apart the features that are finished on the same day",
);

pub fn listing() -> Listing {
    Listing::programmers(42586, "기능개발", solution)
        .level(2)
        .input(INPUT)
        // The page gives no least length, and says nothing of empty lists.
        .avoids(|progresses: Vec<i64>| progresses.is_empty())
        .example("[93,30,55], [1,30,5]", "[2,1]")
        .example("[95,90,99,99,80,99], [1,1,1,1,1,1]", "[1,3,2]")
        .mistake(ROUNDS_DOWN, |progresses, speeds| {
            releases(days(progresses, speeds, f64::floor), is_after_release)
        })
        .mistake(KEEPS_FRACTIONS, |progresses, speeds| {
            releases(days(progresses, speeds, |days| days), is_after_release)
        })
        .mistake(COMPARES_WITH_PREVIOUS, |progresses, speeds| {
            releases(days(progresses, speeds, f64::ceil), |release, day| {
                day > release[release.len() - 1]
            })
        })
        .mistake(SPLITS_A_DAY, |progresses, speeds| {
            releases(days(progresses, speeds, f64::ceil), |release, day| day >= release[0])
        })
}

fn solution(progresses: Vec<f64>, speeds: Vec<f64>) -> Vec<usize> {
    releases(days(progresses, speeds, f64::ceil), is_after_release)
}

fn days(progresses: Vec<f64>, speeds: Vec<f64>, round: fn(f64) -> f64) -> Vec<f64> {
    progresses
        .iter()
        .zip(speeds)
        .map(|(progress, speed)| round((100.0 - progress) / speed))
        .collect()
}

fn is_after_release(release: &[f64], day: f64) -> bool {
    day > release[0]
}

fn releases(days: Vec<f64>, starts_another: fn(&[f64], f64) -> bool) -> Vec<usize> {
    let mut releases: Vec<Vec<f64>> = Vec::new();
    for day in days {
        match releases.last_mut() {
            Some(release) if !starts_another(release, day) => release.push(day),
            _ => releases.push(vec![day]),
        }
    }
    releases.iter().map(Vec::len).collect()
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;

    /// Goes day by day.
    fn brute_force(progresses: Vec<usize>, speeds: Vec<usize>) -> Option<Vec<usize>> {
        let (mut releases, mut released) = (Vec::new(), 0);
        for day in 1..100 {
            let is_done = |&it: &usize| progresses[it] + day * speeds[it] >= 100;
            let ready = (released..speeds.len()).take_while(is_done).count();
            releases.extend((ready > 0).then_some(ready));
            released += ready;
        }
        Some(releases)
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
