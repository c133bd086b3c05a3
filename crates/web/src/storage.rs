//! The browser's local storage, laid out as the terminal's folder is.

use std::path::{Path, PathBuf};

use js_sys::Error;
use play::stored::{Settings, Store, StoredError, StoredGame};
use wasm_bindgen::prelude::*;

use crate::host;

const GAMES: &str = "pegdrop/games/";
const SETTINGS: &str = "pegdrop/settings.json";

#[wasm_bindgen(js_namespace = localStorage)]
extern "C" {
    #[wasm_bindgen(catch)]
    fn key(index: u32) -> Result<Option<String>, Error>;
    #[wasm_bindgen(catch, js_name = getItem)]
    fn get_item(key: &str) -> Result<Option<String>, Error>;
    #[wasm_bindgen(catch, js_name = setItem)]
    fn set_item(key: &str, value: &str) -> Result<(), Error>;
    #[wasm_bindgen(catch, js_name = removeItem)]
    fn remove_item(key: &str) -> Result<(), Error>;
}

/// Storage that is refused holds nothing, and says so when there is something to store.
pub struct Storage;

impl Store for Storage {
    fn games(&self) -> Vec<Result<(PathBuf, StoredGame), String>> {
        let keys = (0..).map_while(|index| key(index).ok()?).filter(|key| key.starts_with(GAMES));
        let game = |key: String| {
            read(&key, StoredGame::from_json).map(|game| Some((key.into(), game?))).transpose()
        };
        keys.filter_map(game).collect()
    }

    fn save_game(&self, game: &StoredGame, older: Option<&Path>) -> Result<PathBuf, String> {
        let key = format!("{GAMES}{}-{:08x}.json", game.updated, host::random_seed());
        write(&key, &game.to_json())?;
        let _ = older.and_then(Path::to_str).map(remove_item);
        Ok(key.into())
    }

    fn settings(&self) -> Result<Option<Settings>, String> {
        read(SETTINGS, Settings::from_json)
    }

    fn save_settings(&self, settings: &Settings) -> Result<(), String> {
        write(SETTINGS, &settings.to_json())
    }
}

fn read<T>(key: &str, parse: fn(&str) -> Result<T, StoredError>) -> Result<Option<T>, String> {
    let json = get_item(key).ok().flatten();
    json.map(|json| parse(&json))
        .transpose()
        .map_err(|error| format!("the entry {key:?} is left alone: {error}"))
}

fn write(key: &str, json: &str) -> Result<(), String> {
    set_item(key, json).map_err(|error| {
        let cause = if error.name() == "QuotaExceededError" { "is full" } else { "is switched off" };
        format!("because this browser's storage {cause}. You can play on, and export your games before you leave")
    })
}
