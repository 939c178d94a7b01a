//! How many small inputs a search tries when no count was asked for, and how large the last are.
//!
//! The clock alone would let a busy machine pass a solution on next to none. So the clock counts
//! only once a least number has been tried, and until then only CPU time does.

use std::time::Duration;

pub const MOST_CASES: usize = 20_000;
/// For runs that wait more than they work.
const LONGEST: Duration = Duration::from_secs(90);

#[derive(Clone, Copy)]
pub struct Budget {
    pub least_cases: usize,
    /// After the least number, more are tried until then.
    pub time: Duration,
    /// Of the solution and the references together. A slow one is not given the least number.
    pub most_cpu: Duration,
    /// However slow it is, it gets so many.
    pub promised_cases: usize,
    /// Of the large inputs: 100, 50 or 25. Half the scale is an eighth of the values.
    pub large_scale: u32,
}

/// A stage's part of the inputs and of the time, in tenths.
#[derive(Clone, Copy)]
pub struct Share {
    pub own: usize,
    /// With the stages before it.
    so_far: u32,
}

pub const TINY: Share = Share { own: 3, so_far: 3 };
pub const AIMED: Share = Share { own: 4, so_far: 7 };
pub const RANDOM: Share = Share { own: 3, so_far: 10 };
/// For a problem with so few inputs that all can be tried.
pub const EVERYTHING: Share = Share { own: MOST_CASES, so_far: 10 };

impl Budget {
    pub const USUAL: Self = Self {
        least_cases: 1000,
        time: Duration::from_millis(2000),
        most_cpu: Duration::from_secs(16),
        promised_cases: 0,
        large_scale: 100,
    };

    /// For a stage that has tried `cases`, in a search that has taken `cpu` and `elapsed`.
    pub fn is_spent(&self, share: Share, cases: usize, cpu: Duration, elapsed: Duration) -> bool {
        let part = |whole: Duration| whole / 10 * share.so_far;
        if cpu >= part(self.most_cpu) || elapsed >= part(LONGEST) {
            return true;
        }
        let least_cases = self.least_cases / 10 * share.own;
        cases >= least_cases && elapsed >= part(self.time)
    }

    /// Given the cases of all the stages so far.
    pub fn has_kept_promise(&self, share: Share, cases: usize) -> bool {
        cases >= self.promised_cases / 10 * share.so_far as usize
    }

    /// Of all the stages.
    pub fn percent_spent(&self, cases: usize, elapsed: Duration) -> u64 {
        let by_cases = cases as f64 / self.least_cases as f64;
        let by_time = elapsed.div_duration_f64(self.time);
        (100.0 * by_cases.min(by_time)) as u64
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_busy_machine_does_not_cut_the_least_number_but_a_slow_program_does() {
        let is_spent = |share, cases, cpu, elapsed| {
            Budget::USUAL.is_spent(
                share,
                cases,
                Duration::from_secs(cpu),
                Duration::from_secs(elapsed),
            )
        };
        assert!(!is_spent(RANDOM, 299, 1, 60));
        assert!(is_spent(RANDOM, 300, 1, 3));
        assert!(!is_spent(RANDOM, 5000, 1, 1));
        assert!(is_spent(RANDOM, 20, 16, 8));
        assert!(!is_spent(EVERYTHING, 4999, 1, 60));
    }
}
