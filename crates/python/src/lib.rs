//! The native module of the Python package, `pegdrop._native`.
//!
//! It only translates between Python's values and the other crates. Users never call it directly:
//! the package in `python/pegdrop` checks their arguments, and turns the dictionaries that this
//! module returns into classes. `_native.pyi` there declares what this module exports.

mod arena;
mod background;
mod batch;
mod errors;
mod game;
mod grade;
mod label;
mod mastermind;
mod players;
mod rate;
mod review;
mod sample;
mod solve;
mod solvers;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::arena::{arena, entrant_names};
    #[pymodule_export]
    use crate::batch::NativeBatch;
    #[pymodule_export]
    use crate::game::NativeGame;
    #[pymodule_export]
    use crate::grade::grade;
    #[pymodule_export]
    use crate::label::label;
    #[pymodule_export]
    use crate::mastermind::{NativeRules, score};
    #[pymodule_export]
    use crate::players::{choose, strategy_name};
    #[pymodule_export]
    use crate::rate::rate;
    #[pymodule_export]
    use crate::review::review;
    #[pymodule_export]
    use crate::sample::sample;
    #[pymodule_export]
    use crate::solve::{analyze, solve};

    #[pymodule_export]
    const FULL: i8 = crate::label::FULL;
    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
