//! Changes a list in a text, such as its turns, and leaves all around the changes as it was written.

use similar::{Algorithm, DiffTag};

use crate::format::decode::{Span, is_padding, is_space, starts_comment};

/// New items that share a line go on to another after so many bytes.
const LINE_WIDTH: usize = 70;

/// The words of one item, such as a direction and a count.
pub(super) type Words = Vec<String>;

/// One item as it is written.
pub(super) struct Item {
    /// What it means, spelled as a new item would be.
    pub(super) words: Words,
    /// Where each word stands.
    pub(super) spans: Vec<Span>,
}

impl Item {
    fn span(&self) -> Span {
        self.spans[0].start..self.spans[self.spans.len() - 1].end
    }
}

pub(super) struct List {
    pub(super) items: Vec<Item>,
    /// What an empty list would follow.
    pub(super) anchor: Span,
    /// Between the words of an item, and between items on one line, where the text has no example.
    pub(super) usual_gaps: [&'static str; 2],
}

impl List {
    /// Only the text from the anchor on is changed, so the spans before it stay true.
    pub(super) fn rewrite(&self, text: &mut String, wanted: &[Words]) {
        let gaps = self.gaps(text);
        let old: Vec<Words> = self.items.iter().map(|item| item.words.clone()).collect();
        for change in similar::capture_diff_slices(Algorithm::Myers, &old, wanted).iter().rev() {
            let (tag, gone, come) = change.as_tag_tuple();
            if tag == DiffTag::Equal {
                continue;
            }
            let paired = gone.len().min(come.len());
            self.insert(text, gone.start + paired, &wanted[come.start + paired..come.end], &gaps);
            for item in self.items[gone.start + paired..gone.end].iter().rev() {
                remove(text, item.span());
            }
            for (item, words) in self.items[gone].iter().zip(&wanted[come]).rev() {
                for ((span, old), new) in item.spans.iter().zip(&item.words).zip(words).rev() {
                    if old != new {
                        text.replace_range(span.clone(), new);
                    }
                }
            }
        }
    }

    /// The gaps that the text has within its first item, and between the first two that share a
    /// line.
    fn gaps(&self, text: &str) -> [String; 2] {
        let plain = |gap: Span| Some(&text[gap]).filter(|gap| !gap.contains(['\n', ':', '#', '/']));
        let within =
            self.items.first().and_then(|item| plain(item.spans[0].end..item.spans.get(1)?.start));
        let between =
            self.items.windows(2).find_map(|two| plain(two[0].span().end..two[1].span().start));
        [within.unwrap_or(self.usual_gaps[0]), between.unwrap_or(self.usual_gaps[1])]
            .map(str::to_owned)
    }

    /// Puts `new` before the item of this `index`. Beside an item that has a line to itself, each
    /// gets a line too, so that a comment stays with its own.
    fn insert(
        &self,
        text: &mut String,
        index: usize,
        new: &[Words],
        [within, between]: &[String; 2],
    ) {
        if new.is_empty() {
            return;
        }
        let spelled = new.iter().map(|words| words.join(within));
        let is_first = index == 0 && !self.items.is_empty();
        let neighbour =
            self.items.get(index.saturating_sub(1)).map_or(self.anchor.clone(), Item::span);
        let line = line_of(text, &neighbour);
        let indent = text[line.start..neighbour.start].to_owned();
        let (place, addition): (usize, String) = match (is_alone(text, &neighbour), is_first) {
            (true, true) => (line.start, spelled.map(|item| format!("{indent}{item}\n")).collect()),
            (true, false) => (line.end, spelled.map(|item| format!("\n{indent}{item}")).collect()),
            (false, true) => (neighbour.start, in_lines(spelled, between) + between),
            (false, false) => {
                let gap = if self.items.is_empty() { " " } else { between };
                (neighbour.end, format!("{gap}{}", in_lines(spelled, between)))
            }
        };
        text.insert_str(place, &addition);
    }
}

fn in_lines(items: impl Iterator<Item = String>, between: &str) -> String {
    let mut text = String::new();
    let mut line_start = 0;
    for item in items {
        if text.len() - line_start > LINE_WIDTH {
            text.extend([between.trim_end(), "\n  "]);
            line_start = text.len();
        } else if !text.is_empty() {
            text += between;
        }
        text += &item;
    }
    text
}

fn line_of(text: &str, span: &Span) -> Span {
    let start = text[..span.start].rfind('\n').map_or(0, |end| end + 1);
    start..text[span.end..].find('\n').map_or(text.len(), |length| span.end + length)
}

fn is_end_or_comment(rest: &str) -> bool {
    rest.is_empty() || starts_comment(rest)
}

fn is_alone(text: &str, span: &Span) -> bool {
    let line = line_of(text, span);
    text[line.start..span.start].chars().all(is_space)
        && is_end_or_comment(text[span.end..line.end].trim_start_matches(is_padding))
}

/// Takes one gap with the item, and its line if nothing else is on that.
fn remove(text: &mut String, span: Span) {
    let line = line_of(text, &span);
    let before = text[line.start..span.start].trim_end_matches(is_padding);
    let after = text[span.end..line.end].trim_start_matches(is_padding);
    let gone = if before.is_empty() && after.is_empty() {
        line.start..text.len().min(line.end + 1)
    } else if !before.is_empty() && is_end_or_comment(after) {
        line.start + before.len()..span.end
    } else {
        span.start..line.end - after.len()
    };
    text.replace_range(gone, "");
}
