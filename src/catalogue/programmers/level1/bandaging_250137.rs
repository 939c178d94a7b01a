//! Play the fight second by second. O(the time of the last attack).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Scope, Size};

const INPUT: &str = "
    bandage = [1..50, 1..100, 1..100]
    health = 1..1000
    attacks = sorted list 1..100 of [1..1000, 1..100]
    where distinct(column(attacks, 0))
";

const HEALS_AFTER_DEATH: Mistake = Mistake::new(
    "heals-after-death",
    "체력이 0 이하가 된 뒤에도 회복을 계속하는",
    "go on healing after health has fallen to 0 or less",
);
const SURVIVES_AT_ZERO: Mistake = Mistake::new(
    "survives-at-zero",
    "체력이 정확히 0이면 살아 있다고 보는",
    "take a character with exactly 0 health to be alive",
);
const BONUS_ONLY_ONCE: Mistake = Mistake::new(
    "bonus-only-once",
    "두 공격 사이에 추가 회복을 많아야 한 번만 하는",
    "give the extra healing at most once between two attacks",
);
const BONUS_PAST_MAXIMUM: Mistake = Mistake::new(
    "bonus-past-maximum",
    "추가 회복을 할 때 최대 체력을 넘기는",
    "let the extra healing take health past its maximum",
);
const STREAK_SURVIVES_ATTACK: Mistake = Mistake::new(
    "streak-survives-attack",
    "공격을 받아도 연속 성공 시간을 초기화하지 않는",
    "keep counting the seconds in a row after an attack",
);

#[derive(Clone, Copy, PartialEq)]
enum Flaw {
    HealsAfterDeath,
    SurvivesAtZero,
    BonusOnlyOnce,
    BonusPastMaximum,
    StreakSurvivesAttack,
}

pub fn listing() -> Listing {
    Listing::programmers(250137, "[PCCP 기출문제] 1번 / 붕대 감기", fight(None))
        .level(1)
        .input(INPUT)
        .example("[5,1,5], 30, [[2,10],[9,15],[10,5],[11,5]]", "5")
        .example("[3,2,7], 20, [[1,15],[5,16],[8,6]]", "-1")
        .example("[4,2,7], 20, [[1,15],[5,16],[8,6]]", "-1")
        .example("[1,1,1], 5, [[1,2],[3,2]]", "3")
        .shape("close-fight", Scope::Aimed, close_fight)
        .shape("long-close-fight", Scope::Random, close_fight)
        .mistake(HEALS_AFTER_DEATH, fight(Some(Flaw::HealsAfterDeath)))
        .mistake(SURVIVES_AT_ZERO, fight(Some(Flaw::SurvivesAtZero)))
        .mistake(BONUS_ONLY_ONCE, fight(Some(Flaw::BonusOnlyOnce)))
        .mistake(BONUS_PAST_MAXIMUM, fight(Some(Flaw::BonusPastMaximum)))
        .mistake(STREAK_SURVIVES_ATTACK, fight(Some(Flaw::StreakSurvivesAttack)))
}

/// The solution, with at most one flaw.
fn fight(flaw: Option<Flaw>) -> impl Fn([i64; 3], i64, Vec<[i64; 2]>) -> i64 {
    move |[t, x, y], full, attacks| {
        let least_alive = if flaw == Some(Flaw::SurvivesAtZero) { 0 } else { 1 };
        let (mut health, mut streak, mut last_attack) = (full, 0, 0);
        for [time, damage] in attacks {
            for _ in last_attack + 1..time {
                health = full.min(health + x);
                streak += 1;
                if streak == t || streak % t == 0 && flaw != Some(Flaw::BonusOnlyOnce) {
                    health += y;
                }
                if flaw != Some(Flaw::BonusPastMaximum) {
                    health = health.min(full);
                }
            }
            health -= damage;
            if health < least_alive && flaw != Some(Flaw::HealsAfterDeath) {
                return -1;
            }
            if flaw != Some(Flaw::StreakSurvivesAttack) {
                streak = 0;
            }
            last_attack = time;
        }
        if health < least_alive { -1 } else { health }
    }
}

/// Healing about keeps up with the damage, so that every second counts.
fn close_fight(rng: &mut Rng, size: Size) -> Json {
    let bandage = [rng.roll(1..=4), rng.roll(1..=3), rng.roll(1..=6)];
    let hardest = rng.roll(10..=40);
    let (mut attacks, mut time) = (Vec::new(), 0);
    for _ in 0..size.count(rng, 2, 100) {
        time += rng.roll(1..=10);
        attacks.push([time, rng.roll(1..=hardest)]);
    }
    json!([bandage, 10 + rng.magnitude(990), attacks])
}
