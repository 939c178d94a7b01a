//! An entry adds the rest of the day to a car's time, and an exit takes the rest of the day back.
//! Each total is then priced once. O(n log n).

use std::collections::{BTreeMap, HashMap};

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Promise, Rng, Size};
use crate::catalogue::tools::{clock, number};

const INPUT: &str = r#"
    fees = [1..1439, 0..100000, 1..1439, 1..10000]
    records = list 1..1000 of "{("{0..1}{0..9}" | "2{0..3}")}:{0..5}{0..9} {text 4 of "0-9"} {("IN" | "OUT")}"
"#;

const PROMISE: Promise = Promise {
    ko: "기록은 시각 순이고, 차량마다 서로 다른 시각에 IN부터 IN과 OUT이 번갈아 나오며, 23:59에는 \
         IN이 없어야 합니다.",
    en: "Records must be in time order, each car going IN and OUT by turns at different times, \
         never IN at 23:59.",
};

const LAST_MINUTE: usize = 23 * 60 + 59;

const ROUNDS_DOWN: Mistake = Mistake::new(
    "rounds-down",
    "초과 시간을 단위 시간으로 나눌 때 올림하지 않고 버리는",
    "round the extra time down to whole units",
);
const ALWAYS_ADDS_A_UNIT: Mistake = Mistake::new(
    "always-adds-a-unit",
    "초과 시간이 단위 시간으로 나누어떨어져도 한 단위를 더 청구하는",
    "charge one more unit even when the extra time is a whole number of units",
);
const BELOW_BASE_FEE: Mistake = Mistake::new(
    "below-base-fee",
    "기본 시간보다 짧게 주차한 차에 기본 요금보다 적게 청구하는",
    "charge less than the base fee for a short stay",
);
const LAST_CAR: Mistake = Mistake::new(
    "last-car",
    "차량 번호가 9999인 경우를 처리하지 못하는",
    "mishandle the car numbered 9999",
);

pub fn listing() -> Listing {
    Listing::programmers(92341, "주차 요금 계산", solution)
        .level(2)
        .input(INPUT)
        .example(
            r#"[180,5000,10,600], ["05:34 5961 IN","06:00 0000 IN","06:34 0000 OUT",
                "07:59 5961 OUT","07:59 0148 IN","18:59 0000 IN","19:09 0148 OUT",
                "22:59 5961 IN","23:00 5961 OUT"]"#,
            "[14600,34400,5000]",
        )
        .example(
            r#"[120,0,60,591], ["16:00 3961 IN","16:00 0202 IN","18:00 3961 OUT",
                "18:00 0202 OUT","23:58 3961 IN"]"#,
            "[0,591]",
        )
        .example(r#"[1,461,1,10], ["00:00 1234 IN"]"#, "[14841]")
        .validator(is_legal, PROMISE)
        .generator(day)
        .mistake(ROUNDS_DOWN, rounds_down)
        .mistake(ALWAYS_ADDS_A_UNIT, always_adds_a_unit)
        .mistake(BELOW_BASE_FEE, below_base_fee)
        .missed_case(LAST_CAR, |_: Json, records: Vec<String>| records.concat().contains("9999"))
}

fn solution(fees: [i64; 4], records: Vec<String>) -> Vec<i64> {
    priced(fees, records, |excess, unit| (excess.max(0) + unit - 1) / unit)
}

/// `units` gives how many are charged, from the minutes past the base time and a unit's length.
fn priced(fees: [i64; 4], records: Vec<String>, units: fn(i64, i64) -> i64) -> Vec<i64> {
    let [base_time, base_fee, unit_time, unit_fee] = fees;
    let mut parked = BTreeMap::new();
    for (minute, car, is_entry) in records.iter().map(|record| read(record)) {
        let rest_of_day = (LAST_MINUTE - minute) as i64;
        *parked.entry(car).or_insert(0) += if is_entry { rest_of_day } else { -rest_of_day };
    }
    let fee = |total: i64| base_fee + units(total - base_time, unit_time) * unit_fee;
    parked.into_values().map(fee).collect()
}

fn rounds_down(fees: [i64; 4], records: Vec<String>) -> Vec<i64> {
    priced(fees, records, |excess, unit| excess.max(0) / unit)
}

fn always_adds_a_unit(fees: [i64; 4], records: Vec<String>) -> Vec<i64> {
    priced(fees, records, |excess, unit| if excess > 0 { excess / unit + 1 } else { 0 })
}

fn below_base_fee(fees: [i64; 4], records: Vec<String>) -> Vec<i64> {
    priced(fees, records, |excess, unit| (excess + unit - 1).div_euclid(unit))
}

/// The minute of the day, the car, and whether it comes in.
fn read(record: &str) -> (usize, usize, bool) {
    (clock(&record[..5]) as usize, number(&record[6..10]) as usize, record.ends_with("IN"))
}

fn is_legal(_: [usize; 4], records: Vec<String>) -> bool {
    let (mut last_seen, mut now) = (HashMap::new(), 0);
    records.iter().map(|record| read(record)).all(|(minute, car, is_entry)| {
        let is_in_order = std::mem::replace(&mut now, minute) <= minute;
        let takes_turns = match last_seen.insert(car, (minute, is_entry)) {
            Some((earlier, was_entry)) => earlier < minute && was_entry != is_entry,
            None => is_entry,
        };
        is_in_order && takes_turns && !(is_entry && minute == LAST_MINUTE)
    })
}

fn day(rng: &mut Rng, size: Size) -> Json {
    let length = size.count(rng, 1, 1000);
    let car = |rng: &mut Rng| if rng.chance(15) { rng.pick(&[0, 9999]) } else { rng.index(10000) };
    let cars: Vec<usize> = (0..=rng.index(length)).map(|_| car(rng)).collect();
    // A short window makes times tie, and totals land on the fee table's steps.
    let window = if size.is_largest() { LAST_MINUTE } else { rng.pick(&[5, 70, LAST_MINUTE]) };
    let start = rng.pick(&[0, (LAST_MINUTE - window) / 2, LAST_MINUTE - window]);
    let mut minutes: Vec<usize> = (0..length).map(|_| start + rng.index(window + 1)).collect();
    minutes.sort_unstable();
    // The first record is an entry, so it must not fall on the last minute.
    minutes[0] = minutes[0].min(LAST_MINUTE - 1);
    let (mut records, mut last_seen) = (Vec::new(), HashMap::new());
    for minute in minutes {
        let car = rng.pick(&cars);
        let (earlier, was_entry) = last_seen.get(&car).copied().unwrap_or((usize::MAX, false));
        if earlier != minute && (was_entry || minute < LAST_MINUTE) {
            last_seen.insert(car, (minute, !was_entry));
            let action = if was_entry { "OUT" } else { "IN" };
            records.push(format!("{:02}:{:02} {car:04} {action}", minute / 60, minute % 60));
        }
    }
    let fees = [1439, 100001, 1439, 10000].map(|most| rng.magnitude(most));
    json!([[fees[0], fees[1] - 1, fees[2], fees[3]], records])
}

#[cfg(test)]
mod tests {
    use super::{LAST_MINUTE, read};
    use crate::catalogue::proof::Proof;

    /// Counts the minutes that each car is inside, then pays unit by unit.
    fn brute_force(fees: [usize; 4], records: Vec<String>) -> Option<Vec<usize>> {
        let mut records: Vec<_> = records.iter().map(|record| read(record)).collect();
        records.sort_by_key(|record| record.1);
        let fee = |own: &[(usize, usize, bool)]| {
            let is_inside =
                |&now: &usize| own.iter().rfind(|it| it.0 <= now).is_some_and(|it| it.2);
            let total = (0..LAST_MINUTE).filter(is_inside).count();
            fees[1] + (fees[0]..total).step_by(fees[2]).count() * fees[3]
        };
        Some(records.chunk_by(|one, other| one.1 == other.1).map(fee).collect())
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
