//! Errors as exceptions.

use std::fmt::Display;
use std::time::Duration;

use ai::link4::SolveError;
use pyo3::exceptions::{PyMemoryError, PyTimeoutError, PyValueError};
use pyo3::prelude::*;

pub fn invalid(cause: impl Display) -> PyErr {
    PyValueError::new_err(cause.to_string())
}

/// For a search that no exception has stopped, so that only its deadline can have.
pub fn unsolved(error: SolveError) -> PyErr {
    match error {
        SolveError::Stopped => PyTimeoutError::new_err("the time_limit ended before the proof"),
        SolveError::NoMemory => PyMemoryError::new_err(error.to_string()),
        _ => invalid(error),
    }
}

/// The argument `name`, which is in seconds.
pub fn duration(name: &str, seconds: f64) -> PyResult<Duration> {
    let time = Duration::try_from_secs_f64(seconds).ok().filter(|time| !time.is_zero());
    time.ok_or_else(|| {
        invalid(format_args!("{name} is a number of seconds above 0, not {seconds}"))
    })
}
