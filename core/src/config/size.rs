//! Refuses TOML that would take too much memory, before it is parsed. Two bytes can make a table of over a kilobyte.

use super::{Location, Read};
use toml_parser::lexer::TokenKind;

const MOST_TABLES: usize = 200_000;
const MOST_VALUES: usize = 800_000;

pub(super) fn check(text: &str, start: &Location) -> Read<()> {
    // `dots` are those of the key or number that is being read, and `depth` is of brackets.
    let (mut tables, mut values, mut dots, mut depth) = (0, 0, 0, 0usize);
    let (mut starts_line, mut is_heading) = (true, false);
    for token in toml_parser::Source::new(text).lex() {
        match token.kind() {
            TokenKind::Dot => dots += 1,
            TokenKind::Equals => (tables, values, dots) = (tables + dots, values + 1, 0),
            TokenKind::LeftCurlyBracket => tables += 1,
            TokenKind::LeftSquareBracket => {
                is_heading |= starts_line && depth == 0;
                (values, depth) = (values + usize::from(!is_heading), depth + 1);
            }
            TokenKind::RightSquareBracket => {
                tables += if std::mem::take(&mut is_heading) { dots + 1 } else { 0 };
                (dots, depth) = (0, depth.saturating_sub(1));
            }
            TokenKind::Comma => (values, dots) = (values + 1, 0),
            TokenKind::Newline | TokenKind::RightCurlyBracket => dots = 0,
            _ => {}
        }
        starts_line = token.kind() == TokenKind::Newline || (starts_line && token.kind() == TokenKind::Whitespace);
        if tables + dots > MOST_TABLES || values > MOST_VALUES {
            let at = start.within(Some(token.span().start()..token.span().end()));
            return Err(at.error("this is past a file's limit of 200,000 tables and 800,000 values"));
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use crate::config::Node;

    #[test]
    fn too_many_tables_or_values_are_refused_however_they_are_written() {
        let dotted = "a.".repeat(70);
        for line in [format!("k#={{{dotted}a=1}}"), format!("[k#.{dotted}a]"), format!("k#=[{}]", "{},".repeat(70))] {
            let text = String::from_iter((0..3000).map(|nth| line.replace('#', &nth.to_string()) + "\n"));
            assert!(Node::parse("big", &text).err().unwrap().message().contains("200,000 tables"), "{line}");
        }
        let values = format!("a = [{}]", "0,".repeat(800_000));
        assert!(Node::parse("big", &values).err().unwrap().message().contains("800,000 values"));
    }

    #[test]
    fn the_dots_of_numbers_and_texts_are_no_tables() {
        assert!(Node::parse("long", &format!("a = [{}]", "0.5,'a.b',".repeat(200_001))).is_ok());
    }
}
