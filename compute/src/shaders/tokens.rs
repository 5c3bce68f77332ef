//! Splits WGSL into words and signs.

/// A word or a sign, and where it starts.
pub type Token<'a> = (usize, &'a str);

/// Block comments nest, and one that is never closed runs to the end.
fn block_comment_length(text: &str) -> usize {
    let (mut depth, mut at) = (0, 0);
    while let Some(pair) = text.as_bytes().get(at..at + 2) {
        let step = i32::from(pair == b"/*") - i32::from(pair == b"*/");
        (depth, at) = (depth + step, at + 1 + step.unsigned_abs() as usize);
        if depth == 0 {
            return at;
        }
    }
    text.len()
}

/// Without comments. A sign is always one character.
pub fn tokens(source: &str) -> Vec<Token<'_>> {
    let is_letter = |letter: char| letter.is_alphanumeric() || letter == '_';
    let (mut found, mut at) = (Vec::new(), 0);
    while let Some(first) = source[at..].chars().next() {
        let rest = &source[at..];
        at += if rest.starts_with("//") {
            rest.find(['\n', '\r']).unwrap_or(rest.len())
        } else if rest.starts_with("/*") {
            block_comment_length(rest)
        } else {
            let word = rest.find(|letter| !is_letter(letter)).unwrap_or(rest.len());
            let length = word.max(first.len_utf8());
            found.extend((!first.is_whitespace()).then(|| (at, &rest[..length])));
            length
        };
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;

    #[test]
    fn comments_nest_and_hold_no_tokens() {
        let found = tokens("a_1/* b /* c */ } */.é// d\r\n{ /*/ e");
        assert_eq!(found, [(0, "a_1"), (20, "."), (21, "é"), (29, "{")]);
    }

    proptest! {
        #![proptest_config(crate::tests::cases(200))]

        #[test]
        fn without_comments_only_spaces_are_lost(text in "[a-c_é×{}*;. \n]{0,40}") {
            let found = tokens(&text);
            prop_assert!(found.iter().all(|&(at, token)| text[at..].starts_with(token)));
            prop_assert_eq!(String::from_iter(found.iter().map(|token| token.1)), text.replace([' ', '\n'], ""));
        }
    }
}
