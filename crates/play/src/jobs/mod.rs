//! The searches that sessions wait for, and the worker that runs them.
//!
//! A session describes a search as a `Job`. A `Worker` turns that into a `Finished` job, which
//! holds an answer or a `JobError`. A session tracks each result that it wants in a `Request`.

pub(crate) mod error;
pub(crate) mod job;
pub(crate) mod request;
pub(crate) mod worker;
