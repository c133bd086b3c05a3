//! Playing with other programs, in both directions.
//!
//! As a *client*, pegdrop starts an engine or a Kaggle agent and asks it for moves: see `client`
//! and `process`. As a *server*, it is itself an engine for another program: see `server`,
//! `request`, `state`, `search` and `output`. Engines speak the Universal Game Interface (UGI), a
//! protocol of text lines like UCI in chess, whose words for moves and boards are in `notation`.

mod client;
pub mod notation;
mod output;
mod process;
mod request;
mod search;
mod server;
mod state;

pub use self::client::{ExternalPlayer, check, seems_zero_based, start};
pub use self::server::serve;
