//! The simulation's module with a user's steering function, which may do nothing that would differ between GPUs.

use super::edits::{Edited, edited};
use super::excerpt::declarations;
use super::lint::faults;
use super::threads::Threads;
use super::user_file::WgslFile;
use crate::error::{Error, ensure};

const HOOK: &str = "steer";

/// The file's own declarations must be its functions, structs and constants, under names that Throng does not use.
fn check_declarations(file: &WgslFile, threads: Threads) -> Result<(), Error> {
    let whole = super::assemble(threads);
    let (own, built_in) = (declarations(file.text()), declarations(&whole));
    ensure(own.iter().any(|it| it.name() == Some(HOOK)), || format!("{} has no function `{HOOK}`", file.name()))?;
    let mut at = 0;
    for declaration in &own {
        let (name, end) = (declaration.name().unwrap_or_default(), at + declaration.text.trim_end().len() - 1);
        let start = at + declaration.text.find(&format!(" {name}")).map_or(end - at, |space| space + 1);
        if name != HOOK && built_in.iter().any(|other| other.name() == Some(name)) {
            return Err(file.error_at(start, &format!("Throng has a `{name}` of its own: call yours `my_{name}`")));
        }
        if !matches!(declaration.tokens[0], "fn" | "const" | "struct" | "alias" | ";") {
            return Err(file.error_at(start, "a steering file may declare only functions, structs and constants"));
        }
        at += declaration.text.len();
    }
    Ok(())
}

pub(crate) fn with_steering(threads: Threads, file: &WgslFile) -> Result<Edited, Error> {
    file.check_brackets()?;
    check_declarations(file, threads)?;
    let mut edited = edited(threads, file)?;
    let (own, ours) = edited.source.split_at(file.text().len());
    edited.source = own.to_owned() + &ours.replace("const HAS_STEERING = false;", "const HAS_STEERING = true;");
    let (module, info) = super::parse(&edited.source).map_err(Error::Invalid)?;
    let place = |span: naga::Span| span.to_range().map(|range| range.start).filter(|&at| at < file.text().len());
    if let Some(&(span, fault)) = faults(&module).first() {
        let unplaced = || Error::Invalid(format!("{fault}\n --> {}", file.name()));
        return Err(place(span).map_or_else(unplaced, |at| file.error_at(at, fault)));
    }
    for (handle, _) in module.functions.iter().filter(|(_, function)| function.name.as_deref() == Some(HOOK)) {
        // Other bodies are moving as it runs, so what it read would depend on the order of threads.
        if let Some((_, global)) = module.global_variables.iter().find(|(global, _)| !info[handle][*global].is_empty())
        {
            let name = global.name.as_deref().unwrap_or_default();
            let message = format!("`{HOOK}` may use only its arguments, and this one reaches `{name}`");
            return Err(file.error_at(place(module.functions.get_span(handle)).unwrap_or(0), &message));
        }
    }
    Ok(edited)
}
