//! Slide the window a stretch at a time: while neither end leaves its run, the sum changes by the
//! same amount at each step. O(n log n).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Scope, Size};

const INPUT: &str = "
    arr = list 1..100000 of 1..100000
    l = 1..sum(arr)
    r = l..sum(arr)
";

const WHOLE_ARRAY: Mistake = Mistake::new(
    "whole-array",
    "구간이 brr 전체인 경우를 처리하지 못하는",
    "fail when the range is the whole of brr",
);

pub fn listing() -> Listing {
    Listing::programmers(468380, "제곱 개수 배열", solution)
        .level(3)
        .input(INPUT)
        .example("[3,2,3,1,1], 5, 7", "[8,2]")
        .example("[2,2,2], 2, 2", "[2,6]")
        .example("[8,8,6,5,2,9,8,4,3,10], 25, 27", "[15,3]")
        .example(
            "[70195,25471,7389,58187,18454,90532,97667,17148,91636,2810], 126058, 462933",
            "[27554327568,1]",
        )
        .example(
            "[16952,70276,16771,37992,87549,54906,36718,20478,57088,27916,51509,83422,51707,
             18807,80859,2673,37734,93380], 149845, 228204",
            "[6860339640,9190]",
        )
        .example(
            "[49134,86806,94548,88849,95022,28334,16637,79487,23773,7314,47370,50269,36573,9415,
             44674,28096], 61242, 88535",
            "[2369282964,59513]",
        )
        .shape("few-values", Scope::Aimed, few_values)
        .shape("long-few-values", Scope::Random, few_values)
        .shape("largest-few-values", Scope::Large, few_values)
        .missed_case(WHOLE_ARRAY, |arr: Vec<i64>, l: i64, r: i64| {
            r - l + 1 == arr.iter().sum::<i64>()
        })
}

fn solution(arr: Vec<i64>, l: i64, r: i64) -> [i64; 2] {
    let mut ends = arr.clone();
    for i in 1..ends.len() {
        ends[i] += ends[i - 1];
    }
    let (k, length) = (sum_of_first(&arr, r) - sum_of_first(&arr, l - 1), r - l + 1);
    let (mut start, mut sum) = (0, sum_of_first(&arr, length));
    let mut count = i64::from(sum == k);
    while start + length < ends[ends.len() - 1] {
        let leaving = ends.partition_point(|&end| end <= start);
        let entering = ends.partition_point(|&end| end <= start + length);
        let steps = (ends[leaving] - start).min(ends[entering] - start - length);
        let (change, missing) = (arr[entering] - arr[leaving], k - sum);
        if change == 0 && missing == 0 {
            count += steps;
        } else if change != 0 && missing % change == 0 && (1..=steps).contains(&(missing / change))
        {
            count += 1;
        }
        start += steps;
        sum += steps * change;
    }
    [k, count]
}

/// Of so many elements of brr.
fn sum_of_first(arr: &[i64], mut count: i64) -> i64 {
    let mut sum = 0;
    for &value in arr {
        let taken = count.min(value);
        sum += taken * value;
        count -= taken;
    }
    sum
}

/// With few values, many windows have the same sum.
fn few_values(rng: &mut Rng, size: Size) -> Json {
    let most = if size.is_largest() { 100_000 } else { rng.pick(&[4, 10, 100_000]) };
    let values = rng.rolls(3, most / 4..=most);
    let arr: Vec<i64> =
        (0..size.count(rng, 2, 100_000)).map(|_| rng.pick(&values).into()).collect();
    let total = arr.iter().sum();
    let l = rng.between(1, total);
    json!([arr, l, total.min(l + rng.between(0, 3 * i64::from(most)))])
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;

    fn brute_force(arr: Vec<usize>, l: usize, r: usize) -> Option<[usize; 2]> {
        if arr.iter().sum::<usize>() > 2000 {
            return None;
        }
        let brr: Vec<_> = arr.into_iter().flat_map(|value| vec![value; value]).collect();
        let k = brr[l - 1..r].iter().sum();
        Some([k, brr.windows(r - l + 1).filter(|part| part.iter().sum::<usize>() == k).count()])
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
