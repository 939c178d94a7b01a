//! Rank the papers from the most cited; count those cited at least their rank. O(n log n).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Scope, Size};

const INPUT: &str = "citations = list 1..1000 of 0..10000";

const ONLY_LISTED_COUNTS: Mistake = Mistake::new(
    "only-listed-counts",
    "H-Index를 citations에 들어 있는 값 중에서만 찾는",
    "look for the H-index only among the values in citations",
);
const MORE_THAN_H: Mistake = Mistake::new(
    "more-than-h",
    "정확히 h번 인용된 논문을 h번 이상 인용된 논문으로 세지 않는",
    "leave out the papers that are cited exactly h times",
);
const EVERY_PAPER_COUNTS: Mistake = Mistake::new(
    "every-paper-counts",
    "H-Index가 논문의 수와 같은 경우를 처리하지 못하는",
    "miss the case where the H-index is the number of papers",
);
const NEVER_CITED: Mistake = Mistake::new(
    "never-cited",
    "모든 논문의 인용 횟수가 0인 경우를 처리하지 못하는",
    "miss the case where no paper is cited at all",
);
const EXACTLY_H_PAPERS: Mistake = Mistake::new(
    "exactly-h-papers",
    "h번 이상 인용된 논문이 정확히 h편일 때만 h를 인정하는",
    "accept h only if exactly h papers are cited h times or more",
);
const NEAR_THE_MOST_CITED: Mistake = Mistake::new(
    "near-the-most-cited",
    "H-Index가 가장 큰 인용 횟수와 같거나 거의 같은 경우를 처리하지 못하는",
    "miss the case where the H-index is at or next to the largest citation count",
);

pub fn listing() -> Listing {
    Listing::programmers(42747, "H-Index", solution)
        .level(2)
        .input(INPUT)
        .example("[3,0,6,1,5]", "3")
        .shape("cited-about-n-times", Scope::Random, cited_about_n_times)
        .shape("few-cited-about-n-times", Scope::Aimed, cited_about_n_times)
        .shape("never-cited", Scope::Aimed, |rng, _| json!([vec![0; 1 + rng.index(40)]]))
        .mistake(ONLY_LISTED_COUNTS, |citations: Vec<usize>| {
            let h = solution(citations.clone());
            citations.into_iter().filter(|&cited| cited <= h).max().unwrap_or(0)
        })
        .mistake(ONLY_LISTED_COUNTS, least_count_that_reaches_its_rank)
        .mistake(ONLY_LISTED_COUNTS, first_count_within_its_rank)
        .mistake(MORE_THAN_H, |citations: Vec<usize>| {
            solution(citations.iter().map(|cited| cited.saturating_sub(1)).collect())
        })
        .missed_case(EVERY_PAPER_COUNTS, |citations: Vec<usize>| {
            citations.len() == solution(citations)
        })
        .missed_case(NEVER_CITED, |citations| solution(citations) == 0)
        .mistake(EXACTLY_H_PAPERS, |citations: Vec<usize>| {
            let h = solution(citations.clone());
            if citations.iter().filter(|&&cited| cited >= h).count() == h { h } else { 0 }
        })
        .missed_case(NEAR_THE_MOST_CITED, |citations| lead_of_the_most_cited(citations) == 0)
        .missed_case(NEAR_THE_MOST_CITED, |citations| lead_of_the_most_cited(citations) <= 1)
}

fn solution(mut citations: Vec<usize>) -> usize {
    citations.sort_unstable();
    citations.into_iter().rev().zip(1..).filter(|(cited, rank)| cited >= rank).count()
}

/// With far more citations than papers, the answer is just the number of papers.
fn cited_about_n_times(rng: &mut Rng, size: Size) -> Json {
    let papers = size.count(rng, 1, 1000) as u32;
    json!([rng.rolls(papers, 0..=papers + 2)])
}

fn least_count_that_reaches_its_rank(mut citations: Vec<usize>) -> usize {
    citations.sort_unstable();
    let h = solution(citations.clone());
    citations.get(citations.len() - h).copied().unwrap_or(0)
}

fn first_count_within_its_rank(mut citations: Vec<usize>) -> usize {
    citations.sort_unstable();
    let mut ranked = citations.into_iter().rev().zip(1..);
    ranked.find(|(cited, rank)| cited <= rank).map_or(0, |(cited, _)| cited)
}

fn lead_of_the_most_cited(citations: Vec<usize>) -> usize {
    citations.iter().copied().max().unwrap_or(0) - solution(citations)
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;

    fn is_reached(citations: &[usize], h: usize) -> bool {
        citations.iter().filter(|&&cited| cited >= h).count() >= h
    }

    fn brute_force(citations: Vec<usize>) -> Option<usize> {
        (0..=citations.len()).rfind(|&h| is_reached(&citations, h))
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
