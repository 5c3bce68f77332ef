//! The environment, as Throng and its libraries will read it.

/// An empty variable means an unset one, where clap, wgpu and the drivers would each take it for a value.
/// It is the first thing that `main` does.
#[allow(unsafe_code)]
pub fn remove_empty_variables() {
    for (name, value) in std::env::vars_os() {
        // A name with `=` in it cannot be removed.
        if value.is_empty() && !name.as_encoded_bytes().contains(&b'=') {
            // SAFETY: no other thread has started.
            unsafe { std::env::remove_var(name) };
        }
    }
}
