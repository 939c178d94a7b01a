//! Making, shrinking and varying lists of numbers that are 1 or more.

use crate::problem::{Dice, Edit};

/// Lists longer than this are changed only as a whole or in blocks.
const FEW: usize = 32;

/// Numbers from `least` up to just below `value`, the lowest first.
pub fn lower(value: u64, least: u64) -> impl Iterator<Item = u64> {
    let gap = value.saturating_sub(least);
    std::iter::successors(Some(gap), |gap| Some(gap / 2))
        .take_while(|&gap| gap > 0)
        .map(move |gap| value - gap)
}

/// Shorter lists. Raising all values to `most` lets a large sum survive in fewer of them.
pub fn shorter(list: &[u32], most: u32) -> Vec<Edit<'_, Vec<u32>>> {
    let mut edits: Vec<Edit<'_, Vec<u32>>> = Vec::new();
    for length in lower(list.len() as u64, 1).map(|length| length as usize) {
        edits.push(Box::new(move || list[..length].to_vec()));
        edits.push(Box::new(move || vec![most; length]));
        edits.push(Box::new(move || list[list.len() - length..].to_vec()));
    }
    let block = if list.len() <= FEW { 1 } else { list.len() / 8 };
    for start in (0..list.len()).step_by(block) {
        edits.push(Box::new(move || {
            [&list[..start], list.get(start + block..).unwrap_or_default()].concat()
        }));
    }
    edits
}

/// Lists as long, with smaller values.
pub fn lowered(list: &[u32]) -> Vec<Edit<'_, Vec<u32>>> {
    let mut edits: Vec<Edit<'_, Vec<u32>>> = vec![
        Box::new(|| vec![1; list.len()]),
        Box::new(|| ranks(list)),
        Box::new(|| divided(list, 2)),
    ];
    if list.len() <= FEW {
        for (index, &value) in list.iter().enumerate() {
            for value in lower(value.into(), 1) {
                edits.push(Box::new(move || {
                    [&list[..index], &[value as u32], &list[index + 1..]].concat()
                }));
            }
        }
    }
    edits
}

/// Rounded up, so that only 0 gives 0.
pub fn divided(list: &[u32], divisor: u32) -> Vec<u32> {
    list.iter().map(|value| value.div_ceil(divisor)).collect()
}

/// The smallest values that keep the order, and keep 0 as 0.
pub fn ranks(list: &[u32]) -> Vec<u32> {
    let mut values = [list, &[0]].concat();
    values.sort_unstable();
    values.dedup();
    list.iter().map(|value| values.partition_point(|other| other < value) as u32).collect()
}

pub fn nudged(value: u64, dice: &mut Dice) -> u64 {
    dice.pick(&[value + 1, value + 2, value.saturating_sub(1), value / 2, value * 2])
}

/// The list with one small change, or with all its values scaled down.
pub fn varied(list: &[u32], dice: &mut Dice) -> Vec<u32> {
    let mut list = list.to_vec();
    let (one, other) = (dice.index(list.len()), dice.index(list.len()));
    match dice.roll(0..=5) {
        _ if list.is_empty() => list.push(1),
        0 => list.swap(one, other),
        1 => list.insert(one, list[other]),
        2 => _ = list.remove(one),
        3 => list = divided(&list, dice.pick(&[2, 3, 10, 1000])),
        _ => list[one] = nudged(list[one].into(), dice).max(1) as u32,
    }
    list
}

/// Lengths that grow toward `length`, for timing a slow solution.
pub fn growing_lengths(length: usize) -> Vec<usize> {
    let shorter = |&length: &usize| Some(if length > 64 { length / 2 } else { length * 7 / 8 });
    let mut lengths: Vec<usize> =
        std::iter::successors(Some(length), shorter).take_while(|&length| length > 3).collect();
    lengths.reverse();
    lengths
}

/// Every list of 1 to `longest` values from 1 to `most`, the shortest first.
pub fn every_list(longest: u32, most: u32) -> Vec<Vec<u32>> {
    let list =
        |length, code: u32| (0..length).map(|place| code / most.pow(place) % most + 1).collect();
    (1..=longest)
        .flat_map(|length| (0..most.pow(length)).map(move |code| list(length, code)))
        .collect()
}
