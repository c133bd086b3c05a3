//! The native half of the Python package. It only translates; `python/pegdrop` gives it its face,
//! and `_native.pyi` there declares what this exports.

mod arena;
mod errors;
mod game;
mod grade;
mod mastermind;
mod oracle;
mod players;
mod watch;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::arena::arena;
    #[pymodule_export]
    use crate::game::Game;
    #[pymodule_export]
    use crate::grade::grade;
    #[pymodule_export]
    use crate::mastermind::{Rules, score};
    #[pymodule_export]
    use crate::oracle::{analyze, label, review, sample, solve};
    #[pymodule_export]
    use crate::players::{choose, strategy_name};

    #[pymodule_export]
    const FULL: i8 = crate::oracle::FULL;
    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
