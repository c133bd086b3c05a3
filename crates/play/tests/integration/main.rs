//! Tests of whole games through the public interface of `play`, with no front end.

mod crack;
mod explore;
mod link4;
mod mastermind;
mod puzzle;
mod review;
mod stored;
mod support;
