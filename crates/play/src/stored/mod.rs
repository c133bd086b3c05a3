//! Games and settings as the JSON that a front end stores. `docs/formats.md` describes it.

mod envelope;
mod game;
mod mastermind;
mod settings;

pub use self::envelope::StoredError;
pub use self::game::StoredGame;
pub use self::settings::Settings;
