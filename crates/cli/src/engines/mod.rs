//! Playing with other programs, in both directions.
//!
//! As a *client*, pegdrop starts an engine or a Kaggle agent and asks it for moves: see `client`
//! and `process`. As a *server*, it is itself an engine for another program: see `server` and
//! `state`. Engines speak the Universal Game Interface (UGI), a protocol of text lines like UCI in
//! chess, whose serving side is in `ai::link4::engine`.

mod client;
mod process;
mod server;
mod state;

pub use self::client::{
    ExternalPlayer, check, check_submission, print_warnings, seems_zero_based, start,
};
pub use self::server::serve;
