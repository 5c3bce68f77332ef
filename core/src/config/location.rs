//! Where something was written, and the message that points there.

use super::{InputError, printable};
use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use std::ops::Range;
use std::sync::Arc;

#[derive(Debug)]
struct Source {
    name: String,
    text: String,
    line_ends: Vec<usize>,
}

#[derive(Clone, Debug)]
pub struct Location {
    source: Arc<Source>,
    span: Range<usize>,
}

impl Location {
    pub(super) fn start_of(name: &str, text: &str) -> Self {
        let line_ends = text.match_indices('\n').map(|(at, _)| at).collect();
        Self { source: Arc::new(Source { name: name.into(), text: text.into(), line_ends }), span: 0..0 }
    }

    /// Another part of the same file. With no span, this one.
    pub(super) fn within(&self, span: Option<Range<usize>>) -> Self {
        Self { source: self.source.clone(), span: span.unwrap_or(self.span.clone()) }
    }

    pub(super) fn offset(&self) -> usize {
        self.span.start
    }

    pub(super) fn span(&self) -> Range<usize> {
        self.span.clone()
    }

    pub(super) fn line(&self) -> usize {
        self.source.line_ends.partition_point(|&end| end < self.span.start) + 1
    }

    /// As `file:line`.
    pub fn name(&self) -> String {
        format!("{}:{}", printable(&self.source.name), self.line())
    }

    pub fn is_in_same_file(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.source, &other.source)
    }

    pub fn is_in_file_of(&self, error: &InputError) -> bool {
        error.place.as_ref().is_some_and(|(name, _)| *name == self.source.name)
    }

    pub fn error(&self, message: impl AsRef<str>) -> InputError {
        let Source { name, text, .. } = &*self.source;
        // Only the first line of what may be a long table.
        let start = text.floor_char_boundary(self.span.start);
        let end = text.floor_char_boundary(self.span.end).max(start);
        let end = text[start..end].find(['\r', '\n']).map_or(end, |length| start + length);
        let snippet = Snippet::source(text).path(printable(name)).annotation(AnnotationKind::Primary.span(start..end));
        let excerpt = Renderer::plain().render(&[Group::with_level(Level::ERROR).element(snippet)]);
        let excerpt: String = excerpt.lines().map(|line| format!("\n{}", printable(line))).collect();
        InputError { message: printable(message.as_ref()), excerpt, place: Some((name.clone(), self.line())) }
    }
}
