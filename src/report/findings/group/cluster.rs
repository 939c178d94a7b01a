//! The members of a group that fail alike, and so are shown together.

use std::cmp::Reverse;

use super::member::{MemberSummary, joined_names};

pub struct Cluster<'a> {
    /// There is at least one.
    pub members: Vec<&'a MemberSummary>,
}

impl Cluster<'_> {
    /// The one whose explanation and counterexample stand for all.
    pub fn first(&self) -> &MemberSummary {
        self.members[0]
    }

    pub fn names(&self) -> String {
        joined_names(&self.members)
    }
}

/// The commonest mistake comes first, and those that pass last.
pub fn clusters(members: &[MemberSummary]) -> Vec<Cluster<'_>> {
    let mut clusters: Vec<Cluster> = Vec::new();
    for member in members {
        match clusters.iter_mut().find(|cluster| cluster.first().fares_like(member)) {
            Some(cluster) => cluster.members.push(member),
            None => clusters.push(Cluster { members: vec![member] }),
        }
    }
    clusters.sort_by_key(|cluster| (cluster.first().has_passed(), Reverse(cluster.members.len())));
    clusters
}
