//! Throng's errors as exceptions, one for each exit status of the program.

use pyo3::exceptions::PyException;
use pyo3::{PyResult, create_exception};

create_exception!(throng, Error, PyException, "Any error of Throng's own.");
create_exception!(throng, InputError, Error, "A file, a name or a value is at fault.");
create_exception!(throng, MismatchError, Error, "A model's step failed its check, or did not repeat its hash.");
create_exception!(throng, DeviceError, Error, "There is no usable GPU, it failed, or a file cannot be written.");

pub trait OrRaise<T> {
    fn or_raise(self) -> PyResult<T>;
}

impl<T, E: Into<throng_core::Error>> OrRaise<T> for Result<T, E> {
    fn or_raise(self) -> PyResult<T> {
        self.map_err(|error| match error.into() {
            throng_core::Error::Mismatch(message) => MismatchError::new_err(message),
            error if error.is_machine_fault() => DeviceError::new_err(error.to_string()),
            error => InputError::new_err(error.to_string()),
        })
    }
}
