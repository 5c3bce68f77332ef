//! WGSL that a user wrote, and messages that point at its lines.

use crate::error::Error;
use naga::Span;

/// Of brackets within each other.
const DEEPEST: usize = 64;

/// The text of a WGSL file, and what messages call it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WgslFile {
    name: String,
    text: String,
}

/// Keeps a file's text from acting on the terminal that shows it.
pub fn printable(text: &str) -> String {
    text.replace('\t', " ").replace(char::is_control, "\u{fffd}")
}

/// The validator speaks of its own tables, as in `Expression [7]`, and of types as Rust prints them.
fn plain(message: &str) -> String {
    let mut parts = message.split('[');
    let first = parts.next().unwrap_or_default();
    let unnumbered = parts.map(|part| match part.split_once(']') {
        Some((number, rest)) if number.parse::<u32>().is_ok() => rest.into(),
        _ => format!("[{part}"),
    });
    let names = [
        ("Scalar { kind: Float, width: 4 }", "f32"),
        ("Scalar { kind: Sint, width: 4 }", "i32"),
        ("Scalar { kind: Uint, width: 4 }", "u32"),
        ("Scalar { kind: Bool, width: 1 }", "bool"),
        (" Some()", ""),
        ("expression None", "is missing, or"),
        ("  ", " "),
        ("Expression is invalid: ", ""),
        ("Call to is", "A call is"),
    ];
    names.iter().fold(first.to_owned() + &String::from_iter(unnumbered), |text, (own, plain)| text.replace(own, plain))
}

impl WgslFile {
    /// A byte order mark is dropped.
    pub fn new(name: &str, text: &str) -> Self {
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n") + "\n";
        Self { name: printable(name), text }
    }

    /// What messages call it.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Each line ends in a plain line feed.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Quotes the line of `whole` that holds this byte. `whole` starts with this file's lines, which may be edited.
    fn quote(&self, whole: &str, at: usize) -> (bool, String) {
        let line = whole[..at].matches('\n').count();
        match self.text.lines().nth(line) {
            Some(text) => {
                let (shown, column) =
                    (printable(text), whole[..at].chars().rev().take_while(|&letter| letter != '\n').count());
                let is_as_written = whole.lines().nth(line) == Some(text);
                let caret = if is_as_written { format!("\n  | {}^", " ".repeat(column)) } else { String::new() };
                (true, format!("\n --> {}:{}\n  | {shown}{caret}", self.name, line + 1))
            }
            None => {
                let text = whole.lines().nth(line).unwrap_or_default().trim();
                (false, format!("\n --> Throng's own WGSL, as it is joined to {}\n  | {}", self.name, printable(text)))
            }
        }
    }

    /// An error that quotes the line with this byte of its text.
    #[doc(hidden)]
    pub fn error_at(&self, at: usize, message: &str) -> Error {
        Error::Invalid(printable(message) + &self.quote(&self.text, at).1)
    }

    fn error<'a>(&self, whole: &str, message: &str, labels: impl Iterator<Item = (Span, &'a str)>) -> Error {
        let quotes = labels.filter_map(|(span, label)| {
            let (is_own, quote) = self.quote(whole, span.to_range()?.start);
            // The validator's labels are the names of its own types.
            let is_helpful = !label.is_empty() && !label.starts_with("naga::");
            Some((is_own, if is_helpful { format!("{quote}\n  = {}", printable(label)) } else { quote }))
        });
        let mut quotes = Vec::from_iter(quotes);
        quotes.dedup();
        quotes.sort_by_key(|(is_own, _)| !is_own);
        let place = if quotes.is_empty() { format!("\n --> {}", self.name) } else { String::new() };
        Error::Invalid(printable(message) + &place + &String::from_iter(quotes.into_iter().map(|quote| quote.1)))
    }

    /// Compiles a module that starts with this file's lines. A fault is an error that quotes them.
    #[doc(hidden)]
    pub fn check(&self, whole: &str) -> Result<(), Error> {
        let module = naga::front::wgsl::parse_str(whole).map_err(|error| {
            let message = Vec::from_iter([error.message()].into_iter().chain(error.notes())).join(". ");
            self.error(whole, &message, error.labels())
        })?;
        super::validator().validate(&module).map_err(|error| {
            let causes =
                std::iter::successors(Some(error.as_inner() as &dyn std::error::Error), |cause| cause.source());
            let message = plain(&Vec::from_iter(causes.map(ToString::to_string)).join(": "));
            // The innermost place is the last.
            let spans = Vec::from_iter(error.spans().map(|(span, label)| (*span, label.as_str())));
            self.error(whole, &message, spans.into_iter().rev())
        })?;
        Ok(())
    }

    /// An unclosed bracket or comment would swallow whatever is joined on, and the fault would be found there.
    #[doc(hidden)]
    pub fn check_brackets(&self) -> Result<(), Error> {
        let probed = format!("{};", self.text);
        let (tokens, mut open) = (super::tokens::tokens(&probed), Vec::new());
        if tokens.last().is_none_or(|last| last.0 != self.text.len()) {
            let after = tokens.last().map_or(0, |last| last.0);
            return Err(
                self.error_at(after + self.text[after..].find("/*").unwrap_or(0), "this comment is never closed")
            );
        }
        for &(at, token) in &tokens {
            if ["{", "(", "["].contains(&token) {
                open.push((at, token));
            } else if ["}", ")", "]"].contains(&token) && open.pop().is_none() {
                return Err(self.error_at(at, &format!("this `{token}` closes nothing")));
            }
            if open.len() > DEEPEST {
                return Err(self.error_at(at, &format!("brackets nest {DEEPEST} deep at most")));
            }
        }
        let unclosed = |(at, token)| Err(self.error_at(at, &format!("a bracket is missing after this `{token}`")));
        open.pop().map_or(Ok(()), unclosed)
    }
}
