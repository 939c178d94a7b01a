//! Try the sets of columns from the smallest, and keep each that tells the rows apart and holds no
//! earlier key. O(2^columns × cells).

use itertools::Itertools;
use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Scope, Size};

const INPUT: &str = r#"
    let columns = 1..8
    relation = distinct list 1..20 of list columns of text 1..8 of "a-z0-9"
"#;

const JOINS_THE_VALUES: Mistake = Mistake::new(
    "joins-the-values",
    "값들을 그냥 이어 붙여 비교해서 서로 다른 튜플을 같다고 보는",
    "glue a row's values together, so that different rows can look the same",
);
const KEYS_SHARE_NO_COLUMN: Mistake = Mistake::new(
    "keys-share-no-column",
    "후보 키에 한 번 쓰인 속성은 다른 후보 키에 쓸 수 없다고 보는",
    "keep a column that is in one key out of other keys",
);
const CONTAINS_AS_TEXT: Mistake = Mistake::new(
    "contains-as-text",
    "최소성을 확인할 때 더 작은 키의 속성들이 연달아 들어 있는 경우만 찾는",
    "notice a smaller key inside a set only if its columns come one after another there",
);
const NEVER_ALL_COLUMNS: Mistake = Mistake::new(
    "never-all-columns",
    "모든 속성을 다 써야 하는 후보 키를 세지 않는",
    "miss a key that takes all the columns",
);
const TWO_COLUMNS_AT_MOST: Mistake = Mistake::new(
    "two-columns-at-most",
    "속성이 셋 이상인 후보 키를 세지 않는",
    "miss the keys of three or more columns",
);
const GIVES_UP_ON_A_SIZE: Mistake = Mistake::new(
    "gives-up-on-a-size",
    "후보 키가 아닌 조합을 만나면 같은 크기의 남은 조합을 살펴보지 않는",
    "skip the remaining sets of a size once one of them is not a key",
);

type Relation = Vec<Vec<String>>;
/// Whether a set of columns has a key inside it.
type Holds = fn(&[usize], &[usize]) -> bool;

pub fn listing() -> Listing {
    Listing::programmers(42890, "후보키", solution)
        .level(2)
        .input(INPUT)
        // One row needs no column to tell it apart, and the page does not say if that is a key.
        .avoids(|relation: Relation| relation.len() == 1)
        .example(
            r#"[["100","ryan","music","2"],["200","apeach","math","2"],
                ["300","tube","computer","3"],["400","con","computer","4"],
                ["500","muzi","music","3"],["600","apeach","music","2"]]"#,
            "2",
        )
        .shape("few-values", Scope::Aimed, few_values)
        .shape("more-rows", Scope::Random, few_values)
        .shape("largest-few-values", Scope::Large, few_values)
        .mistake(JOINS_THE_VALUES.judge_accepts(), |relation| count_keys(relation, "", holds_all))
        .mistake(KEYS_SHARE_NO_COLUMN, |relation| count_keys(relation, " ", holds_any))
        .mistake(CONTAINS_AS_TEXT, |relation| count_keys(relation, " ", holds_in_a_row))
        .mistake(NEVER_ALL_COLUMNS, |relation: Relation| {
            keys_up_to(relation[0].len() - 1, &relation)
        })
        .mistake(TWO_COLUMNS_AT_MOST, |relation: Relation| keys_up_to(2, &relation))
        .mistake(GIVES_UP_ON_A_SIZE, gives_up_on_a_size)
}

fn solution(relation: Relation) -> usize {
    count_keys(relation, " ", holds_all)
}

fn count_keys(relation: Relation, separator: &str, holds: Holds) -> usize {
    find_keys(&relation, separator, holds).len()
}

fn find_keys(relation: &Relation, separator: &str, holds: Holds) -> Vec<Vec<usize>> {
    let mut keys: Vec<Vec<usize>> = Vec::new();
    for set in (0..relation[0].len()).powerset().skip(1) {
        let values = |row: &Vec<String>| set.iter().map(|&column| &row[column]).join(separator);
        if !keys.iter().any(|key| holds(&set, key)) && relation.iter().map(values).all_unique() {
            keys.push(set);
        }
    }
    keys
}

fn holds_all(set: &[usize], key: &[usize]) -> bool {
    key.iter().all(|column| set.contains(column))
}

fn holds_any(set: &[usize], key: &[usize]) -> bool {
    key.iter().any(|column| set.contains(column))
}

fn holds_in_a_row(set: &[usize], key: &[usize]) -> bool {
    set.windows(key.len()).any(|part| part == key)
}

/// Among random words, each column is a key by itself.
fn few_values(rng: &mut Rng, size: Size) -> Json {
    let words = rng.pick(&[["a", "b", "c", "d"], ["1", "2", "3", "4"], ["a", "aa", "ab", "b"]]);
    let (columns, kinds) = (size.count(rng, 2, 8), 2 + rng.index(3));
    let mut rows = Vec::new();
    for _ in 0..size.count(rng, 2, 20) {
        rows.push((0..columns).map(|_| rng.pick(&words[..kinds])).collect_vec());
    }
    json!([rows.into_iter().unique().collect_vec()])
}

fn keys_up_to(size: usize, relation: &Relation) -> usize {
    find_keys(relation, " ", holds_all).iter().filter(|key| key.len() <= size).count()
}

/// Sets aside the columns that are keys alone, then breaks at a set that holds a key.
fn gives_up_on_a_size(relation: Relation) -> usize {
    let is_unique = |set: &[usize]| {
        relation.iter().map(|row| set.iter().map(|&column| &row[column]).join(" ")).all_unique()
    };
    let others = (0..relation[0].len()).filter(|&column| !is_unique(&[column])).collect_vec();
    let mut keys: Vec<Vec<usize>> = Vec::new();
    for size in 2..=others.len() {
        for set in others.iter().copied().combinations(size) {
            if keys.iter().any(|key| holds_all(&set, key)) {
                break;
            }
            if is_unique(&set) {
                keys.push(set);
            }
        }
    }
    relation[0].len() - others.len() + keys.len()
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use crate::catalogue::proof::Proof;

    /// A key tells every two rows apart, and stops doing so without any one of its columns.
    fn brute_force(relation: super::Relation) -> Option<usize> {
        let columns = 0..relation[0].len();
        let is_unique = |set: usize| {
            relation.iter().array_combinations().all(|[one, other]| {
                columns.clone().any(|column| set >> column & 1 == 1 && one[column] != other[column])
            })
        };
        let is_minimal = |set: usize| {
            columns.clone().all(|column| set >> column & 1 == 0 || !is_unique(set ^ (1 << column)))
        };
        Some((1..1 << columns.len()).filter(|&set| is_unique(set) && is_minimal(set)).count())
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
