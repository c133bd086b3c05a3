//! Keeps the player's data in the browser's local storage. Its keys are laid out like the files of
//! the terminal's folder, and its values are the same JSON.

use std::path::{Path, PathBuf};

use js_sys::Error;
use play::stored::Storage;
use wasm_bindgen::prelude::*;

/// Other sites on the same host share the storage, so every key starts with this.
const KEY_PREFIX: &str = "pegdrop/";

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

/// The browser's local storage as a [`Storage`]. If it is switched off, it reads as empty, and the
/// player hears of that only when there is something to save.
pub struct LocalStorage;

impl Storage for LocalStorage {
    fn list(&self, folder: &Path) -> Result<Vec<PathBuf>, String> {
        let folder_key = key_of(folder) + "/";
        let all_keys = (0..).map_while(|index| key_at(index).unwrap_or(None));
        let keys = all_keys.filter(|key| key.starts_with(&folder_key));
        Ok(keys.map(|key| PathBuf::from(&key[KEY_PREFIX.len()..])).collect())
    }

    fn contains(&self, name: &Path) -> bool {
        matches!(self.read(name), Ok(Some(_)))
    }

    fn read(&self, name: &Path) -> Result<Option<String>, String> {
        Ok(get_item(&key_of(name)).unwrap_or(None))
    }

    fn write(&self, name: &Path, text: &str) -> Result<(), String> {
        let Err(error) = set_item(&key_of(name), text) else { return Ok(()) };
        let is_full = error.name() == "QuotaExceededError";
        let cause = if is_full { "is full" } else { "is switched off" };
        Err(format!(
            "because this browser's storage {cause}. You can play on, and export your games before \
             you leave"
        ))
    }

    fn remove(&self, name: &Path) -> Result<(), String> {
        remove_item(&key_of(name)).map_err(|_| "this browser's storage is switched off".into())
    }

    fn describe(&self, name: &Path) -> String {
        format!("the entry {:?}", key_of(name))
    }
}

fn key_of(name: &Path) -> String {
    format!("{KEY_PREFIX}{}", name.to_string_lossy())
}
