//! Ways to spread work over scoped threads.
//!
//! - [`map()`] runs a job for each item of a slice, and collects the results.
//! - [`stream()`] does that for an iterator that may be endless, and emits the results as they
//!   come.
//! - [`with_helpers`] runs one function on the calling thread, and another on some more threads.
//! - [`IdleThreads`] lets a recursive search start helpers at whichever node has work to spare.

mod idle_threads;
mod map;
mod stream;
mod threads;

pub(crate) use self::idle_threads::IdleThreads;
pub(crate) use self::map::map;
pub(crate) use self::stream::stream;
pub(crate) use self::threads::with_helpers;
