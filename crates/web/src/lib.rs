//! The browser's front end, which draws the application of `play::app` as HTML.
//!
//! The crate becomes one WebAssembly module, which runs twice: as the [`app::WebApp`] on the page,
//! and as the [`searcher::Searcher`] in a web worker. The scripts in `site` connect both to the
//! browser, and know nothing of the games.
#![cfg(target_family = "wasm")]

mod app;
mod host;
mod link;
mod position;
mod screens;
mod searcher;
mod storage;
mod ui;
mod widgets;
