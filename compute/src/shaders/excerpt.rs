//! A module's text as declarations, from which one kernel and all that it uses can be cut.

use super::tokens::tokens;

pub(crate) struct Declaration<'a> {
    /// With the comments and attributes before it.
    pub text: &'a str,
    pub tokens: Vec<&'a str>,
}

impl<'a> Declaration<'a> {
    pub fn name(&self) -> Option<&'a str> {
        let keywords = ["fn", "struct", "const", "override", "var", "alias"];
        let mut rest = self.tokens.iter().copied().skip_while(|token| !keywords.contains(token)).skip(1);
        rest.next()
            .and_then(|next| if next == "<" { rest.skip_while(|&token| token != ">").nth(1) } else { Some(next) })
    }

    pub fn is_kernel(&self) -> bool {
        self.tokens.windows(2).any(|pair| pair == ["@", "compute"])
    }

    /// Without the names of fields that follow a dot.
    fn words(&self) -> impl Iterator<Item = &'a str> {
        self.tokens.windows(2).filter(|pair| pair[0] != ".").map(|pair| pair[1])
    }
}

pub(crate) fn declarations(source: &str) -> Vec<Declaration<'_>> {
    let (mut found, mut own, mut start, mut depth) = (Vec::new(), Vec::new(), 0, 0);
    for (at, token) in tokens(source) {
        own.push(token);
        depth += i32::from(token == "{") - i32::from(token == "}");
        if depth == 0 && [";", "}"].contains(&token) {
            let end = at + 1 + usize::from(source[at + 1..].starts_with('\n'));
            let text = &source[std::mem::replace(&mut start, end)..end];
            found.push(Declaration { text, tokens: std::mem::take(&mut own) });
        }
    }
    found
}

/// The kernel, and the declarations that it uses, in their order.
pub(crate) fn used_by<'a, 'b>(all: &'b [Declaration<'a>], kernel: &'a str) -> Vec<&'b Declaration<'a>> {
    let mut unused = std::collections::HashMap::<_, _>::from_iter(all.iter().map(Declaration::name).zip(0..));
    // A field or a variable may share its name with another kernel.
    unused.retain(|&name, nth: &mut usize| name == Some(kernel) || !all[*nth].is_kernel());
    let (mut used, mut wanted) = (Vec::new(), vec![kernel]);
    while let Some(name) = wanted.pop() {
        if let Some(nth) = unused.remove(&Some(name)) {
            used.push(nth);
            wanted.extend(all[nth].words());
        }
    }
    used.sort_unstable();
    used.into_iter().map(|nth| &all[nth]).collect()
}
