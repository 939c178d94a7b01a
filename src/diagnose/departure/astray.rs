//! Finds a variable that went wrong while another still showed its fact, or just after it did.
//!
//! Right programs leave a copy stale too. So one counts only if it had been right, never is again,
//! and is wrong about the very piece or cell in which the walk has found a difference.

use std::collections::BTreeMap;

use super::evidence::{Astray, MirroredRun};
use super::found::Part;

/// How one variable has done on one topic so far.
enum Course {
    Right,
    Wrong(Box<Astray>, Vec<Part>),
}

/// The earliest of those that are still wrong at the moment `end`. `part` is what differs there,
/// unless the walk has ended otherwise.
pub fn find(run: &MirroredRun, end: usize, part: Option<Part>) -> Option<Astray> {
    let mut courses = BTreeMap::new();
    for moment in 0..=end {
        for evidence in run.evidence_at(moment) {
            let wanted = &evidence.wanted;
            if !run.journal.is_state(wanted.fact.topic) {
                continue;
            }
            let (topic, axis) = (wanted.fact.topic.id, wanted.axis);
            for (variable, sighting) in evidence.latest_of_each_variable() {
                let key = (topic, axis, variable);
                let parts = Part::differing(&wanted.reading, &sighting.reading);
                if parts.is_empty() {
                    courses.insert(key, Course::Right);
                } else if let Some(Course::Right) = courses.get(&key) {
                    let astray = Astray { moment, topic, axis, sighting: sighting.clone() };
                    courses.insert(key, Course::Wrong(Box::new(astray), parts));
                }
            }
        }
    }
    let is_alike = |parts: &[Part]| part.is_none_or(|part| parts.contains(&part));
    let wrong = courses.into_values().filter_map(|course| match course {
        Course::Wrong(astray, parts) if is_alike(&parts) => Some(*astray),
        _ => None,
    });
    wrong.min_by_key(|it| it.moment)
}
