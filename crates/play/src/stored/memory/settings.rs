//! Reads and writes the settings.

use super::state::Memory;
use crate::stored::dated_settings::DatedSettings;
use crate::stored::settings::Settings;

impl Memory {
    /// Returns the current settings.
    pub fn settings(&self) -> &Settings {
        &self.settings.settings
    }

    /// Replaces the settings, and stores them if they have changed.
    pub fn set_settings(&mut self, settings: Settings) {
        if settings != *self.settings() {
            let updated = self.next_timestamp();
            self.save_settings(DatedSettings { updated, settings });
        }
    }

    /// Replaces the settings, and returns whether they were written.
    pub(super) fn save_settings(&mut self, settings: DatedSettings) -> bool {
        self.settings = settings;
        self.settings_save_failed = false;

        // A damaged or newer entry is not overwritten. The player was warned of it when it was
        // read.
        if self.backend.settings().is_err() {
            return false;
        }
        if let Err(cause) = self.backend.save_settings(&self.settings) {
            self.settings_save_failed = true;
            self.warn_of_failure("the settings", &cause);
        }
        !self.settings_save_failed
    }

    /// Takes over the stored settings, unless the player has made a change that is only here.
    pub(super) fn reload_settings(&mut self) -> Result<(), String> {
        if let Some(stored) = self.backend.settings()?
            && !self.settings_save_failed
        {
            self.settings = stored;
        }
        Ok(())
    }
}
