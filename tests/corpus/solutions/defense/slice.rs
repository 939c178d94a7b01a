use std::cmp::Reverse;
use std::collections::BinaryHeap;

pub fn solution(mut n: i64, k: usize, enemy: &[i64]) -> usize {
    let mut passes = BinaryHeap::new();
    let lost = enemy.iter().position(|&wave| {
        passes.push(Reverse(wave));
        if passes.len() > k {
            n -= passes.pop().unwrap().0;
        }
        n < 0
    });
    lost.unwrap_or(enemy.len())
}
