//! Keeps games and settings in the browser's local storage. Its keys are laid out like the files
//! of the terminal's folder, and its values are the same JSON.

use std::path::{Path, PathBuf};

use js_sys::Error;
use play::stored::{Settings, Store, StoredError, StoredGame};
use wasm_bindgen::prelude::*;

use crate::host;

const GAME_KEY_PREFIX: &str = "pegdrop/games/";
const SETTINGS_KEY: &str = "pegdrop/settings.json";

// Each of these throws if the browser has switched local storage off.
#[wasm_bindgen(js_namespace = localStorage)]
extern "C" {
    #[wasm_bindgen(catch, js_name = key)]
    fn key_at(index: u32) -> Result<Option<String>, Error>;
    #[wasm_bindgen(catch, js_name = getItem)]
    fn get_item(key: &str) -> Result<Option<String>, Error>;
    #[wasm_bindgen(catch, js_name = setItem)]
    fn set_item(key: &str, value: &str) -> Result<(), Error>;
    #[wasm_bindgen(catch, js_name = removeItem)]
    fn remove_item(key: &str) -> Result<(), Error>;
}

/// The browser's local storage as a [`Store`]. If it is switched off, it reads as empty, and the
/// player hears of that only when there is something to save.
pub struct LocalStorage;

impl Store for LocalStorage {
    fn games(&self) -> Vec<Result<(PathBuf, StoredGame), String>> {
        let mut games = Vec::new();
        for key in all_keys().filter(|key| key.starts_with(GAME_KEY_PREFIX)) {
            match read(&key, StoredGame::from_json) {
                Ok(Some(game)) => games.push(Ok((key.into(), game))),
                // Another tab has just removed the entry.
                Ok(None) => {}
                Err(warning) => games.push(Err(warning)),
            }
        }
        games
    }

    fn save_game(&self, game: &StoredGame, older: Option<&Path>) -> Result<PathBuf, String> {
        // The random part keeps apart the keys of two tabs that save in the same millisecond.
        let key = format!("{GAME_KEY_PREFIX}{}-{:08x}.json", game.updated, host::random_seed());
        write(&key, &game.to_json())?;

        if let Some(older_key) = older.and_then(Path::to_str) {
            // The game is saved, so a failure here would only leave a second copy.
            let _ = remove_item(older_key);
        }
        Ok(key.into())
    }

    fn settings(&self) -> Result<Option<Settings>, String> {
        read(SETTINGS_KEY, Settings::from_json)
    }

    fn save_settings(&self, settings: &Settings) -> Result<(), String> {
        write(SETTINGS_KEY, &settings.to_json())
    }
}

/// Every key in local storage, including those of other sites on the same host.
fn all_keys() -> impl Iterator<Item = String> {
    (0..).map_while(|index| key_at(index).unwrap_or(None))
}

/// What `parse` makes of the entry at `key`, if any. The error is a warning for the player.
fn read<T>(key: &str, parse: fn(&str) -> Result<T, StoredError>) -> Result<Option<T>, String> {
    let Ok(Some(json)) = get_item(key) else { return Ok(None) };
    match parse(&json) {
        Ok(value) => Ok(Some(value)),
        Err(error) => Err(format!("the entry {key:?} is left alone: {error}")),
    }
}

/// Sets the entry at `key`. The error is the end of a sentence that begins "it cannot be stored".
fn write(key: &str, json: &str) -> Result<(), String> {
    let Err(error) = set_item(key, json) else { return Ok(()) };
    let cause = if error.name() == "QuotaExceededError" { "is full" } else { "is switched off" };
    Err(format!(
        "because this browser's storage {cause}. You can play on, and export your games before you \
         leave"
    ))
}
