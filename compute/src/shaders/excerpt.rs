//! Cuts one kernel, and all that it uses, out of the module's text.

/// The module's declarations, each with the comments and attributes before it.
fn declarations(source: &str) -> Vec<&str> {
    let (mut found, mut start, mut end, mut depth) = (Vec::new(), 0, 0, 0);
    for line in source.split_inclusive('\n') {
        let code = code_of(line).trim_end();
        depth += code.matches('{').count() as i32 - code.matches('}').count() as i32;
        end += line.len();
        if depth == 0 && code.ends_with([';', '}']) {
            found.push(&source[std::mem::replace(&mut start, end)..end]);
        }
    }
    found
}

fn code_of(line: &str) -> &str {
    line.split_once("//").map_or(line, |(code, _)| code)
}

/// Without the names of fields that follow a dot.
fn words(declaration: &str) -> impl Iterator<Item = &str> {
    let paths = declaration.lines().flat_map(|line| {
        code_of(line).split(|letter: char| !(letter.is_ascii_alphanumeric() || letter == '_' || letter == '.'))
    });
    paths.filter_map(|path| path.split('.').next()).filter(|word| !word.is_empty())
}

fn name_of(declaration: &str) -> Option<&str> {
    let mut rest =
        words(declaration).skip_while(|word| !["fn", "struct", "const", "override", "var"].contains(word)).skip(1);
    rest.find(|word| !["private", "workgroup", "uniform", "storage", "read", "read_write"].contains(word))
}

/// A whole module with this one entry point.
pub(crate) fn excerpt(source: &str, kernel: &str) -> String {
    let all = Vec::from_iter(declarations(source).into_iter().map(|text| (name_of(text), text)));
    let (mut is_used, mut wanted) = (vec![false; all.len()], vec![kernel]);
    while let Some(name) = wanted.pop() {
        let found = all.iter().position(|each| each.0 == Some(name));
        // A field or a variable may share its name with another kernel.
        let found = found.filter(|&nth| !is_used[nth] && (name == kernel || !all[nth].1.contains("@compute")));
        if let Some(nth) = found {
            is_used[nth] = true;
            wanted.extend(words(all[nth].1));
        }
    }
    all.iter().zip(is_used).filter_map(|(each, is_used)| is_used.then_some(each.1)).collect()
}
