//! Other programs: the Universal Game Interface in both directions, and Kaggle agents.

mod client;
mod mind;
pub mod notation;
mod process;
mod request;
mod server;
mod thinking;

pub use self::client::{check, seems_zero_based, split_fault, start, start_within};
pub use self::server::serve;
