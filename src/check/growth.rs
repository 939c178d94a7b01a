//! Times a slow program at a few sizes, to suggest how its cost grows.

use std::time::Duration;

use super::error::Error;
use super::judge::{Judge, Trial};
use super::plan::Stage;
use super::verdict::Verdict;
use crate::problem::Series;

/// A timing run gets this part of the time limit, within these bounds. None follows one whose own
/// work took a quarter of that.
const LIMIT_PART: u32 = 8;
const LONGEST: [Duration; 2] = [Duration::from_secs(1), Duration::from_secs(3)];
/// Shorter times are mostly noise.
const SHORTEST: Duration = Duration::from_millis(10);
const SHOWN: usize = 4;
/// A timeout that is projected to within so many times the limit may have been bad luck.
pub const NEAR_LIMIT: u32 = 2;

#[derive(Debug, Clone)]
pub struct Growth {
    pub points: Vec<Point>,
    /// Whether a size is the input's largest integer, and not its number of elements.
    pub is_by_value: bool,
    pub order: Option<Order>,
    /// The time that the whole input would take at this rate.
    pub projected: Option<Duration>,
}

#[derive(Debug, Clone, Copy)]
pub struct Point {
    pub size: u64,
    pub cpu: Duration,
    /// If not, `cpu` is when it was stopped.
    pub finished: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Order {
    Linear,
    Quadratic,
    Cubic,
    Exponential,
}

pub fn measure(judge: &Judge, input: &str) -> Result<Growth, Error> {
    let Series { is_by_value, whole, inputs } = (judge.problem().extras.timing_series)(input);
    let limit = judge.plan.limits.cpu;
    let longest = (limit / LIMIT_PART).clamp(LONGEST[0], LONGEST[1]).min(limit);
    let mut startup = Duration::MAX;
    let mut time = |size: u64, input: &str| -> Result<Option<Point>, Error> {
        Ok(judge.fresh_within(input, longest)?.map(|Trial { run, verdict, .. }| {
            // The runtime's start may have been overrated, which would make the growth look steeper.
            startup = startup.min(run.startup);
            let finished = verdict != Verdict::TimeLimit;
            let cpu = if finished { run.cpu + run.startup - startup } else { longest };
            Point { size, cpu, finished }
        }))
    };
    let doublings = |size: u64| u64::from(size.max(1).ilog2());
    let (mut timed, mut least) = (Vec::new(), longest);
    for (size, input) in inputs.take_while(|_| judge.problem().allows_own_inputs()) {
        (judge.plan.progress)(Stage::Timing, doublings(size), doublings(whole) + 1);
        let Some(point) = time(size, &input)? else { continue };
        timed.push((point, input));
        least = least.min(point.cpu);
        if !point.finished || point.cpu - least > (longest - least) / 4 {
            break;
        }
    }
    let growth = |timed: &[(Point, String)]| {
        let points = timed.iter().map(|(point, _)| *point).collect();
        Growth { is_by_value, ..Growth::through(points, whole) }
    };
    let [last, before] =
        [0, 1].map(|dropped| growth(&timed[..timed.len().saturating_sub(dropped)]));
    let is_sure = last.order == before.order
        && [last, before].iter().all(|it| it.exceeds(limit * NEAR_LIMIT * 2));
    // The order rests on the last two. Unless the step before bears it out, and both lie well clear
    // of the limit, they are timed again: a busy machine only adds time, so the lesser is truer.
    if !is_sure {
        for (point, input) in timed.iter_mut().rev().take(2).take_while(|(it, _)| it.finished) {
            point.cpu =
                time(point.size, input)?.map_or(point.cpu, |again| again.cpu.min(point.cpu));
        }
    }
    Ok(growth(&timed))
}

impl Growth {
    /// Whether the whole input is known to take longer than this.
    pub(super) fn exceeds(&self, cpu: Duration) -> bool {
        self.projected.is_some_and(|projected| projected > cpu)
    }

    fn through(mut points: Vec<Point>, whole: u64) -> Self {
        let overhead = points.iter().map(|point| point.cpu).min().unwrap_or_default();
        points.drain(..points.len().saturating_sub(SHOWN));
        let [.., before, last] = points[..] else {
            return Self { points, is_by_value: false, order: None, projected: None };
        };
        let work = |point: Point| (point.cpu - overhead).max(SHORTEST).as_secs_f64();
        let exponent =
            (work(last) / work(before)).ln() / (last.size as f64 / before.size as f64).ln();
        let order = match exponent {
            ..1.45 => Order::Linear,
            ..2.6 => Order::Quadratic,
            ..3.5 => Order::Cubic,
            _ => Order::Exponential,
        };
        // A run that was stopped gives only a lower bound, and so does one too short to time.
        let noise = (SHORTEST * 3).max(overhead / 2);
        let is_exact = last.finished && before.cpu - overhead > noise;
        let is_clear =
            last.cpu - overhead > SHORTEST * 10 && (is_exact || order == Order::Exponential);
        let projected = work(last) * (whole as f64 / last.size as f64).powf(exponent);
        let projected = Duration::try_from_secs_f64(projected).unwrap_or(Duration::MAX);
        Self {
            points,
            is_by_value: false,
            order: is_clear.then_some(order),
            projected: is_clear.then_some(projected),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicBool, Ordering};

    use super::*;
    use crate::check::fake::{Fake, oracle, plan, problem, takes};
    use crate::runner::Run;

    /// Of a program whose milliseconds, with its start, are a function of the input's length.
    fn order(startup: u64, total: impl Fn(u64) -> u64 + Send + Sync + 'static) -> Option<Order> {
        let program = Fake::of(move |numbers| {
            let total = total(numbers[0] as u64);
            let [cpu, startup] =
                [total.saturating_sub(startup), total.min(startup)].map(Duration::from_millis);
            Run { cpu, startup, ..takes(0.0) }
        });
        let oracle = oracle(problem("n = 1..8000\nlist n of 1..9"), &[&Fake::right()]);
        let input = format!("8000\n{}1\n", "1 ".repeat(7999));
        measure(&Judge::new(&program, &oracle, &plan(1)), &input).unwrap().order
    }

    #[test]
    fn an_overrated_start_a_long_one_and_one_slow_run_do_not_change_the_order() {
        let quadratic = |length: u64| 20 + length * length / 2500;
        assert_eq!(order(80, quadratic), Some(Order::Quadratic));
        assert_eq!(order(0, move |length| 100 + quadratic(length)), Some(Order::Quadratic));
        // Work that is small beside the start may be the start's own noise.
        assert_eq!(order(0, move |length| 300 + quadratic(length) / 2), None);
        let was_slow = AtomicBool::new(false);
        let unlucky = move |length| {
            let is_slow = length == 500 && !was_slow.swap(true, Ordering::Relaxed);
            quadratic(length) * if is_slow { 2 } else { 1 }
        };
        assert_eq!(order(20, unlucky), Some(Order::Quadratic));
    }

    #[test]
    fn two_steps_that_agree_are_timed_again_only_near_the_limit() {
        for (length, is_timed_again) in [(8000, false), (2000, true)] {
            let program = Fake::of(|numbers| takes((numbers[0] as f64 / 1000.0).powi(2) * 0.9));
            let oracle = oracle(problem("n = 1..8000\nlist n of 1..9"), &[&Fake::right()]);
            let input = format!("{length}\n{}1\n", "1 ".repeat(length - 1));
            let growth = measure(&Judge::new(&program, &oracle, &plan(1)), &input).unwrap();
            assert_eq!(growth.order, Some(Order::Quadratic));
            let inputs = program.inputs.lock().unwrap();
            assert_eq!(!inputs.is_sorted_by(|one, next| one.len() < next.len()), is_timed_again);
        }
    }

    fn growth(points: &[(u64, u64)]) -> Growth {
        let point = |&(size, ms)| Point { size, cpu: Duration::from_millis(ms), finished: true };
        Growth::through(points.iter().map(point).collect(), 32_000)
    }

    #[test]
    fn the_last_two_times_give_the_order() {
        let quadratic = growth(&[(10, 50), (4000, 250), (8000, 850)]);
        assert_eq!(quadratic.order, Some(Order::Quadratic));
        assert_eq!(quadratic.projected.map(|time| time.as_secs()), Some(12));
        assert_eq!(growth(&[(10, 0), (4000, 400), (8000, 850)]).order, Some(Order::Linear));
        assert_eq!(growth(&[(10, 0), (21, 100), (24, 800)]).order, Some(Order::Exponential));
        assert_eq!(growth(&[(10, 0), (100, 0), (400, 900)]).order, None);
        assert_eq!(growth(&[(10, 2), (20, 9)]).order, None);
        assert_eq!(growth(&[(10, 150), (100, 200), (200, 260)]).order, None);
    }
}
