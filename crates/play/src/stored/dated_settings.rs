//! The settings with the time of their last change, and how two of them are merged.

use ai::link4::{Level, Opponent};
use serde::{Deserialize, Serialize};

use super::json::envelope::{self, StoredError};
use super::settings::{FORMAT, Settings};

/// The settings as they are stored.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub(super) struct DatedSettings {
    /// The time of the last change, in milliseconds since the start of 1970. It is 0 if the player
    /// has never changed them, and in version 1 of the format.
    pub updated: u64,
    #[serde(flatten)]
    pub settings: Settings,
}

impl DatedSettings {
    pub fn to_json(&self) -> String {
        envelope::write(FORMAT, envelope::VERSION, self)
    }

    pub fn from_json(json: &str) -> Result<Self, StoredError> {
        #[derive(Deserialize)]
        struct Date {
            #[serde(default)]
            updated: u64,
        }

        let settings = Settings::from_json(json)?;
        let Date { updated } = envelope::read_fields(json)?;
        Ok(Self { updated, settings })
    }

    /// Returns the later of the two settings, but with the higher level that either has reached.
    ///
    /// The result is the same whichever of the two is `self`, and in whatever order many are
    /// merged.
    pub fn merged_with(&self, other: &Self) -> Self {
        let later = if other.recency() > self.recency() { other } else { self };
        let mut merged = later.clone();

        let levels = [self, other].into_iter().filter_map(Self::level_reached);
        if let Some(highest) = levels.max_by_key(|level| level.get()) {
            merged.settings.opponent = Some(Opponent::Level(highest));
        }
        merged
    }

    /// Returns the chosen level, unless that is the one at which every player starts.
    fn level_reached(&self) -> Option<Level> {
        match self.settings.opponent {
            Some(Opponent::Level(level)) if level != Level::FIRST => Some(level),
            _ => None,
        }
    }

    /// Returns a key by which later settings are greater. Between settings of one time, a player's
    /// choices beat the defaults, and the text decides the rest.
    fn recency(&self) -> impl Ord {
        let defaults = Settings::default();
        // The opponent is compared last, because merging may have changed it.
        let others = Settings { opponent: defaults.opponent, ..self.settings.clone() };
        let opponent = self.settings.opponent;
        (
            self.updated,
            others != defaults,
            others.to_json(),
            opponent != defaults.opponent,
            opponent.map(|opponent| opponent.to_string()),
        )
    }
}
