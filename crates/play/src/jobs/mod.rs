//! The searches that sessions wait for, and the worker that runs them.

pub(crate) mod job;
pub(crate) mod request;
pub(crate) mod worker;
