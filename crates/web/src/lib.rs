//! The browser's front end. One module runs twice: as the [`app::App`] on the page, and as the
//! [`searcher::Searcher`] in a worker. The scripts in `site` connect them to the browser.
#![cfg(target_family = "wasm")]

mod app;
mod host;
mod link;
mod parts;
mod screens;
mod searcher;
mod storage;
mod ui;
