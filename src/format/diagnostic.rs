//! Errors and warnings that show the line, underline the token and say what to do.

use std::fmt;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use super::decode::Span;
use crate::text::{printable, printable_char, up_to};

/// The most characters shown on each side of a token, and of the token itself.
const CONTEXT: usize = 48;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Severity {
    Error,
    Warning,
}

/// Something wrong with an input, and where.
#[derive(Clone, Debug)]
pub struct Diagnostic(Box<Details>);

#[derive(Clone, Debug)]
struct Details {
    message: String,
    help: Option<String>,
    excerpt: Option<Excerpt>,
    /// What a script that was merely cut short needs next, as a prompt.
    wanted: Option<String>,
    /// Whether the input is sound, but from a later release.
    newer: bool,
}

#[derive(Clone, Debug)]
struct Excerpt {
    /// The flag that the text came from, if it did not come from the file.
    flag: Option<&'static str>,
    line_number: usize,
    line: String,
    token: Span,
}

impl Diagnostic {
    pub(crate) fn new(message: impl fmt::Display) -> Self {
        let message = printable(&message.to_string());
        Self(Box::new(Details { message, help: None, excerpt: None, wanted: None, newer: false }))
    }

    pub(crate) fn help(mut self, help: impl fmt::Display) -> Self {
        self.0.help = Some(printable(&help.to_string()));
        self
    }

    /// Adds to the advice that it has.
    pub(super) fn more_help(self, more: impl fmt::Display) -> Self {
        let help = self.0.help.iter().map(|help| format!("{help}; ")).collect::<String>();
        self.help(format!("{help}{more}"))
    }

    /// Names the part of the input that it is about.
    pub(super) fn within(mut self, part: &str) -> Self {
        self.0.message = format!("{} ({part})", self.0.message);
        self
    }

    pub(super) fn wanting(mut self, prompt: String) -> Self {
        self.0.wanted = Some(prompt);
        self
    }

    pub(crate) fn newer(mut self) -> Self {
        self.0.newer = true;
        self
    }

    pub(crate) fn is_newer(&self) -> bool {
        self.0.newer
    }

    /// The line that it points at, counted from 1.
    pub fn line(&self) -> Option<usize> {
        self.0.excerpt.as_ref().map(|excerpt| excerpt.line_number)
    }

    pub(crate) fn wanted(&self) -> Option<&str> {
        self.0.wanted.as_deref()
    }

    /// The cause and the advice on one line, without the place.
    pub(crate) fn brief(&self) -> String {
        match &self.0.help {
            Some(help) => format!("{}; {help}", self.0.message),
            None => self.0.message.clone(),
        }
    }

    /// The whole report for a terminal. `origin` names the file.
    pub(crate) fn render(&self, severity: Severity, origin: &str, colour: bool) -> String {
        let level = if severity == Severity::Error { Level::ERROR } else { Level::WARNING };
        let origin = printable(origin);
        let mut group = match &self.0.excerpt {
            Some(excerpt) => level.primary_title(&self.0.message).element(
                Snippet::source(&excerpt.line)
                    .line_start(excerpt.line_number)
                    .path(excerpt.flag.unwrap_or(&origin))
                    .annotation(AnnotationKind::Primary.span(excerpt.token.clone())),
            ),
            None => Group::with_title(level.primary_title(format!("{origin}: {}", self.0.message))),
        };
        if let Some(help) = &self.0.help {
            group = group.element(Level::HELP.message(help));
        }
        let renderer = if colour { Renderer::styled() } else { Renderer::plain() };
        // The excerpt is already cut to size, so the renderer never needs to cut it again.
        renderer.term_width(CONTEXT * 10).render(&[group])
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line() {
            Some(line) => write!(f, "line {line}: {}", self.brief()),
            None => f.write_str(&self.brief()),
        }
    }
}

impl std::error::Error for Diagnostic {}

/// The text that spans refer to.
#[derive(Clone, Copy, Debug)]
pub(super) struct Source<'a> {
    pub(super) text: &'a str,
    pub(super) flag: Option<&'static str>,
    /// Those of its file, if it is a level in a pack.
    pub(super) lines_above: usize,
}

impl<'a> Source<'a> {
    pub(super) fn file(text: &'a str) -> Self {
        Self { text, flag: None, lines_above: 0 }
    }

    /// The number of the line that holds `offset`, counted from 1.
    pub(super) fn line_at(self, offset: usize) -> usize {
        let breaks = self.text.as_bytes()[..offset].iter().filter(|&&byte| byte == b'\n');
        1 + self.lines_above + breaks.count()
    }

    /// A diagnostic that underlines `span`, as far as the end of its first line.
    pub(super) fn at(self, span: Span, message: impl fmt::Display) -> Diagnostic {
        let (before, rest) = self.text.split_at(span.start);
        let lead = before.rsplit_once('\n').map_or(before, |(_, lead)| lead);
        let rest = up_to(rest, "\n");
        let (token, trail) = rest.split_at(span.len().min(rest.len()));

        let skipped = lead.chars().count().saturating_sub(CONTEXT);
        let mut line = String::from(if skipped > 0 { "…" } else { "" });
        line.extend(lead.chars().skip(skipped).map(printable_char));
        let token_start = line.len();
        let token_was_cut = push_clipped(&mut line, token);
        let token = token_start..line.len();
        if !token_was_cut {
            push_clipped(&mut line, trail);
        }

        let line_number = self.line_at(span.start);
        let mut diagnostic = Diagnostic::new(message);
        diagnostic.0.excerpt = Some(Excerpt { flag: self.flag, line_number, line, token });
        diagnostic
    }

    /// A diagnostic that points just past the last thing in the text.
    pub(super) fn at_end(self, message: impl fmt::Display) -> Diagnostic {
        match self.text.trim_end().len() {
            0 => Diagnostic::new(message),
            end => self.at(end..end, message),
        }
    }
}

/// Whether `text` had to be cut.
fn push_clipped(line: &mut String, text: &str) -> bool {
    let mut letters = text.chars();
    line.extend(letters.by_ref().take(CONTEXT).map(printable_char));
    letters.next().inspect(|_| line.push('…')).is_some()
}
