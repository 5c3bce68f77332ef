//! The simulation's module with a user's declarations in place of those of the same names.

use super::excerpt::{Declaration, declarations, used_by};
use super::kernels::Kernel;
use super::threads::Threads;
use super::user_file::WgslFile;
use crate::error::{Error, ensure};

pub(crate) struct Edited {
    /// The user's lines come first, so that they keep their numbers.
    pub source: String,
    /// The names of our declarations that the file gives another text.
    pub changed: Vec<String>,
    /// Those that use a changed declaration or, if there is none, those that the file holds.
    pub kernels: Vec<Kernel>,
}

/// A world has no buffers but its own, and runs its kernels by name.
fn check_interface(file: &WgslFile, own: &[Declaration], built_in: &[Declaration]) -> Result<(), Error> {
    let mut at = 0;
    for declaration in own {
        let twin = built_in.iter().find(|other| other.name() == declaration.name());
        let refusal = |message: &str| Err(file.error_at(at + declaration.text.trim_end().len() - 1, message));
        if declaration.tokens.contains(&"binding") && twin.is_none_or(|twin| twin.tokens != declaration.tokens) {
            return refusal("a replacement cannot add a buffer, or change how one is declared");
        }
        if twin.is_some_and(|twin| twin.is_kernel() != declaration.is_kernel()) {
            return refusal("a replacement must have `@compute` if the built-in function has, and not otherwise");
        }
        at += declaration.text.len();
    }
    Ok(())
}

pub(crate) fn edited(threads: Threads, file: &WgslFile) -> Result<Edited, Error> {
    file.check_brackets()?;
    let whole = super::assemble(threads);
    let (own, built_in) = (declarations(file.text()), declarations(&whole));
    let replacement = |ours: &Declaration| own.iter().find(|other| other.name() == ours.name());
    let kept = built_in.iter().filter(|ours| replacement(ours).is_none()).map(|ours| ours.text);
    let source = String::from_iter([file.text()].into_iter().chain(kept));
    file.check(&source)?;
    check_interface(file, &own, &built_in)?;
    ensure(built_in.iter().any(|ours| replacement(ours).is_some()), || {
        format!("{} replaces nothing: no function in it has the name of one of Throng's", file.name())
    })?;

    let changed = built_in.iter().filter(|ours| replacement(ours).is_some_and(|other| other.tokens != ours.tokens));
    let changed = Vec::from_iter(changed.filter_map(|ours| ours.name().map(String::from)));
    let all = declarations(&source);
    let is_edited = |kernel: &Kernel| {
        let has_changed = |used: &&Declaration| changed.iter().any(|name| used.name() == Some(name));
        let is_held = own.iter().any(|other| other.name() == Some(kernel.name()));
        if changed.is_empty() { is_held } else { used_by(&all, kernel.name()).iter().any(has_changed) }
    };
    let kernels = Kernel::ALL.iter().copied().filter(is_edited).collect();
    Ok(Edited { source, changed, kernels })
}
