//! Each distinct mistake of a class, once, with the smallest case that shows it.

use std::cmp::Reverse;
use std::fmt::Write as _;

use super::trial::Verdict;
use super::{Case, HandIn};
use crate::text::{counted, grouped};

const UNEXPLAINED: &str = "The map is wrong, in no usual way";
/// The table tells of any more.
const MOST_NAMED: usize = 8;

/// One hand-in's mistake, in one case.
#[derive(Clone, Copy)]
struct Sighting<'a> {
    words: &'a str,
    hand_in: &'a HandIn,
    case: usize,
}

impl Sighting<'_> {
    fn evidence(&self) -> &str {
        &self.hand_in.trials[self.case].evidence
    }

    /// With no words to go by, two programs that print the same wrong map have the same mistake.
    fn is_same_mistake(&self, other: &Self) -> bool {
        self.words == other.words
            && (self.words != UNEXPLAINED
                || (self.case, self.evidence()) == (other.case, other.evidence()))
    }
}

/// The fewest explanations that account for its failures. `by_size` has the cases, smallest first.
fn mistakes_of<'a>(hand_in: &'a HandIn, by_size: &[usize]) -> Vec<Sighting<'a>> {
    let explanations = |case: usize| hand_in.trials[case].explanations.iter().map(String::as_str);
    let mut failed = by_size.to_vec();
    failed.retain(|&case| hand_in.trials[case].verdict != Verdict::Right);
    let mut found: Vec<Sighting> = Vec::new();
    loop {
        let explains = |words: &str, case: usize| explanations(case).any(|it| it == words);
        let reach =
            |&(words, _): &(&str, usize)| failed.iter().filter(|&&it| explains(words, it)).count();
        let candidates =
            failed.iter().flat_map(|&case| explanations(case).map(move |it| (it, case)));
        let Some((words, case)) = candidates.min_by_key(|candidate| Reverse(reach(candidate)))
        else {
            break;
        };
        found.push(Sighting { words, hand_in, case });
        failed.retain(|&case| !explains(words, case));
    }
    // One slip often leaves some maps that fit no pattern, and is not worth telling twice.
    if found.iter().all(|it| hand_in.trials[it.case].verdict != Verdict::Wrong) {
        found.extend(failed.first().map(|&case| Sighting { words: UNEXPLAINED, hand_in, case }));
    }
    found
}

/// The commonest come first.
pub(super) fn text(class: &[HandIn], cases: &[Case]) -> String {
    let size = |case: usize| (cases[case].map.len(), cases[case].end.run.turns().len());
    let mut by_size: Vec<usize> = (0..cases.len()).collect();
    by_size.sort_by_key(|&case| size(case));
    let mut groups: Vec<Vec<Sighting>> = Vec::new();
    for sighting in class.iter().flat_map(|hand_in| mistakes_of(hand_in, &by_size)) {
        match groups.iter_mut().find(|group| group[0].is_same_mistake(&sighting)) {
            Some(group) => group.push(sighting),
            None => groups.push(vec![sighting]),
        }
    }
    groups.sort_by_key(|group| Reverse(group.len()));
    let mut text = String::new();
    for group in groups {
        let smallest = group.iter().min_by_key(|it| size(it.case)).expect("a group has a member");
        let mut names: Vec<String> =
            group.iter().take(MOST_NAMED).map(|it| it.hand_in.name.clone()).collect();
        let more = group.len() - names.len();
        names.extend((more > 0).then(|| format!("and {} more", grouped(more as u64))));
        _ = writeln!(text, "\n{}.", smallest.words);
        _ = writeln!(text, "  {}: {}", counted(group.len() as u64, "hand-in"), names.join(", "));
        let whose = if group.len() > 1 {
            format!(", with {}", smallest.hand_in.name)
        } else {
            String::new()
        };
        _ = writeln!(text, "  Smallest case: {}{whose}", cases[smallest.case].name());
        smallest.evidence().lines().for_each(|line| _ = writeln!(text, "  {line}"));
    }
    text
}
