//! A program's warm servers, shared by the threads that run it.
//!
//! A common bug is found and shrunk sooner than a second server is ready. So threads take turns at
//! the servers that there are, and start another only when their waits add up to what that costs.

use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use super::cleanup::lock;

pub struct Pool<Server> {
    state: Mutex<State<Server>>,
    returned: Condvar,
    /// Held while waiting, so that a thread cannot take back the server that it has just returned.
    queue: Mutex<()>,
    cost_of_start: Duration,
}

struct State<Server> {
    idle: Vec<Server>,
    /// Those that are starting count too.
    busy: usize,
    /// By all threads, since the last start.
    waited: Duration,
    is_open: bool,
}

impl<Server> Pool<Server> {
    pub fn new(cost_of_start: Duration) -> Self {
        let state = State { idle: Vec::new(), busy: 0, waited: Duration::ZERO, is_open: true };
        Self { state: state.into(), returned: Condvar::new(), queue: Mutex::new(()), cost_of_start }
    }

    /// `work` gets a server, or else an empty place for a new one. What it leaves there is kept.
    /// `None` if the pool is closed.
    pub fn lend<T>(&self, work: impl FnOnce(&mut Option<Server>) -> T) -> Option<T> {
        let mut state = self.wait_for_turn();
        if !state.is_open {
            return None;
        }
        let mut server = state.idle.pop();
        state.busy += 1;
        drop(state);

        let outcome = work(&mut server);
        let mut state = lock(&self.state);
        state.busy -= 1;
        if state.is_open {
            state.idle.extend(server);
        }
        self.returned.notify_one();
        Some(outcome)
    }

    /// Until a server is idle, or it is time to start one.
    fn wait_for_turn(&self) -> MutexGuard<'_, State<Server>> {
        let arrived = Instant::now();
        let _first_in_line = lock(&self.queue);
        let state = lock(&self.state);
        let longest_wait = self.cost_of_start.saturating_sub(state.waited + arrived.elapsed());
        let are_all_busy =
            |state: &mut State<Server>| state.is_open && state.idle.is_empty() && state.busy > 0;
        let waited = self.returned.wait_timeout_while(state, longest_wait, are_all_busy);
        let (mut state, _) = waited.unwrap_or_else(PoisonError::into_inner);
        if state.idle.is_empty() {
            // A server starts now, which the waits so far have paid for.
            state.waited = Duration::ZERO;
        } else {
            state.waited += arrived.elapsed();
        }
        state
    }

    pub fn is_open(&self) -> bool {
        lock(&self.state).is_open
    }

    /// Drops the idle servers, and the others as they come back.
    pub fn close(&self) {
        let mut state = lock(&self.state);
        state.is_open = false;
        state.idle.clear();
        self.returned.notify_one();
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicUsize, Ordering};
    use std::thread;

    use super::*;

    /// How many servers two threads start, in 50 runs each.
    fn starts(cost_of_start: Duration) -> usize {
        let pool = Pool::new(cost_of_start);
        let started = AtomicUsize::new(0);
        let run = |server: &mut Option<usize>| {
            server.get_or_insert_with(|| started.fetch_add(1, Ordering::Relaxed));
            thread::sleep(Duration::from_millis(5));
        };
        thread::scope(|scope| {
            for _ in 0..2 {
                scope.spawn(|| (0..50).for_each(|_| pool.lend(run).unwrap()));
            }
        });
        started.into_inner()
    }

    #[test]
    fn a_second_server_starts_only_when_the_waits_have_paid_for_it() {
        assert_eq!(starts(Duration::from_hours(1)), 1);
        assert_eq!(starts(Duration::from_millis(20)), 2);
    }

    #[test]
    fn a_lost_server_is_not_waited_for_and_a_closed_pool_lends_none() {
        let pool = Pool::new(Duration::from_hours(1));
        assert_eq!(pool.lend(|server| server.replace(1)), Some(None));
        assert_eq!(pool.lend(Option::take), Some(Some(1)));
        assert_eq!(pool.lend(|server| server.replace(2)), Some(None));
        pool.lend(|_| pool.close());
        assert_eq!(pool.lend(Option::take), None);
    }
}
