//! A group's notes and warnings, each said once for all whom it is about.

use super::member::{MemberSummary, joined_names};
use super::summary::GroupSummary;

pub struct NoteList {
    /// Whom they are about.
    pub heading: String,
    pub sentences: Vec<String>,
}

/// Those about the problem, or about every member, come first.
pub fn note_lists(group: &GroupSummary) -> Vec<NoteList> {
    let members = &group.members;
    let everyone = t!("group-notes-all").to_string();
    let mut lists =
        vec![NoteList { heading: everyone.clone(), sentences: group.problem_notes.clone() }];
    for sentence in members.iter().flat_map(|member| &member.notes) {
        let about: Vec<&MemberSummary> =
            members.iter().filter(|member| member.notes.contains(sentence)).collect();
        if about.iter().all(|member| is_in_explanation(members, member, sentence)) {
            continue;
        }
        let is_about_everyone = about.len() == members.len() && about.len() > 1;
        let heading = if is_about_everyone { everyone.clone() } else { joined_names(&about) };
        add_once(&mut lists, heading, sentence);
    }
    lists.retain(|list| !list.sentences.is_empty());
    lists
}

fn add_once(lists: &mut Vec<NoteList>, heading: String, sentence: &str) {
    let Some(list) = lists.iter_mut().find(|list| list.heading == heading) else {
        lists.push(NoteList { heading, sentences: vec![sentence.to_owned()] });
        return;
    };
    if !list.sentences.iter().any(|listed| listed == sentence) {
        list.sentences.push(sentence.to_owned());
    }
}

/// Whether the sentence is shown for the member's cluster already.
fn is_in_explanation(members: &[MemberSummary], member: &MemberSummary, sentence: &str) -> bool {
    let first_alike = members.iter().find(|other| other.fares_like(member));
    first_alike.is_some_and(|first| first.explanation.contains(sentence))
}
