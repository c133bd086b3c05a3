//! What a player can ask of the application, as opposed to asking of one game.

use super::menu::MenuItem;
use super::screen::Screen;
use crate::stored::{Settings, Slot};

/// A request that [`App::perform`](super::App::perform) carries out.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Action {
    /// Opens what this item of the menu stands for.
    Choose(MenuItem),
    /// Opens this screen. A game against an outside program opens [`Screen::Consent`] instead.
    Open(Box<Screen>),
    /// Says yes on [`Screen::Consent`], which opens its game.
    AllowProgram,
    /// Returns to the screen that opened this one, or else to the menu. In the menu, it returns to
    /// the screen that was left for the menu.
    Back,
    /// Deletes the game or the analysis in this slot for good. A front end should ask first.
    Forget(Slot),
    /// Takes these settings, and saves them.
    ChangeSettings(Settings),
    /// Marks the warnings so far as seen.
    DismissWarnings,
}

impl Action {
    /// The action that opens `screen`, which may be given as a session, a game's record, or the
    /// slot of a stored game.
    pub fn open(screen: impl Into<Screen>) -> Self {
        Self::Open(Box::new(screen.into()))
    }
}
